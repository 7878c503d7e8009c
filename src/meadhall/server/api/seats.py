"""Taking and leaving seats, talking, and agreeing on things."""

from contextlib import suppress

from fastapi import Response

from meadhall.server.api.dependencies import Anonymous, TableConflict, WithToken, new_router
from meadhall.server.api.schemas.chat import MarkReadRequest, NewChatMessage
from meadhall.server.api.schemas.seats import (
    HandOverRequest,
    Invitation,
    JoinedSeat,
    JoinRequest,
    RenameRequest,
)
from meadhall.server.api.schemas.tables import Rematch, WholeTable
from meadhall.server.api.schemas.votes import MotionRequest, Vote
from meadhall.server.storage.tables import WriteConflict
from meadhall.tables import chat, creation, seat_changes, voting

router = new_router()


@router.post("/tables/{table_id}/join")
async def join(table_id: str, arrival: JoinRequest, visit: Anonymous) -> JoinedSeat:
    """Exchange an invitation, which then stops working, for a seat's token."""
    _, (seat, token) = await visit.hall.change(
        table_id, lambda tx: seat_changes.join(tx, arrival.invitation, arrival.name)
    )
    return JoinedSeat(seat=seat, token=token)


@router.post("/tables/{table_id}/seats/{seat}/invitation")
async def invite(table_id: str, seat: int, visit: WithToken) -> Invitation:
    """A new invitation, in place of any earlier one.

    It is to an empty seat, for one of its `inviters`. Or it is to the caller's own, for another
    device, and then lasts 15 minutes.
    """
    _, invitation = await visit.act(table_id, lambda tx, by: seat_changes.invite(tx, by, seat))
    return Invitation(invitation=invitation)


@router.post("/tables/{table_id}/seats/{seat}/hand-over")
async def hand_over(
    table_id: str, seat: int, successor: HandOverRequest, visit: WithToken
) -> Invitation:
    """Give a seat to a bot, or open it to an invitation. Its sealed order is dropped.

    The caller's own seat goes at once, and for good. Another needs its `replaceable_at` to have
    passed, and the other people to agree; until they do, the invitation is null. A bot then only
    minds a person's seat, and an invitation needs at least one vote besides the caller's. A Game
    Master need not wait, gives a seat to a bot for good, and needs just that one vote to open one.
    """
    present = visit.hall.presence(table_id).seats
    _, invitation = await visit.act(
        table_id, lambda tx, by: voting.hand_over(tx, by, seat, successor.player, present)
    )
    return Invitation(invitation=invitation)


@router.post("/tables/{table_id}/claim", response_model=WholeTable)
async def claim_win(table_id: str, visit: WithToken) -> Response:
    """Win a game of two, if the other seat is past its `replaceable_at` and not connected."""
    present = visit.hall.presence(table_id).seats
    return await visit.act_and_look(table_id, lambda tx, by: voting.claim_win(tx, by, present))


@router.post("/tables/{table_id}/leave", status_code=204)
async def leave(table_id: str, visit: WithToken) -> None:
    """Give all of the caller's seats to bots, for good. The last person to leave resigns."""
    await visit.act(table_id, seat_changes.leave)


@router.post("/tables/{table_id}/name", status_code=204)
async def rename(table_id: str, naming: RenameRequest, visit: WithToken) -> None:
    await visit.act(table_id, lambda tx, seat: seat_changes.rename(tx, seat, naming.name))


@router.post("/tables/{table_id}/chat", status_code=204)
async def say(table_id: str, saying: NewChatMessage, visit: WithToken) -> None:
    """Say something to everybody, spectators included; or in a game with press, `to` some."""
    speaker = (await visit.hall.load(table_id)).seating.seat_of(visit.token)
    visit.server.remarks.count(f"{table_id}/{speaker}")
    await visit.act(
        table_id, lambda tx, seat: chat.say(tx, seat, saying.text, saying.to, saying.voice)
    )


@router.post("/tables/{table_id}/read", status_code=204)
async def mark_read(table_id: str, reading: MarkReadRequest, visit: WithToken) -> None:
    """Lower the seat's `unread` count for a channel."""
    await visit.act(table_id, lambda tx, seat: chat.mark_read(tx, seat, reading.to, reading.number))


@router.post("/tables/{table_id}/return", status_code=204)
async def come_back(table_id: str, visit: WithToken) -> None:
    """Take the seat back from the bot that minds it."""
    await visit.act(table_id, seat_changes.come_back)


@router.post("/tables/{table_id}/motions", status_code=204)
async def propose(table_id: str, motion: MotionRequest, visit: WithToken) -> None:
    """Propose to pause, resume or cancel a game that has schedules.

    Everybody must agree, except that a Game Master pauses and resumes at once.
    """
    await visit.act(table_id, lambda tx, seat: voting.propose_motion(tx, seat, motion.kind))


@router.post("/tables/{table_id}/take-back", response_model=WholeTable)
async def take_back(table_id: str, visit: WithToken) -> Response:
    """Propose going back to before the seat's last move. With nobody to ask, it is done at once."""
    return await visit.act_and_look(table_id, voting.take_back, history=True)


@router.post("/tables/{table_id}/votes", response_model=WholeTable)
async def vote(table_id: str, vote: Vote, visit: WithToken) -> Response:
    """Answer the open proposal. One refusal ends it, so its maker can also withdraw it."""
    return await visit.act_and_look(
        table_id,
        lambda tx, seat: voting.vote(tx, seat, vote.proposal, vote.agree),
        history=True,
    )


@router.post("/tables/{table_id}/rematch")
async def rematch(table_id: str, visit: WithToken) -> Rematch:
    """Offer or accept a rematch. Everybody gets the same new table, and keeps seat and token."""
    table = await visit.hall.load(table_id, history=True)
    table.seating.seat_of(visit.token)
    if not table.match.state.over:
        raise TableConflict(
            "A rematch must wait until this game is over.", await visit.look(table_id)
        )
    new = creation.rematch_of(table)
    if table.seating.rematch is None:
        visit.server.new_tables.count(visit.address)
        with suppress(WriteConflict):
            await visit.add(new)
        await visit.act(table_id, lambda tx, _: creation.offer_rematch(tx, new.id))
    await visit.act(new.id, creation.accept_rematch)
    return Rematch(id=new.id)
