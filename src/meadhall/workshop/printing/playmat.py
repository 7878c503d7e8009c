"""Lays out a playmat: sheets of nine spaces, and the track that the players share."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

from meadhall.packs.components.shapes import WHITE, Area, mixed, square
from meadhall.packs.faces import INK, Paragraph, Playmat, PlaymatSpace
from meadhall.workshop.printing.shapes import HEIGHT, WIDTH, Mark, box, disc, icon
from meadhall.workshop.printing.text_fitting import TextBlock, line

SHEET = Area(0, 0, 3 * WIDTH, 3 * HEIGHT)
_NOTE = 40
_BLACK = "#000000"


class MatStyle(NamedTuple):
    """How a mat is drawn: with which game's icons, and whether in black and grey only."""

    game: str
    save_ink: bool


def sheet_marks(style: MatStyle, mat: Playmat, spaces: Sequence[PlaymatSpace]) -> list[Mark]:
    """Lay out one sheet of nine spaces."""
    paint = _paint(style, mat)
    fill = None if style.save_ink else mixed(paint, WHITE, 0.94)
    marks: list[Mark] = [box(SHEET, None, paint)]
    for place, space in enumerate(spaces):
        row, column = divmod(place, 3)
        area = Area(column * WIDTH, row * HEIGHT, WIDTH, HEIGHT).inset(4)
        x, y, width, height = area.inset(8)
        marks.append(box(area, fill if space.icon else None, paint, radius=8, line=1))
        if space.icon:
            emblem = square(x + width / 2, y + 85, 72)
            marks.append(icon(style.game, space.icon, emblem, mixed(paint, WHITE, 0.7)))
            title, body = Area(x, y + 140, width, 20), Area(x, y + 162, width, 24)
        else:
            title, body = Area(x, y, width, 14), Area(x, y + 17, width, height - 17)
        marks.append(line(space.title, title, 14, True, paint))
        marks += TextBlock(space.text).marks(style.game, body, 9.5, centred=bool(space.icon))
    return marks


def track_marks(style: MatStyle, mat: Playmat) -> tuple[list[Mark], list[Mark]]:
    """Lay out one player's half of the track, which is rotated for the other, and its middle."""
    paint, room = _paint(style, mat), SHEET.height - 2 * _NOTE
    # About half as many columns as rows.
    side = max(2, isqrt(mat.reach) // 2)
    across, down = SHEET.width / (2 * side + 1), room / (2 * _rows(mat.reach, side) + 1)
    size = min(across, down, 70) * 0.74
    x, y = SHEET.middle
    steps = [(x + c * across, y + r * down) for c, r in _winding(mat.reach, side)]
    half: list[Mark] = [
        box(Area(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1)).inset(-1), paint)
        for (x1, y1), (x2, y2) in pairwise(steps)
    ]
    for number, step in enumerate(steps[1:], 1):
        depth = 0 if style.save_ink else 0.05 + 0.3 * number / mat.reach
        half += _step(f"+{number}", square(*step, size), mixed(WHITE, paint, depth), paint)
    note = Area(40, SHEET.height - _NOTE, SHEET.width - 80, _NOTE)
    half += TextBlock([Paragraph(mat.track_note)]).marks(style.game, note, 11, centred=True)
    middle = square(x, y, size)
    return half, [disc(middle.inset(-4), WHITE, paint, 1.5), *_step("0", middle, WHITE, paint)]


def _paint(style: MatStyle, mat: Playmat) -> str:
    return _BLACK if style.save_ink else mat.paint


def _step(number: str, area: Area, fill: str, paint: str) -> list[Mark]:
    label = line(number, area.inset(area.width * 0.1), area.width * 0.4, True, INK)
    return [disc(area, fill, paint, 1.2), label]


def _rows(reach: int, side: int) -> int:
    """The number of rows below the middle one, with `side` columns on each side of the middle."""
    return (reach + side) // (2 * side + 1)


def _winding(reach: int, side: int) -> Iterator[tuple[int, int]]:
    """The column and row of each step from 0. The rows run in alternate directions."""
    for step in range(reach + 1):
        row, along = divmod(step + side, 2 * side + 1)
        yield (side - along if row % 2 else along - side), row
