"""The position. Its only secrets are the omens, which lie in zones."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from barrow.model.config import Config
from meadhall.plugin import EMPTY_PILE, Game, Pile, Redeal, State, Step


@dataclass
class Raider:
    # The gold of earlier nights. The other fields are tonight's.
    hoard: int = 0
    omen: Pile = EMPTY_PILE
    sack: int = 0
    noise: int = 0
    is_inside: bool = True


class Raid(State):
    def __init__(self, game: Game[Any], steps: list[Step[Any]], config: Config) -> None:
        super().__init__(game, steps)
        self.config = config
        self.night = 0
        self.raiders = [Raider() for _ in range(game.seats)]
        self.omen_deck = config.omen_deck
        self.treasure_deck = config.treasure_deck
        self.heap = EMPTY_PILE

    def copy_position(self) -> "Raid":
        """Zones never change, so the copy shares them."""
        twin = Raid(self.game, self.steps.copy(), self.config)
        twin.night = self.night
        twin.raiders = [replace(raider) for raider in self.raiders]
        twin.omen_deck = self.omen_deck
        twin.treasure_deck = self.treasure_deck
        twin.heap = self.heap
        return twin

    def redeal(self, viewer: int | None, rng: Random) -> None:
        """Deal again the omens that the viewer has not seen. They all have the same back."""
        backs = (0,) * len(self.config.omens)
        piles = [raider.omen for raider in self.raiders]
        deal = Redeal(viewer, rng, backs, piles, [self.omen_deck])
        for raider in self.raiders:
            raider.omen = deal.pile(raider.omen)
        self.omen_deck = deal.deck(self.omen_deck)

    def noise(self) -> int:
        return sum(raider.noise for raider in self.raiders)

    def sleep(self) -> int:
        """How much noise the dragon will bear. This is a secret until dawn."""
        cards = [card for raider in self.raiders for card in raider.omen.cards()]
        return sum(self.config.omens[card].sleep for card in cards)
