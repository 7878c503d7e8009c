"""`meadhall serve`."""

import contextlib
import threading
import webbrowser
from typing import TYPE_CHECKING, Annotated

import typer

from meadhall.cli.compile import compile_in_background
from meadhall.cli.output import say
from meadhall.cli.paths import data_folder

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
    browser: Annotated[bool, typer.Option("--open/--no-open", help="Open a browser.")] = False,
) -> None:
    """Serve the games to a browser."""
    from meadhall.server import run
    from meadhall.server.limits import Limits

    def announce(address: str) -> None:
        say(f"Meadhall is at {address} (Ctrl-C stops it; games are kept)")
        if browser:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        compile_in_background()

    with contextlib.suppress(KeyboardInterrupt):
        run.serve(
            host, port, database_url(db), Limits.parse(limit or []), announce, allow_host or []
        )
