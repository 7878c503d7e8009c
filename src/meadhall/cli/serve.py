"""`meadhall serve`."""

import contextlib
import threading
import webbrowser
from typing import Annotated

import typer

from meadhall.cli.output import data_folder, say


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8040,
    db: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Such as sqlite:///games.db. Default: your data folder."),
    ] = None,
    browser: Annotated[bool, typer.Option("--open/--no-open", help="Open a browser.")] = False,
) -> None:
    """Serve the games to a browser."""
    from meadhall.server import run

    def announce(address: str) -> None:
        say(f"Meadhall is at {address} (Ctrl-C stops it; games are kept)")
        if browser:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    with contextlib.suppress(KeyboardInterrupt):
        run.serve(host, port, db or f"sqlite:///{data_folder() / 'meadhall.db'}", announce)
