"""Reads and writes the values in a check's lines: numbers, words and cards."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.pack.card_names import CardNames
from meadhall.games.nordic_glory.tools.positions.fields import MOST_CARDS
from meadhall.kernel.errors import did_you_mean
from meadhall.packs.checks.lines import Span

EMPTY = "empty"
NONE_WORD = "none"

_NOTHING = (EMPTY, NONE_WORD, "nothing", "-", ".")
_COPIES = re.compile(r"([0-9]{1,3}) ?[x\u00d7]? (?=\S)", re.IGNORECASE)
# A name with one of these could be read as something else, so its card is written by id.
_UNCLEAR = re.compile(r"[,;#:=]|^\d|\b(?:row|with) ?\d", re.IGNORECASE)
_MOST_COMMAS_IN_A_NAME = 3


def is_nothing(value: Span) -> bool:
    return value.text.lower() in _NOTHING


def read_number(value: Span) -> int:
    if not re.fullmatch(r"-?[0-9]{1,8}", value.text):
        value.fail("Expected a whole number here, such as 3.")
    return int(value.text)


def read_word(value: Span, choices: Sequence[str]) -> str:
    """Read one of these words, in any case."""
    word = value.text.lower()
    if word not in choices:
        hint = did_you_mean(word[:80], choices)
        value.fail(f"This will not do here.{hint} You can write: {', '.join(choices) or EMPTY}.")
    return word


def read_words(value: Span, choices: Sequence[str]) -> list[str]:
    """Read a list of these words, such as `3 fury, saga`, with each as often as it is counted."""
    words = []
    for item in [] if is_nothing(value) else value.items():
        count = re.match(r"[1-9][0-9]{0,3} ", item.text)
        name = item.part(count.end()) if count else item
        words += [read_word(name, choices)] * (int(count[0]) if count else 1)
    return words


class CardWords:
    """Reads and writes the names of one pack's cards."""

    def __init__(self, cards: list[Card]) -> None:
        self.names = CardNames(cards)
        self.by_id = {card.id: card for card in cards}

    def matches(self, name: Span) -> list[Card]:
        """The cards that have this name. Fails if none has."""
        return self.names.matches(name.text) or name.fail(self.names.why_not(name.text))

    def card(self, name: Span) -> Card:
        first, *others = self.matches(name)
        return name.fail(self.names.why_not(name.text)) if others else first

    def items(self, value: Span) -> list[Span]:
        """Split a list at its commas, but for those within a card's name."""
        parts, items = value.items(), []
        while parts:
            longer = range(min(len(parts), _MOST_COMMAS_IN_A_NAME + 1), 1, -1)
            count = next((n for n in longer if self._is_name(parts[0].through(parts[n - 1]))), 1)
            items.append(parts[0].through(parts[count - 1]))
            del parts[:count]
        return items

    def cards(self, value: Span) -> list[Card]:
        """Read a list such as `Battle Cry, 2 Heart`."""
        cards: list[Card] = []
        for item in [] if is_nothing(value) else self.items(value):
            copies = None if self.names.matches(item.text) else _COPIES.match(item.text)
            if copies and int(copies[1]) == 0:
                item.fail('To say that there is none, leave it out or write "lacks".')
            name = item.part(copies.end()) if copies else item
            cards += [self.card(name)] * (int(copies[1]) if copies else 1)
            if len(cards) > MOST_CARDS:
                item.fail(f"A list can have at most {MOST_CARDS} cards.")
        return cards

    def spell(self, card_id: str) -> str:
        """A card's name, or its id if the name would not be read back as it."""
        card = self.by_id[card_id]
        is_clear = not _UNCLEAR.search(card.name) and card.name.lower() not in _NOTHING
        is_clear &= unicodedata.is_normalized("NFKC", card.name)
        return self.names.spelling(card) if is_clear else card.id

    def spell_all(self, card_ids: Iterable[str]) -> str:
        counts = Counter(map(self.spell, card_ids))
        return ", ".join(name if n == 1 else f"{n} {name}" for name, n in counts.items()) or EMPTY

    def _is_name(self, words: Span) -> bool:
        return any("," in card.name for card in self.names.matches(words.text))
