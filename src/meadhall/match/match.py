"""Runs one game between people and bots."""

import secrets
from collections.abc import Sequence
from random import Random
from typing import Any, Self

from pydantic import BaseModel

from meadhall.bots import bot
from meadhall.kernel.capabilities import TypedDice
from meadhall.kernel.chance import Chance
from meadhall.kernel.errors import InputError
from meadhall.kernel.events import Journal
from meadhall.kernel.game import Game
from meadhall.kernel.pack import digest
from meadhall.kernel.state import State
from meadhall.match.dice import ROLL, die_prompt, typed_face
from meadhall.match.moves import Forfeit, InputType, Line, Move, perform
from meadhall.match.replay import position_after
from meadhall.match.undo import Checkpoint, UnfinishedMove, unfinished_move

HUMAN = "human"
SNAPSHOT_EVERY = 50
UNDO_DEPTH = 40
# The kinds of event with which a new stage of the game begins.
_STAGES = ("turn", "phase")


class Stale(InputError):
    """A request that came too late, or twice. Nothing has changed."""


class Progress(BaseModel):
    """With a position, all that a match needs in order to go on. It never leaves the server."""

    seed: str
    length: int = 0
    # How many outcomes each stream of chance has given, and how many prompts each seat has had.
    streams: dict[str, int] = {}
    prompts: list[int]
    undo: list[Checkpoint] = []
    # How often the history has been cut short.
    rewinds: int = 0
    # How many turns and phases have begun, less those that were undone.
    stage: int = 0
    # Whether people roll real dice, and are asked what each one shows.
    typed_dice: bool = False


class Match:
    """`moves` is the history from move number `first` on: a stored match loads none of the rest.

    Unless it `plays_bots`, a match stops at a bot's prompt too, for its owner to answer.
    """

    def __init__(
        self, state: State, players: Sequence[str], progress: Progress, *, plays_bots: bool = True
    ) -> None:
        self.state = state
        self.players = list(players)
        self.progress = progress
        self.plays_bots = plays_bots
        self.first = progress.length
        self.moves: list[Move] = []
        # Since it was made or loaded: the viewers who may know that anything has happened, whether
        # moves were taken back, and whether sealed orders were called for or revealed.
        self.witnesses: set[int | None] = set()
        self.rewound = False
        self.is_new_phase = False
        # What the latest answer led to: each event, with the position just after it.
        self.frames: list[tuple[Line, State]] = []

    @classmethod
    def start(
        cls,
        game: Game[Any],
        players: Sequence[str],
        seed: int | None = None,
        *,
        plays_bots: bool = True,
        typed_dice: bool = False,
        position: str | None = None,
    ) -> Self:
        """A new match, run up to its first prompt for a person. `position` is a position's text."""
        state, history = game.new(), []
        if position is not None:
            history = [Move(type="position", seat=None, key=position)]
            history[0].events = [*map(Line.of, perform(state, history[0]).events)]
            # Whatever becomes of the format, the game can then be watched and taken back.
            history[0].snapshot = game.encode(state)
        return cls.resume(
            state, players, history, seed, plays_bots=plays_bots, typed_dice=typed_dice
        )

    @classmethod
    def resume(
        cls,
        state: State,
        players: Sequence[str],
        history: Sequence[Move],
        seed: int | None = None,
        *,
        plays_bots: bool = True,
        typed_dice: bool = False,
    ) -> Self:
        """Go on from a position. Without a seed, the luck to come cannot be guessed."""
        game = state.game
        if len(players) != game.seats:
            raise InputError(f"{game.title} has {game.seats} seats, not {len(players)}.")
        for player in players:
            if player != HUMAN:
                bot(player)
        if typed_dice and not game.has(TypedDice):
            raise InputError(f"{game.title} cannot be played with typed dice.")
        if typed_dice and HUMAN not in players:
            raise InputError("Typed dice need a person in one of the seats, to type them.")
        luck = secrets.token_hex(32) if seed is None else f"{seed}/{len(history)}"
        progress = Progress(seed=luck, prompts=[0] * game.seats, typed_dice=typed_dice)
        match = cls(state, players, progress, plays_bots=plays_bots)
        match.moves, match.progress.length = list(history), len(history)
        match._run()
        return match

    @classmethod
    def played(cls, game: Game[Any], players: Sequence[str], moves: Sequence[Move]) -> Self:
        """A match in which just these moves have been made. They gain their events."""
        match = cls(game.new(), players, Progress(seed="", prompts=[0] * game.seats))
        for move in moves:
            match._make(move)
        return match

    @property
    def roller(self) -> int | None:
        """Who is asked for a typed die now: its own seat, or for a bot's die the first person."""
        chance = self.state.chance
        if not self.progress.typed_dice or chance is None or die_prompt(self.state) is None:
            return None
        people = [seat for seat, player in enumerate(self.players) if player == HUMAN]
        return chance.seat if chance.seat in people else next(iter(people), None)

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that are being asked, for a choice or for a die."""
        roller = self.roller
        return self.state.waiting if roller is None else (roller,)

    def awaited(self) -> tuple[int, ...]:
        """`waiting`, as far as everybody may know it."""
        return self.waiting if self.state.chance else self.state.awaited(None)

    @property
    def unfinished(self) -> UnfinishedMove | None:
        """The move that a person is in the middle of, as far as it can still be undone."""
        return unfinished_move(self.progress.undo)

    def hidden_from(self, viewer: int | None) -> UnfinishedMove | None:
        move = self.unfinished
        return move if move and move.start.seat != viewer else None

    def state_for(self, viewer: int | None) -> State:
        """The position to show a viewer: the one before another seat's unfinished move."""
        move = self.hidden_from(viewer)
        return self.state.game.decode(move.start.snapshot) if move else self.state

    def history_for(self, viewer: int | None, history: Sequence[Move]) -> Sequence[Move]:
        """As much of the whole history as leads to `state_for` the viewer."""
        move = self.hidden_from(viewer)
        return history[: move.start.length] if move else history

    def prompt(self, seat: int | None) -> dict[str, Any] | None:
        """What the seat is being asked, if anything."""
        state = self.state
        if seat is not None and seat == self.roller and (die := die_prompt(state)):
            return {"id": self.prompt_id(seat)} | die
        if seat is None or (choice := state.choice(seat)) is None:
            return None
        asked = {"id": self.prompt_id(seat), "kind": choice.NAME, "text": choice.question(state)}
        return asked | {"options": state.describe_options(seat)}

    def answer(
        self, seat: int, prompt: int, key: str, *, then: Sequence[str] = (), late: bool = False
    ) -> None:
        """Make a move, then run to the next prompt. Raises `Stale` or `IllegalMove`.

        `then` answers the questions that follow, for as long as the move is unfinished. A key that
        the rules have filled in themselves is passed over. If one is refused, the earlier ones
        stand. A `late` move is made on behalf of a person whose time has run out.
        """
        self._check_prompt(seat, prompt)
        self.frames, keys = [], [key, *then]
        while keys:
            drafted = len(self.state.draft(seat).picks)
            self._pick(seat, keys.pop(0), late)
            # Stop at the move's end. A later key's refusal would store nothing, and so let the
            # seat learn of a roll and then take it back.
            if not (keys and self._is_mid_move(seat)):
                break
            for filled in self.state.draft(seat).picks[drafted + 1 :]:
                if keys and keys[0] == self.state.key(seat, filled):
                    del keys[0]
        self._run()

    def _pick(self, seat: int, key: str, late: bool) -> None:
        state, undo, witnesses = self.state, self.progress.undo, set(self.witnesses)
        # A snapshot is costly, and a bot makes hundreds of picks in a row.
        is_final = late or bool(state.drafts) or self.players[seat] != HUMAN or key == ROLL
        snapshot, length = {} if is_final else self.snapshot(), self.progress.length
        stage = self.progress.stage
        if chance := state.chance:
            face = self._roll(chance) if key == ROLL else typed_face(chance, key)
            journal = self._make(Move(type="chance", seat=chance.seat, key=face))
            self._close_prompts([seat])
        else:
            journal = self._make(Move(type="deadline" if late else "choice", seat=seat, key=key))
        # Others' picks are secret, so undo cannot wait for the first of them to close it.
        is_shared = bool(state.drafts) and state.waiting != (seat,)
        if is_final or is_shared or state.over or journal.reveals(seat):
            return
        before = Checkpoint(seat=seat, length=length, stage=stage, snapshot=snapshot)
        if chance is None and _continues(state, seat):
            before.unfinished, self.witnesses = self.moves[-1], witnesses | {seat}
            # Another seat's undo stays open, or its closing would show that a reply had begun.
            self.progress.undo = [*undo, before]
        else:
            own = [point for point in undo if point.seat == seat]
            self.progress.undo = [*own, before][-UNDO_DEPTH:]

    def _is_mid_move(self, seat: int) -> bool:
        state = self.state
        if state.drafts:
            return len(state.draft(seat).picks) > state.completed_picks(seat)
        return self.unfinished is not None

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
        if self.hidden_from(seat):
            self._drop_unfinished()
        point, witnesses = self.progress.undo.pop(), set(self.witnesses)
        self._return_to(point)
        if point.unfinished:
            self.witnesses = witnesses | {seat}

    def strike(self, seat: int, prompt: int, key: str) -> None:
        """Take one entry out of the seat's sealed order, and keep the rest."""
        self._check_prompt(seat, prompt)
        if not key:
            raise InputError("Name the entry to take out.")
        self.frames = []
        self._make(Move(type="retract", seat=seat, key=key))

    def clear(self, seat: int) -> None:
        """Start the seat's sealed order again."""
        if not self.state.can_retract(seat):
            raise Stale("You have no sealed order to clear.")
        self.frames = []
        self._make(Move(type="clear", seat=seat))

    def resign(self, seat: int) -> None:
        self._check_not_over()
        self._make(Move(type="resign", seat=seat))

    def forfeit(self, seat: int, cause: Forfeit) -> None:
        self._check_not_over()
        self._make(Move(type="forfeit", seat=seat, key=cause))

    def call_time(self, seat: int) -> None:
        """Log that the seat's time has run out, and drop any action that it left unfinished."""
        self._make(Move(type="time-out", seat=seat))
        while self._is_mid_move(seat):
            self._make(Move(type="retract", seat=seat))

    def note(self, notice: InputType, seat: int) -> None:
        """Log something that concerns the table, such as a pause."""
        self._check_not_over()
        self._make(Move(type=notice, seat=seat))

    def correct(self, seat: int, correction: str) -> None:
        self._check_not_over()
        self._make(Move(type="correction", seat=seat, key=correction))

    def cancel(self, seat: int) -> None:
        self._check_not_over()
        self._make(Move(type="cancel", seat=seat))

    def hand_over(self, seat: int, player: str) -> None:
        """Give a seat to another person or to a bot, who gives any sealed order afresh."""
        self._check_not_over()
        if player != HUMAN:
            bot(player)
        self._change_player(seat, player, Move(type="seat-change", seat=seat, key=player))

    def hand_back(self, seat: int) -> None:
        """Return a seat from the bot that minded it. Its person gives any sealed order afresh."""
        self._check_not_over()
        self._change_player(seat, HUMAN, Move(type="return", seat=seat))

    def _change_player(self, seat: int, player: str, notice: Move) -> None:
        if self.state.can_retract(seat):
            self._make(Move(type="clear", seat=seat))
        self.players[seat] = player
        self._make(notice)
        self._close_prompts([seat])
        self._run()

    def before_last_move(self, seat: int, history: Sequence[Move]) -> tuple[State, int]:
        """Where a take-back would lead: the position, and the number of moves that made it."""
        self._check_not_over()
        own = [n for n, move in enumerate(history) if (move.type, move.seat) == ("choice", seat)]
        if not own:
            raise Stale("You have made no move to take back.")
        for length in range(own[-1], -1, -1):
            state = position_after(self.state.game, history[:length])
            if state is None:
                break
            if length - 1 in own and _continues(state, seat):
                continue
            # Sealed orders start again for everybody, since all of them may have been seen.
            if not any(map(state.can_retract, range(len(self.players)))):
                return state, length
        raise Stale("That move cannot be taken back: the rules have changed since it was made.")

    def take_back(self, seat: int, history: Sequence[Move]) -> None:
        """Go back to before the seat's last move, whatever followed. The luck to come is new."""
        state, length = self.before_last_move(seat, history)
        changes = [move for move in history[length:] if move.type in ("seat-change", "return")]
        self.progress.undo = []
        self._rewind(state, length)
        for change in changes:
            self._make(Move(type=change.type, seat=change.seat, key=change.key))
        self._make(Move(type="take-back", seat=seat))
        self.is_new_phase = True
        self._run()

    def snapshot(self) -> dict[str, Any]:
        return self.state.game.encode(self.state)

    def prompt_id(self, seat: int) -> int:
        # Counted for each seat alone, so that it says nothing of what the others have done.
        return self.progress.prompts[seat] * len(self.players) + seat + 1

    def bot_seed(self, seat: int) -> str:
        """A bot that is asked again, after a restart say, gives the same answer."""
        return digest([self.progress.seed, "bot", self.prompt_id(seat)])

    def _check_not_over(self) -> None:
        if self.state.over:
            raise Stale("The game is over.")

    def _check_prompt(self, seat: int, prompt: int) -> None:
        self._check_not_over()
        if seat not in self.waiting or prompt != self.prompt_id(seat):
            raise Stale("That question is no longer open: it was answered, or play has moved on.")

    def _drop_unfinished(self) -> None:
        if move := self.unfinished:
            del self.progress.undo[-len(move.picks) :]
            self._return_to(move.start)

    def _return_to(self, point: Checkpoint) -> None:
        self._rewind(self.state.game.decode(point.snapshot), point.length)
        self.progress.stage = point.stage

    def _rewind(self, state: State, length: int) -> None:
        self._close_prompts(self.waiting)
        self.state, self.frames, self.rewound = state, [], True
        self.first = min(self.first, length)
        del self.moves[length - self.first :]
        self.progress.length = length
        self.progress.rewinds += 1
        self.witnesses.update([*range(len(self.players)), None])

    def _close_prompts(self, seats: Sequence[int]) -> None:
        for seat in seats:
            self.progress.prompts[seat] += 1

    def _run(self) -> None:
        state = self.state
        while not state.over and self.roller is None:
            if state.chance is not None:
                self._make(
                    Move(type="chance", seat=state.chance.seat, key=self._roll(state.chance))
                )
                continue
            seat = next((seat for seat in state.waiting if self.players[seat] != HUMAN), None)
            if seat is None or not self.plays_bots:
                return
            player = bot(self.players[seat], self.bot_seed(seat))
            self._make(
                Move(type="choice", seat=seat, key=state.key(seat, player.choose(state, seat)))
            )

    def _roll(self, chance: Chance) -> str:
        """Each purpose and seat has its own stream, so one side's draws never shift the other's."""
        stream = f"{chance.purpose}/{chance.seat}"
        count = self.progress.streams[stream] = self.progress.streams.get(stream, 0) + 1
        return chance.key(chance.sample(Random(f"{self.progress.seed}/{stream}/{count}")))

    def _make(self, move: Move) -> Journal:
        # Any other input closes undo, which would publish the picks of an unfinished move.
        if move.type not in ("choice", "deadline"):
            self._drop_unfinished()
        state = self.state
        phase = state.phase_id
        journal = perform(state, move)
        move.events = [Line.of(event) for event in journal.events]
        self.frames += zip(move.events, journal.positions, strict=True)
        self.moves.append(move)
        self.progress.length += 1
        self.progress.stage += any(e.kind in _STAGES and e.audience is None for e in move.events)
        self.progress.undo = []
        if self.progress.length % SNAPSHOT_EVERY == 0 or state.over:
            move.snapshot = self.snapshot()
        if move.type in ("choice", "deadline", "retract", "clear") and move.seat is not None:
            self._close_prompts([move.seat])
        is_same_phase = phase == state.phase_id
        self.is_new_phase |= not is_same_phase
        if (
            phase is not None
            and is_same_phase
            and all(line.audience is not None for line in move.events)
        ):
            hearers = {seat for line in move.events for seat in line.audience or []}
            self.witnesses.update([move.seat, *hearers])
            # A bot may be choosing at this moment, and must think again about what it is told.
            bots = [seat for seat, player in enumerate(self.players) if player != HUMAN]
            self._close_prompts([seat for seat in bots if seat in hearers and seat != move.seat])
        else:
            self.witnesses.update([*range(len(self.players)), None])
        return journal


def _continues(state: State, seat: int) -> bool:
    choice = None if state.drafts else state.choice(seat)
    return choice is not None and choice.continues(state)
