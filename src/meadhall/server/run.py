"""Listens on a port and serves until it is stopped."""

import errno
import socket
from collections.abc import Callable

import uvicorn

from meadhall.kernel.errors import InputError
from meadhall.server.app import create_app
from meadhall.server.database import connect


def serve(host: str, port: int, database: str, announce: Callable[[str], None]) -> None:
    """`announce` is given the address as soon as a browser can connect to it."""
    with _listen(host, port) as listener:
        engine = connect(database)
        config = uvicorn.Config(create_app(engine), log_level="warning", access_log=False)
        name = f"[{host}]" if ":" in host else host
        announce(f"http://{name}:{listener.getsockname()[1]}")
        try:
            uvicorn.Server(config).run([listener])
        finally:
            engine.dispose()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(
                f"Port {port} is in use. If Meadhall is already running, open http://{host}:{port}"
                " in a browser. Otherwise pick another port with --port."
            ) from None
        raise InputError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    # Connections inherit this. asyncio sets it only on sockets that name their protocol.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
