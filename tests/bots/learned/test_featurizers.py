"""What every game's featurizer must hold to, over seeded random play."""

import math
from functools import cache
from pathlib import Path
from random import Random

import pytest

import meadhall
from meadhall.bots import Sight
from meadhall.bots.learned.bots import best_guide
from meadhall.bots.learned.self_play import SparseRows
from meadhall.conformance.random_play import prompts
from meadhall.games import OWN_GAMES
from meadhall.kernel.learning import Sink

IDEAS = Path(__file__).parents[2] / "games/nordic_glory/cards/ideas"


class Transcript(Sink):
    def __init__(self):
        self.entries, self.options = [], []

    def add(self, column, value):
        self.entries.append((column, value))

    def begin(self, option):
        self.options.append(option)
        self.entries.append((option, math.inf))


@cache
def positions(name):
    game = meadhall.load("nordic-glory", pack=IDEAS) if name == "ideas" else meadhall.load(name)
    return prompts(game, 12 if name == "helheim" else 80)


@pytest.mark.parametrize("name", [*OWN_GAMES, "ideas"])
def test_the_options_described_are_legal_and_the_same_in_twin_games(name):
    for seed, state in enumerate(positions(name)):
        seat, ours, theirs = state.waiting[0], Transcript(), Transcript()

        Sight(state, seat).describe_options(Random(0), ours)
        Sight(state.resample(seat, Random(seed)), seat).describe_options(Random(0), theirs)

        assert ours.entries == theirs.entries
        assert 0 < len(ours.options) == len({*ours.options} & {*state.options(seat)})


@pytest.mark.parametrize("name", [*OWN_GAMES, "ideas"])
def test_any_position_has_bounded_features_and_chances_that_add_up(name):
    for state in positions(name)[::3]:
        game, rows = state.game, SparseRows()
        guide = best_guide(game)

        game.featurizer.position(state, state.waiting[0], rows)
        chances = [guide.chance(state, seat) for seat in range(game.seats)]

        assert all(abs(value) < 50 for value in rows.values)
        assert all(0 <= chance <= 1 for chance in chances)
        assert name == "helheim" or sum(chances) == pytest.approx(1)
