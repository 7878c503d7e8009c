"""Reads a pack's files into a checked `Pack`."""

from dataclasses import dataclass
from typing import Any

from meadhall.games.nordic_glory.cards.parser.line_reader import tidy
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import KINDS
from meadhall.games.nordic_glory.pack import schema
from meadhall.games.nordic_glory.pack.card_builder import CardBuilder
from meadhall.games.nordic_glory.pack.validate import HEADING, NOT_CARDS, validate
from meadhall.kernel.errors import PackError, unknown
from meadhall.kernel.pack import PackFiles
from meadhall.packs.cards import card_rows
from meadhall.packs.locations import PackLocation
from meadhall.packs.schema import PackModel
from meadhall.packs.validation import check_table

_SECTIONS = ("play", "standing", "trigger", "lasts")


@dataclass(frozen=True)
class Pack:
    """A checked pack: its tables as they were written, and the cards built from them."""

    heading: schema.Heading
    tables: dict[str, schema.AnyCard]
    decks: dict[str, schema.DeckTable]
    # In order of id. Snapshots name a card by its place here, so that order is part of the format.
    cards: list[Card]

    def canonical(self) -> PackFiles:
        """The pack in a normal form, without its layout. It loads as the pack did."""
        return {
            "pack": _dump(self.heading),
            "decks": {name: _dump(deck) for name, deck in self.decks.items()},
            "cards": {name: _dump(table) for name, table in self.tables.items()},
        }


def _dump(table: PackModel) -> dict[str, Any]:
    data = table.model_dump(exclude_defaults=True)
    for part in [data, *data.get("abilities", [])]:
        for section in _SECTIONS:
            if lines := "\n".join(filter(None, map(tidy, part.pop(section, "").splitlines()))):
                part[section] = lines
    return data


def load_pack(files: PackFiles) -> Pack:
    """Check and load a pack, or raise `PackError` with every problem in it."""
    problems: list[str] = []
    heading = check_table(schema.Heading, files.get("pack"), HEADING, problems)
    tables, places = _card_tables(files, problems)
    # Cards need only the names, so a fault elsewhere in the heading hides none of theirs.
    names = check_table(schema.NamesTable, files.get("pack", {}).get("names"), HEADING, [])
    if names is None:
        raise PackError(problems)
    cards = [
        CardBuilder(names, places[card_id], problems).build(number, card_id, table)
        for number, (card_id, table) in enumerate(tables.items())
    ]
    problems += validate(files, heading, tables)
    if heading is None or problems:
        raise PackError(problems)
    listed = sorted(files["decks"].items())
    decks = {name: schema.DeckTable.model_validate(deck) for name, deck in listed}
    return Pack(heading, tables, decks, cards)


def _card_tables(
    files: PackFiles, problems: list[str]
) -> tuple[dict[str, schema.AnyCard], dict[str, PackLocation]]:
    """The cards' tables that match their schema, and where each was found."""
    tables: dict[str, schema.AnyCard] = {}
    places: dict[str, PackLocation] = {}
    for card_id, where, row in card_rows(files, NOT_CARDS, problems):
        fields = row if isinstance(row, dict) else {}
        kind = str(fields.get("kind", "")).strip().lower()
        if kind not in KINDS:
            problems.append(where.at("kind").problem(unknown("kind of card", kind, KINDS)))
        elif table := check_table(
            schema.CARD_TABLES[kind], fields | {"kind": kind}, where, problems
        ):
            tables[card_id], places[card_id] = table, where
    return dict(sorted(tables.items())), places
