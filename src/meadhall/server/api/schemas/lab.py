"""The schemas of the lab's trials."""

from typing import Any

from pydantic import Field

from meadhall.packs.short_texts import MAX_TEXT
from meadhall.server.api.schemas.common import PackName, RequestBody, ShortText
from meadhall.server.api.schemas.packs import SentSheets

MAX_TRIAL_GAMES = 20_000


class TrialRequest(RequestBody):
    games: int = Field(1000, ge=0, le=MAX_TRIAL_GAMES, description="With 0, none is played.")
    sums: str | None = Field(None, max_length=200_000, description="From the last response.")


class EditTrial(TrialRequest):
    sheets: SentSheets
    options: dict[ShortText, Any] = Field({})


class DeckTrial(TrialRequest):
    game: ShortText
    pack: PackName = None
    text: str = Field(max_length=MAX_TEXT, description="A deck list.")
    against: ShortText = Field(description="The id of one of the pack's decks.")
