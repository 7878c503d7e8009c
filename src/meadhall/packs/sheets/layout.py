"""How a game's pack is laid out in sheets. Its `sheets` module lists them, as `SHEETS`."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, get_args, get_origin

from annotated_types import MaxLen
from pydantic import BaseModel

from meadhall.kernel.errors import did_you_mean, unknown
from meadhall.kernel.pack import PackFiles
from meadhall.packs.formats.cells import Cell, gist
from meadhall.packs.locations import Route
from meadhall.packs.names import plain_slug, slug
from meadhall.packs.schema import Tunable
from meadhall.packs.sheets.cell_formats import Notation, Text, bare, is_table, notation_for
from meadhall.packs.sheets.source_map import Column, ParsedPack, Row

# All the cards are in this file, whichever files they came from.
CARDS = "cards"
HEADING = "Pack"
HELP = "Help"
# Sheets without this setting keep the ids that their names have always made.
MADE_IDS, TRANSLITERATED = "Made ids", "transliterated"
ORIGIN = "Downloaded from"
# The rows of the Pack sheet that are no part of the pack's meaning, each with its choices if any.
OWN_SETTINGS: Mapping[str, Sequence[str]] = {MADE_IDS: [TRANSLITERATED], ORIGIN: []}

_BETWEEN = " / "
_HEADINGS = {"stand_in": "Stand-in", "sub_elements": "Sub-elements", "abilities": "Ability"}
_FIRST = ("name", "text", "numbers", "play")
_LAST = ("stand_in", "note")


class Sheet(ABC):
    title: str
    columns: Sequence[Column]

    @abstractmethod
    def write(self, files: PackFiles) -> Iterator[list[Cell]]: ...

    @abstractmethod
    def read(self, rows: Iterable[Row], draft: ParsedPack) -> None: ...

    def why_not(self, heading: str) -> str:
        """Why a column with this `gist` cannot pass as the designer's own; or nothing."""
        return ""


def follow(table: Any, route: Route) -> Any:
    """None where the way runs out."""
    for step in route:
        if table is not None:
            table = table[step] if isinstance(step, int) else table.get(step)
    return table


def _cell(notation: Notation, value: Any) -> Cell:
    return "" if value is None else notation.write(value)


def _columns(shape: type[BaseModel], route: Route) -> Iterator[Column]:
    for name, field in shape.model_fields.items():
        if notation := notation_for(field.annotation):
            steps = [*route, name]
            words = [_HEADINGS.get(s, s) if isinstance(s, str) else str(s + 1) for s in steps]
            heading = " ".join(words).replace("_", " ").capitalize()
            is_long = any(isinstance(m, MaxLen) and m.max_length >= 1000 for m in field.metadata)
            yield Column(heading, notation, tuple(steps), field.is_required(), is_long)
        else:  # A list of a fixed length, such as a Jarl's abilities.
            length = next(m.max_length for m in field.metadata if isinstance(m, MaxLen))
            for index in range(length):
                yield from _columns(get_args(field.annotation)[0], (*route, name, index))


def _rank(column: Column) -> int:
    name = column.route[0]
    return _FIRST.index(name) if name in _FIRST else len(_FIRST) + (name in _LAST)


class ListSheet(Sheet):
    """A row for each entry of a table. With a `kind`, for each card of that kind."""

    def __init__(
        self,
        title: str,
        shape: type[BaseModel],
        route: Route = (CARDS,),
        *,
        kind: str = "",
        choices: Mapping[str, Collection[str]] | None = None,
        without: Collection[str] = (),
        names: type[BaseModel] | None = None,
        refers_to: Mapping[str, str] | None = None,
        effects: str = "",
    ) -> None:
        """`choices` and `refers_to` are by field. With `names`, the entries are its fields.

        `effects` matches the `gist` of each heading under which the game's cards have effects.
        """
        self.title, self.route, self.kind, self._effects = title, route, kind, effects
        self._names = {gist(name): name for name in names.model_fields} if names else {}
        self._fields = [
            column._replace(
                choices=tuple((choices or {}).get(str(column.route[-1]), ())),
                refers_to=(refers_to or {}).get(str(column.route[-1]), ""),
            )
            for column in sorted(_columns(shape, ()), key=_rank)
            if column.route[0] not in ("kind", *without)
        ]
        has_name = "name" in shape.model_fields
        self._key = Column("Id" if has_name else "Name", Text(), (), is_required=not has_name)
        self.columns = [*self._fields[:has_name], self._key, *self._fields[has_name:]]

    @classmethod
    def of_numbers(cls, names: type[BaseModel]) -> "ListSheet":
        return cls("Numbers", Tunable, ("pack", "numbers"), names=names)

    def write(self, files: PackFiles) -> Iterator[list[Cell]]:
        for key, entry in (follow(files, self.route) or {}).items():
            if not self.kind or gist(entry["kind"]) == gist(self.kind):
                yield [
                    _cell(column.notation, follow(entry, column.route)) if column.route else key
                    for column in self.columns
                ]

    def why_not(self, heading: str) -> str:
        if self._effects and re.fullmatch(self._effects, heading):
            return f"{self.title} cannot have such an effect, so it would do nothing."
        return ""

    def read(self, rows: Iterable[Row], draft: ParsedPack) -> None:
        draft.put(self.route, follow(draft.files, self.route) or {})
        read = [(row, *self._values(row)) for row in rows]
        nameless = [values[0] for _, key, values, _ in read if key is None and self._makes_ids]
        made = made_ids([name for name in nameless if name], draft.transliterates)
        for row, typed, values, is_sound in read:
            key = self._key_of(row, typed, values[0], made)
            if key is None or not draft.claim((*self.route, key), row, self._key):
                draft.incomplete_tables.add(self.route)
                continue
            route = (*self.route, key)
            draft.put(route, {"kind": self.kind} if self.kind else {})
            for column, value in zip(self._fields, values, strict=True):
                draft.put(route + column.route, value, row.spot(column))
            if not is_sound:
                draft.faulty_entries.add(route)

    @property
    def _makes_ids(self) -> bool:
        return not self._key.is_required

    def _values(self, row: Row) -> tuple[str | None, list[Any], bool]:
        """Read a row's key and fields, and say whether all of its optional cells could be read."""
        problems, before = row.draft.problems, len(row.draft.problems)
        key, values = row.value(self._key), [row.value(column) for column in self._fields]
        faulty = {problem.spot.heading for problem in problems[before:] if problem.spot}
        return key, values, all(c.is_required or c.heading not in faulty for c in self._fields)

    def _key_of(
        self, row: Row, typed: str | None, name: Any, made: Mapping[str, str]
    ) -> str | None:
        if typed is None and self._makes_ids:
            if name is not None and not made[name]:
                row.fault(self._key, 'This name makes no id. Type one, like "ember-oath".')
            # A row without a name has been reported, and its other cells should still be checked.
            return made.get(name) or f"{slug(self.title)}-row-{row.number}"
        if typed is not None and self._names and gist(typed) not in self._names:
            row.fault(self._key, unknown("entry called", typed, self._names.values()))
            return None
        return typed and self._names.get(gist(typed), typed.lower())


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
    """A row for each value of one file that no other sheet holds."""

    _NAME = Column("Setting", Text(), (), is_required=True)
    _VALUE = Column("Value", Text(), ())

    def __init__(
        self, shape: type[BaseModel], *elsewhere: str, file: str = "pack", title: str = HEADING
    ) -> None:
        self.title, self.columns = title, [self._NAME, self._VALUE]
        self._shape, self._file, self._elsewhere = shape, file, elsewhere

    def write(self, files: PackFiles) -> Iterator[list[Cell]]:
        for route, notation in self._leaves(self._shape, files[self._file], ()):
            yield [_name(route), _cell(notation, follow(files[self._file], route))]

    def read(self, rows: Iterable[Row], draft: ParsedPack) -> None:
        draft.put((self._file,), draft.files.get(self._file, {}), draft.sheet)
        own = {gist(name): OWN_SETTINGS[name] for name in OWN_SETTINGS if self.title == HEADING}
        for row in rows:
            name = row.value(self._NAME)
            found = name and self._find(name)
            if gist(name) in own:
                row.value(self._VALUE._replace(choices=own[gist(name)]))
            elif found:
                self._read_value(row, (self._file, *found[0]), found[1])
            else:
                draft.incomplete_tables.add((self._file,))
                if name:
                    known = [_name(route) for route, _ in self._leaves(self._shape, None, ())]
                    hint = did_you_mean(name[:60], known)
                    row.fault(self._NAME, f'There is no setting "{name:.60}".{hint}')

    def _read_value(self, row: Row, route: Route, notation: Notation) -> None:
        draft, before = row.draft, len(row.draft.problems)
        if draft.claim(route, row, self._NAME):
            draft.put(
                route, row.value(self._VALUE._replace(notation=notation)), row.spot(self._VALUE)
            )
            if len(draft.problems) > before and len(route) > 3:  # One entry of a table.
                draft.faulty_entries.add(route[:-1])

    def _inside(self, annotation: Any, route: Route) -> dict[str, Any]:
        fields = annotation.model_fields.items()
        return {name: f.annotation for name, f in fields if route or name not in self._elsewhere}

    def _leaves(
        self, annotation: Any, table: Any, route: Route
    ) -> Iterator[tuple[Route, Notation]]:
        if route and (notation := notation_for(annotation)):
            yield route, notation
            return
        if get_origin(annotation) is dict:
            inner = dict.fromkeys(table or {}, bare(get_args(annotation)[1]))
        else:
            inner = self._inside(annotation, route)
        for name, kind in inner.items():
            yield from self._leaves(kind, follow(table, (name,)), (*route, name))

    def _find(self, name: str) -> tuple[Route, Notation] | None:
        annotation: Any = self._shape
        route: Route = ()
        for word in name.split(_BETWEEN.strip()):
            if route and notation_for(annotation):
                return None
            inner = {word.strip().lower(): None}
            if is_table(annotation):
                inner = self._inside(annotation, route)
            alike = [field for field in inner if gist(field) == gist(word)]
            if not alike:
                return None
            step = word.strip().lower() if word.strip().lower() in alike else alike[0]
            annotation, route = inner[step] or bare(get_args(annotation)[1]), (*route, step)
        notation = notation_for(annotation)
        return None if notation is None else (route, notation)


def _name(route: Route) -> str:
    words = [_HEADINGS.get(str(step), str(step)).replace("_", " ") for step in route]
    return _BETWEEN.join(words).capitalize()
