"""The field types and the base class that the schemas share."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from meadhall.packs.short_texts import MAX_POSITION, MAX_TEXT

ShortText = Annotated[str, Field(max_length=200)]
PackName = Annotated[
    ShortText | None,
    Field(description="A stored pack, as ID or ID.VERSION. Null is the built-in one."),
]
LongText = Annotated[str, Field(max_length=MAX_TEXT)]
PackOfTable = Annotated[
    ShortText | None, Field(description="A table whose pack is used, in place of `pack`.")
]
PositionText = Annotated[str, Field(max_length=MAX_POSITION)]
Time = Annotated[float, Field(description="Seconds since 1970, by the server's clock.")]


class RequestBody(BaseModel):
    """The base of every request's schema: no coercion of types, and no unknown fields."""

    model_config = ConfigDict(strict=True, extra="forbid")
