"""Routes in which bots try an edit or a deck. The client keeps the running totals."""

from typing import Any

from fastapi import Response

from meadhall.server.api.dependencies import Anonymous, new_router, reply
from meadhall.server.api.packs import MAX_BODY
from meadhall.server.api.schemas.lab import DeckTrial, EditTrial
from meadhall.server.service import lab_jobs

router = new_router()


@router.post("/packs/{pack}/trial", response_model=dict[str, Any], max_body_size=MAX_BODY)
async def try_edit(pack: str, trial: EditTrial, context: Anonymous) -> Response:
    """Bots play an edit against this version for about a second. Send `sums` back to go on."""
    saved = (await context.packs.read(pack))[1]
    arguments = trial.sheets, trial.options, trial.games, trial.sums
    return reply(await context.run_job(lab_jobs.trial, saved, *arguments))


@router.post("/deck-trial", response_model=dict[str, Any])
async def try_deck(trial: DeckTrial, context: Anonymous) -> Response:
    """Bots play a deck list against a deck for about a second. Send `sums` back to go on."""
    game = await context.packs.game(trial.game, trial.pack)
    arguments = trial.text, trial.against, trial.games, trial.sums
    return reply(await context.run_job(lab_jobs.deck_trial, game, *arguments))
