"""Runs one game between people and bots."""

import secrets
from collections.abc import Sequence
from random import Random
from typing import Any, Self

from pydantic import BaseModel

from meadhall.bots import bot
from meadhall.kernel.chance import Chance
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.kernel.state import State
from meadhall.match.moves import Line, Move, perform

HUMAN = "human"
SNAPSHOT_EVERY = 50


class Stale(InputError):
    """A request that came too late, or twice. Nothing has changed."""


class Checkpoint(BaseModel):
    """The position before a move that its seat may still take back."""

    seat: int
    length: int
    snapshot: dict[str, Any]


class Progress(BaseModel):
    """With a position, all that a match needs in order to go on. It never leaves the server."""

    seed: str
    length: int = 0
    # How many outcomes each stream of chance has given, and how many prompts each seat has had.
    streams: dict[str, int] = {}
    prompts: list[int]
    undo: list[Checkpoint] = []


class Match:
    """`moves` is the history from move number `first` on: a stored match loads none of the rest."""

    def __init__(self, state: State, players: Sequence[str], progress: Progress) -> None:
        self.state = state
        self.players = list(players)
        self.progress = progress
        self.first = progress.length
        self.moves: list[Move] = []
        # What the latest call led to: each event, with the position just after it.
        self.frames: list[tuple[Line, State]] = []

    @classmethod
    def start(cls, game: Game[Any], players: Sequence[str], seed: int | None = None) -> Self:
        """A new match, run up to its first prompt for a person."""
        return cls.resume(game.new(), players, [], seed)

    @classmethod
    def resume(
        cls, state: State, players: Sequence[str], history: Sequence[Move], seed: int | None = None
    ) -> Self:
        """Go on from a position. Without a seed, the luck to come cannot be guessed."""
        game = state.game
        if len(players) != game.seats:
            raise InputError(f"{game.title} has {game.seats} seats, not {len(players)}.")
        for player in players:
            if player != HUMAN:
                bot(player)
        luck = secrets.token_hex(32) if seed is None else f"{seed}/{len(history)}"
        match = cls(state, players, Progress(seed=luck, prompts=[0] * game.seats))
        match.moves, match.progress.length = list(history), len(history)
        match._run()
        return match

    def prompt(self, seat: int | None) -> dict[str, Any] | None:
        """What the seat is being asked, if anything."""
        state = self.state
        if seat is None or (choice := state.choice(seat)) is None:
            return None
        options = [
            {"key": state.key(seat, option), "label": state.label(seat, option)}
            for option in state.options(seat)
        ]
        asked = {"id": self._prompt_id(seat), "kind": choice.NAME, "text": choice.question(state)}
        return asked | {"options": options}

    def answer(self, seat: int, prompt: int, key: str) -> None:
        """Make a person's move, then run to the next one. Raises `Stale` or `IllegalMove`."""
        if self.state.over:
            raise Stale("The game is over.")
        if seat not in self.state.waiting or prompt != self._prompt_id(seat):
            raise Stale("That question is no longer open: it was answered, or play has moved on.")
        state, undo = self.state, self.progress.undo
        before = Checkpoint(seat=seat, length=self.progress.length, snapshot=self.snapshot())
        secrets_before, was_sealed = state.secrets(seat), bool(state.drafts)
        self.frames = []
        self._make(Move(type="choice", seat=seat, key=key))
        # Others' picks are secret, so undo cannot wait for the first of them to close it.
        is_shared = was_sealed or (bool(state.drafts) and state.waiting != (seat,))
        if not state.over and not is_shared and state.secrets(seat) >= secrets_before:
            self.progress.undo = [*(point for point in undo if point.seat == seat), before]
        self._run()

    def can_undo(self, seat: int | None) -> bool:
        if seat is not None and self.state.can_retract(seat):
            return True
        return any(point.seat == seat for point in self.progress.undo)

    def undo(self, seat: int) -> None:
        """Take back the seat's last move, if it learned nothing by it and nobody has replied.

        In a sealed order, it may go back whatever the others do, until the last of them confirms.
        """
        if not self.can_undo(seat):
            raise Stale("There is nothing to undo: a roll, a reveal or a reply makes a move final.")
        self.frames = []
        if self.state.can_retract(seat):
            self._make(Move(type="retract", seat=seat))
            return
        point = self.progress.undo.pop()
        self._close_prompts(self.state.waiting)
        self.state = self.state.game.decode(point.snapshot)
        self.first = min(self.first, point.length)
        del self.moves[point.length - self.first :]
        self.progress.length = point.length

    def clear(self, seat: int) -> None:
        """Start the seat's sealed order again."""
        if not self.state.can_retract(seat):
            raise Stale("You have no sealed order to clear.")
        self.frames = []
        self._make(Move(type="clear", seat=seat))

    def resign(self, seat: int) -> None:
        if self.state.over:
            raise Stale("The game is over.")
        self.frames = []
        self._make(Move(type="resign", seat=seat))

    def snapshot(self) -> dict[str, Any]:
        return self.state.game.encode(self.state)

    def _prompt_id(self, seat: int) -> int:
        # Counted for each seat alone, so that it says nothing of what the others have done.
        return self.progress.prompts[seat] * len(self.players) + seat + 1

    def _close_prompts(self, seats: Sequence[int]) -> None:
        for seat in seats:
            self.progress.prompts[seat] += 1

    def _run(self) -> None:
        state = self.state
        while not state.over:
            if state.chance is not None:
                self._make(
                    Move(type="chance", seat=state.chance.seat, key=self._roll(state.chance))
                )
                continue
            seat = next((seat for seat in state.waiting if self.players[seat] != HUMAN), None)
            if seat is None:
                return
            player = bot(self.players[seat], f"{self.progress.seed}/bot/{self._prompt_id(seat)}")
            self._make(
                Move(type="choice", seat=seat, key=state.key(seat, player.choose(state, seat)))
            )

    def _roll(self, chance: Chance) -> str:
        """Each purpose and seat has its own stream, so one side's draws never shift the other's."""
        stream = f"{chance.purpose}/{chance.seat}"
        count = self.progress.streams[stream] = self.progress.streams.get(stream, 0) + 1
        return chance.key(chance.sample(Random(f"{self.progress.seed}/{stream}/{count}")))

    def _make(self, move: Move) -> None:
        journal = perform(self.state, move)
        move.events = [Line.of(event) for event in journal.events]
        self.frames += zip(move.events, journal.positions, strict=True)
        self.moves.append(move)
        self.progress.length += 1
        self.progress.undo = []
        if self.progress.length % SNAPSHOT_EVERY == 0:
            move.snapshot = self.snapshot()
        if move.type in ("choice", "retract", "clear") and move.seat is not None:
            self._close_prompts([move.seat])
