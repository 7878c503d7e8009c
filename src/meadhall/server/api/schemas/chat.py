"""The schemas of chat."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from meadhall.server.api.schemas.common import RequestBody, ShortText
from meadhall.server.user_text import visible_lines
from meadhall.tables.channels import MAX_PRESS

Channel = Annotated[
    list[int] | None,
    Field(max_length=11, description="The seats of a private channel. Null is the public one."),
]


class NewChatMessage(RequestBody):
    text: Annotated[str, Field(min_length=1, max_length=MAX_PRESS), AfterValidator(visible_lines)]
    to: Channel = None
    voice: ShortText | None = Field(None, description="One of the seat's `voices`.")


class MarkReadRequest(RequestBody):
    to: Channel = None
    number: int = Field(description="The last message that has been read there.")


class Unread(BaseModel):
    to: Channel
    count: int
