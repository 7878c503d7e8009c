"""Encodes a seat's view as a feature vector, with its own side first."""

from typing import Any

from meadhall.games.valhalla.model.constants import RUNES
from meadhall.games.valhalla.model.state import ValhallaState
from meadhall.games.valhalla.model.track import GATE
from meadhall.kernel.features import BaseEncoder, Names, Row
from meadhall.kernel.game import Game

_NUMBERS = Names(range(len(RUNES)))
_SPACES = Names(range(1, GATE))


class Encoder(BaseEncoder[Game[ValhallaState]]):
    def write(self, view: dict[str, Any], row: Row) -> None:
        asking = view["asking"] or {}
        row.one_of(_NUMBERS, asking.get("number"))
        row.numbers(asking.get("backward", 0), asking.get("is_remainder", 0))
        for side in self.own_first(view, view["sides"]):
            ships = side["ships"]
            damaged = sum([ship["damaged"] for ship in ships])
            row.numbers(side["waiting"], side["home"], damaged, side["gate_is_shut"] is not None)
            row.counts(_SPACES, [ship["space"] for ship in ships for _ in range(ship["sound"])])
