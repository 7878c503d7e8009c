"""One revision of a table, and the queries that do not change it."""

from dataclasses import dataclass, field, replace
from typing import Self

from meadhall.kernel.errors import InputError
from meadhall.match.clock import Clock
from meadhall.match.encoding import deep_copy
from meadhall.match.history import Input
from meadhall.match.match import Match
from meadhall.match.state import HUMAN
from meadhall.packs.capabilities import Checks
from meadhall.tables.channels import ChatMessage
from meadhall.tables.seats import CREATOR, Occupant, Seating

INVITE = "invite"
# The bots that move for a seat whose time has run out: by a deadline, and by a game's schedule.
STAND_IN = "heuristic"
CARETAKER = "caretaker"
# After a pause this long, somebody who is away can no longer hold up the vote to resume.
PAUSE_PATIENCE = 14 * 86_400


@dataclass
class Table:
    """A match with its seating and its clock. A command returns a new table, and leaves this."""

    id: str
    match: Match
    seating: Seating
    clock: Clock
    # Counts every change, secret picks too, so it never leaves the server.
    revision: int = 0
    # Counts the changes that each seat may know of, and last those that a spectator may.
    versions: list[int] = field(default_factory=list)
    # Whether it was loaded with `history`, which is every move, and its latest `chat`.
    has_history: bool = False
    history: list[Input] = field(default_factory=list)
    chat: list[ChatMessage] = field(default_factory=list)

    def copy(self) -> Self:
        """Return a table that can be changed without changing this one."""
        return replace(
            self,
            match=self.match.copy(),
            seating=deep_copy(self.seating),
            clock=deep_copy(self.clock),
            versions=[*self.versions],
        )

    def without_history(self) -> Self:
        """Return this revision without its history and chat, which are too large to keep."""
        return replace(self, has_history=False, history=[], chat=[]) if self.has_history else self

    def viewers(self) -> list[int | None]:
        """Each seat, and then None for the spectators."""
        return [*range(len(self.match.players)), None]

    def version(self, viewer: int | None) -> int:
        """How many changes this viewer may know of."""
        return self.versions[-1 if viewer is None else viewer]

    def player(self, seat: int) -> str:
        """Who plays a seat: "human", "invite" while it is empty, or the name of a bot."""
        occupant = self.seating.sitters[seat]
        return INVITE if occupant and not occupant.tokens else self.match.players[seat]

    def awaited(self, viewer: int | None) -> list[int]:
        """The seats that the game waits for, as far as the viewer's person may know."""
        own, known = [] if viewer is None else self.seating.seats_with(viewer), self.match.awaited()
        return [seat for seat in self.match.waiting if seat in known or seat in own]

    def is_out(self, seat: int) -> bool:
        return self.match.state.game.is_out(self.match.state, seat)

    def voters(self) -> list[int]:
        """The seats whose agreement a proposal needs."""
        return [seat for seat, occupant in self.taking_part().items() if occupant.tokens]

    def taking_part(self) -> dict[int, Occupant]:
        """The people and the empty seats that the game still has to wait for."""
        people = self.seating.people().items()
        return {s: each for s, each in people if s not in self.clock.away and not self.is_out(s)}

    def replaceable_at(self, seat: int) -> float | None:
        """The time from which the others may replace this seat's player, or None for never."""
        state, clock, occupant = self.match.state, self.clock, self.seating.sitters[seat]
        if state.over:
            return None
        if occupant is None or not occupant.arrived or seat in clock.lapsed or self.is_out(seat):
            return 0
        if clock.paused_at:
            return clock.paused_at + PAUSE_PATIENCE
        if clock.allowed() or self.seating.patience is None or not clock.running:
            return None
        # Where nobody may know who is awaited, the time is the same for all.
        asked = clock.asked[seat] if seat in self.match.waiting else None
        since = asked if self.match.awaited() else clock.began
        return None if since is None else since + self.seating.patience

    def tasks(self, now: float) -> dict[int, str]:
        """The seats that the server must move for now, each with the bot that does it."""
        clock, tasks = self.clock, {}
        for seat in () if clock.paused_at else self.match.state.waiting:
            if self.match.players[seat] != HUMAN:
                tasks[seat] = self.match.players[seat]
            elif seat in clock.away or clock.is_late(seat, now):
                tasks[seat] = CARETAKER if clock.schedule else STAND_IN
        return tasks

    def is_creator_alone(self, viewer: int | None) -> bool:
        """Whether the viewer made this table, and nobody else sits at it."""
        people = {occupant.person for occupant in self.seating.people().values()}
        return viewer in self.seating.people() and people == {CREATOR}

    def tried_pack(self, viewer: int | None) -> str | None:
        """The stored pack in which the viewer may save this game as a check.

        A check shows every hand, so the viewer must have laid out the position, and be alone.
        """
        is_alone = self.is_creator_alone(viewer)
        is_laid_out = self.match.progress.is_laid_out
        is_allowed = is_alone and is_laid_out and self.match.state.game.has(Checks)
        return self.seating.pack if is_allowed else None

    def check_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.match.players):
            raise InputError(
                f"There is no such seat: seats are 0 to {len(self.match.players) - 1}."
            )
