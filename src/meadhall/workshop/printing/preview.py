"""A card as it will be printed, for `web/card-face.js` to draw."""

from typing import Any

from meadhall.kernel.game import Game
from meadhall.workshop.printing.cards import Look, face_marks
from meadhall.workshop.printing.jobs import box_of, face_of
from meadhall.workshop.printing.marks import Mark


def card_marks(game: Game[Any], card: str, has_artwork: bool) -> list[Mark]:
    """Raises `InputError` for an unknown card, and for one that could not be printed."""
    return face_marks(Look(game.id), face_of(box_of(game), card), has_artwork)
