"""`meadhall tune`."""

from pathlib import Path
from typing import Annotated

import typer

from meadhall._on_demand import require
from meadhall.cli import cards, lab
from meadhall.cli.lab_experiment import ExperimentOptions
from meadhall.cli.loading import Encoding, GameName, Options, Pack, with_options
from meadhall.cli.output import AsJson, Force, say
from meadhall.games import registration
from meadhall.kernel.errors import InputError

_MOST_TRIALS = 500


def tune(
    game: GameName,
    numbers: Annotated[
        list[str], typer.Argument(metavar="NUMBER=1..5...", help="What may move, and how far.")
    ],
    goal: Annotated[
        list[str],
        typer.Option(help="Such as decks=50%, leaders=even or length=20+-2. Repeatable."),
    ],
    games: Annotated[
        int, typer.Option(min=1, max=lab.MOST_GAMES, help="The most for one trial.")
    ] = lab.USUAL_GAMES,
    trials: Annotated[
        int, typer.Option(min=1, max=_MOST_TRIALS, help="How many changes to explore.")
    ] = 20,
    confirm: Annotated[
        int | None,
        typer.Option(min=1, max=lab.MOST_GAMES, help="Fresh games. Default: twice --games."),
    ] = None,
    bots: lab.Bots = "heuristic",
    seed: lab.Seed = 0,
    pack: Pack = None,
    encoding: Encoding = None,
    decks: lab.GridDecks = None,
    players: lab.Players = None,
    option: Options = None,
    workers: lab.Workers = None,
    scheduler: lab.Scheduler = None,
    report: lab.ReportFile = None,
    save: Annotated[
        Path | None, typer.Option(help="Write the changed pack: a new .xlsx file or folder.")
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Find the smallest change to some numbers that meets a goal, and confirm it on fresh seeds."""
    from meadhall.lab.pack_numbers import source_with_numbers
    from meadhall.lab.tuning.experiment import Tuning
    from meadhall.packs.loader import open_pack

    source = open_pack(registration(game), pack, encoding)
    loaded = with_options(source.load(players), option or [])
    lineup = lab.lineup_of(loaded, bots, seed, decks, encoding)
    tuning = Tuning(lineup, numbers, goal, games, trials, confirm)
    if save and report and save.resolve() in (report.resolve(), *report.resolve().parents):
        raise InputError("The pack needs a place of its own: give --report another one.")
    form = cards.check_pack_file(save, None, force) if save else None
    require("optuna")  # A failure to fetch it must come before the games.

    def write_pack(_: object) -> None:
        if save and form and tuning.is_done and tuning.proposal():
            cards.write_pack(source_with_numbers(source, tuning.proposal()), save, form, pack)
            say(f"Wrote the changed pack to {save}.", to_stderr=True)
        elif save:
            why = "no change is proposed" if tuning.is_done else "the run was stopped"
            say(f"{save} is not written, as {why}.", to_stderr=True)

    ExperimentOptions(workers, scheduler, report, force, as_json).execute(tuning, write_pack)
