"""The schemas of the messages that only the WebSocket carries."""

from typing import Any, Literal, Self

from pydantic import BaseModel, Field, model_validator

from meadhall.server.api.schemas.common import RequestBody, ShortText, Time
from meadhall.server.api.schemas.tables import Event
from meadhall.tables.channels import ChatMessage


class Hello(RequestBody):
    """The first message on a socket."""

    token: ShortText | None = None
    frames: bool = Field(False, description="Whether each event brings the view after it.")
    patches: bool = Field(False, description="Whether a change comes as a `Patch`.")

    @model_validator(mode="after")
    def _check_style(self) -> Self:
        if self.frames and self.patches:
            raise ValueError("a patch has no frames")
        return self


class Patch(BaseModel):
    """What has changed since the socket's last table or patch."""

    type: Literal["patch"]
    follows: int
    version: int
    changes: dict[str, Any] = Field(description="To the table, without its version, log and chat.")
    dropped: int = Field(0, description="How many events leave the end of the log, by an undo.")
    events: list[Event]
    said: list[ChatMessage] = []


class PresenceMessage(BaseModel):
    """Who is connected. Only the WebSocket sends it."""

    type: Literal["presence"]
    seats: list[int]
    spectators: int
    now: Time
