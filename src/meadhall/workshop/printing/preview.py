"""Draws one card for a browser, and checks a pack's templates and whether its cards can print."""

from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple

from meadhall.packs.capabilities import CardFaces
from meadhall.workshop.printing.jobs import PrintSource, card_set_of
from meadhall.workshop.printing.templates.design import DesignedCards
from meadhall.workshop.printing.templates.raster import render_card
from meadhall.workshop.printing.templates.renderer import renderer_for

# In pixels: twice the width at which a page shows a card.
_WIDTH = 600


class Preview(NamedTuple):
    jpeg: bytes
    words: str


def preview(cards: DesignedCards, card: str, artwork: bytes = b"") -> Preview:
    """Draw a card's face. Raises `InputError` if it cannot be printed."""
    drawing, file = renderer_for(cards.design).draw(cards.faces[card], artwork), BytesIO()
    render_card(drawing, artwork, _WIDTH).save(file, "JPEG", quality=90, subsampling=0)
    return Preview(file.getvalue(), drawing.words() or cards.faces[card].name)


def check_design(source: PrintSource) -> Iterator[str]:
    """Yield notes on a pack's templates and columns, and on each card that cannot be printed.

    Raises `PackError` if a template, a font or an icon is faulty.
    """
    if not source.game.has(CardFaces):
        if source.templates:
            yield f"{source.game.title} has no cards for templates."
        return
    card_set = card_set_of(source.game)
    cards = source.designed(card_set, card_set.faces)
    renderer = renderer_for(cards.design)
    renderer.check_files()
    yield from renderer.notes(cards, {h: None for row in source.columns.values() for h in row})
    yield from renderer.unprintable(cards, source.artwork)
