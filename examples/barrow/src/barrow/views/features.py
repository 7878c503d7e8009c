"""A seat's view as numbers, which is all that PettingZoo and OpenSpiel need."""

from typing import Any

from barrow.game import Barrow
from meadhall.plugin import BaseEncoder, Names, Row


class Encoder(BaseEncoder[Barrow]):
    def __init__(self, game: Barrow) -> None:
        super().__init__(game)
        self._treasures = Names(card.name for card in game.config.treasures)

    def write(self, view: dict[str, Any], row: Row) -> None:
        row.numbers(view["night"])
        row.counts(self._treasures, view["heap"])
        for raider in self.own_first(view, view["players"]):
            is_known = isinstance(raider["omen"], int)
            row.numbers(is_known, raider["omen"] if is_known else 0)
            row.numbers(raider["inside"], raider["sack"], raider["noise"], raider["hoard"])
