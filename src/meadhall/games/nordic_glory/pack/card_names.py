"""Finds a card by its name as somebody has typed it, or by its id."""

from copy import copy
from difflib import get_close_matches
from typing import Self

from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import ELEMENT
from meadhall.packs.names import Hints, NameIndex, fold

# Stricter than a hint, which any title of two words may earn.
_MISSPELLING_CUTOFF = 0.8


class CardNames:
    """An index of a pack's cards that ignores case, accents and punctuation."""

    def __init__(self, cards: list[Card]) -> None:
        self._ids = {card.id: card for card in cards}
        self._names = NameIndex((card.name, card) for card in cards)
        others = {fold(card.id): card for card in reversed(cards)}
        elements = {fold(f"{card.name} element"): card for card in cards if card.kind == ELEMENT}
        self._others = elements | others
        known = self._others | {fold(card.name): card for card in cards}
        self._known = list(known)
        self._shown = {spelling: card.name for spelling, card in known.items()}
        self._hints = Hints(self._known, self._shown)

    def fresh(self) -> Self:
        """The same index, with a new budget for its hints. Take one for each text that is read."""
        names = copy(self)
        names._hints = Hints(self._known, self._shown)
        return names

    def matches(self, typed: str) -> list[Card]:
        """The cards that this may mean. An id always means one."""
        if typed in self._ids:
            return [self._ids[typed]]
        if named := self._names.matches(typed):
            return named
        other = self._others.get(fold(typed))
        return [other] if other else []

    def is_near(self, typed: str) -> bool:
        """Whether this is likely to be a misspelling of a card's name."""
        return bool(get_close_matches(fold(typed[:80]), self._known, 1, _MISSPELLING_CUTOFF))

    def spelling(self, card: Card) -> str:
        """The card's name, or its id if the name would not be read back as this card."""
        is_clear = card.name.isprintable() and self.matches(card.name) == [card]
        return card.name if is_clear else card.id

    def why_not(self, typed: str) -> str:
        """Explain why a typed name does not mean exactly one card."""
        if cards := self.matches(typed):
            ids = ", ".join(card.id for card in cards)
            return f'{len(cards)} cards are called "{typed:.80}". Write one of their ids: {ids}.'
        return f'There is no card "{typed:.80}".{self._hints.after(fold(typed[:80]))}'
