"""Opens a pack in any of its forms: a workbook, or a folder or zip of CSV or TOML files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from meadhall.kernel.errors import PackError, unknown
from meadhall.kernel.game import Game
from meadhall.kernel.pack import PackFiles
from meadhall.packs.capabilities import CardLanguage, Checks, Sheets
from meadhall.packs.checks.tables import Check, read_checks, with_cards_apart
from meadhall.packs.discovery import (
    CSV_ENDINGS,
    TEXT_ENDING,
    check_sizes,
    choose_files,
    read_files,
    unzipped,
)
from meadhall.packs.formats import workbooks
from meadhall.packs.formats.cells import Book, normalized
from meadhall.packs.formats.csv import csv_book, csv_titles
from meadhall.packs.formats.toml import read_toml_files
from meadhall.packs.locations import CellRef, PackLocation
from meadhall.packs.problems import combine_problems, group_problems
from meadhall.packs.sheets.layout import CARDS, ORIGIN, PACK_SHEET, Sheet
from meadhall.packs.sheets.own_columns import (
    OWN_COLUMNS,
    OwnColumns,
    own_column_problems,
    own_columns_of,
)
from meadhall.packs.sheets.reader import read_book, setting_in, sheets_named
from meadhall.packs.sheets.source_map import ParsedPack
from meadhall.packs.warnings import WarningHandler, warn

PACK_FORMAT = 1


GameClass = type[Game[Any]]


@dataclass(frozen=True)
class PackSource:
    """A pack that has been read, and that its game has yet to check."""

    kind: GameClass
    files: PackFiles
    parsed: ParsedPack = field(default_factory=ParsedPack)
    # What its sheets say of the stored version that they were downloaded from.
    origin: str | None = None

    @property
    def game_files(self) -> PackFiles:
        """Its files without the designer's own columns, which no game is shown."""
        return {name: tables for name, tables in self.files.items() if not self._is_own(name)}

    def own_columns(self) -> OwnColumns:
        """The cells of the designer's own columns. `load` reports any that is malformed."""
        return own_columns_of(self.files) if self._is_own(OWN_COLUMNS) else {}

    def _is_own(self, file: str) -> bool:
        return file == OWN_COLUMNS and self.kind.has(Sheets)

    def load(self, players: int | None = None, options: Mapping[str, object] = {}) -> Game[Any]:
        """Load the game, or raise `PackError` with every problem, in the sheets' order."""
        parsed, problems = self.parsed, list[str]()
        if self.kind.has(Checks):
            read_checks(self.files, problems)
        try:
            if self.files:
                _check_heading(self.files["pack"], self.kind.id)
            game = self.kind.load(self.game_files, players, options)
        except PackError as error:
            raise PackError(combine_problems(parsed, error.problems + problems)) from None
        if OWN_COLUMNS in self.files and self._is_own(OWN_COLUMNS):
            cards = game.pack.get(CARDS, {})
            problems += own_column_problems(self.files, cards, sheets_of(self.kind))
        if parsed.problems or problems:
            raise PackError(combine_problems(parsed, problems))
        return game

    def text_notes(self, game: Game[Any]) -> list[str]:
        """The notes on cards whose text and lines disagree, each with its cell if it has one."""
        language = game.capability(CardLanguage)
        return [*map(self.parsed.locate, language.text_notes(game))] if language else []

    def checks(self) -> dict[str, Check]:
        """The designer's checks, by id. `load` reports any that is malformed."""
        return read_checks(self.files, []) if self.kind.has(Checks) else {}


def sheets_of(kind: GameClass) -> Sequence[Sheet]:
    """A game's sheet layout. Raises `PackError` if it has none."""
    layout = kind.capability(Sheets)
    if layout is None:
        raise PackError([f"The packs of {kind.title} are folders of TOML files, not sheets."])
    return layout.SHEETS


def open_pack(
    kind: GameClass,
    path: Path | None,
    encoding: str | None = None,
    on_warning: WarningHandler = warn,
) -> PackSource:
    """Read the pack at a path, or the game's built-in one for None."""
    if path is None and not (kind.home / "data").is_dir():
        return PackSource(kind, {})
    files = read_files(path, on_warning) if path else read_files(kind.home / "data", lambda _: None)
    return open_files(files, [kind], encoding, on_warning)


def open_files(
    files: Mapping[str, bytes],
    kinds: Sequence[GameClass],
    encoding: str | None = None,
    on_warning: WarningHandler = warn,
) -> PackSource:
    """Read a pack from files, for whichever of these games it names.

    `encoding` is for text that is not Unicode.
    """
    files = unzipped(files)
    chosen = choose_files(list(files), "", " and ".join([*files][:3]), on_warning)
    files = {name: files[name] for name in chosen}
    check_sizes({name: len(raw) for name, raw in files.items()})
    name = chosen[0]
    if name.endswith(".toml"):
        tables = with_cards_apart(read_toml_files(files, encoding, on_warning))
        return PackSource(
            _game_of(tables["pack"].get("game"), kinds, PackLocation.file("pack")), tables
        )
    if name.lower().endswith((*CSV_ENDINGS, TEXT_ENDING)):
        book = csv_book(files, encoding, on_warning)
        source = open_book(book, kinds, on_warning, csv_titles(files))
    else:
        source = open_book(workbooks.workbook(name, files[name], on_warning), kinds, on_warning)
    source.parsed.is_from_files = True
    return source


def open_book(
    book: Book,
    kinds: Sequence[GameClass],
    on_warning: WarningHandler = warn,
    files: Mapping[str, str] = {},
) -> PackSource:
    """Read a pack from sheets. If they are CSV files, `files` has their names, by title."""

    def fit(kind: GameClass) -> int:
        sheets = sheets_of(kind) if kind.has(Sheets) else []
        return sum(bool(sheets_named(sheet.title, book)) for sheet in sheets)

    named, version = setting_in(book, "game"), setting_in(book, "format") or ""
    major = version.partition(".")[0]
    if major.isdecimal() and int(major[:9]) > PACK_FORMAT:
        raise PackError([CellRef(PACK_SHEET).problem(_too_new(version))])
    kind = _game_of(named, kinds, CellRef(PACK_SHEET)) if named else max(kinds, key=fit)
    if not fit(kind):
        names = ", ".join(f"{name:.40}" for name in [*book][:10])
        raise PackError([f"No game has sheets with these names: {names}. Start from an export."])
    try:
        parsed = read_book(book, sheets_of(kind), files, on_warning)
    except PackError as error:
        raise PackError(group_problems(error.problems)) from None
    if not parsed.is_complete:
        raise PackError(group_problems(parsed.problems))
    parsed.files["pack"]["game"] = kind.id
    return PackSource(kind, parsed.files, parsed, setting_in(book, ORIGIN))


def _game_of(named: object, kinds: Sequence[GameClass], place: PackLocation | CellRef) -> GameClass:
    for kind in kinds:
        if normalized(named) in (normalized(kind.id), normalized(kind.title)):
            return kind
    if len(kinds) > 1:
        raise PackError([place.problem(unknown("game", named, [kind.id for kind in kinds]))])
    if isinstance(place, CellRef):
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
