"""Plays a tutorial's file through once, and indexes what it says by position.

A match keeps no place in the script. It looks up the position that it is in, so an undo, a
take-back or a restart cannot put the two out of step.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from meadhall.kernel.errors import IllegalMove, InputError, did_you_mean
from meadhall.kernel.game import Game
from meadhall.kernel.pack import digest
from meadhall.kernel.state import State
from meadhall.match.history import Input, InputType
from meadhall.match.tutorial.file import (
    FILE_NAME,
    Step,
    TutorialFile,
    has_tutorial,
    parse_tutorial,
    tutorial_path,
)
from meadhall.packs.loader import open_pack
from meadhall.packs.warnings import abridged


class TutorialStep(BaseModel):
    """What a guided game says at one prompt."""

    number: int = Field(description="From 1. The closing words are one more than `count`.")
    count: int
    title: str
    text: str
    task: str = Field(description="What to do, in words. Empty with the closing words.")
    keys: list[str] = Field(description="The picks that are left to make. With none, any will do.")
    begun: bool = Field(description="Whether some of the step's picks have been made.")


class ScriptedInput(NamedTuple):
    """A roll, a draw or a pick that the script makes."""

    type: InputType
    seat: int | None
    key: str

    def new_input(self) -> Input:
        return Input(type=self.type, seat=self.seat, key=self.key)


class Script:
    """A tutorial that the rules have accepted. Building one raises `InputError` if they do not."""

    def __init__(self, kind: type[Game[Any]], file: TutorialFile) -> None:
        try:
            self.game: Game[Any] = open_pack(kind, None, None).load(file.players, file.options)
        except InputError as error:
            raise InputError(f"{FILE_NAME}: {error}") from None
        if file.seat >= self.game.seats:
            raise _fault("seat", f"The seats are 0 to {self.game.seats - 1}, not {file.seat}.")
        self.seat = file.seat
        self._count = len(file.step)
        self._positions: dict[str, TutorialStep | ScriptedInput] = {}

        state: State = self.game.new()
        self.opening = [
            self._play(state, key, f"opening, entry {entry}")
            for entry, key in enumerate(file.opening, 1)
        ]
        self._check_learner_is_asked(state, "opening")
        for number, step in enumerate(file.step, 1):
            state = self._add_picks(state, number, step, step.picks)
            self._add_replies(state, step.then, f"step {number}, then")
        closing = TutorialStep(
            number=self._count + 1,
            count=self._count,
            **file.closing.model_dump(),
            task="",
            keys=[],
            begun=False,
        )
        self._add(state, closing, "closing")

    def at(self, state: State) -> TutorialStep | ScriptedInput | None:
        """What the script says or plays in this position, or None if it does not lead there."""
        is_same_pack = state.game.fingerprint == self.game.fingerprint
        return self._positions.get(_fingerprint(state)) if is_same_pack else None

    def _add_picks(self, state: State, number: int, step: Step, left: Sequence[str]) -> State:
        """Index each way to make the picks that are `left`, and return where they all lead."""
        if not left:
            return state
        where, begun = f"step {number}, picks", len(left) < len(step.picks)
        if state.waiting != (self.seat,):
            raise _fault(where, f'"{left[0]}" is not the learner\'s to pick. {self._asks(state)}')
        words = step.model_dump(include={"title", "text", "task"})
        said = TutorialStep(number=number, count=self._count, **words, keys=[*left], begun=begun)
        self._add(state, said, where)
        ends = []
        for key in dict.fromkeys(left[:-1] if step.any_order and left[1:] else left[:1]):
            after, rest = state.clone(), [*left]
            rest.remove(key)
            self._play(after, key, where)
            ends.append(self._add_picks(after, number, step, rest))
        if len(set(map(_fingerprint, ends))) > 1:
            raise _fault(where, "Their order changes the result, so any_order cannot be true.")
        return ends[0]

    def _add_replies(self, state: State, keys: Sequence[str], where: str) -> None:
        for entry, key in enumerate(keys, 1):
            before, place = state.clone(), f"{where}, entry {entry}"
            if state.waiting == (self.seat,) and len(state.options(self.seat)) > 1:
                raise _fault(place, f'The learner has a choice before "{key}", which needs a step.')
            self._add(before, self._play(state, key, place), place)
        self._check_learner_is_asked(state, where)

    def _add(self, state: State, entry: TutorialStep | ScriptedInput, where: str) -> None:
        if self._positions.setdefault(_fingerprint(state), entry) != entry:
            raise _fault(where, "This position has come up before, and each may come only once.")

    def _play(self, state: State, key: str, where: str) -> ScriptedInput:
        """Give the key to whatever the game waits for, or raise an error that says what fits."""
        if state.over:
            raise _fault(where, f'The game is over before "{key}".')
        try:
            if chance := state.chance:
                state.resolve(chance.outcome(key))
                return ScriptedInput("chance", chance.seat, key)
            seat = self._next_seat(state)
            state.play(seat, key)
        except IllegalMove as refusal:
            near = did_you_mean(key, self._possible_keys(state))
            problem = f'"{key}" cannot be played: {refusal}{near} {self._asks(state)}'
            raise _fault(where, problem) from None
        return ScriptedInput("choice", seat, key)

    def _next_seat(self, state: State) -> int:
        """Where several seats are asked at once, the learner comes last."""
        return next((seat for seat in state.waiting if seat != self.seat), self.seat)

    def _possible_keys(self, state: State) -> list[str]:
        if chance := state.chance:
            return [chance.key(face) for face, _ in chance.outcomes()]
        return [*map(self.game.key, state.options(self._next_seat(state)))]

    def _asks(self, state: State) -> str:
        """Say what the game waits for, and which keys would answer it."""
        if state.over:
            return "The game is over."
        seat = self._next_seat(state)
        awaited = f"chance ({state.chance.purpose})" if state.chance else f"seat {seat}"
        return f"The game waits for {awaited}, with: {abridged(self._possible_keys(state))}."

    def _check_learner_is_asked(self, state: State, where: str) -> None:
        if state.waiting != (self.seat,):
            raise _fault(where, f"It must end with the learner alone to move. {self._asks(state)}")


@cache
def script_of(kind: type[Game[Any]]) -> Script | None:
    """Load a game's tutorial, or return None if it has none."""
    if not has_tutorial(kind):
        return None
    return Script(kind, parse_tutorial(tutorial_path(kind).read_bytes()))


def _fingerprint(state: State) -> str:
    return digest(state.game.encode(state))


def _fault(where: str, problem: str) -> InputError:
    return InputError(f"{FILE_NAME}: {where}\n{problem}")
