"""The copy of a table on which one command works, so that a failure changes nothing."""

from meadhall.match.clock import Clock
from meadhall.match.match import Match
from meadhall.match.transition import Transition
from meadhall.tables.channels import ChatMessage
from meadhall.tables.seats import Seating
from meadhall.tables.table import Table


class TableTransaction:
    """A command's argument: a private copy of the table, the time, and what has been done."""

    def __init__(self, table: Table, now: float) -> None:
        self.table = table.copy()
        self.now = now
        self.transition = Transition(table.match.state, table.match.progress.length)
        self.said: list[ChatMessage] = []
        # The viewers who may know that something has changed. None is a spectator.
        self.visible_to: set[int | None] = set()

    @property
    def match(self) -> Match:
        """The table's match. Pass the result of each of its commands to `record`."""
        return self.table.match

    @property
    def seating(self) -> Seating:
        return self.table.seating

    @property
    def clock(self) -> Clock:
        return self.table.clock

    def record(self, transition: Transition) -> None:
        """Add a transition of the match to this transaction's own."""
        self.transition = self.transition.then(transition)
        self.visible_to |= transition.visible_to

    def notify_all(self) -> None:
        """Mark the change as visible to every viewer, so that all are sent an update."""
        self.visible_to.update(self.table.viewers())
