"""Routes for proposals, such as a pause or a take-back, and for voting on them."""

from fastapi import Response

from meadhall.server.api.dependencies import WithToken, new_router
from meadhall.server.api.schemas.tables import WholeTable
from meadhall.server.api.schemas.votes import MotionRequest, Vote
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


@router.post("/tables/{table_id}/votes", response_model=WholeTable)
async def vote(table_id: str, vote: Vote, context: WithToken) -> Response:
    """Answer the open proposal. One refusal ends it, so its maker can also withdraw it."""
    return await context.apply_and_reply(
        table_id,
        lambda tx, seat: voting.vote(tx, seat, vote.proposal, vote.agree),
        history=True,
    )
