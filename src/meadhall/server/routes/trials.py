"""Bots play an edit or a deck. The caller keeps the sums, so it can stop at any time."""

from typing import Any

from fastapi import Response
from pydantic import Field

from meadhall.server import payloads, trials
from meadhall.server.payloads import Short
from meadhall.server.routes.common import Stranger, new_router, reply
from meadhall.server.routes.packs import MAX_BODY, Sheets

MAX_TRIAL_GAMES = 20_000

router = new_router()


class Trial(payloads.Request):
    sheets: Sheets
    options: dict[Short, Any] = Field({})
    games: int = Field(1000, ge=1, le=MAX_TRIAL_GAMES)
    sums: str | None = Field(None, max_length=200_000, description="From the last instalment.")


@router.post("/packs/{pack}/trial", response_model=dict[str, Any], max_body_size=MAX_BODY)
async def try_edit(pack: str, trial: Trial, visit: Stranger) -> Response:
    """Bots play an edit against this version for about a second. Send `sums` back to go on."""
    saved = await visit.hall.run(lambda: visit.shelf.manuscript(visit.shelf.find(pack)))
    asked = trial.sheets, trial.options, trial.games, trial.sums
    return reply(await visit.in_workshop(trials.trial, saved, *asked))
