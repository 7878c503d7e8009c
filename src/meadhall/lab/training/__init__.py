"""Trains a game's model by self-play."""
