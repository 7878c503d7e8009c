"""The WebSocket. It only pushes: whatever changes a table is an HTTP request."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json

from meadhall.server.api.dependencies import address_of
from meadhall.server.api.schemas.websocket import Hello, PresenceMessage
from meadhall.server.errors import Full
from meadhall.server.push import messages
from meadhall.server.push.subscriptions import Subscribers, Subscription
from meadhall.server.service.services import Services
from meadhall.tables.errors import Refused
from meadhall.tables.table import Table

HELLO_SECONDS = 10

router = APIRouter(prefix="/api")


class _BadHello(Refused):
    status = 422


@router.websocket("/tables/{table_id}/socket")
async def follow_table(socket: WebSocket, table_id: str) -> None:
    """Push a table's updates. A refusal closes the socket with 4000 plus its HTTP status."""
    services: Services = socket.app.state.services
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with _counted(services, address_of(socket)):
                await _follow(services, socket, table_id, await _hello(socket))
        except Refused as refusal:
            await socket.close(4000 + refusal.status, str(refusal))


@contextmanager
def _counted(services: Services, address: str) -> Iterator[None]:
    """Count a socket toward the limits for the length of the block, or refuse it."""
    sockets, limits = services.sockets, services.limits
    services.rates.requests.count(address)
    if sockets[address] >= limits.sockets_per_address:
        raise Full("This address", "sockets", limits.sockets_per_address)
    if sockets.total() >= limits.sockets:
        raise Full("This server", "sockets", limits.sockets)
    sockets[address] += 1
    try:
        yield
    finally:
        sockets[address] -= 1
        if not sockets[address]:
            del sockets[address]


async def _hello(socket: WebSocket) -> Hello:
    """Read the first message. It has the token: a page can set no header, and URLs are logged."""
    try:
        message = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Hello.model_validate_json(message.get("text") or "")
    except (TimeoutError, ValidationError):
        raise _BadHello('Begin by sending {"token": TOKEN}, or {} as a spectator.') from None


async def _follow(services: Services, socket: WebSocket, table_id: str, hello: Hello) -> None:
    """Send the whole table, and then each update and change of presence, until the end."""
    subscription = Subscription((await services.tables.load(table_id)).seating.viewer(hello.token))
    with services.tables.push.subscribe(table_id, subscription) as subscribers:
        listening = asyncio.create_task(_receive_pings(services, socket, subscription))
        listening.add_done_callback(lambda _: subscription.wake.set())
        try:
            # Read only now, so that no change can fall between this and the first push.
            seen = await _send_table(services, socket, table_id, hello)
            while not listening.done():
                subscription.wake.clear()
                if seen.revision < subscribers.revision:
                    seen = await _send_update(socket, await subscribers.update_after(seen), hello)
                elif subscription.needs_presence:
                    subscription.needs_presence = False
                    await _send_presence(socket, subscribers)
                else:
                    await subscription.wake.wait()
            listening.result()
        finally:
            listening.cancel()


async def _receive_pings(services: Services, socket: WebSocket, subscription: Subscription) -> None:
    """Answer each later message with the presence, so that a page can test its connection."""
    while (await socket.receive())["type"] != "websocket.disconnect":
        services.rates.requests.count(address_of(socket))
        subscription.needs_presence = True
        subscription.wake.set()


async def _send_table(services: Services, socket: WebSocket, table_id: str, hello: Hello) -> Table:
    table = await services.tables.load(table_id, history=True)
    await socket.send_text(
        to_json(messages.full_message(table, table.seating.viewer(hello.token))).decode()
    )
    table.history, table.chat = [], []  # A socket may now sit idle for days.
    return table


async def _send_update(socket: WebSocket, update: messages.TableUpdate, hello: Hello) -> Table:
    # Asked each time, since the seat may have changed hands.
    viewer = update.table.seating.viewer(hello.token)
    if update.concerns(viewer):
        await socket.send_text(update.message(viewer, hello.frames).decode())
    return update.table


async def _send_presence(socket: WebSocket, subscribers: Subscribers) -> None:
    message = PresenceMessage(type="presence", **dict(subscribers.presence()), now=time.time())
    await socket.send_json(message.model_dump())
