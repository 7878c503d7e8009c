"""Writes a position as tables of plain data, and as TOML."""

import json
import re
from collections.abc import Callable
from typing import Any

from meadhall.games.nordic_glory.model.config import Card, Glossary
from meadhall.games.nordic_glory.model.constants import NONE, PHASES
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.tools.positions.model import (
    FORMAT,
    ROWS,
    Layout,
    Placed,
    SideLayout,
)
from meadhall.games.nordic_glory.tools.positions.parser import SEATS

Spelling = Callable[[Card], str]


def to_tables(layout: Layout, spell: Spelling) -> dict[str, Any]:
    data = {"phase": PHASES[layout.phase], "first": SEATS[layout.first], "turn": layout.turn}
    runes = {"rune": layout.rune, "last_rune": layout.last_rune}
    data |= {name: layout.glossary.runes[rune] for name, rune in runes.items() if rune != NONE}
    return data | {
        name: _side(side, layout.glossary, spell)
        for name, side in zip(SEATS, layout.sides, strict=True)
    }


def _side(side: SideLayout, glossary: Glossary, spell: Spelling) -> dict[str, Any]:
    elements = {glossary.elements[card.element]: count for card, count in side.elements.items()}
    cells = [_cell(placed, spell) for placed in side.grid]
    return (
        {"jarl": spell(side.jarl), "defense": side.defense, "elements": elements}
        | ({"counters": side.counters} if side.counters else {})
        | {row: cells[3 * index : 3 * index + 3] for index, row in enumerate(ROWS)}
        | {name: [*map(spell, cards)] for name, cards in side.lists.items()}
    )


def _cell(placed: Placed | None, spell: Spelling) -> object:
    if placed is None:
        return ""
    card = spell(placed.card)
    return {"card": card, "damage": placed.damage} if placed.damage else card


def to_toml(layout: Layout, spell: Spelling) -> str:
    lines = _pairs({"format": FORMAT, "game": LoadedGame.id})
    for name, value in to_tables(layout, spell).items():
        lines += ["", f"[{name}]", *_pairs(value)] if name in SEATS else _pairs({name: value})
    return "\n".join(lines) + "\n"


def _pairs(table: dict[str, Any]) -> list[str]:
    return [f"{_key(name)} = {_inline(value)}" for name, value in table.items()]


def _key(name: str) -> str:
    """A key as TOML takes it. A pack's own element may have spaces or accents in its name."""
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _inline(name)


def _inline(value: object) -> str:
    """Write a value on one line. TOML libraries would split a row of shields over several."""
    if isinstance(value, dict):
        return f"{{ {', '.join(_pairs(value))} }}" if value else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return json.dumps(value, ensure_ascii=False)
