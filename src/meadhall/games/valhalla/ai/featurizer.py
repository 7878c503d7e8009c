"""Describes the Game of Valhalla to a learned model. Amounts are scaled to be near 1."""

import math
from random import Random
from typing import Final, final

from meadhall.games.valhalla.ai.evaluation import chance_scale, evaluate, spaces_left
from meadhall.games.valhalla.model import keys
from meadhall.games.valhalla.model.constants import GEBO, SHIPS
from meadhall.games.valhalla.model.state import Fleet, ValhallaState
from meadhall.games.valhalla.model.track import GATE, ROW, SHORE, space_range
from meadhall.games.valhalla.rules.blockades import blockades
from meadhall.games.valhalla.rules.candidates import course_of
from meadhall.games.valhalla.rules.turn import Sail
from meadhall.kernel.bitsets import has, lowest
from meadhall.kernel.duel import opponent
from meadhall.kernel.learning import PRIOR, Columns, Featurizer, Sink


@final
class ValhallaFeaturizer(Featurizer[ValhallaState]):
    def __init__(self) -> None:
        super().__init__()
        positions, options = self.position_columns, self.option_columns
        self._own: Final = _FleetFeatures(positions, "own")
        self._enemy: Final = _FleetFeatures(positions, "enemy")
        self._lead: Final = positions.block("lead", ["whole", "in the race", "of the rearmost"])
        self._throws_next: Final = positions.block("throws next", ["whole", "near the end"])
        self._progress: Final = options.block("spaces left", ["own", "enemy"])
        self._start: Final = options.counted("from", GATE + 1)
        self._end: Final = options.counted("to", GATE + 1)
        self._move: Final = options.block(
            "move", ["swaps", "rearmost", "leaves a stack", "joins", "ends beside", "leaves a pair"]
        )
        self._done: Final = options.add("done")

    def position(self, state: ValhallaState, seat: int, sink: Sink) -> None:
        own, enemy = state.fleets[seat], state.fleets[opponent(seat)]
        lead, own_left, enemy_left = evaluate(state, seat), spaces_left(own), spaces_left(enemy)
        spread = math.sqrt(own_left + enemy_left)
        sink.add(PRIOR, max(-6.0, min(6.0, lead / chance_scale(own_left + enemy_left))))
        sink.add(self._lead, lead / 50)  # whole
        sink.add(self._lead + 1, (enemy_left - own_left) / (3 * spread))  # in the race
        sink.add(self._lead + 2, (_rearmost(own) - _rearmost(enemy)) / spread)  # of the rearmost
        throws_next = -1.0 if state.thrower() == seat else 1.0
        sink.add(self._throws_next, throws_next)
        sink.add(self._throws_next + 1, 3 * throws_next / spread)
        self._own.describe(state, own, enemy, own_left, sink)
        self._enemy.describe(state, enemy, own, enemy_left, sink)

    def options(
        self, state: ValhallaState, seat: int, legal: list[int], rng: Random, sink: Sink
    ) -> None:
        own, enemy, step = state.fleets[seat], state.fleets[opponent(seat)], state.steps[-1]
        assert isinstance(step, Sail)
        sink.add(self._progress, spaces_left(own) / 100)
        sink.add(self._progress + 1, spaces_left(enemy) / 100)
        for option in legal:
            sink.begin(option)
            if option == keys.DONE:
                sink.add(self._done, 1.0)
                continue
            course = course_of(state, option, step.number)
            start, end = course.start, course.end
            others = own.held if own.count(start) > 1 else own.held & ~(1 << start)
            sink.add(self._start + start, 1.0)
            sink.add(self._end + end, 1.0)
            sink.add(self._move, (end - start) / 2 if has(enemy.held, end) else 0.0)  # swaps
            sink.add(self._move + 1, float(start == _rearmost(own)))  # rearmost
            sink.add(self._move + 2, float(has(others, start)))  # leaves a stack
            sink.add(self._move + 3, float(has(others, end)))  # joins
            ends_beside = float(end > 2 * ROW and _is_beside(others, end))
            sink.add(self._move + 4, ends_beside)  # ends beside
            leaves_pair = float(start > 2 * ROW and _is_beside(others, start))
            sink.add(self._move + 5, leaves_pair)  # leaves a pair

    def is_settled(self, state: ValhallaState) -> bool:
        return state.chance is not None

    def needs_sample(self, state: ValhallaState, seat: int) -> bool:
        return False


@final
class _FleetFeatures:
    """Describes where one fleet is, what it blocks, and how near it is to running aground."""

    def __init__(self, columns: Columns, side: str) -> None:
        self._spaces: Final = columns.counted(f"{side} ship on", GATE)
        self._stacked: Final = columns.counted(f"{side} further ship on", GATE)
        self._home: Final = columns.counted(f"{side} home", SHIPS + 1)
        self._before_shoal: Final = columns.counted(f"{side} before the shoal", SHIPS + 1)
        self._fleet: Final = columns.block(
            f"{side} fleet", ["waiting", "damaged", "left", "spare spaces", "near the shoal"]
        )
        self._blocks: Final = columns.block(f"{side} blockade", ["size", "next", "behind"])

    def describe(
        self, state: ValhallaState, own: Fleet, enemy: Fleet, left: int, sink: Sink
    ) -> None:
        shoal, spaces, before_shoal, spare = state.config.shoal, own.held, own.waiting, 0
        while spaces != 0:
            space = lowest(spaces)
            spaces &= spaces - 1
            count = own.count(space)
            sink.add(self._spaces + space, 1.0)
            sink.add(self._stacked + space, float(count - 1))
            before_shoal += count * int(space < shoal)
            spare += count * (GATE - space if space > shoal else max(0, shoal - GEBO - space))
        near = (own.held & space_range(max(SHORE, shoal - GEBO), shoal)).bit_count()
        sink.add(self._home + own.home, 1.0)
        sink.add(self._before_shoal + before_shoal, 1.0)
        sink.add(self._fleet, own.waiting / 3)  # waiting
        sink.add(self._fleet + 1, float(own.damaged))  # damaged
        sink.add(self._fleet + 2, math.sqrt(left) / 8)  # left
        sink.add(self._fleet + 3, min(spare, 12) / 6)  # spare spaces
        sink.add(self._fleet + 4, float(near))  # near the shoal
        covered = blockades(state.config, own)
        if covered != 0:
            first = lowest(covered)
            sink.add(self._blocks, covered.bit_count() / 2)  # size
            in_reach = (enemy.held & space_range(first - GEBO, first)).bit_count()
            sink.add(self._blocks + 1, float(in_reach))  # next
            behind = (enemy.held & space_range(SHORE, first)).bit_count() / 2
            sink.add(self._blocks + 2, behind)  # behind


def _rearmost(fleet: Fleet) -> int:
    return SHORE if fleet.waiting > 0 else lowest(fleet.held)


def _is_beside(spaces: int, space: int) -> bool:
    return has(spaces, space - 1) or has(spaces, space + 1)
