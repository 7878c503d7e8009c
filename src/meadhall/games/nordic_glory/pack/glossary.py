"""Gathers the names that a pack defines: its elements, tags, keywords, enhancements and runes."""

import re
from collections.abc import Iterable, Mapping

from meadhall.games.nordic_glory.cards.parser.line_parser import Lexicon
from meadhall.games.nordic_glory.model.config import Definition, Glossary
from meadhall.games.nordic_glory.model.constants import LUCK
from meadhall.games.nordic_glory.pack import schema
from meadhall.games.nordic_glory.pack.validate import HEADING
from meadhall.games.nordic_glory.rules.script import Script
from meadhall.packs.locations import PackLocation


def build_glossary(
    names: schema.NamesTable,
    definitions: Mapping[str, schema.AnyDefinition],
    places: Mapping[str, PackLocation],
    first_script: int,
    problems: list[str],
) -> Glossary:
    """The glossary. Each definition has no text yet, and an empty script from `first_script` on."""
    glossary = Glossary()
    for field, known in [("elements", glossary.elements), ("tags", glossary.tags)]:
        for name in getattr(names, field):
            _add(name, known, HEADING.at("names", field), problems)
    keywords: list[str] = []
    for key, table in definitions.items():
        where, name = places[key], table.name.lower()
        definition = Definition(table.name, "", first_script + len(glossary.scripts))
        glossary.scripts.append(Script())
        if isinstance(table, schema.KeywordTable):
            _add(name, keywords, where.at("name"), problems)
            glossary.keywords.append(definition)
        elif isinstance(table, schema.EnhancementTable):
            glossary.added_enhancements[len(glossary.enhancements)] = definition
            _add(name, glossary.enhancements, where.at("name"), problems)
        else:
            if glossary.rune_faces[table.face - 1] > LUCK:
                problems.append(
                    where.at("face").problem("Another of the pack's runes has that face.")
                )
            glossary.rune_faces[table.face - 1] = len(glossary.runes)
            glossary.added_runes[len(glossary.runes)] = definition
            _add(name, glossary.runes, where.at("name"), problems)
    return glossary


def _add(name: str, known: list[str], where: PackLocation, problems: list[str]) -> None:
    if name in known:
        problems.append(where.problem(f'"{name}" is defined already. Give this another name.'))
    elif not re.fullmatch(r"[^\W\d][\w'-]*( [^\W\d][\w'-]*)*", name):
        message = f'Lines must be able to say "{name}". Use words that each begin with a letter.'
        problems.append(where.problem(message))
    known.append(name)


def lexicon_of(glossary: Glossary, names: schema.NamesTable, tokens: Iterable[str]) -> Lexicon:
    """The pack's words, for the parser."""
    words = {
        "element": glossary.elements,
        "enhancement": glossary.enhancements,
        "rune": glossary.runes,
        "symbol": names.symbols,
        "gem": names.gems,
        "tag": glossary.tags,
        "keyword": [keyword.name.lower() for keyword in glossary.keywords],
        "token": [token.lower() for token in tokens],
    }
    return Lexicon(tuple((category, tuple(listed)) for category, listed in words.items()))
