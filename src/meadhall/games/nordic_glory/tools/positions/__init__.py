"""Positions that a person sets up: reading, checking and writing them."""
