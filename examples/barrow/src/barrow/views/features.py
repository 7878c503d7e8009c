"""A seat's view as numbers, which is all that PettingZoo and OpenSpiel need."""

from typing import Any

from barrow.game import Barrow
from meadhall.plugin import BaseEncoder, Row


class Encoder(BaseEncoder[Barrow]):
    def write(self, view: dict[str, Any], row: Row) -> None:
        raiders = self.own_first(view, view["players"])
        row.numbers(view["night"], view["noise"], raiders[0]["omen"] or 0)
        for raider in raiders:
            row.numbers(raider["inside"], raider["sack"], raider["hoard"])
        if self.game.options["spying"]:
            for rival in raiders[1:]:
                is_known = isinstance(rival["omen"], int)
                row.numbers(is_known, rival["omen"] if is_known else 0)
