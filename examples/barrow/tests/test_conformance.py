from meadhall.conformance.suite import *  # noqa: F403

GAMES = ["barrow"]
