"""One browser's socket to a table, and the copy of the table that it would build from it."""

import asyncio
import time
from collections.abc import Callable, Iterable
from itertools import accumulate
from typing import Any

import msgspec

from rig.clients import WebSocket
from rig.report import Json


class _Changes(msgspec.Struct):
    prompt: Any = msgspec.UNSET
    over: bool = False


class _Outline(msgspec.Struct):
    """The few fields that are needed during play. Decoding skips all the others."""

    version: int
    prompt: Any = None
    over: bool = False
    changes: _Changes | None = None


_decode_outline = msgspec.json.Decoder(_Outline).decode


class Viewer:
    """A player's or a spectator's socket. It keeps each message, and reads little of it yet."""

    def __init__(self, token: str | None, hello: Json, on_change: Callable[[], None]) -> None:
        self.token = token
        self.messages: list[bytes] = []
        # For each message: when it arrived, and its version.
        self.arrivals: list[tuple[float, int]] = []
        self.version = -1
        self.prompt: Json | None = None
        self.is_over = False
        self.is_closed = False
        self.socket = WebSocket({"token": token} | hello, self._receive, self._close)
        self._on_change = on_change

    def table(self) -> Json:
        """Build the table from every message so far, as a browser does."""
        return table_from(map(msgspec.json.decode, self.messages))

    def _receive(self, message: bytes) -> None:
        if message.startswith(b'{"type":"presence"'):
            return
        outline = _decode_outline(message)
        self.messages.append(message)
        self.arrivals.append((time.perf_counter(), outline.version))
        self.version = outline.version
        if outline.changes is None:
            self.prompt, self.is_over = outline.prompt, outline.over
        else:
            self.is_over |= outline.changes.over
            if outline.changes.prompt is not msgspec.UNSET:
                self.prompt = patched(self.prompt, outline.changes.prompt)
        self._on_change()

    def _close(self) -> None:
        self.is_closed = True
        self._on_change()


class Watch:
    """Lets one coroutine wait until the sockets of its table show something."""

    def __init__(self) -> None:
        self._changed: asyncio.Future[None] | None = None

    def wake(self) -> None:
        if self._changed and not self._changed.done():
            self._changed.set_result(None)

    async def until(self, is_met: Callable[[], object], viewers: Iterable[Viewer]) -> None:
        """Wait for a condition. It raises `ConnectionError` if one of the sockets closes first."""
        while not is_met():
            if any(viewer.is_closed for viewer in viewers):
                raise ConnectionResetError
            self._changed = asyncio.get_running_loop().create_future()
            await self._changed


class MissedMessage(Exception):
    """A message does not follow the one before it."""


def table_from(messages: Iterable[Json]) -> Json:
    """Apply a socket's messages in order. The result should equal the server's whole table."""
    table: Json = {}
    for message in messages:
        if message["type"] == "table":
            table = message
            continue
        if message.pop("follows") != table["version"]:
            raise MissedMessage
        log, events = table["log"], message.pop("events", [])
        del log[len(log) - message.pop("dropped", 0) :]
        log += [{name: event[name] for name in event if name != "view"} for event in events]
        table["chat"] += message.pop("said", [])
        table = patched(table, message.pop("changes", {})) | message | {"type": "table"}
    return table


def patched(value: Any, change: Any) -> Any:
    """Apply one change of a patch, and leave the old value as it is."""
    if isinstance(change, list):
        return change[0] if len(change) == 1 else list(accumulate(change, patched))
    if not isinstance(change, dict):
        return change
    is_list = isinstance(value, list)
    members = {str(n): item for n, item in enumerate(value)} if is_list else dict(value or {})
    for name, part in change.items():
        if part == []:
            del members[name]
        else:
            members[name] = patched(members.get(name), part)
    return list(members.values()) if is_list else members


def first_difference(ours: Any, theirs: Any, path: str = "table") -> str | None:
    """The path of the first field in which two JSON values differ, without its lists' indices."""
    if ours == theirs:
        return None
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        parts = [(ours[name], theirs[name], f"{path}.{name}") for name in ours]
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        parts = [(*pair, path) for pair in zip(ours, theirs, strict=True)]
    else:
        return path
    return next(found for part in parts if (found := first_difference(*part)))
