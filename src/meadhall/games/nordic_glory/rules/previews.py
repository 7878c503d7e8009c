"""Works out what an option would do to the board, from what the asked seat may know."""

from random import Random
from typing import cast

from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.constants import NONE
from meadhall.games.nordic_glory.model.spots import SPOTS
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import scoring
from meadhall.games.nordic_glory.rules.grid import close_gaps, enter
from meadhall.kernel.duel import opponent
from meadhall.kernel.hidden.zones import EVERYONE


def of_move(state: GloryState, seat: int, start: int, end: int) -> dict[str, object]:
    """The seat's lead once two of its spots have changed places, before any card reacts."""
    after = cast(GloryState, state.clone())
    after.grid[start], after.grid[end] = after.grid[end], after.grid[start]
    close_gaps(after, seat)
    return {"lead": _lead(after, seat)}


def of_placement(state: GloryState, seat: int, card: int, column: int) -> dict[str, object]:
    """The seat's lead once it has placed a shield from its hand, before any card reacts."""
    after = cast(GloryState, state.clone())
    side = after.sides[seat]
    side.hand = side.hand.minus(card, EVERYONE, None)
    enter(after, after.next_open_spot(seat, column), card, seat, True)
    return {"lead": _lead(after, seat)}


def of_option(state: GloryState, seat: int, option: int) -> dict[str, object]:
    """What an option does if nobody answers it. Empty if a roll, pick or secret decides that.

    It is played out on a determinization, so that no secret can show through.
    """
    after = cast(GloryState, state.resample(seat, Random(0)))
    for side in after.sides:
        side.answers = ()
    after.apply(seat, option)
    if not _is_complete(state, after) or _unseen(after, seat) < _unseen(state, seat):
        return {}
    preview = _damage_done(state, after, seat)
    if after.turn == state.turn and not after.fought:
        preview["lead"] = _lead(after, seat)
    return preview


def _lead(state: GloryState, seat: int) -> int:
    return scoring.total(state, seat) - scoring.total(state, opponent(seat))


def _unseen(state: GloryState, seat: int) -> int:
    """How many cards of the enemy's hand the seat does not know."""
    hand = state.sides[opponent(seat)].hand
    return hand.count() - len(hand.known(seat))


def _is_complete(state: GloryState, after: GloryState) -> bool:
    """Whether play has got past the option and all that it set going."""
    if after.over or after.phase != state.phase:
        return True
    choice = after.choice(after.waiting[0]) if after.waiting else None
    return choice is not None and not choice.continues(after)


def _damage_done(state: GloryState, after: GloryState, seat: int) -> dict[str, object]:
    """The changes of Defense by spot and for the own and enemy Jarl, and the spots emptied."""
    changes: dict[str, int] = {}
    gone: list[str] = []
    for spot in range(SPOTS):
        piece = state.grid[spot]
        if piece is not None:
            now = after.find(piece.serial)
            if now == NONE:
                gone.append(keys.pick_name(spot, seat))
            elif after.piece(now).damage != piece.damage:
                changes[keys.pick_name(spot, seat)] = piece.damage - after.piece(now).damage
    jarls = [after.sides[s].defense - state.sides[s].defense for s in [seat, opponent(seat)]]
    preview: dict[str, object] = {}
    if changes:
        preview["defense"] = changes
    if gone:
        preview["gone"] = gone
    if jarls != [0, 0]:
        preview["jarls"] = jarls
    return preview
