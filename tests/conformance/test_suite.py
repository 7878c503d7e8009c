"""The importable suite, on our own games."""

from meadhall.conformance.suite import *  # noqa: F403
from meadhall.games import OWN_GAMES
from tests.conformance.hidden import HIDDEN  # noqa: F401

GAMES = OWN_GAMES
