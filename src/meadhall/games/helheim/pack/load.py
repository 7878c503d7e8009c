"""Parses a pack's files into checked tables."""

from dataclasses import dataclass

from meadhall.games.helheim.pack.schema import Heading, MapTable
from meadhall.games.helheim.pack.validate import validate
from meadhall.kernel.errors import PackError
from meadhall.kernel.pack import PackFiles
from meadhall.packs.locations import PackLocation
from meadhall.packs.validation import check_table


@dataclass(frozen=True)
class Pack:
    """A checked pack: the tables of pack.toml and of map.toml."""

    heading: Heading
    map_table: MapTable

    def canonical(self) -> PackFiles:
        """Return the pack's files in a normal form, which loads as the pack did."""
        tables = {"pack": self.heading, "map": self.map_table}
        return {name: table.model_dump(exclude_defaults=True) for name, table in tables.items()}


def load_pack(files: PackFiles) -> Pack:
    """Parse and check a pack. Raise `PackError` with every problem in it."""
    problems = [
        f"{name}.toml\nThis game reads only pack.toml and map.toml."
        for name in files
        if name not in ("pack", "map")
    ]
    heading = check_table(Heading, files.get("pack"), PackLocation.file("pack"), problems)
    map_table = None
    if "map" in files:
        map_table = check_table(MapTable, files["map"], PackLocation.file("map"), problems)
    else:
        problems.append("map.toml\nThis file is missing: copy it from the built-in pack.")
    if map_table is not None:
        problems += validate(heading, map_table)
    if heading is None or map_table is None or problems:
        raise PackError(problems)
    return Pack(heading, map_table)
