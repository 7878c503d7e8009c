"""Updates and pauses a table's clock, and handles missed deadlines."""

from typing import Literal

from meadhall.kernel.capabilities import Schedules
from meadhall.match.state import StaleRequest
from meadhall.tables import moves, seat_changes
from meadhall.tables.table import STAND_IN, Table
from meadhall.tables.transaction import TableTransaction

# A seat that misses this many periods in a row goes to the caretaker bot.
MAX_MISSES = 2


def update_clock(table: Table, now: float, *, began_phase: bool = False) -> None:
    """Start and stop the seats' waits. No time runs while a seat is empty."""
    is_held = any(not occupant.arrived for occupant in table.taking_part().values())
    table.clock.update(table.match, now, is_held=is_held, began_phase=began_phase)


def downtime_matters(table: Table, seconds: float) -> bool:
    """Whether this much downtime is given back: always with deadlines, and otherwise if long."""
    patience = table.seating.patience
    return bool(table.clock.allowed() or (patience and seconds > patience / 20))


def exclude_downtime(table: Table, downtime: float, now: float) -> float:
    """Give a freshly loaded table back the time in which no server ran. Returns how much."""
    clock, matters = table.clock, downtime_matters(table, downtime)
    if matters:
        clock.exclude(downtime)
    # Database 2 stored clocks that ran for empty seats, and for seats that could only undo.
    if clock.updated_at is None:
        update_clock(table, now)
    return downtime if matters else 0


# Pausing


def pause_or_resume(tx: TableTransaction, motion: Literal["pause", "resume"], seat: int) -> None:
    """Stop or restart the clock, which settles any proposal to do so."""
    clock, seating = tx.clock, tx.seating
    if seating.proposal and seating.proposal.kind == motion:
        seating.proposal = None
    tx.record(tx.match.note(motion, seat))
    if clock.paused_at:
        clock.exclude(tx.now - clock.paused_at)
    clock.paused_at = tx.now if motion == "pause" else None


def pause_if_deserted(tx: TableTransaction) -> None:
    """Pause a pausable game in which every person who may return is away."""
    state, clock = tx.match.state, tx.clock
    if not state.game.has(Schedules) or state.over or clock.paused_at or tx.table.taking_part():
        return
    if absent := [seat for seat in sorted(clock.away) if not tx.table.is_out(seat)]:
        # The open step starts afresh.
        clock.extend(tx.now - clock.began)
        pause_or_resume(tx, "pause", absent[0])


# Running out of time


def miss_deadline(tx: TableTransaction, seat: int) -> None:
    """Handle a time-out as the table's deadline or schedule says, once for each time-out."""
    clock, state = tx.clock, tx.match.state
    if seat not in state.waiting or not clock.is_newly_late(seat, tx.now):
        raise StaleRequest("The seat is not out of time.")
    missing = _missing(tx)
    if set(missing) - clock.excused:
        _excuse(tx, missing)
        return
    # A penalty would show that the game was waiting for the seat, which may be a secret.
    penalty = clock.deadline.then if clock.deadline and seat in state.awaited(None) else None
    clock.overran[seat] = clock.asked[seat]
    if seat in missing or penalty:
        clock.lapsed.add(seat)
    tx.record(tx.match.call_time(seat))
    if seat in missing:
        _count_miss(tx, seat)
    if penalty == "resign":
        moves.resign(tx, seat, on_time=True)
    elif penalty == "bot":
        seat_changes.lend_to_bot(tx, seat, STAND_IN)


def _missing(tx: TableTransaction) -> list[int]:
    """The late seats that have given no order in a period that counts misses."""
    state = tx.match.state
    if not tx.clock.counts_misses(state):
        return []
    late = [seat for seat in state.waiting if tx.clock.is_newly_late(seat, tx.now)]
    return [seat for seat in late if not state.completed_picks(seat)]


def _excuse(tx: TableTransaction, missing: list[int]) -> None:
    """Extend the period for first misses. Those that fall together share half a period from now."""
    clock, now = tx.clock, tx.now
    for seat in missing:
        if seat not in clock.excused:
            clock.excused.add(seat)
            tx.record(tx.match.note("excuse", seat))
    clock.extend(now - (clock.due(missing[0]) or now) + (clock.period or 0) / 2)


def _count_miss(tx: TableTransaction, seat: int) -> None:
    """Count a miss, and give the seat to the caretaker bot if it has too many in a row."""
    clock = tx.clock
    clock.misses[seat] = clock.misses.get(seat, 0) + 1
    if clock.misses[seat] >= MAX_MISSES:
        clock.away.add(seat)
        tx.record(tx.match.note("absence", seat))
