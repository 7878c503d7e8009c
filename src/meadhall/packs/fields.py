"""The kinds of value in a pack's tables. Each is tidied, so that all its spellings are alike."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

MAX_NUMBER = 999


def _one_line(text: str) -> str:
    return " ".join(text.split())


Number = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Positive = Annotated[int, Field(ge=1, le=MAX_NUMBER)]
Word = Annotated[str, Field(max_length=40), AfterValidator(lambda word: _one_line(word).lower())]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=80),
    AfterValidator(_one_line),
]
Prose = Annotated[str, Field(max_length=1000), AfterValidator(_one_line)]


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid")


class PackHeading(Table):
    """What every `pack.toml` begins with."""

    format: int
    game: str
    name: Name


class Tunable(Table):
    value: Number
    stand_in: bool = False


class Tunables(Table):
    """A table whose every field is a `Tunable`."""

    def values(self) -> dict[str, int]:
        return {name: number.value for name, number in self}

    def stand_ins(self) -> list[str]:
        return [name for name, number in self if number.stand_in]
