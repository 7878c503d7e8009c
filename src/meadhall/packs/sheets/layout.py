"""How a game's pack is laid out in sheets. Its `Sheets` capability lists them."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, get_args, get_origin

from annotated_types import MaxLen
from pydantic import BaseModel

from meadhall.kernel.errors import UnknownName, did_you_mean, unknown
from meadhall.kernel.pack import PackFiles
from meadhall.packs.formats.cells import Cell, normalized
from meadhall.packs.locations import KeyPath
from meadhall.packs.names import plain_slug, slug
from meadhall.packs.schema import Tunable
from meadhall.packs.sheets.cell_formats import (
    CellFormat,
    TextFormat,
    cell_format_for,
    is_model,
    without_annotations,
)
from meadhall.packs.sheets.source_map import Column, ParsedPack, SheetRow

# All the cards are in this file, whichever files they came from.
CARDS = "cards"
PACK_SHEET = "Pack"
HELP_SHEET = "Help"
# Sheets without this setting keep the ids that their names have always made.
MADE_IDS, TRANSLITERATED = "Made ids", "transliterated"
TABLE_ONLY = "Table only"
ORIGIN = "Downloaded from"
# The rows of the Pack sheet that are no part of the pack's meaning, each with its choices if any.
OWN_SETTINGS: Mapping[str, Sequence[str]] = {MADE_IDS: [TRANSLITERATED], ORIGIN: []}

_KEY_SEPARATOR = " / "
_HEADINGS = {"stand_in": "Stand-in", "sub_elements": "Sub-elements", "abilities": "Ability"}
_FIRST = ("name", "text", "numbers", "play")
_LAST = ("stand_in", "note", "table_only")


class Sheet(ABC):
    """One sheet of a pack's workbook, which converts between rows and the pack's tables."""

    title: str
    columns: Sequence[Column]
    # Whether a workbook may lack it. It then counts as having no rows.
    is_optional = False

    @abstractmethod
    def write(self, files: PackFiles) -> Iterator[list[Cell]]: ...

    @abstractmethod
    def read(self, rows: Iterable[SheetRow], parsed: ParsedPack) -> None: ...

    def why_refused(self, heading: str) -> str:
        """Why a column with this normalized heading may not be ignored, or an empty string."""
        return ""


def value_at(table: Any, key_path: KeyPath) -> Any:
    """The value at a key path, or None if a key is missing."""
    for step in key_path:
        if table is not None:
            table = table[step] if isinstance(step, int) else table.get(step)
    return table


def _cell(cell_format: CellFormat, value: Any) -> Cell:
    return "" if value is None else cell_format.write(value)


def _columns(shape: type[BaseModel], key_path: KeyPath) -> Iterator[Column]:
    for name, field in shape.model_fields.items():
        if cell_format := cell_format_for(field.annotation):
            steps = [*key_path, name]
            words = [_HEADINGS.get(s, s) if isinstance(s, str) else str(s + 1) for s in steps]
            heading = " ".join(words).replace("_", " ").capitalize()
            is_long = any(isinstance(m, MaxLen) and m.max_length >= 1000 for m in field.metadata)
            yield Column(heading, cell_format, tuple(steps), field.is_required(), is_long)
        else:  # A list of a fixed length, such as a Jarl's abilities.
            length = next(m.max_length for m in field.metadata if isinstance(m, MaxLen))
            for index in range(length):
                yield from _columns(get_args(field.annotation)[0], (*key_path, name, index))


def _rank(column: Column) -> int:
    name = column.key_path[0]
    return _FIRST.index(name) if name in _FIRST else len(_FIRST) + (name in _LAST)


class ListSheet(Sheet):
    """A sheet with a row for each entry of a table; or, with a `kind`, for each such card."""

    def __init__(
        self,
        title: str,
        shape: type[BaseModel],
        key_path: KeyPath = (CARDS,),
        *,
        kind: str = "",
        choices: Mapping[str, Collection[str]] | None = None,
        without: Collection[str] = (),
        names: type[BaseModel] | None = None,
        refers_to: Mapping[str, str] | None = None,
        effects: str = "",
        is_optional: bool = False,
        has_open_choices: bool = False,
        last: Collection[str] = (),
    ) -> None:
        """`choices` and `refers_to` are by field. With `names`, the entries are its fields.

        The fields in `last` get the last columns.
        `effects` is a pattern for the normalized headings under which cards have effects.
        """
        self.title, self.key_path, self.kind, self._effects = title, key_path, kind, effects
        self.is_optional = is_optional
        self._names = {normalized(name): name for name in names.model_fields} if names else {}
        self._fields = [
            column._replace(
                choices=tuple((choices or {}).get(str(column.key_path[-1]), ())),
                has_open_choices=has_open_choices,
                refers_to=(refers_to or {}).get(str(column.key_path[-1]), ""),
            )
            for column in sorted(_columns(shape, ()), key=_rank)
            if column.key_path[0] not in ("kind", *without)
        ]
        self._fields.sort(key=lambda column: column.key_path[0] in last)
        has_name = "name" in shape.model_fields
        self._key = Column("Id" if has_name else "Name", TextFormat(), (), is_required=not has_name)
        self.columns = [*self._fields[:has_name], self._key, *self._fields[has_name:]]

    @classmethod
    def of_numbers(cls, names: type[BaseModel]) -> "ListSheet":
        return cls("Numbers", Tunable, ("pack", "numbers"), names=names)

    def write(self, files: PackFiles) -> Iterator[list[Cell]]:
        for key, entry in (value_at(files, self.key_path) or {}).items():
            if not self.kind or normalized(entry["kind"]) == normalized(self.kind):
                yield [
                    _cell(column.cell_format, value_at(entry, column.key_path))
                    if column.key_path
                    else key
                    for column in self.columns
                ]

    def why_refused(self, heading: str) -> str:
        if self._effects and re.fullmatch(self._effects, heading):
            return f"{self.title} cannot have such an effect, so it would do nothing."
        return ""

    def read(self, rows: Iterable[SheetRow], parsed: ParsedPack) -> None:
        read = [(row, *self._values(row)) for row in rows]
        if read or not self.is_optional:
            parsed.put(self.key_path, value_at(parsed.files, self.key_path) or {})
        nameless = [values[0] for _, key, values, _ in read if key is None and self._makes_ids]
        made = made_ids([name for name in nameless if name], parsed.transliterates)
        for row, typed, values, is_sound in read:
            key = self._key_of(row, typed, values[0], made)
            if key is None or not parsed.claim((*self.key_path, key), row, self._key):
                parsed.incomplete_tables.add(self.key_path)
                continue
            key_path = (*self.key_path, key)
            parsed.put(key_path, {"kind": self.kind} if self.kind else {})
            for column, value in zip(self._fields, values, strict=True):
                parsed.put(key_path + column.key_path, value, row.cell_ref(column))
            if not is_sound:
                parsed.faulty_entries.add(key_path)

    @property
    def _makes_ids(self) -> bool:
        return not self._key.is_required

    def _values(self, row: SheetRow) -> tuple[str | None, list[Any], bool]:
        """Read a row's key and fields, and say whether all of its optional cells could be read."""
        problems, before = row.parsed.problems, len(row.parsed.problems)
        key, values = row.value(self._key), [row.value(column) for column in self._fields]
        if len(problems) > before:  # The game will not check this row, so name its slips here.
            for column, value in zip(self._fields, values, strict=True):
                if column.has_open_choices and _has_misspelling(value, column.choices):
                    row.value(column._replace(has_open_choices=False))
        faulty = {problem.cell_ref.heading for problem in problems[before:] if problem.cell_ref}
        return key, values, all(c.is_required or c.heading not in faulty for c in self._fields)

    def _key_of(
        self, row: SheetRow, typed: str | None, name: Any, made: Mapping[str, str]
    ) -> str | None:
        if typed is None and self._makes_ids:
            if name is not None and not made[name]:
                row.add_problem(self._key, 'This name makes no id. Type one, like "ember-oath".')
            # A row without a name has been reported, and its other cells should still be checked.
            return made.get(name) or f"{slug(self.title)}-row-{row.number}"
        if typed is not None and self._names and normalized(typed) not in self._names:
            row.add_problem(self._key, unknown("entry called", typed, self._names.values()))
            return None
        return typed and self._names.get(normalized(typed), typed.lower())


def _has_misspelling(value: Any, choices: Sequence[str]) -> bool:
    """Whether a cell has a word that is not among the choices, but is very like one."""
    words = [str(word).lower() for word in (value if isinstance(value, list) else [value])]
    return any(word not in choices and get_close_matches(word, choices, 1, 0.8) for word in words)


def made_ids(names: Sequence[str], transliterates: bool) -> dict[str, str]:
    """Map each name to the id that it makes.

    Even without `transliterates`, a name is transliterated if its id would be empty or shared.
    """
    if transliterates:
        return {name: slug(name) for name in names}
    plain = {name: plain_slug(name) for name in names}
    counts = Counter(plain.values())
    return {name: old if old and counts[old] == 1 else slug(name) for name, old in plain.items()}


class SettingsSheet(Sheet):
    """A sheet with a row for each value of one file that no other sheet holds."""

    _NAME = Column("Setting", TextFormat(), (), is_required=True)
    _VALUE = Column("Value", TextFormat(), ())

    def __init__(
        self, shape: type[BaseModel], *elsewhere: str, file: str = "pack", title: str = PACK_SHEET
    ) -> None:
        self.title, self.columns = title, [self._NAME, self._VALUE]
        self._shape, self._file, self._elsewhere = shape, file, elsewhere

    def write(self, files: PackFiles) -> Iterator[list[Cell]]:
        for key_path, cell_format in self._leaves(self._shape, files[self._file], ()):
            yield [_name(key_path), _cell(cell_format, value_at(files[self._file], key_path))]

    def read(self, rows: Iterable[SheetRow], parsed: ParsedPack) -> None:
        parsed.put((self._file,), parsed.files.get(self._file, {}), parsed.sheet)
        own = {
            normalized(name): OWN_SETTINGS[name]
            for name in OWN_SETTINGS
            if self.title == PACK_SHEET
        }
        for row in rows:
            name = row.value(self._NAME)
            found = name and self._find(name)
            if normalized(name) in own:
                row.value(self._VALUE._replace(choices=own[normalized(name)]))
            elif found:
                self._read_value(row, (self._file, *found[0]), found[1])
            else:
                parsed.incomplete_tables.add((self._file,))
                if name:
                    known = [_name(key_path) for key_path, _ in self._leaves(self._shape, None, ())]
                    hint = did_you_mean(name[:60], known)
                    message = f'There is no setting "{name:.60}".{hint}'
                    row.add_problem(self._NAME, UnknownName.of("setting", name, message))

    def _read_value(self, row: SheetRow, key_path: KeyPath, cell_format: CellFormat) -> None:
        parsed, before = row.parsed, len(row.parsed.problems)
        if parsed.claim(key_path, row, self._NAME):
            parsed.put(
                key_path,
                row.value(self._VALUE._replace(cell_format=cell_format)),
                row.cell_ref(self._VALUE),
            )
            if len(parsed.problems) > before and len(key_path) > 3:  # One entry of a table.
                parsed.faulty_entries.add(key_path[:-1])

    def _fields_of(self, annotation: Any, key_path: KeyPath) -> dict[str, Any]:
        fields = annotation.model_fields.items()
        return {name: f.annotation for name, f in fields if key_path or name not in self._elsewhere}

    def _leaves(
        self, annotation: Any, table: Any, key_path: KeyPath
    ) -> Iterator[tuple[KeyPath, CellFormat]]:
        if key_path and (cell_format := cell_format_for(annotation)):
            yield key_path, cell_format
            return
        if get_origin(annotation) is dict:
            inner = dict.fromkeys(table or {}, without_annotations(get_args(annotation)[1]))
        else:
            inner = self._fields_of(annotation, key_path)
        for name, kind in inner.items():
            yield from self._leaves(kind, value_at(table, (name,)), (*key_path, name))

    def _find(self, name: str) -> tuple[KeyPath, CellFormat] | None:
        annotation: Any = self._shape
        key_path: KeyPath = ()
        for word in name.split(_KEY_SEPARATOR.strip()):
            if key_path and cell_format_for(annotation):
                return None
            inner = {word.strip().lower(): None}
            if is_model(annotation):
                inner = self._fields_of(annotation, key_path)
            alike = [field for field in inner if normalized(field) == normalized(word)]
            if not alike:
                return None
            step = word.strip().lower() if word.strip().lower() in alike else alike[0]
            annotation, key_path = (
                inner[step] or without_annotations(get_args(annotation)[1]),
                (*key_path, step),
            )
        cell_format = cell_format_for(annotation)
        return None if cell_format is None else (key_path, cell_format)


def _name(key_path: KeyPath) -> str:
    words = [_HEADINGS.get(str(step), str(step)).replace("_", " ") for step in key_path]
    return _KEY_SEPARATOR.join(words).capitalize()
