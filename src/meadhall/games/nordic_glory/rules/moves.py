"""The rules that every move obeys: the free swap, Raven, a rune's or a card's (§5.2)."""

from meadhall.games.nordic_glory.model import changes
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.constants import ANYWHERE, SWAP_ADJACENT
from meadhall.games.nordic_glory.model.spots import NEIGHBOURS, adjacent, seat_of
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import stats
from meadhall.games.nordic_glory.rules.grid import SETTLE
from meadhall.games.nordic_glory.rules.reactions import announce
from meadhall.games.nordic_glory.text import log, refusals
from meadhall.kernel.bitsets import has, only
from meadhall.kernel.steps import Reason


def immobile_refusal(state: GloryState, spot: int) -> Reason | None:
    """Why what is on this spot can take no part in a move, or None if it can."""
    piece = state.shield(spot)
    if piece is None:
        return refusals.no_shield(state, spot)
    if stats.is_pinned(state, spot):
        return refusals.PINNED_BY_ICE
    return refusals.IS_CAGED if stats.is_caged(state, spot) else None


def refusal(state: GloryState, start: int, end: int, reach: int) -> Reason | None:
    """Why a shield cannot go from `start` to `end` with this reach, or None if it can."""
    if start == end:
        return refusals.SAME_SLOT
    if seat_of(start) != seat_of(end):
        return refusals.OTHER_SIDE
    reason = immobile_refusal(state, start)
    if reason is not None:
        return reason
    if reach != ANYWHERE and not adjacent(start, end):
        return refusals.NOT_ADJACENT
    if state.grid[end] is None:
        return refusals.NEEDS_PARTNER if reach == SWAP_ADJACENT else None
    return immobile_refusal(state, end)


def ends(start: int, reach: int, free: int, empty: int) -> int:
    """The bitset of ends that `refusal` allows, given one side's movable and empty spots."""
    if not has(free, start):
        return 0
    found = (free if reach == SWAP_ADJACENT else free | empty) & ~only(start)
    return found if reach == ANYWHERE else found & NEIGHBOURS[start]


def move(state: GloryState, seat: int, start: int, end: int, means: str) -> None:
    """Swap what stands on two spots. The board settles before anything else happens (R9).

    `means` is what allows the move, for the log.
    """
    grid = state.grid
    grid[start], grid[end] = grid[end], grid[start]
    log.moved(state, seat, start, end, means)
    announce_moves(state, [end, start])
    state.push(SETTLE)


def announce_moves(state: GloryState, spots: list[int]) -> None:
    """Tell the cards in force that the shields on these spots have moved there."""
    if state.hears(changes.after(changes.MOVE)):
        for spot in spots:
            piece = state.grid[spot]
            if piece is not None:
                announce(state, Change(changes.MOVE, seat_of(spot), piece.serial))
