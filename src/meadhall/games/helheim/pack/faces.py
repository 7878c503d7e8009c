"""Shadow of Helheim's printed cards: a Nation Card for each nation, and the Intel Cards."""

from math import ceil

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.pack.load import Pack, load_pack
from meadhall.games.helheim.pack.schema import Force
from meadhall.games.helheim.text import labels
from meadhall.kernel.game import Game
from meadhall.kernel.phrases import listed
from meadhall.packs.faces import Back, CardSet, Face, Icon, Paragraph, Stat

# By seat, as on the board. Ĉiaro's is the last.
POWER_PAINTS = (
    *("#b23a2b", "#2c66ab", "#8347b5", "#337a38", "#b85c0c", "#0f7c78"),
    *("#b83a7c", "#867410", "#74482a", "#566577", "#281733"),
)
CIARO = len(POWER_PAINTS) - 1
# Each kind of Intel Card: its icon, and what the Game Master reports.
INTEL = {
    "muster": ("infantry", "The armies in one territory that you cannot see."),
    "ledger": ("tribute", "The stocks of another power."),
    "survey": (
        "land",
        "The yields of a nation that you have not surveyed, a neighbour if possible.",
    ),
    "host": ("emblem-10", "How many armies and ships Ĉiaro has, and where its largest stack is."),
    "court": ("nap", "Another power's Stability, trades and tributes."),
    "sails": ("carrack", "The ships in one zone that you cannot see."),
    "design": ("orders", "One agenda that Ĉiaro does not have."),
    "omen": ("war", "The player who is now Ĉiaro's mark."),
}

_CREAM = "#f4e7bd"
_NATION = Back("Nation", Icon("land", _CREAM), "#5b4a2e")
_INTEL = Back("Intel", Icon("intel", _CREAM), "#1d3d4f")
_HOW = "Show this to the Game Master, who writes your report on a slip."


def card_set(game: Game[HelheimState]) -> CardSet:
    pack = load_pack(game.pack)
    faces = {f"nation-{nation}": _nation(pack, nation) for nation in pack.map_table.nations}
    copies = dict.fromkeys(faces, 1)
    weights = {kind: getattr(pack.heading.intel, kind) for kind in constants.CARDS}
    # The deck keeps the pack's odds, and is large enough for the opening deal.
    dealt = max(game.player_counts) * max(1, pack.heading.numbers.intel_cards.value)
    for kind, weight in weights.items():
        if weight:
            faces[f"intel-{kind}"] = _intel(kind, pack.heading.intel.stand_in)
            copies[f"intel-{kind}"] = weight * ceil(dealt / sum(weights.values()))
    return CardSet(faces, copies)


def _intel(kind: str, is_stand_in: bool) -> Face:
    symbol, shows = INTEL[kind]
    return Face(
        name=kind.title(),
        kind="Intel Card",
        paint=_INTEL.paint,
        corner=Icon("intel"),
        picture=Icon(symbol, _CREAM),
        back=_INTEL,
        text=[Paragraph(shows), Paragraph(_HOW)],
        stand_in="Stand-in" * is_stand_in,
    )


def _nation(pack: Pack, nation: str) -> Face:
    heading, map_table = pack.heading, pack.map_table
    lands = {land: map_table.territories[land] for land in map_table.nations[nation].lands}
    totals = {
        good: sum(getattr(t.yields, good) for t in lands.values()) for good in constants.GOODS
    }
    is_ciaro = nation == heading.ciaro.nation
    seats = {name: seat for seat, name in enumerate(heading.start.nations)}
    seat = CIARO if is_ciaro else seats.get(nation)
    emblem = "land" if seat is None else f"emblem-{seat}"
    text = [
        Paragraph(f"{labels.goods(table.yields.amounts())}.", f"{land.upper()}.")
        for land, table in lands.items()
    ]
    if totals["luxury"] >= heading.numbers.merchant_luxury.value:
        text.append(Paragraph("", "A Merchant Power."))
    text.append(Paragraph(_ciaro_start(pack) if is_ciaro else _start(pack, nation), "Start:"))
    return Face(
        name=map_table.nations[nation].name,
        kind="Nation Card · " + ("Public" if is_ciaro else "Secret"),
        paint=_NATION.paint if seat is None else POWER_PAINTS[seat],
        corner=Icon(emblem),
        picture=Icon(emblem, _CREAM),
        back=_NATION,
        rows=[[Stat(good.title(), [Icon(good), str(n)]) for good, n in totals.items() if n]],
        text=text,
        stand_in="Stand-in"
        * (map_table.stand_in or (heading.ciaro if is_ciaro else heading.start).stand_in),
    )


def _start(pack: Pack, nation: str) -> str:
    start, map_table = pack.heading.start, pack.map_table
    home, march = map_table.nations[nation].lands
    empire = map_table.nations[pack.heading.ciaro.nation].lands
    is_exposed = any(
        n in empire for own in (home, march) for n in map_table.territories[own].borders
    )
    port = ["a Port"] * bool(map_table.territories[home].coast)
    at_home = listed([_units(start.home), *["a Fort"] * is_exposed, *port])
    return f"{at_home} in {home.upper()}; {_units(start.march)} in {march.upper()}."


def _ciaro_start(pack: Pack) -> str:
    ciaro = pack.heading.ciaro
    home = pack.map_table.nations[ciaro.nation].lands[0]
    port = " and a Port" * bool(pack.map_table.territories[home].coast)
    forces = _units(*ciaro.armies.values(), ciaro.ships)
    return f"{forces}; a Citadel{port} in {home.upper()}; {labels.goods(ciaro.goods.amounts())}."


def _units(*forces: Force) -> str:
    return labels.units(labels.tally([kind for force in forces for kind in force.kinds()]))
