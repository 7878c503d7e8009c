"""How each type of value is written in one cell, and parsed from it."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import BaseModel

from meadhall.packs.formats.cells import Cell

# A spreadsheet writes TRUE and FALSE into a CSV file in its own language.
_TRUE = (
    "true wahr vrai verdadero verdadeiro vero waar sant sann sand tosi prawda pravda igaz истина"
)
_FALSE = "false falsch faux falso onwaar falskt usann falsk epätosi fałsz nepravda hamis ложь"
_YES = ("yes", "y", "x", "1", "✓", "✔", "☑", *_TRUE.split())
_NO = ("no", "n", "0", "☐", *_FALSE.split())
_NOTHING = ("none", "nothing")
# Not 1,000 or 1.000, which mean different things in different countries.
_WHOLE = r"[+\-\u2212]?[0-9]{1,9}(?:[.,](?:0{1,2}|0{4,30}))?"
_SCIENTIFIC = re.compile(r"[+-]?[0-9](?:[.,][0-9]{1,15})?E\+0[0-8]", re.IGNORECASE)
_NAME_FIRST = re.compile(rf"(?P<name>.*?[^\s=:])\s*[\s=:]\s*(?P<number>{_WHOLE})")
_NUMBER_FIRST = re.compile(rf"(?P<number>{_WHOLE}) (?P<name>[^=:]+)")
_LONGEST = 8000


def _text(cell: Cell) -> str:
    text = str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
    text = text.upper() if isinstance(cell, bool) else text
    if len(text) > _LONGEST:
        raise ValueError(f"A cell can have at most {_LONGEST:,} characters.")
    return text


def _parts(cell: Cell, between: str) -> list[str]:
    parts = [" ".join(part.split()) for part in re.split(between, _text(cell))]
    return [] if _text(cell).lower() in _NOTHING else [part for part in parts if part]


class CellFormat(ABC):
    """Converts between a cell and a value. `read` raises `ValueError` for a bad cell."""

    # `form` chooses the editor's control, and `hint` describes the format to a person.
    form = "text"
    hint = "Text"

    @abstractmethod
    def read(self, cell: Cell) -> Any: ...

    @abstractmethod
    def write(self, value: Any) -> Cell: ...

    def refuse(self, cell: Cell) -> ValueError:
        return ValueError(f'"{cell!s:.60}" will not do here. It takes: {self.hint.lower()}.')


class TextFormat(CellFormat):
    def read(self, cell: Cell) -> str:
        return _text(cell)

    def write(self, value: Any) -> str:
        return ", ".join(value) if isinstance(value, list) else str(value).strip()


class NumberFormat(CellFormat):
    form, hint = "number", "A whole number, such as 3"

    def read(self, cell: Cell) -> int:
        text = _text(cell).replace("\N{MINUS SIGN}", "-")
        if _SCIENTIFIC.fullmatch(text):
            text = _text(float(text.replace(",", ".")))
        if not re.fullmatch(_WHOLE, text):
            raise self.refuse(cell)
        return int(re.split("[.,]", text)[0])

    def write(self, value: Any) -> int:
        return int(float(value))


class FlagFormat(CellFormat):
    """Yes or no, in any of the ways that people and spreadsheets write them."""

    form, hint = "flag", "Yes or no"

    def read(self, cell: Cell) -> bool:
        if _text(cell).lower() not in (*_YES, *_NO):
            raise self.refuse(cell)
        return _text(cell).lower() in _YES

    def write(self, value: Any) -> str:
        return "yes" if str(value).lower() in (*_YES, "on", "t") else ""


class WordsFormat(CellFormat):
    """A list of names."""

    form, hint = "words", "Names, with commas between them"

    def read(self, cell: Cell) -> list[str]:
        return _parts(cell, r"[,;\n]")

    def write(self, value: Any) -> str:
        return ", ".join(value) or _NOTHING[0]


class NumbersFormat(CellFormat):
    """A list of whole numbers."""

    hint = "Whole numbers, with a comma and a space between them"

    def read(self, cell: Cell) -> list[int]:
        parts = _parts(cell, r"[,;\s]")
        if not all(re.fullmatch(_WHOLE, part) for part in parts):
            raise self.refuse(cell)
        return [NumberFormat().read(part) for part in parts]

    def write(self, value: Any) -> str:
        return ", ".join(str(NumberFormat().write(number)) for number in value) or _NOTHING[0]


class AmountsFormat(CellFormat):
    """A mapping from names to whole numbers."""

    hint = 'Named numbers, as in "one = 2, other = 1"'

    def read(self, cell: Cell) -> dict[str, int]:
        amounts = {}
        for part in _parts(cell, r"[,;\n]"):
            found = _NAME_FIRST.fullmatch(part) or _NUMBER_FIRST.fullmatch(part)
            if not found:
                raise self.refuse(part)
            if (name := found["name"].lower()) in amounts:
                raise ValueError(f'"{name:.60}" is given twice.')
            amounts[name] = NumberFormat().read(found["number"])
        return amounts

    def write(self, value: Any) -> str:
        amounts = [f"{name} = {NumberFormat().write(number)}" for name, number in value.items()]
        return ", ".join(amounts) or _NOTHING[0]


@dataclass
class ExchangeFormat(CellFormat):
    """A table of two `AmountsFormat`, such as what is paid and what is gained."""

    names: list[str]
    hint = 'What is given and what is got, as in "food = 1 -> sword = 2"'

    def read(self, cell: Cell) -> dict[str, Any]:
        halves = re.split(r"\s*(?:->|→)\s*", _text(cell))
        if len(halves) != len(self.names):
            raise self.refuse(cell)
        return dict(zip(self.names, map(AmountsFormat().read, halves), strict=True))

    def write(self, value: Any) -> str:
        return " -> ".join(AmountsFormat().write(value.get(name, {})) for name in self.names)


class ListFormat(CellFormat):
    """A list of values in another format, with semicolons between them."""

    def __init__(self, each: CellFormat) -> None:
        self._each = each
        self.hint = f"{each.hint}; and a semicolon before the next"

    def read(self, cell: Cell) -> list[Any]:
        return [self._each.read(part) for part in _parts(cell, r"[;\n]")]

    def write(self, value: Any) -> str:
        return "; ".join(str(self._each.write(item)) for item in value)


def without_annotations(annotation: Any) -> Any:
    """The type within an `Annotated`."""
    return get_args(annotation)[0] if get_origin(annotation) is Annotated else annotation


def is_model(annotation: Any) -> bool:
    return get_origin(annotation) is None and issubclass(annotation, BaseModel)


def cell_format_for(annotation: Any) -> CellFormat | None:
    """The format for a field's type, or None if it needs more than one cell."""
    kind = without_annotations(annotation)
    origin, inner = (
        get_origin(kind),
        without_annotations(get_args(kind)[-1]) if get_args(kind) else None,
    )
    if origin is Literal or kind in (str, int, bool):
        return NumberFormat() if kind is int else FlagFormat() if kind is bool else TextFormat()
    if origin is dict:
        return AmountsFormat() if inner is int else None
    if origin is list and inner in (str, int):
        return WordsFormat() if inner is str else NumbersFormat()
    if origin is list:
        each = cell_format_for(inner)
        return each and ListFormat(each)
    fields = kind.model_fields
    if all(field.annotation is int and not field.is_required() for field in fields.values()):
        return AmountsFormat()
    halves = [cell_format_for(field.annotation) for field in fields.values()]
    return (
        ExchangeFormat(list(fields))
        if [*map(type, halves)] == [AmountsFormat, AmountsFormat]
        else None
    )
