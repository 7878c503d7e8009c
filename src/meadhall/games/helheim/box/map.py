"""The printed map. It shows only what every player knows, and so no yields."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, dist, pi, sin

from meadhall.games.helheim.box.hexes import Cell, HexGrid, neighbours, open_sea
from meadhall.games.helheim.model.constants import GOODS
from meadhall.games.helheim.pack.load import Pack
from meadhall.games.helheim.rules.economy.trade_routes import main_export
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
    mixed,
    pale,
    track,
)
from meadhall.packs.faces import INK, Icon

PAINT = "#35254a"
PHASES = ("Intel", "Diplomacy", "Resources", "Mobilization", "Combat", "Stability")

# A hex has room for about eight counters. A large map gets smaller ones, and at most 16 pages.
_HEX_WIDTH, _MOST_ROOM = 176, (2800, 1960)
_LEAST_WIDTH, _FRAME, _PANEL = 2160, 18, 158
_SEAS = ("#b4d6e0", "#c6e1e4", "#a6cbdc", "#bfdfd8", "#cfe3ee")
_LANDS = ("#eee0b4", "#d8deaa", "#ecd0a4", "#dfd6c2", "#cbd9b8", "#f0d5c0")
_EMPIRE, _SEA_INK, _COAST, _CLIFF = "#bba8cd", "#1d4d63", "#3c8aa3", "#43342a"
_SCENERY = ("woods", "hills", "fields")


def map_board(pack: Pack, players: int) -> Board:
    drawn = _Map(pack)
    width = max(_LEAST_WIDTH, drawn.grid.size[0] + 2 * _FRAME)
    area = Area(0, 0, width, drawn.grid.size[1] + 2 * _FRAME + _PANEL)
    window, panel = area.inset(_FRAME).split_top(drawn.grid.size[1])
    # The frame goes over the sea that runs past the window.
    edge, depth = area.inset(-BLEED), _FRAME + BLEED
    frame = [
        edge._replace(height=depth),
        edge._replace(width=depth),
        edge._replace(x=window.right, width=depth),
        edge.split_bottom(depth + _PANEL)[1],
    ]
    shapes = [
        Group([Rectangle(window, _SEAS[0])], decoration=True),
        Group(list(drawn.shapes()), window.middle),
        *(Rectangle(side, PAINT) for side in frame),
        Rectangle(window, None, "#c9a55a", 3),
        *_panel(pack, players, panel.split_top(12)[1]),
    ]
    stand_in = "The map is a stand-in, apart from the names of Ĉiaro and the waters."
    return Board(
        "Map", area.width, area.height, shapes, stand_in=stand_in * pack.map_table.stand_in
    )


class _Map:
    def __init__(self, pack: Pack) -> None:
        table = pack.map_table
        self._table, self._ciaro = table, pack.heading.ciaro.nation
        self._cell = {land: (t.at[0], t.at[1]) for land, t in table.territories.items()}
        self._nation = {land: name for name, n in table.nations.items() for land in n.lands}
        self._lands = {cell: land for land, cell in self._cell.items()}
        waters = {(c, r): zone for zone, t in table.zones.items() for c, r in t.waters}
        self.grid = HexGrid([*waters, *self._lands], _HEX_WIDTH, _MOST_ROOM)
        self._waters = waters | open_sea(waters, self._lands)
        self._unit = self.grid.hex_width / _HEX_WIDTH

    def shapes(self) -> Iterator[Shape]:
        yield Group(list(self._ground()), decoration=True)
        yield from self._sea_lines()
        yield from self._land_lines()
        yield from self._crossings()
        for land in self._table.territories:
            yield from self._land_name(land)
        for zone in self._table.zones:
            yield from self._zone_name(zone)

    def _ground(self) -> Iterator[Shape]:
        grid, table = self.grid, self._table
        seas = _coloured({name: zone.adjacent for name, zone in table.zones.items()}, _SEAS)
        for cell, zone in self._waters.items():
            yield Polyline(grid.outline(cell), seas[zone], 1, seas[zone])
        for cell, zone in self._waters.items():
            for top, shift in [(-0.36, -0.2), (0.36, 0.05)]:
                x, y = grid.box(cell, top, 0).middle
                crest = [(shift * _HEX_WIDTH + 3 * n, 5 * abs(sin(n * pi / 5))) for n in range(16)]
                points = [(x + dx * self._unit, y + dy * self._unit) for dx, dy in crest]
                yield Polyline(points, pale(seas[zone], 0.6), 1.5 * self._unit)
        for width, share in [(34, 0.3), (17, 0.6)]:
            for cell in self._lands:
                shallows = pale(_SEAS[0], share)
                yield Polyline(grid.outline(cell), shallows, width * self._unit, shallows)
        near = {
            name: [self._nation[b] for land in n.lands for b in table.territories[land].borders]
            for name, n in table.nations.items()
        }
        fills = _coloured(near, _LANDS) | {self._ciaro: _EMPIRE}
        for cell, land in self._lands.items():
            fill = fills[self._nation[land]]
            scenery = Icon(_SCENERY[(cell[0] * 2 + cell[1] ** 2) % 3], mixed(fill, INK, 0.22))
            yield Polyline(grid.outline(cell), fill=fill)
            yield Picture(scenery, grid.box(cell, -0.06, 0.4))

    def _sea_lines(self) -> Iterator[Shape]:
        for cell, zone in self._waters.items():
            for beyond, edge in zip(neighbours(cell), self.grid.edges(cell), strict=True):
                other = self._waters.get(beyond, zone)
                if zone < other and other in self._table.zones[zone].adjacent:
                    yield Polyline(edge, _SEA_INK, 2.2 * self._unit, dash=7 * self._unit)
                elif zone < other and self._is_on_map(cell):
                    yield from _cliff(edge, self._unit)

    def _is_on_map(self, cell: Cell) -> bool:
        return list(cell) in self._table.zones[self._waters[cell]].waters

    def _land_lines(self) -> Iterator[Shape]:
        unit = self._unit
        for cell, land in self._lands.items():
            table = self._table.territories[land]
            for beyond, edge in zip(neighbours(cell), self.grid.edges(cell), strict=True):
                other = self._lands.get(beyond)
                if other is None and table.coast == self._waters.get(beyond):
                    yield Polyline(edge, _COAST, 4 * unit)
                elif other not in table.borders:
                    yield from _cliff(edge, unit)
                elif land < other and self._nation[land] == self._nation[other]:
                    yield Polyline(edge, _CLIFF, 1.2 * unit, dash=4 * unit)
                elif land < other:
                    yield Polyline(edge, _CLIFF, 2.2 * unit)

    def _crossings(self) -> Iterator[Shape]:
        """A line for each border between territories whose hexes do not touch."""
        for land, cell in self._cell.items():
            for other in self._table.territories[land].borders:
                if land < other and self._cell[other] not in neighbours(cell):
                    ends = [self.grid.middle(cell), self.grid.middle(self._cell[other])]
                    yield Polyline(ends, "#a12c24", 3 * self._unit, dash=9 * self._unit)

    def _land_name(self, land: str) -> Iterator[Shape]:
        table, cell, unit = self._table.territories[land], self._cell[land], self._unit
        nation = self._nation[land]
        is_home = self._table.nations[nation].lands[0] == land
        yield Label(
            "★ " * is_home + land.upper(),
            self.grid.box(cell, -0.41, 0.1, 0.44),
            15 * unit,
            PAINT,
            True,
        )
        yield Label(
            table.name,
            self.grid.box(cell, -0.31, 0.14, 0.8),
            (22 if is_home else 17) * unit,
            INK,
            is_home,
        )
        if is_home and nation != self._ciaro:
            export = GOODS[main_export(table.yields.amounts())]
            yield IconRow(
                [f"sells {export.title()}", Icon(export)], self.grid.box(cell, -0.17, 0.095), _CLIFF
            )
        if table.coast:
            coast = f"⚓ {table.coast.upper()}"
            yield Label(coast, self.grid.box(cell, 0.35, 0.1, 0.4), 13 * unit, _SEA_INK, True)

    def _zone_name(self, zone: str) -> Iterator[Shape]:
        table, unit = self._table.zones[zone], self._unit
        cells: list[Cell] = [(column, row) for column, row in table.waters]
        cell = min(cells, key=lambda one: sum(dist(one, other) ** 2 for other in cells))
        leads = ", ".join(other.upper() for other in table.adjacent)
        yield Label(zone.upper(), self.grid.box(cell, -0.24, 0.12), 16 * unit, _SEA_INK, True)
        yield Label(table.name, self.grid.box(cell, -0.1, 0.16, 0.82), 25 * unit, _SEA_INK, True)
        yield Label(
            f"next to {leads}" * bool(leads), self.grid.box(cell, 0.08, 0.1), 14 * unit, _SEA_INK
        )


def _coloured(near: dict[str, list[str]], colours: tuple[str, ...]) -> dict[str, str]:
    """Give each place the least used of the colours that fewest of its neighbours have."""
    chosen: dict[str, str] = {}
    for place, others in near.items():
        beside, used = [chosen.get(other) for other in others], list(chosen.values())
        *_, chosen[place] = min((beside.count(one), used.count(one), one) for one in colours)
    return chosen


def _cliff(edge: list[Point], unit: float) -> Iterator[Shape]:
    """A line with teeth on its right-hand side, which is the inside of its hex."""
    yield Polyline(edge, _CLIFF, 3 * unit)
    for (x1, y1), (x2, y2) in pairwise(edge):
        dx, dy = (x2 - x1) / 2, (y2 - y1) / 2
        for x, y in [(x1, y1), (x1 + dx, y1 + dy)]:
            tip = x + dx / 2 - dy * 0.5, y + dy / 2 + dx * 0.5
            yield Polyline([(x, y), tip, (x + dx, y + dy)], fill=_CLIFF)


def _panel(pack: Pack, players: int, area: Area) -> Iterator[Shape]:
    """The title, the key, and the tracks for the round, the phase and the initiative."""
    title, rest = area.split_left(470, 14)
    key, tracks = rest.split_left(470, 18)
    name, note = title.inset(10, 6).split_top(84)
    yield Label("Shadow of Helheim", name, 60, "#f4e7bd", bold=True)
    yield Label("The Old World" + " · a stand-in map" * pack.map_table.stand_in, note, 24, WHITE)
    yield from _key(key)
    # More rounds than the game can have, so that the track does not give away the clock.
    rounds = ceil((max(pack.heading.ciaro.last_round) + 1) / 20) * 20
    lines = {
        "Round": [str(number + 1) for number in range(rounds)],
        "Phase": list(PHASES),
        "Initiative": [f"No. {number + 1}" for number in range(players + 1)],
    }
    for (heading, labels), row in zip(lines.items(), tracks.rows(3, 3), strict=True):
        words, cells = row.split_left(104, 6)
        yield Label(heading, words, 21, WHITE, bold=True, align=1)
        yield from track(labels, cells.columns(len(labels)), "#6b5589")


def _key(area: Area) -> Iterator[Shape]:
    yield Rectangle(area, PARCHMENT, radius=8)
    meanings = [
        *("A border between nations", "A border within a nation", "A coast"),
        *("Cliffs: no way across", "A border between zones", "A nation's home"),
        *("The zone of its coast", "Its export, while neutral"),
    ]
    cells = area.inset(12, 8).cells(2, 4, 4)
    signs, words = zip(*(cell.split_left(46, 8) for cell in cells), strict=True)
    lines = [[(sign.x + n * sign.width / 2, sign.middle[1]) for n in range(3)] for sign in signs]
    yield Polyline(lines[0], _CLIFF, 2.2)
    yield Polyline(lines[1], _CLIFF, 1.2, dash=4)
    yield Polyline(lines[2], _COAST, 4)
    yield from _cliff(lines[3], 1)
    yield Polyline(lines[4], _SEA_INK, 2.2, dash=7)
    for text, sign in zip(("★", "⚓", "sells"), signs[5:], strict=True):
        yield Label(text, sign, 16, PAINT, bold=True)
    for meaning, place in zip(meanings, words, strict=True):
        yield Label(meaning, place, 14, align=0)
