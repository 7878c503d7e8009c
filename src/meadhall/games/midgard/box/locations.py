"""What the printed board says at each of its locations."""

from collections.abc import Sequence
from typing import NamedTuple

from meadhall.games.midgard.box.style import BLUE, BROWN, RED, goods_row, place
from meadhall.games.midgard.pack.load import Pack
from meadhall.games.midgard.pack.schema import VILLAGE
from meadhall.packs.components import starred
from meadhall.packs.faces import Icon

_Row = Sequence[str | Icon]

_FIGURES, _ARROW = "images/figures.svg", "→"
_CRAFTERS = {"swordsmith": "sword", "hafter": "spear", "blacksmith": "axe", "smokehouse": "food"}


class Location(NamedTuple):
    name: str
    picture: Icon
    paint: str
    text: str
    # Its terms, in figures and icons.
    rows: Sequence[_Row]


def village(pack: Pack) -> dict[str, Location]:
    """The locations that every game has, by id."""
    numbers = {name: starred(n.value, n.stand_in) for name, n in pack.heading.numbers}
    settings, coin, found = pack.heading.board, Icon("coin"), dict[str, Location]()

    def add(name: str, picture: str, text: str, *rows: _Row, paint: str = BROWN) -> None:
        found[name] = Location(VILLAGE[name], place(picture), paint, text, rows)

    for name, good in _CRAFTERS.items():
        text = "Take all that lies on the building. One more is added each round."
        add(name, good, text, ["All", Icon(good)], paint=BLUE)
    add(
        "hunting-grounds",
        "hunt",
        f"Open to all. Idle warriors roll once, for up to {numbers['hunt_limit']} Food.",
        ["Damage", _ARROW, Icon("food")],
        paint=RED,
    )
    add(
        "longhouse",
        "longhouse",
        "Also become the Starting Player. If you are already, the clan on your left does.",
        [*goods_row(settings.longhouse.amounts()), "+", Icon("marker")],
    )
    trades = [
        [*goods_row(t.pay.amounts()), _ARROW, *goods_row(t.gain.amounts())] for t in settings.church
    ]
    add("stave-church", "stave-church", "Make one of these offerings.", *trades)
    add(
        "sages-house",
        "sage",
        "Look at one face-down Journey. Then draw a Destiny.",
        [Icon("eye"), "+", Icon("destiny")],
    )
    add(
        "market",
        "market",
        "Swap any Food, Wood and Coins with the supply, one for one.",
        [Icon("food"), Icon("swap"), Icon("wood"), Icon("swap"), coin],
    )
    add(
        "worker-huts",
        "huts",
        "Once a game, buy a worker and use it this round. Each buyer pays the next price.",
        [", ".join(map(str, settings.worker_prices)), coin],
        [_ARROW, Icon("worker")],
    )
    add(
        "runesmith",
        "runesmith",
        "Buy a face-up Rune, or the top one of the deck.",
        [numbers["rune_price"], Icon("wood"), _ARROW, Icon("rune")],
    )
    add(
        "merchant-ship",
        "merchant",
        "Buy all the goods on this round's card.",
        [numbers["merchant_price"], coin, _ARROW, "goods"],
    )
    add(
        "shipwright",
        "shipwright",
        "Once a game, build a longship. Sail it with another worker, for nothing.",
        ["Cost", _ARROW, Icon("hold")],
    )
    troll, draugr = Icon("troll", "#8fae6a", _FIGURES), Icon("draugr", "#b9b2a4", _FIGURES)
    text = "Reserve this fight. If it lives, all take Blame."
    found["troll"] = Location(VILLAGE["troll"], troll, RED, text, [])
    for name in ("draugr-left", "draugr-right"):
        found[name] = Location(VILLAGE[name], draugr, RED, "Reserve this fight.", [])
    return found
