"""A pack, as play reads it."""

from collections.abc import Mapping
from typing import Final, final

from meadhall.games.jack.model.constants import (
    ALL_LEFT,
    ALL_RIGHT,
    ARCHER,
    ARMOUR,
    CHARACTER,
    CURSE,
    GUARD,
    MERGE,
    MOVE,
    NONE,
    RESURRECT,
    SHIELD,
    SPELL,
    toward,
)
from meadhall.kernel.bitsets import lowest, members, set_of


@final
class Use:
    """How a card attacks or defends. `actions` is 0 where it leaves the cost to its bearer."""

    def __init__(self, role: int, value: int, reach: int, actions: int, cost: int) -> None:
        self.role: Final = role
        self.value: Final = value
        self.reach: Final = reach
        self.actions: Final = actions
        self.cost: Final = cost


@final
class Power:
    """A card's special ability, and those of these numbers that it reads."""

    def __init__(
        self, kind: int, actions: int, cost: int, rank: int, turns: int, gain: int
    ) -> None:
        self.kind: Final = kind
        self.actions: Final = actions
        self.cost: Final = cost
        self.rank: Final = rank
        self.turns: Final = turns
        self.gain: Final = gain
        self.has_price: Final = actions + cost > 0


@final
class Card:
    """`number` is its place in the pack, and `rank` is the number printed on it.

    `haste` is the sacrifice that buys its bearer an action (R10), or 0. A resurrection or a merge
    with a price of its own is a move of its own. Without one, it comes with the card's other use.
    """

    def __init__(
        self,
        number: int,
        card_id: str,
        name: str,
        kind: int,
        side: int,
        rank: int,
        attack: Use,
        defence: Use,
        power: Power,
        haste: int,
    ) -> None:
        self.number: Final = number
        self.bit: Final = 1 << number
        self.id: Final = card_id
        self.name: Final = name
        self.kind: Final = kind
        self.side: Final = side
        self.rank: Final = rank
        self.attack: Final = attack
        self.defence: Final = defence
        self.power: Final = power
        self.haste: Final = haste
        self.is_equipment: Final = kind != CHARACTER and power.kind < CURSE
        self.sells_merge: Final = power.kind == MERGE and power.has_price
        self.resurrects_with_haste: Final = (
            power.kind == RESURRECT and haste > 0 and not power.has_price
        )
        self.equipped_reach: Final = attack.reach | _point_blank(attack.reach, power)

    def title(self) -> str:
        """Several cards share a name, so text gives the rank too."""
        return f"{self.name} ({self.rank})"


def _point_blank(reach: int, power: Power) -> int:
    """R24: with any equipment, an archer also reaches its neighbour."""
    if power.kind != ARCHER:
        return 0
    return (toward(-1) if reach & ALL_LEFT else 0) | (toward(1) if reach & ALL_RIGHT else 0)


@final
class Numbers:
    def __init__(self, values: Mapping[str, int]) -> None:
        self.hand: Final = values["hand"]
        self.actions: Final = values["actions"]
        self.closing_turns: Final = values["closing_turns"]
        self.turn_limit: Final = values["turn_limit"]


@final
class Rules:
    """The cards, characters first, and the sets of them that rules ask about."""

    def __init__(self, cards: list[Card], numbers: Numbers) -> None:
        self.cards: Final = cards
        self.numbers: Final = numbers
        self.draw_keys: Final = tuple([f"draw:{card.id}" for card in cards])
        gear = [card for card in cards if card.is_equipment]
        self.spells: Final = _set([card for card in cards if card.kind == SPELL])
        self.arms: Final = _set([card for card in gear if card.attack.role != NONE])
        self.guards: Final = _set([card for card in gear if card.defence.role == GUARD])
        self.armour: Final = _set([card for card in gear if card.defence.role == ARMOUR])
        self.shields: Final = _set([card for card in gear if card.power.kind == SHIELD])
        self.merges: Final = _set([card for card in gear if card.sells_merge])
        self.abilities: Final = self.merges | _set(
            [card for card in gear if card.haste or card.power.kind in (MOVE, RESURRECT)]
        )

    def listed(self, cards: int) -> list[Card]:
        return [self.cards[number] for number in members(cards)]

    def first(self, cards: int) -> Card:
        return self.cards[lowest(cards)]


def _set(cards: list[Card]) -> int:
    return set_of([card.number for card in cards])
