"""Verbs that take the top cards of a deck, show cards or name one."""

from typing import ClassVar, Final, cast, final

from meadhall.games.nordic_glory.cards.effects.predicates import CARD_NAME, RUNE
from meadhall.games.nordic_glory.cards.effects.selectors import CardFilter
from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.constants import DISCARD, LOOKING, NONE
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.card_choices import CardChoice
from meadhall.games.nordic_glory.rules.draw import BOTH, ChooseDeck, DrawCards, start_draw
from meadhall.games.nordic_glory.rules.nesting import spend_work
from meadhall.games.nordic_glory.rules.runes import set_rune
from meadhall.games.nordic_glory.rules.script import Amount, Frame, Instruction
from meadhall.games.nordic_glory.rules.shuffling import shuffle
from meadhall.games.nordic_glory.rules.zones import reveal
from meadhall.games.nordic_glory.text import log, refusals
from meadhall.kernel.bitsets import has
from meadhall.kernel.steps import Reason


@final
class Draw(Instruction):
    """Draw from a deck, or with a `back` of NONE, from whichever the actor picks for each card."""

    def __init__(self, back: int, amount: Amount) -> None:
        self.back: Final = back
        self.amount: Final = amount

    def act(self, state: GloryState, frame: Frame) -> None:
        seat, count = frame.actor(state), max(0, self.amount.value(state, frame))
        if self.back == NONE:
            state.push(PickDeck(seat, frame, count))
        else:
            start_draw(state, seat, self.back, count)


@final
class PickDeck(CardChoice):
    """Asks which deck the next of `left` cards is drawn from."""

    NAME: ClassVar[str] = "pick-deck"

    def __init__(self, seat: int, frame: Frame, left: int) -> None:
        super().__init__(seat, frame)
        self.left: Final = left

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.frame, self.left

    def is_due(self, state: GloryState) -> bool:
        return self.left > 0 and ChooseDeck(self.seat).is_due(state)

    def candidates(self, state: GloryState) -> list[int]:
        return keys.DRAW_FROM.every()

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        return ChooseDeck(self.seat).refusal(state, option)

    def answer(self, state: GloryState, option: int) -> None:
        # A card can stop every draw, and the decks would then never run out.
        if self.left > 1 and spend_work(state):
            state.push(PickDeck(self.seat, self.frame, self.left - 1))
        ChooseDeck(self.seat).answer(state, option)

    def request(self, state: GloryState) -> str:
        return "draw a card from one of your two decks."

    def label(self, state: GloryState, option: int) -> str:
        return ChooseDeck(self.seat).label(state, option)


@final
class TakeFromDeck(Instruction):
    """Look at, reveal or discard a deck's top cards. It stops when the deck runs out."""

    def __init__(self, enemy: bool, back: int, amount: Amount, place: int, shows: bool) -> None:
        self.enemy: Final = enemy
        self.back: Final = back
        self.amount: Final = amount
        self.place: Final = place
        self.shows: Final = shows

    def can_pay(self, state: GloryState, frame: Frame) -> bool:
        size = state.sides[frame.side(self.enemy)].deck(self.back).count()
        return size >= (self.amount.value(state, frame) if self.place == DISCARD else 1)

    def act(self, state: GloryState, frame: Frame) -> None:
        owner, count = frame.side(self.enemy), self.amount.value(state, frame)
        viewer = BOTH if self.shows else frame.actor(state) if self.place == LOOKING else owner
        state.push(DrawCards(owner, self.back, count, self.place, viewer))


@final
class RevealUntil(Instruction):
    """Reveal a deck's cards one by one, until one of the seen cards passes a filter."""

    def __init__(self, enemy: bool, back: int, cards: CardFilter) -> None:
        self.enemy: Final = enemy
        self.back: Final = back
        self.cards: Final = cards

    def perform(self, state: GloryState, frame: Frame) -> None:
        owner = frame.side(self.enemy)
        side = state.sides[owner]
        if side.deck(self.back).count() == 0 or self.cards.countable(state, frame, side.looking):
            state.push(frame.onward())
        else:
            state.schedule([DrawCards(owner, self.back, 1, LOOKING, BOTH), frame])


@final
class Reveal(Instruction):
    """Show a pile to everyone. Its cards stay known for as long as they can be followed (R49)."""

    def __init__(self, enemy: bool, place: int) -> None:
        self.enemy: Final = enemy
        self.place: Final = place

    def act(self, state: GloryState, frame: Frame) -> None:
        reveal(state, frame.side(self.enemy), self.place)


@final
class ShuffleDeck(Instruction):
    def __init__(self, enemy: bool, back: int) -> None:
        self.enemy: Final = enemy
        self.back: Final = back

    def act(self, state: GloryState, frame: Frame) -> None:
        shuffle(state, frame.side(self.enemy), self.back)
        log.handled_deck(state, frame.actor(state), "shuffles", frame.side(self.enemy), self.back)


@final
class Naming(Instruction):
    """Have a player name a BASE_ELEMENT, a RUNE or the CARD_NAME of a card of some `kinds`.

    It is bound to `name`. With a `name` of NONE, the rune becomes this turn's.
    """

    def __init__(self, name: int, trait: int, kinds: int, words: str) -> None:
        self.name: Final = name
        self.trait: Final = trait
        self.kinds: Final = kinds
        self.words: Final = words

    def perform(self, state: GloryState, frame: Frame) -> None:
        step = PickName(frame.actor(state), frame)
        state.push(step if step.candidates(state) else frame.onward())


@final
class PickName(CardChoice):
    """Asks for the name of a `Naming`. Any that the pack has will do."""

    NAME: ClassVar[str] = "name"

    def _verb(self, state: GloryState) -> Naming:
        return cast(Naming, self.frame.verb(state))

    def _names(self, state: GloryState) -> dict[int, tuple[int, str]]:
        """For each option, the value that it names and its label."""
        verb, glossary = self._verb(state), state.config.glossary
        if verb.trait == CARD_NAME:
            played = [card for card in state.config.cards if not card.is_table_only]
            cards = [card for card in played if has(verb.kinds, card.kind)]
            firsts = [state.config.cards[card.namesake] for card in cards]
            return {keys.card_option(c.number, keys.TAKE): (c.number, c.name) for c in firsts}
        is_rune = verb.trait == RUNE
        options = keys.NAME_RUNE if is_rune else keys.NAME_ELEMENT
        words = glossary.runes if is_rune else glossary.elements
        return {options.at(value): (value, word.title()) for value, word in enumerate(words)}

    def candidates(self, state: GloryState) -> list[int]:
        return list(self._names(state))

    def options(self, state: GloryState) -> list[int]:
        return self.candidates(state)

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        return None if option in self._names(state) else refusals.CANNOT_BE_NAMED

    def answer(self, state: GloryState, option: int) -> None:
        (value, label), name = self._names(state)[option], self._verb(state).name
        log.chose(state, self.seat, self.frame.printed(state), label)
        if name == NONE:
            state.push(self.frame.onward())
            set_rune(state, value)
        else:
            state.push(self.frame.binding(name, (value,)).onward())

    def request(self, state: GloryState) -> str:
        return f"name {self._verb(state).words}."

    def label(self, state: GloryState, option: int) -> str:
        return self._names(state)[option][1]
