"""The checks across a pack's values, which ensure that every position can be finished."""

from collections import Counter

from meadhall.games.valhalla.model.constants import GEBO
from meadhall.games.valhalla.pack.schema import DieTable, SpacesTable
from meadhall.games.valhalla.text import labels
from meadhall.packs.locations import PackLocation

DIE = PackLocation("pack.toml: [die]", ("pack", "die"))
SPACES = PackLocation("pack.toml: [spaces]", ("pack", "spaces"))


def validate(table: DieTable | SpacesTable | None) -> list[str]:
    """List the problems across one table's values. One that failed its schema, None, has none."""
    if table is None:
        return []
    return _missing_runes(table) if isinstance(table, DieTable) else _clashing_spaces(table)


def _missing_runes(die: DieTable) -> list[str]:
    missing = [labels.throw(face) for face in range(1, GEBO + 1) if face not in die.faces]
    if not missing:
        return []
    return [
        DIE.at("faces").problem(
            f"No face shows {' or '.join(missing)}. The die needs each of 1, 2, 3 and 4,"
            " or ships could be stuck for ever: only a 4 frees a damaged ship, for one."
        )
    ]


def _clashing_spaces(spaces: SpacesTable) -> list[str]:
    problems: list[str] = [
        SPACES.at("harbours").problem(f"Space {space} is listed {count} times. List it once.")
        for space, count in Counter(spaces.harbours).items()
        if count > 1
    ]
    shoal = SPACES.at("shoal", words="")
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
