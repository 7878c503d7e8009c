"""Parses a pack's TOML files, within limits on their size and depth."""

import re
import tomllib
from collections.abc import Mapping
from typing import Any

from meadhall.kernel.errors import PackError
from meadhall.kernel.pack import PackFiles
from meadhall.packs.formats.cells import tidy_text
from meadhall.packs.formats.text import pack_text
from meadhall.packs.warnings import WarningHandler, warn

# The parser's time and memory grow with the square of a key's parts, and each table takes 1 KB.
MAX_KEY_PARTS = 16
MAX_TABLES = 200_000
# Python can neither read nor print a number of a few thousand digits.
MAX_DIGITS = 1_000

_CURLY = re.compile(r"=\s*[\u2018-\u201f]")
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+",
    re.DOTALL,
)
_LONG_KEY = re.compile(rf"(?:\.[^.=,\n]*+){{{MAX_KEY_PARTS}}}")
_LONG_NUMBER = re.compile(rf"\b[0-9]\w{{{MAX_DIGITS}}}")


def read_toml_files(
    files: Mapping[str, bytes], encoding: str | None = None, on_warning: WarningHandler = warn
) -> PackFiles:
    """Parse each file, by its name without the ending. Raises `PackError` with every failure."""
    texts = {name: pack_text(name, files[name], encoding, on_warning) for name in sorted(files)}
    if sum(_outline(text).count(mark) for text in texts.values() for mark in ".[{") > MAX_TABLES:
        raise PackError([f"A pack's files can have {MAX_TABLES:,} tables and lists in all."])
    tables: PackFiles = {}
    problems = []
    for name, text in texts.items():
        try:
            tables[name.removesuffix(".toml")] = read_toml(text)
        except (ValueError, RecursionError) as error:
            problems.append(f"{name}: this file cannot be read. {error}")
    if problems:
        raise PackError(problems)
    return tables


def read_toml(text: str) -> dict[str, Any]:
    """Parse one text, or raise `ValueError`."""
    text = tidy_text(text).removeprefix("\N{BYTE ORDER MARK}")
    outline = _outline(text)
    if key := _LONG_KEY.search(outline):
        line = outline.count("\n", 0, key.start()) + 1
        raise ValueError(
            f"Line {line} has a key with too many dots: at most {MAX_KEY_PARTS} parts."
        )
    if number := _LONG_NUMBER.search(outline):
        line = outline.count("\n", 0, number.start()) + 1
        raise ValueError(f"Line {line} has a number of more than {MAX_DIGITS:,} digits.")
    return _parse(text)


def _outline(text: str) -> str:
    """The same lines without their strings and comments, whose dots and brackets mean nothing."""
    return _STRING_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)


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
