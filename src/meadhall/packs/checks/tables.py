"""The schema and the sheet of a pack's checks, which are no part of its meaning."""

from typing import Annotated

from pydantic import AfterValidator, Field

from meadhall.kernel.pack import PackFiles
from meadhall.packs.cards import check_id
from meadhall.packs.locations import PackLocation
from meadhall.packs.schema import Name, PackModel, Prose, tidy_lines
from meadhall.packs.sheets.layout import ListSheet
from meadhall.packs.sheets.own_columns import OWN_COLUMNS
from meadhall.packs.validation import check_table

CHECKS = "checks"
MAX_CHECKS = 500
MAX_CELL = 8000

Lines = Annotated[str, Field(max_length=MAX_CELL), AfterValidator(tidy_lines)]


class Check(PackModel):
    """One of a designer's tests. Its lines are read when it runs, so a fault fails only it."""

    name: Name
    position: Lines = ""
    moves: Lines = ""
    expect: Lines = ""
    note: Prose = ""


CHECKS_SHEET = ListSheet("Checks", Check, (CHECKS,), is_optional=True)


def read_checks(files: PackFiles, problems: list[str]) -> dict[str, Check]:
    """A pack's checks, by id. One that breaks the schema is left out, and added to `problems`."""
    tables = files.get(CHECKS, {})
    if len(tables) > MAX_CHECKS:
        too_many = f"The pack has {len(tables):,} checks. The most is {MAX_CHECKS}."
        problems.append(PackLocation.file(CHECKS).problem(too_many))
        return {}
    checks = {}
    for check, table in tables.items():
        where = location_of(check)
        if check_id(check, where, problems) and (
            valid := check_table(Check, table, where, problems)
        ):
            checks[check] = valid
    return checks


def location_of(check: str) -> PackLocation:
    return PackLocation(f'{CHECKS}.toml: "{check:.80}"', (CHECKS, check))


def with_cards_apart(files: PackFiles) -> PackFiles:
    """Rename a file `checks` or `columns` that holds cards, since cards' files have any name."""

    def holds_cards(name: str) -> bool:
        tables = files[name].values()
        return bool(tables) and all(isinstance(each, dict) and "kind" in each for each in tables)

    taken = [name for name in (CHECKS, OWN_COLUMNS) if name in files and holds_cards(name)]
    return {f"{name} (cards)" if name in taken else name: files[name] for name in files}
