"""The Rituals phase (§5.3, §9): one Element and one Ritual, unless a card allows more."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import effects as fx
from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import DISCARD, ELEMENT, NONE, RITUAL_DECK, SHIELD
from meadhall.games.nordic_glory.model.prompts import Detail
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import causes, modifiers
from meadhall.games.nordic_glory.rules.ending import CHECK_END
from meadhall.games.nordic_glory.rules.script import Frame, script_of
from meadhall.games.nordic_glory.rules.trolls import PickTrollSlot
from meadhall.games.nordic_glory.rules.zones import put
from meadhall.games.nordic_glory.text import log, refusals
from meadhall.kernel.hidden.zones import EVERYONE
from meadhall.kernel.steps import Choice, Reason, Rule


@final
class Rituals(Choice[GloryState]):
    """Asks for a seat's next Ritual or Element, until it is done.

    It is asked whatever the hand holds, so that a pass reveals nothing. `rituals` and `elements`
    count the plays so far.
    """

    NAME: ClassVar[str] = "rituals"

    def __init__(self, seat: int, rituals: int = 0, elements: int = 0) -> None:
        super().__init__(seat)
        self.rituals: Final = rituals
        self.elements: Final = elements

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.rituals, self.elements

    def rituals_left(self, state: GloryState) -> int:
        raised = modifiers.side_sum(state, self.seat, fx.RITUAL_PLAYS)
        return max(0, state.config.numbers.ritual_plays + raised - self.rituals)

    def elements_left(self, state: GloryState) -> int:
        raised = modifiers.side_sum(state, self.seat, fx.ELEMENT_PLAYS)
        return max(0, state.config.numbers.element_plays + raised - self.elements)

    def candidates(self, state: GloryState) -> list[int]:
        hand = state.sides[self.seat].hand.distinct()
        cards = [card for card in hand if state.config.backs[card] == RITUAL_DECK]
        return [keys.card_option(card, keys.PLAY) for card in cards] + [keys.DONE]

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if keys.use_in(option) != keys.PLAY:
            return None if option == keys.DONE else refusals.wrong_kind_of_option(option)
        if not state.sides[self.seat].hand.has(keys.card_in(option)):
            return refusals.NOT_IN_HAND
        card = state.config.cards[keys.card_in(option)]
        if card.kind == SHIELD:
            return refusals.SHIELD_IS_PLACED
        if card.kind == ELEMENT:
            return None if self.elements_left(state) > 0 else refusals.NO_ELEMENTS_LEFT
        if self.rituals_left(state) == 0:
            return refusals.NO_RITUALS_LEFT
        for condition, unmet in script_of(card).requires:
            if not condition.holds(state, Frame(self.seat, card.number, 0)):
                return unmet
        return None

    def answer(self, state: GloryState, option: int) -> None:
        if option == keys.DONE:
            if self.rituals + self.elements == 0:
                log.passed(state, self.seat, "plays no card")
            return
        seat, side = self.seat, state.sides[self.seat]
        card = state.config.cards[keys.card_in(option)]
        if card.kind == ELEMENT:
            cause = causes.of_play(state, seat, fx.ELEMENT_PLAYS, self.elements)
            state.push(Rituals(seat, self.rituals, self.elements + 1))
            side.add_element(card.element, 1)
        else:
            cause = causes.of_play(state, seat, fx.RITUAL_PLAYS, self.rituals)
            state.push(Rituals(seat, self.rituals + 1, self.elements))
            _start_ritual(state, seat, card)
        side.hand = side.hand.minus(card.number, EVERYONE, state.journal)
        log.played(state, seat, card, cause)

    def question(self, state: GloryState) -> str:
        counts = [(self.rituals_left(state), "Ritual"), (self.elements_left(state), "Element")]
        left = [f"{count} {kind}{'s' if count > 1 else ''}" for count, kind in counts if count > 0]
        if not left:
            return "You have made all your plays. Finish your Rituals."
        return f"You may play {' and '.join(left)} from your hand."

    def label(self, state: GloryState, option: int) -> str:
        if option == keys.DONE:
            return "Finish Rituals"
        return f"Play {state.config.cards[keys.card_in(option)].name}"

    def detail(self, state: GloryState) -> Detail:
        rituals, elements = self.rituals_left(state), self.elements_left(state)
        return {"rituals_left": rituals, "elements_left": elements}


def _start_ritual(state: GloryState, seat: int, card: Card) -> None:
    state.sides[seat].playing = card.number
    frame = Frame(seat, card.number, state.new_serial())
    state.schedule(
        [PickTrollSlot(seat, frame) if card.is_troll else frame, DiscardRitual(seat), CHECK_END]
    )


@final
class DiscardRitual(Rule[GloryState]):
    """Discards a ritual after its effect, unless it has gone onto the battlefield."""

    NAME: ClassVar[str] = "spend"

    def __init__(self, seat: int) -> None:
        self.seat: Final = seat

    def fields(self) -> tuple[object, ...]:
        return (self.seat,)

    def run(self, state: GloryState) -> None:
        side = state.sides[self.seat]
        if side.playing != NONE:
            put(state, self.seat, side.playing, DISCARD, True)
            side.playing = NONE
