"""Routes for taking, leaving and handing over seats."""

from fastapi import Response

from meadhall.server.api.dependencies import Anonymous, WithToken, new_router
from meadhall.server.api.schemas.seats import (
    HandOverRequest,
    Invitation,
    JoinedSeat,
    JoinRequest,
    RenameRequest,
)
from meadhall.server.api.schemas.tables import WholeTable
from meadhall.tables import seat_changes, voting

router = new_router()


@router.post("/tables/{table_id}/join")
async def join(table_id: str, body: JoinRequest, context: Anonymous) -> JoinedSeat:
    """Exchange an invitation, which then stops working, for a seat's token."""
    _, (seat, token) = await context.tables.change(
        table_id, lambda tx: seat_changes.join(tx, body.invitation, body.name)
    )
    return JoinedSeat(seat=seat, token=token)


@router.post("/tables/{table_id}/seats/{seat}/invitation")
async def invite(table_id: str, seat: int, context: WithToken) -> Invitation:
    """A new invitation, in place of any earlier one.

    It is to an empty seat, for one of its `inviters`. Or it is to the caller's own, for another
    device, and then lasts 15 minutes.
    """
    _, invitation = await context.apply(table_id, lambda tx, by: seat_changes.invite(tx, by, seat))
    return Invitation(invitation=invitation)


@router.post("/tables/{table_id}/seats/{seat}/hand-over")
async def hand_over(
    table_id: str, seat: int, body: HandOverRequest, context: WithToken
) -> Invitation:
    """Give a seat to a bot, or open it to an invitation. Its sealed order is dropped.

    The caller's own seat goes at once, and for good. Another needs its `replaceable_at` to have
    passed, and the other people to agree; until they do, the invitation is null. A bot then only
    plays a person's seat, and an invitation needs at least one vote besides the caller's. A Game
    Master need not wait, gives a seat to a bot for good, and needs just that one vote to open one.
    """
    present = context.tables.push.presence(table_id).seats
    _, invitation = await context.apply(
        table_id, lambda tx, by: voting.hand_over(tx, by, seat, body.player, present)
    )
    return Invitation(invitation=invitation)


@router.post("/tables/{table_id}/claim", response_model=WholeTable)
async def claim_win(table_id: str, context: WithToken) -> Response:
    """Win a game of two, if the other seat is past its `replaceable_at` and not connected."""
    present = context.tables.push.presence(table_id).seats
    return await context.apply_and_reply(table_id, lambda tx, by: voting.claim_win(tx, by, present))


@router.post("/tables/{table_id}/leave", status_code=204)
async def leave(table_id: str, context: WithToken) -> None:
    """Give all of the caller's seats to bots, for good. The last person to leave resigns."""
    await context.apply(table_id, seat_changes.leave)


@router.post("/tables/{table_id}/name", status_code=204)
async def rename(table_id: str, body: RenameRequest, context: WithToken) -> None:
    """Set the name of the seat's person."""
    await context.apply(table_id, lambda tx, seat: seat_changes.rename(tx, seat, body.name))


@router.post("/tables/{table_id}/return", status_code=204)
async def come_back(table_id: str, context: WithToken) -> None:
    """Take the seat back from the bot that is playing it."""
    await context.apply(table_id, seat_changes.come_back)
