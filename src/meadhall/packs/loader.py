"""Opens a pack in any of its forms: a workbook, or a folder or zip of CSV or TOML files."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from zipfile import ZipInfo

from meadhall.kernel.errors import PackError, unknown
from meadhall.kernel.game import Game
from meadhall.kernel.pack import PackFiles
from meadhall.packs.capabilities import Sheets
from meadhall.packs.formats import workbooks as books
from meadhall.packs.formats.cells import Book, gist
from meadhall.packs.formats.toml import read_toml_files
from meadhall.packs.locations import PackLocation, Spot
from meadhall.packs.problems import combined, grouped
from meadhall.packs.sheets.layout import HEADING, ORIGIN, Sheet
from meadhall.packs.sheets.reader import read_book, setting_in, sheets_called
from meadhall.packs.sheets.source_map import ParsedPack
from meadhall.packs.warnings import Tell, some, warn

PACK_FORMAT = 1
MAX_FILE_BYTES = 5_000_000
MAX_PACK_BYTES = 20_000_000

_WORKBOOKS = (".xlsx", ".xlsm", ".ods", ".xls")
# These may be something else, so they are tried only where there is no other pack.
_RARE_WORKBOOKS = (".xltx", ".xltm", ".xlt", ".xlsb", ".ots", ".fods", ".xml", ".numbers")
_CSV = (".csv", ".tsv")
# Excel gives this ending to text with tabs.
_TEXT = ".txt"
ENDINGS = (*_WORKBOOKS, *_RARE_WORKBOOKS, *_CSV, ".toml", ".zip")
_LIKELY = (*_WORKBOOKS, *_CSV, ".toml")
_IS_UTF8 = 0x800

_FORMS = "a pack is a workbook (xlsx, ods or xls), or a folder of CSV files or with a pack.toml"

Kind = type[Game[Any]]


@dataclass(frozen=True)
class Source:
    """A pack that has been read, and that its game has yet to check."""

    kind: Kind
    files: PackFiles
    draft: ParsedPack = field(default_factory=ParsedPack)
    # What its sheets say of the stored version that they were downloaded from.
    origin: str | None = None

    def load(self, players: int | None = None, options: Mapping[str, object] = {}) -> Game[Any]:
        """Raises `PackError` with the reader's problems and the game's, in the sheets' order."""
        draft = self.draft
        try:
            if self.files:
                _check_heading(self.files["pack"], self.kind.id)
            game = self.kind.load(self.files, players, options)
        except PackError as error:
            raise PackError(combined(draft, error.problems)) from None
        if draft.problems:
            raise PackError(combined(draft, []))
        return game


def sheets_of(kind: Kind) -> Sequence[Sheet]:
    layout = kind.capability(Sheets)
    if layout is None:
        raise PackError([f"The packs of {kind.title} are folders of TOML files, not sheets."])
    return layout.SHEETS


def open_pack(
    kind: Kind, path: Path | None, encoding: str | None = None, tell: Tell = warn
) -> Source:
    if path is None and not (kind.home / "data").is_dir():
        return Source(kind, {})
    files = read_files(path, tell) if path else read_files(kind.home / "data", lambda _: None)
    return open_files(files, [kind], encoding, tell)


def read_files(path: Path, tell: Tell = warn) -> dict[str, bytes]:
    """One file of a folder's pack stands for the folder."""
    try:
        if path.is_file() and path.suffix.lower() not in (*_CSV, _TEXT, ".toml"):
            paths = [path]
        elif path.exists():
            folder = path.parent if path.is_file() else path
            names = [each.name for each in folder.iterdir() if each.is_file()]
            ending = path.suffix.lower() if path.is_file() else ""
            paths = [folder / name for name in _chosen(names, ending, str(path), tell)]
        else:
            raise PackError([f"{path} is not a pack: there is no such file or folder."])
        _check_sizes({each.name: each.stat().st_size for each in paths})
        return {each.name: each.read_bytes() for each in paths}
    except OSError as error:
        raise PackError([f"{error.filename}: this cannot be read. {error.strerror}."]) from None


def unzipped(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """With each zip replaced by the files in it, whichever folders they are in."""
    loose: dict[str, bytes] = {}
    room = books.MAX_UNPACKED_BYTES
    for name, raw in files.items():
        if not name.lower().endswith(".zip"):
            if (own := _without_folders(name)) in loose:
                raise PackError([f"There are two files called {own}."])
            loose[own] = raw
            continue
        archive = books.open_zip(name, raw)
        room -= sum(member.file_size for member in archive.infolist())
        if room < 0:
            raise PackError([f"These zips unpack to more than {books.MAX_UNPACKED_BYTES:,} bytes."])
        for member in archive.infolist():
            inner = _without_folders(_name_of(member))
            if member.is_dir() or inner.startswith("."):
                continue
            if inner in loose:
                raise PackError([f"{name}: it holds two files called {inner}."])
            with books.reading(name):
                loose[inner] = archive.read(member)
    return loose


def _name_of(member: ZipInfo) -> str:
    """Decode a member's name. A Mac writes UTF-8 without the flag, which Python reads as cp437."""
    if not member.flag_bits & _IS_UTF8:
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode()
    return member.filename


def _without_folders(name: str) -> str:
    """On any system, and without a drive. Or an export could write outside its own folder."""
    return re.split(r"[/\\:]", name)[-1]


def open_files(
    files: Mapping[str, bytes],
    kinds: Sequence[Kind],
    encoding: str | None = None,
    tell: Tell = warn,
) -> Source:
    """The pack says which of these games it is for. `encoding` is for text that is not Unicode."""
    files = unzipped(files)
    chosen = _chosen(list(files), "", " and ".join([*files][:3]), tell)
    files = {name: files[name] for name in chosen}
    _check_sizes({name: len(raw) for name, raw in files.items()})
    name = chosen[0]
    if name.endswith(".toml"):
        tables = read_toml_files(files, encoding, tell)
        return Source(
            _game_of(tables["pack"].get("game"), kinds, PackLocation.file("pack")), tables
        )
    if name.lower().endswith((*_CSV, _TEXT)):
        book = books.csv_book(files, encoding, tell)
        source = open_book(book, kinds, tell, books.csv_titles(files))
    else:
        source = open_book(books.workbook(name, files[name], tell), kinds, tell)
    source.draft.is_from_files = True
    return source


def open_book(
    book: Book, kinds: Sequence[Kind], tell: Tell = warn, files: Mapping[str, str] = {}
) -> Source:
    """Read a pack from sheets. If they are CSV files, `files` has their names, by title."""

    def fit(kind: Kind) -> int:
        sheets = sheets_of(kind) if kind.has(Sheets) else []
        return sum(bool(sheets_called(sheet.title, book)) for sheet in sheets)

    named, version = setting_in(book, "game"), setting_in(book, "format") or ""
    major = version.partition(".")[0]
    if major.isdecimal() and int(major[:9]) > PACK_FORMAT:
        raise PackError([Spot(HEADING).problem(_too_new(version))])
    kind = _game_of(named, kinds, Spot(HEADING)) if named else max(kinds, key=fit)
    if not fit(kind):
        names = ", ".join(f"{name:.40}" for name in [*book][:10])
        raise PackError([f"No game has sheets with these names: {names}. Start from an export."])
    try:
        draft = read_book(book, sheets_of(kind), files, tell)
    except PackError as error:
        raise PackError(grouped(error.problems)) from None
    if not draft.is_whole:
        raise PackError(grouped(draft.problems))
    draft.files["pack"]["game"] = kind.id
    return Source(kind, draft.files, draft, setting_in(book, ORIGIN))


def _chosen(names: list[str], ending: str, where: str, tell: Tell) -> list[str]:
    """The files that make the pack. Editors leave hidden and lock files beside them."""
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
        tell(f"These files are not read: {some(others)}.")
    return found[0]


def _packs_among(names: list[str], ending: str) -> list[list[str]]:
    """List the files of each pack that these names could make.

    `ending` is that of the file which the user named, if they named one.
    """

    def having(*endings: str) -> list[str]:
        return [name for name in names if name.lower().endswith(endings)]

    sheets, has_csv = having(*_CSV, _TEXT), bool(having(*_CSV))
    # Files that all end in .txt are a pack only if one of them is the Pack sheet.
    text_packs = [sheets] if has_csv or sheets_called(HEADING, sheets) else []
    if ending in (*_CSV, _TEXT):
        return text_packs
    if "pack.toml" in names:
        return [[name for name in names if name.endswith(".toml")]]
    if ending == ".toml":
        return []
    workbooks = [[name] for name in having(*_WORKBOOKS)]
    if has_csv:
        return workbooks + text_packs
    return workbooks or text_packs or [[name] for name in having(*_RARE_WORKBOOKS)]


def _check_sizes(sizes: Mapping[str, int]) -> None:
    problems = [
        f"{name}: this file cannot be read. It is larger than {MAX_FILE_BYTES:,} bytes."
        for name, size in sizes.items()
        if size > MAX_FILE_BYTES
    ]
    if problems or sum(sizes.values()) > MAX_PACK_BYTES:
        raise PackError(problems or [f"A pack's files can have {MAX_PACK_BYTES:,} bytes in all."])


def _game_of(named: object, kinds: Sequence[Kind], place: PackLocation | Spot) -> Kind:
    for kind in kinds:
        if gist(named) in (gist(kind.id), gist(kind.title)):
            return kind
    if len(kinds) > 1:
        raise PackError([place.problem(unknown("game", named, [kind.id for kind in kinds]))])
    if isinstance(place, Spot):
        raise PackError([place.problem(f'This pack is for "{named!s:.60}", not {kinds[0].id}.')])
    return kinds[0]


def _too_new(version: object) -> str:
    return f"Format {version!s:.20} needs a newer version of Meadhall."


def _check_heading(heading: dict[str, Any], game: str) -> None:
    version, place = heading.get("format"), PackLocation.file("pack")
    if isinstance(version, int) and version > PACK_FORMAT:
        raise PackError([place.problem(_too_new(version))])
    named = str(heading.get("game")).strip().lower()
    if version not in (PACK_FORMAT, str(PACK_FORMAT)) or named != game:
        must = f'It must say: format = {PACK_FORMAT} and game = "{game}"'
        wrong = "format" if named == game else "game"
        raise PackError([place.at(wrong, words="").problem(must)])
