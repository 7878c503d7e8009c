"""The kinds of field in a position. One declaration reads a value, writes it and describes a form.

A field reads what a person wrote into the engine's own numbers. It reports a bad value and goes on,
so that a file's problems are all found at once.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from functools import cached_property
from typing import Any, Protocol, Self

from meadhall.kernel.errors import unknown
from meadhall.packs.names import Hints, NameIndex, fold

# A table that has been read. A field that was left out has its default.
Values = dict[str, Any]
# The default of a field that must be given.
REQUIRED: Any = ...
# What an empty name reads as, where one is allowed.
NO_NAME = -1

_MOST_CHOICES_LISTED = 12


class Problems(list[str]):
    """What is wrong with a position. Each line begins with the field that it is about."""

    def add(self, where: str, problem: str) -> None:
        self.append(f"{where or 'The position'}: {problem}")


class Named(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


class Names:
    """Numbered things of one kind, each found by its id or name, however that is spelt."""

    def __init__(self, what: str, spellings: Mapping[int, Sequence[str]]) -> None:
        """`spellings` has each thing's id, then its label, and then any other names."""
        self.what, self._spellings = what, spellings
        self._ids = {names[0]: number for number, names in spellings.items()}

    @classmethod
    def of_words(cls, what: str, words: Sequence[str], among: Iterable[int] | None = None) -> Self:
        """The words at the indices `among`, or all of them."""
        numbers = range(len(words)) if among is None else among
        return cls(what, {n: (words[n], words[n].replace("_", " ").capitalize()) for n in numbers})

    @classmethod
    def of(cls, what: str, things: Sequence[Named], among: Iterable[int] | None = None) -> Self:
        """The things at the indices `among`, or all of them."""
        numbers = range(len(things)) if among is None else among
        return cls(what, {number: (things[number].id, things[number].name) for number in numbers})

    @cached_property
    def _index(self) -> NameIndex[int]:
        return NameIndex((name, n) for n, names in self._spellings.items() for name in names)

    @cached_property
    def _hints(self) -> Hints:
        shown = {fold(name): name for names in self._spellings.values() for name in names[::-1]}
        return Hints(shown, shown)

    def matches(self, typed: str) -> list[int]:
        """The things that this may mean. An id always means one."""
        return [self._ids[typed]] if typed in self._ids else sorted(set(self._index.matches(typed)))

    def why_not(self, typed: str) -> str:
        """Explain why a typed name does not mean exactly one thing."""
        if found := self.matches(typed):
            ids = ", ".join(self._spellings[number][0] for number in found)
            return f'Several are called "{typed:.80}". Write one of their ids: {ids}.'
        if len(self._ids) <= _MOST_CHOICES_LISTED:
            return unknown(self.what, typed, self._ids)
        return f'There is no {self.what} "{typed:.80}".{self._hints.after(fold(typed[:80]))}'

    def label(self, number: int) -> str:
        return self._spellings[number][1]

    def spelling(self, number: int, as_text: bool) -> str:
        """A thing's id. In a text it is the label, if that says more and is read back the same."""
        key, label, *_ = self._spellings[number]
        is_clearer = as_text and fold(label) != fold(key) and label.isprintable()
        return label if is_clearer and self.matches(label) == [number] else key

    def choices(self) -> list[dict[str, str]]:
        return [{"value": names[0], "label": names[1]} for names in self._spellings.values()]


class Field(ABC):
    """One value of a position. With a `default` of None, the game works it out if it is absent."""

    def __init__(self, default: Any, help: str) -> None:
        self.default, self.help = default, help

    @abstractmethod
    def read(self, typed: object, where: str, problems: Problems) -> Any:
        """The value as the game uses it. If that adds a problem, the result must not be used."""

    def write(self, value: Any, as_text: bool) -> Any:
        """The value as plain data, for a file or for the editor."""
        return value

    @abstractmethod
    def _shape(self) -> dict[str, Any]:
        """The `kind` of control that edits it, and that control's limits."""

    def describe(self) -> dict[str, Any]:
        """What the editor needs in order to draw the field, ready for JSON."""
        is_required = self.default is REQUIRED
        default = None if is_required or self.default is None else self.write(self.default, False)
        return self._shape() | {"required": is_required, "default": default, "help": self.help}


class Whole(Field):
    """A whole number within limits."""

    def __init__(self, least: int, most: int, default: Any = 0, help: str = "") -> None:
        super().__init__(default, help)
        self._least, self._most = least, most

    def read(self, typed: object, where: str, problems: Problems) -> int:
        # 3, 3.0 and "3" are alike, but `true` is not 1.
        text = str(typed).strip().removesuffix(".0")
        digits = text[1:] if text.startswith(("-", "+")) else text
        if digits.isdecimal() and len(digits) < 9 and self._least <= int(text) <= self._most:
            return int(text)
        limits = f"{self._least} to {self._most}"
        problems.add(where, f"It should be a whole number, {limits}, not {typed!r:.60}.")
        return self._least

    def _shape(self) -> dict[str, Any]:
        return {"kind": "whole", "least": self._least, "most": self._most}


class Flag(Field):
    """True or false."""

    def __init__(self, default: bool = False, help: str = "") -> None:
        super().__init__(default, help)

    def read(self, typed: object, where: str, problems: Problems) -> bool:
        word = str(typed).strip().lower()
        if word not in ("true", "yes", "false", "no"):
            problems.add(where, f"It should be true or false, not {typed!r:.60}.")
        return word in ("true", "yes")

    def _shape(self) -> dict[str, Any]:
        return {"kind": "flag"}


class Name(Field):
    """One of some `Names`. With a default of `NO_NAME`, it may also be written as ""."""

    def __init__(self, names: Names, default: Any = REQUIRED, help: str = "") -> None:
        super().__init__(default, help)
        self._names = names

    def read(self, typed: object, where: str, problems: Problems) -> int:
        if type(typed) not in (str, int):
            problems.add(where, f"Write a name in quotes, not {typed!r:.60}.")
        elif len(found := self._names.matches(str(typed))) == 1:
            return found[0]
        elif typed != "" or self.default != NO_NAME:
            problems.add(where, self._names.why_not(str(typed)))
        return NO_NAME

    def write(self, value: int, as_text: bool) -> str:
        is_empty = value == NO_NAME == self.default
        return "" if is_empty else self._names.spelling(value, as_text)

    def _shape(self) -> dict[str, Any]:
        return {"kind": "name", "choices": self._names.choices()}


class ListOf(Field):
    """Up to `most` values of one kind. Unless it is `optional`, it is empty by default."""

    def __init__(self, item: Field, most: int, help: str = "", *, optional: bool = False) -> None:
        super().__init__(None if optional else [], help)
        self._item, self._most = item, most

    def read(self, typed: object, where: str, problems: Problems) -> list[Any]:
        entries = enumerate(read_list(typed, self._most, where, problems), 1)
        return [self._item.read(entry, f"{where} {number}", problems) for number, entry in entries]

    def write(self, value: list[Any], as_text: bool) -> list[Any]:
        return [self._item.write(entry, as_text) for entry in value]

    def _shape(self) -> dict[str, Any]:
        return {"kind": "list", "item": self._item.describe(), "most": self._most}


class Table(Field):
    """Named fields. A `section` gets a heading of its own in the editor.

    A table whose first field is the only required one may be written as that field's value alone.
    """

    def __init__(
        self,
        fields: Mapping[str, Field],
        help: str = "",
        *,
        optional: bool = False,
        section: bool = False,
    ) -> None:
        self.fields, self._is_section = fields, section
        self._defaults = {name: field.default for name, field in fields.items()}
        required = [name for name, default in self._defaults.items() if default is REQUIRED]
        self._main = required[0] if required and required == [*fields][:1] else None
        super().__init__(REQUIRED if required else None if optional else self._defaults, help)

    def read(self, typed: object, where: str, problems: Problems) -> Values:
        if self._main and isinstance(typed, str):
            typed = {self._main: typed}
        given, values = read_table(typed, list(self.fields), where, problems), {}
        for name, field in self.fields.items():
            if name in given:
                values[name] = field.read(given[name], f"{where}, {name}".lstrip(", "), problems)
            else:
                values[name] = deepcopy(field.default)
            if values[name] is REQUIRED and isinstance(typed, dict):
                problems.add(where, f'It needs a "{name}".')
        return values

    def write(self, value: Values, as_text: bool) -> Any:
        """Write the fields that are given, and that differ from their defaults."""
        written = {
            name: field.write(value[name], as_text)
            for name, field in self.fields.items()
            if value.get(name) not in (None, field.default)
        }
        for name, field in self.fields.items():
            if written.get(name) == {} and field.default is not None:
                del written[name]
        is_short = as_text and not self._is_section and [*written] == [self._main]
        return next(iter(written.values())) if is_short else written

    def _shape(self) -> dict[str, Any]:
        fields = [{"name": name} | field.describe() for name, field in self.fields.items()]
        return {"kind": "table", "fields": fields, "section": self._is_section}


def amounts(names: Iterable[str], most: int, help: str = "", *, optional: bool = False) -> Table:
    """A table with a count of each of these things."""
    return Table(dict.fromkeys(names, Whole(0, most)), help, optional=optional)


def read_table(typed: object, known: Sequence[str], where: str, problems: Problems) -> Values:
    """A table's known entries, under names that are trimmed and in lower case."""
    if not isinstance(typed, dict):
        problems.add(where, f"It should be a table of names and values, not {typed!r:.60}.")
        return {}
    table = {}
    for written, value in typed.items():
        name = written.strip().lower()
        if name not in known:
            problems.add(where, unknown("field", written[:80], known))
        elif name in table:
            problems.add(where, f'"{name}" is given twice.')
        else:
            table[name] = value
    return table


def read_list(typed: object, most: int, where: str, problems: Problems) -> list[object]:
    """A list's first `most` entries."""
    if not isinstance(typed, list):
        problems.add(where, f'It should be a list, like ["one", "two"], not {typed!r:.60}.')
        return []
    if len(typed) > most:
        problems.add(where, f"It has {len(typed)} entries. The most allowed is {most}.")
    return typed[:most]
