"""A designer's own columns are kept for templates, and are no part of the game."""

import pytest

from meadhall.kernel.errors import PackError
from meadhall.packs.loader import PackSource, open_files
from meadhall.workshop.export import export_pack
from tests.packs.workbooks import FINGERPRINT, GLORY, as_csv, book


def opened(*cells, on_warning=pytest.fail):
    sheets = book()
    for row, own in zip(sheets["Trolls"], [["Foil", "Flavour"], *cells], strict=False):
        row += own
    return open_files(as_csv(sheets), [GLORY], None, on_warning)


@pytest.mark.parametrize("form", ["toml", pytest.param("xlsx", marks=pytest.mark.slow)])
def test_they_survive_an_export_and_leave_the_fingerprint_alone(form):
    source = opened(["", "=Big,\nreally"], ["", "007"])

    copy = open_files(export_pack(source, form), [GLORY])

    assert copy.load().fingerprint == FINGERPRINT
    assert copy.own_columns() == {
        "heart-troll": {"Foil": "", "Flavour": "=Big,\nreally"},
        "stone-troll": {"Flavour": "007"},
    }


def test_a_cell_that_cannot_be_read_is_a_note_and_not_a_problem():
    notes = []

    opened(["#REF!", "x" * 1001], on_warning=notes.append).load()

    (note,) = notes
    assert "row 2, column N (Foil)" in note
    assert note.endswith("It counts as empty. So do 1 more such cells.")


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({"hart-troll": {"A": "b"}}, 'Did you mean "heart-troll"'),
        ({"heart-troll": {"A": ["b"]}}, "must be text or a number"),
        ({"heart-troll": {"Number": 1}}, 'too like "Numbers"'),
    ],
)
def test_toml_cannot_hold_what_a_sheet_could_not(table, cause):
    with pytest.raises(PackError, match=cause):
        PackSource(GLORY, opened().files | {"columns": table}).load()
