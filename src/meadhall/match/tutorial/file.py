"""Reads a game's `tutorial.toml`, and checks its shape. `script` checks it against the rules."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.packs.formats.text import pack_text
from meadhall.packs.formats.toml import read_toml
from meadhall.packs.locations import PackLocation
from meadhall.packs.schema import Number, PackModel, Prose
from meadhall.packs.validation import check_table
from meadhall.packs.warnings import warn

FILE_NAME = "tutorial.toml"
# Every order of these picks is played when the file is loaded.
MAX_UNORDERED_PICKS = 5


def _at_most(limit: int) -> AfterValidator:
    """Limit a text to what a phone's prompt panel can show, and still leave room for the board."""

    def check(text: str) -> str:
        if not 0 < len(text) <= limit:
            raise ValueError(f"To fit a phone, it needs 1 to {limit} characters, not {len(text)}.")
        return text

    return AfterValidator(check)


Title = Annotated[Prose, _at_most(24)]
Explanation = Annotated[Prose, _at_most(170)]
Task = Annotated[Prose, _at_most(60)]


class Passage(PackModel):
    """The words of one step, or those that close the tutorial."""

    title: Title
    text: Explanation


class Step(Passage):
    """One idea, the learner's picks that try it out, and the inputs that follow.

    `then` has dice, draws, the other seats' picks, and any of the learner's that are forced.
    """

    task: Task
    picks: list[str] = Field(min_length=1)
    # Whether the picks before the last, which confirms them, may come in any order.
    any_order: bool = False
    then: list[str] = Field([])

    @model_validator(mode="after")
    def _check_unordered_picks(self) -> Self:
        if self.any_order and len(self.picks) > MAX_UNORDERED_PICKS + 1:
            raise ValueError(f"At most {MAX_UNORDERED_PICKS} picks can be made in any order.")
        return self


class TutorialFile(PackModel):
    """All of the file. `opening` has every input, the learner's too, before the first step."""

    players: Number | None = None
    options: dict[str, Any] = Field({})
    seat: Number = 0
    opening: list[str] = Field([])
    step: list[Step] = Field(min_length=1)
    closing: Passage


def tutorial_path(kind: type[Game[Any]]) -> Path:
    return kind.home / FILE_NAME


def has_tutorial(kind: type[Game[Any]]) -> bool:
    return tutorial_path(kind).is_file()


def parse_tutorial(raw: bytes) -> TutorialFile:
    """Parse the file, or raise `InputError` with every fault in its shape."""
    try:
        table = read_toml(pack_text(FILE_NAME, raw, None, warn))
    except ValueError as error:
        raise InputError(f"{FILE_NAME}: this file cannot be read. {error}") from None
    problems: list[str] = []
    parsed = check_table(TutorialFile, table, PackLocation(FILE_NAME), problems)
    if parsed is None:
        raise InputError("\n\n".join(problems))
    return parsed
