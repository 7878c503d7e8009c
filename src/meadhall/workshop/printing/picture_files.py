"""The picture files of an export: what each shows, and how it is drawn and encoded."""

from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from meadhall.workshop.printing.templates.design import Design
from meadhall.workshop.printing.templates.raster import DPI, PRINT_WIDTH, render_card
from meadhall.workshop.printing.templates.renderer import renderer_for
from meadhall.workshop.printing.templates.values import Side


class Tile(NamedTuple):
    """One side of a card, to be drawn so many pixels wide. A back has no `card`."""

    side: Side
    card: str | None
    width: int = PRINT_WIDTH


class PictureFile(NamedTuple):
    """A file, named without its ending. With a `grid` of columns and rows, it is a JPEG sheet."""

    name: str
    tiles: Sequence[Tile]
    grid: tuple[int, int] | None = None


class DrawnTile(NamedTuple):
    picture: bytes
    is_cramped: bool


def draw_tile(
    design: Design, tile: Tile, artwork: bytes, save_ink: bool, bleed: bool, is_final: bool
) -> DrawnTile:
    """Render a tile: as a PNG if it `is_final`, and otherwise uncompressed, for `join_tiles`."""
    drawing = renderer_for(design).draw(tile.side, artwork, save_ink, bleed)
    image, file = render_card(drawing, artwork, tile.width, bleed), BytesIO()
    if save_ink:
        image = image.convert("L").convert("RGB")
    if is_final:
        # The usual level takes three times as long over artwork, to save a twentieth.
        image.save(file, "PNG", dpi=(DPI, DPI), compress_level=3)
    else:
        image.save(file, "PPM")
    return DrawnTile(file.getvalue(), drawing.is_cramped)


def join_tiles(tiles: Sequence[bytes], grid: tuple[int, int]) -> bytes:
    """Lay out tiles of one size in rows, as an RGB JPEG."""
    width, height = Image.open(BytesIO(tiles[0])).size
    sheet = Image.new("RGB", (width * grid[0], height * grid[1]))
    for place, tile in enumerate(tiles):
        row, column = divmod(place, grid[0])
        sheet.paste(Image.open(BytesIO(tile)), (column * width, row * height))
    file = BytesIO()
    sheet.save(file, "JPEG", quality=92, subsampling=0)
    return file.getvalue()
