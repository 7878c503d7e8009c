"""Converts between an Intel Card and its table in a position."""

from collections import Counter

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import ARMY_KINDS, GOODS, NEUTRAL, NONE
from meadhall.games.helheim.model.pieces import Card
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.intel import make_card
from meadhall.games.helheim.tools.positions.fields import MOST_UNITS
from meadhall.kernel.errors import InputError
from meadhall.packs.positions.fields import Values

_ON_UNITS = (constants.MUSTER, constants.SAILS)


def read_card(state: HelheimState, given: Values) -> Card:
    """Build a card, or raise `InputError`. The rest of the position must stand already."""
    kind, dated = given["kind"], state.round if given["round"] is None else given["round"]
    if dated > state.round:
        raise InputError(f"It is dated round {dated}, which has not begun.")
    subject = _subject(state, kind, given)
    facts = _facts(state, kind, given)
    true = make_card(state, kind, subject).facts
    return Card(kind, dated, subject, true if facts is None else tuple(facts))


def _subject(state: HelheimState, kind: int, given: Values) -> int:
    place, nation, agenda = given["place"], given["nation"], given["agenda"]
    if kind in _ON_UNITS:
        if place == NONE or state.map.is_land(place) != (kind == constants.MUSTER):
            raise InputError('Its "place" is a territory for a Muster, and a sea zone for Sails.')
        return int(place)
    if kind == constants.HOST:
        return state.config.gm
    if kind == constants.DESIGN:
        if agenda in (NONE, state.plot[constants.AGENDA]):
            raise InputError('It needs an "agenda" that Ĉiaro does not have.')
        return int(agenda)
    if kind == constants.OMEN and nation == NONE:
        return state.mark
    if nation == NONE:
        raise InputError('It needs the "nation" that it is about.')
    if kind == constants.SURVEY:
        return int(nation)
    if kind == constants.OMEN and nation == state.config.ciaro.nation:
        raise InputError("Ĉiaro's mark is one of the players.")
    return seat_of(state, nation)


def seat_of(state: HelheimState, nation: int) -> int:
    """The seat that governs a nation. Raises `InputError` for a neutral one."""
    if (party := state.party(nation)) >= NEUTRAL:
        raise InputError(f"{state.name(party)} is neutral, and not one of the powers.")
    return party


def _facts(state: HelheimState, kind: int, given: Values) -> list[int] | None:
    """The card's facts, or None if it gives none."""
    if kind in _ON_UNITS and given["units"] is not None:
        if any((u["kind"] < ARMY_KINDS) != (kind == constants.MUSTER) for u in given["units"]):
            raise InputError("A Muster shows armies, and Sails shows ships.")
        if sum(units["count"] for units in given["units"]) > MOST_UNITS:
            raise InputError(f"It can show at most {MOST_UNITS} units.")
        pairs = [(seat_of(state, u["nation"]), u["kind"]) * u["count"] for u in given["units"]]
        return [fact for pair in pairs for fact in pair]
    if kind == constants.LEDGER and given["stock"] is not None:
        return list(given["stock"].values())
    if kind == constants.HOST and given["armies"] is not None:
        if not state.map.is_land(given["place"]):
            raise InputError('Its "place" is the territory with the most armies.')
        return [given["armies"], given["ships"], given["place"]]
    if kind == constants.COURT and given["stability"] is not None:
        deals = [(each["kind"], state.party(each["nation"])) for each in given["agreements"]]
        return [given["stability"], *(fact for deal in deals for fact in deal)]
    return None


def write_card(state: HelheimState, card: Card) -> Values:
    kind, subject, facts = card.kind, card.subject, card.facts
    values: Values = {"kind": kind, "round": card.round}
    if kind in _ON_UNITS:
        counts = Counter(zip(facts[::2], facts[1::2], strict=True))
        units = [
            {"nation": state.nation(seat), "kind": unit, "count": count}
            for (seat, unit), count in counts.items()
        ]
        return values | {"place": subject, "units": units}
    if kind == constants.HOST:
        return values | dict(zip(("armies", "ships", "place"), facts, strict=True))
    if kind == constants.DESIGN:
        return values | {"agenda": subject}
    values["nation"] = subject if kind == constants.SURVEY else state.nation(subject)
    if kind == constants.LEDGER:
        values["stock"] = dict(zip(GOODS, facts, strict=True))
    elif kind == constants.COURT:
        deals = zip(facts[1::2], facts[2::2], strict=True)
        values["agreements"] = [
            {"kind": deal, "nation": state.nation(party)} for deal, party in deals
        ]
        values["stability"] = facts[0]
    return values
