"""Listens on a port and serves until it is stopped."""

import errno
import gc
import os
import signal
import socket
import sys
from collections.abc import Callable, Collection
from contextlib import suppress
from ipaddress import ip_address

import sqlalchemy as sa
import uvicorn
from fastapi import FastAPI

from meadhall.kernel.errors import InputError
from meadhall.server.addresses import url_of
from meadhall.server.api.origins import host_name_in
from meadhall.server.app import create_app
from meadhall.server.limits import MAX_MESSAGE_BYTES, Limits
from meadhall.server.storage.engine import close, connect
from meadhall.server.timeouts import ServerWithTimeouts


def serve(
    host: str,
    port: int,
    database: str | sa.URL,
    limits: Limits,
    announce: Callable[[str], None],
    host_names: Collection[str] = (),
) -> None:
    """Serve until stopped. `announce` is given the URL as soon as a browser can connect."""
    with _listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        # A server that is open to a network may have any name there.
        is_open = not (host_names or ip_address(address).is_loopback)
        names = None if is_open else {host.lower(), *map(host_name_in, host_names)}
        engine = connect(database)
        server = make_server(create_app(engine, limits, names))
        # Workers start with `python -m`, which would let the current folder shadow any module.
        os.environ["PYTHONSAFEPATH"] = "1"
        _allow_many_sockets()
        _tune_garbage_collector()
        _stop_on_signals(server)
        announce(url_of(host, port))
        try:
            server.run([listener])
        finally:
            close(engine)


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
    return ServerWithTimeouts(config)


def _stop_on_signals(server: uvicorn.Server) -> None:
    """Shut down in order on these signals, which would otherwise leave the database open."""

    def stop(*_: object) -> None:
        server.should_exit = True

    for number in signal.Signals:
        is_wanted = number.name in ("SIGTERM", "SIGHUP", "SIGBREAK")
        if is_wanted and signal.getsignal(number) != signal.SIG_IGN:  # As it is under nohup.
            signal.signal(number, stop)


def _tune_garbage_collector() -> None:
    """Run the garbage collector less often, since a view is thousands of short-lived objects."""
    gc.freeze()
    gc.set_threshold(50_000)


def _allow_many_sockets() -> None:
    """Raise the limit on open files, which many systems set at only 256 or 1,024."""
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
                f"Port {port} is in use. If Meadhall is already running, open {url_of(host, port)}"
                " in a browser. Otherwise pick another port with --port."
            ) from None
        raise InputError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    # Connections inherit this. asyncio sets it only on sockets that name their protocol.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
