"""The configuration: everything that a pack and the player count fix for a whole game."""

from collections.abc import Mapping, Sequence
from typing import Final, final

from meadhall.games.midgard.model import constants
from meadhall.games.midgard.model.cards import Card, Catalogue
from meadhall.games.midgard.model.constants import GOODS, WARRIORS, Goods
from meadhall.kernel.chance import Chance


@final
class Numbers:
    """The pack's tunable numbers, which cards.md explains."""

    def __init__(self, values: Mapping[str, int], lists: Mapping[str, Goods]) -> None:
        self.rounds: Final = values["rounds"]
        self.warrior_limit: Final = values["warrior_limit"]
        self.hunt_limit: Final = values["hunt_limit"]
        self.rune_spaces: Final = values["rune_spaces"]
        self.rune_price: Final = values["rune_price"]
        self.merchant_price: Final = values["merchant_price"]
        self.set_glory: Final = values["set_glory"]
        self.favor_glory: Final = values["favor_glory"]
        self.coins_per_glory: Final = values["coins_per_glory"]
        self.workers: Final = values["workers"]
        self.shores: Final = values["shores"]
        self.military_stalls: Final = values["military_stalls"]
        self.economic_stalls: Final = values["economic_stalls"]
        self.dice: Final = lists["dice"]
        self.starting_goods: Final = lists["starting_goods"]
        self.worker_prices: Final = lists["worker_prices"]
        self.warriors_fed: Final = lists["warriors_fed"]
        self.blame_penalties: Final = lists["blame_penalties"]


@final
class Config:
    """The components and numbers of one game, and the chance requests made from them.

    `sides` lists the faces of each warrior's die, and `stalls` the two kinds of stall.
    """

    def __init__(
        self,
        seats: int,
        numbers: Numbers,
        cards: Catalogue,
        sides: list[Goods],
        stalls: list[list[int]],
        private_ships: list[int],
    ) -> None:
        self.seats: Final = seats
        self.numbers: Final = numbers
        self.cards: Final = cards
        self.sides: Final = sides
        self.stalls: Final = stalls
        self.private_ships: Final = private_ships
        kinds = [location.kind for location in cards.locations]
        self.hunting_grounds: Final = kinds.index(constants.HUNT)
        self.begging: Final = kinds.index(constants.BEGGING)
        self.first_stall: Final[int] = len(kinds) - sum([len(kind) for kind in stalls])

        enemies = _outcomes("draw", cards.enemies)
        self.draw_keys: Final = [enemies, enemies, enemies] + [
            _outcomes("draw", cards.journeys),
            _outcomes("draw", cards.runes),
            _outcomes("draw", cards.destinies),
            _outcomes("draw", cards.merchants),
        ]
        self.stall_keys: Final = _outcomes("draw", cards.locations)
        faces = _outcomes("roll", cards.faces)
        self.rolls: Final = [
            [Chance(f"{GOODS[kind]} roll", seat, sides[kind], faces) for kind in range(WARRIORS)]
            for seat in range(seats)
        ]
        # All the cards of one deck have the same back, so resampling may swap any two.
        self.backs: Final[tuple[int, ...]] = (0,) * (len(cards.journeys) + len(cards.destinies))


def _outcomes(verb: str, cards: Sequence[Card]) -> tuple[str, ...]:
    """Return the key of each chance outcome that names one of these cards."""
    return tuple([f"{verb}:{card.id}" for card in cards])
