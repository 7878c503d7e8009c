"""The text that players read on a card: the designer's, or else one made from its lines."""

import re

from meadhall.games.nordic_glory.cards.syntax.tree import Sections
from meadhall.games.nordic_glory.cards.text.card import make_text
from meadhall.games.nordic_glory.pack import schema

WithLines = schema.Abilities | schema.RuneTable

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


def fill_in(table: WithLines) -> str:
    """A card's text with its numbers in place. A keyword's own number is written as N."""
    return PLACEHOLDER.sub(lambda found: str(table.numbers.get(found[1].lower(), "N")), table.text)


def text_of(table: WithLines, sections: Sections, kind: str) -> str:
    """The text of a card, a definition or one of a Jarl's abilities."""
    return fill_in(table) or made_text(table, sections, kind)


def made_text(table: WithLines, sections: Sections, kind: str) -> str:
    """The text that a card's lines make, whether or not it has one of its own."""
    is_full = isinstance(table, schema.RitualTable) and table.full_effect
    text = make_text(sections, kind)
    return f"{text} This must be done in full." if text and is_full else text
