"""`cards export`, `check` and `diff`."""

import csv
import json
import shutil
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

import meadhall
from meadhall.games import game_ids
from tests.packs.workbooks import as_csv, book, book_with_checks, put


def save(folder, sheets):
    Path(folder).mkdir()
    for name, raw in as_csv(sheets).items():
        Path(folder, name).write_bytes(raw)


@pytest.mark.parametrize("game", game_ids())
def test_a_pack_goes_through_every_form_and_loses_nothing(run, game):
    run(f"cards export {game} a.xlsx")
    run(f"cards export {game} b --pack a.xlsx")
    run(f"cards export {game} c --pack b --format toml")

    checked, own = json.loads(run("cards check b/Pack.csv --json").out), meadhall.load(game)
    assert (checked["game"], checked["fingerprint"]) == (game, own.fingerprint)
    assert meadhall.load(game, pack="c").pack == own.pack


def test_the_workbook_has_plain_headings_numbers_lists_and_help(run):
    run("cards export nordic-glory cards.xlsx")
    workbook = openpyxl.load_workbook("cards.xlsx")

    kinds = ["Shields", "Rituals", "Trolls", "Elements", "Jarls"]
    kinds += ["Tokens", "Keywords", "Enhancements", "Runes"]
    others = ["Decks", "Deck lists", "Numbers", "Pack", "Checks", "Help"]
    assert workbook.sheetnames == [*kinds, *others]
    assert [row[:6] for row in workbook["Trolls"].values][:2] == [
        ("Name", "Id", "Attack", "Element", "Stand-in", "Note"),
        ("Heart Troll", "heart-troll", 30, "heart", None, None),
    ]
    lists = [rule.formula1 for rule in workbook["Shields"].data_validations.dataValidation]
    assert {'"daggers,sword,arrows,raven,ice"', '"horn,pole,hall"'} <= set(lists)
    helped = [row[0] for row in workbook["Help"].values]
    assert "Attack gem" in helped
    assert any(line.startswith("choose ") for line in filter(None, helped))


@pytest.mark.parametrize("name", ["=HYPERLINK(1)", "+1 Troll", "@odin", "'=x", "007", "TRUE"])
def test_text_stays_text(run, name):
    sheets = book()
    put(sheets["Trolls"], 2, "Name", "'" * name.startswith("'") + name)
    save("mine", sheets)
    run("cards export nordic-glory out.xlsx --pack mine")
    run("cards export nordic-glory out --pack out.xlsx")

    cell = openpyxl.load_workbook("out.xlsx")["Trolls"]["A2"]
    assert (cell.value, cell.data_type) == (name, "s")
    written = list(csv.reader(Path("out/Trolls.csv").read_text("utf-8").splitlines()))[1][0]
    assert written[0] not in "=+@"
    assert meadhall.load("nordic-glory", pack="out").pack["cards"]["heart-troll"]["name"] == name


def test_diff_lists_the_changed_cards_and_values(run):
    sheets = book()
    put(sheets["Trolls"], 2, "Attack", 25)
    sheets["Trolls"].append(["Sea Troll", "", 9, "sea"])
    sheets["Rituals"] = [row for row in sheets["Rituals"] if row[1] != "shield-maiden-sand"]
    put(
        sheets["Numbers"], 2 + [row[0] for row in sheets["Numbers"][1:]].index("slider"), "Value", 9
    )
    save("mine", sheets)

    assert run("cards diff nordic-glory mine").out.splitlines() == [
        "Rituals: Shield Maiden (Sand) [shield-maiden-sand] is removed",
        "Trolls: Heart Troll [heart-troll] is changed",
        "  Attack: 30 -> 25",
        "Trolls: Sea Troll [sea-troll] is added",
        "Numbers: slider is changed",
        "  Value: 26 -> 9",
    ]
    assert json.loads(run("cards diff mine mine --json").out)["changes"] == []


def test_a_games_id_names_its_pack_beside_its_own_package(run, monkeypatch):
    monkeypatch.chdir(meadhall.load("valhalla").home.parent)

    assert "a sound pack for valhalla" in run("cards check valhalla").out


def test_check_notes_what_was_guessed_and_what_cannot_print(run):
    sheets = book()
    put(sheets["Trolls"], 2, "Name", "盾")
    save("mine", sheets)
    trolls = Path("mine/Trolls.csv")
    trolls.write_bytes(trolls.read_text("utf-8").encode("shift_jis"))

    guess, flaw = json.loads(run("cards check mine --json --encoding shift_jis").out)["notes"]

    assert 'read as shift_jis, which gives "盾"' in guess
    assert flaw.startswith('"盾" cannot be printed.')


def test_a_zips_artwork_is_exported_and_printed(run):
    save("mine", book())
    Path("mine/art").mkdir()
    Image.new("RGB", (70, 55), "red").save("mine/art/berserker.png")
    shutil.make_archive("zipped", "zip", "mine")

    run("cards export nordic-glory out --pack zipped.zip")
    run("cards print nordic-glory out.pdf --pack zipped.zip --deck thegn")

    assert Path("out/art/berserker.png").read_bytes() == Path("mine/art/berserker.png").read_bytes()
    assert b"/Subtype /Image" in Path("out.pdf").read_bytes()


def test_check_gives_problems_as_json_and_exits_with_2(run):
    sheets = book()
    put(sheets["Trolls"], 3, "Attack", "many")
    save("mine", sheets)

    checked = run("cards check mine --json")

    (problem,) = json.loads(checked.out)["problems"]
    assert (problem["sheet"], problem["row"], problem["column"]) == ("Trolls", 3, "C")
    assert (checked.code, problem["message"] in checked.err) == (2, True)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("cards export jack kept.xlsx", "exists already"),
        ("cards export jack .", "exists already"),
        ("cards export jack new.ods", "FILE.xlsx"),
        ("cards export jack no/such/folder", "cannot be written"),
        ("cards export jack new.xlsx --pack kept.xlsx", "damaged"),
        ("cards check nowhere", "no such file"),
        ("cards diff jack valhalla", "One pack is for"),
    ],
)
def test_bad_input_exits_with_2_and_writes_nothing(run, line, message):
    Path("kept.xlsx").write_text("Keep me.")

    refused = run(line)

    assert (refused.code, message in refused.err) == (2, True)
    assert [path.read_text() for path in Path().iterdir()] == ["Keep me."]


def test_a_failing_check_gives_its_cell_and_both_values_and_diff_lists_it(run):
    sheets = book_with_checks()
    put(sheets["Checks"], 2, "Expect", "Blue Oath Warden damage is 5")
    save("mine", sheets)

    result = run("cards check mine")

    assert result.code != 0
    assert 'Sheet "Checks", row 2, column E (Expect)' in result.err
    assert "Expected 5, but it is 4." in result.err
    assert "Checks: Cursing Pole counts poles" in run("cards diff nordic-glory mine").out
