"""A match and the people at it: all that they can do, with no database and no network."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from pydantic import BaseModel

from meadhall.bots import bot
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.kernel.pack import digest
from meadhall.match.clock import Clock, Deadline
from meadhall.match.match import HUMAN, Match, Stale
from meadhall.match.moves import Move
from meadhall.server.errors import Forbidden
from meadhall.server.party import Party, Proposal, Sitter

INVITE = "invite"
# The bot that moves for a seat whose time has run out.
STAND_IN = "heuristic"


class Remark(BaseModel):
    number: int
    seat: int
    name: str
    text: str
    time: float


@dataclass
class Table:
    """One revision of a table. A method that raises may leave it half changed: drop it then."""

    id: str
    match: Match
    party: Party
    clock: Clock
    # Counts every change, secret picks too, so it never leaves the server.
    revision: int = 0
    # Counts the changes that each seat may know of, and last those that a spectator may.
    versions: list[int] = field(default_factory=list)
    # A whole table was loaded with every move, and the latest of its chat.
    is_whole: bool = False
    history: list[Move] = field(default_factory=list)
    chat: list[Remark] = field(default_factory=list)
    # The remarks made since an earlier revision, as `match.frames` holds the events.
    said: list[Remark] = field(default_factory=list)
    # Whether all may know that something has changed, apart from the match.
    has_news: bool = False

    @classmethod
    def around(cls, match: Match, deadline: Deadline | None = None) -> Self:
        """A new table. One person holds all its human seats, and has no tokens yet."""
        sitters = [Sitter(person=0, arrived=True) if p == HUMAN else None for p in match.players]
        clock, versions = Clock.new(len(sitters), deadline), [0] * (len(sitters) + 1)
        return cls(secrets.token_hex(12), match, Party(sitters=sitters), clock, 0, versions)

    @classmethod
    def open(cls, game: Game[Any], seats: Sequence[str], deadline: Deadline | None) -> Self:
        players = [HUMAN if player == INVITE else player for player in seats]
        table = cls.around(Match.start(game, players, plays_bots=False), deadline)
        for seat, player in enumerate(seats):
            if player == INVITE:
                table.party.reserve(seat)
        return table

    def let_in(self, name: str | None = None) -> list[dict[str, str | None]]:
        """For a new table: a token for each of its creator's seats, an invitation for the rest."""
        passes: list[dict[str, str | None]] = [{"token": None} for _ in self.party.sitters]
        for seat, sitter in self.party.people().items():
            if sitter.arrived:
                sitter.name, passes[seat]["token"] = name, sitter.new_token()
            else:
                passes[seat]["invitation"] = sitter.new_invitation()
        return passes

    def settle(self) -> None:
        """Bring the clock and the versions up to date with a change, before it is stored."""
        if self.match.state.over:
            self.party.proposal = None
        if self.clock.running or all(each.arrived for each in self.party.people().values()):
            self.clock.wind(self.match, time.time())
        for index, viewer in enumerate([*range(len(self.match.players)), None]):
            self.versions[index] += self.has_news or viewer in self.match.witnesses

    # Looking

    def version(self, viewer: int | None) -> int:
        return self.versions[-1 if viewer is None else viewer]

    def player(self, seat: int) -> str:
        sitter = self.party.sitters[seat]
        return INVITE if sitter and not sitter.tokens else self.match.players[seat]

    def replaceable_at(self, seat: int) -> float | None:
        """From when the other people may give this seat away."""
        if self.match.state.over:
            return None
        sitter, asked = self.party.sitters[seat], self.clock.asked[seat]
        if sitter is None or not sitter.arrived or self.clock.missed[seat] is not None:
            return 0
        if self.clock.deadline or self.party.patience is None or asked is None:
            return None
        return asked + self.party.patience if seat in self.match.state.waiting else None

    def task(self) -> tuple[int, str] | None:
        """A seat that the server must move for now, and the bot that does it."""
        players, now = self.match.players, time.time()
        for seat in self.match.state.waiting:
            if players[seat] != HUMAN:
                return seat, players[seat]
            if self.clock.is_late(seat, now):
                return seat, STAND_IN
        return None

    # Playing

    def answer(self, seat: int, prompt: int, key: str) -> None:
        self.match.answer(seat, prompt, key)
        self._note_activity(seat)

    def undo(self, seat: int) -> None:
        self.match.undo(seat)
        self._note_activity(seat)

    def clear(self, seat: int) -> None:
        self.match.clear(seat)
        self._note_activity(seat)

    def resign(self, seat: int) -> None:
        """Where the other people can play on, a bot takes the seat and the game does not end."""
        if len(self.match.players) > 2 and len(self.party.people()) > 1:
            self._hand_over(seat, STAND_IN)
        else:
            self.match.resign(seat)

    def _note_activity(self, seat: int) -> None:
        sitter, proposal = self.party.people()[seat], self.party.proposal
        # Others can see what follows, so a secret pick must not cause it.
        if None in self.match.witnesses:
            sitter.arrived = True
            if not self.clock.is_late(seat, time.time()):
                self.clock.missed[seat] = None
            if proposal and (proposal.kind == "take-back" or proposal.seat == seat):
                self.party.proposal = None

    def move_for(self, seat: int, prompt: int, key: str) -> None:
        """Make the move that a bot has chosen, for its own seat or for one that is out of time."""
        is_late = self.match.players[seat] == HUMAN
        if is_late and not self.clock.is_late(seat, time.time()):
            raise Stale("The seat has changed hands.")
        self.match.answer(seat, prompt, key, late=is_late)

    def miss_deadline(self, seat: int) -> None:
        """Do what the table's deadline says, once for each time that it runs out."""
        is_late = seat in self.match.state.waiting and self.clock.is_newly_late(seat, time.time())
        if self.clock.deadline is None or not is_late:
            raise Stale("The seat is not out of time.")
        self.clock.missed[seat] = self.clock.asked[seat]
        self.match.call_time(seat)
        if self.clock.deadline.then == "resign":
            self.resign(seat)
        elif self.clock.deadline.then == "bot":
            self._hand_over(seat, STAND_IN)

    # People

    def join(self, invitation: str, name: str | None) -> tuple[int, str]:
        seat, token = self.party.admit(invitation, name)
        proposal, self.has_news = self.party.proposal, True
        if proposal and proposal.kind == "hand-over" and proposal.seat == seat:
            self.party.proposal = None
        return seat, token

    def invite(self, by: int, seat: int) -> str:
        """A new invitation to an empty seat, or to one's own for another device."""
        self.check_seat(seat)
        if seat != by and self.player(seat) != INVITE:
            raise Forbidden("That seat is somebody else's.")
        return self.party.people()[seat].new_invitation()

    def rename(self, seat: int, name: str) -> None:
        self.party.people()[seat].name, self.has_news = name, True

    def say(self, seat: int, text: str) -> None:
        party, self.has_news = self.party, True
        party.chat_length += 1
        name = party.people()[seat].name or self.match.state.game.seat_names[seat]
        self.said.append(
            Remark(number=party.chat_length, seat=seat, name=name, text=text, time=time.time())
        )

    def hand_over(self, by: int, seat: int, player: str, present: Sequence[int]) -> str | None:
        """Give up one's own seat, or propose to give away an absent player's.

        Returns the invitation, if the seat is now open to one.
        """
        self.check_seat(seat)
        if player != INVITE:
            bot(player)
        if self.match.state.over:
            raise Stale("The game is over.")
        if seat == by:
            self._hand_over(seat, player)
        elif (since := self.replaceable_at(seat)) is None or since > time.time():
            raise Forbidden("That seat has not kept the table waiting long enough to be replaced.")
        elif seat in present and self.clock.missed[seat] is None:
            raise Forbidden("That seat's player is still connected.")
        else:
            self._propose("hand-over", by, seat, player)
        is_done = self.party.proposal is None or seat == by
        return self.party.people()[seat].new_invitation() if is_done and player == INVITE else None

    def _hand_over(self, seat: int, player: str) -> None:
        self.match.hand_over(seat, HUMAN if player == INVITE else player)
        self.party.sitters[seat], self.party.proposal = None, None
        if player == INVITE:
            self.party.reserve(seat)
        self.clock.reset(seat)

    def check_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.match.players):
            raise InputError(
                f"There is no such seat: seats are 0 to {len(self.match.players) - 1}."
            )

    # Agreeing. These need the history.

    def take_back(self, seat: int) -> None:
        """Ask to go back to before this seat's last move."""
        self.match.before_last_move(seat, self.history)
        self._propose("take-back", seat, seat, None)

    def vote(self, seat: int, proposal_id: int, agree: bool) -> None:
        """Anybody's refusal ends a proposal: its maker's too, and the absent player's."""
        proposal, self.has_news = self.party.proposal, True
        if proposal is None or proposal.id != proposal_id:
            raise Stale("That proposal is no longer open.")
        own = self.party.seats_with(seat)
        proposal.awaited = [other for other in proposal.awaited if other not in own]
        if agree and proposal.awaited:
            return
        self.party.proposal = None
        if agree and proposal.player is not None:
            self._hand_over(proposal.seat, proposal.player)
        elif agree:
            self.match.take_back(proposal.seat, self.history)

    def _propose(
        self, kind: Literal["take-back", "hand-over"], by: int, seat: int, player: str | None
    ) -> None:
        party = self.party
        if party.proposal is not None:
            raise Stale("Another proposal is waiting for an answer.")
        absent = party.seats_with(seat)
        voters = [s for s, sitter in party.people().items() if sitter.tokens and s not in absent]
        party.proposals += 1
        party.proposal = Proposal(
            id=party.proposals, kind=kind, by=by, seat=seat, player=player, awaited=voters
        )
        self.vote(by, party.proposals, agree=True)

    # Playing again

    def sequel(self) -> "Table":
        """The rematch: the same seats, tokens and settings. Its id is the same each time."""
        table = Table.open(self.match.state.game, self.match.players, self.clock.deadline)
        table.id = digest([self.match.progress.seed, "rematch"])[:24]
        table.party.patience = self.party.patience
        for seat, sitter in self.party.people().items():
            table.party.sitters[seat] = Sitter(
                person=sitter.person, name=sitter.name, tokens=sitter.tokens
            )
        return table

    def offer_rematch(self, table_id: str) -> None:
        self.party.rematch, self.has_news = table_id, True

    def arrive(self, seat: int) -> None:
        for own in self.party.seats_with(seat):
            self.party.people()[own].arrived = self.has_news = True
