"""Phrases that the log, the prompts and the views share."""

from collections.abc import Sequence
from typing import Final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import GOODS, NONE
from meadhall.games.helheim.model.pieces import Agreement, Card, Offer
from meadhall.games.helheim.model.state import HelheimState
from meadhall.kernel.bitsets import members
from meadhall.kernel.phrases import counted, listed

UNIT_NAMES: Final = ["Infantry", "Cavalry", "Siege Train", "Galley", "Carrack", "Warship"]
AGREEMENT_NAMES: Final = ["trade", "non-aggression pact", "alliance", "passage", "tribute"]


def goods(amounts: Sequence[int]) -> str:
    parts = [f"{count} {GOODS[good].capitalize()}" for good, count in enumerate(amounts) if count]
    return listed(parts or ["nothing"])


def stability(cost: int) -> str:
    """Word a cost in Stability.

    It is zero only when as much has been paid toward that partner this round (R26).
    """
    return f"{cost} Stability" if cost else "no more Stability"


def changes(lines: Sequence[tuple[str, int]]) -> str:
    """Word a list of causes, each with its signed change."""
    return ", ".join([f"{cause} {change:+}" for cause, change in lines])


def unit(kind: int, count: int) -> str:
    name = UNIT_NAMES[kind]
    return f"{count} {name}" if kind <= constants.CAVALRY else counted(count, name)


def units(counts: Sequence[int]) -> str:
    return listed([unit(kind, count) for kind, count in enumerate(counts) if count] or ["nothing"])


def tally(kinds: Sequence[int]) -> list[int]:
    """Count the units of each kind."""
    return [list(kinds).count(kind) for kind in range(constants.ALL_UNITS)]


def place(state: HelheimState, where: int) -> str:
    name = state.map.names[where]
    return f"the {name}" if state.map.is_zone(where) and name.endswith("Sea") else name


def buildings_lost(walls: int, has_port: bool) -> str:
    """Return a sentence on the destroyed buildings, to follow another, or "" if there are none."""
    lost = [constants.WALLS[walls].capitalize()] * int(walls > 0) + ["Port"] * int(has_port)
    return f" Its {listed(lost)} {'are' if len(lost) > 1 else 'is'} destroyed." if lost else ""


def powers(state: HelheimState, seats: int) -> str:
    return listed([state.name(seat) for seat in members(seats)])


def parties(state: HelheimState, agreement: Agreement) -> str:
    return f"{state.name(agreement.first)} and {state.name(agreement.second)}"


def title(state: HelheimState, agreement: Agreement) -> str:
    """Name an agreement, without its terms."""
    first, second = state.name(agreement.first), state.name(agreement.second)
    if agreement.kind == constants.PASSAGE:
        return f"the passage through {first} for {second}"
    if agreement.kind == constants.TRIBUTE:
        return f"the tribute from {first} to {second}"
    return f"the {AGREEMENT_NAMES[agreement.kind]} between {first} and {second}"


def route(state: HelheimState, agreement: Agreement) -> str:
    if agreement.route == constants.BY_SEA:
        return f"by sea through {listed([place(state, zone) for zone in agreement.zones])}"
    return "by land" if agreement.route == constants.BY_LAND else "by the Timber route"


def swap(state: HelheimState, agreement: Agreement) -> str:
    """Word the goods that a trade exchanges."""
    given, taken = goods(agreement.goods[0]), goods(agreement.goods[1])
    return f"{given} from {state.name(agreement.first)} for {taken}"


def terms(state: HelheimState, agreement: Agreement) -> str:
    """Word an agreement in full."""
    text = title(state, agreement)
    if agreement.kind == constants.TRADE:
        text += f": {swap(state, agreement)}, {route(state, agreement)}"
    elif agreement.kind == constants.TRIBUTE:
        text += f": {goods(agreement.goods[0])} a round"
    text += f", until the end of round {agreement.last_round}"
    return (
        text if agreement.broker == NONE else f"{text}, brokered by {state.name(agreement.broker)}"
    )


def offer(state: HelheimState, made: Offer) -> str:
    return (
        f"dissolving {title(state, made.agreement)}"
        if made.dissolves
        else terms(state, made.agreement)
    )


def _forces(state: HelheimState, facts: tuple[int, ...]) -> str:
    """Word the units on a Muster or Sails card, whose `facts` has a seat and a kind for each."""
    seats = sorted(set(facts[0::2]))
    owned = [[facts[n + 1] for n in range(0, len(facts), 2) if facts[n] == seat] for seat in seats]
    return "; ".join([f"{state.name(s)} has {units(tally(owned[n]))}" for n, s in enumerate(seats)])


def _court(state: HelheimState, facts: tuple[int, ...]) -> str:
    """Word a Court card: the Stability, and then a kind and a party for each private agreement."""
    agreements = [
        f"a {AGREEMENT_NAMES[facts[n]]} with {state.name(facts[n + 1])}"
        for n in range(1, len(facts), 2)
    ]
    return f"Stability {facts[0]}, and {listed(agreements or ['no private agreement'])}"


def card(state: HelheimState, held: Card) -> str:
    """Word what an Intel Card shows."""
    kind, subject, facts = held.kind, held.subject, held.facts
    if kind in (constants.MUSTER, constants.SAILS):
        return f"In {place(state, subject)}, {_forces(state, facts)}."
    if kind == constants.LEDGER:
        return f"{state.name(subject)} has {goods(facts)}."
    if kind == constants.SURVEY:
        lands, size = state.map.nations[subject].lands, constants.ALL_GOODS
        yields = [goods(facts[n * size : (n + 1) * size]) for n in range(len(lands))]
        return " ".join(
            [f"{place(state, land)} yields {yields[n]}." for n, land in enumerate(lands)]
        )
    if kind == constants.HOST:
        totals = (
            f"{facts[0]} {'army' if facts[0] == 1 else 'armies'} and {counted(facts[1], 'ship')}"
        )
        where = "" if facts[2] == NONE else f" Its largest stack is in {place(state, facts[2])}."
        return f"Ĉiaro has {totals}.{where}"
    if kind == constants.COURT:
        return f"{state.name(subject)} has {_court(state, facts)}."
    if kind == constants.DESIGN:
        return f"Ĉiaro's agenda is not {constants.AGENDAS[subject].capitalize()}."
    return f"Ĉiaro's mark is {state.name(subject)}."


def card_title(held: Card) -> str:
    dated = f"round {held.round}" if held.round else "setup"
    return f"{constants.CARDS[held.kind].capitalize()} ({dated})"
