"""The command line and the report of each benchmark."""

import argparse
import json
import os
import platform
import resource
import signal
import sys
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any

import uvloop

import meadhall

Json = dict[str, Any]


def arguments(
    about: str | None, *, release: bool = True, postgres: bool = True, **options: tuple[Any, str]
) -> argparse.ArgumentParser:
    """Build a parser with the usual options and these, each given as its default and its help."""
    parser = argparse.ArgumentParser(
        description=about, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    if postgres:
        parser.add_argument(
            "--postgres",
            nargs="?",
            const=True,
            metavar="URL",
            help="use PostgreSQL: this database, or without a URL a temporary cluster",
        )
    if release:
        parser.add_argument(
            "--release",
            nargs=2,
            type=Path,
            metavar=("CHECKOUT", "PYTHON"),
            help="also measure the release, which is compiled in this checkout for this Python",
        )
    for name, (default, meaning) in options.items():
        flag, explained = f"--{name.replace('_', '-')}", f"{meaning} (default: {default})"
        parser.add_argument(flag, type=type(default), default=default, help=explained)
    return parser


def main(
    parser: argparse.ArgumentParser, measure: Callable[[argparse.Namespace], Awaitable[Json]]
) -> None:
    """Print what `measure` finds as JSON, and exit with 1 unless it has `met` its target."""
    settings = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 60_000), most))
    # As Ctrl-C does, so that the servers and the databases are stopped on the way out.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    found = uvloop.run(measure(settings))
    given = {name: value for name, value in vars(settings).items() if name != "release"}
    if "postgres" in given:
        given["database"] = "PostgreSQL" if given.pop("postgres") else "SQLite"
    setting = {
        "compiled": meadhall.COMPILED,
        "machine": f"{os.cpu_count()} cores, {platform.machine()}",
        "python": platform.python_version(),
    }
    print(json.dumps(setting | given | found))
    sys.exit(not found["met"])


def show_progress(label: str, figures: Json) -> None:
    print(label, json.dumps(figures), file=sys.stderr, flush=True)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def percentile_ms(seconds: Sequence[float], share: float) -> float | None:
    return round(1000 * percentile(seconds, share), 1) if seconds else None
