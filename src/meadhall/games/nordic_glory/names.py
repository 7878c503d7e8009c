"""Finds a card by its name as somebody has typed it, or by its id."""

import re
import unicodedata
from collections import defaultdict
from difflib import get_close_matches

from meadhall.games.nordic_glory.rules.cards import Card
from meadhall.games.nordic_glory.rules.words import ELEMENT

# In a large pack, looking for the nearest name takes long enough to need a limit.
_MOST_HINTS = 20
_APOSTROPHES = re.compile("['`\u00b4\u02bc\u2018\u2019\u2032]")


def fold(text: str) -> str:
    """What is left of a name without case, accents, punctuation and a leading "The"."""
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text)).casefold()
    plain = "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf"))
    return " ".join(re.findall(r"[^\W_]+", plain)).removeprefix("the ")


class Names:
    def __init__(self, cards: list[Card]) -> None:
        self._ids = {card.id: card for card in cards}
        self._exact: dict[str, list[Card]] = defaultdict(list)
        self._folded: dict[str, list[Card]] = defaultdict(list)
        self._hints = 0
        for card in cards:
            self._exact[card.name].append(card)
            self._folded[fold(card.name)].append(card)
        for card in cards:
            self._folded.setdefault(fold(card.id), [card])
            if card.kind == ELEMENT:
                self._folded.setdefault(fold(f"{card.name} element"), [card])
        self._folded.pop("", None)

    def matches(self, typed: str) -> list[Card]:
        """The cards that this may mean. An id always means one."""
        if typed in self._ids:
            return [self._ids[typed]]
        return self._exact.get(typed) or self._folded.get(fold(typed), [])

    def spelling(self, card: Card) -> str:
        """Its name, unless that would not be read back as this card."""
        is_clear = card.name.isprintable() and self.matches(card.name) == [card]
        return card.name if is_clear else card.id

    def why_not(self, typed: str) -> str:
        """Why this does not mean exactly one card."""
        if cards := self.matches(typed):
            ids = ", ".join(card.id for card in cards)
            return f'{len(cards)} cards are called "{typed:.80}". Write one of their ids: {ids}.'
        self._hints += 1
        known = self._folded if self._hints <= _MOST_HINTS else {}
        near = get_close_matches(fold(typed[:80]), known, n=1)
        hint = f' Did you mean "{known[near[0]][0].name}"?' if near else ""
        return f'There is no card "{typed:.80}".{hint}'
