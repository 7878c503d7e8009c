"""Reads a pack, a folder of TOML files. What its tables mean is each game's business."""

import codecs
import re
import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from meadhall.kernel.errors import PackError
from meadhall.kernel.game import Game
from meadhall.kernel.pack import PackFiles

PACK_FORMAT = 1
ENDINGS = (".xlsx",)
MAX_FILE_BYTES = 5_000_000

_CURLY = re.compile(r"=\s*[\u2018-\u201f]")


@dataclass(frozen=True)
class Source:
    kind: type[Game[Any]]
    files: PackFiles

    def load(self, players: int | None, options: Mapping[str, object]) -> Game[Any]:
        return self.kind.load(self.files, players, options)


def open_pack(kind: type[Game[Any]], path: Path | None) -> Source:
    return Source(kind, read_pack(path or kind.home / "data", kind.id))


def read_pack(folder: Path, game: str) -> PackFiles:
    """Parse every file, and check that `pack.toml` says that they are for this game."""
    if not (folder / "pack.toml").is_file():
        raise PackError([f"{folder} is not a pack: a pack is a folder with a pack.toml in it."])
    files: PackFiles = {}
    problems = []
    for path in sorted(folder.glob("[!.]*.toml")):
        try:
            files[path.stem] = _parse(_read_text(path))
        except (OSError, ValueError, RecursionError) as error:
            problems.append(f"{path.name}: this file cannot be read. {error}")
    if problems:
        raise PackError(problems)
    _check_heading(files["pack"], game)
    return files


def _read_text(path: Path) -> str:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise ValueError(f"It is larger than {MAX_FILE_BYTES:,} bytes.")
    raw = path.read_bytes()
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise ValueError(f"Line {line} is not UTF-8: save the file as UTF-8.") from None
    # An accent has two spellings, and pasted text brings non-breaking spaces. Neither can be seen.
    text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    return text.replace("\r\n", "\n").replace("\r", "\n")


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


def _check_heading(heading: dict[str, Any], game: str) -> None:
    version = heading.get("format")
    if isinstance(version, int) and version > PACK_FORMAT:
        raise PackError([f"pack.toml: format {version} needs a newer version of Meadhall."])
    named = str(heading.get("game")).strip().lower()
    if version not in (PACK_FORMAT, str(PACK_FORMAT)) or named != game:
        raise PackError([f'pack.toml must say: format = {PACK_FORMAT} and game = "{game}"'])
