"""Parses a position's TOML, checks its tables, and reports every problem at once."""

from collections.abc import Sequence
from typing import Any

from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import (
    BATTLE,
    ELEMENT,
    JARL,
    KINDS,
    NONE,
    PHASES,
    RITUAL,
    RITUALS,
    SEAT_NAMES,
    SHIELD,
    TOKEN,
    TROLL,
)
from meadhall.games.nordic_glory.model.effects import LARGEST
from meadhall.games.nordic_glory.pack.card_names import CardNames
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.tools.positions.fields import MOST_CARDS, SEATS, PositionFields
from meadhall.games.nordic_glory.tools.positions.model import (
    LISTS,
    ROWS,
    Layout,
    Placed,
    SideLayout,
    slot_words,
)
from meadhall.kernel.errors import unknown
from meadhall.packs.positions.fields import Problems, Table, Values, Whole, read_list, read_table

MOST_ELEMENTS = 20
MOST_COUNTERS = 999

_TOP = ("phase", "first", "turn", "rune", "last_rune", *SEATS)
_KINDS_WITH_BACK = [[SHIELD], [RITUAL, TROLL, ELEMENT]]


class LayoutReader:
    """Reads a position's tables. A faulty value is left out, and reported in `problems`."""

    def __init__(self, game: LoadedGame) -> None:
        self.problems = Problems()
        self.fields = PositionFields(game)
        # Whether anything may raise a shield's Defense above what is printed.
        self._may_raise_defense = game.config.has_defense_auras
        self._game = game
        self._names = CardNames(game.config.cards)

    def read(self, data: object) -> Layout:
        top = self._table("", data, (*_TOP, *self.fields.top.fields))
        glossary, limit = self._game.config.glossary, self._game.config.numbers.turn_limit
        self._may_raise_defense |= bool(top.get("effects"))
        on_die = [glossary.runes[rune] for rune in glossary.rune_faces]
        last_face = self._word("last_rune", top.get("last_rune"), on_die, NONE)
        layout = Layout(
            sides=[],
            glossary=glossary,
            phase=self._word("phase", top.get("phase"), PHASES, RITUALS),
            first=self._word("first", top.get("first"), SEATS, 0),
            turn=self._number("turn", top.get("turn", 1), 1, max(1, limit)),
            rune=self._word("rune", top.get("rune"), glossary.runes, NONE),
            last_rune=NONE if last_face == NONE else glossary.rune_faces[last_face],
            extras=self._extras("", top, self.fields.top),
        )
        if layout.rune != NONE and layout.phase < BATTLE and layout.extras.get("use_rune", True):
            self._fault("rune", "It is still to be rolled. Leave it out, or start at the battle.")
        for seat, side in enumerate(self._game.new().sides):
            layout.sides.append(self._side(seat, top.get(SEATS[seat], {}), side.jarl))
        return layout

    def _side(self, seat: int, data: object, usual: Card) -> SideLayout:
        who, known = SEAT_NAMES[seat], ("jarl", "defense", "elements", "counters", *ROWS, *LISTS)
        table = self._table(who, data, (*known, *self.fields.side.fields))
        jarl = self._card(f"{who}, jarl", table.get("jarl", usual.id), [JARL]) or usual
        defense = table.get("defense", jarl.defense)
        side = SideLayout(jarl, self._number(f"{who}, defense", defense, 1, jarl.defense))
        side.elements = self._elements(f"{who}, elements", table.get("elements", {}))
        side.counters = self._counters(f"{who}, counters", table.get("counters", {}))
        cells = [cell for row in ROWS for cell in self._row(f"{who}, {row}", table.get(row, []))]
        side.grid = [self._cell(seat, slot, cell) for slot, cell in enumerate(cells)]
        self._check_packed(seat, [cell is not None for cell in cells])
        for name in filter(table.__contains__, LISTS):
            where = f"{who}, {name}"
            kinds = [kind for back in LISTS[name] for kind in _KINDS_WITH_BACK[back]]
            typed = read_list(table[name], MOST_CARDS, where, self.problems)
            side.lists[name] = [card for each in typed if (card := self._card(where, each, kinds))]
        for card in [c for c in side.lists.get("face_down", []) if not c.script.is_laid_face_down]:
            self._fault(f"{who}, face_down", f"{card.name} is not a card that is played face down.")
            side.lists["face_down"].remove(card)
        side.extras = self._extras(who, table, self.fields.side)
        return side

    def _elements(self, where: str, data: object) -> dict[Card, int]:
        config, held = self._game.config, {}
        for element, typed in self._table(where, data, config.glossary.elements).items():
            card = config.element_cards.get(config.glossary.elements.index(element))
            if card is None:
                self._fault(where, f"The pack has no Element card of {element}.")
            elif count := self._number(f"{where}, {element}", typed, 0, MOST_ELEMENTS):
                held[config.cards[card]] = count
        return held

    def _counters(self, where: str, data: object) -> dict[str, int]:
        table = self._table(where, data, self._game.config.glossary.counters)
        counts = {n: self._number(f"{where}, {n}", table[n], 0, MOST_COUNTERS) for n in table}
        return {name: count for name, count in counts.items() if count}

    def _row(self, where: str, data: object) -> list[object]:
        """Three cells, with None for an empty one."""
        typed = read_list(data, 3, where, self.problems)
        cells = [None if cell in ("", ".", "-") else cell for cell in typed]
        return cells + [None] * (3 - len(cells))

    def _cell(self, seat: int, slot: int, cell: object) -> Placed | None:
        if cell is None:
            return None
        where = slot_words(seat, slot)
        given = cell if isinstance(cell, dict) else {"card": cell}
        table = self._table(where, given, ("card", "damage", *self.fields.cell.fields))
        card = self._card(where, table.get("card", ""), [SHIELD, TROLL, TOKEN])
        if card is None:
            return None
        if card.is_troll and slot >= 3:
            self._fault(where, "A troll stands only in Row 1 (§9).")
        is_open = (self._may_raise_defense or "attached" in table) and not card.is_troll
        most = LARGEST if is_open else max(0, card.defense - 1)
        damage = self._number(f"{where}, damage", table.get("damage", 0), 0, most)
        return Placed(card, damage, self._extras(where, table, self.fields.cell))

    def _check_packed(self, seat: int, filled: list[bool]) -> None:
        gaps = [slot for slot in range(3, len(filled)) if filled[slot] and not filled[slot - 3]]
        for slot in gaps:
            self._fault(slot_words(seat, slot), "Nothing stands behind an empty slot (§4).")
        if not gaps and any(filled[3:]) and not all(filled[:3]):
            where = f"{SEAT_NAMES[seat]}, row1"
            self._fault(where, "It must be full before a shield stands behind it (§4).")

    def _card(self, where: str, typed: object, kinds: list[int]) -> Card | None:
        if not isinstance(typed, str):
            self._fault(where, f"Write a card's name in quotes, not {typed!r:.60}.")
        elif len(cards := self._names.matches(typed)) != 1:
            self._fault(where, self._names.why_not(typed))
        elif cards[0].kind not in kinds:
            wanted = " or ".join(KINDS[kind] for kind in kinds)
            self._fault(where, f"{cards[0].name} does not belong here. It takes a {wanted}.")
        else:
            return cards[0]
        return None

    def _table(self, where: str, data: object, known: Sequence[str]) -> dict[str, Any]:
        return read_table(data, known, where, self.problems)

    def _extras(self, where: str, table: Values, fields: Table) -> Values:
        """Read a table's further fields. One that has a problem is left out."""
        values: Values = {}
        for name in filter(table.__contains__, fields.fields):
            before = len(self.problems)
            value = fields.fields[name].read(
                table[name], f"{where}, {name}".lstrip(", "), self.problems
            )
            if len(self.problems) == before:
                values[name] = value
        return values

    def _word(self, where: str, typed: object, words: Sequence[str], usual: int) -> int:
        word = str(typed).strip().lower()
        if typed is not None and word not in words:
            self._fault(where, unknown("choice", typed, words))
        return words.index(word) if word in words else usual

    def _number(self, where: str, typed: object, least: int, most: int) -> int:
        return Whole(least, most).read(typed, where, self.problems)

    def _fault(self, where: str, problem: str) -> None:
        self.problems.add(where, problem)
