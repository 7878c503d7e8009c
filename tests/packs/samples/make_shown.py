"""Has LibreOffice save one pack in each form: scripts/run python tests/packs/samples/make_shown.py

It is a Valhalla pack, with two more sheets: of numbers in many formats, and of merged cells.
"""

import re
import subprocess
import tempfile
from pathlib import Path

import openpyxl
from openpyxl.comments import Comment

PACK = [["Setting", "Value"], ["Format", 1], ["Game", "valhalla"], ["Name", "Þór's ★ game"]]
PACK += [["Die / faces", "0, 0, 1, 2, 3, 4"], ["Die / stand-in", "=1=1"]]
PACK += [["Spaces / shipyard", "=(0.1+0.2)*190/3"], ["Spaces / shoal", 29.6]]
PACK += [["Spaces / harbours", "29, 32, 34"]]
NUMBERS = [
    ("=4.35*100", "General"),
    (2.99999999999, "General"),
    (2.5, "General"),
    (2.5, "0"),
    (-2.5, "0;[Red]-0"),
    (2.96, "0.0"),
    (2.94, "0.0"),
    (3, "0.000"),
    (7, "000"),
    (1200, "#,##0"),
    (3.2, '0" damage"'),
    (3, "+0;-0"),
    (3.4, "[$€-407] #,##0"),
    (3, "0%"),
    (0.5, "0%"),
    (30, "0.00E+00"),
    (3.5, "# ?/?"),
]
MERGES = [["down", "a", "b"], [None, "across", None], [None, "both", None], ["c", None, None]]

HERE = Path(__file__).parent


def convert(source, form):
    command = ["soffice", "--headless", "--convert-to", form, "--outdir", HERE, source]
    subprocess.run(command, check=True)


with tempfile.TemporaryDirectory() as scratch:
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    pack, numbers, merges = map(workbook.create_sheet, ["Pack", "Formats", "Merges"])
    for row in PACK:
        pack.append(row)
    pack["B8"].number_format, pack["B8"].comment = "0", Comment("Too far?", "")
    for row, (value, code) in enumerate(NUMBERS, 1):
        numbers.cell(row, 1, value).number_format = code
    for row in MERGES:
        merges.append(row)
    for cells in ("A1:A3", "B2:C2", "B3:C4"):
        merges.merge_cells(cells)
    workbook.save(source := Path(scratch, "shown.xlsx"))
    for form in ("xlsx", "xls", "ods", "fods"):
        convert(source, form)
    # LibreOffice fails to write the last form from a sheet with thousands of formatted columns.
    flat = re.sub(rb'table:number-\w+-repeated="\d{4,}"', b"", (HERE / "shown.fods").read_bytes())
    (source := Path(scratch, "shown.fods")).write_bytes(flat)
    convert(source, "xml:MS Excel 2003 XML")
