"""The schemas of the open lobby."""

from pydantic import BaseModel, Field

from meadhall.match.clock import Deadline
from meadhall.server.api.schemas.common import RequestBody, Time
from meadhall.server.api.schemas.players import ShownRating
from meadhall.server.api.schemas.tables import ListedSeats, Summary
from meadhall.server.user_text import Name


class Listing(RequestBody):
    open_seats: ListedSeats


class SitRequest(RequestBody):
    name: Name | None = None


class OpenTable(BaseModel):
    table: Summary
    open_seats: list[int]
    listed: Time
    is_live: bool = Field(description="Whether a move is expected within the hour.")
    deadline: Deadline | None
    schedule: str | None
    is_rated: bool = Field(description="Whether its settings allow it to be rated.")
    maker_rating: ShownRating | None
