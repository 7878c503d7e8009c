"""The schemas of players: their key, profile, history, ratings and devices."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from meadhall.server.api.schemas.common import RequestBody, ShortText, Time
from meadhall.server.api.schemas.tables import Summary
from meadhall.server.service.players.keyring import Keyring
from meadhall.server.service.players.keys import KeyringChanges
from meadhall.server.user_text import Name

KEY_PATTERN = r"^[A-Za-z0-9_-]{43}$"

_Base64 = Annotated[str, Field(pattern=r"^[A-Za-z0-9_=-]{22,100}$")]
_Endpoint = Annotated[str, Field(max_length=2000)]


class SyncRequest(KeyringChanges):
    tag: ShortText | None = Field(None, description="From the last response.")


class Profile(BaseModel):
    name: str | None
    is_ranked: bool = Field(description="Whether others see the name in the lists of ratings.")


class Synced(Profile):
    key: str = Field(description="The key to use from now on.")
    tag: str
    keyring: Keyring | None = Field(description="Null if it is still as it was at `tag`.")
    has_notices: bool = Field(description="Whether any of the player's devices has asked for them.")
    was_deleted: bool = Field(description="Whether the key that was sent has been deleted.")


class ProfileChange(RequestBody):
    name: Name | None = None
    is_ranked: bool | None = None


class OtherKey(RequestBody):
    key: str = Field(pattern=KEY_PATTERN)


class PlayerOverview(Profile):
    is_own: bool = Field(description="Whether it is the caller's own player.")
    tables: int
    packs: int
    packs_held_alone: list[str] = Field(description="The names of those that a deletion removes.")


class QrRequest(RequestBody):
    link: str = Field(pattern=r"^[!-~]{1,400}$")


class QrCode(BaseModel):
    image: str = Field(description="A data URL.")


class ShownRating(BaseModel):
    rating: int
    is_provisional: bool
    games: int
    wins: int


class Standing(ShownRating):
    name: str | None
    kind: Literal["you", "player", "bot"]


class PastGame(BaseModel):
    table: Summary
    seat: int
    played: Time
    outcome: Literal["won", "drawn", "lost", "left"]
    rating_before: int | None
    rating_after: int | None
    unrated: str | None = Field(description='Why not, as the words that follow "because".')


class HistoryPage(BaseModel):
    games: list[PastGame]
    next: int | None = Field(description="The `start` of the next page.")


class PushKey(BaseModel):
    public_key: str


class NewDevice(RequestBody):
    """A browser's `PushSubscription`."""

    endpoint: _Endpoint
    p256dh: _Base64
    auth: _Base64


class RemovedDevice(RequestBody):
    endpoint: _Endpoint


class Attention(RequestBody):
    table: str = Field(pattern=r"^[0-9a-f]{24}$")
    is_looking: bool
    seat: int | None = Field(None, description="With `version`, what the page showed last.")
    version: int = -1
