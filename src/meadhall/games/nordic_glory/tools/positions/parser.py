"""Parses a position's TOML, checks its tables, and reports every problem at once."""

import re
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
from meadhall.games.nordic_glory.pack.card_names import CardNames
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.tools.positions.model import (
    FORMAT,
    LISTS,
    ROWS,
    Layout,
    Placed,
    SideLayout,
)
from meadhall.kernel.errors import InputError, unknown
from meadhall.packs.formats.toml import read_toml

SEATS = [name.lower() for name in SEAT_NAMES]
MOST_CARDS = 200
MOST_ELEMENTS = 20
MOST_COUNTERS = 999

_TOP = ("format", "game", "phase", "first", "turn", "rune", "last_rune", *SEATS)
_KINDS_WITH_BACK = [[SHIELD], [RITUAL, TROLL, ELEMENT]]


def read_tables(text: str) -> dict[str, Any]:
    """Parse a position's TOML, or raise `InputError` if it is not one of this game."""
    try:
        data = read_toml(text)
        # This also tries each value: one that is too deep or too long could not even be quoted.
        heading = {name.strip().lower(): str(value).strip().lower() for name, value in data.items()}
    except (ValueError, RecursionError) as error:
        raise InputError(f"The position cannot be read. {error}") from None
    version = heading.get("format", "").removesuffix(".0")
    if re.fullmatch(r"\d{1,9}", version) and int(version) > FORMAT:
        raise InputError(f"A position of format {version} needs a newer version of Meadhall.")
    if version != str(FORMAT) or heading.get("game") != LoadedGame.id:
        raise InputError(f'A position must say: format = {FORMAT} and game = "{LoadedGame.id}"')
    return data


class LayoutReader:
    """Reads a position's tables. A faulty value is left out, and reported in `problems`."""

    def __init__(self, game: LoadedGame) -> None:
        self.problems: list[str] = []
        self._game = game
        self._names = CardNames(game.config.cards)

    def read(self, data: object) -> Layout:
        top, limit = self._table("The position", data, _TOP), self._game.config.numbers.turn_limit
        glossary = self._game.config.glossary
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
        )
        if layout.rune != NONE and layout.phase < BATTLE:
            self._fault("rune", "It is still to be rolled. Leave it out, or start at the battle.")
        for name, side in zip(SEAT_NAMES, self._game.new().sides, strict=True):
            layout.sides.append(self._side(name, top.get(name.lower(), {}), side.jarl))
        return layout

    def _side(self, who: str, data: object, usual: Card) -> SideLayout:
        table = self._table(who, data, ("jarl", "defense", "elements", "counters", *ROWS, *LISTS))
        jarl = self._card(f"{who}, jarl", table.get("jarl", usual.id), [JARL]) or usual
        defense = table.get("defense", jarl.defense)
        side = SideLayout(jarl, self._number(f"{who}, defense", defense, 1, jarl.defense))
        side.elements = self._elements(f"{who}, elements", table.get("elements", {}))
        side.counters = self._counters(f"{who}, counters", table.get("counters", {}))
        cells = [cell for row in ROWS for cell in self._row(f"{who}, {row}", table.get(row, []))]
        side.grid = [self._cell(who, slot, cell) for slot, cell in enumerate(cells)]
        self._check_packed(who, [cell is not None for cell in cells])
        for name in filter(table.__contains__, LISTS):
            where = f"{who}, {name}"
            kinds = [kind for back in LISTS[name] for kind in _KINDS_WITH_BACK[back]]
            typed = self._list(where, table[name], MOST_CARDS)
            side.lists[name] = [card for each in typed if (card := self._card(where, each, kinds))]
        for card in [c for c in side.lists.get("face_down", []) if not c.script.is_laid_face_down]:
            self._fault(f"{who}, face_down", f"{card.name} is not a card that is played face down.")
            side.lists["face_down"].remove(card)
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
        cells = [None if cell in ("", ".", "-") else cell for cell in self._list(where, data, 3)]
        return cells + [None] * (3 - len(cells))

    def _cell(self, who: str, slot: int, cell: object) -> Placed | None:
        if cell is None:
            return None
        where = _slot_words(who, slot)
        given = cell if isinstance(cell, dict) else {"card": cell}
        table = self._table(where, given, ("card", "damage"))
        card = self._card(where, table.get("card", ""), [SHIELD, TROLL, TOKEN])
        if card is None:
            return None
        if card.is_troll and slot >= 3:
            self._fault(where, "A troll stands only in Row 1 (§9).")
        most = max(0, card.defense - 1)
        return Placed(card, self._number(f"{where}, damage", table.get("damage", 0), 0, most))

    def _check_packed(self, who: str, filled: list[bool]) -> None:
        gaps = [slot for slot in range(3, len(filled)) if filled[slot] and not filled[slot - 3]]
        for slot in gaps:
            self._fault(_slot_words(who, slot), "Nothing stands behind an empty slot (§4).")
        if not gaps and any(filled[3:]) and not all(filled[:3]):
            self._fault(f"{who}, row1", "It must be full before a shield stands behind it (§4).")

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
        if not isinstance(data, dict):
            self._fault(where, f"It should be a table of names and values, not {data!r:.60}.")
            return {}
        table = {}
        for typed, value in data.items():
            name = typed.strip().lower()
            if name not in known:
                self._fault(where, unknown("field", typed, known))
            elif name in table:
                self._fault(where, f'"{name}" is given twice.')
            else:
                table[name] = value
        return table

    def _list(self, where: str, data: object, most: int) -> list[object]:
        if not isinstance(data, list):
            self._fault(where, f'It should be a list, like ["one", "two"], not {data!r:.60}.')
            return []
        if len(data) > most:
            self._fault(where, f"It has {len(data)} entries. The most allowed is {most}.")
        return data[:most]

    def _word(self, where: str, typed: object, words: Sequence[str], usual: int) -> int:
        word = str(typed).strip().lower()
        if typed is not None and word not in words:
            self._fault(where, unknown("choice", typed, words))
        return words.index(word) if word in words else usual

    def _number(self, where: str, typed: object, least: int, most: int) -> int:
        # 3, 3.0 and "3" are alike, but `true` is not 1.
        digits = str(typed).strip().removesuffix(".0")
        if digits.isdecimal() and len(digits) < 9 and least <= int(digits) <= most:
            return int(digits)
        self._fault(where, f"It should be a whole number, {least} to {most}, not {typed!r:.60}.")
        return least

    def _fault(self, where: str, problem: str) -> None:
        self.problems.append(f"{where}: {problem}")


def _slot_words(who: str, slot: int) -> str:
    return f"{who}, {ROWS[slot // 3]}, column {slot % 3 + 1}"
