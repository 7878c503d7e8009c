"""The WebSocket. It only pushes: whatever changes a table is an HTTP request."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from meadhall.server.api.dependencies import address_of
from meadhall.server.api.schemas.websocket import Hello
from meadhall.server.errors import Full
from meadhall.server.push.sender import Sender
from meadhall.server.push.subscriptions import Subscription
from meadhall.server.push.updates import Style
from meadhall.server.service.services import Services
from meadhall.tables.errors import Refused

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
        raise _BadHello(
            'Begin by sending {"token": TOKEN}, or {} as a spectator.'
            ' Add "frames" or "patches", not both.'
        ) from None


async def _follow(services: Services, socket: WebSocket, table_id: str, hello: Hello) -> None:
    """Push the table's changes, and answer pings, until either fails or the client leaves."""
    subscription = Subscription((await services.tables.load(table_id)).seating.viewer(hello.token))
    style: Style = "patch" if hello.patches else "frames" if hello.frames else "update"
    with services.tables.push.subscribe(table_id, subscription) as subscribers:
        # Read only now, so that no change can fall between this and the first push.
        table = await services.tables.load(table_id, history=True)
        sender = Sender(socket.send_text, hello.token, style, table)
        del table  # Its history is large, and a socket may be open for days.
        tasks = [
            asyncio.create_task(sender.run(subscription, subscribers)),
            asyncio.create_task(_receive_pings(services, socket, subscription)),
        ]
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*ended)
        finally:
            for task in tasks:
                task.cancel()


async def _receive_pings(services: Services, socket: WebSocket, subscription: Subscription) -> None:
    """Answer each later message with the presence, so that a page can test its connection."""
    while (await socket.receive())["type"] != "websocket.disconnect":
        services.rates.requests.count(address_of(socket))
        subscription.needs_presence = True
        subscription.wake.set()
