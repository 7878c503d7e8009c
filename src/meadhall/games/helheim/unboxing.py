"""Turns a checked pack into the map and tables that play reads."""

from collections.abc import Mapping
from typing import Any

from meadhall.games.helheim import schema
from meadhall.games.helheim.pack import Pack
from meadhall.games.helheim.rules import tables, words
from meadhall.games.helheim.rules.atlas import Atlas, Nation
from meadhall.games.helheim.rules.words import NONE

FEWEST_PLAYERS = 7


def unbox(pack: Pack, players: int, options: Mapping[str, Any]) -> tables.Rules:
    heading, start = pack.heading, pack.heading.start
    atlas = _atlas(pack.chart, zone_names(pack.chart, options["sea_zones"]))
    nations = [nation.id for nation in atlas.nations]
    weights = [getattr(heading.intel, kind) for kind in words.CARDS]
    return tables.Rules(
        players,
        atlas,
        tables.Numbers(heading.numbers.values()),
        [
            tables.UnitKind(u.cost.amounts(), u.dice, getattr(u, "carries", 0))
            for _, u in heading.units
        ],
        [tables.AgreementKind(a.shortest, a.longest, a.penalty) for _, a in heading.agreements],
        tuple(kind for kind, weight in enumerate(weights) for _ in range(weight)),
        tables.Outfit(start.goods.amounts(), [start.home.kinds(), start.march.kinds()], []),
        [nations.index(name) for name in start.nations],
        _ciaro(heading.ciaro, pack.chart, nations.index(heading.ciaro.nation), players),
        {name: value for name, value in options.items() if isinstance(value, bool)},
    )


def zone_names(chart: schema.MapTable, sea_zones: int) -> dict[str, str]:
    """What each zone of the pack is called in play."""
    is_merged = sea_zones == 4
    return {name: zone.merges_into * is_merged or name for name, zone in chart.zones.items()}


def _atlas(chart: schema.MapTable, merged: dict[str, str]) -> Atlas:
    lands, zones = sorted(chart.territories), sorted(set(merged.values()))
    ids = lands + zones
    links = [chart.territories[land].borders for land in lands]
    for zone in zones:
        parts = [table for name, table in chart.zones.items() if merged[name] == zone]
        links.append(sorted({merged[near] for part in parts for near in part.adjacent} - {zone}))
    coasts = [merged.get(chart.territories[land].coast) for land in lands]
    return Atlas(
        ids,
        [chart.territories[land].name for land in lands] + [chart.zones[z].name for z in zones],
        [[ids.index(other) for other in linked] for linked in links],
        [NONE if zone is None else ids.index(zone) for zone in coasts],
        [chart.territories[land].yields.amounts() for land in lands],
        [
            Nation(name, nation.name, [ids.index(land) for land in nation.lands])
            for name, nation in sorted(chart.nations.items())
        ],
    )


def _ciaro(
    table: schema.CiaroTable, chart: schema.MapTable, nation: int, players: int
) -> tables.Ciaro:
    def stage(given: schema.StageTable) -> tables.Stage:
        pairs = zip(given.income.amounts(), given.income_per_player.amounts(), strict=True)
        income = tuple(base + more * (players - FEWEST_PLAYERS) for base, more in pairs)
        return tables.Stage(given.action_points, income, given.targets)

    armies = [table.armies[land].kinds() for land in chart.nations[table.nation].lands]
    ranges = [(0, len(words.AGENDAS) - 1), table.war_round, table.last_round, table.target]
    return tables.Ciaro(
        nation,
        tables.Outfit(table.goods.amounts(), armies, table.ships.kinds()),
        [tuple(range(ends[0], ends[1] + 1)) for ends in ranges],
        [stage(given) for given in (table.courting, table.war, table.surge)],
        {name: value for name, value in table if isinstance(value, int)},
    )
