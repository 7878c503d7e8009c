"""Prints what a game needs besides its cards: boards, pieces, forms and player aids."""
