"""Response windows, in which a seat may answer a change from its hand or face down (R56)."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import changes, effects, keys
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.constants import FACE_DOWN, HAND, NONE, RITUAL_DECK
from meadhall.games.nordic_glory.model.prompts import Detail
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import modifiers
from meadhall.games.nordic_glory.rules.nesting import (
    count_ritual,
    spend_work,
    start_nested,
    take_up,
)
from meadhall.games.nordic_glory.rules.script import Frame, script_of
from meadhall.games.nordic_glory.text import labels, log, refusals
from meadhall.kernel.steps import Choice, Reason


def window_for(state: GloryState, seat: int, change: Change, bit: int) -> "ResponseWindow | None":
    """The seat's chance to answer a change, if it has one. Only public facts decide that."""
    answers = state.sides[seat].answers
    if not answers:
        return None
    from_hand = _may_answer_from_hand(state, seat)
    face_down = state.sides[seat].face_down.count() > 0
    fits: list[tuple[int, ...]] = []
    for card in answers:
        script = script_of(state.config.cards[card])
        if script.answered & bit != 0 and (face_down if script.is_laid_face_down else from_hand):
            for answer in script.answers:
                frame = Frame(seat, card, 0, answer.routine, cause=change)
                if answer.pattern.bit == bit and answer.hears(state, frame, change):
                    fits.append((card, answer.routine))
    return ResponseWindow(seat, change, tuple(fits)) if fits and spend_work(state) else None


def _may_answer_from_hand(state: GloryState, seat: int) -> bool:
    """Whether the seat may play a card of its hand that, by its back, could be an answer."""
    is_banned = modifiers.side_has(state, seat, effects.NO_RITUALS)
    return not is_banned and state.count_with_back(state.sides[seat].hand, RITUAL_DECK) > 0


@final
class ResponseWindow(Choice[GloryState]):
    """Asks a seat for one answer to a change, whether or not it really has one.

    `fits` has each card, with its routine, that would answer this change if the seat had it.
    """

    NAME: ClassVar[str] = "answer"

    def __init__(self, seat: int, change: Change, fits: tuple[tuple[int, ...], ...]) -> None:
        super().__init__(seat)
        self.change: Final = change
        self.fits: Final = fits
        self._cards: Final = sorted({fit[0] for fit in fits})

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.change, self.fits

    def hides_option_count(self, state: GloryState) -> bool:
        return True

    def _frame(self, card: int, source: int) -> Frame:
        routines = [fit[1] for fit in self.fits if fit[0] == card]
        return Frame(self.seat, card, source, routines[0], cause=self.change)

    def _must_reveal(self, state: GloryState) -> bool:
        return True in [state.sides[self.seat].face_down.has(card) for card in self._cards]

    def candidates(self, state: GloryState) -> list[int]:
        return [keys.card_option(card, keys.PLAY) for card in self._cards] + [keys.DONE]

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if option == keys.DONE:
            return refusals.MUST_REVEAL if self._must_reveal(state) else None
        card, side = keys.card_in(option), state.sides[self.seat]
        if keys.use_in(option) != keys.PLAY or card not in self._cards:
            return refusals.NOT_AN_ANSWER
        if state.config.scripts[card].is_laid_face_down:
            return None if side.face_down.has(card) else refusals.NOT_FACE_DOWN
        if not side.hand.has(card):
            return refusals.NOT_IN_HAND
        if self._must_reveal(state):
            return refusals.MUST_REVEAL
        return self._frame(card, 0).unmet(state)

    def answer(self, state: GloryState, option: int) -> None:
        side = state.sides[self.seat]
        if side.face_down.count() > 0 and not self._must_reveal(state):
            side.not_face_down = tuple(sorted(set(list(side.not_face_down) + self._cards)))
        if option == keys.DONE:
            log.passed(state, self.seat, "gives no answer")
            return
        card = state.config.cards[keys.card_in(option)]
        place = FACE_DOWN if card.script.is_laid_face_down else HAND
        take_up(state, self.seat, card.number, place)
        if place == HAND:
            count_ritual(state, self.seat)
        log.answered(state, self.seat, card)
        start_nested(state, self._frame(card.number, state.new_serial()))

    def question(self, state: GloryState) -> str:
        return f"You may answer {labels.change(state, self.change)}."

    def label(self, state: GloryState, option: int) -> str:
        if option == keys.DONE:
            return "No answer"
        card = state.config.cards[keys.card_in(option)]
        return f"{'Reveal' if card.script.is_laid_face_down else 'Answer with'} {card.name}"

    def detail(self, state: GloryState) -> Detail:
        if self.change.kind in (changes.PLAY, changes.PLACE) and self.change.card != NONE:
            return {"card": state.config.cards[self.change.card].id}
        spot = state.find(self.change.subject)
        return {} if spot == NONE else {"picked": [keys.pick_name(spot, self.seat)]}
