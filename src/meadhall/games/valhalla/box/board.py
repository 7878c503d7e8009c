"""The printed board: the track on the serpent's back, and berths for the two fleets."""

from collections.abc import Iterator
from math import cos, hypot, pi, sin

from meadhall.games.valhalla.model.constants import RUNES, SEAT_NAMES, SHIPS
from meadhall.games.valhalla.model.track import GATE, ROW
from meadhall.games.valhalla.pack.load import Pack
from meadhall.games.valhalla.views.reference import build_reference
from meadhall.packs.components import (
    BLEED,
    PARCHMENT,
    WHITE,
    Area,
    Board,
    Group,
    IconRow,
    Label,
    Picture,
    Point,
    Polyline,
    Rectangle,
    Shape,
    Text,
    circle,
    pale,
    square,
)
from meadhall.packs.faces import Icon, Paragraph

PAINT = "#1b4d55"
FLEET_PAINTS = ("#a12c24", "#27588f")

_BOARD = Area(0, 0, 1440, 980)
# From one space to the next. The serpent's parts are drawn for a step of 100.
_STEP = 92
_FIRST = 178.0, 268.0
# A bend is this many spaces long.
_BEND = 4
_RADIUS = _BEND * _STEP / pi
_SEA, _WAVE, _GOLD, _FIN = "#cfe5e6", "#a9cdd2", "#c99a45", "#b9532f"
_OUTLINE, _HIDE, _SCALES = "#07130f", "#24664d", "#569770"
_ROWS = [
    ("The home harbour", PARCHMENT),
    ("The open ocean", "#e4f1f4"),
    ("The last leg", "#f6e3c2"),
]
_SPECIAL = {"harbour": "#27588f", "shoal": "#a12c24", "shipyard": "#7a4a16", "gate": "#8a6410"}


def board(pack: Pack) -> Board:
    shapes = [
        Group([*_sea(), *_serpent()], decoration=True),
        Rectangle(_BOARD.inset(14), None, PAINT, 1.5),
        *_heading(),
        *_track(pack),
        *_valhalla(),
        *_key(pack),
    ]
    stand_in = "The places of the special spaces are stand-ins." * pack.spaces.stand_in
    return Board("Board", _BOARD.width, _BOARD.height, shapes, stand_in=stand_in)


def _point(space: float) -> Point:
    """The middle of a space, or a point of the track between two."""
    x, y = _FIRST
    bends = [ROW * n - (_BEND - 1) / 2 for n in (1, 2)]
    passed = sum(space > start for start in bends)
    if not passed:
        return x + (space - 1) * _STEP, y
    along = (space - bends[passed - 1]) * _STEP
    x += (bends[0] - 1 - (passed - 1) * (ROW - _BEND)) * _STEP
    angle = min(along / _RADIUS, pi)
    out = _RADIUS * sin(angle) - max(0, along - pi * _RADIUS)
    return x + (out if passed == 1 else -out), y + _RADIUS * (2 * passed - 1 - cos(angle))


def _beside(space: float, distance: float) -> Point:
    """A point to one side of the track, in hundredths of a step."""
    (x, y), (next_x, next_y) = _point(space), _point(space + 0.01)
    scale = distance * _STEP / 100 / hypot(next_x - x, next_y - y)
    return x + (next_y - y) * scale, y - (next_x - x) * scale


def _trace(first: float, last: float) -> list[Point]:
    return [_point(first + n / 8) for n in range(round((last - first) * 8) + 1)]


def _sea() -> Iterator[Shape]:
    yield Rectangle(_BOARD.inset(-BLEED), PAINT)
    yield Rectangle(_BOARD.inset(14), _SEA, _GOLD, 7)
    for row, strip in enumerate(_BOARD.inset(50, 40).split_top(130)[1].rows(17)):
        for cell in strip.inset(row % 2 * 48, 0).columns(14 - row % 2):
            x, y = cell.middle
            crest = [(x - 24 + 2 * n, y + 5 * abs(sin(n * pi / 8))) for n in range(25)]
            yield Polyline(crest, _WAVE, 1.4)


def _serpent() -> Iterator[Shape]:
    spine = _trace(0.5, GATE + 0.25)
    yield Polyline(spine, pale(_SEA, 0.45), _STEP * 1.62)
    for space in range(1, GATE):
        for side in (-1, 1):
            corners = [(0.72, 50), (0.6, 66), (0.3, 75), (0.39, 62), (0.38, 50)]
            fin = [_beside(space + along, side * out) for along, out in corners]
            yield Polyline(fin, _OUTLINE, 2.5, _FIN)
    yield _part("whole-tail", 0.5)
    for colour, half in [(_OUTLINE, 59), (_GOLD, 55.5), (_HIDE, 52.5)]:
        eighths = [n / 8 for n in range(4, 8 * GATE + 4)]
        sides = [_beside(n, half) for n in eighths] + [_beside(n, -half) for n in eighths[::-1]]
        yield Polyline(sides, fill=colour)
    yield _part("whole-head", GATE)
    for quarter in range(3, 4 * GATE):
        scallops = [
            _beside(quarter / 4 - 0.09 * abs(sin(n * pi / 4)), n * 4.8 - 48) for n in range(21)
        ]
        yield Polyline(scallops, _SCALES, 1.5)


def _part(symbol: str, space: float) -> Shape:
    x, y = _point(space)
    area = Area(x - _STEP, y - 1.5 * _STEP, 4 * _STEP, 4 * _STEP)
    return Picture(Icon(symbol, sprite="images/serpent.svg"), area)


def _track(pack: Pack) -> Iterator[Shape]:
    kinds = {each["space"]: each["kind"] for each in build_reference(pack)["spaces"]}
    yield Polyline(_trace(1, GATE), _GOLD, 5)
    for space in range(1, GATE + 1):
        x, y = _point(space)
        kind, (_, fill) = kinds.get(space), _ROWS[(space - 1) // ROW]
        yield circle((x, y), 42, _SPECIAL[kind] if kind else fill, _OUTLINE, 1.5)
        yield circle((x, y), 38, None, _GOLD, 1.2)
        if kind:
            yield Label(str(space), square(x, y - 26, 30), 14, WHITE, bold=True)
            yield Picture(Icon(kind, WHITE), square(x, y - 1, 34))
            yield Label(kind.title(), square(x, y + 23, 50), 10.5, WHITE, bold=True)
        else:
            yield Label(str(space), square(x, y, 60), 30, PAINT, bold=True)
    for row, (name, _) in enumerate(_ROWS):
        first, last = row * ROW + 1, (row + 1) * ROW
        words = f"{name} · {first} to {last}"
        caption = Area(420, _point(first + ROW / 2)[1] + 76, 600, 30)
        yield Label(f"◀  {words}" if row % 2 else f"{words}  ▶", caption, 21, PAINT, bold=True)


def _heading() -> Iterator[Shape]:
    """The title, between the berths where each fleet waits."""
    berths = [Area(40, 42, 410, 116), Area(990, 42, 410, 116)]
    for seat, area in enumerate(berths):
        paint = FLEET_PAINTS[seat]
        title, ships = area.inset(10).split_top(26, 6)
        yield Rectangle(area, PARCHMENT, paint, 2, 12)
        yield Label(f"{SEAT_NAMES[seat]}'s waiting ships", title, 19, paint, bold=True)
        yield from _berths(ships.columns(SHIPS, 3), paint, "harbour")
    yield Label("The Game of", Area(470, 44, 500, 30), 26, PAINT)
    yield Label("VALHALLA", Area(470, 80, 500, 76), 80, PAINT, bold=True)


def _valhalla() -> Iterator[Shape]:
    """Where ships go once they are through the gate."""
    area = Area(1256, 176, 144, 420)
    title, ships = area.inset(9).split_top(28, 4)
    yield Rectangle(area, "#fbeec3", _SPECIAL["gate"], 2, 12)
    yield Label("In Valhalla", title, 20, _SPECIAL["gate"], bold=True)
    for paint, column in zip(FLEET_PAINTS, ships.columns(2, 3), strict=True):
        yield from _berths(column.rows(SHIPS, 3), paint, "gate")


def _berths(cells: list[Area], paint: str, symbol: str) -> Iterator[Shape]:
    for cell in cells:
        yield Rectangle(cell, pale(paint, 0.9), pale(paint, 0.5), 1, 8)
        yield Picture(Icon(symbol, pale(paint, 0.68)), square(*cell.middle, 30))


def _key(pack: Pack) -> Iterator[Shape]:
    """What the special spaces do, and what each rune is worth."""
    area = Area(40, 866, 1360, 76)
    spaces, runes = area.inset(14, 8).split_left(960, 16)
    yield Rectangle(area, PARCHMENT, PAINT, 2, 12)
    briefs = {each["kind"]: each["brief"] for each in build_reference(pack)["spaces"]}
    for (kind, brief), cell in zip(briefs.items(), spaces.columns(len(briefs), 12), strict=True):
        sign, words = cell.split_left(46, 8)
        name = f"{kind.title()}{' (stand-in)' * (pack.spaces.stand_in and kind != 'gate')}."
        yield circle(sign.middle, 23, _SPECIAL[kind])
        yield Picture(Icon(kind, WHITE), sign.inset(9))
        yield Text([Paragraph(brief, name)], words.inset(0, 11), 15)
    for (worth, rune), cell in zip(list(enumerate(RUNES))[1:], runes.columns(4), strict=True):
        sign, caption = cell.split_top(38, 4)
        yield IconRow([Icon(f"rune-{rune}", PAINT), str(worth)], sign)
        yield Label(rune.title(), caption, 14)
