"""The game that these tests play, and a finished match of it."""

import pytest

import meadhall
from meadhall.match.match import Match


@pytest.fixture(scope="session")
def game():
    return meadhall.load("nordic-glory")


@pytest.fixture(scope="session")
def finished(game):
    return Match.start(game, ["heuristic", "heuristic"], seed=3)
