"""The schemas of the messages that only the WebSocket carries."""

from typing import Literal

from pydantic import BaseModel

from meadhall.server.api.schemas.common import RequestBody, ShortText, Time


class Hello(RequestBody):
    """The first message on a socket."""

    token: ShortText | None = None
    frames: bool = False


class PresenceMessage(BaseModel):
    """Who is connected. Only the WebSocket sends it."""

    type: Literal["presence"]
    seats: list[int]
    spectators: int
    now: Time
