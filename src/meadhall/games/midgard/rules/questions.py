"""Questions that are asked only when there is something to decide (R22)."""

from typing import ClassVar, Final, final

from meadhall.games.midgard.model.state import MidgardState
from meadhall.kernel.steps import Choice, Rule

Question = Choice[MidgardState]


def ask(state: MidgardState, question: Question) -> None:
    """Ask the question next, or give its only answer. The number of answers must be no secret."""
    options = question.options(state)
    if len(options) > 1:
        state.push(question)
    elif options:
        question.answer(state, options[0])


@final
class Ask(Rule[MidgardState]):
    """Calls `ask` once the steps before it have run."""

    NAME: ClassVar[str] = "ask"

    def __init__(self, question: Question) -> None:
        self.question: Final = question

    def fields(self) -> tuple[object, ...]:
        return (self.question,)

    def run(self, state: MidgardState) -> None:
        ask(state, self.question)
