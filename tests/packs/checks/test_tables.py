"""The Checks sheet is optional, and is no part of the pack that is played."""

import pytest
import tomli_w

from meadhall.packs.loader import open_files, open_pack, sheets_of
from meadhall.workshop.merge import merge
from tests.packs.workbooks import (
    FINGERPRINT,
    GLORY,
    as_csv,
    book_with_checks,
    load,
    notes,
    problems,
    put,
)


def test_a_pack_means_the_same_with_broken_checks_or_with_no_such_sheet():
    broken, without = book_with_checks(), book_with_checks()
    put(broken["Checks"], 2, "Expect", "nonsense")
    del without["Checks"]

    assert load(as_csv(broken)).fingerprint == load(as_csv(without)).fingerprint == FINGERPRINT
    assert "checks" not in load(as_csv(broken)).pack
    assert notes(as_csv(without)) == []


def test_a_designers_own_sheet_of_that_name_is_only_noted():
    sheets = book_with_checks() | {
        "Checks": [["Name", "Note", "Done"], ["Proofread", "Twice", "yes"]]
    }

    assert notes(as_csv(sheets)) == ["These files are not read: Checks.csv."]


def test_a_toml_file_of_that_name_may_still_hold_cards():
    files = dict(open_pack(GLORY, None).files)
    files["checks"] = files.pop("jarls")
    written = {f"{name}.toml": tomli_w.dumps(tables).encode() for name, tables in files.items()}

    source = open_files(written, [GLORY])

    assert (source.load().fingerprint, source.checks()) == (FINGERPRINT, {})


@pytest.mark.parametrize(
    ("rows", "says"),
    [
        ([[f"Check {number}"] for number in range(501)], "The most is 500"),
        ([["Long", "", "x" * 8001]], "at most 8,000 characters"),
        ([["Twin"], ["Twin"]], "already in row 2"),
    ],
)
def test_a_sheet_that_could_not_be_stored_is_a_problem(rows, says):
    sheets = book_with_checks()
    sheets["Checks"][1:] = rows

    (problem,) = problems(as_csv(sheets))

    assert problem.startswith('Sheet "Checks"')
    assert says in problem


def test_two_edits_of_one_check_are_merged_by_cell():
    mine, theirs = book_with_checks(), book_with_checks()
    put(mine["Checks"], 2, "Expect", "turn is 1")
    put(theirs["Checks"], 2, "Name", "Renamed")

    merged = merge(sheets_of(GLORY), book_with_checks(), mine, theirs)

    row = dict(zip(*merged.sheets["Checks"][:2], strict=True))
    assert (merged.conflicts, row["Name"], row["Expect"]) == ([], "Renamed", "turn is 1")
