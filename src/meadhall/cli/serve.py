"""`meadhall serve`."""

import contextlib
import threading
import webbrowser
from typing import TYPE_CHECKING, Annotated

import typer

from meadhall.cli.compile import compile_in_background
from meadhall.cli.output import say
from meadhall.cli.paths import data_folder
from meadhall.kernel.errors import InputError

if TYPE_CHECKING:
    from sqlalchemy import URL

Database = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="URL",
        envvar="MEADHALL_DB",
        help="Such as sqlite:///games.db or postgresql://host/games. Default: your data folder.",
    ),
]


def database_url(given: str | None) -> "str | URL":
    """The given URL, or else that of the SQLite file in the user's data folder."""
    from sqlalchemy import URL

    # Not as text, in which a folder's ? or % would mean something else.
    return given or URL.create("sqlite", database=str(data_folder() / "meadhall.db"))


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8040,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A host name to answer to as well. Repeatable."),
    ] = None,
    db: Database = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=NUMBER", help="Change a limit. Repeatable.")
    ] = None,
    workers: Annotated[
        int, typer.Option(min=1, max=64, help="Server processes. Several need PostgreSQL.")
    ] = 1,
    metrics_port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Serve Prometheus metrics on this port.")
    ] = None,
    metrics_host: Annotated[
        str | None, typer.Option(help="The address to serve the metrics on. Default: 127.0.0.1.")
    ] = None,
    push_service: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="A Web Push service to post to as well. Repeatable."),
    ] = None,
    browser: Annotated[bool, typer.Option("--open/--no-open", help="Open a browser.")] = False,
) -> None:
    """Serve the games to a browser."""
    from meadhall.server import run
    from meadhall.server.limits import Limits
    from meadhall.server.service.players.web_push import parse_services

    if metrics_host is not None and metrics_port is None:
        raise InputError("--metrics-host needs --metrics-port, which turns the metrics on.")
    settings = run.Settings(
        database=database_url(db),
        host=host,
        port=port,
        host_names=allow_host or [],
        push_services=parse_services(push_service or []),
        limits=Limits.parse(limit or []),
        workers=workers,
        metrics_host=metrics_host or "127.0.0.1",
        metrics_port=metrics_port,
    )

    def announce(address: str, metrics: str | None) -> None:
        say(f"Meadhall is at {address} (Ctrl-C stops it; games are kept)")
        if metrics:
            say(f"Its metrics are at {metrics}")
        if browser:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        compile_in_background()

    with contextlib.suppress(KeyboardInterrupt):
        run.serve(settings, announce)
