"""The field types and base models of a pack's schema. Each normalizes what it validates."""

import re
from typing import Annotated

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
)
from pydantic_core import PydanticKnownError

MAX_NUMBER = 999

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def _one_line(text: str) -> str:
    line = " ".join(text.split())
    # Nobody can see one in a cell, and a workbook cannot hold it.
    if found := _CONTROL.search(line):
        raise ValueError(f"This holds the control character U+{ord(found[0]):04X}. Type it again.")
    return line


def tidy_lines(text: str) -> str:
    """Normalize text, keeping its line breaks and at most one empty line in a row."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(_one_line, text.splitlines()))).strip()


def _not_a_flag(value: object) -> object:
    if isinstance(value, bool):
        raise PydanticKnownError("int_type")
    return value


# 3, 3.0 and "3" are alike, but `true` is not 1.
Whole = Annotated[int, BeforeValidator(_not_a_flag)]
Number = Annotated[Whole, Field(ge=0, le=MAX_NUMBER)]
Positive = Annotated[Whole, Field(ge=1, le=MAX_NUMBER)]
Word = Annotated[str, Field(max_length=40), AfterValidator(lambda word: _one_line(word).lower())]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=80),
    AfterValidator(_one_line),
]
Prose = Annotated[str, Field(max_length=1000), AfterValidator(_one_line)]
CardText = Annotated[str, Field(max_length=1000), AfterValidator(tidy_lines)]


class PackModel(BaseModel):
    """The base of a pack's models, which refuses unknown fields."""

    model_config = ConfigDict(extra="forbid")


class PackHeading(PackModel):
    """What every `pack.toml` begins with."""

    format: Whole
    game: Word
    name: Name


class Tunable(PackModel):
    """A number of the rules that a designer may change."""

    value: Number
    stand_in: bool = False


class Tunables(PackModel):
    """A table whose every field is a `Tunable`."""

    def values(self) -> dict[str, int]:
        return {name: number.value for name, number in self}

    def stand_ins(self) -> list[str]:
        return [name for name, number in self if number.stand_in]
