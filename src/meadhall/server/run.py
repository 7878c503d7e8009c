"""Listens on a port and serves until it is stopped, in this process or in several workers."""

import errno
import gc
import os
import signal
import socket
import sys
from collections.abc import Callable, Collection
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from ipaddress import ip_address

import sqlalchemy as sa
import uvicorn
from fastapi import FastAPI

from meadhall.kernel.errors import InputError
from meadhall.server.addresses import url_of
from meadhall.server.api.origins import host_name_in
from meadhall.server.app import create_app
from meadhall.server.handoff import Routing
from meadhall.server.limits import MAX_MESSAGE_BYTES, Limits
from meadhall.server.storage.engine import close, connect, make_engine
from meadhall.server.timeouts import ServerWithTimeouts
from meadhall.server.workers import Supervisor, WorkerServer, exit_after_parent


@dataclass(frozen=True)
class Settings:
    """What `meadhall serve` was asked for. Without a `metrics_port`, there are no metrics."""

    database: str | sa.URL
    host: str = "127.0.0.1"
    port: int = 0
    host_names: Collection[str] = ()
    push_services: Collection[str] = ()
    limits: Limits = field(default_factory=Limits)
    workers: int = 1
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = None


def serve(settings: Settings, announce: Callable[[str, str | None], None]) -> None:
    """Serve until stopped.

    Once a browser can connect, `announce` is given the server's URL and that of any metrics.
    """
    if settings.workers > 1:
        _check_workers_can_run(settings.database)
    with _listen(settings.host, settings.port) as listener, ExitStack() as stack:
        url, names = url_of(settings.host, listener.getsockname()[1]), _names(settings, listener)
        metrics_url = _export_metrics(settings, stack)
        engine = connect(settings.database)
        stack.callback(close, engine)
        # Child processes would otherwise let the current folder shadow any module.
        os.environ["PYTHONSAFEPATH"] = "1"
        _allow_many_sockets(settings.limits)
        if settings.workers > 1:
            work = partial(_serve_as_worker, settings, listener, names)
            supervisor = Supervisor(settings.workers, work, partial(_forget_worker, settings))
            _stop_on_signals(supervisor)
            announce(url, metrics_url)
            supervisor.run()
        else:
            server = make_server(_prepare_app(settings, engine, names))
            _stop_on_signals(server)
            announce(url, metrics_url)
            server.run([listener])


def make_server(app: FastAPI) -> uvicorn.Server:
    return ServerWithTimeouts(make_config(app))


def make_config(app: FastAPI) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        # The timeouts and the handoff read its connections. The loop is uvloop, except on Windows.
        http="httptools",
        log_level="warning",
        access_log=False,
        ws_max_size=MAX_MESSAGE_BYTES,
        # Compressing costs 300 kB a socket, and lets a message's size hint at what is in it.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )


def _serve_as_worker(
    settings: Settings, listener: socket.socket, names: set[str] | None, routing: Routing
) -> None:
    listener.set_inheritable(False)
    try:
        engine = connect(settings.database)
    except InputError as error:
        sys.exit(str(error))
    app = _prepare_app(settings, engine, names)
    app.state.services.scheduler.owns = routing.owns
    server = WorkerServer(make_config(app), routing)
    _stop_on_signals(server)
    exit_after_parent(server)
    with suppress(KeyboardInterrupt):  # Ctrl-C reaches every process of a terminal's job.
        server.run([listener])
    close(engine)


def _prepare_app(settings: Settings, engine: sa.Engine, names: set[str] | None) -> FastAPI:
    app = create_app(engine, settings.limits, names, settings.push_services)
    if settings.metrics_port is not None:
        from meadhall.server import metrics

        metrics.instrument(app)
    _tune_garbage_collector()
    return app


def _check_workers_can_run(database: str | sa.URL) -> None:
    if sys.platform == "win32":
        raise InputError(
            "--workers does not work on Windows. Start several servers, each on its own port."
        )
    if make_engine(database).dialect.name != "postgresql":
        raise InputError(
            "--workers needs PostgreSQL, because a SQLite file is served by one process."
            " Give --db postgresql://host/games, or leave out --workers."
        )


def _names(settings: Settings, listener: socket.socket) -> set[str] | None:
    """The host names to answer to. None is all, since a network may know the server by any."""
    if not (settings.host_names or ip_address(listener.getsockname()[0]).is_loopback):
        return None
    return {settings.host.lower(), *map(host_name_in, settings.host_names)}


def _export_metrics(settings: Settings, stack: ExitStack) -> str | None:
    """If metrics are wanted, serve them until the stack is closed, and return their URL."""
    if settings.metrics_port is None:
        return None
    from meadhall.server import metrics

    host, port = settings.metrics_host, settings.metrics_port
    try:
        port = stack.enter_context(metrics.exporting(host, port, of_workers=settings.workers > 1))
    except OSError as error:
        raise InputError(
            f"Cannot serve metrics on {host}, port {port}: {error.strerror}."
        ) from None
    return f"{url_of(host, port)}/metrics"


def _forget_worker(settings: Settings, process_id: int) -> None:
    if settings.metrics_port is not None:
        from meadhall.server import metrics

        metrics.forget_worker(process_id)


def _stop_on_signals(server: uvicorn.Server | Supervisor) -> None:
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


def _allow_many_sockets(limits: Limits) -> None:
    """Raise the limit on open files, which many systems set at only 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # Each socket's client may have a second connection open, for its requests.
        wanted = 2 * limits.sockets + 240
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, wanted)), hard))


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
