"""The base classes of the questions that a card asks while it runs."""

from typing import Final

from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.prompts import Detail
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import previews
from meadhall.games.nordic_glory.rules.script import Frame
from meadhall.games.nordic_glory.text import labels
from meadhall.kernel.steps import Choice


class CardChoice(Choice[GloryState]):
    """A question that a card asks."""

    def __init__(self, seat: int, frame: Frame) -> None:
        super().__init__(seat)
        self.frame: Final = frame

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.frame

    def continues(self, state: GloryState) -> bool:
        return True

    def question(self, state: GloryState) -> str:
        return f"{self.frame.printed(state).name}: {self.frame.filled_in(self.request(state))}"

    def request(self, state: GloryState) -> str:
        """The words of the question, which follow the card's name."""
        raise NotImplementedError

    def detail(self, state: GloryState) -> Detail:
        return {"card": self.frame.printed(state).id}


class ShieldChoice(CardChoice):
    """A card's question whose answer is a spot on either battlefield."""

    def candidates(self, state: GloryState) -> list[int]:
        return keys.PICK.every()

    def has_pick(self, state: GloryState) -> bool:
        """Whether any spot is a legal answer."""
        for option in keys.PICK.every():
            if self.refusal(state, option) is None:
                return True
        return False

    def preview(self, state: GloryState, option: int) -> dict[str, object]:
        return {} if option == keys.DONE else previews.of_option(state, self.seat, option)

    def label(self, state: GloryState, option: int) -> str:
        if option == keys.DONE:
            return "Pick no more"
        return labels.piece_at(state, keys.pick_in(option, self.seat))
