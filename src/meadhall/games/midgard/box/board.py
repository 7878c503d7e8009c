"""The printed board: the wilds, the village, the waterfront and the Distant Shores."""

from collections.abc import Iterator, Sequence
from math import ceil, cos, pi, sin
from typing import NamedTuple

from meadhall.games.midgard.box.locations import Location, village
from meadhall.games.midgard.box.style import BLUE, BROWN, PAINT, RED, place
from meadhall.games.midgard.pack import schema
from meadhall.games.midgard.pack.load import Pack
from meadhall.kernel.phrases import counted, listed
from meadhall.packs.components import (
    CARD_SPACE,
    PARCHMENT,
    WHITE,
    Area,
    Board,
    Group,
    IconRow,
    Label,
    Picture,
    Piece,
    Polyline,
    Rectangle,
    Shape,
    Text,
    border_track,
    card_space,
    circle,
    mixed,
    pale,
    square,
)
from meadhall.packs.faces import Icon

# The length of the Glory track.
LAP = 100

_BOARD = Area(0, 0, 2160, 1440)
_TRACK = 50
# The seam between the two rows of pages falls between the village and the waterfront.
_WILDS, _VILLAGE, _WATERFRONT, _SHORES = (
    Area(64, y, 2032, height) for y, height in [(64, 344), (420, 290), (732, 270), (1034, 344)]
)
_FOREST, _MEADOW, _SAND, _SEA = "#9db68a", "#c9d8a2", "#eadcb0", "#a9cfdc"
_FIGURES = "images/figures.svg"
# The ids of the locations, from left to right.
_VILLAGE_ROW = [
    *("hunting-grounds", "swordsmith", "hafter", "blacksmith", "smokehouse"),
    *("longhouse", "stave-church", "sages-house", "market", "worker-huts"),
]


class _Space(NamedTuple):
    """A place for a card."""

    title: str
    icon: Icon
    paint: str


def board(pack: Pack) -> Board:
    locations = village(pack)
    runes, stalls, ships = (spaces[:room] for spaces, room in _card_spaces(pack))
    wilds, quay = _WILDS.columns(10, 12), _WATERFRONT.columns(10, 12)
    merchant = _Space("Merchant Ship", place("merchant"), BROWN)
    for_sale = _Space("Longships for sale", place("longship"), BROWN)
    shapes: list[Shape] = [
        Group(list(_landscape()), decoration=True),
        *border_track(_BOARD, 31, 21, _TRACK, PAINT),
        *_title(pack, Area(wilds[3].x, _WILDS.y, wilds[6].right - wilds[3].x, _WILDS.height)),
        *_location(locations["runesmith"], wilds[7]),
        *_location(locations["merchant-ship"], quay[4]),
        *_location(locations["shipwright"], quay[6]),
    ]
    for name, area in zip(("troll", "draugr-left", "draugr-right"), wilds, strict=False):
        shapes += _fight(locations[name], area)
    for name, area in zip(_VILLAGE_ROW, _VILLAGE.columns(10, 12), strict=True):
        shapes += _location(locations[name], area)
    placed = [
        (runes, wilds[8:]),
        (stalls, quay),
        ([merchant], quay[5:]),
        ([for_sale, *ships], quay[7:]),
    ]
    for spaces, areas in placed:
        for space, area in zip(spaces, areas, strict=False):
            foot = area.split_bottom(_WATERFRONT.height)[1]
            shapes += card_space(foot, *space, PARCHMENT)
    most = max(size.shores for _, size in pack.heading.players)
    for shore, area in enumerate(_SHORES.columns(4, 14)[:most]):
        shapes += _shore(pack, shore, area)
    stand_in = "The layout is our own. * marks a stand-in."
    return Board("Board", _BOARD.width, _BOARD.height, shapes, stand_in=stand_in)


def extra_spaces(pack: Pack) -> list[Piece]:
    """The places for cards that a pack has more of than the board has room for."""
    area = CARD_SPACE
    return [
        Piece(space.title, area.width, area.height, list(card_space(area, *space, PARCHMENT)))
        for spaces, room in _card_spaces(pack)
        for space in spaces[room:]
    ]


def _card_spaces(pack: Pack) -> list[tuple[list[_Space], int]]:
    """The spaces for Runes, stalls and public longships, each with the board's room for them."""
    sizes, runes = [size for _, size in pack.heading.players], pack.heading.numbers.rune_spaces
    military = [_Space("Military stall", place("military-stall"), BROWN)]
    economic = [_Space("Economic stall", place("economic-stall"), BROWN)]
    stalls = military * max(size.military_stalls for size in sizes)
    stalls += economic * max(size.economic_stalls for size in sizes)
    ships = pack.of(schema.ShipTable, "public longship").values()
    return [
        (
            [_Space("Rune" + " (stand-in space)" * runes.stand_in, Icon("rune"), BROWN)]
            * runes.value,
            2,
        ),
        (stalls, 4),
        ([_Space(ship.name, place("longship"), RED) for ship in ships], 2),
    ]


def _landscape() -> Iterator[Shape]:
    def below(y: float, swell: float, length: float, fill: str) -> Shape:
        edge = [(x, y + swell * sin(x / length) + 3 * sin(x / 17)) for x in range(0, 2161, 12)]
        return Polyline([*edge, (_BOARD.right, _BOARD.bottom), (0, _BOARD.bottom)], fill=fill)

    yield Rectangle(_BOARD, "#dcebee")
    for x in range(90, 2160, 170):
        top = 255 + 24 * sin(x)
        yield Polyline([(x - 190, 400), (x, top), (x + 190, 400)], fill="#b3c3c6")
        cap = [(x - 36, top + 36), (x, top), (x + 36, top + 36), (x + 12, top + 28), (x, top + 44)]
        yield Polyline([*cap, (x - 14, top + 28)], fill=WHITE)
    yield below(350, 10, 90, _FOREST)
    for x in range(50, 2130, 23):
        y, green = 392 + 26 * sin(x * 1.7), mixed("#5d8457", _FOREST, 0.25 + 0.25 * sin(x))
        for tier in range(3):
            top, half = y - 58 + 14 * tier, 11 + 4 * tier
            yield Polyline([(x - half, top + 28), (x, top), (x + half, top + 28)], fill=green)
    yield below(432, 7, 130, _MEADOW)
    yield below(722, 6, 70, _SAND)
    yield below(905, 14, 150, pale(_SEA, 0.5))
    yield below(925, 14, 150, _SEA)
    for y in range(960, 1400, 29):
        for x in range(30 + y % 2 * 40, 2130, 80):
            crest = [(x + 3 * n, y + 4 * abs(cos(n * pi / 5))) for n in range(11)]
            yield Polyline(crest, pale(_SEA, 0.55), 1.4)


def _title(pack: Pack, area: Area) -> Iterator[Shape]:
    """The game's name, and the track of rounds."""
    rounds = pack.heading.numbers.rounds.value
    yield Label("Champions of", area._replace(y=area.y + 8, height=40), 38, PAINT)
    yield Label("MIDGARD", area._replace(y=area.y + 54, height=100), 116, PAINT, bold=True)
    across, down = min(rounds, 10), ceil(rounds / 10)
    strip = Area(area.middle[0], area.bottom - 29 * down - 20, 0, 0).inset(-29 * across, -29 * down)
    panel = Area(strip.x - 84, strip.y, strip.width + 84, strip.height).inset(-7)
    shapes: list[Shape] = [
        Rectangle(panel, PAINT, radius=10),
        Label("Round", panel._replace(width=90), 21, WHITE, bold=True),
    ]
    for number, cell in enumerate(strip.cells(across, down)[:rounds], 1):
        shapes += [
            circle(cell.middle, 26, PARCHMENT, PAINT),
            Label(str(number), cell, 28, PAINT, True),
        ]
    yield Group(shapes, (42, 0))


def _plaque(name: str, area: Area, paint: str) -> tuple[list[Shape], Area]:
    """A panel with its name on a coloured band, and the room that is left in it."""
    head, body = area.inset(4).split_top(26, 3)
    return [
        Rectangle(area, PARCHMENT, paint, 1.5, 10),
        Rectangle(head, paint, radius=7),
        Label(name, head.inset(6, 0), 17, WHITE, bold=True),
    ], body


def _worker_spot(area: Area, paint: str) -> Iterator[Shape]:
    spot = square(*area.middle, area.width)
    yield Rectangle(spot, pale(paint, 0.82), paint, 1.2, 10)
    yield Picture(Icon("worker"), spot.inset(10))


def _location(location: Location, area: Area) -> Iterator[Shape]:
    """A building over a plaque, which has a place for a worker and says what it gets."""
    picture, panel = area.split_bottom(168)
    shapes, body = _plaque(location.name, panel, location.paint)
    top, words = body.inset(4, 0).split_top(max(54, 17 * min(4, len(location.rows))), 3)
    spot, terms = top.split_left(50, 8)
    yield Picture(location.picture, square(picture.middle[0], picture.bottom - 60, 144))
    yield from shapes
    yield from _worker_spot(spot, location.paint)
    yield from _terms(location.rows, terms)
    yield Text(location.text, words.inset(0, 2), 14, centred=True)


def _terms(rows: Sequence[Sequence[str | Icon]], area: Area) -> Iterator[Shape]:
    across = ceil(len(rows) / 5)
    for row, cell in zip(rows, area.cells(across, ceil(len(rows) / across), 1), strict=False):
        yield IconRow(row, cell.inset(0, max(0, cell.height - 30) / 2))


def _fight(location: Location, area: Area) -> Iterator[Shape]:
    shapes, body = _plaque(location.name, area, RED)
    top, card = body.split_top(46, 3)
    spot, words = top.inset(2, 0).split_left(46, 6)
    yield from shapes
    yield from _worker_spot(spot, RED)
    yield Text(location.text, words, 12, centred=True)
    yield from card_space(card, location.name, location.picture, RED, pale(RED, 0.9))


def _shore(pack: Pack, shore: int, area: Area) -> Iterator[Shape]:
    sizes = [pack.heading.players.of(players) for players in (2, 3, 4)]
    counts = [str(n) for n, size in enumerate(sizes, 2) if size.shores > shore]
    only = f" · only with {listed(counts)} players" * (len(counts) < len(sizes))
    fed = counted(pack.heading.board.warriors_fed[shore], "warrior")
    shapes, body = _plaque(f"Distant Shore {shore + 1}{only}", area, RED)
    top, cards = body.split_top(46, 2)
    harbour, rest = cards.inset(3, 1).split_left(cards.width - 2 * CARD_SPACE.width - 16, 4)
    journey, monster = rest.columns(2)
    yield from shapes
    yield IconRow(["Journey  →  1", Icon("food"), f"feeds {fed}  →  Monster"], top.inset(10, 10))
    yield Rectangle(harbour, pale(BLUE, 0.8), pale(BLUE, 0.3), 1.2, 10)
    yield Picture(Icon("hold", pale(BLUE, 0.5)), square(harbour.middle[0], harbour.y + 100, 60))
    yield Text(
        "A ship's token, with its crew and Food",
        harbour.inset(10).split_top(130)[1]._replace(height=60),
        13,
        BLUE,
        True,
    )
    yield from card_space(journey, "Journey, face down", Icon("journey"), BLUE, pale(BLUE, 0.92))
    yield from card_space(
        monster, "Monster", Icon("dragon", "#b9b2a4", _FIGURES), RED, pale(RED, 0.9)
    )
