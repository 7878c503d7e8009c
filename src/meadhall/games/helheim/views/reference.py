"""What a board needs and no move changes: the map to draw, and the tables of costs."""

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.config import Rules
from meadhall.games.helheim.model.constants import NONE
from meadhall.games.helheim.pack.load import Pack
from meadhall.games.helheim.text.labels import UNIT_NAMES
from meadhall.games.helheim.views import types

# The costs and gains that no pack changes.
_RATES = {
    "luxury_per_gold": constants.LUXURY_PER_GOLD,
    "gold_per_resource": constants.GOLD_PER_RESOURCE,
    "points_per_unit": constants.POINTS_PER_UNIT,
    "broker_loss": constants.BROKER_LOSS,
    "brokered_gain": constants.BROKERED_GAIN,
    "delivery_gain": constants.DELIVERY_GAIN,
}


def reference(pack: Pack, rules: Rules, merged: dict[str, str]) -> types.Reference:
    """Yields are left out, since a player learns them in play. So is all of Ĉiaro's clock."""
    heading, chart, atlas = pack.heading, pack.chart, rules.atlas
    ciaro = heading.ciaro
    return {
        "name": heading.name,
        "numbers": heading.numbers.values(),
        "rates": _RATES,
        "stand_ins": heading.numbers.stand_ins(),
        "map_stand_in": chart.stand_in,
        "territories": {
            atlas.ids[land]: {
                "name": atlas.names[land],
                "at": chart.territories[atlas.ids[land]].at,
                "nation": atlas.nations[atlas.nation_of[land]].id,
                "coast": None if atlas.coast[land] == NONE else atlas.ids[atlas.coast[land]],
                "borders": [atlas.ids[near] for near in atlas.links[land]],
            }
            for land in range(atlas.size)
        },
        "zones": {
            atlas.ids[zone]: {
                "name": atlas.names[zone],
                "adjacent": [atlas.ids[near] for near in atlas.links[zone]],
                "waters": sorted(
                    cell
                    for name, part in chart.zones.items()
                    for cell in part.waters
                    if merged[name] == atlas.ids[zone]
                ),
            }
            for zone in atlas.zones
        },
        "nations": {
            nation.id: {"name": nation.name, "lands": [atlas.ids[land] for land in nation.lands]}
            for nation in atlas.nations
        },
        "units": {
            name: {
                "name": UNIT_NAMES[constants.UNITS.index(name)],
                "carries": getattr(unit, "carries", 0),
                "stand_in": unit.stand_in,
                "cost": unit.cost.model_dump(),
                "dice": unit.dice,
            }
            for name, unit in heading.units
        },
        "agreements": heading.agreements.model_dump(),
        "ciaro": {
            "nation": ciaro.nation,
            "stand_in": ciaro.stand_in,
            "goods": ciaro.goods.model_dump(),
            "ships": ciaro.ships.model_dump(),
            "armies": {
                kind: sum(getattr(armies, kind) for armies in ciaro.armies.values())
                for kind in constants.UNITS[: constants.ARMY_KINDS]
            },
        },
    }
