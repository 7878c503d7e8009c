"""All that is ignored gets a warning, and one cause gives one problem."""

import pytest

from meadhall.kernel.errors import UnknownName
from meadhall.packs import names
from meadhall.packs.discovery import read_files
from meadhall.packs.formats.toml import read_toml
from meadhall.packs.locations import CellRef
from meadhall.packs.problems import group_problems
from tests.packs.workbooks import FINGERPRINT, GLORY, as_csv, book, load, notes, problems, put


def with_column(rows, heading, value):
    rows[:] = [[*rows[0], heading], *([*row, value] for row in rows[1:])]


def rename(rows, old, new):
    put(rows, 1, old, new)


def remove_headings(rows):
    del rows[1:]


def repeat_swapped(rows):
    name, id_, attack, defense, *rest = rows[0]
    rows += [[name, id_, defense, attack, *rest], ["Wall", "", 17, 7, *rows[1][4:]]]


CAUSES = {
    "above the headings, where nothing is read: 1, 2": lambda s: s["Shields"].insert(
        2, s["Shields"].pop(0)
    ),
    "where nothing is read: 1.": lambda s: s["Trolls"].insert(0, ["New", "", 9, "sea"]),
    "in another order than those of row 1": lambda s: repeat_swapped(s["Shields"]),
    'Is this "Enhancement"?': lambda s: rename(s["Shields"], "Enhancement", "Weapon"),
    'Is this "Numbers"?': lambda s: rename(s["Rituals"], "Numbers", "Values"),
    "Shields cannot have such an effect": lambda s: with_column(s["Shields"], "Play", "draw 1"),
    "Trolls cannot have such an effect": lambda s: with_column(s["Trolls"], "Lasts", "heal"),
    "only a total": lambda s: s["Shields"].append(["Total", "", 480, 912]),
    "There is no such sheet": lambda s: s.pop("Shields"),
    'Sheet "Shields"\nIt has no rows': lambda s: remove_headings(s["Shields"]),
    'no deck "thegn"': lambda s: put(s["Decks"], 2, "Id", "thane"),
    "My cards - Trolls.csv and Trolls.csv": lambda s: s.update({"My cards - Trolls": s["Trolls"]}),
    "Trolls (1).csv and Trolls.csv": lambda s: s.update({"Trolls (1)": s["Trolls"]}),
}


@pytest.mark.parametrize("message", CAUSES)
def test_one_cause_gives_one_problem(message):
    sheets = book()
    CAUSES[message](sheets)

    (problem,) = problems(dict(sorted(as_csv(sheets).items())))
    assert message in problem


@pytest.mark.parametrize("name", ["Shields (1).csv", "Shields - Copy.csv", "Mine - Shields.tsv"])
def test_a_sheet_is_found_under_the_name_that_saving_gave_it(name):
    files = as_csv(book())
    files[name] = files.pop("Shields.csv")
    assert load(files).fingerprint == FINGERPRINT


@pytest.mark.parametrize("last", ["", 'Say 5"'])
def test_a_quote_that_is_left_open_is_refused_by_its_row(last):
    files = as_csv(book())
    to_last = "," * (len(book()["Trolls"][0]) - 4)
    files["Trolls.csv"] += f'One,,9,sea{to_last}"Too strong?\nTwo,,9,sea{to_last}{last}\n'.encode()

    (problem,) = problems(files)
    assert problem.startswith(f'Sheet "Trolls", row {len(book()["Trolls"]) + 1}\nA quotation mark')


def test_columns_sheets_and_files_that_are_not_read_are_named():
    sheets = book() | {"Ideas": [["A ship"]]}
    with_column(sheets["Trolls"], "Artwork", "Åsa")

    assert notes(as_csv(sheets) | {"cards.toml.bak": b""}) == [
        "These files are not read: cards.toml.bak.",
        'Sheet "Trolls": these columns are not read: N (Artwork).',
        "These files are not read: Ideas.csv.",
    ]


def test_a_row_above_the_headings_is_named_unless_it_is_only_a_title():
    sheets = book()
    sheets["Numbers"][:0] = [["My numbers"], sheets["Numbers"][1]]

    assert notes(as_csv(sheets)) == [
        'Sheet "Numbers": these rows are above the headings, and are not read: 2.'
    ]


def test_an_empty_file_is_said_to_be_so():
    toml = read_files(GLORY.home / "data") | {"decks.toml": b""}

    assert problems({"a.xlsx": b""}) == ["a.xlsx: this file is empty. Save or download it again."]
    assert problems(toml)[0].endswith("There are none at all.")


def test_a_key_with_very_many_dots_is_refused_before_it_is_parsed():
    with pytest.raises(ValueError, match="Line 2 has a key with too many dots"):
        read_toml("a = 1\n" + "a." * 20_000 + "a = 1")
    assert read_toml(f'a = "{"." * 99}" # {"." * 99}') == {"a": "." * 99}


def test_the_search_for_near_names_is_bounded(monkeypatch):
    compared = []
    monkeypatch.setattr(names, "get_close_matches", lambda _, known, n: compared.extend(known))
    hints = names.Hints([f"card-{number}" for number in range(10_000)])

    for number in range(480):
        hints.after(f"crad-{number}")

    assert len(compared) == 30_000


def test_problems_are_grouped_by_their_cause_whatever_their_wording():
    cells = [CellRef("Decks", row, 1, "Card") for row in (2, 3)]
    worded = [f'There is no card "odin". See row {cell.row}.' for cell in cells]
    tagged = [UnknownName.of("card", "odin", words) for words in ("Who is Odin?", "Odin has left.")]

    assert len(group_problems([*map(CellRef.problem, cells, worded)])) == 2
    (problem,) = group_problems([*map(CellRef.problem, cells, tagged)])
    assert problem.message == "Who is Odin?\nThe same is true of: A3."
