"""Routes for playing: making a move, undoing it, editing a sealed order, and resigning."""

from contextlib import suppress
from functools import partial

from fastapi import Response

from meadhall.server.api.dependencies import WithToken, new_router, receipt, reply
from meadhall.server.api.schemas.moves import Answer, StrikeRequest
from meadhall.server.api.schemas.tables import (
    Receipt,
    Update,
    WholeTable,
)
from meadhall.tables import moves
from meadhall.tables.errors import Refused
from meadhall.tables.transaction import TableTransaction

router = new_router()


@router.post("/tables/{table_id}/moves", response_model=Update | WholeTable | Receipt)
async def make_move(
    table_id: str,
    answer: Answer,
    context: WithToken,
    frames: bool = False,
    wait: bool = True,
    brief: bool = False,
) -> Response:
    """Answer a prompt. The move is stored before this returns.

    If `key` or one of `then` is refused, nothing is stored.

    With `wait`, it returns when the bots have replied too, or after 20 seconds. With `frames`,
    each event has the view just after it. With `brief`, the reply is only the new version.
    """
    update, seat = await context.apply(table_id, partial(_answer, answer))
    table = update.table
    if (
        wait
        and seat not in table.match.waiting
        and await context.services.scheduler.wait_for_bots(table)
    ):
        # The move itself is safe, so a failure from here on must not be reported as its own.
        with suppress(Refused):
            later = await context.tables.catch_up(update.before)
            later.table.seating.seat_of(context.token)
            update = later
    if brief:
        return receipt(update, seat)
    return reply(update.message(seat, "frames" if frames else "update"))


def _answer(answer: Answer, tx: TableTransaction, seat: int) -> int:
    moves.answer(tx, seat, answer.prompt, answer.key, answer.then)
    return seat


@router.post("/tables/{table_id}/undo", response_model=WholeTable | Receipt)
async def undo(table_id: str, context: WithToken, brief: bool = False) -> Response:
    """Take back the seat's last move, while `can_undo` is true."""
    return await context.apply_and_reply(table_id, moves.undo, brief=brief)


@router.post("/tables/{table_id}/strike", response_model=WholeTable | Receipt)
async def strike(
    table_id: str, entry: StrikeRequest, context: WithToken, brief: bool = False
) -> Response:
    """Take one entry out of the seat's open sealed order, and keep the rest."""
    return await context.apply_and_reply(
        table_id, lambda tx, seat: moves.strike(tx, seat, entry.prompt, entry.key), brief=brief
    )


@router.post("/tables/{table_id}/clear", response_model=WholeTable | Receipt)
async def clear(table_id: str, context: WithToken, brief: bool = False) -> Response:
    """Start the seat's sealed order again, while `can_clear` is true."""
    return await context.apply_and_reply(table_id, moves.clear, brief=brief)


@router.post("/tables/{table_id}/resign", response_model=WholeTable)
async def resign(table_id: str, context: WithToken) -> Response:
    """Lose the game. Where other people can play on, a bot takes the seat instead."""
    update, _ = await context.apply(table_id, moves.resign)
    if not update.table.match.state.over:
        context.token = None
    return reply(await context.full_table(table_id))
