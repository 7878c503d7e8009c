"""`meadhall backup` and `meadhall restore`."""

from pathlib import Path
from typing import Annotated

import typer

from meadhall.cli.output import AsJson, say, say_json
from meadhall.cli.serve import Database, database_url


def backup(
    file: Annotated[Path, typer.Argument(help="A new file, which will be a SQLite database.")],
    db: Database = None,
    as_json: AsJson = False,
) -> None:
    """Copy every table as it stands at one moment. The server may keep running."""
    from meadhall.server.storage.backup import back_up

    _report(back_up(database_url(db), file), "to", file, as_json)


def restore(
    file: Annotated[Path, typer.Argument(help="A file made by `meadhall backup`.")],
    db: Database = None,
    as_json: AsJson = False,
) -> None:
    """Copy a backup into a new or empty database."""
    from meadhall.server.storage.backup import restore

    _report(restore(file, database_url(db)), "from", file, as_json)


def _report(tables: int, way: str, file: Path, as_json: bool) -> None:
    if as_json:
        say_json({"tables": tables, "file": str(file)})
    else:
        say(f"Copied {tables:,} table{'' if tables == 1 else 's'} {way} {file}.")
