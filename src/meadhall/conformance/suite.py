"""The checks that every game must pass, as pytest tests. A test module needs two lines:

from meadhall.conformance.suite import *

GAMES = ["my-game"]

It may add `HIDDEN = {"my-game": is_hidden}`, to say which outcomes of chance a viewer does not see.
"""

from collections.abc import Iterator
from functools import cache

import pytest

from meadhall.conformance.copies import *
from meadhall.conformance.features import *
from meadhall.conformance.play import *
from meadhall.conformance.random_play import AnyGame
from meadhall.conformance.registration import *
from meadhall.conformance.repeatability import *
from meadhall.conformance.replayed_twins import IsHidden
from meadhall.conformance.secrets import *
from meadhall.conformance.tutorial import *
from meadhall.games import load_with, registration
from meadhall.kernel.rule_options import OneOf, RuleOption, Switch


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    """Run each test for every game in the module's `GAMES`."""
    names = metafunc.module.GAMES
    if "game_id" in metafunc.fixturenames:
        metafunc.parametrize("game_id", names)
    if "game" in metafunc.fixturenames:
        has_slow = any(line.startswith("slow") for line in metafunc.config.getini("markers"))
        setups = [setup for name in names for setup in _setups(name, has_slow)]
        metafunc.parametrize("game", setups, indirect=True)


@pytest.fixture
def game(request: pytest.FixtureRequest) -> AnyGame:
    """Each game at each size."""
    return _load(*request.param)


@pytest.fixture
def is_hidden(request: pytest.FixtureRequest, game: AnyGame) -> IsHidden:
    """The module's `HIDDEN` entry for this game. By default, no outcome is hidden."""
    stated: dict[str, IsHidden] = getattr(request.module, "HIDDEN", {})
    return stated.get(game.id, lambda state, viewer: False)


def _setups(name: str, has_slow: bool) -> Iterator[object]:
    """The setups to test: fewest players, most with every option changed, and those between.

    All but the first are marked `slow`, if the project has that mark.
    """
    counts = registration(name).player_counts
    marks = [pytest.mark.slow] if has_slow else []
    yield pytest.param((name, counts[0], False), id=f"{name}-{counts[0]}")
    yield pytest.param((name, counts[-1], True), id=f"{name}-{counts[-1]}-varied", marks=marks)
    for players in counts[1:-1]:
        varied = players % 2 == 0
        label = f"{name}-{players}{'-varied' * varied}"
        yield pytest.param((name, players, varied), id=label, marks=marks)


# The positions that the tests share are kept for each loaded game.
@cache
def _load(name: str, players: int, varied: bool) -> AnyGame:
    usual = load_with(name, players, None, {})
    if not varied:
        return usual
    options = {option.name: _other_value(option) for option in usual.offered}
    return load_with(name, players, None, options)


def _other_value(option: RuleOption) -> object:
    if isinstance(option, Switch):
        return not option.default
    if isinstance(option, OneOf):
        return next(value for value in option.choices if value != option.default)
    return option.default[::-1]
