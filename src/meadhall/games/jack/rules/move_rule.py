"""The interface that each kind of move of a turn implements."""

from meadhall.games.jack.model.keys import Move
from meadhall.games.jack.model.state import JackState
from meadhall.kernel.steps import Reason


class MoveRule:
    """One kind of move: when it is refused, what it does, and how it reads."""

    def refusal(self, state: JackState, seat: int, move: Move) -> Reason | None:
        raise NotImplementedError

    def make(self, state: JackState, seat: int, move: Move) -> None:
        raise NotImplementedError

    def label(self, state: JackState, move: Move) -> str:
        raise NotImplementedError

    def preview(self, state: JackState, move: Move) -> dict[str, object]:
        """What the move would lead to, where its cards do not say."""
        return {}
