"""Writes to the terminal, and knows where the user's files go."""

import json
import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import platformdirs
import typer

from meadhall.kernel.errors import InputError

if TYPE_CHECKING:
    from meadhall.match.history import StoredEvent

AsJson = Annotated[bool, typer.Option("--json", help="Report as JSON.")]
Force = Annotated[bool, typer.Option("--force", help="Replace a file that exists.")]

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def say(text: str = "", *, aside: bool = False) -> None:
    """Print text, which may come from a pack or a record and so must not steer the terminal."""
    print(_CONTROL.sub("?", text), file=sys.stderr if aside else sys.stdout, flush=True)


def say_json(data: object) -> None:
    say(json.dumps(data, indent=2))


def say_log(lines: Iterable["StoredEvent"], *, aside: bool = False) -> None:
    for line in lines:
        if line.kind != "phase":
            say(f"\n{line.text}" if line.kind in ("turn", "end") else f"  {line.text}", aside=aside)


def check_new(path: Path, force: bool = False) -> None:
    """Refuse a file that could not be written, before the work that would fill it."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file.")
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is a device or a pipe. Name a file.")
    if not force and os.path.lexists(path):
        raise InputError(f"{path} exists already. Give a new name, or add --force to replace it.")
    if not os.access(path.parent, os.W_OK) or not path.parent.is_dir():
        raise InputError(f"{path} cannot be written: {path.parent} is not a folder open to you.")


def data_folder(*parts: str) -> Path:
    folder = platformdirs.user_data_path("meadhall", appauthor=False).joinpath(*parts)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"The folder {folder} cannot be made: {error.strerror}.") from None
    return folder
