"""A match's data, and the queries that do not change it."""

from collections.abc import Sequence
from typing import Any

import msgspec

from meadhall.kernel.capabilities import SecretDice
from meadhall.kernel.errors import InputError
from meadhall.kernel.pack import digest
from meadhall.kernel.state import State
from meadhall.match.history import Input
from meadhall.match.replay import position_after
from meadhall.match.tutorial.script import Script, TutorialStep, script_of
from meadhall.match.typed_dice import die_prompt, die_roller
from meadhall.match.undo import Checkpoint, UnfinishedMove, unfinished_move

HUMAN = "human"


class StaleRequest(InputError):
    """A request that came too late, or twice. Nothing has changed."""


class MatchProgress(msgspec.Struct, kw_only=True):
    """All that a match needs besides its position. It is secret, and never leaves the server."""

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
    # Whether the game began from a position that somebody laid out, or from a tutorial's.
    is_laid_out: bool = False
    # Whether the game's tutorial still makes the others' moves, and says what the person's are.
    in_tutorial: bool = False


class MatchState:
    """The read-only side of a match.

    Unless it `plays_bots`, a match stops at a bot's prompt too, and its owner must answer that.
    """

    def __init__(
        self,
        state: State,
        players: Sequence[str],
        progress: MatchProgress,
        *,
        plays_bots: bool = True,
    ) -> None:
        self.state = state
        self.players = list(players)
        self.progress = progress
        self.plays_bots = plays_bots

    @property
    def roller(self) -> int | None:
        """The seat that must type a die now, if any."""
        if not (self.progress.typed_dice and self.state.chance):
            return None
        return die_roller(self.state, [n for n, name in enumerate(self.players) if name == HUMAN])

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that are being asked, for a choice or for a die."""
        roller = self.roller
        return self.state.waiting if roller is None else (roller,)

    def awaited(self) -> tuple[int, ...]:
        """The seats in `waiting` that everybody may know of."""
        if not self.state.chance:
            return self.state.awaited(None)
        return () if self.state.game.has(SecretDice) else self.waiting

    @property
    def unfinished(self) -> UnfinishedMove | None:
        """The move that a person is in the middle of, as far as it can still be undone."""
        return unfinished_move(self.progress.undo)

    @property
    def script(self) -> Script | None:
        """The tutorial that is being followed, if any."""
        return script_of(type(self.state.game)) if self.progress.in_tutorial else None

    def tutorial_step(self) -> TutorialStep | None:
        """What the tutorial says in this position, if one is being followed."""
        said = self.script and self.script.at(self.state)
        return said if isinstance(said, TutorialStep) else None

    def hidden_from(self, viewer: int | None) -> UnfinishedMove | None:
        """The unfinished move, if there is one and it is another seat's."""
        move = self.unfinished
        return move if move and move.start.seat != viewer else None

    @property
    def final_length(self) -> int:
        """How many of the moves can no longer be undone."""
        undo = self.progress.undo
        return undo[0].length if undo else self.progress.length

    def length_for(self, viewer: int | None) -> int:
        """How many moves lead to `state_for(viewer)`."""
        move = self.hidden_from(viewer)
        return move.start.length if move else self.progress.length

    def views(self, viewers: Sequence[int | None]) -> dict[int | None, dict[str, Any]]:
        """Each viewer's view of `state_for(viewer)`."""
        behind = [viewer for viewer in viewers if self.hidden_from(viewer)]
        views = self.state_for(behind[0]).views(behind) if behind else {}
        return views | self.state.views([viewer for viewer in viewers if viewer not in views])

    def state_for(self, viewer: int | None) -> State:
        """The position to show a viewer: the one before another seat's unfinished move."""
        move = self.hidden_from(viewer)
        return move.start.position(self.state.game) if move else self.state

    def history_for(self, viewer: int | None, history: Sequence[Input]) -> Sequence[Input]:
        """The part of the whole history that leads to `state_for(viewer)`."""
        return history[: self.length_for(viewer)]

    def prompt(self, seat: int | None) -> dict[str, Any] | None:
        """The seat's open prompt as JSON, or None if it is not being asked."""
        state = self.state
        if seat is not None and seat == self.roller and (die := die_prompt(state)):
            return {"id": self.prompt_id(seat)} | die
        if seat is None or (choice := state.choice(seat)) is None:
            return None
        asked = {"id": self.prompt_id(seat), "kind": choice.NAME, "text": choice.question(state)}
        if step := self.tutorial_step():
            asked["tutorial"] = step.model_dump()
        return asked | {"options": state.describe_options(seat)}

    def can_undo(self, seat: int | None) -> bool:
        if seat is not None and self.state.can_retract(seat):
            return True
        return any(point.seat == seat for point in self.progress.undo)

    def before_last_move(self, seat: int, history: Sequence[Input]) -> tuple[State, int]:
        """Find where a take-back would lead: the position, and the length of its history."""
        self.check_not_over()
        own = [n for n, move in enumerate(history) if (move.type, move.seat) == ("choice", seat)]
        if self.script:
            own = [n for n in own if n > len(self.script.opening)]
        if not own:
            raise StaleRequest("You have made no move to take back.")
        for length in range(own[-1], -1, -1):
            state = position_after(self.state.game, history[:length])
            if state is None:
                break
            if length - 1 in own and continues_move(state, seat):
                continue
            if self._may_go_back_to(state):
                return state, length
        raise StaleRequest(
            "That move cannot be taken back: the rules have changed since it was made."
        )

    def _may_go_back_to(self, state: State) -> bool:
        if self.script:
            step = self.script.at(state)
            return isinstance(step, TutorialStep) and not step.begun
        # Sealed orders start again for everybody, since all of them may have been seen.
        return not any(map(state.can_retract, range(len(self.players))))

    def snapshot(self) -> dict[str, Any]:
        return self.state.game.encode(self.state)

    def encoded_snapshot(self) -> msgspec.Raw:
        """The snapshot as JSON."""
        return msgspec.Raw(msgspec.json.encode(self.snapshot()))

    def prompt_id(self, seat: int) -> int:
        # Counted for each seat alone, so that it says nothing of what the others have done.
        return self.progress.prompts[seat] * len(self.players) + seat + 1

    def bot_seed(self, seat: int) -> str:
        """The seed for a bot's pick. It depends on the prompt, so a retry gives the same pick."""
        return digest([self.progress.seed, "bot", self.prompt_id(seat)])

    def check_not_over(self) -> None:
        if self.state.over:
            raise StaleRequest("The game is over.")

    def check_prompt(self, seat: int, prompt: int) -> None:
        self.check_not_over()
        if seat not in self.waiting or prompt != self.prompt_id(seat):
            raise StaleRequest(
                "That question is no longer open: it was answered, or play has moved on."
            )


def has_unfinished_action(state: State, seat: int) -> bool:
    """Whether the seat has begun a move, or an action in its draft, and has more of it to pick."""
    is_drafting = len(state.draft(seat).picks) > state.completed_picks(seat)
    return is_drafting or continues_move(state, seat)


def continues_move(state: State, seat: int) -> bool:
    """Whether the seat is being asked for more of a move that it has begun."""
    choice = None if state.drafts else state.choice(seat)
    return choice is not None and choice.continues(state)
