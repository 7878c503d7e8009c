"""One bot game that is played an input at a time, and that another can branch from."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from meadhall.bots import local_bot
from meadhall.kernel.chance import Chance
from meadhall.kernel.errors import IllegalMove
from meadhall.kernel.game import Game

# A pick's seat, or None for an outcome of chance; and its key.
KeyedInput = tuple[int | None, str]


class Playout:
    """A game under way, with the random streams that `Lineup` would give it."""

    def __init__(self, game: Game[Any], bots: Sequence[str], seed: str) -> None:
        self.state = game.new()
        self.bots = [local_bot(name, f"{seed}/bot/{seat}") for seat, name in enumerate(bots)]
        self._game, self._seed = game, seed
        self._streams: dict[tuple[str, int | None], Random] = {}
        self._decisions = 0

    def choose(self) -> tuple[int | None, int]:
        """The next input: a bot's seat and option, or None and an outcome of chance."""
        if (chance := self.state.chance) is not None:
            return None, self._sample(chance)
        seat = self.state.waiting[0]
        return seat, self.bots[seat].choose(self.state, seat)

    def key(self, seat: int | None, choice: int) -> str:
        """The key of an input that is about to be applied."""
        keys: Sequence[str] = self.state.chance.keys if seat is None else self._game.keys
        return keys[choice]

    def apply(self, seat: int | None, choice: int) -> None:
        if seat is None:
            self.state.resolve(choice)
            return
        self.state.apply(seat, choice)
        self._decisions += 1
        if self._decisions > self._game.max_decisions:
            raise RuntimeError(f"It had not ended after {self._game.max_decisions:,} decisions.")

    def follow(self, inputs: Iterable[KeyedInput]) -> None:
        """Repeat another game's inputs without asking the bots, up to any that is not possible."""
        for seat, key in inputs:
            chance = self.state.chance
            if seat is None and chance is not None:
                # The stream moves on as it did in the other game, and stands in for a missing card.
                outcome = self._sample(chance)
                with suppress(IllegalMove):
                    outcome = outcome if chance.keys[outcome] == key else chance.outcome(key)
                self.apply(None, outcome)
            elif seat is not None and self._game.option(key) in self.state.options(seat):
                self.apply(seat, self._game.option(key))
            else:
                return

    def finish(self) -> None:
        while not self.state.over:
            self.apply(*self.choose())

    def _sample(self, chance: Chance) -> int:
        stream = chance.purpose, chance.seat
        if stream not in self._streams:
            self._streams[stream] = Random(f"{self._seed}/{stream}")
        return chance.sample(self._streams[stream])
