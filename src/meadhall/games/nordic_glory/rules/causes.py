"""Finds the cards behind a number or an allowance, and words them for the log.

Each function returns an empty string unless the state keeps a journal.
"""

from meadhall.games.nordic_glory.model import changes, effects
from meadhall.games.nordic_glory.model.constants import COURAGE, LOVE, PEACE, SEAT_NAMES, STRENGTH
from meadhall.games.nordic_glory.model.spots import SLOTS, facing
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import modifiers, stats
from meadhall.games.nordic_glory.text import labels
from meadhall.kernel.phrases import listed


def _by_card(state: GloryState, seat: int, kind: int) -> dict[str, int]:
    sums: dict[str, int] = {}
    for contribution in modifiers.on_side(state, seat, kind):
        name = contribution.frame.printed(state).name
        sums[name] = sums.get(name, 0) + contribution.value
    return sums


def _amounts(sums: dict[str, int]) -> list[str]:
    return [f"{value:+} from {name}" for name, value in sums.items() if value != 0]


def of_total(state: GloryState, seat: int) -> str:
    """A sentence on what the Jarl and rituals add to a total, if they add anything."""
    parts = [] if state.journal is None else _amounts(_by_card(state, seat, effects.TOTAL))
    return f" {SEAT_NAMES[seat]} has {listed(parts)}." if parts else ""


def of_dice(state: GloryState, seat: int) -> str:
    """Sentences on what has changed the number of a side's battle dice, or doubles them."""
    if state.journal is None:
        return ""
    sums = _by_card(state, seat, effects.EXTRA_DICE)
    for spot in range(seat * SLOTS, seat * SLOTS + 3):
        piece = state.shield(spot)
        if piece is not None and state.effect_on(piece, effects.STRONG) is not None:
            sums["Strength"] = sums.get("Strength", 0) + state.config.numbers.strength_rune
    extra, doublers = _amounts(sums), list(_by_card(state, seat, effects.DOUBLE_DICE))
    text = f" Number of dice: {listed(extra)}." if extra else ""
    return f"{text} The sum is doubled by {listed(doublers)}." if doublers else text


def of_play(state: GloryState, seat: int, kind: int, made: int) -> str:
    """A sentence on what allows one more play of a kind, if `made` has used up the usual ones."""
    numbers = state.config.numbers
    usual = numbers.ritual_plays if kind == effects.RITUAL_PLAYS else numbers.element_plays
    if state.journal is None or made < usual:
        return ""
    cards = [name for name, value in _by_card(state, seat, kind).items() if value > 0]
    return f" It is an extra play, allowed by {listed(cards)}."


def of_grant(state: GloryState, spot: int, source: int) -> str:
    """The grant that the shield on a spot has from one card or Jarl."""
    # A proposed move keeps these words in its step, which must be the same with no log.
    if state.journal is not None or state.hears(changes.before(changes.MOVE)):
        for contribution in modifiers.on_shield(state, spot, effects.GRANT):
            if contribution.frame.source == source:
                return f"a move granted by {contribution.frame.printed(state).name}"
    return ""


def of_rune(state: GloryState, spot: int) -> str:
    """The words for what a bearer's rune does, unless it has a log line of its own."""
    if state.journal is None:
        return ""
    numbers = state.config.numbers
    if state.rune == COURAGE:
        return f": {stats.base_attack(state, spot):+} to the total"
    if state.rune == LOVE:
        return f": {numbers.love_rune:+} DR this turn"
    if state.rune == STRENGTH:
        return f": {numbers.strength_rune:+} to the number of battle dice"
    if state.rune == PEACE:
        return f": {labels.owned(state, facing(spot))} has only its printed numbers this turn"
    return ""
