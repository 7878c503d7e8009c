"""Jack O' the Green's printed parts: tokens, the two action cards, a mat and a player aid."""

from collections.abc import Iterator
from math import ceil

from meadhall.games.jack.box.aid import action_list, player_aid
from meadhall.games.jack.model.constants import SEAT_NAMES
from meadhall.games.jack.model.state import JackState
from meadhall.games.jack.pack.faces import SIDE_COLOURS
from meadhall.games.jack.pack.load import Pack, load_pack
from meadhall.kernel.game import Game
from meadhall.packs.components import (
    BLEED,
    PARCHMENT,
    Area,
    Board,
    ComponentSet,
    Cutouts,
    Group,
    Label,
    Part,
    Piece,
    Rectangle,
    Shape,
    border_track,
    card_space,
    pale,
    token,
    track,
)
from meadhall.packs.faces import Back, Face, Icon

_PAINT, _ITEM, _SPELL = "#27472c", "#93291f", "#1f569c"
_EMBLEMS = ("green-man", "skull")
_MAT = Area(0, 0, 540, 720)
# The score track has 50 spaces.
_ACROSS, _DOWN, _LAP = 11, 16, 50


def components(game: Game[JackState]) -> ComponentSet:
    pack = load_pack(game.pack)
    tokens = Cutouts(
        "Tokens",
        list(_spell_tokens(pack)),
        note="Jack's and Graidon's count a turned enemy's turns. The Wraith marks a raised one.",
    )
    markers = Cutouts(
        "Markers",
        list(_markers(pack)),
        note="For the score track, the last turns, and the two ends of the battle line.",
    )
    counters = Cutouts(
        "Counters",
        list(_counters(pack)),
        gap=6,
        note="After a resurrection, start at the left, and advance in each of your turns.",
    )
    mat = Board("Mat", _MAT.width, _MAT.height, list(_mat()), note="The piles and the scores.")
    cards = {f"{SEAT_NAMES[s].lower()} action card": _action_card(pack, s) for s in (0, 1)}
    parts: list[Part] = [player_aid(pack), mat, tokens, markers, counters]
    return ComponentSet(_PAINT, Icon(_EMBLEMS[0], SIDE_COLOURS[0][1]), parts, cards=cards)


def _spell_tokens(pack: Pack) -> Iterator[Piece]:
    """Enough for one side to have every such spell in force at once."""
    cards = pack.tables.values()
    turns = sum(card.power_turns for card in cards if card.power == "transform")
    for name, emblem, (paint, bright) in zip(SEAT_NAMES, _EMBLEMS, SIDE_COLOURS, strict=True):
        yield token(name, [Icon(emblem, bright)], paint, turns, side=60)
    wraiths = sum(card.power == "raise" for card in cards)
    yield token("Wraith", [Icon("wraith", "#9fd2ff")], _SPELL, wraiths, side=60)


def _markers(pack: Pack) -> Iterator[Piece]:
    for emblem, (paint, bright) in zip(_EMBLEMS, SIDE_COLOURS, strict=True):
        yield token("Score", [Icon(emblem, bright)], paint)
        yield token("A lap", [f"+{_LAP}"], paint, 2)
    yield token(
        "Last turn", [Icon("moon")], "#3a3440", min(pack.heading.numbers.closing_turns.value, 10)
    )
    yield token("Left", ["◀"], PARCHMENT)
    yield token("Right", ["▶"], PARCHMENT)


def _counters(pack: Pack) -> Iterator[Piece]:
    """A track and a marker for each card that must wait between resurrections."""
    for card in pack.tables.values():
        if card.power == "resurrect" and card.power_turns:
            steps = [*map(str, range(card.power_turns, 0, -1)), "Ready"]
            across = min(len(steps), 9)
            down = ceil(len(steps) / across)
            area = Area(0, 0, 50 * across + 12, 50 * down + 32)
            title, cells = area.inset(6).split_top(20)
            shapes = [
                Rectangle(area, pale(_ITEM, 0.8), _ITEM, 1, 8),
                Label(card.name, title, 13, _ITEM, bold=True),
                *track(steps, cells.cells(across, down), _ITEM),
            ]
            yield Piece(f"Counter for {card.name}", area.width, area.height, shapes)
            yield token("Wait", [Icon("cauldron", "#ffab8f")], _ITEM)


def _action_card(pack: Pack, side: int) -> Face:
    paint, bright = SIDE_COLOURS[side]
    emblem, kind = Icon(_EMBLEMS[side], bright), "Action card"
    corner = str(pack.heading.numbers.actions.value)
    back = Back(kind, emblem, paint)
    return Face(SEAT_NAMES[side], kind, paint, corner, emblem, back, text=action_list(pack))


def _mat() -> Iterator[Shape]:
    yield Group(
        [Rectangle(_MAT.inset(-BLEED), "#1c2a1d"), Rectangle(_MAT.inset(46), "#dde6c8")],
        decoration=True,
    )
    yield from border_track(_MAT, _ACROSS, _DOWN, 48, _PAINT)
    title, piles = _MAT.inset(62, 58).split_top(56)
    yield Label("Jack O' the Green", title, 38, _PAINT, bold=True)
    spaces = [("Draw pile", "card", _PAINT), ("Discard pile", "wind", _PAINT)]
    spaces += [
        (f"{name}'s kill pile", emblem, paint)
        for name, emblem, (paint, _) in zip(SEAT_NAMES, _EMBLEMS, SIDE_COLOURS, strict=True)
    ]
    for (name, symbol, paint), cell in zip(spaces, piles.cells(2, 2), strict=True):
        fill = PARCHMENT if paint == _PAINT else pale(paint)
        yield from card_space(cell, name, Icon(symbol), paint, fill)
