"""Listens on a port and serves until it is stopped."""

import errno
import gc
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import sqlalchemy as sa
import uvicorn
from fastapi import FastAPI

from meadhall.kernel.errors import InputError
from meadhall.server.app import create_app
from meadhall.server.database import connect
from meadhall.server.limits import MAX_MESSAGE_BYTES, Limits


def serve(
    host: str, port: int, database: str | sa.URL, limits: Limits, announce: Callable[[str], None]
) -> None:
    """`announce` is given the address as soon as a browser can connect to it."""
    with _listen(host, port) as listener:
        engine = connect(database)
        server = make_server(create_app(engine, limits))
        # Workers start with `python -m`, which would let the current folder shadow any module.
        os.environ["PYTHONSAFEPATH"] = "1"
        _allow_many_sockets()
        _collect_less()
        name = f"[{host}]" if ":" in host else host
        announce(f"http://{name}:{listener.getsockname()[1]}")
        try:
            server.run([listener])
        finally:
            engine.dispose()


def make_server(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        ws_max_size=MAX_MESSAGE_BYTES,
        # Compressing costs 300 kB a socket, and lets a message's size hint at what is in it.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def _collect_less() -> None:
    """A view is thousands of short-lived objects, which would keep setting off the collector."""
    gc.freeze()
    gc.set_threshold(50_000)


def _allow_many_sockets() -> None:
    """Many systems start a program with room for only 256 or 1,024 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 10_240)), hard))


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
