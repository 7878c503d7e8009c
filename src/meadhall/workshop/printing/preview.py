"""Lays out a card for the browser's preview, and finds the cards that cannot be printed."""

from collections.abc import Collection, Iterator
from typing import Any

from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.packs.capabilities import CardFaces
from meadhall.workshop.printing.cards import CardStyle, check_face, face_marks
from meadhall.workshop.printing.jobs import card_set_of, face_of
from meadhall.workshop.printing.shapes import Mark


def card_marks(game: Game[Any], card: str, has_artwork: bool) -> list[Mark]:
    """Lay out a card by its id. Raises `InputError` if it is unknown or cannot be printed."""
    return face_marks(CardStyle(game.id), face_of(card_set_of(game), card), has_artwork)


def unprintable(game: Game[Any], pictured: Collection[str]) -> Iterator[str]:
    """Yield a message for each card that cannot be printed. `pictured` are those with artwork."""
    for card, face in (card_set_of(game).faces if game.has(CardFaces) else {}).items():
        try:
            check_face(game.id, face, card in pictured)
        except InputError as error:
            yield str(error)
