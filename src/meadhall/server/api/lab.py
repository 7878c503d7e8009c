"""Bots play an edit or a deck. The caller keeps the sums, so it can stop at any time."""

from typing import Any

from fastapi import Response

from meadhall.server.api.dependencies import Anonymous, new_router, reply
from meadhall.server.api.packs import MAX_BODY
from meadhall.server.api.schemas.lab import DeckTrial, EditTrial
from meadhall.server.service import lab_jobs

router = new_router()


@router.post("/packs/{pack}/trial", response_model=dict[str, Any], max_body_size=MAX_BODY)
async def try_edit(pack: str, trial: EditTrial, visit: Anonymous) -> Response:
    """Bots play an edit against this version for about a second. Send `sums` back to go on."""
    saved = await visit.hall.run(lambda: visit.shelf.manuscript(visit.shelf.find(pack)))
    asked = trial.sheets, trial.options, trial.games, trial.sums
    return reply(await visit.in_workshop(lab_jobs.trial, saved, *asked))


@router.post("/deck-trial", response_model=dict[str, Any])
async def try_deck(trial: DeckTrial, visit: Anonymous) -> Response:
    """Bots play a deck list against a deck for about a second. Send `sums` back to go on."""
    game = await visit.game(trial.game, trial.pack)
    asked = trial.text, trial.against, trial.games, trial.sums
    return reply(await visit.in_workshop(lab_jobs.deck_trial, game, *asked))
