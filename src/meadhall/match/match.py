"""Runs one game between people and bots."""

import secrets
from collections.abc import Callable, Sequence
from typing import Any, Self

import msgspec

from meadhall.bots import bot
from meadhall.kernel.capabilities import TypedDice
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.kernel.state import State
from meadhall.match.history import Forfeit, Input, InputType, StoredEvent, perform
from meadhall.match.state import HUMAN, MatchProgress, MatchState, StaleRequest
from meadhall.match.transaction import MatchTransaction
from meadhall.match.transition import Transition
from meadhall.match.tutorial.script import script_of

# The Easy bot, which plays on when a tutorial has ended.
TUTORIAL_BOT = "novice"


class Match(MatchState):
    """A game in progress. Each command returns a `Transition`, or raises and changes nothing.

    A command replaces `state`, `players` and `progress`, and never edits them. `moves` is the end
    of the history: a stored match is loaded with only the moves that can be undone.
    """

    def __init__(
        self,
        state: State,
        players: Sequence[str],
        progress: MatchProgress,
        *,
        plays_bots: bool = True,
    ) -> None:
        super().__init__(state, players, progress, plays_bots=plays_bots)
        self.moves: list[Input] = []
        self._encoded: tuple[State, msgspec.Raw] | None = None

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
        """Start a match, and run it to a person's first prompt. `position` is a position's text."""
        state, history = game.new(), []
        if position is not None:
            history = [Input(type="position", seat=None, key=position)]
            history[0].events = [*map(StoredEvent.of, perform(state, history[0]).events)]
            # Whatever becomes of the format, the game can then be watched and taken back.
            history[0].snapshot = game.encode(state)
        return cls.resume(
            state, players, history, seed, plays_bots=plays_bots, typed_dice=typed_dice
        )

    @classmethod
    def start_tutorial(
        cls, kind: type[Game[Any]], seed: int | None = None, *, plays_bots: bool = True
    ) -> Self:
        """Start a game's guided first game, and run it to the first step."""
        script = script_of(kind)
        if script is None:
            raise InputError(f"{kind.title} has no guided game.")
        game, learner = script.game, script.seat
        players = [HUMAN if seat == learner else TUTORIAL_BOT for seat in range(game.seats)]
        opening = [scripted.new_input() for scripted in script.opening]
        opened = cls.played(game, players, [Input(type="tutorial", seat=learner), *opening])
        match = cls.resume(opened.state, players, opened.moves, seed, plays_bots=plays_bots)
        match.progress.in_tutorial = True
        return match

    @classmethod
    def resume(
        cls,
        state: State,
        players: Sequence[str],
        history: Sequence[Input],
        seed: int | None = None,
        *,
        plays_bots: bool = True,
        typed_dice: bool = False,
    ) -> Self:
        """Start a match from a state. Without a seed, its random outcomes cannot be predicted."""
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
        match_seed = secrets.token_hex(32) if seed is None else f"{seed}/{len(history)}"
        progress = MatchProgress(seed=match_seed, prompts=[0] * game.seats, typed_dice=typed_dice)
        progress.is_laid_out = bool(history) and history[0].type in ("position", "tutorial")
        match = cls(state, players, progress, plays_bots=plays_bots)
        match.moves, match.progress.length = list(history), len(history)
        match._commit(MatchTransaction.run)
        return match

    @classmethod
    def played(cls, game: Game[Any], players: Sequence[str], moves: Sequence[Input]) -> Self:
        """Build a match from exactly these moves, and fill in their events."""
        match = cls(game.new(), players, MatchProgress(seed="", prompts=[0] * game.seats))
        match._make(*moves)
        return match

    def copy(self) -> Self:
        """Return a match whose commands do not affect this one. The state is shared, not cloned."""
        duplicate = type(self)(self.state, self.players, self.progress, plays_bots=self.plays_bots)
        duplicate.moves, duplicate._encoded = [*self.moves], self._encoded
        return duplicate

    def encoded_snapshot(self) -> msgspec.Raw:
        """The snapshot as JSON. It is kept, since the next move's undo needs the same one."""
        if self._encoded is None or self._encoded[0] is not self.state:
            self._encoded = self.state, super().encoded_snapshot()
        return self._encoded[1]

    # The history

    @property
    def unloaded(self) -> int:
        """How many moves of the history come before `moves`."""
        return self.progress.length - len(self.moves)

    def moves_for(self, viewer: int | None, start: int) -> list[Input]:
        """The moves after the first `start` that lead to `state_for(viewer)`."""
        unloaded = self.unloaded
        assert start >= unloaded, "those moves are not loaded"
        return self.moves[start - unloaded : self.length_for(viewer) - unloaded]

    def unload_moves(self, count: int) -> None:
        """Free the memory of the history's first moves."""
        del self.moves[: max(0, count - self.unloaded)]

    # Commands

    def answer(
        self, seat: int, prompt: int, key: str, *, then: Sequence[str] = (), late: bool = False
    ) -> Transition:
        """Make a move, then run to the next prompt. Raises `StaleRequest` or `IllegalMove`.

        `then` answers the questions that follow, for as long as the move is unfinished. A key that
        the rules have filled in themselves is passed over. If one is refused, none is played.
        In a simultaneous phase, the key "&" joins a move that reveals nothing to the next one.
        A `late` move is made on behalf of a person whose time has run out.
        """
        self.check_prompt(seat, prompt)
        return self._commit(lambda tx: tx.answer(seat, [key, *then], late))

    def undo(self, seat: int) -> Transition:
        """Take back the seat's last move, if it learned nothing by it and nobody has replied.

        In a sealed order, it may go back whatever the others do, until the last of them confirms.
        """
        if not self.can_undo(seat):
            raise StaleRequest(
                "There is nothing to undo: a roll, a reveal or a reply makes a move final."
            )
        return self._commit(lambda tx: tx.undo(seat))

    def strike(self, seat: int, prompt: int, key: str) -> Transition:
        """Take one entry out of the seat's sealed order, and keep the rest."""
        self.check_prompt(seat, prompt)
        if not key:
            raise InputError("Name the entry to take out.")
        return self._commit(lambda tx: tx.strike(seat, key))

    def clear(self, seat: int) -> Transition:
        """Start the seat's sealed order again."""
        if not self.state.can_retract(seat):
            raise StaleRequest("You have no sealed order to clear.")
        return self._make(Input(type="clear", seat=seat))

    def leave_tutorial(self, seat: int) -> Transition:
        """Stop following the tutorial, and drop any move that is unfinished."""
        self.check_not_over()
        if not self.progress.in_tutorial:
            raise StaleRequest("The guide has already ended.")
        return self._commit(lambda tx: tx.end_tutorial(seat))

    def resign(self, seat: int) -> Transition:
        self.check_not_over()
        return self._make(Input(type="resign", seat=seat))

    def forfeit(self, seat: int, cause: Forfeit) -> Transition:
        """Make the seat lose, on time or by absence."""
        self.check_not_over()
        return self._make(Input(type="forfeit", seat=seat, key=cause))

    def call_time(self, seat: int) -> Transition:
        """Log that the seat's time has run out, and drop any action that it left unfinished."""
        return self._commit(lambda tx: tx.call_time(seat))

    def note(self, notice: InputType, seat: int) -> Transition:
        """Log something that concerns the table, such as a pause."""
        self.check_not_over()
        return self._make(Input(type=notice, seat=seat))

    def correct(self, seat: int, correction: str) -> Transition:
        """Apply a Game Master's edit to the position."""
        self.check_not_over()
        return self._make(Input(type="correction", seat=seat, key=correction))

    def cancel(self, seat: int) -> Transition:
        """End the game as a draw, at this seat's proposal."""
        self.check_not_over()
        return self._make(Input(type="cancel", seat=seat))

    def hand_over(self, seat: int, player: str) -> Transition:
        """Give a seat to another person or to a bot, who gives any sealed order afresh."""
        self.check_not_over()
        if player != HUMAN:
            bot(player)
        notice = Input(type="seat-change", seat=seat, key=player)
        return self._commit(lambda tx: tx.change_player(seat, player, notice))

    def hand_back(self, seat: int) -> Transition:
        """Return a seat from a bot to its person, who gives any sealed order afresh."""
        self.check_not_over()
        notice = Input(type="return", seat=seat)
        return self._commit(lambda tx: tx.change_player(seat, HUMAN, notice))

    def take_back(self, seat: int, history: Sequence[Input]) -> Transition:
        """Go back to before the seat's last move. Random outcomes from there on are new."""
        return self._commit(lambda tx: tx.take_back(seat, history))

    def _make(self, *moves: Input) -> Transition:
        def make_all(tx: MatchTransaction) -> None:
            for move in moves:
                tx.make(move)

        return self._commit(make_all)

    def _commit(self, command: Callable[[MatchTransaction], None]) -> Transition:
        """Run a command on a copy, and adopt the copy if it succeeds. Every command ends here."""
        tx = MatchTransaction(self)
        command(tx)
        transition = tx.transition()
        self.moves[max(0, transition.kept - self.unloaded) :] = transition.moves
        self.state, self.players, self.progress = tx.state, tx.players, tx.progress
        return transition
