"""`meadhall simulate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from meadhall._atomic import write_file
from meadhall.cli import lab
from meadhall.cli.loading import Encoding, GameName, Options, Pack, split, with_options
from meadhall.cli.output import AsJson, Force, say, say_json
from meadhall.cli.paths import check_new
from meadhall.games import load_with
from meadhall.kernel.errors import InputError

if TYPE_CHECKING:
    from meadhall.lab.run.seating import Lineup


def simulate(
    game: GameName,
    games: lab.Games = None,
    bots: lab.Bots = "heuristic",
    seed: lab.Seed = 0,
    pack: Pack = None,
    encoding: Encoding = None,
    decks: lab.GridDecks = None,
    since: Annotated[
        Path | None,
        typer.Option(metavar="PACK", help="List your changes since this. Default: the built-in."),
    ] = None,
    ask: Annotated[
        str | None,
        typer.Option(metavar="CARDS", help="Ask a stronger bot if these are misplayed, or `none`."),
    ] = None,
    players: lab.Players = None,
    option: Options = None,
    precision: lab.Precision = None,
    workers: lab.Workers = None,
    scheduler: lab.Scheduler = None,
    report: lab.ReportFile = None,
    csv: lab.CsvFile = None,
    resume: lab.Resume = False,
    rerun: Annotated[
        int | None, typer.Option(min=0, metavar="NUMBER", help="Play just this game, for --record.")
    ] = None,
    record: Annotated[Path | None, typer.Option(help="A file for that game's record.")] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Have bots play many games, and report who wins, how, and with which cards."""
    from meadhall.lab.simulation import Simulation

    loaded = load_with(game, players, pack, {}, encoding)
    lineup = lab.lineup_of(with_options(loaded, option or []), bots, seed, decks, encoding)
    if rerun is not None and record is not None:
        _rerun(lineup, rerun, record, force, as_json)
    elif rerun is not None or record is not None:
        raise InputError("--rerun and --record go together, as in: --rerun 17 --record game.json")
    else:
        asked = lab.RunOptions(
            games, precision, workers, scheduler, report, csv, resume, force, as_json
        )
        earlier = load_with(game, players, since, {}, encoding) if pack or since else loaded
        cards = None if ask is None else [] if ask == "none" else split(ask)
        asked.execute(Simulation.of(lineup, earlier, cards), lineup)


def _rerun(lineup: "Lineup", number: int, path: Path, force: bool, as_json: bool) -> None:
    check_new(path, force)
    record, crash = lineup.record(number)
    write_file(path, record.dumps().encode())
    error = crash and f"{type(crash).__name__}: {crash}"
    if as_json:
        outcome = record.model_dump(include={"seats", "options", "result", "ending"})
        say_json({"number": number, "record": str(path), "crash": error} | outcome)
    else:
        say(f"Game {number}: {f'it crashed. {error}' if crash else record.ending}")
        say(f"Open {path} from the lobby, or with `meadhall replay`.")
