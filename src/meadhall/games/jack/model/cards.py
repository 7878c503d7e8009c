"""A card as play reads it: its attack, its defence and its power."""

from typing import Final, final

from meadhall.games.jack.model.constants import (
    ALL_LEFT,
    ALL_RIGHT,
    ARCHER,
    CHARACTER,
    CURSE,
    MERGE,
    RESURRECT,
    toward,
)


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
    """One printed card. `number` is its index in the pack, and `rank` is printed on it.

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
        self.has_paid_merge: Final = power.kind == MERGE and power.has_price
        self.resurrects_with_haste: Final = (
            power.kind == RESURRECT and haste > 0 and not power.has_price
        )
        self.equipped_reach: Final = attack.reach | _adjacent_reach(attack.reach, power)

    def title(self) -> str:
        """The card's name with its rank, since several cards share a name."""
        return f"{self.name} ({self.rank})"


def _adjacent_reach(reach: int, power: Power) -> int:
    """The reach that an archer gains with any equipment: its neighbour (R24)."""
    if power.kind != ARCHER:
        return 0
    return (toward(-1) if reach & ALL_LEFT else 0) | (toward(1) if reach & ALL_RIGHT else 0)
