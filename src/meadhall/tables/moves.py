"""Commands that make moves: a person's, and those that bots have chosen."""

from collections.abc import Iterable, Sequence

from meadhall.kernel.errors import IllegalMove
from meadhall.match.bot_batch import BotPick
from meadhall.match.state import HUMAN, StaleRequest
from meadhall.tables import chat, seat_changes
from meadhall.tables.table import STAND_IN
from meadhall.tables.transaction import TableTransaction


def answer(
    tx: TableTransaction, seat: int, prompt: int, key: str, then: Sequence[str] = ()
) -> None:
    """Answer the seat's prompt, with any further picks of the same move."""
    _check_may_move(tx, seat)
    if tx.clock.counts_misses(tx.match.state):
        tx.clock.misses.pop(seat, None)
    tx.record(tx.match.answer(seat, prompt, key, then=then))
    seat_changes.note_activity(tx, seat)


def undo(tx: TableTransaction, seat: int) -> None:
    """Undo the seat's last move. Its timer goes on from where it was."""
    _check_may_move(tx, seat)
    tx.record(tx.match.undo(seat))
    tx.clock.resume_after_undo(seat, tx.now)
    seat_changes.note_activity(tx, seat)


def strike(tx: TableTransaction, seat: int, prompt: int, key: str) -> None:
    """Take one entry out of the seat's sealed order."""
    _check_may_move(tx, seat)
    tx.record(tx.match.strike(seat, prompt, key))
    seat_changes.note_activity(tx, seat)


def clear(tx: TableTransaction, seat: int) -> None:
    """Empty the seat's sealed order."""
    _check_may_move(tx, seat)
    tx.record(tx.match.clear(seat))
    tx.clock.resume_after_undo(seat, tx.now)
    seat_changes.note_activity(tx, seat)


def leave_tutorial(tx: TableTransaction, seat: int) -> None:
    """End the guide of a guided game, which goes on as an ordinary one."""
    tx.record(tx.match.leave_tutorial(seat))


def _check_may_move(tx: TableTransaction, seat: int) -> None:
    if tx.match.state.over:
        return
    if tx.clock.paused_at:
        raise StaleRequest("The game is paused.")
    if seat in tx.clock.away:
        raise StaleRequest("A bot is minding your seat. Take it back first.")
    if tx.clock.schedule and tx.clock.is_late(seat, tx.now):
        raise StaleRequest("Your time has run out.")


def resign(tx: TableTransaction, seat: int, *, on_time: bool = False) -> None:
    """Lose the game. Where the other people can play on, a bot takes the seat instead."""
    if len(tx.match.players) > 2 and len(tx.seating.people()) > 1:
        seat_changes.give_seat(tx, seat, STAND_IN, seat)
    elif on_time:
        tx.record(tx.match.forfeit(seat, "time"))
    else:
        tx.record(tx.match.resign(seat))


def make_bot_picks(tx: TableTransaction, picks: Iterable[BotPick]) -> None:
    """Make the picks that bots have chosen, and stop at the first that has become stale."""
    for seat, prompt, key in picks:
        if seat not in tx.table.tasks(tx.now) or tx.transition.began_phase:
            break
        try:
            made = tx.match.answer(seat, prompt, key, late=tx.match.players[seat] == HUMAN)
        except (StaleRequest, IllegalMove):
            break
        tx.record(made)
        chat.send_bot_messages(tx, seat, made.frames)
    if not tx.transition.moves:
        raise StaleRequest("Play has moved on.")
