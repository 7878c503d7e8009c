"""A match and the people at it, with no database and no network."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from meadhall.kernel.capabilities import Negotiation, Schedules
from meadhall.kernel.errors import IllegalMove, InputError
from meadhall.kernel.game import Game, is_game_master
from meadhall.kernel.pack import digest
from meadhall.match.clock import Clock, Deadline
from meadhall.match.match import HUMAN, Match, Stale
from meadhall.match.moves import Move
from meadhall.match.runs import Pick
from meadhall.server.errors import Forbidden
from meadhall.server.party import CREATOR, Motion, Party, Sitter
from meadhall.server.press import Remark, channel_of, check_remark

INVITE = "invite"
# The bots that move for a seat whose time has run out: by a deadline, and by a game's schedule.
STAND_IN = "heuristic"
CARETAKER = "caretaker"
# After a pause this long, somebody who is away can no longer hold up the vote to resume.
PAUSE_PATIENCE = 14 * 86_400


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
    # Or only these seats.
    informed: set[int] = field(default_factory=set)
    # The seconds of downtime that its clock has been given back since it was stored.
    excluded_downtime: float = 0

    @classmethod
    def around(cls, match: Match, deadline: Deadline | None = None) -> Self:
        """A new table. One person holds all its human seats, and has no tokens yet."""
        sitters = [
            Sitter(person=CREATOR, arrived=True) if p == HUMAN else None for p in match.players
        ]
        clock, versions = Clock.new(len(sitters), deadline), [0] * (len(sitters) + 1)
        return cls(secrets.token_hex(12), match, Party(sitters=sitters), clock, 0, versions)

    @classmethod
    def open(
        cls,
        game: Game[Any],
        seats: Sequence[str],
        deadline: Deadline | None,
        position: str | None = None,
        typed_dice: bool = False,
    ) -> Self:
        if typed_dice and deadline:
            raise InputError("A table has typed dice or a deadline, not both.")
        players = [HUMAN if player == INVITE else player for player in seats]
        match = Match.start(
            game, players, plays_bots=False, position=position, typed_dice=typed_dice
        )
        table = cls.around(match, deadline)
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
        self.count_votes()
        self._pause_if_deserted()
        self._update_clock()
        for index, viewer in enumerate([*range(len(self.match.players)), None]):
            self.versions[index] += self.has_news or viewer in self.match.witnesses | self.informed

    def exclude_downtime(self, downtime: float) -> None:
        """Give back time in which no server ran.

        Without deadlines, only downtime that is long beside the table's patience is given back.
        """
        patience = self.party.patience
        if self.clock.allowed() or (patience and downtime > patience / 20):
            self.clock.exclude(downtime)
            self.excluded_downtime = downtime
        # Database 2 stored clocks that ran for empty seats, and for seats that could only undo.
        if self.clock.updated_at is None:
            self._update_clock()

    def _update_clock(self) -> None:
        is_held = any(not sitter.arrived for sitter in self._taking_part().values())
        self.clock.wind(self.match, time.time(), is_held=is_held)

    def notify_all(self) -> None:
        """Have everybody sent the table as it stands."""
        self.has_news = True

    # Looking

    def version(self, viewer: int | None) -> int:
        return self.versions[-1 if viewer is None else viewer]

    def player(self, seat: int) -> str:
        sitter = self.party.sitters[seat]
        return INVITE if sitter and not sitter.tokens else self.match.players[seat]

    def awaited(self, viewer: int | None) -> list[int]:
        """The seats that the game waits for, as far as the viewer's person may know."""
        own, known = [] if viewer is None else self.party.seats_with(viewer), self.match.awaited()
        return [seat for seat in self.match.waiting if seat in known or seat in own]

    def is_out(self, seat: int) -> bool:
        return self.match.state.game.is_out(self.match.state, seat)

    def voters(self) -> list[int]:
        """The seats whose agreement a proposal needs."""
        return [seat for seat, sitter in self._taking_part().items() if sitter.tokens]

    def _taking_part(self) -> dict[int, Sitter]:
        """The people and the empty seats that the game still has to wait for."""
        people = self.party.people().items()
        return {s: each for s, each in people if s not in self.clock.away and not self.is_out(s)}

    def replaceable_at(self, seat: int) -> float | None:
        """From when the other people may have this seat played by somebody else."""
        state, clock, sitter = self.match.state, self.clock, self.party.sitters[seat]
        if state.over:
            return None
        if sitter is None or not sitter.arrived or seat in clock.lapsed or self.is_out(seat):
            return 0
        if clock.paused_at:
            return clock.paused_at + PAUSE_PATIENCE
        if clock.allowed() or self.party.patience is None or not clock.running:
            return None
        # Where nobody may know who is awaited, the time is the same for all.
        asked = clock.asked[seat] if seat in self.match.waiting else None
        since = asked if self.match.awaited() else clock.began
        return None if since is None else since + self.party.patience

    def tasks(self) -> dict[int, str]:
        """The seats that the server must move for now, each with the bot that does it."""
        clock, now, tasks = self.clock, time.time(), {}
        for seat in () if clock.paused_at else self.match.state.waiting:
            if self.match.players[seat] != HUMAN:
                tasks[seat] = self.match.players[seat]
            elif seat in clock.away or clock.is_late(seat, now):
                tasks[seat] = CARETAKER if clock.schedule else STAND_IN
        return tasks

    # Playing

    def answer(self, seat: int, prompt: int, key: str, then: Sequence[str] = ()) -> None:
        self._check_may_move(seat)
        state, schedule = self.match.state, self.clock.schedule
        if (
            schedule
            and not state.over
            and state.game.require(Schedules).period(state, schedule).counts_misses
        ):
            self.clock.misses.pop(seat, None)
        self.match.answer(seat, prompt, key, then=then)
        self._note_activity(seat)

    def undo(self, seat: int) -> None:
        self._check_may_move(seat)
        self.match.undo(seat)
        self.clock.resume_after_undo(seat, time.time())
        self._note_activity(seat)

    def strike(self, seat: int, prompt: int, key: str) -> None:
        self._check_may_move(seat)
        self.match.strike(seat, prompt, key)
        self._note_activity(seat)

    def clear(self, seat: int) -> None:
        self._check_may_move(seat)
        self.match.clear(seat)
        self.clock.resume_after_undo(seat, time.time())
        self._note_activity(seat)

    def _check_may_move(self, seat: int) -> None:
        if self.match.state.over:
            return
        if self.clock.paused_at:
            raise Stale("The game is paused.")
        if seat in self.clock.away:
            raise Stale("A bot is minding your seat. Take it back first.")
        if self.clock.schedule and self.clock.is_late(seat, time.time()):
            raise Stale("Your time has run out.")

    def resign(self, seat: int, *, on_time: bool = False) -> None:
        """Where the other people can play on, a bot takes the seat and the game does not end."""
        if len(self.match.players) > 2 and len(self.party.people()) > 1:
            self.give_seat(seat, STAND_IN, seat)
        elif on_time:
            self.match.forfeit(seat, "time")
        else:
            self.match.resign(seat)

    def _note_activity(self, seat: int) -> None:
        sitter, proposal = self.party.people()[seat], self.party.proposal
        # Others can see what follows, so a secret pick must not cause it.
        if None in self.match.witnesses:
            sitter.arrived = True
            if not self.clock.is_late(seat, time.time()):
                self.clock.lapsed.discard(seat)
            is_about_seat = proposal and (proposal.kind, proposal.seat) == ("hand-over", seat)
            if is_about_seat or (proposal and proposal.kind == "take-back"):
                self.party.proposal = None

    def move_for(self, picks: Sequence[Pick]) -> None:
        """Make the picks that bots have chosen, up to the first that play has overtaken."""
        match, frames = self.match, []
        for made, (seat, prompt, key) in enumerate(picks):
            try:
                if seat not in self.tasks() or match.is_new_phase:
                    raise Stale("The seat has changed hands.")
                match.answer(seat, prompt, key, late=match.players[seat] == HUMAN)
            except (Stale, IllegalMove):
                if not made:
                    raise Stale("Play has moved on.") from None
                break
            frames += match.frames
            self._send_letters(seat)
        match.frames = frames

    def _send_letters(self, seat: int) -> None:
        game = self.match.state.game
        negotiation = game.capability(Negotiation)
        if negotiation is None:
            return
        for line, position in self.match.frames:
            if line.seat == seat and (text := negotiation.bot_message(position, line.event())):
                to = None if line.audience is None else [s for s in line.audience if s is not None]
                name = game.seat_name(position, seat)
                voice = next(iter(negotiation.voices(position, seat)), None)
                self._publish(self.party.add_remark(seat, name, text, channel_of(to), voice))

    def miss_deadline(self, seat: int) -> None:
        """Do what the table's deadline or schedule says, once for each time that it runs out."""
        clock, is_known = self.clock, seat in self.match.state.awaited(None)
        clock.call_time(self.match, seat, time.time())
        penalty = clock.deadline.then if clock.deadline and is_known else "move"
        if penalty == "resign":
            self.resign(seat, on_time=True)
        elif penalty == "bot":
            self._mind_seat(seat, STAND_IN)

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
        if seat != by and not self.party.holds_invitation(by, seat):
            raise Forbidden("Only the person who was given that seat's invitation can renew it.")
        return self.party.people()[seat].new_invitation()

    def rename(self, seat: int, name: str) -> None:
        self.party.people()[seat].name, self.has_news = name, True

    def give_seat(self, seat: int, player: str, by: int) -> None:
        """Whoever held the seat loses it for good. If it is opened, the invitation is for `by`."""
        party, giver = self.party, self.party.people()[by]
        self.match.hand_over(seat, HUMAN if player == INVITE else player)
        party.unseat(seat)
        party.proposal = None
        if player == INVITE:
            party.reserve(seat, giver)
        self.clock.reset(seat)

    def _mind_seat(self, seat: int, bot: str) -> None:
        """A bot plays the seat, which stays its person's to see and to come back to."""
        self.match.hand_over(seat, bot)
        self.clock.away.add(seat)
        self.clock.lapsed.add(seat)

    def come_back(self, seat: int) -> None:
        """Take one's seat back from the bot that minds it."""
        if seat not in self.clock.away:
            raise Stale("No bot is minding your seat.")
        self.match.hand_back(seat)
        self.clock.note_return(seat, time.time())
        self._note_activity(seat)

    def leave(self, seat: int) -> None:
        """Give all of a person's seats to bots. With nobody left to play, it is a resignation."""
        if self.match.state.over:
            return
        own = self.party.seats_with(seat)
        if len(own) == len(self.party.people()):
            self.match.resign(seat)
            return
        for each in own:
            self.give_seat(each, STAND_IN, each)

    def check_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.match.players):
            raise InputError(
                f"There is no such seat: seats are 0 to {len(self.match.players) - 1}."
            )

    # Talking

    def say(
        self, seat: int, text: str, to: Sequence[int] | None = None, voice: str | None = None
    ) -> None:
        """Without `to`, everybody hears it."""
        state, channel = self.match.state, self._channel(seat, to)
        check_remark(state, seat, text, channel, voice)
        name = self.party.people()[seat].name or state.game.seat_name(state, seat)
        self._publish(self.party.add_remark(seat, name, text, channel, voice))

    def mark_read(self, seat: int, to: Sequence[int] | None, number: int) -> None:
        """Nobody else learns of this."""
        channel = self._channel(seat, to)
        latest = min(number, self.party.channels.get(channel, 0))
        self.party.people()[seat].reader.read_to(channel, latest)
        self.informed.add(seat)

    def _channel(self, seat: int, to: Sequence[int] | None) -> int:
        for hearer in to or ():
            self.check_seat(hearer)
        return channel_of(None if to is None else [seat, *to])

    def _publish(self, remark: Remark) -> None:
        self.said.append(remark)
        self.has_news |= remark.to is None
        self.informed.update(remark.to or ())

    # Carrying out what has been agreed. `voting` says who may ask for what.

    def count_votes(self) -> None:
        """Close the proposal if it waits for nobody who still has a vote."""
        party, proposal = self.party, self.party.proposal
        # A take-back needs the history, and lapses at the next move in any case.
        if proposal is None or proposal.kind == "take-back":
            return
        voters = self.voters()
        proposal.awaited = [seat for seat in proposal.awaited if seat in voters]
        is_masters = proposal.kind == "hand-over" and is_game_master(
            self.match.state.game, proposal.by
        )
        if proposal.awaited and not (is_masters and proposal.seconded):
            return
        party.proposal, self.has_news = None, True
        seat, player = proposal.seat, proposal.player or INVITE
        if proposal.kind != "hand-over":
            self.carry(proposal.kind, proposal.by)
        elif player != INVITE and (sitter := party.sitters[seat]) and sitter.tokens:
            self._mind_seat(seat, player)
        elif player != INVITE or proposal.seconded or party.is_solo():
            self.give_seat(seat, player, proposal.by)

    def carry(self, motion: Motion, seat: int) -> None:
        clock, party = self.clock, self.party
        if party.proposal and party.proposal.kind == motion:
            party.proposal = None
        if motion == "cancel":
            self.match.cancel(seat)
            return
        self.match.note(motion, seat)
        if clock.paused_at:
            clock.exclude(time.time() - clock.paused_at)
        clock.paused_at = time.time() if motion == "pause" else None

    def _pause_if_deserted(self) -> None:
        """Pause a game that can be paused when only bots play it for people who may return."""
        state, clock = self.match.state, self.clock
        if not state.game.has(Schedules) or state.over or clock.paused_at or self._taking_part():
            return
        if absent := [seat for seat in sorted(clock.away) if not self.is_out(seat)]:
            # The open step starts afresh.
            clock.put_back(time.time() - clock.began)
            self.carry("pause", absent[0])

    # Playing again

    def sequel(self) -> "Table":
        """The rematch: the same seats, tokens and settings. Its id is the same each time.

        It starts from the same position too, and so needs the history.
        """
        match, deadline = self.match, self.clock.deadline
        position = next((move.key for move in self.history if move.type == "position"), None)
        typed_dice = match.progress.typed_dice
        players = [HUMAN if s in self.party.people() else p for s, p in enumerate(match.players)]
        table = Table.open(match.state.game, players, deadline, position, typed_dice)
        table.id = digest([match.progress.seed, "rematch"])[:24]
        table.party.patience, table.clock.schedule = self.party.patience, self.clock.schedule
        table.party.hints, table.party.pack = self.party.hints, self.party.pack
        for seat, sitter in self.party.people().items():
            table.party.sitters[seat] = Sitter(
                person=sitter.person, sponsor=sitter.sponsor, name=sitter.name, tokens=sitter.tokens
            )
        return table

    def offer_rematch(self, table_id: str) -> None:
        self.party.rematch, self.has_news = table_id, True

    def arrive(self, seat: int) -> None:
        for own in self.party.seats_with(seat):
            self.party.people()[own].arrived = self.has_news = True
