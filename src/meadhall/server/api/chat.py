"""Routes for chat: sending a message, and marking messages as read."""

from meadhall.server.api.dependencies import WithToken, new_router
from meadhall.server.api.schemas.chat import MarkReadRequest, NewChatMessage
from meadhall.tables import chat

router = new_router()


@router.post("/tables/{table_id}/chat", status_code=204)
async def say(table_id: str, body: NewChatMessage, context: WithToken) -> None:
    """Say something to everybody, spectators included; or in a game with press, `to` some."""
    sender = (await context.tables.load(table_id)).seating.seat_of(context.token)
    context.rates.chat.count(f"{table_id}/{sender}")
    await context.apply(
        table_id, lambda tx, seat: chat.say(tx, seat, body.text, body.to, body.voice)
    )


@router.post("/tables/{table_id}/read", status_code=204)
async def mark_read(table_id: str, body: MarkReadRequest, context: WithToken) -> None:
    """Lower the seat's `unread` count for a channel."""
    await context.apply(table_id, lambda tx, seat: chat.mark_read(tx, seat, body.to, body.number))
