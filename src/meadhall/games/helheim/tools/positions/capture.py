"""Describes a state in the fields of a position. Open offers and unsealed orders are left out."""

from collections import Counter

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import GOODS, UNITS
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.rounds import DrawInitiative
from meadhall.games.helheim.tools.positions.agreements import write_agreement
from meadhall.games.helheim.tools.positions.intel import write_card
from meadhall.kernel.bitsets import has, members, set_of
from meadhall.packs.positions.fields import Values


def can_resume(state: HelheimState) -> bool:
    """Play resumes as a round begins, during Diplomacy, and as Mobilization opens.

    Whether Convoys and Supply ask anybody is a secret, so play resumes before them.
    """
    if state.phase == constants.INTEL and state.chance:
        step = state.steps[-1]
        return isinstance(step, DrawInitiative) and step.position == 0
    return bool(state.waiting) and state.phase in (constants.DIPLOMACY, constants.MOBILIZATION)


def capture(state: HelheimState) -> Values:
    world, powers = state.world, [_power(state, seat) for seat in range(state.config.seats)]
    board = {
        "initiative": [state.nation(seat) for seat in state.initiative],
        "forts": [land for land, walls in enumerate(world.walls) if walls == constants.FORT],
        "citadels": [land for land, walls in enumerate(world.walls) if walls == constants.CITADEL],
        "ports": members(world.ports),
        "gm_speaks": state.gm_speaks,
        "yields": [
            {"nation": nation, "source": source}
            for nation, source in enumerate(state.sources)
            if nation != source
        ],
    }
    # An eliminated mark is replaced before anybody acts.
    mark = state.nation(state.mark) if state.mark in state.players() else None
    return {
        "round": state.round,
        "phase": state.phase,
        "powers": powers[:-1],
        "ciaro": powers[-1],
        "plot": dict(zip(constants.PLOT, state.plot, strict=True)) | {"mark": mark},
        "board": board,
        "agreements": [write_agreement(state, agreement) for agreement in state.agreements],
    }


def _power(state: HelheimState, seat: int) -> Values:
    power, world, zones = state.powers[seat], state.world, state.map.zones
    record, ciaro = power.this_round, state.map.nations[state.config.ciaro.nation]
    return {
        "nation": power.nation,
        "out": power.is_out,
        "stability": power.stability,
        "stock": dict(zip(GOODS, power.stock, strict=True)),
        "territories": members(power.lands),
        "armies": _armies(state, seat),
        "ships": _ships(state, seat),
        "zones": [zone for zone in zones if world.control[zone] == seat],
        "blockades": [zone for zone in zones if has(world.blockaders[zone], seat)],
        "enemies": [state.nation(other) for other in members(power.hostile)],
        "victories": power.victories,
        "takes_defaults": power.takes_defaults,
        "intel": [write_card(state, card) for card in power.cards],
        "surveyed": members(power.surveyed & ~power.lands & ~set_of(ciaro.lands)),
        "ledger": [{"cause": cause, "change": change} for cause, change in record.ledger],
        "penalties": [
            {"nation": state.nation(party), "penalty": paid} for party, paid in record.penalties
        ],
    }


def _armies(state: HelheimState, seat: int) -> list[Values]:
    groups = []
    for land, armies in enumerate(state.world.armies):
        for unfed in (False, True):
            kinds = [
                UNITS[army.kind] for army in armies if (army.seat, army.unfed) == (seat, unfed)
            ]
            if kinds:
                groups.append({"at": land, "unfed": unfed, **Counter(kinds)})
    return groups


def _ships(state: HelheimState, seat: int) -> list[Values]:
    groups: list[Values] = []
    for berth in range(state.map.size, state.map.places):
        last = None
        for ship in state.world.fleet(berth, seat):
            group = {
                "at": berth,
                "kind": ship.kind,
                "cargo": [army.kind for army in ship.cargo if not army.unfed],
                "unfed_cargo": [army.kind for army in ship.cargo if army.unfed],
                "damaged": ship.damaged,
                "unfed": ship.unfed,
                "resting": ship.resting,
            }
            if group != last:
                groups.append(group | {"count": 0})
            groups[-1]["count"] += 1
            last = group
    return groups
