"""Reads and checks packs: the data files that hold a game's cards and numbers."""
