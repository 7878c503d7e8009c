"""Valhalla's printed parts: the board, two fleets, the rune die and a player aid."""

from meadhall.games.valhalla.box.aid import player_aid
from meadhall.games.valhalla.box.board import FLEET_PAINTS, PAINT, board
from meadhall.games.valhalla.model.constants import RUNES, SEAT_NAMES, SHIPS
from meadhall.games.valhalla.model.state import ValhallaState
from meadhall.games.valhalla.pack.load import load_pack
from meadhall.kernel.game import Game
from meadhall.packs.components import (
    DIE_FACE,
    PARCHMENT,
    WHITE,
    ComponentSet,
    Cutouts,
    Group,
    Label,
    Picture,
    Piece,
    Shape,
    die_note,
    pale,
    paper_die,
    token,
)
from meadhall.packs.faces import Icon

_SHIP = 56


def components(game: Game[ValhallaState]) -> ComponentSet:
    pack = load_pack(game.pack)
    ships = Cutouts(
        "Ships",
        [_ship(seat) for seat in range(len(SEAT_NAMES))],
        gap=8,
        note="Fold each down the middle and glue it, so that its other side shows it damaged.",
    )
    die = Cutouts(
        "Rune die",
        [paper_die("Rune die", [_face(rune) for rune in pack.die.faces], PARCHMENT)],
        note=die_note(len(pack.die.faces)),
        stand_in="How often each rune is on the die is a stand-in." * pack.die.stand_in,
    )
    return ComponentSet(PAINT, Icon("gate", WHITE), [player_aid(pack), board(pack), ships, die])


def _ship(seat: int) -> Piece:
    name, paint = SEAT_NAMES[seat], FLEET_PAINTS[seat]
    sound = token(name, [Icon(f"ship-{seat}")], pale(paint, 0.7), side=_SHIP)
    damaged = token("Damaged", [Icon(f"wreck-{seat}")], "#dcd8d0", side=_SHIP)
    shapes = [*sound.shapes, Group(damaged.shapes, (_SHIP, 0))]
    return Piece(f"{name} ship", 2 * _SHIP, _SHIP, shapes, SHIPS)


def _face(rune: int) -> list[Shape]:
    if not rune:
        return []
    sign, worth = DIE_FACE.split_top(29, 1)
    return [
        Picture(Icon(f"rune-{RUNES[rune]}", PAINT), sign),
        Label(str(rune), worth, 11, bold=True),
    ]
