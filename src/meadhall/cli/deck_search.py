"""`meadhall deck search`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from meadhall._atomic import write_folder
from meadhall.cli import lab
from meadhall.cli.lab_experiment import ExperimentOptions
from meadhall.cli.loading import Encoding, Options, Pack, with_options
from meadhall.cli.output import AsJson, Force
from meadhall.cli.paths import check_new_folder


def search(
    pack: Pack = None,
    encoding: Encoding = None,
    games: Annotated[int, typer.Option(help="In all.")] = 10_000,
    bot: Annotated[str, typer.Option(help="It plays both sides.")] = "heuristic",
    seed: lab.Seed = 0,
    option: Options = None,
    keep: Annotated[int, typer.Option(help="How many decks to score and write.")] = 3,
    out: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write each deck's list there.")
    ] = None,
    workers: lab.Workers = None,
    scheduler: lab.Scheduler = None,
    report: lab.ReportFile = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Look for the strongest legal decks, and for pairs of cards that are worth more together."""
    from meadhall.lab.deck_search.search import DeckSearch
    from meadhall.lab.run.seating import Lineup
    from meadhall.packs.deck_building import DeckBuilding
    from meadhall.workshop.game_lookup import game_with

    def write_lists(found: dict[str, Any]) -> None:
        if out:
            lists = (deck["list"].encode() for deck in found["decks"])
            write_folder(out, {f"found-{n}.txt": text for n, text in enumerate(lists, 1)}, True)

    game = with_options(game_with(DeckBuilding, pack, encoding), option or [])
    experiment = DeckSearch(Lineup.of(game, [bot], seed), games, keep)
    if out and not (force and out.is_dir()):
        check_new_folder(out)
    ExperimentOptions(workers, scheduler, report, force, as_json).execute(experiment, write_lists)
