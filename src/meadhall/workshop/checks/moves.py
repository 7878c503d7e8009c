"""Plays a check's moves strictly: every prompt needs its line, and every line its prompt."""

from collections.abc import Sequence
from typing import NamedTuple

from meadhall.kernel.errors import IllegalMove
from meadhall.kernel.state import State
from meadhall.packs.checks.language import CheckLanguage
from meadhall.packs.checks.lines import CheckFailure, Span
from meadhall.workshop.checks.matching import chance_verb, offer, option_named, outcome_named

# Each pick, die and card drawn counts as one.
MAX_MOVES = 200
STOP = "stop here"
TOO_LONG = f"A check can have at most {MAX_MOVES} moves, with its dice and draws."


class Refusal(NamedTuple):
    """The last line, which the rules refused, and their reason."""

    line: Span
    reason: str


class MovePlayer:
    """Plays the lines of one Moves cell on a state."""

    def __init__(self, language: CheckLanguage, state: State) -> None:
        self._language = language
        self._state = state
        self._count = 0

    def play(self, lines: Sequence[Span]) -> Refusal | None:
        """Play every line, or raise `CheckFailure`. Only the last may be refused."""
        state = self._state
        self.pass_where_forced()
        for line in lines:
            is_last = line is lines[-1]
            if line.text.lower() == STOP:
                return None if is_last else line.fail("No move may follow this one.")
            if state.over:
                line.fail(f"This move is left over. {offer(self._language, state)}")
            try:
                self._resolve(line) if state.chance else self._choose(line)
            except IllegalMove as refusal:
                if is_last:
                    return Refusal(line, str(refusal))
                line.fail(f"This is refused. {refusal}\n{offer(self._language, state)}")
        if not state.over and not self._language.may_end(state):
            advice = f'The moves end too soon. Add the next one, or "{STOP}".'
            raise CheckFailure(f"{advice}\n{offer(self._language, state)}")
        return None

    def _choose(self, line: Span) -> None:
        state, seat, move = self._state, self._state.waiting[0], line
        name, colon, _ = line.text.partition(":")
        seats = [state.game.seat_name(state, each).lower() for each in range(state.game.seats)]
        if colon and name.strip().lower() in seats:
            seat, move = seats.index(name.strip().lower()), line.part(len(name) + 1)
            if seat not in state.waiting:
                line.part(0, len(name)).fail(
                    f"It is not this side's move.\n{offer(self._language, state)}"
                )
        state.play(seat, option_named(self._language, state, seat, move))
        self._moved()

    def _resolve(self, line: Span) -> None:
        """Play a line such as `roll 3, 5`."""
        state, verb = self._state, line.words()[0]
        items = line.part(len(verb.text)).items()
        word = verb.text.lower().removesuffix(":")
        if word != chance_verb(state) or not items:
            line.fail(f"This is not on offer.\n{offer(self._language, state)}")
        for item in items:
            if state.chance is None or chance_verb(state) != word:
                item.fail(f"This is left over.\n{offer(self._language, state)}")
            state.resolve(outcome_named(self._language, state, item))
            self._moved()

    def _moved(self) -> None:
        self._count_move()
        self.pass_where_forced()

    def pass_where_forced(self) -> None:
        """Answer each prompt that takes no line."""
        state = self._state
        while state.waiting and (key := self._language.forced_pass(state, state.waiting[0])):
            self._count_move()
            state.play(state.waiting[0], key)

    def _count_move(self) -> None:
        self._count += 1
        if self._count > MAX_MOVES:
            raise CheckFailure(TOO_LONG)
