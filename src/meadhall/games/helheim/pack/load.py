"""Checks a pack, and holds it in the one form that all its spellings share."""

from dataclasses import dataclass

from meadhall.games.helheim.pack.schema import Heading, MapTable
from meadhall.games.helheim.pack.validate import heading_faults, map_faults
from meadhall.kernel.errors import PackError
from meadhall.kernel.pack import PackFiles
from meadhall.packs.locations import PackLocation
from meadhall.packs.validation import check_table


@dataclass(frozen=True)
class Pack:
    heading: Heading
    chart: MapTable

    def canonical(self) -> PackFiles:
        """The pack's meaning, without its layout. It loads as the pack did."""
        tables = {"pack": self.heading, "map": self.chart}
        return {name: table.model_dump(exclude_defaults=True) for name, table in tables.items()}


def load_pack(files: PackFiles) -> Pack:
    """Raise `PackError` with every problem in the pack."""
    problems = [
        f"{name}.toml\nThis game reads only pack.toml and map.toml."
        for name in files
        if name not in ("pack", "map")
    ]
    heading = check_table(Heading, files.get("pack"), PackLocation.file("pack"), problems)
    chart = None
    if "map" in files:
        chart = check_table(MapTable, files["map"], PackLocation.file("map"), problems)
    else:
        problems.append("map.toml\nThis file is missing: copy it from the built-in pack.")
    if chart is not None:
        problems += [_on_map(chart, name).problem(fault) for name, fault in map_faults(chart)]
    if heading is not None and chart is not None:
        faults = heading_faults(heading, chart)
        problems += [
            PackLocation.file("pack").at(*at.split(".")).problem(fault) for at, fault in faults
        ]
    if heading is None or chart is None or problems:
        raise PackError(problems)
    return Pack(heading, chart)


def _on_map(chart: MapTable, name: str) -> PackLocation:
    parts = [part for part in ("territories", "zones", "nations") if name in getattr(chart, part)]
    return PackLocation.file("map").at(parts[0], name, words=name)
