"""Checks a pack, and turns it into the cards that play reads."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from meadhall.games.nordic_glory.cards.effects.script import Script
from meadhall.games.nordic_glory.cards.parser.line_reader import tidy
from meadhall.games.nordic_glory.cards.parser.scope import Scope
from meadhall.games.nordic_glory.cards.parser.sections import ScriptParser
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import ELEMENTS, ENHANCEMENTS, KINDS, NONE, RUNES
from meadhall.games.nordic_glory.pack import schema
from meadhall.games.nordic_glory.pack.validate import deck_problems
from meadhall.kernel.errors import PackError, unknown
from meadhall.kernel.pack import PackFiles
from meadhall.packs.cards import card_rows, check_id
from meadhall.packs.locations import PackLocation
from meadhall.packs.names import Hints
from meadhall.packs.schema import PackModel
from meadhall.packs.validation import check_table

_NOT_CARDS = ("pack", "decks")
_HEADING = PackLocation.file("pack")
_SLOT = re.compile(r"\{([^{}]*)\}")
_SECTIONS = ("play", "standing", "trigger", "lasts")


@dataclass(frozen=True)
class Pack:
    heading: schema.Heading
    tables: dict[str, schema.AnyCard]
    decks: dict[str, schema.DeckTable]
    # In order of id. Snapshots name a card by its place here, so that order is part of the format.
    cards: list[Card]

    def canonical(self) -> PackFiles:
        """The pack's meaning, without its layout. It loads as the pack did."""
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


def fill_in(text: schema.Text) -> str:
    """A card's text with its numbers in place."""
    return _SLOT.sub(lambda slot: str(text.numbers[slot[1].lower()]), text.text)


def load_pack(files: PackFiles) -> Pack:
    """Raise `PackError` with every problem in the pack."""
    problems: list[str] = []
    heading = check_table(schema.Heading, files.get("pack"), _HEADING, problems)
    tables, places = _card_tables(files, problems)
    # Cards need only the names, so a fault elsewhere in the heading hides none of theirs.
    names = check_table(schema.NamesTable, files.get("pack", {}).get("names"), _HEADING, [])
    if names is None:
        raise PackError(problems)
    cards = [
        _CardBuilder(names, places[card_id], problems).build(number, card_id, table)
        for number, (card_id, table) in enumerate(tables.items())
    ]
    problems += _twin_elements(tables)
    decks = _decks(files, heading, tables, problems) if heading else {}
    if heading is None or problems:
        raise PackError(problems)
    return Pack(heading, tables, decks, cards)


def _card_tables(
    files: PackFiles, problems: list[str]
) -> tuple[dict[str, schema.AnyCard], dict[str, PackLocation]]:
    """The cards that are in good shape, and where each was found."""
    tables: dict[str, schema.AnyCard] = {}
    places: dict[str, PackLocation] = {}
    for card_id, where, row in card_rows(files, _NOT_CARDS, problems):
        fields = row if isinstance(row, dict) else {}
        kind = str(fields.get("kind", "")).strip().lower()
        if kind not in KINDS:
            problems.append(where.at("kind").problem(unknown("kind of card", kind, KINDS)))
        elif table := check_table(
            schema.CARD_TABLES[kind], fields | {"kind": kind}, where, problems
        ):
            tables[card_id], places[card_id] = table, where
    return dict(sorted(tables.items())), places


def _twin_elements(tables: dict[str, schema.AnyCard]) -> list[str]:
    counts = Counter(t.element for t in tables.values() if isinstance(t, schema.ElementTable))
    return [
        f"The pack has {count} Element cards of {element}. Keep one; decks may hold many copies."
        for element, count in counts.items()
        if count > 1
    ]


def _decks(
    files: PackFiles,
    heading: schema.Heading,
    tables: dict[str, schema.AnyCard],
    problems: list[str],
) -> dict[str, schema.DeckTable]:
    decks, hints = {}, Hints(tables)
    listed = files.get("decks", {})
    faulty = {card for name in files if name not in _NOT_CARDS for card in files[name]} - {*tables}
    for name, raw in sorted(listed.items()):
        where = PackLocation(f'decks.toml: "{name}"', ("decks", name))
        if not check_id(name, where, problems):
            continue
        if deck := check_table(schema.DeckTable, raw, where, problems):
            decks[name] = deck
            # A card that is itself at fault has been reported once already.
            if faulty.isdisjoint([deck.jarl, *deck.shields, *deck.rituals]):
                broken = deck_problems(deck, tables, heading.numbers.values(), hints)
                problems += [where.problem("\n".join(broken))] if broken else []
    problems += [
        _HEADING.at("default_decks").problem(unknown("deck", name, listed))
        for name in heading.default_decks
        if name not in listed
    ]
    return decks


@dataclass
class _CardBuilder:
    names: schema.NamesTable
    where: PackLocation
    problems: list[str]

    def build(self, number: int, card_id: str, table: schema.AnyCard) -> Card:
        card = Card(number, card_id, table.name, KINDS.index(table.kind), Script())
        if isinstance(table, schema.ShieldTable | schema.TrollTable | schema.ElementTable):
            card.element = self._look_up("element", table.element, ELEMENTS)
        if isinstance(table, schema.ShieldTable):
            self._shield(card, table)
        elif isinstance(table, schema.TrollTable):
            card.attack = table.attack
        elif isinstance(table, schema.RitualTable):
            self._ritual(card, table)
        elif isinstance(table, schema.JarlTable):
            card.defense = table.defense
            for level, ability in enumerate(table.abilities, 1):
                scope = Scope(card.name, self.names.gems, self.names.symbols, level=level)
                self._script(
                    card,
                    scope,
                    ability,
                    self.where.at("abilities", level - 1, words=f"ability {level}"),
                )
        return card

    def _shield(self, card: Card, table: schema.ShieldTable) -> None:
        card.attack, card.defense = table.attack, table.defense
        card.sub_elements = tuple(
            self._look_up("sub_elements", e, ELEMENTS) for e in table.sub_elements
        )
        card.attack_gem = self._look_up("attack_gem", table.attack_gem, self.names.gems)
        card.defense_gem = self._look_up("defense_gem", table.defense_gem, self.names.gems)
        card.rune = self._look_up("rune", table.rune, RUNES)
        card.symbol = self._look_up("symbol", table.symbol, self.names.symbols)
        if table.enhancement:
            card.enhancement = self._look_up("enhancement", table.enhancement, ENHANCEMENTS)

    def _ritual(self, card: Card, table: schema.RitualTable) -> None:
        if table.symbol:
            card.symbol = self._look_up("symbol", table.symbol, self.names.symbols)
        if not any(map(tidy, "\n".join([table.play, table.standing, table.trigger]).splitlines())):
            self.problems.append(
                self.where.problem("It does nothing: write play, standing or trigger.")
            )
        scope = Scope(card.name, self.names.gems, self.names.symbols, card.symbol)
        scope.full_effect = table.full_effect
        self._script(card, scope, table, self.where, play=table.play, lasts=table.lasts)

    def _script(
        self, card: Card, scope: Scope, text: schema.Text, where: PackLocation, **sections: str
    ) -> None:
        # The parser reports those that the card's lines use as well.
        lines = "\n".join([text.standing, text.trigger, *sections.values()]).splitlines()
        used = _SLOT.findall(" ".join(map(tidy, lines)).lower())
        for name in dict.fromkeys(_SLOT.findall(text.text)):
            if name.lower() not in (*text.numbers, *used):
                self.problems.append(
                    where.at("text").problem(f"The card's numbers do not include {{{name}}}.")
                )
        parser = ScriptParser(card.script, scope, text.numbers, where)
        parser.read(standing=text.standing, trigger=text.trigger, **sections)
        self.problems += parser.problems

    def _look_up(self, field: str, word: str, names: Sequence[str]) -> int:
        if word in names:
            return names.index(word)
        what = field.rpartition("_")[2].removesuffix("s")
        self.problems.append(self.where.at(field, words="").problem(unknown(what, word, names)))
        return NONE
