"""The Rituals phase (§5.3, §9): one Element and one Ritual, unless a card allows more."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import changes, effects, keys
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import (
    ELEMENT,
    FACE_DOWN,
    HAND,
    NONE,
    RITUAL_DECK,
    SHIELD,
)
from meadhall.games.nordic_glory.model.prompts import Detail
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import abilities, causes, modifiers, previews
from meadhall.games.nordic_glory.rules.ending import CHECK_END
from meadhall.games.nordic_glory.rules.nesting import count_element, count_ritual, take_up
from meadhall.games.nordic_glory.rules.phase_moves import ask_again
from meadhall.games.nordic_glory.rules.proposals import Commit, propose
from meadhall.games.nordic_glory.rules.script import Frame, script_of
from meadhall.games.nordic_glory.rules.zones import put, transfer
from meadhall.games.nordic_glory.text import log, refusals
from meadhall.kernel.hidden.zones import EVERYONE
from meadhall.kernel.steps import Choice, Reason


@final
class Rituals(Choice[GloryState]):
    """Asks for a seat's next Ritual or Element, until it is done.

    It is asked whatever the hand holds, so that a pass reveals nothing. `rituals` and `elements`
    count the plays so far, and `activated` the abilities.
    """

    NAME: ClassVar[str] = "rituals"

    def __init__(self, seat: int, rituals: int = 0, elements: int = 0, activated: int = 0) -> None:
        super().__init__(seat)
        self.rituals: Final = rituals
        self.elements: Final = elements
        self.activated: Final = activated

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.rituals, self.elements, self.activated

    def moves_made(self) -> int:
        return self.rituals + self.elements + self.activated

    def rituals_left(self, state: GloryState) -> int:
        raised = modifiers.side_sum(state, self.seat, effects.RITUAL_PLAYS)
        return max(0, state.config.numbers.ritual_plays + raised - self.rituals)

    def elements_left(self, state: GloryState) -> int:
        raised = modifiers.side_sum(state, self.seat, effects.ELEMENT_PLAYS)
        return max(0, state.config.numbers.element_plays + raised - self.elements)

    def candidates(self, state: GloryState) -> list[int]:
        hand = state.sides[self.seat].hand.distinct()
        cards = [card for card in hand if state.config.backs[card] == RITUAL_DECK]
        options = [keys.card_option(card, keys.PLAY) for card in cards]
        abilities.add_options(state, self.seat, options)
        options.append(keys.DONE)
        return options

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if keys.use_in(option) != keys.PLAY:
            if abilities.is_activation(option):
                return abilities.refusal(state, self.seat, option)
            return None if option == keys.DONE else refusals.wrong_kind_of_option(option)
        if not state.sides[self.seat].hand.has(keys.card_in(option)):
            return refusals.NOT_IN_HAND
        card = state.config.cards[keys.card_in(option)]
        if card.kind == SHIELD:
            return refusals.SHIELD_IS_PLACED
        is_element, script = card.kind == ELEMENT, script_of(card)
        if is_element and self.elements_left(state) == 0:
            return refusals.NO_ELEMENTS_LEFT
        if not is_element and self.rituals_left(state) == 0:
            return refusals.NO_RITUALS_LEFT
        if modifiers.side_has(
            state, self.seat, effects.NO_ELEMENTS if is_element else effects.NO_RITUALS
        ):
            return refusals.IS_FORBIDDEN
        if script.answered and not script.is_laid_face_down and not script.routines[0]:
            return refusals.ONLY_AN_ANSWER
        return Frame(self.seat, card.number, 0).unmet(state) if script.requires else None

    def answer(self, state: GloryState, option: int) -> None:
        if option == keys.DONE:
            if self.rituals + self.elements == 0:
                log.passed(state, self.seat, "plays no card")
            return
        seat, made = self.seat, self.moves_made() + 1
        if abilities.is_activation(option):
            ask_again(state, Rituals(seat, self.rituals, self.elements, self.activated + 1), made)
            abilities.activate(state, seat, option)
            return
        card = state.config.cards[keys.card_in(option)]
        if card.kind == ELEMENT:
            cause = causes.of_play(state, seat, effects.ELEMENT_PLAYS, self.elements)
            ask_again(state, Rituals(seat, self.rituals, self.elements + 1, self.activated), made)
            count_element(state, seat)
            _play_element(state, seat, card, cause)
            return
        cause = causes.of_play(state, seat, effects.RITUAL_PLAYS, self.rituals)
        ask_again(state, Rituals(seat, self.rituals + 1, self.elements, self.activated), made)
        count_ritual(state, seat)
        if card.script.is_laid_face_down:
            transfer(state, seat, card.number, HAND, FACE_DOWN, seat, False)
        else:
            _play(state, seat, card, cause)

    def question(self, state: GloryState) -> str:
        counts = [(self.rituals_left(state), "Ritual"), (self.elements_left(state), "Element")]
        left = [f"{count} {kind}{'s' if count > 1 else ''}" for count, kind in counts if count > 0]
        if not left:
            return "You have made all your plays. Finish your Rituals."
        return f"You may play {' and '.join(left)} from your hand."

    def label(self, state: GloryState, option: int) -> str:
        if option == keys.DONE:
            return "Finish Rituals"
        if abilities.is_activation(option):
            return abilities.label(state, self.seat, option)
        card = state.config.cards[keys.card_in(option)]
        return (
            f"Lay {card.name} face down" if card.script.is_laid_face_down else f"Play {card.name}"
        )

    def preview(self, state: GloryState, option: int) -> dict[str, object]:
        if keys.use_in(option) == keys.PLAY:
            return previews.of_option(state, self.seat, option)
        return abilities.preview(state, self.seat, option)

    def detail(self, state: GloryState) -> Detail:
        rituals, elements = self.rituals_left(state), self.elements_left(state)
        detail: Detail = {"rituals_left": rituals, "elements_left": elements}
        if abilities.may_have_any(state, self.seat):
            detail["has_abilities"] = True
        return detail


def _play_element(state: GloryState, seat: int, card: Card, cause: str) -> None:
    if state.hears(changes.before(changes.PLAY)) or script_of(card).routines[0]:
        _play(state, seat, card, cause)
        return
    side = state.sides[seat]
    state.add_element(seat, card.element, 1)
    side.hand = side.hand.minus(card.number, EVERYONE, state.journal)
    log.played(state, seat, card, cause)


def _play(state: GloryState, seat: int, card: Card, cause: str) -> None:
    state.push(CHECK_END)
    take_up(state, seat, card.number, HAND)
    frame = Frame(seat, card.number, state.new_serial())
    log.played(state, seat, card, cause)
    propose_play(state, frame)


def propose_play(state: GloryState, frame: Frame) -> None:
    """Propose that a card which has been taken up should act, from this frame on."""
    propose(
        state, StartCard(frame), [Change(changes.PLAY, frame.seat, by=frame.seat, card=frame.card)]
    )


@final
class StartCard(Commit):
    """Lets a card that was played act, unless it has been cancelled."""

    NAME: ClassVar[str] = "start-card"

    def __init__(self, frame: Frame) -> None:
        self.frame: Final = frame

    def fields(self) -> tuple[object, ...]:
        return (self.frame,)

    def apply(self, state: GloryState, batch: tuple[Change, ...]) -> None:
        seat, card = self.frame.seat, self.frame.printed(state)
        if batch[0].has(changes.SENT_BACK):
            state.sides[seat].playing = NONE
            put(state, seat, card.number, HAND, True)
            log.sent_back(state, seat, card)
        elif batch[0].has(changes.CANCELLED):
            log.fizzled(state, seat, card)
        elif card.kind == ELEMENT:
            state.sides[seat].playing = NONE
            state.add_element(seat, card.element, 1)
            log.element_attached(state, seat, card)
            state.push(Frame(seat, card.number, changes.jarl_entity(seat)))
        else:
            state.push(self.frame)
