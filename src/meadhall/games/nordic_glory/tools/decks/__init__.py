"""Deck lists: reading, checking and writing them."""
