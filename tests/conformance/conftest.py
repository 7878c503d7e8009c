"""Every test in this folder runs on every registered game."""

import pytest

import meadhall
from meadhall.games import game_ids, registration
from meadhall.kernel.options import OneOf, Switch


def _other_value(option):
    if isinstance(option, Switch):
        return not option.default
    if isinstance(option, OneOf):
        return next(value for value in option.choices if value != option.default)
    return option.default[::-1]


def _tables(game):
    """The smallest as it comes, the largest with every option changed, and those between."""
    counts = registration(game).player_counts
    yield pytest.param((game, counts[0], False), id=f"{game}-{counts[0]}")
    yield pytest.param((game, counts[-1], True), id=f"{game}-{counts[-1]}-varied")
    for players in counts[1:-1]:
        varied = players % 2 == 0
        name = f"{game}-{players}{'-varied' * varied}"
        yield pytest.param((game, players, varied), id=name, marks=pytest.mark.slow)


@pytest.fixture(scope="session", params=game_ids())
def game_id(request):
    return request.param


@pytest.fixture(scope="session", params=[table for game in game_ids() for table in _tables(game)])
def game(request):
    """Each game at each size."""
    name, players, varied = request.param
    usual = meadhall.load(name, players=players)
    if not varied:
        return usual
    options = {option.name: _other_value(option) for option in usual.offered}
    return meadhall.load(name, players=players, **options)
