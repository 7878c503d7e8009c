"""Has LibreOffice calculate and save the samples: scripts/run python tests/packs/samples/make.py"""

import datetime
import shutil
import subprocess
import tempfile
from pathlib import Path

import openpyxl

TOP = [["Setting", "Value"], ["Format", 1], ["Game", "valhalla"], ["Name", '="A "&"sample"']]
TOP += [["Die / faces", "0, 0,\n1,  2, 3, 4"], ["Die / stand-in", '=IF(1=2,"yes","")']]
NAMES = ["Spaces / shipyard", "Spaces / shoal", "Spaces / harbours"]
VALUES = {
    "sound": ["=10+9", "=B7+11", "29, 32, 34"],
    "faulty": ["=nonsense()", 30, datetime.date(2034, 3, 29)],
}

HERE = Path(__file__).parent

with tempfile.TemporaryDirectory() as scratch:
    subprocess.run(
        ["meadhall", "cards", "export", "nordic-glory", HERE / "export.xlsx", "--force"], check=True
    )
    shutil.copy(HERE / "export.xlsx", Path(scratch, "resaved.xlsx"))
    for name, values in VALUES.items():
        workbook = openpyxl.Workbook()
        workbook.active.title = "Pack"
        for row in [*TOP, *zip(NAMES, values, strict=True)]:
            workbook.active.append(row)
        workbook.save(Path(scratch, f"{name}.xlsx"))
    for ending in ("xlsx", "ods", "xls"):
        command = ["soffice", "--headless", "--convert-to", ending, "--outdir", HERE]
        subprocess.run([*command, *Path(scratch).iterdir()], check=True)
