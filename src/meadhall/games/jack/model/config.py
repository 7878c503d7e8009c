"""What stays the same for a whole game: the pack's cards and numbers."""

from collections.abc import Mapping
from typing import Final, final

from meadhall.games.jack.model.cards import Card
from meadhall.games.jack.model.constants import (
    ARMOUR,
    GUARD,
    MOVE,
    NONE,
    RESURRECT,
    SHIELD,
    SPELL,
)
from meadhall.kernel.bitsets import lowest, members, set_of


@final
class Numbers:
    """The pack's tunable numbers."""

    def __init__(self, values: Mapping[str, int]) -> None:
        self.hand: Final = values["hand"]
        self.actions: Final = values["actions"]
        self.closing_turns: Final = values["closing_turns"]
        self.turn_limit: Final = values["turn_limit"]


@final
class Config:
    """The cards, characters first, and the bitsets of them that the rules ask about.

    `arms` are the weapons and boosts.
    """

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
        self.merges: Final = _set([card for card in gear if card.has_paid_merge])
        self.abilities: Final = self.merges | _set(
            [card for card in gear if card.haste or card.power.kind in (MOVE, RESURRECT)]
        )

    def listed(self, cards: int) -> list[Card]:
        """The cards of a bitset, in order."""
        return [self.cards[number] for number in members(cards)]

    def first(self, cards: int) -> Card:
        """The first card of a bitset that is not empty."""
        return self.cards[lowest(cards)]


def _set(cards: list[Card]) -> int:
    return set_of([card.number for card in cards])
