"""The rules that every move obeys: the free swap, Raven, a rune's or a card's (§5.2)."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import changes
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.constants import ANYWHERE, SWAP_ADJACENT
from meadhall.games.nordic_glory.model.spots import NEIGHBOURS, adjacent, seat_of
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import stats
from meadhall.games.nordic_glory.rules.grid import SETTLE
from meadhall.games.nordic_glory.rules.proposals import Commit, propose
from meadhall.games.nordic_glory.rules.reactions import announce
from meadhall.games.nordic_glory.text import log, refusals
from meadhall.kernel.bitsets import has, only
from meadhall.kernel.steps import Reason

_LISTENERS: Final = changes.before(changes.MOVE) | changes.after(changes.MOVE)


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
    if state.hears(_LISTENERS):
        propose(state, MovePair(seat, start, end, means), _moves_from(state, [start, end]))
        return
    _exchange(state, start, end)
    log.moved(state, seat, start, end, means)
    state.push(SETTLE)


def swap_rows(state: GloryState, seat: int, pairs: list[int]) -> None:
    """Swap shields of two rows at once. `pairs` has the two spots of each column in turn."""
    propose(state, SwapPairs(seat, tuple(pairs)), _moves_from(state, pairs))


def _exchange(state: GloryState, one: int, other: int) -> None:
    grid = state.grid
    grid[one], grid[other] = grid[other], grid[one]


def _moves_from(state: GloryState, spots: list[int]) -> list[Change]:
    """A move for each shield on these spots."""
    filled = [spot for spot in spots if state.grid[spot] is not None]
    return [Change(changes.MOVE, seat_of(spot), state.piece(spot).serial) for spot in filled]


def _goes_ahead(state: GloryState, start: int, end: int, batch: tuple[Change, ...]) -> bool:
    """Whether no card has cancelled a move, or shifted or stopped one of its shields (R55)."""
    for change in batch:
        if change.has(changes.CANCELLED):
            return False
    standing = [change.subject for change in _moves_from(state, [start, end])]
    is_unchanged = standing == [change.subject for change in batch]
    return is_unchanged and refusal(state, start, end, ANYWHERE) is None


@final
class MovePair(Commit):
    """Moves the shield on `start` to `end`, swapping it with any that stands there."""

    NAME: ClassVar[str] = "move-pair"

    def __init__(self, seat: int, start: int, end: int, means: str) -> None:
        self.seat: Final = seat
        self.start: Final = start
        self.end: Final = end
        self.means: Final = means

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.start, self.end, self.means

    def apply(self, state: GloryState, batch: tuple[Change, ...]) -> None:
        if _goes_ahead(state, self.start, self.end, batch):
            _exchange(state, self.start, self.end)
            log.moved(state, self.seat, self.start, self.end, self.means)
            for change in batch:
                announce(state, change)
        state.push(SETTLE)


@final
class SwapPairs(Commit):
    """Swaps the shields of two rows, in each column where the swap still goes ahead."""

    NAME: ClassVar[str] = "swap-pairs"

    def __init__(self, seat: int, pairs: tuple[int, ...]) -> None:
        self.seat: Final = seat
        self.pairs: Final = pairs

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.pairs

    def apply(self, state: GloryState, batch: tuple[Change, ...]) -> None:
        swapped: list[int] = []
        for index in range(0, len(self.pairs) - 1, 2):
            one, other = self.pairs[index], self.pairs[index + 1]
            if _goes_ahead(state, one, other, batch[index : index + 2]):
                swapped += [one, other]
        for index in range(0, len(swapped), 2):
            _exchange(state, swapped[index], swapped[index + 1])
        log.rows_swapped(state, self.seat, swapped)
        for change in _moves_from(state, swapped):
            announce(state, change)
        state.push(SETTLE)
