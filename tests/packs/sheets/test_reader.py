"""A sheet as people really leave it reads like a clean one, or is refused by its cell."""

import datetime
from pathlib import Path
from unicodedata import normalize

import pytest

import meadhall
from tests.packs.workbooks import FINGERPRINT, as_csv, as_xlsx, book, load, problems, put, zipped

SAMPLES = Path(__file__).parents[1] / "samples"


def each_cell(change):
    return lambda rows: [[change(cell) for cell in row] for row in rows]


def in_capitals(rows):
    prose = ("Name", "Value", "Note")
    keeps = [head in prose or head.lower().endswith("text") for head in rows[0]]
    body = [
        [c if keep else str(c).upper() for c, keep in zip(row, keeps, strict=True)]
        for row in rows[1:]
    ]
    return [[heading.upper() for heading in rows[0]], *body]


HABITS = {
    "columns in another order": lambda rows: [row[::-1] for row in rows],
    "rows in another order": lambda rows: rows[:1] + rows[:0:-1],
    "columns of their own": lambda rows: (
        [["Artist", *rows[0], ""]] + [["Åsa", *r, "#REF!"] for r in rows[1:]]
    ),
    "a title": lambda rows: [["My cards, second draft; Name"], [], *rows],
    "empty rows": lambda rows: [rows[0], [], *rows[1:], [""] * 5, [" "], []],
    "headings repeated": lambda rows: [*rows[:2], rows[0], *rows[2:]],
    "capitals": in_capitals,
    "stray spaces": each_cell(lambda cell: f" {cell}\xa0"),
    "3.0 for 3": each_cell(lambda cell: float(cell) if isinstance(cell, int) else cell),
    "3,00 for 3": each_cell(lambda cell: f"{cell},00" if isinstance(cell, int) else cell),
    "Windows line breaks": each_cell(lambda cell: str(cell).replace("\n", "\r\n")),
    "a Mac's accents": each_cell(lambda cell: normalize("NFD", str(cell))),
    "TRUE for yes": each_cell(lambda cell: True if cell == "yes" else cell),
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_changes_nothing(habit):
    sheets = {title: HABITS[habit](rows) for title, rows in book().items()}
    assert load(as_csv(sheets)).fingerprint == FINGERPRINT


def test_all_the_habits_at_once_change_nothing_in_a_workbook():
    sheets = book()
    for habit in ("capitals", "3.0 for 3", "columns of their own", "empty rows", "a title"):
        sheets = {title: HABITS[habit](rows) for title, rows in sheets.items()}
    renamed = {f" {title.lower()}": rows for title, rows in reversed(sheets.items())}
    assert load(as_xlsx(renamed | {"Ideas": [["=1/0"]]})).fingerprint == FINGERPRINT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(("delimiter", "ending"), [(",", "\n"), (";", "\r\n"), ("\t", "\r\n")])
def test_any_usual_encoding_and_separator_will_do(encoding, delimiter, ending):
    files = as_csv(book(), encoding, delimiter=delimiter, lineterminator=ending)
    named = {f"My cards - {name}": raw for name, raw in files.items()}
    assert load(named).fingerprint == FINGERPRINT


@pytest.mark.parametrize("ending", ["xlsx", "ods", "xls"])
def test_libreoffices_files_are_read_with_their_formulas_errors_and_dates(ending):
    """`samples/make.py` made these. Each is a Valhalla pack."""

    sound = meadhall.load("valhalla", pack=SAMPLES / f"sound.{ending}")
    assert sound.pack["pack"]["spaces"] == {
        "shipyard": 19,
        "shoal": 30,
        "harbours": [29, 32, 34],
        "stand_in": False,
    }
    with pytest.raises(meadhall.PackError) as refused:
        meadhall.load("valhalla", pack=SAMPLES / f"faulty.{ending}")
    error, date = refused.value.problems
    assert error.startswith(
        'Sheet "Pack", row 7, column B (Value)\nThis cell shows the error #NAME?'
    )
    assert date.startswith('Sheet "Pack", row 9, column B (Value)\nThe spreadsheet has turned this')


@pytest.mark.parametrize("name", ["resaved.ods", "resaved.xls", "resaved.xlsx"])
def test_an_export_that_libreoffice_saved_again_means_the_same(name):
    exported, resaved = (
        meadhall.load("nordic-glory", pack=SAMPLES / n) for n in ("export.xlsx", name)
    )
    assert resaved.fingerprint == exported.fingerprint


def test_every_problem_is_told_at_once_by_its_cell():
    sheets = book()
    shields, rituals = sheets["Shields"], sheets["Rituals"]
    put(shields, 2, "Attack", "lots")
    put(shields, 2, "Element", "flaem")
    put(shields, 3, "Defense", datetime.date(2026, 3, 5))
    put(shields, 4, "Enhancement", "#NAME?")
    put(shields, 5, "Attack", 3.5)
    put(shields, 6, "Attack", "=1+2")
    put(shields, 7, "Attack gem", "ruby")
    put(shields, 8, "Defense", 0)
    put(shields, 9, "Rune", "")
    put(rituals, 2, "Play", "attach to own shield where atack is 3")
    put(sheets["Jarls"], 2, "Ability 2 standing", "raise own totl by 1")
    put(sheets["Deck lists"], 2, "Card", "Hearth Keper")

    found = [problem.replace("\n", " ") for problem in problems(as_xlsx(sheets))]

    expected = [
        ('"Shields", row 2, column C (Attack)', "a whole number"),
        ('"Shields", row 2, column E (Element)', 'Did you mean "flame"?'),
        ('"Shields", row 3, column D (Defense)', "into a date"),
        ('"Shields", row 4, column J (Enhancement)', "the error #NAME?"),
        ('"Shields", row 5, column C (Attack)', '"3.5" will not do'),
        ('"Shields", row 6, column C (Attack)', "no stored value"),
        ('"Shields", row 7, column G (Attack gem)', "Choose from: gem1"),
        ('"Shields", row 8, column D (Defense)', "greater than or equal to 1"),
        ('"Shields", row 9, column I (Rune)', "It takes: courage"),
        ('"Rituals", row 2, column E (Play)', 'Did you mean "attack"?'),
        ('"Jarls", row 2, column J (Ability 2 standing)', 'Did you mean "total"?'),
        ('"Deck lists", row 2, column B (Card)', 'Did you mean "hearth-keeper"?'),
    ]
    assert len(found) == len(expected)
    for problem, (place, words) in zip(found, expected, strict=True):
        assert problem.startswith(f"Sheet {place}")
        assert words in problem


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda s: put(s["Shields"], 1, "Enhancement", "Enhancment"), 'Is this "Enhancement"?'),
        (lambda s: put(s["Shields"], 1, "Note", "Attack"), "Column C has this heading too"),
        (lambda s: put(s["Shields"], 1, "Rune", "Magic"), 'no column "Rune"'),
        (lambda s: put(s["Shields"], 2, "Attack", "1,000"), "will not do"),
        (lambda s: s["Shields"].append(s["Shields"][1]), 'already in row 2 of "Shields"'),
        (lambda s: s["Deck lists"].append(s["Deck lists"][1]), "already in row 2"),
        (lambda s: s["Numbers"].append(["hand ritual", 5]), "already in row"),
        (lambda s: s["Pack"].append(["Nmae", "x"]), 'Did you mean "Name"?'),
        (lambda s: put(s["Pack"], 2, "Value", 2), "newer version"),
        (lambda s: put(s["Pack"], 2, "Value", "1.0.1"), "It takes: a whole number"),
        (lambda s: put(s["Pack"], 2, "Value", 0), "must say: format = 1"),
        (lambda s: put(s["Pack"], 3, "Value", "jack"), 'This pack is for "jack"'),
        (lambda s: s.update(Trols=s.pop("Trolls")), 'If "Trols" is meant'),
        (lambda s: s.update(shield=s["Shields"]), "could each be the sheet"),
        (lambda s: s["Trolls"].clear(), "has the headings"),
        (lambda s: s["Trolls"].extend([["T", "", 1, "sea"]] * 20_000), "at most 20,000 rows"),
        (lambda s: put(s["Deck lists"], 2, "Copies", 10**8), "less than or equal to 999"),
    ],
)
def test_what_is_ambiguous_or_past_a_limit_is_refused_with_its_cause(spoil, message):
    sheets = book()
    spoil(sheets)
    assert message in problems(as_csv(sheets))[0]


def test_a_new_card_needs_no_id_and_a_deck_may_call_it_by_name():
    sheets = book()
    sheets["Trolls"].append(["Ægir\u2019s Öld Troll", "", 25, "Sea"])
    row = sheets["Deck lists"].index(["thegn", "heart-troll", 1])
    sheets["Deck lists"][row] = ["Thegn (stand-in)", "ægir's öld  troll", 1]

    pack = load(as_csv(sheets)).pack

    (troll,) = [card for card, table in pack["cards"].items() if table.get("attack") == 25]
    assert pack["decks"]["thegn"]["rituals"][troll] == 1


def test_a_zip_of_a_folder_is_a_pack():
    members = {f"mine/{name}": raw for name, raw in as_csv(book()).items()}
    assert (
        load({"mine.zip": zipped(members | {"__MACOSX/._Pack.csv": "x"})}).fingerprint
        == FINGERPRINT
    )


def test_two_files_of_one_name_are_refused():
    assert "two files called Pack.csv" in problems({"a/Pack.csv": b"", "b/Pack.csv": b""})[0]


def test_several_zips_share_the_limit_of_one():
    zips = {f"{name}.zip": zipped({f"{name}.csv": bytes(21_000_000)}) for name in "ab"}
    assert "unpack to more than 40,000,000" in problems(zips)[0]


@pytest.mark.parametrize(
    ("name", "contents", "message"),
    [
        ("a.xlsx", lambda: b"x", "damaged"),
        ("a.xls", lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "damaged"),
        ("a.ods", lambda: zipped({"content.xml": "<a>"}), "damaged"),
        ("a.xlsx", lambda: bytes(5_000_001), "larger than 5,000,000"),
        ("a.xlsx", lambda: zipped({"xl/a.xml": bytes(40_000_001)}), "unpacks to more than"),
        ("a.xlsx", lambda: as_xlsx({"Budget": [[1]]})["cards.xlsx"], "No game has sheets"),
        ("a.docx", lambda: b"x", "is not a pack"),
    ],
)
def test_a_file_that_is_no_workbook_is_refused(name, contents, message):
    assert message in problems({name: contents()})[0]


@pytest.mark.parametrize(("name", "code"), [("Kin\0", "U+0000"), ("\x1b[1mKin", "U+001B")])
def test_a_control_character_is_refused_by_its_cell(name, code):
    sheets = book()
    sheets["Shields"][1][0] = name
    with pytest.raises(meadhall.PackError) as refused:
        load(as_csv(sheets))
    (problem,) = refused.value.problems
    assert "row 2, column A" in problem
    assert code in problem
