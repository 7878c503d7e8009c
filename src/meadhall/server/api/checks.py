"""Routes that save a game from "Try a card" as one of its pack's checks."""

from fastapi import Response

from meadhall.packs.checks.tables import Check
from meadhall.server.api.dependencies import WithToken, new_router, reply
from meadhall.server.api.schemas.workshop import SavedCheck
from meadhall.tables.errors import Forbidden
from meadhall.workshop.checks.recorder import record_check

router = new_router()


@router.get("/tables/{table_id}/check")
async def record_table(table_id: str, context: WithToken) -> Check:
    """The game so far as a check, for a seat whose table has a `tried_pack`. Nothing is stored."""
    table = await context.tables.load(table_id, history=True)
    if table.tried_pack(table.seating.seat_of(context.token)) is None:
        raise Forbidden(
            "A check shows every hand, so only a game that you laid out with a stored pack, and"
            " play with nobody else, can be saved as one."
        )
    return await context.threads.run(record_check, table.match.state.game, table.history)


@router.post("/packs/{pack}/checks", response_model=SavedCheck)
async def add_check(pack: str, check: Check, context: WithToken) -> Response:
    """Save a version with one more check, unless the latest has its like. Needs the pack's key."""
    context.rates.saves.count(context.address)
    latest = await context.threads.run(
        context.packs.store.unlock, pack.partition(".")[0], context.token
    )
    version, check_id = await context.packs.add_check(latest.design, check)
    return reply({"version": version.number, "id": check_id})
