"""The rules: setup, a turn's throw, and the moves that can use it."""
