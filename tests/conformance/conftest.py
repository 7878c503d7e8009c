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


def _is_everyday(game, players, varied):
    """The smallest table as it comes, and the largest with every option changed."""
    return players == registration(game).player_counts[-1 if varied else 0]


@pytest.fixture(scope="session", params=game_ids())
def game_id(request):
    return request.param


@pytest.fixture(
    scope="session",
    params=[
        pytest.param(
            (game, players, varied),
            id=f"{game}-{players}{'-varied' * varied}",
            marks=[] if _is_everyday(game, players, varied) else pytest.mark.slow,
        )
        for game in game_ids()
        for players in registration(game).player_counts
        for varied in (False, True)
    ],
)
def game(request):
    """Each game at each size: as it comes, and with every option changed."""
    name, players, varied = request.param
    usual = meadhall.load(name, players=players)
    if not varied:
        return usual
    options = {option.name: _other_value(option) for option in usual.offered}
    return meadhall.load(name, players=players, **options)
