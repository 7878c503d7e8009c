"""What a board needs and no move changes: the map to draw, and the tables of costs."""

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.config import Config
from meadhall.games.helheim.model.constants import NONE
from meadhall.games.helheim.pack.load import Pack
from meadhall.games.helheim.text.labels import UNIT_NAMES
from meadhall.games.helheim.views import types

# The costs and gains that no pack changes.
_RATES = {
    "luxury_per_gold": constants.LUXURY_PER_GOLD,
    "gold_per_resource": constants.GOLD_PER_RESOURCE,
    "points_per_unit": constants.POINTS_PER_UNIT,
    "points_per_move": 1,
    "broker_loss": constants.BROKER_LOSS,
    "brokered_gain": constants.BROKERED_GAIN,
    "delivery_gain": constants.DELIVERY_GAIN,
}


def build_reference(pack: Pack, config: Config, merged: dict[str, str]) -> types.Reference:
    """Build the reference. It leaves out the yields and Ĉiaro's clock, which are secret."""
    heading, map_table, game_map = pack.heading, pack.map_table, config.map
    ciaro = heading.ciaro
    return {
        "name": heading.name,
        "numbers": heading.numbers.values(),
        "rates": _RATES | {"points_per_free_landing": int(config.landing_always_1ap)},
        "stand_ins": heading.numbers.stand_ins(),
        "map_stand_in": map_table.stand_in,
        "territories": {
            game_map.ids[land]: {
                "name": game_map.names[land],
                "at": map_table.territories[game_map.ids[land]].at,
                "nation": game_map.nations[game_map.nation_of[land]].id,
                "coast": None
                if game_map.coast[land] == NONE
                else game_map.ids[game_map.coast[land]],
                "borders": [game_map.ids[near] for near in game_map.links[land]],
            }
            for land in range(game_map.size)
        },
        "zones": {
            game_map.ids[zone]: {
                "name": game_map.names[zone],
                "adjacent": [game_map.ids[near] for near in game_map.links[zone]],
                "waters": sorted(
                    cell
                    for name, part in map_table.zones.items()
                    for cell in part.waters
                    if merged[name] == game_map.ids[zone]
                ),
            }
            for zone in game_map.zones
        },
        "nations": {
            nation.id: {"name": nation.name, "lands": [game_map.ids[land] for land in nation.lands]}
            for nation in game_map.nations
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
