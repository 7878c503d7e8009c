"""Runs a command on a table, and returns the table's next revision."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from meadhall.match.transition import Transition
from meadhall.tables import deadlines, voting
from meadhall.tables.channels import ChatMessage
from meadhall.tables.table import Table
from meadhall.tables.transaction import TableTransaction

T = TypeVar("T")


@dataclass(frozen=True)
class TableTransition:
    """The table after a command, with its match's transition and the new chat messages."""

    table: Table
    match: Transition
    said: tuple[ChatMessage, ...]


def apply(
    table: Table, command: Callable[[TableTransaction], T], now: float
) -> tuple[TableTransition, T]:
    """Run a command on a copy of the table. Returns the transition and the command's result."""
    tx = TableTransaction(table, now)
    outcome = command(tx)
    _finish(tx)
    after, played = tx.table, tx.transition
    assert played.state is after.match.state, "a command of the match was not recorded"
    after.revision += 1
    for index, viewer in enumerate(after.viewers()):
        after.versions[index] += viewer in tx.visible_to
    if after.has_history:
        after.history = [*table.history[: played.kept], *played.moves]
        after.chat = [*table.chat, *tx.said]
    return TableTransition(after, played, tuple(tx.said)), outcome


def started(table: Table, now: float) -> Table:
    """Return a new table as it is first stored, with its clock started."""
    transition, _ = apply(table, lambda _: None, now)
    return replace(transition.table, revision=0)


def _finish(tx: TableTransaction) -> None:
    """Settle the votes and the clock, which any command may have affected."""
    if tx.match.state.over:
        tx.seating.proposal = None
    voting.count_votes(tx)
    deadlines.pause_if_deserted(tx)
    deadlines.update_clock(tx.table, tx.now, began_phase=tx.transition.began_phase)
