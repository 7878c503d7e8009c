"""The customs of the table: deadlines (§13), and the Game Master's press (§11)."""

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.state import HelheimState
from meadhall.kernel.capabilities import Period
from meadhall.kernel.events import Event

SCHEDULES = {
    "live": "Live: 10 minutes for Diplomacy, 5 for Mobilization",
    "correspondence": "Over weeks: 2 days for Diplomacy, 1 for Mobilization",
}
# By step: minutes in a live game, and hours by correspondence.
_TIMES = {
    "nation": (1, 12),
    "placement": (5, 24),
    "diplomacy": (10, 48),
    "convoys": (1, 12),
    "supply": (1, 12),
    "mobilization": (5, 24),
}

# No letter may hint at the clock, the agenda or the mark, so they vary by the round alone.
_GIFTS = [
    "To {nation}, a token of Ĉiaro's regard. We ask nothing for it, and remember our friends.",
    "Ĉiaro admires how {nation} is governed. Take this Gold, and ask what your neighbours send.",
    "Winters are long in {nation}. May this small gift shorten one.",
]
_ULTIMATUMS = [
    "Ĉiaro has been patient with {nation}. Pay {gold} Gold a round for {rounds} rounds, or arm.",
    "Peace has a price, {nation}: {gold} Gold a round, for {rounds} rounds. Our envoy is waiting.",
]


def period(state: HelheimState, schedule: str) -> Period:
    step = state.steps[-1].NAME
    minutes, hours = _TIMES[step]
    return Period(minutes * 60 if schedule == "live" else hours * 3600, step == "mobilization")


def voices(state: HelheimState, seat: int) -> list[str]:
    if seat != state.rules.gm:
        return []
    nations = enumerate(state.atlas.nations)
    neutrals = [
        nation.name for number, nation in nations if state.party(number) >= constants.NEUTRAL
    ]
    return [state.name(seat), *neutrals]


def bot_message(state: HelheimState, event: Event) -> str | None:
    gm, ciaro = state.rules.gm, state.rules.ciaro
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
    """Answers to offers are `offer` events too, and a random bot proposes anything."""
    gm, ciaro = state.rules.gm, state.rules.ciaro
    if not event.text.startswith(f"{state.name(gm)} proposes") or not state.offers:
        return False
    deal = state.offers[-1].deal
    is_tribute = (deal.kind, deal.first, deal.second) == (constants.TRIBUTE, reader, gm)
    terms = deal.goods[0][constants.GOLD], deal.last_round - state.round + 1
    return is_tribute and terms == (ciaro.ultimatum_gold, ciaro.ultimatum_rounds)
