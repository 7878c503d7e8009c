"""Reads a pack's files into a checked `Pack`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, cast

from meadhall.games.nordic_glory.cards.parser.line_parser import Lexicon, tidy
from meadhall.games.nordic_glory.cards.parser.sections import SECTIONS
from meadhall.games.nordic_glory.cards.syntax.tree import Sections
from meadhall.games.nordic_glory.model.config import Card, Glossary
from meadhall.games.nordic_glory.pack import schema
from meadhall.games.nordic_glory.pack.card_builder import CardBuilder
from meadhall.games.nordic_glory.pack.card_text import text_of
from meadhall.games.nordic_glory.pack.glossary import build_glossary, lexicon_of
from meadhall.games.nordic_glory.pack.validate import HEADING, NOT_CARDS, check_decks, validate
from meadhall.games.nordic_glory.rules.script import Script
from meadhall.kernel.errors import PackError, unknown
from meadhall.kernel.pack import PackFiles
from meadhall.packs.cards import card_rows
from meadhall.packs.locations import PackLocation
from meadhall.packs.schema import PackModel
from meadhall.packs.validation import check_table

_TABLES: dict[str, type[schema.AnyCard | schema.AnyDefinition]] = {
    **schema.CARD_TABLES,
    **schema.DEFINITION_TABLES,
}


@dataclass(frozen=True)
class Pack:
    """A checked pack: its tables as they were written, and the cards built from them."""

    heading: schema.Heading
    tables: dict[str, schema.AnyCard]
    decks: dict[str, schema.DeckTable]
    # In order of id. Snapshots name a card by its place here, so that order is part of the format.
    cards: list[Card]
    # The pack's own keywords, enhancements and runes, which are written among the cards.
    definitions: dict[str, schema.AnyDefinition]
    glossary: Glossary
    lexicon: Lexicon
    # The parsed lines of each card and definition, by its id. A Jarl has one for each ability.
    trees: dict[str, list[Sections]]

    def canonical(self) -> PackFiles:
        """The pack in a normal form, without its layout. It loads as the pack did."""
        return {
            "pack": _dump(self.heading),
            "decks": {name: _dump(deck) for name, deck in self.decks.items()},
            "cards": {
                name: _dump(table) for name, table in (self.tables | self.definitions).items()
            },
        }

    def built_decks(self) -> dict[str, Any]:
        """The decks that players brought, in the normal form."""
        return {name: _dump(deck) for name, deck in self.decks.items() if deck.built}

    def with_decks(self, listed: Mapping[str, Any]) -> "Pack":
        """This pack with more decks. Only they are checked, and a fault raises `PackError`."""
        problems: list[str] = []
        added = check_decks(listed, self.heading, self.tables, problems)
        if problems:
            raise PackError(problems)
        return replace(self, decks=dict(sorted((self.decks | added).items())))


def _dump(table: PackModel) -> dict[str, Any]:
    data = table.model_dump(exclude_defaults=True)
    for part in [data, *data.get("abilities", [])]:
        if part is not data or isinstance(table, schema.RitualTable):
            part.setdefault("text", "")  # The fingerprints of stored packs count an empty one.
        for section in SECTIONS:
            if lines := "\n".join(filter(None, map(tidy, part.pop(section, "").splitlines()))):
                part[section] = lines
    return data


def load_pack(files: PackFiles) -> Pack:
    """Check and load a pack, or raise `PackError` with every problem in it."""
    problems: list[str] = []
    heading = check_table(schema.Heading, files.get("pack"), HEADING, problems)
    rows, places = _card_tables(files, problems)
    tables = {key: row for key, row in rows.items() if isinstance(row, schema.AnyCard)}
    definitions = {key: row for key, row in rows.items() if isinstance(row, schema.AnyDefinition)}
    # Cards need only the names, so a fault elsewhere in the heading hides none of theirs.
    names = check_table(schema.NamesTable, files.get("pack", {}).get("names"), HEADING, [])
    if names is None:
        raise PackError(problems)
    glossary = build_glossary(names, definitions, places, len(tables), problems)
    tokens = {n: table.name for n, table in enumerate(tables.values()) if table.kind == "token"}
    lexicon = lexicon_of(glossary, names, tokens.values())
    builder = CardBuilder(glossary, lexicon, list(tokens), problems)
    cards = [builder.build(n, key, tables[key], places[key]) for n, key in enumerate(tables)]
    first_named = {card.name: card.number for card in reversed(cards)}
    for card in cards:
        card.namesake = first_named[card.name]
    for (key, table), script in zip(definitions.items(), glossary.scripts, strict=True):
        builder.define(key, table, cast(Script, script), places[key])
    if not problems:  # A faulty line may be the one that puts a counter.
        builder.check_counters(places)
    problems += validate(files, heading, tables)
    if heading is None or problems:
        raise PackError(problems)
    keys = list(definitions)
    for definition in [
        *glossary.keywords,
        *glossary.added_enhancements.values(),
        *glossary.added_runes.values(),
    ]:
        key = keys[definition.script - len(tables)]
        definition.text = text_of(definitions[key], builder.trees[key][0], definitions[key].kind)
    listed = sorted(files["decks"].items())
    decks = {name: schema.DeckTable.model_validate(deck) for name, deck in listed}
    return Pack(heading, tables, decks, cards, definitions, glossary, lexicon, builder.trees)


def _card_tables(
    files: PackFiles, problems: list[str]
) -> tuple[dict[str, schema.AnyCard | schema.AnyDefinition], dict[str, PackLocation]]:
    """The cards' tables that match their schema, and where each was found."""
    tables: dict[str, schema.AnyCard | schema.AnyDefinition] = {}
    places: dict[str, PackLocation] = {}
    for card_id, where, row in card_rows(files, NOT_CARDS, problems):
        fields = row if isinstance(row, dict) else {}
        kind = str(fields.get("kind", "")).strip().lower()
        if kind not in _TABLES:
            problems.append(where.at("kind").problem(unknown("kind of card", kind, _TABLES)))
        elif table := check_table(_TABLES[kind], fields | {"kind": kind}, where, problems):
            tables[card_id], places[card_id] = table, where
    return dict(sorted(tables.items())), places
