"""Turns a checked pack into the `Config` that play reads."""

from collections.abc import Sequence

from meadhall.games.jack.model.cards import Card, Power, Use
from meadhall.games.jack.model.config import Config, Numbers
from meadhall.games.jack.model.constants import (
    ATTACK_ROLES,
    DEFENCE_ROLES,
    KINDS,
    NONE,
    POWERS,
    RANGES,
    toward,
)
from meadhall.games.jack.pack.load import Pack
from meadhall.games.jack.pack.schema import CardTable
from meadhall.games.jack.pack.validate import SIDES

_SIGNS = {"left": [-1], "right": [1], "either": [-1, 1], "": []}


def build_config(pack: Pack) -> Config:
    cards = [_card(number, *entry) for number, entry in enumerate(pack.tables.items())]
    return Config(cards, Numbers(pack.heading.numbers.values()))


def _index(names: Sequence[str], name: str) -> int:
    return names.index(name) if name else NONE


def _reach(direction: str, distance: str) -> int:
    steps = RANGES[distance or "any"]
    return sum(toward(sign * step) for sign in _SIGNS[direction] for step in steps)


def _card(number: int, card_id: str, table: CardTable) -> Card:
    attack = Use(
        _index(ATTACK_ROLES, table.attack),
        table.rank + table.attack_bonus,
        _reach(table.attack_direction, table.attack_range),
        table.attack_actions,
        table.attack_cost,
    )
    defence = Use(
        _index(DEFENCE_ROLES, table.defence),
        table.rank + table.defence_bonus,
        _reach(table.defence_direction, table.defence_range),
        0,
        table.defence_cost,
    )
    power = Power(
        _index(POWERS, table.power),
        table.power_actions,
        table.power_cost,
        table.power_rank,
        table.power_turns,
        table.power_gain,
    )
    kind, side = KINDS.index(table.kind), _index(SIDES, table.side)
    return Card(
        number,
        card_id,
        table.name,
        kind,
        side,
        table.rank,
        attack,
        defence,
        power,
        table.haste_cost,
    )
