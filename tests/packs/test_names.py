"""The ids that names make, and the names that typed words mean."""

import pytest

from meadhall.packs.names import NameIndex
from tests.packs.workbooks import as_csv, book, load


def ids_of(sheets, names):
    sheets["Trolls"] += [[name, "", 9, "sea"] for name in names]
    ids = {card["name"]: key for key, card in load(as_csv(sheets)).pack["cards"].items()}
    return [ids[name] for name in names]


def test_a_made_id_is_transliterated():
    names = ["Þór", "Sæl", "Søl", "Страж", "Ace ★"]
    assert ids_of(book(), names) == ["thor", "sael", "sol", "strazh", "ace"]


def test_sheets_that_do_not_ask_for_transliteration_keep_the_ids_that_they_had():
    sheets = book()
    sheets["Pack"].remove(["Made ids", "transliterated"])

    names = ["Þór", "Bjørn", "Sæl", "Søl", "Страж"]
    assert ids_of(sheets, names) == ["or", "bj-rn", "sael", "sol", "strazh"]


@pytest.mark.parametrize(
    ("typed", "meant"), [("Thor", ["Þór"]), ("søl", ["Søl"]), ("SOL", ["Sol"]), ("★", [])]
)
def test_the_strictest_spelling_that_fits_decides(typed, meant):
    index = NameIndex((name, name) for name in ["Þór", "Søl", "Sol", "♥"])
    assert index.matches(typed) == meant
