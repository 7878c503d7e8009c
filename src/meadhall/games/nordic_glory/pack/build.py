"""Turns a checked pack and the rule options into what play reads."""

from collections.abc import Mapping

from meadhall.games.nordic_glory.model.config import Card, Config, Numbers
from meadhall.games.nordic_glory.model.side import Side
from meadhall.games.nordic_glory.pack.load import Pack
from meadhall.games.nordic_glory.pack.schema import DeckTable
from meadhall.kernel.hidden.zones import Deck, shuffled


def build_config(pack: Pack, switches: dict[str, bool]) -> Config:
    numbers = pack.heading.numbers
    return Config(
        pack.cards, pack.glossary, Numbers(numbers.values(), numbers.stand_ins()), switches
    )


def build_side(pack: Pack, deck: DeckTable) -> Side:
    """A player who has brought this deck, before any card is dealt."""
    if deck.is_blank():  # Its list is not known, so a new game deals one of the pack's.
        deck = pack.decks[pack.heading.default_decks[0]]
    cards = {card.id: card for card in pack.cards}
    side = Side(cards[deck.jarl], _deck(cards, deck.shields), _deck(cards, deck.rituals))
    side.elements = (0,) * len(pack.glossary.elements)
    # The deck's list is open, so everyone knows which answers it may hold (R56).
    side.answers = tuple(sorted(cards[c].number for c in deck.rituals if cards[c].script.answered))
    return side


def _deck(cards: Mapping[str, Card], copies: Mapping[str, int]) -> Deck:
    played = [card for card in copies if not cards[card].is_table_only]
    return shuffled([cards[card].number for card in played for _ in range(copies[card])])
