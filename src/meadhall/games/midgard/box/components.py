"""Champions of Midgard's printed parts. Its leaders, ships and stalls are among its cards."""

from collections.abc import Iterator
from math import ceil

from meadhall.games.midgard.box.aid import player_aid
from meadhall.games.midgard.box.board import LAP, board, extra_spaces
from meadhall.games.midgard.box.clans import clan_board, muster_sheet, score_sheet
from meadhall.games.midgard.box.style import (
    BLUE,
    CLAN_PAINTS,
    DIE_PAINTS,
    PAINT,
    RED,
    clan_icon,
    place,
)
from meadhall.games.midgard.model.constants import SEAT_NAMES
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.pack import schema
from meadhall.games.midgard.pack.load import Pack, load_pack
from meadhall.kernel.game import Game
from meadhall.packs.components import (
    DIE_FACE,
    PARCHMENT,
    WHITE,
    Area,
    ComponentSet,
    Cutouts,
    IconRow,
    Part,
    Picture,
    Piece,
    Rectangle,
    Shape,
    pale,
    square,
    token,
)
from meadhall.packs.faces import INK, Icon

# Each good's paint, and how many tokens are worth 1 and how many 5. The rules set no limit.
_GOODS = {
    "food": ("#f6d9c8", 30, 6),
    "wood": ("#e6d5b8", 18, 6),
    "coin": ("#fbeeb8", 36, 12),
    "favor": ("#d2eef2", 18, 6),
    "blame": ("#ecd3e6", 20, 4),
}
_FACES_ACROSS = 6


def components(game: Game[MidgardState]) -> ComponentSet:
    pack, seats = load_pack(game.pack), range(len(SEAT_NAMES))
    dice = list(pack.heading.dice)
    sides = " or ".join(sorted({f"d{len(die.faces)}" for _, die in dice}))
    parts: list[Part] = [
        player_aid(pack),
        board(pack),
        Cutouts("More spaces", extra_spaces(pack), gap=4, note="Lay these beside the board."),
        Cutouts(
            "Clan boards",
            [clan_board(pack, seat) for seat in seats],
            gap=8,
            note="One for each player, with room for a leader's card.",
        ),
        Cutouts(
            "Muster and score sheets",
            [muster_sheet(pack, len(seats)), score_sheet(pack)],
            gap=8,
            note="On a muster sheet, write in secret where your warriors and Food go.",
        ),
        Cutouts(
            "Dice faces",
            [_die_faces(pack, kind, die) for kind, die in dice],
            gap=1,
            note="A strip has one die's faces, 14 mm wide. Glue them on dice of 16 mm.",
            stand_in="Which faces a die has is a stand-in." * any(d.stand_in for _, d in dice),
        ),
        Cutouts(
            "Workers and markers",
            list(_markers(pack)),
            note="The player aid says how many workers you start with. One more can be bought.",
        ),
        Cutouts(
            "Goods and damage", list(_goods()), note="Goods never run out: use anything for more."
        ),
    ]
    count = sum(die.count for _, die in dice)
    needed = (
        f"Pencils, and {count} dice ({sides}) for the warriors. Plain dice in three colours will"
        " do, read by the table on the player aid."
    )
    return ComponentSet(PAINT, Icon("glory"), parts, needed)


def _die_faces(pack: Pack, kind: str, die: schema.DieTable) -> Piece:
    paint, ink = DIE_PAINTS[kind], INK if kind == "sword" else WHITE
    across, down = min(len(die.faces), _FACES_ACROSS), ceil(len(die.faces) / _FACES_ACROSS)
    area = Area(0, 0, DIE_FACE.width * across, DIE_FACE.height * down)
    shapes: list[Shape] = []
    for name, cell in zip(die.faces, area.cells(across, down), strict=False):
        face = pack.heading.faces[name]
        signs = [Icon(kind, ink)] * face.damage + [Icon("shield", ink)] * face.shields
        shapes.append(Rectangle(cell, paint, "#9a948a", 0.5))
        if len(signs) == 2:
            x, y = cell.middle
            shapes += [
                Picture(s, square(x + d, y + d, 24)) for s, d in zip(signs, (-6, 6), strict=True)
            ]
        elif signs:
            shapes.append(IconRow(signs, cell.inset(2, 6)))
    return Piece(f"{kind.title()} die", area.width, area.height, shapes, die.count)


def _markers(pack: Pack) -> Iterator[Piece]:
    workers = max(size.workers for _, size in pack.heading.players) + 1
    for seat, (name, paint) in enumerate(zip(SEAT_NAMES, CLAN_PAINTS, strict=True)):
        yield token(name, [Icon("worker")], paint, workers)
        yield token("Glory", [clan_icon(seat)], paint)
    yield token("A lap", [f"+{LAP}"], "#fbeeb8", len(SEAT_NAMES))
    yield token("First player", [Icon("marker")], PAINT)
    yield token("Round", [Icon("journey")], PAINT)
    for ship in pack.of(schema.ShipTable).values():
        yield token(ship.name, [place("longship"), str(ship.capacity)], pale(BLUE, 0.75))


def _goods() -> Iterator[Piece]:
    for good, (paint, ones, fives) in _GOODS.items():
        yield token(good.title(), [Icon(good)], paint, ones)
        yield token(good.title(), ["5", Icon(good)], PARCHMENT, fives)
    yield token("Damage", [Icon("attack")], pale(RED, 0.6), 9)
    yield token("Damage", ["5", Icon("attack")], PARCHMENT, 3)
