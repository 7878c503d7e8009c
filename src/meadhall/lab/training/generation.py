"""One generation's games, in which the learner plays itself and the best model so far."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from operator import add
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from meadhall.bots.learned.binding import bind
from meadhall.bots.learned.model import parse_model
from meadhall.bots.learned.player import Player
from meadhall.bots.learned.self_play import Recording, SelfPlay
from meadhall.bots.search.shared_random import CommonRandomNumbers
from meadhall.kernel.game import Game, GameLoader
from meadhall.kernel.learning_settings import LearningSettings
from meadhall.kernel.rule_options import PerSeat
from meadhall.lab.run.experiment import Stage
from meadhall.lab.run.study import Batch, CsvRow, Samples
from meadhall.lab.stats.moments import Tally
from meadhall.lab.training.examples import Examples


class Setups(NamedTuple):
    """The games that are trained on: one pack, with any of these player counts and options."""

    game: Game[Any]
    player_counts: tuple[int, ...]
    # For each option that varies, the values that each seat may have.
    per_seat: tuple[tuple[str, tuple[str, ...]], ...]

    @classmethod
    def of(cls, game: Game[Any], *, any_players: bool, any_decks: bool) -> "Setups":
        """Vary what is asked for. Otherwise keep the game's players, and its decks in any order."""
        per_seat = [
            (option.name, tuple(option.choices if any_decks else game.options[option.name]))
            for option in game.offered
            if isinstance(option, PerSeat)
        ]
        counts = tuple(game.player_counts) if any_players else (game.players,)
        return cls(game, counts, tuple(per_seat))

    def draw(self, rng: Random) -> Game[Any]:
        players = rng.choice(self.player_counts)
        options = [
            (name, tuple(rng.choices(values, k=len(self.game.options[name]))))
            for name, values in self.per_seat
        ]
        return _variant(self.game, players, tuple(options))


@lru_cache(maxsize=256)
def _variant(
    game: Game[Any], players: int, options: tuple[tuple[str, tuple[str, ...]], ...]
) -> Game[Any]:
    return _loader(game)(game.pack_parts().additions, players, game.options | dict(options))


@lru_cache(maxsize=1)
def _loader(game: Game[Any]) -> GameLoader:
    return game.loader(game.pack_parts().base)


@dataclass(frozen=True)
class Generation(Stage):
    """Plays a game for each number, and for every `match_every`-th a match instead.

    A match is two games with the same luck, in which the two models exchange their seats. The
    models are given as their files, which a worker parses only once.
    """

    setups: Setups
    settings: LearningSettings
    learner: bytes
    best: bytes
    match_every: int
    seed: str

    def play(self, number: int) -> tuple[Samples, CsvRow]:
        raise NotImplementedError("Its games are played by `batch`.")

    def batch(self, numbers: range) -> Batch:
        began, tally = time.perf_counter(), Tally(games=len(numbers))
        recordings, gains = list[Recording](), list[float]()
        for number in numbers:
            rng = Random(f"{self.seed}/{number}")
            game = self.setups.draw(rng)
            try:
                if number % self.match_every:
                    recordings.append(self._play_practice(game, rng))
                else:
                    pair, gain = self._play_match(game, rng)
                    recordings += pair
                    gains.append(gain)
            except Exception as error:
                tally.crash(f"{type(error).__name__}: {error!s:.200}", [number])
        examples = Examples.of(recordings, gains)
        return Batch(tally, [], time.perf_counter() - began, examples)

    def _play_match(self, game: Game[Any], rng: Random) -> tuple[list[Recording], float]:
        """Return both games, and by how much a seat did better as the learner's.

        A Game Master is always the learner's, and is not compared.
        """
        luck, seats = CommonRandomNumbers(rng), range(game.players)
        best = _player(game, self.best)
        pair = [self._play(game, dict.fromkeys(seats[n::2], best), luck, rng) for n in range(2)]
        worths = [list(map(add, played.results, played.final_bonuses)) for played in pair]
        return pair, fmean(worths[1 - seat % 2][seat] - worths[seat % 2][seat] for seat in seats)

    def _play_practice(self, game: Game[Any], rng: Random) -> Recording:
        share = self.settings.heuristic_share
        of_heuristic = dict.fromkeys(seat for seat in range(game.seats) if rng.random() < share)
        return self._play(game, of_heuristic, CommonRandomNumbers(rng), rng)

    def _play(
        self,
        game: Game[Any],
        others: Mapping[int, Player | None],
        luck: CommonRandomNumbers,
        rng: Random,
    ) -> Recording:
        """Play a game in which the learner has all the seats but those of `others`."""
        learner = _player(game, self.learner)
        players = [others.get(seat, learner) for seat in range(game.seats)]
        return SelfPlay(learner, self.settings, rng).play(game.new(), players, luck)


def _player(game: Game[Any], model: bytes) -> Player:
    bound = bind(game, parse_model(model))
    assert bound is not None
    return Player(bound, game.guide)
