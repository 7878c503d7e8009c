"""The schemas of seats: joining, invitations and hand-overs."""

from pydantic import BaseModel, Field

from meadhall.server.api.schemas.common import RequestBody, ShortText, Time
from meadhall.server.user_text import Name


class JoinRequest(RequestBody):
    invitation: ShortText
    name: Name | None = None


class RenameRequest(RequestBody):
    name: Name


class HandOverRequest(RequestBody):
    player: ShortText = Field(description='"invite" or the name of a bot')


class SeatCredentials(BaseModel):
    token: str | None
    invitation: str | None = None


class JoinedSeat(BaseModel):
    seat: int
    token: str


class Invitation(BaseModel):
    invitation: str | None


class Seat(BaseModel):
    name: str = Field(description="The game's name for the seat.")
    player: str = Field(description='"human", "invite" while it is empty, or the name of a bot.')
    nickname: str | None
    person: int | None = Field(description="The same for all the seats that one person holds.")
    arrived: bool = Field(description="False until an invitation or a rematch is taken up.")
    due: Time | None = Field(description="When this seat's time runs out.")
    reminder: Time | None = Field(description="Under a schedule, when a quarter of it is left.")
    away: bool = Field(description="Whether a bot plays it until its person returns.")
    out: bool = Field(description="Whether it has been eliminated, and so has no vote.")
    inviters: list[int] = Field(
        description="The seats that may make a link to it if it is empty, or else ask to open it."
    )
    replaceable_at: Time | None = Field(description="From when the others may replace it.")
