"""The Dragon's Barrow, a game for Meadhall."""
