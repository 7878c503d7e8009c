"""The `meadhall` command. Each command imports its heavy libraries only when it runs."""

import io
import os
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from typing import Annotated, NoReturn

import typer

import meadhall
from meadhall.cli import ablate, cards, deck, deck_search, remove
from meadhall.cli.backup import backup, restore
from meadhall.cli.battle import battle
from meadhall.cli.compare import compare
from meadhall.cli.compile import compile_engine
from meadhall.cli.games import games
from meadhall.cli.output import say
from meadhall.cli.play import play
from meadhall.cli.printing import print_cards
from meadhall.cli.replay import replay
from meadhall.cli.serve import serve
from meadhall.cli.simulate import simulate
from meadhall.cli.train import train
from meadhall.cli.tune import tune
from meadhall.kernel.errors import InputError

_GROUPS = {
    "cards": "Export, check, compare and print a game's cards.",
    "deck": "Check and write deck lists, and search for strong decks.",
    "remove": "Delete a table, a pack or a name from a server.",
}
# By name, each with the arguments of its example.
COMMANDS: dict[str, tuple[Callable[..., None], str]] = {
    "serve": (serve, "--open"),
    "games": (games, "--json"),
    "play": (play, "valhalla --seats human,search"),
    "replay": (replay, "game.json --seat 0"),
    "battle": (battle, "--totals 25 20 --dice 3 3"),
    "simulate": (simulate, "nordic-glory --games 2000 --report balance.html"),
    "compare": (compare, "nordic-glory base battle-cry.bonus=5"),
    "ablate": (ablate.ablate, "nordic-glory --decks mine.txt,drang --report causes.html"),
    "tune": (tune, "nordic-glory battle-cry.bonus=1..8 red-reaver.attack=4..9 --goal decks=50%"),
    "train": (train, "nordic-glory --pack mine.xlsx --minutes 10"),
    "compile": (compile_engine, ""),
    "backup": (backup, "saved.db"),
    "restore": (restore, "saved.db --db sqlite:///new.db"),
    "remove table": (remove.table, "5f0c2a9e41d7b36c8a1e90d4"),
    "remove pack": (remove.pack, "5f0c2a9e41d7b36c8a1e90d4"),
    "remove name": (remove.name, "Loki"),
    "cards export": (cards.export, "nordic-glory mine.xlsx"),
    "cards check": (cards.check, "mine.xlsx"),
    "cards diff": (cards.diff, "nordic-glory mine.xlsx"),
    "cards print": (print_cards, "nordic-glory thegn.pdf --deck thegn"),
    "deck check": (deck.check, "mine.txt"),
    "deck show": (deck.show, "thegn"),
    "deck search": (deck_search.search, "--out found --report search.html"),
}


def _say_version(wanted: bool) -> None:
    if wanted:
        build = "compiled" if meadhall.COMPILED else "not compiled"
        say(f"meadhall {version('meadhall')} ({build})")
        raise typer.Exit


def _begin(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_say_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Tabletop games with every rule enforced."""


def _assemble() -> typer.Typer:
    whole = typer.Typer(callback=_begin, no_args_is_help=True, pretty_exceptions_enable=False)
    groups = {
        name: typer.Typer(help=words, no_args_is_help=True) for name, words in _GROUPS.items()
    }
    for name, (command, example) in COMMANDS.items():
        group, _, last = name.rpartition(" ")
        groups.get(group, whole).command(last, epilog=f"Example: meadhall {name} {example}")(
            command
        )
    for name, part in groups.items():
        whole.add_typer(part, name=name)
    return whole


def main() -> None:
    """Run the command line. Bad input prints its cause, and exits with 2."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every terminal can write Jörmungandr.
    try:
        with warnings.catch_warnings(action="default", category=meadhall.InputWarning):
            warnings.showwarning = lambda message, *_, **__: say(f"Note: {message}", to_stderr=True)
            _assemble()(prog_name="meadhall")
    except InputError as error:
        _fail(str(error))
    except OSError as error:
        subject = error.filename or "Meadhall cannot go on"
        _fail(f"{subject}: {error.strerror or error}.")


def _fail(message: str) -> NoReturn:
    with suppress(OSError):
        say(message, to_stderr=True)
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            # Python would otherwise try the stream again as it exits, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(2)
