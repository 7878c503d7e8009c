"""Winning, losing and drawing (§11, R50 to R52)."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model.constants import BATTLE, SEAT_NAMES, SHIELD_DECK
from meadhall.games.nordic_glory.model.spots import SLOTS, SPOTS
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.kernel.duel import DRAWN
from meadhall.kernel.steps import Rule


def defeat_reason(state: GloryState, seat: int) -> str:
    """A sentence on how this seat has lost, or an empty string if it has not."""
    side = state.sides[seat]
    if side.defense == 0:
        return f"{SEAT_NAMES[seat]}'s Jarl has fallen."
    is_held = False
    for spot in range(seat * SLOTS, seat * SLOTS + SLOTS):
        if state.shield(spot) is not None:
            if _is_card_of(state, spot, seat):
                return ""
            is_held = True
    left = side.shield_deck.count() + state.count_with_back(side.hand, SHIELD_DECK)
    if left == 0 and True not in [_is_card_of(state, spot, seat) for spot in range(SPOTS)]:
        return f"{SEAT_NAMES[seat]}'s last shield has gone to Valhalla."
    if state.config.lone_troll and not is_held and state.filled(seat) > 0:
        return f"{SEAT_NAMES[seat]} has only a troll on the battlefield."
    return ""


def _is_card_of(state: GloryState, spot: int, seat: int) -> bool:
    """Whether a spot holds one of the seat's own shield cards. A token is none (R61)."""
    piece = state.shield(spot)
    return piece is not None and piece.player == seat and not state.is_token(piece.serial)


@final
class CheckEnd(Rule[GloryState]):
    """Ends the game if either side has lost."""

    NAME: ClassVar[str] = "check-end"

    def run(self, state: GloryState) -> None:
        red, blue = defeat_reason(state, 0), defeat_reason(state, 1)
        if red and blue:
            state.finish(DRAWN, f"{red} {blue} The game is drawn.")
        elif red:
            state.finish((0.0, 1.0), red)
        elif blue:
            state.finish((1.0, 0.0), blue)


CHECK_END: Final = CheckEnd()


def ensure_end_check(state: GloryState) -> None:
    """Have the game look for a loser after the steps pushed next, unless it will anyway (R51)."""
    if state.phase == BATTLE and state.fought:
        return
    for step in state.steps:
        if isinstance(step, CheckEnd):
            return
    state.push(CHECK_END)
