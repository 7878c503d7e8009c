"""Routes for proposals, such as a pause or a take-back, and for voting on them."""

from fastapi import Response

from meadhall.match.state import StaleRequest
from meadhall.server.api.dependencies import TableConflict, WithToken, new_router, reply
from meadhall.server.api.schemas.tables import WholeTable
from meadhall.server.api.schemas.votes import MotionRequest, Undone, Vote
from meadhall.tables import voting

router = new_router()


@router.post("/tables/{table_id}/motions", status_code=204)
async def propose(table_id: str, motion: MotionRequest, context: WithToken) -> None:
    """Propose to pause, resume or cancel a game that has schedules.

    Everybody must agree, except that a Game Master pauses and resumes at once.
    """
    await context.apply(table_id, lambda tx, seat: voting.propose_motion(tx, seat, motion.kind))


@router.post("/tables/{table_id}/take-back", response_model=WholeTable)
async def take_back(table_id: str, context: WithToken) -> Response:
    """Propose going back to before the seat's last move. With nobody to ask, it is done at once."""
    return await context.apply_and_reply(table_id, voting.take_back, history=True)


@router.get("/tables/{table_id}/take-back", response_model=Undone)
async def preview_take_back(table_id: str, context: WithToken) -> Response:
    """What the requested take-back would undo, or without a request the seat's own."""
    table = await context.tables.load(table_id, history=True)
    seat = table.seating.seat_of(context.token)
    try:
        status, events = await context.threads.run(voting.preview_take_back, table, seat)
    except StaleRequest as stale:
        raise TableConflict(str(stale), await context.full_table(table_id)) from None
    return reply({"status": status, "log": [event.as_json() for event in events]})


@router.post("/tables/{table_id}/votes", response_model=WholeTable)
async def vote(table_id: str, vote: Vote, context: WithToken) -> Response:
    """Answer the open proposal. One refusal ends it, so its maker can also withdraw it."""
    return await context.apply_and_reply(
        table_id,
        lambda tx, seat: voting.vote(tx, seat, vote.proposal, vote.agree),
        history=True,
    )
