"""The rules: setup, a turn, and the steps of an attack."""
