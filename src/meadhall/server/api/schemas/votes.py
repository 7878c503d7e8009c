"""The schemas of proposals and votes."""

from pydantic import BaseModel, Field

from meadhall.server.api.schemas.common import RequestBody
from meadhall.server.api.schemas.tables import Event
from meadhall.tables.proposals import Motion


class MotionRequest(RequestBody):
    kind: Motion


class Vote(RequestBody):
    proposal: int
    agree: bool


class Undone(BaseModel):
    status: str = Field(description="That of the position which play would go back to.")
    log: list[Event] = Field(description="The events that would go, as far as the seat saw them.")
