"""Shadow of Helheim's printed parts. Its Nation Cards and Intel Cards are in `pack/faces.py`."""

from collections.abc import Iterator

from meadhall.games.helheim.box import forms
from meadhall.games.helheim.box.aids import game_master_guide, player_aid
from meadhall.games.helheim.box.map import PAINT, map_board
from meadhall.games.helheim.model.constants import UNITS
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.pack.faces import CIARO, POWER_PAINTS
from meadhall.games.helheim.pack.load import Pack, load_pack
from meadhall.games.helheim.text.labels import UNIT_NAMES
from meadhall.kernel.game import Game
from meadhall.packs.components import (
    PARCHMENT,
    WHITE,
    ComponentSet,
    Cutouts,
    Part,
    Picture,
    Piece,
    die_note,
    plain_die,
    square,
    token,
)
from meadhall.packs.faces import Icon

# Fifteen fill a row of the page.
_COUNTER = 36.8
# A player's counters, by unit and then by how many units one stands for. The rules set no limit.
_FORCES = {
    "infantry": {1: 8, 3: 3},
    "cavalry": {1: 2},
    "siege": {1: 2},
    "galley": {1: 2},
    "carrack": {1: 2},
    "warship": {1: 2},
}
_CONTROL = 8
# Ĉiaro has this many times as many.
_EMPIRE = 3
_BUILDINGS = {"Fort": 15, "Citadel": 9, "Port": 21}
# Each one's icon and copies.
_MARKERS = {
    "Blockade": ("blockade", 4),
    "Battle": ("war", 4),
    "Unfed": ("food", 10),
    "Damaged": ("cross", 4),
    "Held zone": ("port", 6),
    "Round": ("ready", 1),
    "Phase": ("orders", 1),
}


def components(game: Game[HelheimState]) -> ComponentSet:
    pack, players = load_pack(game.pack), max(game.player_counts)
    counters = [piece for power in [*range(players), CIARO] for piece in _counters(pack, power)]
    parts: list[Part] = [
        player_aid(pack),
        map_board(pack, players),
        forms.nation_sheet(pack, players),
        forms.order_sheet(pack, players),
        game_master_guide(pack),
        forms.game_master_sheet(pack),
        forms.territory_register(pack),
        forms.intel_slips(pack, players),
        Cutouts(
            "Counters",
            counters,
            note="Each power has a colour and an emblem. Ĉiaro's is the sun.",
        ),
        Cutouts("Buildings and markers", list(_markers()), note="Shared by all."),
        Cutouts(
            "Dice",
            [plain_die(PARCHMENT, 6)],
            gap=4,
            note=die_note(6),
        ),
    ]
    needed = "A pencil each, and a screen for the Game Master. Real d6 roll better than paper ones."
    return ComponentSet(PAINT, Icon(f"emblem-{CIARO}", "#d9c2ee"), parts, needed)


def _counters(pack: Pack, power: int) -> Iterator[Piece]:
    paint, emblem = POWER_PAINTS[power], Icon(f"emblem-{power}", WHITE)
    times = _EMPIRE if power == CIARO else 1
    control = max(_CONTROL * times, max(pack.heading.ciaro.target) if power == CIARO else 0)
    yield token("Control", [emblem], paint, control, _COUNTER)
    yield token("Initiative", [emblem], paint, 1, _COUNTER)
    # The emblem tells the powers apart without their colours.
    badge = Picture(emblem, square(_COUNTER - 6.5, 6.5, 7.5))
    for unit, name in zip(UNITS, UNIT_NAMES, strict=True):
        for size, copies in _FORCES[unit].items():
            counter = token(
                f"{size} {name}" if size > 1 else name,
                [*[str(size)] * (size > 1), Icon(unit)],
                paint,
                side=_COUNTER,
            )
            shapes = [*counter.shapes, badge]
            yield Piece(counter.name, _COUNTER, _COUNTER, shapes, copies * times)


def _markers() -> Iterator[Piece]:
    for name, copies in _BUILDINGS.items():
        yield token(name, [Icon(name.lower())], "#7d6f55", copies, _COUNTER)
    for name, (symbol, copies) in _MARKERS.items():
        yield token(name, [Icon(symbol)], PARCHMENT, copies, _COUNTER)
