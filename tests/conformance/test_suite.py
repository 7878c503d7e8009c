"""The importable suite, on our own games."""

from meadhall.conformance.suite import *  # noqa: F403
from meadhall.games import OWN_GAMES

GAMES = OWN_GAMES
