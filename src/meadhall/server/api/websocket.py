"""The WebSocket. It only pushes: whatever changes a table is an HTTP request."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json

from meadhall.server.api.dependencies import Server, address_of
from meadhall.server.api.schemas.websocket import Hello, PresenceMessage
from meadhall.server.errors import Full
from meadhall.server.push import messages
from meadhall.server.push.subscriptions import Subscribers, Subscription
from meadhall.tables.errors import Refused
from meadhall.tables.table import Table

HELLO_SECONDS = 10

router = APIRouter(prefix="/api")


class _BadHello(Refused):
    status = 422


@router.websocket("/tables/{table_id}/socket")
async def follow_table(socket: WebSocket, table_id: str) -> None:
    """A refusal closes the socket with 4000 plus its HTTP status: a page can read no other."""
    server: Server = socket.app.state.server
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with _counted(server, address_of(socket)):
                await _follow(server, socket, table_id, await _hello(socket))
        except Refused as refusal:
            await socket.close(4000 + refusal.status, str(refusal))


@contextmanager
def _counted(server: Server, address: str) -> Iterator[None]:
    sockets, limits = server.sockets, server.limits
    server.requests.count(address)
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
    """A token comes in a message, because a page can set no header and a URL may be logged."""
    try:
        message = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Hello.model_validate_json(message.get("text") or "")
    except (TimeoutError, ValidationError):
        raise _BadHello('Begin by sending {"token": TOKEN}, or {} as a spectator.') from None


async def _follow(server: Server, socket: WebSocket, table_id: str, hello: Hello) -> None:
    watcher = Subscription((await server.hall.load(table_id)).seating.viewer(hello.token))
    with server.hall.watching(table_id, watcher) as room:
        listening = asyncio.create_task(_listen(server, socket, watcher))
        listening.add_done_callback(lambda _: watcher.wake.set())
        try:
            # Read only now, so that no change can fall between this and the first push.
            seen = await _send_table(server, socket, table_id, hello)
            while not listening.done():
                watcher.wake.clear()
                if seen.revision < room.revision:
                    seen = await _send_change(socket, await room.change_after(seen), hello)
                elif watcher.needs_presence:
                    watcher.needs_presence = False
                    await _send_presence(socket, room)
                else:
                    await watcher.wake.wait()
            listening.result()
        finally:
            listening.cancel()


async def _listen(server: Server, socket: WebSocket, watcher: Subscription) -> None:
    """Any later message is a ping, by which a page that has slept learns that the line is alive."""
    while (await socket.receive())["type"] != "websocket.disconnect":
        server.requests.count(address_of(socket))
        watcher.needs_presence = True
        watcher.wake.set()


async def _send_table(server: Server, socket: WebSocket, table_id: str, hello: Hello) -> Table:
    table = await server.hall.load(table_id, history=True)
    await socket.send_text(
        to_json(messages.whole(table, table.seating.viewer(hello.token))).decode()
    )
    table.history, table.chat = [], []  # A socket may now sit idle for days.
    return table


async def _send_change(socket: WebSocket, change: messages.TableUpdate, hello: Hello) -> Table:
    # Asked each time, since the seat may have changed hands.
    viewer = change.table.seating.viewer(hello.token)
    if change.concerns(viewer):
        await socket.send_text(change.message(viewer, hello.frames).decode())
    return change.table


async def _send_presence(socket: WebSocket, room: Subscribers) -> None:
    message = PresenceMessage(type="presence", **dict(room.presence()), now=time.time())
    await socket.send_json(message.model_dump())
