"""The position. Its only secrets are the omens, which lie in a zone."""

from dataclasses import dataclass, replace
from itertools import product
from random import Random
from typing import Any

from barrow.model.config import Config
from meadhall.plugin import VACANT, CardRow, Game, State, Step, below, held_card, seen_by


@dataclass
class Raider:
    hoard: int = 0
    sack: int = 0
    is_inside: bool = False


class Raid(State):
    def __init__(self, game: Game[Any], steps: list[Step[Any]], config: Config) -> None:
        super().__init__(game, steps)
        self.config = config
        self.night = self.noise = 0
        self.raiders = [Raider() for _ in range(game.seats)]
        # A place for each seat. At dusk they are filled in order.
        self.omens = CardRow((VACANT,) * game.seats)
        self.last_omens: tuple[int, ...] = ()

    def copy_position(self) -> "Raid":
        """Copy the raiders. Zones and tuples never change, so the copy shares them."""
        twin = Raid(self.game, self.steps.copy(), self.config)
        twin.night, twin.noise = self.night, self.noise
        twin.raiders = [replace(raider) for raider in self.raiders]
        twin.omens, twin.last_omens = self.omens, self.last_omens
        return twin

    def dreamt(self) -> tuple[int, ...]:
        """Tonight's omens so far, by seat. They are secret until dawn."""
        return tuple(map(self.omens.card, range(len(self.omens.held()))))

    def deals(self, viewer: int | None) -> list[tuple[int, ...]]:
        """Every deal that the viewer could believe in: the dragon has slept through the noise."""
        each = [
            (omen,) if self.omens.is_known(seat, viewer) else self.config.omens
            for seat, omen in enumerate(self.dreamt())
        ]
        return [deal for deal in product(*each) if sum(deal) >= self.noise]

    def redeal(self, viewer: int | None, rng: Random) -> None:
        """Pick one of `deals`. A plain `Redeal` would ignore what the noise has proved."""
        deals = self.deals(viewer)
        for seat, omen in enumerate(deals[below(len(deals), rng)]):
            seen = seen_by(self.omens.places[seat])
            self.omens = self.omens.replacing(seat, held_card(omen, seen))
