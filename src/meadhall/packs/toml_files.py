"""Reads TOML as editors save it. What its tables mean is each game's business."""

import codecs
import re
import tomllib
from collections.abc import Mapping
from typing import Any

from meadhall.kernel.errors import PackError
from meadhall.kernel.pack import PackFiles
from meadhall.packs.cells import tidy_text

_CURLY = re.compile(r"=\s*[\u2018-\u201f]")


def read_toml_files(files: Mapping[str, bytes]) -> PackFiles:
    tables: PackFiles = {}
    problems = []
    for name in sorted(files):
        try:
            tables[name.removesuffix(".toml")] = read_toml(files[name])
        except (ValueError, RecursionError) as error:
            problems.append(f"{name}: this file cannot be read. {error}")
    if problems:
        raise PackError(problems)
    return tables


def read_toml(raw: bytes) -> dict[str, Any]:
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise ValueError(f"Line {line} is not UTF-8: save the file as UTF-8.") from None
    return _parse(tidy_text(text))


def _parse(text: str) -> dict[str, Any]:
    """Parse TOML. An error quotes its line, since the parser's own words say little."""
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        if place is None:
            raise
        line = text.split("\n")[int(place[1]) - 1]
        hint = '\nText goes between straight quotes, "like this".' if _CURLY.search(line) else ""
        raise ValueError(f"{error}\n    {line:.200}{hint}") from None
