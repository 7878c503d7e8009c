"""Routes for the Game Master. Pausing and replacing a player use the same routes as everybody."""

from fastapi import Response

from meadhall.kernel.view_types import Correction
from meadhall.server.api.dependencies import WithToken, new_router, reply
from meadhall.server.api.schemas.game_master import CorrectionRequest, ExtensionRequest
from meadhall.tables import game_master

router = new_router()


@router.post("/tables/{table_id}/extension", status_code=204)
async def extend(table_id: str, extension: ExtensionRequest, context: WithToken) -> None:
    """Extend the open deadline, for everybody."""
    await context.apply(table_id, lambda tx, seat: game_master.extend(tx, seat, extension.seconds))


@router.get("/tables/{table_id}/corrections", response_model=list[Correction])
async def list_corrections(table_id: str, context: WithToken) -> Response:
    """The edits that the game offers, each with the fields that a form needs."""
    table = await context.tables.load(table_id)
    return reply(game_master.corrections(table, table.seating.seat_of(context.token)))


@router.post("/tables/{table_id}/corrections", status_code=204)
async def correct(table_id: str, correction: CorrectionRequest, context: WithToken) -> None:
    """Edit the position. Everybody is told the reason."""
    await context.apply(table_id, lambda tx, seat: game_master.correct(tx, seat, correction.text))
