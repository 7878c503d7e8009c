"""Verbs that take attachments off shields, and Elements off Jarls."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.cards.effects.selectors import Selector
from meadhall.games.nordic_glory.model import effects, keys
from meadhall.games.nordic_glory.model.constants import DISCARD, SEAT_NAMES
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.card_choices import CardChoice
from meadhall.games.nordic_glory.rules.grid import SETTLE, detach
from meadhall.games.nordic_glory.rules.script import Amount, Frame, Instruction
from meadhall.games.nordic_glory.rules.zones import put
from meadhall.games.nordic_glory.text import log, refusals
from meadhall.kernel.steps import Reason


@final
class Strip(Instruction):
    """Discard the attachments of a group of shields."""

    def __init__(self, shields: Selector) -> None:
        self.shields: Final = shields

    def act(self, state: GloryState, frame: Frame) -> None:
        for spot in self.shields.spots(state, frame):
            attachment = state.effect_on(state.piece(spot), effects.ATTACHED)
            if attachment is not None:
                detach(state, attachment)
        state.push(SETTLE)


@final
class Burn(Instruction):
    """Discard Elements from a Jarl."""

    def __init__(self, enemy: bool, amount: Amount) -> None:
        self.enemy: Final = enemy
        self.amount: Final = amount

    def can_pay(self, state: GloryState, frame: Frame) -> bool:
        return sum(state.sides[frame.side(self.enemy)].elements) >= self.amount.value(state, frame)

    def act(self, state: GloryState, frame: Frame) -> None:
        state.push(SETTLE)  # An attachment's condition may count Elements.
        state.push(PickElement(frame.actor(state), frame, max(0, self.amount.value(state, frame))))


@final
class PickElement(CardChoice):
    """Asks which Element a `Burn` discards. It is compulsory, so a burn can be a card's cost."""

    NAME: ClassVar[str] = "burn"

    def __init__(self, seat: int, frame: Frame, left: int) -> None:
        super().__init__(seat, frame)
        self.left: Final = left

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.frame, self.left

    def _owner(self, state: GloryState) -> int:
        verb = self.frame.verb(state)
        assert isinstance(verb, Burn)
        return self.frame.side(verb.enemy)

    def is_due(self, state: GloryState) -> bool:
        return self.left > 0 and state.sides[self._owner(state)].unlocked > 0

    def candidates(self, state: GloryState) -> list[int]:
        return [keys.burn_option(element) for element in range(len(state.config.glossary.elements))]

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if option not in self.candidates(state):
            return refusals.wrong_kind_of_option(option)
        held = state.sides[self._owner(state)].elements[keys.burned_element(option)]
        return None if held > 0 else refusals.NOT_ON_OFFER

    def answer(self, state: GloryState, option: int) -> None:
        owner, element = self._owner(state), keys.burned_element(option)
        card = state.config.element_cards[element]
        state.add_element(owner, element, -1)
        put(state, owner, card, DISCARD, True)
        log.burned(state, owner, state.config.cards[card])
        state.push(PickElement(self.seat, self.frame, self.left - 1))

    def request(self, state: GloryState) -> str:
        return f"pick an Element to discard from {SEAT_NAMES[self._owner(state)]}'s Jarl."

    def label(self, state: GloryState, option: int) -> str:
        return f"Discard {state.config.glossary.elements[keys.burned_element(option)].title()}"
