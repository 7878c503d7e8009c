"""Renders a drawing to pixels, with resvg."""

from io import BytesIO

import resvg_py
from PIL import Image

from meadhall.kernel.errors import InputError
from meadhall.packs.components.shapes import Area
from meadhall.workshop.printing.shapes import CARD
from meadhall.workshop.printing.templates.drawing import BLEED, Drawing
from meadhall.workshop.printing.templates.resource_limits import limited_resources

DPI = 300
# A card's width in pixels at that resolution.
PRINT_WIDTH = 750


def render_area(
    drawing: Drawing, shown: Area, size: tuple[int, int], artwork: bytes = b"", paper: bool = False
) -> Image.Image:
    """Render an area of a drawing as RGBA, on nothing or on white `paper`."""
    try:
        with limited_resources():
            png = resvg_py.svg_to_bytes(
                svg_string=drawing.document(shown, size, artwork),
                background="white" if paper else None,
                skip_system_fonts=True,
                dpi=96,
            )
    except InputError:
        raise
    except ValueError as error:
        raise InputError(f"Its template cannot be drawn: {error}.") from None
    return Image.open(BytesIO(png), formats=["PNG"])


def render_card(
    drawing: Drawing, artwork: bytes = b"", width: int = PRINT_WIDTH, bleed: bool = False
) -> Image.Image:
    """Render a card as RGB. `width` is in pixels, without the bleed."""
    scale = width / CARD.width
    if not bleed:
        size = width, round(CARD.height * scale)
        return render_area(drawing, CARD, size, artwork, paper=True).convert("RGB")
    page = CARD.inset(-BLEED)
    size = round(page.width * scale), round(page.height * scale)
    if drawing.has_bleed:
        return render_area(drawing, page, size, artwork, paper=True).convert("RGB")
    # Designers draw past the page's edge, so only what they left bare is filled in.
    drawn = render_area(drawing, page, size, artwork).convert("RGBA")
    is_covered = drawn.getchannel("A").point([0] * 255 + [255])
    if is_covered.getextrema() == (255, 255):
        return drawn.convert("RGB")
    extended = _extended(render_card(drawing, artwork, width), size)
    return Image.composite(drawn.convert("RGB"), extended, is_covered)


def _extended(card: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Give a card a bleed by repeating its outermost pixels."""
    import numpy as np  # Late, as only this needs it.

    spare = size[1] - card.height, size[0] - card.width
    margins = [(each // 2, each - each // 2) for each in spare]
    return Image.fromarray(np.pad(np.asarray(card), [*margins, (0, 0)], mode="edge"))
