"""An HTTP client and a WebSocket client, cut down to what the server sends them.

They share the cores with the server, and a general library would take a large part of those.
"""

import asyncio
import re
import time
from collections.abc import Callable
from typing import NamedTuple

import msgspec

# The server closes a connection that has been idle for five seconds.
REUSE_SECONDS = 3

_LENGTH = re.compile(rb"\r\ncontent-length: (\d+)")
_TEXT, _CLOSE, _PING, _PONG = 1, 8, 9, 10


def _browser_headers(port: int) -> str:
    """The headers that a browser adds, since the server must read and check them."""
    return (
        f"Host: 127.0.0.1:{port}\r\nOrigin: http://127.0.0.1:{port}\r\n"
        "User-Agent: Mozilla/5.0 (X11; Linux x86_64)\r\nAccept: */*\r\nAccept-Language: en\r\n"
        "Accept-Encoding: gzip, deflate\r\nSec-Fetch-Site: same-origin\r\nSec-Fetch-Mode: cors\r\n"
    )


class Response(NamedTuple):
    status: int
    head: bytes
    body: bytes

    def header(self, name: str) -> str | None:
        found = re.search(rf"\r\n{name}: ([^\r]*)", self.head.decode())
        return found[1] if found else None

    def checked(self) -> bytes:
        """The body of a success. Anything else raises `BadStatus`."""
        if self.status >= 300:
            raise BadStatus(self.status, self.body[:200])
        return self.body


class BadStatus(Exception):
    def __init__(self, status: int, body: bytes) -> None:
        super().__init__(status, body)
        self.status = status


class _HttpConnection(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(self) -> None:
        self.awaited: asyncio.Future[Response] | None = None
        self._buffer = b""

    def connection_made(self, transport: asyncio.Transport) -> None:
        self.transport = transport

    def data_received(self, data: bytes) -> None:
        self._buffer += data
        head, has_head, body = self._buffer.partition(b"\r\n\r\n")
        length = _LENGTH.search(head)
        if has_head and len(body) >= (int(length[1]) if length else 0):
            self._buffer = b""
            if self.awaited and not self.awaited.done():
                self.awaited.set_result(Response(int(head[9:12]), head, body))

    def connection_lost(self, error: Exception | None) -> None:
        if self.awaited and not self.awaited.done():
            self.awaited.set_exception(ConnectionResetError())


class HttpClient:
    """One keep-alive connection to the API, for one request at a time."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._headers = _browser_headers(port)
        self._connection: _HttpConnection | None = None
        self._used_at = 0.0

    async def request(self, path: str, token: str | None = None, body: object = None) -> Response:
        """Make a POST if there is a body, or else a GET. It may raise `ConnectionError`."""
        loop, connection = asyncio.get_running_loop(), self._connection
        is_fresh = time.monotonic() - self._used_at < REUSE_SECONDS
        if not (connection and is_fresh) or connection.transport.is_closing():
            self.close()
            _, connection = await loop.create_connection(_HttpConnection, "127.0.0.1", self.port)
            self._connection = connection
            if connection.transport.is_closing():
                raise ConnectionResetError
        content = b"" if body is None else msgspec.json.encode(body)
        head = f"{'POST' if content else 'GET'} /api{path} HTTP/1.1\r\n{self._headers}"
        if token:
            head += f"Authorization: Bearer {token}\r\n"
        if content:
            head += f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
        # Until the response has come, the connection must not be used again.
        connection.awaited, self._used_at = loop.create_future(), 0.0
        connection.transport.write(f"{head}\r\n".encode() + content)
        response = await connection.awaited
        self._used_at = time.monotonic()
        return response

    def close(self) -> None:
        if self._connection:
            self._connection.transport.abort()
            self._connection = None


class WebSocket(asyncio.Protocol):
    """A table's socket. It calls `on_message` with each text, and `on_close` at its end."""

    _transport: asyncio.Transport

    def __init__(
        self, hello: object, on_message: Callable[[bytes], None], on_close: Callable[[], None]
    ) -> None:
        self.bytes_received = 0
        self._hello = hello
        self._on_message = on_message
        self._on_close = on_close
        self._buffer = b""
        self._is_upgraded = False

    async def open(self, port: int, table_id: str) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)
        if self._transport.is_closing():
            raise ConnectionResetError
        self._transport.write(
            f"GET /api/tables/{table_id}/socket HTTP/1.1\r\n{_browser_headers(port)}"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )

    def close(self) -> None:
        if hasattr(self, "_transport"):
            self._transport.abort()

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._transport = transport

    def connection_lost(self, error: Exception | None) -> None:
        self._on_close()

    def data_received(self, data: bytes) -> None:
        self.bytes_received += len(data)
        self._buffer += data
        if not self._is_upgraded:
            head, self._is_upgraded, rest = self._buffer.partition(b"\r\n\r\n")
            if not self._is_upgraded:
                return None
            if not head.startswith(b"HTTP/1.1 101"):
                return self.close()
            self._buffer = rest
            self._send(_TEXT, msgspec.json.encode(self._hello))
        while len(buffer := self._buffer) >= 2:
            start, length = 2, buffer[1]
            if length >= 126:
                start = 4 if length == 126 else 10
                length = int.from_bytes(buffer[2:start])
            if len(buffer) < start + length:
                return None
            self._buffer = buffer[start + length :]
            self._receive(buffer[0] & 15, buffer[start : start + length])

    def _receive(self, opcode: int, payload: bytes) -> None:
        if opcode == _TEXT:
            self._on_message(payload)
        elif opcode == _PING:
            self._send(_PONG, payload)
        elif opcode == _CLOSE:
            self.close()

    def _send(self, opcode: int, payload: bytes) -> None:
        """Send a frame of under 126 bytes. Its mask is zero, which leaves the payload as it is."""
        assert len(payload) < 126
        if not self._transport.is_closing():
            self._transport.write(bytes([128 | opcode, 128 | len(payload), 0, 0, 0, 0]) + payload)
