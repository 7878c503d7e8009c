"""Lays out a card's face and its back."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from meadhall.kernel.errors import InputError
from meadhall.packs.faces import INK, Back, Face, Icon, Paragraph, Stat
from meadhall.workshop.printing.fonts import printable, width_of
from meadhall.workshop.printing.shapes import (
    CARD,
    WIDTH,
    Area,
    Mark,
    PictureMark,
    box,
    disc,
    icon,
    mixed,
    square,
)
from meadhall.workshop.printing.sprites import check_symbol
from meadhall.workshop.printing.text_fitting import TextBlock, line

BLACK, WHITE = "#000000", "#ffffff"
# Every card has this edge, so that a cut which strays does not show.
EDGE = "#1b1510"
_PARCHMENT, _GOLD, _GREY = "#f6ecd6", "#dcb766", "#b4b4b4"

_PANEL = CARD.inset(10)
_TITLE, _KIND, _PADDING = 25, 12, 4
_COLUMN = _PANEL.inset(6)
# Long text takes the picture's room before it gets any smaller than usual.
_PICTURE, _PICTURE_A_ROW, _SMALLEST_PICTURE = 128, 26, 20
_LARGEST_TEXT, _USUAL_TEXT = 9.5, 7.5


class CardStyle(NamedTuple):
    """How cards are drawn: with which game's icons, and whether in black and grey only."""

    game: str
    save_ink: bool = False


def face_marks(style: CardStyle, face: Face, has_artwork: bool) -> list[Mark]:
    """Lay out a card's face. Raises `InputError` for a character or an icon that we lack."""
    with _naming_in_errors(face):
        _check_icons(style.game, face, has_artwork)
        return _face(style, face, has_artwork)


def check_face(game: str, face: Face, has_artwork: bool) -> None:
    """Raise what `face_marks` would, without the cost of laying the card out."""
    stats = [stat for row in face.rows for stat in row]
    parts = [face.name, face.kind, face.corner, *(part for stat in stats for part in stat.parts)]
    bold = [*(part for part in parts if isinstance(part, str)), *(p.lead for p in face.text)]
    plain = [face.stand_in, *(stat.label for stat in stats), *(p.text for p in face.text)]
    with _naming_in_errors(face):
        printable(" ".join(bold), bold=True)
        printable(" ".join(plain).replace("\n", " "), bold=False)
        _check_icons(game, face, has_artwork)


def _check_icons(game: str, face: Face, has_artwork: bool) -> None:
    in_stats = [part for row in face.rows for stat in row for part in stat.parts]
    in_text = [paragraph.icon for paragraph in face.text]
    picture = None if has_artwork else face.picture
    for part in (picture, face.corner, face.back.icon, *in_stats, *in_text):
        if isinstance(part, Icon):
            check_symbol(game, part)


@contextmanager
def _naming_in_errors(face: Face) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f'"{face.name}" cannot be printed. {error}') from None


def _face(style: CardStyle, face: Face, has_artwork: bool) -> list[Mark]:
    rows = [row for row in face.rows if row]
    block = TextBlock(face.text)
    room = _PANEL.height - _TITLE - _KIND - sum(map(_row_height, rows)) - 2 * _PADDING
    spare = room - block.height(_COLUMN.width, _USUAL_TEXT)
    height = (
        min(_PICTURE - _PICTURE_A_ROW * len(rows), spare - 1) if spare > _SMALLEST_PICTURE else 0
    )
    window = Area(_PANEL.x, _PANEL.y + _TITLE, _PANEL.width, height)

    marks = _frame(style, face.paint)
    marks.append(box(_PANEL, None if style.save_ink else _PARCHMENT, radius=4))
    marks += _title(style, face)
    marks += _picture(style, face, window, has_artwork) if height else []
    y = window.y + window.height
    marks += _kind(style, face, Area(_PANEL.x, y, _PANEL.width, _KIND))
    y += _KIND
    for row in rows:
        marks += _row(style, row, Area(_COLUMN.x, y, _COLUMN.width, _row_height(row)))
        y += _row_height(row)
        marks.append(box(Area(_COLUMN.x, y, _COLUMN.width, 0.3), mixed(_PARCHMENT, INK, 0.3)))
    below = Area(_COLUMN.x, y + _PADDING, _COLUMN.width, room - height)
    is_brief = len(face.text) == 1 and len(face.text[0].text) < 200
    return marks + block.marks(style.game, below, _LARGEST_TEXT, centred=is_brief)


def _frame(style: CardStyle, paint: str) -> list[Mark]:
    if style.save_ink:
        return [box(CARD, None, _GREY, line=0.25), box(_PANEL, None, BLACK, radius=4)]
    return [box(CARD, EDGE), box(CARD.inset(6), paint, mixed(paint, WHITE, 0.3), radius=7)]


def _title(style: CardStyle, face: Face) -> list[Mark]:
    corner = square(_PANEL.x + 14, _PANEL.y + _TITLE / 2, 17)
    name = Area(_PANEL.x + 27, _PANEL.y + 1.5, _PANEL.width - 31, _TITLE - 3)
    marks = TextBlock([Paragraph("", face.name)]).marks(style.game, name, 12.5)
    if isinstance(face.corner, Icon):
        return [_icon(style, face.corner, corner), *marks]
    fill, ink = (None, INK) if style.save_ink else (face.paint, WHITE)
    return [disc(corner.inset(-1.5), fill, INK), line(face.corner, corner, 13, True, ink), *marks]


def _picture(style: CardStyle, face: Face, window: Area, has_artwork: bool) -> list[Mark]:
    if has_artwork and not style.save_ink:
        return [PictureMark(mark="picture", area=window)]
    check_symbol(style.game, face.picture)
    side = min(window.height * 0.86, 104)
    if style.save_ink:
        emblem = icon(style.game, face.picture, square(*window.middle, side * 0.6), _GREY)
        return [box(window._replace(height=0.4), BLACK), emblem]
    ground = box(window, mixed(face.paint, BLACK, 0.45))
    # These lines suggest a wall of planks behind the emblem.
    seams = [
        box(Area(window.x + across, window.y, 0.6, window.height), mixed(face.paint, BLACK, 0.6))
        for across in range(20, round(window.width), 20)
    ]
    return [ground, *seams, *_medal(style, face.picture, face.paint, square(*window.middle, side))]


def _medal(style: CardStyle, emblem: Icon, paint: str, area: Area) -> list[Mark]:
    return [
        disc(area, mixed(paint, BLACK, 0.7), _GOLD, 0.8),
        disc(area.inset(area.width * 0.045), mixed(paint, BLACK, 0.12)),
        icon(style.game, emblem, area.inset(area.width * 0.17)),
    ]


def _kind(style: CardStyle, face: Face, area: Area) -> list[Mark]:
    fill, ink = (None, INK) if style.save_ink else (EDGE, _PARCHMENT)
    left = Area(_COLUMN.x, area.y, _COLUMN.width - 46, area.height)
    right = Area(left.x + left.width, area.y, 46, area.height)
    marks: list[Mark] = [
        box(area, fill, BLACK if style.save_ink else None, line=0.4),
        line(face.kind, left, 7.5, True, ink, at=0),
    ]
    if face.stand_in:
        marks.append(line(f"* {face.stand_in}", right, 7, False, ink, at=1))
    return marks


def _row_height(row: Sequence[Stat]) -> float:
    return 29 if any(isinstance(part, str) for stat in row for part in stat.parts) else 24


def _row(style: CardStyle, row: Sequence[Stat], area: Area) -> list[Mark]:
    """Lay out a row of stats. Each gets the width that it needs, and an equal share of the rest."""
    size = area.height - 12
    needs = [sum(_ems(part) for part in stat.parts) + 0.4 for stat in row]
    size = min(size, area.width / sum(needs))
    share = (area.width - size * sum(needs)) / len(row)
    marks: list[Mark] = []
    left = area.x
    for stat, need in zip(row, needs, strict=True):
        label = Area(left + 1, area.y + area.height - 9, need * size + share - 2, 7)
        marks.append(line(stat.label, label, 6.3))
        x = left + share / 2 + 0.2 * size
        for part in stat.parts:
            place = Area(x, area.y + 2, _ems(part) * size, area.height - 11)
            if isinstance(part, Icon):
                marks.append(_icon(style, part, square(*place.middle, size * 0.92)))
            else:
                marks.append(line(part, place, size, bold=True))
            x += place.width
        left += need * size + share
    return marks


def _ems(part: str | Icon) -> float:
    return 1 if isinstance(part, Icon) else width_of(part, True) + 0.2


def _icon(style: CardStyle, drawn: Icon, area: Area) -> Mark:
    return icon(style.game, drawn, area, INK if style.save_ink else None)


def back_marks(style: CardStyle, title: str, back: Back) -> list[Mark]:
    """Lay out a card's back. `title` is the game's."""
    marks: list[Mark]
    medal = square(*CARD.middle, 108)
    if style.save_ink:
        ink = INK
        marks = [disc(medal, None, BLACK), icon(style.game, back.icon, medal.inset(26), _GREY)]
    else:
        ink = _PARCHMENT
        marks = [
            box(CARD, EDGE),
            box(CARD.inset(9), mixed(back.paint, BLACK, 0.3), _GOLD, radius=7, line=0.8),
            box(CARD.inset(13), None, mixed(back.paint, _GOLD, 0.4), radius=4),
            *_medal(style, back.icon, back.paint, medal),
        ]
    return [
        *marks,
        line(title, Area(22, 32, WIDTH - 44, 22), 17, True, ink),
        line(back.title, Area(22, 198, WIDTH - 44, 22), 13, False, ink),
    ]
