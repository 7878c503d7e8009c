"""The schemas of prompts, hints and moves."""

from typing import Any

from pydantic import BaseModel, Field

from meadhall.match.analysis import RatedOption
from meadhall.match.tutorial.script import TutorialStep
from meadhall.server.api.schemas.common import RequestBody, ShortText


class Answer(RequestBody):
    prompt: int
    key: ShortText
    then: list[ShortText] = Field(
        [],
        max_length=100,
        description="More picks of the same move. Those past its end are unused.",
    )


class StrikeRequest(RequestBody):
    prompt: int
    key: ShortText = Field(description="The entry, as the game names it.")


class Option(BaseModel):
    key: str = Field(description="What to send in order to pick it.")
    label: str = Field(description="Words for a person. They may change, so do not parse them.")
    verb: str = Field(description="The kind of move. With `args`, it is what the key means.")
    args: dict[str, str | int] = Field(description="What the verb acts on, by name.")
    preview: dict[str, Any] = Field(description="What it would lead to now, if the game says.")


class Prompt(BaseModel):
    id: int
    kind: str
    text: str
    options: list[Option]
    tutorial: TutorialStep | None = Field(None, description="Sent only in a guided game.")


class Hint(BaseModel):
    prompt: int
    options: list[RatedOption] = Field(description="The best first.")
