"""`meadhall cards`."""

import typer

cards = typer.Typer(help="Export, check, compare and print a game's cards.", no_args_is_help=True)
