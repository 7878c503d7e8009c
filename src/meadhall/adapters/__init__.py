"""Every registered game, for PettingZoo and for OpenSpiel. Both need the `rl` extra."""
