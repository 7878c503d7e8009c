"""Makes a card's text from its syntax tree. `card.py` is the way in."""
