"""Which cards lie behind a number or an allowance, in words for the log.

Each gives nothing unless the state keeps a journal.
"""

from meadhall.games.nordic_glory.model import effects as fx
from meadhall.games.nordic_glory.model.constants import SEAT_NAMES
from meadhall.games.nordic_glory.model.spots import SLOTS
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import modifiers, stats
from meadhall.kernel.phrases import listed


def _by_card(state: GloryState, seat: int, kind: int) -> dict[str, int]:
    sums: dict[str, int] = {}
    for share in modifiers.on_side(state, seat, kind):
        name = share.cast.printed(state).name
        sums[name] = sums.get(name, 0) + share.value
    return sums


def _amounts(sums: dict[str, int]) -> list[str]:
    return [f"{value:+} from {name}" for name, value in sums.items() if value != 0]


def of_total(state: GloryState, seat: int) -> str:
    """A sentence on what the Jarl and rituals add to a total, if they add anything."""
    parts = [] if state.journal is None else _amounts(_by_card(state, seat, fx.TOTAL))
    return f" {SEAT_NAMES[seat]} has {listed(parts)}." if parts else ""


def of_dice(state: GloryState, seat: int) -> str:
    """Sentences on what has changed the number of a side's battle dice, or doubles them."""
    if state.journal is None:
        return ""
    sums = _by_card(state, seat, fx.EXTRA_DICE)
    for spot in range(seat * SLOTS, seat * SLOTS + 3):
        piece = state.shield(spot)
        if piece is not None and stats.effect_on(state, piece, fx.STRONG) is not None:
            sums["Strength"] = sums.get("Strength", 0) + state.rules.numbers.strength_rune
    extra, doublers = _amounts(sums), list(_by_card(state, seat, fx.DOUBLE_DICE))
    text = f" Number of dice: {listed(extra)}." if extra else ""
    return f"{text} The sum is doubled by {listed(doublers)}." if doublers else text


def of_play(state: GloryState, seat: int, kind: int, made: int) -> str:
    """A sentence on what allows one more play of a kind, if `made` has used up the usual ones."""
    numbers = state.rules.numbers
    usual = numbers.ritual_plays if kind == fx.RITUAL_PLAYS else numbers.element_plays
    if state.journal is None or made < usual:
        return ""
    cards = [name for name, value in _by_card(state, seat, kind).items() if value > 0]
    return f" It is an extra play, allowed by {listed(cards)}."


def of_grant(state: GloryState, spot: int, source: int) -> str:
    """The grant that the shield on a spot has from one card or Jarl."""
    if state.journal is not None:
        for share in modifiers.on_shield(state, spot, fx.GRANT):
            if share.cast.source == source:
                return f"a move granted by {share.cast.printed(state).name}"
    return ""
