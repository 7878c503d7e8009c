"""Checks a pack. One that passes gives a game that can be finished from every position."""

from collections import Counter
from dataclasses import dataclass

from meadhall.games.valhalla.rules import wording
from meadhall.games.valhalla.rules.words import GEBO
from meadhall.games.valhalla.schema import DieTable, SpacesTable
from meadhall.kernel.errors import PackError
from meadhall.kernel.pack import PackFiles
from meadhall.packs.fields import PackHeading
from meadhall.packs.places import Place
from meadhall.packs.tables import check_table

_DIE = Place("pack.toml: [die]", ("pack", "die"))
_SPACES = Place("pack.toml: [spaces]", ("pack", "spaces"))


@dataclass(frozen=True)
class Pack:
    heading: PackHeading
    die: DieTable
    spaces: SpacesTable

    def canonical(self) -> PackFiles:
        """The pack's meaning, without its layout. It loads as the pack did."""
        tables = {"die": self.die.model_dump(), "spaces": self.spaces.model_dump()}
        return {"pack": self.heading.model_dump() | tables}


def load_pack(files: PackFiles) -> Pack:
    """Raise `PackError` with every problem in the pack."""
    problems = [
        f"{name}.toml\nThis game reads pack.toml alone: move these values there."
        for name in files
        if name != "pack"
    ]
    # Each table is checked by itself, so that a fault in one hides none in another.
    rest = dict(files.get("pack", {}))
    die = check_table(DieTable, rest.pop("die", {}), _DIE, problems)
    problems += _missing_runes(die) if die else []
    spaces = check_table(SpacesTable, rest.pop("spaces", {}), _SPACES, problems)
    problems += _clashes(spaces) if spaces else []
    heading = check_table(PackHeading, rest, Place.file("pack"), problems)
    if problems or heading is None or die is None or spaces is None:
        raise PackError(problems)
    return Pack(heading, die, spaces)


def _missing_runes(die: DieTable) -> list[str]:
    missing = [wording.throw(face) for face in range(1, GEBO + 1) if face not in die.faces]
    if not missing:
        return []
    return [
        _DIE.at("faces").problem(
            f"No face shows {' or '.join(missing)}. The die needs each of 1, 2, 3 and 4,"
            " or ships could be stuck for ever: only a 4 frees a damaged ship, for one."
        )
    ]


def _clashes(spaces: SpacesTable) -> list[str]:
    problems: list[str] = [
        _SPACES.at("harbours").problem(f"Space {space} is listed {count} times. List it once.")
        for space, count in Counter(spaces.harbours).items()
        if count > 1
    ]
    shoal = _SPACES.at("shoal", words="")
    if spaces.shoal in spaces.harbours:
        problems.append(
            shoal.problem(f"Space {spaces.shoal} cannot be both a harbour and the shoal.")
        )
    if spaces.shoal == spaces.shipyard + GEBO:
        problems.append(
            shoal.problem(
                f"The shoal is {GEBO} spaces past the shipyard, so every repaired ship would"
                " run aground again. Move one of them."
            )
        )
    return problems
