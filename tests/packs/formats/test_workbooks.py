"""What a spreadsheet shows is what is read. LibreOffice wrote the samples: see `make_shown.py`."""

import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import PatternFill

import meadhall
from meadhall.packs.formats.cells import MergedCell
from meadhall.packs.formats.number_formats import as_written
from meadhall.packs.formats.workbooks import workbook
from tests.packs.workbooks import as_xlsx, book, load, notes, problems, put, zipped

SAMPLES = Path(__file__).parents[1] / "samples"
FORMS = ["xlsx", "xls", "ods", "fods"]
# LibreOffice drops most number formats as it saves "XML Spreadsheet 2003".
with_formats = pytest.mark.parametrize("ending", FORMS)
in_every_form = pytest.mark.parametrize("ending", [*FORMS, "xml"])


def shown(raw, sheet):
    rows = workbook("a", raw)[sheet]()
    return [[cell.shown if isinstance(cell, MergedCell) else cell for cell in row] for row in rows]


def sample(ending):
    return (SAMPLES / f"shown.{ending}").read_bytes()


@with_formats
def test_a_pack_is_read_as_it_shows(ending):
    with pytest.warns(UserWarning, match="not read: Formats, Merges"):
        pack = meadhall.load("valhalla", pack=SAMPLES / f"shown.{ending}").pack["pack"]

    assert (pack["name"], pack["die"]["stand_in"]) == ("Þór's ★ game", True)
    assert (pack["spaces"]["shipyard"], pack["spaces"]["shoal"]) == (19, 30)


@with_formats
def test_a_number_is_read_as_its_format_shows_it(ending):
    numbers = [cell for (cell,) in shown(sample(ending), "Formats")]

    assert numbers[:8] == [435, 3, 2.5, 3, -3, 3, 2.9, 3]
    assert numbers[8:] == ["007", 1200, 3, 3, 3, "300%", "50%", 30, 3.5]


@pytest.mark.parametrize(
    ("number", "text", "read"),
    [
        (1200.4, "1.200", 1200),
        (1.2, "1.200", 1.2),
        (1199.96, "1\u202f200,0 kr.", 1200),
        (1234567.2, "1,234,567", 1234567),
        (2.94, "2,9", 2.9),
        (3000, "3k", 3000),
    ],
)
def test_an_open_documents_number_is_read_in_any_language(number, text, read):
    assert as_written(number, text) == read


def test_a_pack_in_the_xml_of_2003_is_read_as_it_shows():
    whole = b'"ce27"><NumberFormat ss:Format="0"'
    raw = sample("xml").replace(b'"ce27"><NumberFormat ss:Format="General"', whole)

    assert shown(raw, "Pack") == shown(sample("xlsx"), "Pack")


@in_every_form
def test_a_merge_shows_its_value_in_every_cell(ending):
    assert shown(sample(ending), "Merges") == [
        ["down", "a", "b"],
        ["down", "across", "across"],
        ["down", "both", "both"],
        ["c", "both", "both"],
    ]


def test_a_strict_workbook_reads_as_a_usual_one():
    usual = b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    strict = b"http://purl.oclc.org/ooxml/spreadsheetml/main"
    archive = zipfile.ZipFile(SAMPLES / "shown.xlsx")
    parts = {name: archive.read(name).replace(usual, strict) for name in archive.namelist()}

    assert shown(zipped(parts), "Pack") == shown(sample("xlsx"), "Pack")


def test_a_workbook_in_a_form_that_is_not_read_says_how_to_save_it():
    (problem,) = problems({"a.xlsb": zipped({"xl/workbook.bin": ""})})
    assert problem.endswith("Excel's binary form. Save it as .xlsx.")


def changed(raw, change):
    opened, file = openpyxl.load_workbook(io.BytesIO(raw)), io.BytesIO()
    change(opened)
    opened.save(file)
    return file.getvalue()


def test_a_value_merged_down_belongs_to_each_card_and_a_row_merged_across_is_a_title():
    sheets = book()
    trolls = sheets["Trolls"]
    put(trolls, 2, "Attack", 77)
    trolls += [["Own", "own", 9, "sea"], ["Ideas for later"]]

    def merge(opened):
        opened["Trolls"].merge_cells("C2:C3")
        opened["Trolls"].merge_cells(f"A{len(trolls)}:D{len(trolls)}")

    files = {"a.xlsx": changed(as_xlsx(sheets)["cards.xlsx"], merge)}

    cards = load(files).pack["cards"]
    assert [cards[card]["attack"] for card in (trolls[1][1], trolls[2][1], "own")] == [77, 77, 9]
    (note,) = notes(files)
    assert note.endswith(f"taken for titles: {len(trolls)}.")


def test_formatted_empty_cells_are_not_visited():
    def colour(opened):
        opened["Merges"]["XFD1048576"].fill = PatternFill("solid", "FFFF00")

    assert shown(changed(sample("xlsx"), colour), "Merges") == shown(sample("xlsx"), "Merges")
