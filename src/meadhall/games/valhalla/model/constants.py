"""The game's fixed names and numbers."""

from typing import Final

SEAT_NAMES: Final = ("Red", "Blue")
NONE: Final = -1
SHIPS: Final = 6

# In the order of their worth.
RUNES: Final[tuple[str, ...]] = ("blank", "hagalaz", "tiwaz", "sowilo", "gebo")
BLANK: Final = 0
GEBO: Final = 4
