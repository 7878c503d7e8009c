"""What Nordic Glory needs besides its cards and playmat: tracks, counters, dice and an aid."""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import Any

from meadhall.games.nordic_glory.box.aid import player_aid
from meadhall.games.nordic_glory.model.constants import SEAT_NAMES
from meadhall.games.nordic_glory.pack.icons import trait_icon
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.packs.components import (
    DIE_FACE,
    HANDOUT,
    PARCHMENT,
    Area,
    ComponentSet,
    Cutouts,
    Label,
    Picture,
    Piece,
    Rectangle,
    Shape,
    die_note,
    pale,
    paper_die,
    plain_die,
    token,
    track,
)
from meadhall.packs.faces import Icon

Json = Mapping[str, Any]

_PAINT, _GOLD, _BRONZE, _NIGHT = "#7d221c", "#ecc879", "#7a5718", "#33405f"
_SEAT_PAINTS = ("#a12c24", "#27588f")
# For each player. §2 finds that enough for most turns.
_BATTLE_DICE = 3
_SPACE, _ACROSS = 46, 10
# A Jarl with more Defense than this is counted digit by digit.
_LONGEST_TRACK = 99


def components(game: LoadedGame) -> ComponentSet:
    reference = game.reference()
    rolled = sorted((rune for rune in reference["runes"] if rune["face"]), key=lambda r: r["face"])
    defense = max(card["defense"] for card in reference["cards"].values() if card["kind"] == "jarl")
    tracks = Cutouts(
        "Tracks",
        [*(_jarl_track(seat, defense) for seat in (0, 1)), _rune_track(reference, rolled)],
        gap=10,
        note="Each Jarl's Defense, and the rune that was rolled last, which shows when Luck comes.",
    )
    markers = Cutouts("Markers", list(_markers(defense)), note="For the tracks and the slider.")
    counters = Cutouts(
        "Counters",
        list(_counters()),
        note="Damage stays on a shield. The others are reminders of what cards have done.",
    )
    faces = [_die_face(reference, rune) for rune in rolled]
    dice = [plain_die(pale(paint, 0.8), _BATTLE_DICE) for paint in _SEAT_PAINTS]
    return ComponentSet(
        _PAINT,
        Icon("jarl", _GOLD),
        [
            player_aid(game, reference),
            tracks,
            markers,
            counters,
            Cutouts(
                "Dice",
                [*dice, paper_die("Rune die", faces, PARCHMENT)],
                gap=4,
                note=die_note(len(faces)),
            ),
        ],
        also_needed=f"Real dice roll better than paper ones: six d6 and a d{len(faces)}.",
        decks=game.options["decks"],
    )


def _panel(name: str, spaces: int, across: int, paint: str) -> tuple[Area, list[Shape], list[Area]]:
    """A titled mat with room for some spaces: its area, its shapes and those spaces."""
    down = ceil(spaces / across)
    area = Area(0, 0, HANDOUT.width, _SPACE * down + 40)
    title, body = area.inset(8).split_top(22, 2)
    shapes: list[Shape] = [
        Rectangle(area, pale(paint, 0.8), paint, 1.5, 10),
        Label(name, title, 16, paint, bold=True),
    ]
    return area, shapes, body.cells(across, down)


def _jarl_track(seat: int, defense: int) -> Piece:
    labels = [str(number) for number in range(defense, -1, -1)]
    if defense > _LONGEST_TRACK:
        places = [10**power for power in reversed(range(len(str(defense))))]
        labels = [str(digit * place) for place in places for digit in range(9, -1, -1)]
    name, paint = f"Defense of {SEAT_NAMES[seat]}'s Jarl", _SEAT_PAINTS[seat]
    area, shapes, cells = _panel(name, len(labels), _ACROSS, paint)
    return Piece(name, area.width, area.height, [*shapes, *track(labels, cells, paint)])


def _rune_track(reference: Json, rolled: list[Json]) -> Piece:
    name = "The last rune rolled"
    area, shapes, cells = _panel(name, len(rolled), 8, _NIGHT)
    for rune, cell in zip(rolled, cells, strict=False):
        sign, words = cell.inset(5).split_top(24, 2)
        shapes += [
            Rectangle(cell.inset(1.5), PARCHMENT, _NIGHT, 0.8, 5),
            Picture(trait_icon(reference, "rune", rune["id"]), sign),
            Label(f"{rune['face']} {rune['id'].title()}", words, 9.5, _NIGHT, bold=True),
        ]
    return Piece(name, area.width, area.height, shapes)


def _markers(defense: int) -> Iterator[Piece]:
    each = len(str(defense)) if defense > _LONGEST_TRACK else 1
    for paint in _SEAT_PAINTS:
        yield token("Jarl", [Icon("jarl", _GOLD)], paint, each)
    yield token("Pawn", [Icon("token", _GOLD)], _BRONZE)
    yield token("Last rune", [Icon("ritual", _GOLD)], _NIGHT)
    yield token("First player", [Icon("symbol-1", _GOLD)], _BRONZE)


def _counters() -> Iterator[Piece]:
    for amount, copies, paint in [(1, 24, "#f1c9bf"), (3, 12, "#c4503f"), (5, 12, _PAINT)]:
        yield token("Damage", [str(amount), Icon("element-blood")], paint, copies)
    for sign, copies in [("+1", 3), ("+3", 3), ("\N{MINUS SIGN}1", 3), ("\N{MINUS SIGN}3", 3)]:
        yield token("Attack", [sign, Icon("attack")], _BRONZE, copies)
    for sign in ("+1", "+3"):
        yield token("DR", [sign, Icon("defense")], "#2f6b5e", 3)
    yield token("One turn", [Icon("effect", _GOLD)], _NIGHT, 12)
    yield token("Changed", [Icon("swap")], "#5a4a38", 6)


def _die_face(reference: Json, rune: Json) -> list[Shape]:
    sign, number = DIE_FACE.inset(4, 3).split_top(23, 1)
    icon = trait_icon(reference, "rune", rune["id"])
    return [Picture(icon, sign), Label(str(rune["face"]), number, 11, _PAINT, bold=True)]
