"""Reads a pack's files into a checked `Pack`."""

from dataclasses import dataclass

from meadhall.games.valhalla.pack.schema import DieTable, SpacesTable
from meadhall.games.valhalla.pack.validate import DIE, SPACES, validate
from meadhall.kernel.errors import PackError
from meadhall.kernel.pack import PackFiles
from meadhall.packs.locations import PackLocation
from meadhall.packs.schema import PackHeading
from meadhall.packs.validation import check_table


@dataclass(frozen=True)
class Pack:
    """A checked pack: its tables, as they were written."""

    heading: PackHeading
    die: DieTable
    spaces: SpacesTable

    def canonical(self) -> PackFiles:
        """The pack in a normal form, without its layout. It loads as the pack did."""
        tables = {"die": self.die.model_dump(), "spaces": self.spaces.model_dump()}
        return {"pack": self.heading.model_dump() | tables}


def load_pack(files: PackFiles) -> Pack:
    """Check and load a pack, or raise `PackError` with every problem in it."""
    problems = [
        f"{name}.toml\nThis game reads pack.toml alone: move these values there."
        for name in files
        if name != "pack"
    ]
    # Each table is checked by itself, so that a fault in one hides none in another.
    rest = dict(files.get("pack", {}))
    die = check_table(DieTable, rest.pop("die", {}), DIE, problems)
    problems += validate(die)
    spaces = check_table(SpacesTable, rest.pop("spaces", {}), SPACES, problems)
    problems += validate(spaces)
    heading = check_table(PackHeading, rest, PackLocation.file("pack"), problems)
    if problems or heading is None or die is None or spaces is None:
        raise PackError(problems)
    return Pack(heading, die, spaces)
