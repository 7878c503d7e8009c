"""The WebSocket. It only pushes: whatever changes a table is an HTTP request."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from meadhall.server.api.dependencies import address_of
from meadhall.server.api.schemas.websocket import Hello, PresenceMessage
from meadhall.server.errors import Full
from meadhall.server.push import messages
from meadhall.server.push.subscriptions import Subscribers, Subscription
from meadhall.server.push.updates import Style, TableUpdate
from meadhall.server.service.services import Services
from meadhall.tables.errors import Refused
from meadhall.tables.table import Table

HELLO_SECONDS = 10

router = APIRouter(prefix="/api")


class _BadHello(Refused):
    status = 422


class _Client:
    """One socket's client, and the revision of the table that it has been sent."""

    def __init__(self, socket: WebSocket, hello: Hello, table: Table) -> None:
        self.seen = table
        self._socket = socket
        self._token = hello.token
        self._style: Style = "patch" if hello.patches else "frames" if hello.frames else "update"
        # The state that the next patch starts from.
        self._sent: messages.Json = {}

    async def send_table(self) -> None:
        """Send the first message. The table must have its history, which is then dropped."""
        table, self.seen = self.seen, self.seen.without_history()
        viewer = table.seating.viewer(self._token)
        self._sent = messages.states(table, [viewer])[viewer]
        await self._send(messages.encode(messages.full_message(table, viewer, self._sent)))

    async def send_next_update(self, subscribers: Subscribers) -> None:
        """Move on to a later revision, and send the change if the viewer may know of it."""
        update = subscribers.published_after(self.seen)
        if update is None or update.needs_history(self._viewer_of(update), self._style):
            update = await subscribers.read_after(self.seen)
        viewer, self.seen = self._viewer_of(update), update.table.without_history()
        if not update.concerns(viewer):
            return
        if self._style == "patch":
            await self._send(update.patch(viewer, self._sent))
        else:
            await self._send(update.message(viewer, self._style))
        self._sent = update.state(viewer)

    def _viewer_of(self, update: TableUpdate) -> int | None:
        # Asked each time, since the seat may have changed hands.
        return update.table.seating.viewer(self._token)

    async def _send(self, message: bytes) -> None:
        await self._socket.send_text(message.decode())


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
    """Send the whole table, and then each update and change of presence, until the end."""
    subscription = Subscription((await services.tables.load(table_id)).seating.viewer(hello.token))
    with services.tables.push.subscribe(table_id, subscription) as subscribers:
        listening = asyncio.create_task(_receive_pings(services, socket, subscription))
        listening.add_done_callback(lambda _: subscription.wake.set())
        try:
            # Read only now, so that no change can fall between this and the first push.
            client = _Client(socket, hello, await services.tables.load(table_id, history=True))
            await client.send_table()
            while not listening.done():
                subscription.wake.clear()
                if client.seen.revision < subscribers.revision:
                    await client.send_next_update(subscribers)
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


async def _send_presence(socket: WebSocket, subscribers: Subscribers) -> None:
    here = subscribers.presence()
    message = PresenceMessage(
        type="presence", seats=here.seats, spectators=here.spectators, now=time.time()
    )
    await socket.send_json(message.model_dump())
