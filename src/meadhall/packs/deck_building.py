"""The capability of describing every legal deck, so that a program can build its own."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from meadhall.kernel.capabilities import CheckedDeck, G_contra


class DeckSection(NamedTuple):
    """A deck holds exactly `size` of these cards, counting copies. A card is in one section."""

    size: int
    cards: Sequence[str]


class DeckLimit(NamedTuple):
    """A deck holds at most `most` of these cards, counting copies."""

    most: int
    cards: Collection[str]


class DeckRules(NamedTuple):
    """What makes a deck legal. `names` has the name of each card of the sections, by its id."""

    sections: Sequence[DeckSection]
    limits: Sequence[DeckLimit]
    names: Mapping[str, str]


class DeckBuilding(Protocol[G_contra]):
    """The lab can search for decks. The game is a duel, and has `DeckLists` and `Statistics`."""

    def deck_rules(self, game: G_contra, /) -> DeckRules:
        """The rules of a deck whose cards are all played."""

    def build(self, game: G_contra, name: str, copies: Mapping[str, int], /) -> CheckedDeck:
        """The deck with these copies of each card, as `DeckLists.read` would give it."""
