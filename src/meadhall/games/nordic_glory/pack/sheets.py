"""The layout of a Nordic Glory pack as spreadsheets."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from meadhall.games.nordic_glory.model.constants import ELEMENTS, ENHANCEMENTS, RUNES
from meadhall.games.nordic_glory.pack import schema
from meadhall.games.nordic_glory.pack.validate import NOT_CARDS
from meadhall.kernel.errors import UnknownName
from meadhall.kernel.pack import PackFiles
from meadhall.packs.checks.tables import CHECKS_SHEET
from meadhall.packs.formats.cells import Cell
from meadhall.packs.names import Hints, NameIndex, slug
from meadhall.packs.sheets.cell_formats import NumberFormat, TextFormat
from meadhall.packs.sheets.layout import CARDS, ListSheet, SettingsSheet, Sheet
from meadhall.packs.sheets.source_map import Column, ParsedPack, SheetRow

_PILES = ("shields", "rituals")
# The rulebook's names. A pack may add to them, so its cards are checked when it is loaded.
_CHOICES = {
    "element": ELEMENTS,
    "sub_elements": ELEMENTS,
    "rune": RUNES,
    "enhancement": ENHANCEMENTS,
}
_EFFECTS = r"(ability\d+)?(play|standing|trigger|last|upkeep)"
# Workbooks from before these kinds existed have no sheets for them.
_OPTIONAL = ("token", *schema.DEFINITION_TABLES)
# The columns that most cards of a kind leave empty.
_ABILITIES = (*schema.Abilities.model_fields, "keywords", "tags", "upkeep", "play")
_SELDOM_USED: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(["shield", "token", "troll", "element"], _ABILITIES),
    "ritual": ("tags",),
}
_DECK = Column("Deck", TextFormat(), (), is_required=True, refers_to="decks")
_CARD = Column("Card", TextFormat(), (), is_required=True, refers_to=CARDS)
_COPIES = Column("Copies", NumberFormat(), (), is_required=True)


class _Lookup:
    """Finds a card or deck by its id, or by a name that no other has."""

    def __init__(self, what: str, entries: Mapping[str, Any]) -> None:
        self._what, self._entries, self._hints = what, entries, Hints(entries)
        self._names = NameIndex((entry.get("name", ""), key) for key, entry in entries.items())

    def ids(self, text: str) -> list[str]:
        return [text.lower()] if text.lower() in self._entries else self._names.matches(text)

    def find(self, row: SheetRow, column: Column) -> str | None:
        if (text := row.value(column)) is None:
            return None
        if len(found := self.ids(text)) == 1:
            return found[0]
        if found:
            row.add_problem(
                column, f"Several have this name. Write one's id: {', '.join(found[:9])}."
            )
        else:
            hint = self._hints.after(slug(text))
            message = f'The pack has no {self._what} "{text:.80}".{hint}'
            row.add_problem(column, UnknownName.of(self._what, text, message))
        return None


class DeckListSheet(Sheet):
    """The sheet with one row for each card of each deck."""

    title = "Deck lists"
    columns = (_DECK, _CARD, _COPIES)

    def write(self, files: PackFiles) -> Iterator[list[Cell]]:
        for name, deck in files["decks"].items():
            for pile in _PILES:
                yield from ([name, card, NumberFormat().write(n)] for card, n in deck[pile].items())

    def read(self, rows: Iterable[SheetRow], parsed: ParsedPack) -> None:
        if not parsed.is_complete:  # The cards of a sheet that is missing would all seem unknown.
            return
        cards, decks = parsed.files[CARDS], parsed.files["decks"]
        card_index, deck_index = _Lookup("card", cards), _Lookup("deck", decks)
        for deck in decks.values():
            deck |= {pile: {} for pile in _PILES}
            if len(jarls := card_index.ids(deck.get("jarl", "-"))) == 1:
                deck["jarl"] = jarls[0]
        for row in rows:
            deck, card = deck_index.find(row, _DECK), card_index.find(row, _CARD)
            copies = row.value(_COPIES)
            if copies == 0:
                continue
            if deck and card and copies:
                key_path = ("decks", deck, _PILES[cards[card]["kind"] != "shield"], card)
                if parsed.claim(key_path, row, _CARD):
                    parsed.put(key_path, copies, row.cell_ref(_COPIES))
                    continue
            # Without this row, its deck would seem too small as well.
            parsed.faulty_entries.add(("decks", deck) if deck else ("decks",))


def suggestions(files: PackFiles) -> dict[str, list[str]]:
    """The names that a pack has for each field, its own included, for the editor to suggest."""
    names = files["pack"]["names"]
    rows = [row for file, rows in files.items() if file not in NOT_CARDS for row in rows.values()]

    def defined(kind: str) -> list[str]:
        return [row["name"].lower() for row in rows if row.get("kind") == kind and "name" in row]

    elements = [*ELEMENTS, *names.get("elements", ())]
    return {
        **dict.fromkeys(["attack_gem", "defense_gem"], names["gems"]),
        **dict.fromkeys(["element", "sub_elements"], elements),
        "symbol": names["symbols"],
        "rune": [*RUNES, *defined("rune")],
        "enhancement": [*ENHANCEMENTS, *defined("enhancement")],
        "tags": names.get("tags", []),
    }


SHEETS = [
    *(
        ListSheet(
            f"{kind.title()}s",
            shape,
            kind=kind,
            choices=_CHOICES,
            effects=_EFFECTS,
            is_optional=kind in _OPTIONAL,
            has_open_choices=True,
            last=_SELDOM_USED.get(kind, ()),
        )
        for kind, shape in (schema.CARD_TABLES | schema.DEFINITION_TABLES).items()
    ),
    ListSheet("Decks", schema.DeckTable, ("decks",), without=_PILES, refers_to={"jarl": CARDS}),
    DeckListSheet(),
    ListSheet.of_numbers(schema.NumbersTable),
    SettingsSheet(schema.Heading, "numbers"),
    CHECKS_SHEET,
]
