"""Writes to the terminal."""

import json
import re
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from meadhall.match.history import StoredEvent

AsJson = Annotated[bool, typer.Option("--json", help="Report as JSON.")]
Force = Annotated[bool, typer.Option("--force", help="Replace a file that exists.")]

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def say(text: str = "", *, to_stderr: bool = False) -> None:
    """Print text, without the control characters that a pack or a record could hold."""
    print(_CONTROL.sub("?", text), file=sys.stderr if to_stderr else sys.stdout, flush=True)


def say_json(data: object) -> None:
    say(json.dumps(data, indent=2))


def say_log(lines: Iterable["StoredEvent"], *, to_stderr: bool = False) -> None:
    """Print log lines, with an empty line before each turn."""
    for line in lines:
        if line.text and line.kind != "phase":
            say(
                f"\n{line.text}" if line.kind in ("turn", "end") else f"  {line.text}",
                to_stderr=to_stderr,
            )
