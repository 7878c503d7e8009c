"""The features from which a model values the start of a round. Amounts are scaled to be near 1."""

import math
from typing import Final, final

from meadhall.games.helheim.ai.search_policy import conquest_logit
from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import NONE
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.victory import prestige
from meadhall.kernel.bitsets import has, members, set_of
from meadhall.kernel.learning import PRIOR, Columns, Sink

_OF_THE_WAR: Final = [
    *["rule of thumb", "lands needed", "needed a round", "rounds left", "rounds to war"],
    *["Ĉiaro's armies", "armies at the front", "nations' armies", "free land near", "enemies"],
]
_OF_A_NATION: Final = [
    *["is in", "prestige", "lands", "armies", "ships", "food", "iron", "gold", "food income"],
    *["iron income", "stability", "victories", "free land", "free land near", "border"],
    *["threat", "armies at the border", "allies", "at war"],
]
# The logit of a nation that is out.
_OUT: Final = -8.0


@final
class PositionFeatures:
    """Describes the war as a whole, and then a nation's own part."""

    def __init__(self, columns: Columns) -> None:
        self._is_out: Final = columns.add("is out")
        self._is_ciaro: Final = columns.add("is Ĉiaro")
        self._war: Final = columns.block("for Ĉiaro", _OF_THE_WAR)
        self._war_for_nation: Final = columns.block("for a nation", _OF_THE_WAR[:4])
        self._nation: Final = columns.block("own", _OF_A_NATION)
        self._for_the_time: Final = columns.block("own, for the time left", _OF_A_NATION)

    def describe(self, state: HelheimState, seat: int, sink: Sink) -> None:
        if state.round == 0:
            return
        if state.powers[seat].is_out:
            sink.add(PRIOR, _OUT)
            sink.add(self._is_out, 1.0)
            return
        rounds = max(1, state.plot[constants.LAST_ROUND] - state.round + 1)
        free = set_of([n for n in range(state.map.size) if state.world.control[n] == NONE])
        is_ciaro, war = seat == state.config.gm, _war(state, rounds, free)
        sign = 1.0 if is_ciaro else -1.0
        sink.add(PRIOR, sign * 2 * war[0])
        for kind, amount in enumerate(war):
            sink.add(self._war + kind, sign * amount)
        if is_ciaro:
            sink.add(self._is_ciaro, 1.0)
            return
        for kind in range(4):
            sink.add(self._war_for_nation + kind, war[kind])
        for kind, amount in enumerate(_nation(state, seat, free)):
            sink.add(self._nation + kind, amount)
            sink.add(self._for_the_time + kind, amount * (rounds / 7 - 1))


def _war(state: HelheimState, rounds: int, free: int) -> list[float]:
    """Compute the features that `_OF_THE_WAR` names, in its order."""
    gm, world = state.config.gm, state.world
    ciaro = state.powers[gm]
    needed = state.plot[constants.TARGET] - ciaro.lands.bit_count()
    near = state.map.around(ciaro.lands)
    own = at_front = others = 0
    for land in range(state.map.size):
        ciaros = world.garrison(land, gm)
        own += ciaros
        others += len(world.armies[land]) - ciaros
        if has(near, land):
            at_front += len(world.armies[land]) - ciaros
    return [
        max(-6.0, min(6.0, conquest_logit(state))) / 2,
        math.sqrt(max(0, needed) / 8) - 1,
        min(3.0, needed / rounds) - 1,
        rounds / 7 - 1,
        max(0, state.plot[constants.WAR_ROUND] - state.round) / 4,
        own / 30 - 1,
        at_front / 15 - 1,
        others / 60 - 1,
        (near & free).bit_count() / 3,
        ciaro.hostile.bit_count() / 3,
    ]


def _nation(state: HelheimState, seat: int, free: int) -> list[float]:
    """Compute the features that `_OF_A_NATION` names, in its order."""
    power, world, gm = state.powers[seat], state.world, state.config.gm
    near, front = state.map.around(power.lands), state.map.around(state.powers[gm].lands)
    armies = sum([world.garrison(land, seat) for land in range(state.map.size)])
    ships = sum(
        [len(world.fleet(berth, seat)) for berth in range(state.map.size, state.map.places)]
    )
    return [
        1.0,
        prestige(state, seat) / 15 - 1,
        power.lands.bit_count() / 5 - 1,
        armies / 8 - 1,
        ships / 3,
        min(power.stock[constants.FOOD], 20) / 10,
        min(power.stock[constants.IRON], 20) / 10,
        min(power.stock[constants.GOLD], 20) / 10,
        state.income(seat, constants.FOOD) / 8 - 1,
        state.income(seat, constants.IRON) / 3 - 1,
        power.stability / 5 - 1,
        min(power.victories, 5) / 2,
        (near & free).bit_count() / 3,
        (state.map.around(near) & free).bit_count() / 6,
        (power.lands & front).bit_count() / 2,
        sum([world.garrison(land, gm) for land in members(near)]) / 10,
        sum([world.garrison(land, seat) for land in members(front)]) / 6,
        power.allies.bit_count() / 2,
        float(has(power.hostile, gm)),
    ]
