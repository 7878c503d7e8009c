"""Finds and reads the files that make up a pack, in a folder, a zip or an upload."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from zipfile import ZipInfo

from meadhall.kernel.errors import PackError
from meadhall.packs.formats import workbooks
from meadhall.packs.sheets.layout import PACK_SHEET
from meadhall.packs.sheets.reader import sheets_named
from meadhall.packs.warnings import WarningHandler, abridged, warn

MAX_FILE_BYTES = 5_000_000
MAX_PACK_BYTES = 20_000_000
_WORKBOOKS = (".xlsx", ".xlsm", ".ods", ".xls")
# These may be something else, so they are tried only where there is no other pack.
_RARE_WORKBOOKS = (".xltx", ".xltm", ".xlt", ".xlsb", ".ots", ".fods", ".xml", ".numbers")
CSV_ENDINGS = (".csv", ".tsv")
# Excel gives this ending to text with tabs.
TEXT_ENDING = ".txt"
ENDINGS = (*_WORKBOOKS, *_RARE_WORKBOOKS, *CSV_ENDINGS, ".toml", ".zip")
_LIKELY = (*_WORKBOOKS, *CSV_ENDINGS, ".toml")
TEMPLATES = "templates"
_TEMPLATE_PATH = re.compile(
    rf"(?:^|/){TEMPLATES}/((?!art/)(?:[^/.:][^/:]*/)?[^/.:][^/:]*\.(?:svg|ttf|otf|png|jpe?g|webp))$",
    re.IGNORECASE,
)
_IS_UTF8 = 0x800
_FORMS = "a pack is a workbook (xlsx, ods or xls), or a folder of CSV files or with a pack.toml"


def read_files(path: Path, on_warning: WarningHandler = warn) -> dict[str, bytes]:
    """Read a pack's files, by name. A CSV or TOML file stands for the whole of its folder."""
    try:
        if path.is_file() and path.suffix.lower() not in (*CSV_ENDINGS, TEXT_ENDING, ".toml"):
            paths = [path]
        elif path.exists():
            folder = path.parent if path.is_file() else path
            names = [each.name for each in folder.iterdir() if each.is_file()]
            ending = path.suffix.lower() if path.is_file() else ""
            paths = [folder / name for name in choose_files(names, ending, str(path), on_warning)]
        else:
            raise PackError([f"{path} is not a pack: there is no such file or folder."])
        check_sizes({each.name: each.stat().st_size for each in paths})
        return {each.name: each.read_bytes() for each in paths}
    except OSError as error:
        raise PackError([f"{error.filename}: this cannot be read. {error.strerror}."]) from None


def unzipped(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Replace each zip with the files in it, whichever folders they are in but `templates`."""
    loose: dict[str, bytes] = {}
    room = workbooks.MAX_UNPACKED_BYTES
    for name, raw in files.items():
        if not name.lower().endswith(".zip"):
            if (own := _without_folders(name)) in loose:
                raise PackError([f"There are two files called {own}."])
            loose[own] = raw
            continue
        archive = workbooks.open_zip(name, raw)
        room -= sum(member.file_size for member in archive.infolist())
        if room < 0:
            raise PackError(
                [f"These zips unpack to more than {workbooks.MAX_UNPACKED_BYTES:,} bytes."]
            )
        for member in archive.infolist():
            inner = _without_folders(_name_of(member))
            if member.is_dir() or inner.startswith("."):
                continue
            if inner in loose:
                raise PackError([f"{name}: it holds two files called {inner}."])
            with workbooks.reading(name):
                loose[inner] = archive.read(member)
    return loose


def _name_of(member: ZipInfo) -> str:
    """Decode a member's name. A Mac writes UTF-8 without the flag, which Python reads as cp437."""
    if not member.flag_bits & _IS_UTF8:
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode()
    return member.filename


def template_path(name: str) -> str | None:
    """A file's path from the pack, if it is a template, a font or a picture in `templates`."""
    found = _TEMPLATE_PATH.search(name[-300:].replace("\\", "/"))
    return f"{TEMPLATES}/{found[1]}" if found and name.isprintable() else None


def _without_folders(name: str) -> str:
    """Strip any system's folders and drive from a name, so that no export can leave its folder."""
    return template_path(name) or re.split(r"[/\\:]", name)[-1]


def choose_files(
    names: list[str], ending: str, where: str, on_warning: WarningHandler
) -> list[str]:
    """Pick the files that make up the one pack among these, or raise `PackError`."""
    names = sorted(name for name in names if not name.startswith((".", "~$")))
    found = _packs_among(names, ending)
    if len(found) > 1:
        rivals = ", ".join(files[0] for files in found)
        raise PackError([f"{where} could be several packs. Name just one: {rivals}."])
    if not found:
        raise PackError([f"{where} is not a pack: {_FORMS}."])
    # Anywhere in the name, since Notepad saves cards.toml as cards.toml.txt.
    likely = [name for name in names if any(each in name.lower() for each in _LIKELY)]
    if others := [f"{name:.60}" for name in likely if name not in found[0]]:
        on_warning(f"These files are not read: {abridged(others)}.")
    return found[0]


def _packs_among(names: list[str], ending: str) -> list[list[str]]:
    """List the files of each pack that these names could make.

    `ending` is that of the file which the user named, if they named one.
    """

    def having(*endings: str) -> list[str]:
        return [name for name in names if name.lower().endswith(endings)]

    sheets, has_csv = having(*CSV_ENDINGS, TEXT_ENDING), bool(having(*CSV_ENDINGS))
    # Files that all end in .txt are a pack only if one of them is the Pack sheet.
    text_packs = [sheets] if has_csv or sheets_named(PACK_SHEET, sheets) else []
    if ending in (*CSV_ENDINGS, TEXT_ENDING):
        return text_packs
    if "pack.toml" in names:
        return [[name for name in names if name.endswith(".toml")]]
    if ending == ".toml":
        return []
    workbooks = [[name] for name in having(*_WORKBOOKS)]
    if has_csv:
        return workbooks + text_packs
    return workbooks or text_packs or [[name] for name in having(*_RARE_WORKBOOKS)]


def check_sizes(sizes: Mapping[str, int]) -> None:
    """Raise `PackError` if a file, or all of them together, is too large."""
    problems = [
        f"{name}: this file cannot be read. It is larger than {MAX_FILE_BYTES:,} bytes."
        for name, size in sizes.items()
        if size > MAX_FILE_BYTES
    ]
    if problems or sum(sizes.values()) > MAX_PACK_BYTES:
        raise PackError(problems or [f"A pack's files can have {MAX_PACK_BYTES:,} bytes in all."])
