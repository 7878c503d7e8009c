"""The importable suite, on our own games."""

import pytest

from meadhall.conformance import repeatability
from meadhall.conformance.suite import *  # noqa: F403
from meadhall.games import OWN_GAMES
from tests.conformance.hidden import HIDDEN  # noqa: F401

GAMES = OWN_GAMES

# Every run of the golden games has a new hash seed, so the everyday tests cover this too.
pytest.mark.slow(repeatability.test_games_do_not_depend_on_the_hash_seed)
