"""A lineup in which every deck meets every other."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Any

from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.lab.run.seating import Lineup
from meadhall.packs.decks import with_decks

MOST_DECKS = 12


@dataclass(frozen=True)
class RoundRobin(Lineup):
    """Gives its games to the pairs of decks in turn. Each pair rotates as a `Lineup` does."""

    # Their ids in the game's pack.
    decks: tuple[str, ...]

    @classmethod
    def between(
        cls, lineup: Lineup, choices: Sequence[str], encoding: str | None = None
    ) -> "RoundRobin":
        """Play a lineup with each pair of these decks, which are ids or the files of lists."""
        if lineup.game.seats != 2:
            raise InputError(f"A grid of decks needs two seats, not {lineup.game.seats}.")
        if not 2 <= len(choices) <= MOST_DECKS or not all(choices):
            raise InputError(f"A grid takes from 2 to {MOST_DECKS} decks, each with a name.")
        game, decks = lineup.game, []
        for choice in choices:
            game = with_decks(game, [choice], encoding)
            if (deck := game.options["decks"][0]) in decks:
                raise InputError(f'The deck "{choice:.80}" is in the grid twice.')
            decks.append(deck)
        return cls(with_decks(game, decks[:2]), lineup.bots, lineup.seed, tuple(decks))

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"options": self.game.options | {"decks": list(self.decks)}}

    def sides(self) -> list[str]:
        return list(self.decks)

    def pairings(self) -> list[Lineup]:
        pairs = combinations(self.decks, 2)
        return [Lineup(_playing(self.game, pair), self.bots, self.seed) for pair in pairs]

    def seating(self, number: int) -> tuple[Game[Any], list[str], list[str]]:
        pairs = list(combinations(self.decks, 2))
        lap, index = divmod(number, len(pairs))
        order = pairs[index][::-1] if lap // 2 % 2 else pairs[index]
        bots = self.bots[::-1] if lap % 2 else self.bots
        return _playing(self.game, order), list(bots), list(order)


@lru_cache(maxsize=MOST_DECKS**2)
def _playing(game: Game[Any], decks: tuple[str, ...]) -> Game[Any]:
    return with_decks(game, decks)
