"""Checks that the values of a pack make sense together."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping

from meadhall.games.helheim.model.constants import NONE
from meadhall.games.helheim.model.map import distances
from meadhall.games.helheim.pack.schema import Heading, MapTable
from meadhall.kernel.errors import unknown
from meadhall.packs.locations import PackLocation


def validate(heading: Heading | None, map_table: MapTable) -> list[str]:
    """List the pack's problems. `heading` is None if pack.toml could not be parsed."""
    problems: list[str] = [
        _on_map(map_table, name).problem(fault) for name, fault in _map_faults(map_table)
    ]
    if heading is not None:
        faults = _heading_faults(heading, map_table)
        problems += [
            PackLocation.file("pack").at(*at.split(".")).problem(fault) for at, fault in faults
        ]
    return problems


def _map_faults(map_table: MapTable) -> Iterator[tuple[str, str]]:
    """Yield the id and the fault of each territory, zone or nation that is wrong."""
    lands, zones = map_table.territories, map_table.zones
    # One wrong name would also leave borders one-way, and lands without a nation.
    if faults := [*_unknown_names(map_table)]:
        yield from faults
        return
    yield from _link_faults("territory", {name: land.borders for name, land in lands.items()})
    yield from _link_faults("zone", {name: zone.adjacent for name, zone in zones.items()})
    for name in sorted(lands.keys() & zones.keys()):
        yield name, f'"{name}" is the id of both a territory and a zone.'
    for name, zone in zones.items():
        parent = zone.merges_into
        if parent and zones[parent].merges_into:
            yield name, f"It must merge into a zone that does not itself merge, not {parent}."
    owners = Counter(land for nation in map_table.nations.values() for land in nation.lands)
    for name in lands:
        if owners[name] != 1:
            yield name, f"It belongs to {owners[name]} nations, and must belong to one."
    cells = [(name, land.at) for name, land in lands.items()]
    cells += [(name, cell) for name, zone in zones.items() for cell in zone.waters]
    first: dict[tuple[int, ...], str] = {}
    for name, cell in cells:
        if first.setdefault(tuple(cell), name) != name:
            yield name, f"It is drawn on the hex {cell}, and so is {first[tuple(cell)]}."


def _unknown_names(map_table: MapTable) -> Iterator[tuple[str, str]]:
    lands, zones = map_table.territories, map_table.zones
    for name, land in lands.items():
        yield from _not_among(
            name, land.borders, "other territory", [n for n in lands if n != name]
        )
        yield from _not_among(name, [land.coast], "zone", zones)
    for name, zone in zones.items():
        others = [other for other in zones if other != name]
        yield from _not_among(name, [*zone.adjacent, zone.merges_into], "other zone", others)
    for name, nation in map_table.nations.items():
        yield from _not_among(name, nation.lands, "territory", lands)


def _not_among(
    owner: str, names: Iterable[str], what: str, known: Collection[str]
) -> Iterator[tuple[str, str]]:
    for name in dict.fromkeys(names):
        if name and name not in known:
            yield owner, unknown(what, name, known)


def _link_faults(what: str, links: Mapping[str, list[str]]) -> Iterator[tuple[str, str]]:
    """Yield each one-way border, and each place outside the largest connected part."""
    names = sorted(links)
    for name in names:
        for other in links[name]:
            if name not in links[other]:
                yield name, f"Its border with {other} is one-way: {other} does not list {name}."
    if names:
        numbered = [[names.index(other) for other in links[name]] for name in names]
        reach = [distances(numbered, start) for start in range(len(names))]
        mainland = min(reach, key=lambda found: found.count(NONE))
        for name in [name for name, gap in zip(names, mainland, strict=True) if gap == NONE]:
            yield name, f"This {what} cannot be reached from the others."


def _heading_faults(heading: Heading, map_table: MapTable) -> Iterator[tuple[str, str]]:
    """Yield the dotted path and the fault of each wrong value in pack.toml."""
    ciaro, nations = heading.ciaro, map_table.nations
    for kind, agreement in heading.agreements:
        if agreement.shortest > agreement.longest:
            yield f"agreements.{kind}", "Its shortest term is longer than its longest."
    for name in heading.start.nations:
        if name not in nations:
            yield "start.nations", unknown("nation", name, nations)
        elif name == ciaro.nation or heading.start.nations.count(name) > 1:
            yield "start.nations", f"{name} can have only one seat."
    if ciaro.nation not in nations:
        yield "ciaro.nation", unknown("nation", ciaro.nation, nations)
        return
    for name, nation in nations.items():
        if name != ciaro.nation and len(nation.lands) != 2:
            yield "ciaro.nation", f"Only this nation may have other than two lands, and not {name}."
    own = nations[ciaro.nation].lands
    if sorted(land for land, armies in ciaro.armies.items() if armies.kinds()) != sorted(own):
        yield "ciaro.armies", f"It needs at least one in each of its lands: {', '.join(own)}."
    if ciaro.target[0] <= len(own) or ciaro.target[1] > len(map_table.territories):
        limits = f"{len(own) + 1} to {len(map_table.territories)}"
        yield "ciaro.target", f"It must be more than Ĉiaro starts with, and fit the map: {limits}."
    home = map_table.territories.get(own[0])
    if ciaro.ships.kinds() and home is not None and not home.coast:
        yield "ciaro.ships", f"Its home, {own[0]}, has no coast for them to lie off."


def _on_map(map_table: MapTable, name: str) -> PackLocation:
    parts = [
        part for part in ("territories", "zones", "nations") if name in getattr(map_table, part)
    ]
    return PackLocation.file("map").at(parts[0], name, words=name)
