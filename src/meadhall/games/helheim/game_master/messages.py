"""The Game Master's press (§11): Helheim's `Negotiation` capability."""

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.state import HelheimState
from meadhall.kernel.events import Event

# No message may hint at the clock, the agenda or the mark, so they vary by the round alone.
_GIFTS = [
    "To {nation}, a token of Ĉiaro's regard. We ask nothing for it, and remember our friends.",
    "Ĉiaro admires how {nation} is governed. Take this Gold, and ask what your neighbours send.",
    "Winters are long in {nation}. May this small gift shorten one.",
]
_ULTIMATUMS = [
    "Ĉiaro has been patient with {nation}. Pay {gold} Gold a round for {rounds} rounds, or arm.",
    "Peace has a price, {nation}: {gold} Gold a round, for {rounds} rounds. Our envoy is waiting.",
]


def voices(state: HelheimState, seat: int) -> list[str]:
    """List the names under which a seat may send press: for the GM, Ĉiaro and the neutrals."""
    if seat != state.config.gm:
        return []
    nations = enumerate(state.map.nations)
    neutrals = [
        nation.name for number, nation in nations if state.party(number) >= constants.NEUTRAL
    ]
    return [state.name(seat), *neutrals]


def bot_message(state: HelheimState, event: Event) -> str | None:
    """Return the press that the automatic Game Master sends with a gift or an ultimatum."""
    gm, ciaro = state.config.gm, state.config.ciaro
    readers = [seat for seat in event.audience or () if seat is not None and seat != gm]
    if event.seat != gm or len(readers) != 1:
        return None
    if event.kind == "gift":
        templates = _GIFTS
    elif event.kind == "offer" and _is_ultimatum(state, event, readers[0]):
        templates = _ULTIMATUMS
    else:
        return None
    return templates[state.round % len(templates)].format(
        nation=state.name(readers[0]), gold=ciaro.ultimatum_gold, rounds=ciaro.ultimatum_rounds
    )


def _is_ultimatum(state: HelheimState, event: Event, reader: int) -> bool:
    """Whether an event is Ĉiaro's usual demand for tribute.

    Answers to offers are `offer` events too, and a random bot proposes anything.
    """
    gm, ciaro = state.config.gm, state.config.ciaro
    if not event.text.startswith(f"{state.name(gm)} proposes") or not state.offers:
        return False
    agreement = state.offers[-1].agreement
    is_tribute = (agreement.kind, agreement.first, agreement.second) == (
        constants.TRIBUTE,
        reader,
        gm,
    )
    terms = agreement.goods[0][constants.GOLD], agreement.last_round - state.round + 1
    return is_tribute and terms == (ciaro.ultimatum_gold, ciaro.ultimatum_rounds)
