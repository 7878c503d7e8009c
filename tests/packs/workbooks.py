"""Helpers that edit a pack's sheets, and save them in each format."""

import copy
import csv
import io
import zipfile
from functools import cache
from pathlib import Path

import openpyxl
import pytest

import meadhall
from meadhall.games import registration
from meadhall.packs.loader import open_files, open_pack, sheets_of
from meadhall.packs.sheets.reader import write_book

GLORY = registration("nordic-glory")
FINGERPRINT = meadhall.load("nordic-glory").fingerprint
_CHECKS = Path(__file__).parents[2] / "examples" / "checks.toml"


@cache
def _book():
    return write_book(open_pack(GLORY, None).files, sheets_of(GLORY))


def book():
    return copy.deepcopy(_book())


@cache
def pack_with_checks():
    """The default pack, with the example checks."""
    files = {path.name: path.read_bytes() for path in [*(GLORY.home / "data").iterdir(), _CHECKS]}
    return open_files(files, [GLORY])


def book_with_checks():
    return write_book(pack_with_checks().files, sheets_of(GLORY))


def put(rows, row, heading, value):
    """Set a cell. Rows count from 1, as in a spreadsheet."""
    rows[row - 1][rows[0].index(heading)] = value


def as_csv(sheets, encoding="utf-8", **dialect):
    files = {}
    for title, rows in sheets.items():
        text = io.StringIO()
        csv.writer(text, **dialect).writerows(rows)
        files[f"{title}.csv"] = text.getvalue().encode(encoding)
    return files


def as_xlsx(sheets):
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        page = workbook.create_sheet(title)
        for row in rows:
            page.append([None if cell == "" else cell for cell in row])
    workbook.save(file)
    return {"cards.xlsx": file.getvalue()}


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, contents in members.items():
            archive.writestr(name, contents)
    return file.getvalue()


def load(files, encoding=None):
    return open_files(files, [GLORY], encoding, lambda note: None).load()


def notes(files, encoding=None):
    told = []
    open_files(files, [GLORY], encoding, told.append).load()
    return told


def problems(files):
    with pytest.raises(meadhall.PackError) as refused:
        load(files)
    return refused.value.problems
