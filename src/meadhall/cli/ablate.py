"""`meadhall ablate`."""

from typing import Annotated

import typer

from meadhall.cli import lab
from meadhall.cli.lab_experiment import ExperimentOptions
from meadhall.cli.loading import Decks, Encoding, GameName, Options, Pack, load_game, split
from meadhall.cli.output import AsJson, Force


def ablate(
    game: GameName,
    games: Annotated[
        int,
        typer.Option(min=1, max=lab.MOST_GAMES, help="For the leaders. Every part gets a tenth."),
    ] = 200,
    bots: lab.Bots = "heuristic",
    seed: lab.Seed = 0,
    pack: Pack = None,
    encoding: Encoding = None,
    decks: Decks = None,
    players: lab.Players = None,
    option: Options = None,
    workers: lab.Workers = None,
    scheduler: lab.Scheduler = None,
    report: lab.ReportFile = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Switch off each card, ability or leader in turn, and rank them by what they are worth."""
    from meadhall.lab.ablation.race import AblationRace
    from meadhall.lab.run.seating import Lineup

    loaded = load_game(game, players, pack, option or [], decks, encoding)
    race = AblationRace(Lineup.of(loaded, split(bots), seed), games)
    ExperimentOptions(workers, scheduler, report, force, as_json).execute(race)
