"""Checks a pack, and turns it into the cards that play reads."""

from collections.abc import Sequence
from dataclasses import dataclass

from meadhall.games.jack.checks import SIDES, card_faults
from meadhall.games.jack.rules.cards import Card, Power, Use
from meadhall.games.jack.rules.words import (
    ATTACK_ROLES,
    DEFENCE_ROLES,
    KINDS,
    NONE,
    POWERS,
    RANGES,
    toward,
)
from meadhall.games.jack.schema import CardTable, Heading
from meadhall.kernel.errors import PackError
from meadhall.kernel.pack import PackFiles
from meadhall.packs.cards import card_rows
from meadhall.packs.places import Place
from meadhall.packs.tables import check_table

# The options grow as the square of the cards. The search for a legal attack doubles with each
# weapon, and the search for a saving set with each guard.
MAX_CARDS = 120
MAX_ARMS = 20
MAX_GUARDS = 16

_SIGNS = {"left": [-1], "right": [1], "either": [-1, 1], "": []}


@dataclass(frozen=True)
class Pack:
    heading: Heading
    # By kind, side, rank and id. Snapshots name a card by its place here, so the order is fixed.
    tables: dict[str, CardTable]

    def canonical(self) -> PackFiles:
        """The pack's meaning, without its layout. It loads as the pack did."""
        cards = {name: card.model_dump(exclude_defaults=True) for name, card in self.tables.items()}
        return {"pack": self.heading.model_dump(exclude_defaults=True), "cards": cards}

    def cards(self) -> list[Card]:
        return [_card(number, *entry) for number, entry in enumerate(self.tables.items())]


def load_pack(files: PackFiles) -> Pack:
    """Raise `PackError` with every problem in the pack."""
    problems: list[str] = []
    heading = check_table(Heading, files.get("pack"), Place.file("pack"), problems)
    tables: dict[str, CardTable] = {}
    count = 0
    for card_id, where, row in card_rows(files, ["pack"], problems):
        count += 1
        where = Place(f"{where.words} [{card_id}]", where.route)  # Several cards share a name.
        if table := check_table(CardTable, row, where, problems):
            problems += [where.at(field).problem(fault) for field, fault in card_faults(table)]
            tables[card_id] = table
    if heading is not None:
        problems += _size_problems(count, tables, heading)
    if heading is None or problems:
        raise PackError(problems)
    return Pack(heading, dict(sorted(tables.items(), key=_order)))


def _size_problems(count: int, tables: dict[str, CardTable], heading: Heading) -> list[str]:
    problems, dealt = [], 2 * heading.numbers.hand.value
    if not dealt <= count <= MAX_CARDS:
        problems.append(f"The pack has {count} cards. It needs from {dealt} to {MAX_CARDS}.")
    if (arms := sum(bool(table.attack) for table in tables.values())) > MAX_ARMS:
        problems.append(f"The pack has {arms} weapons and boosts. The most is {MAX_ARMS}.")
    if (guards := sum(table.defence == "guard" for table in tables.values())) > MAX_GUARDS:
        problems.append(f"The pack has {guards} guards. The most is {MAX_GUARDS}.")
    return problems


def _order(entry: tuple[str, CardTable]) -> tuple[int, int, int, str]:
    card_id, table = entry
    return KINDS.index(table.kind), _index(SIDES, table.side), table.rank, card_id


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
