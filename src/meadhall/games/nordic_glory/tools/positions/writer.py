"""Writes a position as tables of plain data."""

from typing import Any

from meadhall.games.nordic_glory.model.config import Card, Glossary
from meadhall.games.nordic_glory.model.constants import NONE, PHASES
from meadhall.games.nordic_glory.pack.card_names import CardNames
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.tools.positions.fields import SEATS, PositionFields
from meadhall.games.nordic_glory.tools.positions.model import ROWS, Layout, Placed, SideLayout


class LayoutWriter:
    """Names each card by its id for the editor, or `as_text` by its name."""

    def __init__(self, game: LoadedGame, as_text: bool) -> None:
        self._fields, self._as_text = PositionFields(game), as_text
        self._names = CardNames(game.config.cards) if as_text else None

    def tables(self, layout: Layout) -> dict[str, Any]:
        data = {"phase": PHASES[layout.phase], "first": SEATS[layout.first], "turn": layout.turn}
        runes = {"rune": layout.rune, "last_rune": layout.last_rune}
        data |= {name: layout.glossary.runes[rune] for name, rune in runes.items() if rune != NONE}
        data |= self._fields.top.write(layout.extras, self._as_text)
        sides = zip(SEATS, layout.sides, strict=True)
        return data | {name: self._side(side, layout.glossary) for name, side in sides}

    def _spell(self, card: Card) -> str:
        return self._names.spelling(card) if self._names else card.id

    def _side(self, side: SideLayout, glossary: Glossary) -> dict[str, Any]:
        elements = {glossary.elements[card.element]: count for card, count in side.elements.items()}
        cells = [self._cell(placed) for placed in side.grid]
        return {
            "jarl": self._spell(side.jarl),
            "defense": side.defense,
            "elements": elements,
            **({"counters": side.counters} if side.counters else {}),
            **{row: cells[3 * index : 3 * index + 3] for index, row in enumerate(ROWS)},
            **{name: [*map(self._spell, cards)] for name, cards in side.lists.items()},
            **self._fields.side.write(side.extras, self._as_text),
        }

    def _cell(self, placed: Placed | None) -> object:
        if placed is None:
            return ""
        card, details = self._spell(placed.card), {"damage": placed.damage} if placed.damage else {}
        details |= self._fields.cell.write(placed.extras, self._as_text)
        return {"card": card, **details} if details else card
