"""Parses lines with a small pack's words, with no pack around them."""

from meadhall.games.nordic_glory.cards.parser.line_parser import Lexicon
from meadhall.games.nordic_glory.cards.parser.sections import parse_sections
from meadhall.games.nordic_glory.model.constants import ELEMENTS, ENHANCEMENTS, RUNES

WORDS = {
    "element": tuple(ELEMENTS),
    "enhancement": tuple(ENHANCEMENTS),
    "rune": tuple(RUNES),
    "symbol": ("horn",),
    "gem": ("gem1",),
    "tag": ("berserker",),
    "keyword": ("regenerate",),
    "token": ("wolf",),
}


def parsed(**sections):
    """The tree of some sections, in which a semicolon ends a line."""
    errors = []
    texts = {name: text.replace("; ", "\n") for name, text in sections.items()}
    tree = parse_sections(texts, Lexicon(tuple(WORDS.items())), errors)
    assert not errors
    return tree
