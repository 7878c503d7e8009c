"""The colours and the choice of style that every printed page shares."""

from typing import NamedTuple

BLACK, WHITE = "#000000", "#ffffff"


class CardStyle(NamedTuple):
    """How a page is drawn: with which game's icons, and whether in black and grey only."""

    game: str
    save_ink: bool = False
