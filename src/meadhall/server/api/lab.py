"""Bots play an edit or a deck. The caller keeps the sums, so it can stop at any time."""

from typing import Any

from fastapi import Response
from pydantic import Field

from meadhall.packs.short_texts import MAX_TEXT
from meadhall.server.api.dependencies import Stranger, new_router, reply
from meadhall.server.api.packs import MAX_BODY, Sheets
from meadhall.server.api.schemas import tables
from meadhall.server.api.schemas.tables import Short
from meadhall.server.service import lab_jobs

MAX_TRIAL_GAMES = 20_000

router = new_router()


class Instalment(tables.Request):
    games: int = Field(1000, ge=0, le=MAX_TRIAL_GAMES, description="With 0, none is played.")
    sums: str | None = Field(None, max_length=200_000, description="From the last instalment.")


class Trial(Instalment):
    sheets: Sheets
    options: dict[Short, Any] = Field({})


class DeckTrial(Instalment):
    game: Short
    pack: tables.PackName = None
    text: str = Field(max_length=MAX_TEXT, description="A deck list.")
    against: Short = Field(description="The id of one of the pack's decks.")


@router.post("/packs/{pack}/trial", response_model=dict[str, Any], max_body_size=MAX_BODY)
async def try_edit(pack: str, trial: Trial, visit: Stranger) -> Response:
    """Bots play an edit against this version for about a second. Send `sums` back to go on."""
    saved = await visit.hall.run(lambda: visit.shelf.manuscript(visit.shelf.find(pack)))
    asked = trial.sheets, trial.options, trial.games, trial.sums
    return reply(await visit.in_workshop(lab_jobs.trial, saved, *asked))


@router.post("/deck-trial", response_model=dict[str, Any])
async def try_deck(trial: DeckTrial, visit: Stranger) -> Response:
    """Bots play a deck list against a deck for about a second. Send `sums` back to go on."""
    game = await visit.game(trial.game, trial.pack)
    asked = trial.text, trial.against, trial.games, trial.sums
    return reply(await visit.in_workshop(lab_jobs.deck_trial, game, *asked))
