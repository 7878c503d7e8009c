"""Turns a checked pack into the configuration that play reads."""

from collections.abc import Mapping
from typing import Any

from meadhall.games.helheim.model import config, constants
from meadhall.games.helheim.model.constants import NONE
from meadhall.games.helheim.model.map import GameMap, Nation
from meadhall.games.helheim.pack import schema
from meadhall.games.helheim.pack.load import Pack

FEWEST_PLAYERS = 7


def build_config(pack: Pack, players: int, options: Mapping[str, Any]) -> config.Config:
    """Build the configuration for one player count and set of options."""
    heading, start = pack.heading, pack.heading.start
    game_map = _build_map(pack.map_table, zone_names(pack.map_table, options["sea_zones"]))
    nations = [nation.id for nation in game_map.nations]
    weights = [getattr(heading.intel, kind) for kind in constants.CARDS]
    return config.Config(
        players,
        game_map,
        config.Numbers(heading.numbers.values()),
        [
            config.UnitKind(u.cost.amounts(), u.dice, getattr(u, "carries", 0))
            for _, u in heading.units
        ],
        [config.AgreementKind(a.shortest, a.longest, a.penalty) for _, a in heading.agreements],
        tuple(kind for kind, weight in enumerate(weights) for _ in range(weight)),
        config.StartingForces(start.goods.amounts(), [start.home.kinds(), start.march.kinds()], []),
        [nations.index(name) for name in start.nations],
        _ciaro(heading.ciaro, pack.map_table, nations.index(heading.ciaro.nation), players),
        {name: value for name, value in options.items() if isinstance(value, bool)},
    )


def zone_names(map_table: schema.MapTable, sea_zones: int) -> dict[str, str]:
    """Map each zone of the pack to the zone that it is part of in play."""
    is_merged = sea_zones == 4
    return {name: zone.merges_into * is_merged or name for name, zone in map_table.zones.items()}


def _build_map(map_table: schema.MapTable, merged: dict[str, str]) -> GameMap:
    lands, zones = sorted(map_table.territories), sorted(set(merged.values()))
    ids = lands + zones
    links = [map_table.territories[land].borders for land in lands]
    for zone in zones:
        parts = [table for name, table in map_table.zones.items() if merged[name] == zone]
        links.append(sorted({merged[near] for part in parts for near in part.adjacent} - {zone}))
    coasts = [merged.get(map_table.territories[land].coast) for land in lands]
    return GameMap(
        ids,
        [map_table.territories[land].name for land in lands]
        + [map_table.zones[z].name for z in zones],
        [[ids.index(other) for other in linked] for linked in links],
        [NONE if zone is None else ids.index(zone) for zone in coasts],
        [map_table.territories[land].yields.amounts() for land in lands],
        [
            Nation(name, nation.name, [ids.index(land) for land in nation.lands])
            for name, nation in sorted(map_table.nations.items())
        ],
    )


def _ciaro(
    table: schema.CiaroTable, map_table: schema.MapTable, nation: int, players: int
) -> config.CiaroConfig:
    def stage(given: schema.StageTable) -> config.Stage:
        pairs = zip(given.income.amounts(), given.income_per_player.amounts(), strict=True)
        income = tuple(base + more * (players - FEWEST_PLAYERS) for base, more in pairs)
        return config.Stage(given.action_points, income, given.targets)

    armies = [table.armies[land].kinds() for land in map_table.nations[table.nation].lands]
    ranges = [(0, len(constants.AGENDAS) - 1), table.war_round, table.last_round, table.target]
    return config.CiaroConfig(
        nation,
        config.StartingForces(table.goods.amounts(), armies, table.ships.kinds()),
        [tuple(range(ends[0], ends[1] + 1)) for ends in ranges],
        [stage(given) for given in (table.courting, table.war, table.surge)],
        {name: value for name, value in table if isinstance(value, int)},
    )
