"""The `meadhall` command. Each command imports its heavy libraries only when it runs."""

import io
import sys

import typer

from meadhall.cli.backup import backup, restore
from meadhall.cli.battle import battle
from meadhall.cli.cards import cards
from meadhall.cli.compare import compare
from meadhall.cli.deck import deck
from meadhall.cli.games import games
from meadhall.cli.output import say
from meadhall.cli.play import play
from meadhall.cli.replay import replay
from meadhall.cli.serve import serve
from meadhall.cli.simulate import simulate
from meadhall.kernel.errors import InputError

app = typer.Typer(
    help="Tabletop games with every rule enforced.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve, backup, restore, games, play, replay, battle, simulate, compare):
    app.command()(command)
app.add_typer(cards, name="cards")
app.add_typer(deck, name="deck")


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every terminal can write Jörmungandr.
    try:
        app(prog_name="meadhall")
    except InputError as error:
        say(str(error), aside=True)
        sys.exit(2)
