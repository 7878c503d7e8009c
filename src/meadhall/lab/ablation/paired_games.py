"""Plays a game as the pack has it, and again without each part that came up in it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from meadhall.kernel.game import Game, GameLoader
from meadhall.kernel.rule_options import PerSeat
from meadhall.lab.ablation.effects import pair_sample
from meadhall.lab.ablation.playout import KeyedInput, Playout
from meadhall.lab.run.experiment import Stage
from meadhall.lab.run.seating import Lineup
from meadhall.lab.run.study import CsvRow, Samples
from meadhall.lab.stats.moments import SCALE
from meadhall.packs.ablation import Ablation, Part

# The topics of the samples. Their items are the ids of parts, and the names of sides.
PARTS, SIDES = "parts", "sides"


class Branch(NamedTuple):
    """Where a part first came up: the inputs up to and including that one, and who holds it."""

    inputs: int
    holder: int
    # The state of each bot's generator, so that the bots too have common random numbers.
    generators: Sequence[Any]


@dataclass(frozen=True)
class PairedGames(Stage):
    """One round of an ablation, for the parts with these ids.

    A game without a part repeats the baseline's inputs until that part comes up, and only then asks
    the bots. If it never comes up the two games are the same, and the second is not played.
    """

    lineup: Lineup
    ids: tuple[str, ...]

    def play(self, number: int) -> tuple[Samples, CsvRow]:
        lineup, variants = self.lineup, _variants_of(self.lineup.game)
        game, bots, sides = lineup.seating(number)
        # For each seat of this game, the seat that its side has in the first.
        first_seats = [*map(lineup.sides().index, sides)]
        parts, seed = [variants.parts[each] for each in self.ids], f"{lineup.seed}/{number}"
        baseline = Playout(game, bots, seed)
        inputs, branches = play_baseline(baseline, parts, first_seats)
        samples: Samples = {(PARTS, part.id): pair_sample(None) for part in parts}
        for part in parts:
            if branch := branches.get(part.id):
                variant = Playout(variants.without(part, first_seats), bots, seed)
                variant.follow(inputs[: branch.inputs])
                for player, generator in zip(variant.bots, branch.generators, strict=True):
                    player.rng.setstate(generator)
                variant.finish()
                own, other = (part.score(each.state, branch.holder) for each in (baseline, variant))
                samples[PARTS, part.id] = pair_sample((own, other))
        for side, score in zip(sides, baseline.state.result, strict=True):
            samples[SIDES, side] = round(score * SCALE), SCALE
        return samples, []


def play_baseline(
    playout: Playout, parts: Sequence[Part], first_seats: Sequence[int]
) -> tuple[list[KeyedInput], dict[str, Branch]]:
    """Play to the end. Returns the inputs, and the branch of each part that came up, by its id."""
    inputs: list[KeyedInput] = []
    branches: dict[str, Branch] = {}
    awaited: dict[str, list[Part]] = defaultdict(list)

    def branch_at(count: int, part: Part) -> None:
        holder = part.taker(playout.state) if part.seat is None else first_seats.index(part.seat)
        branches[part.id] = Branch(count, holder, [each.rng.getstate() for each in playout.bots])

    for part in parts:
        for key in part.keys:
            awaited[key].append(part)
        if not part.keys:
            branch_at(0, part)
    while not playout.state.over:
        seat, choice = playout.choose()
        inputs.append((seat, key := playout.key(seat, choice)))
        for part in awaited.pop(key, ()):
            if part.id not in branches:
                branch_at(len(inputs), part)
        playout.apply(seat, choice)
    return inputs, branches


class Variants:
    """A game without each of its parts. Each pack is loaded once, when it is first needed."""

    def __init__(self, game: Game[Any]) -> None:
        self.parts = {part.id: part for part in game.require(Ablation).parts(game)}
        self._game = game
        self._loaders: dict[str, GameLoader] = {}
        self._games: dict[tuple[str, tuple[int, ...]], Game[Any]] = {}

    def without(self, part: Part, first_seats: Sequence[int]) -> Game[Any]:
        """The game without a part. Each seat gets the deck that its entry of `first_seats` had."""
        game, key = self._game, (part.id, tuple(first_seats))
        if part.id not in self._loaders:
            self._loaders[part.id] = game.loader(part.edited(game.pack))
        if key not in self._games:
            options = self._seated({**game.options, **part.options}, first_seats)
            self._games[key] = self._loaders[part.id]({}, game.players, options)
        return self._games[key]

    def _seated(self, options: Mapping[str, Any], first_seats: Sequence[int]) -> dict[str, Any]:
        names = [option.name for option in self._game.offered if isinstance(option, PerSeat)]
        return {**options, **{name: [options[name][at] for at in first_seats] for name in names}}


# A worker keeps the variants of one ablation, from batch to batch.
_variants_of = lru_cache(maxsize=1)(Variants)
