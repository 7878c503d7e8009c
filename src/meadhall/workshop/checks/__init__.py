"""Runs a designer's checks, and records one from a game."""
