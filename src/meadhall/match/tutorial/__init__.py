"""Guided first games: a game's `tutorial.toml`, and the positions that it leads through."""
