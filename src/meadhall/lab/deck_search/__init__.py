"""Searches for the strongest legal decks, and for pairs of cards that help each other."""
