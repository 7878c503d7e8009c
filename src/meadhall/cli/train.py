"""`meadhall train`."""

import math
import shlex
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from meadhall._atomic import write_file
from meadhall._on_demand import are_available, require
from meadhall.cli import lab
from meadhall.cli.loading import Encoding, GameName, Options, Pack, load_game
from meadhall.cli.output import Force, say
from meadhall.cli.paths import check_new, data_folder
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.kernel.learning_settings import Learning
from meadhall.kernel.pack import digest

if TYPE_CHECKING:
    from meadhall.bots.learned.model import Model
    from meadhall.lab.training.checkpoint import TrainingFolder
    from meadhall.lab.training.trainer import Trainer, Verdict

MOST_MINUTES = 100_000
_UNTRAINED = "untrained"


def train(
    game: GameName,
    minutes: Annotated[float, typer.Option(help="In all, if it is resumed.")] = 10,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.json", help="Default: GAME-model.json.")
    ] = None,
    start: Annotated[
        str | None,
        typer.Option(metavar="FILE.json", help=f"Or {_UNTRAINED}. Default: the shipped model."),
    ] = None,
    pack: Pack = None,
    encoding: Encoding = None,
    decks: Annotated[
        str | None, typer.Option(help="Two decks' ids or deck list files. Default: all the pack's.")
    ] = None,
    players: Annotated[int | None, typer.Option(help="Default: every number.")] = None,
    option: Options = None,
    seed: Annotated[int, typer.Option(help="Of the games that it plays.")] = 0,
    workers: lab.Workers = None,
    scheduler: lab.Scheduler = None,
    resume: lab.Resume = False,
    force: Force = False,
) -> None:
    """Learn a game or a pack by self-play, for the bots expert@FILE and quick@FILE."""
    if not (math.isfinite(minutes) and 0 < minutes <= MOST_MINUTES):
        raise InputError(f"--minutes is more than 0, and at most {MOST_MINUTES:,}.")
    loaded = load_game(game, players, pack, option or [], decks, encoding)
    if not loaded.has(Learning):
        raise InputError(f"{loaded.title} cannot be learned: it gives no features for a model.")
    out = out or Path(f"{loaded.id}-model.json")
    check_new(out, force or resume)
    first = _starting_model(loaded, start)
    _require_libraries()
    import msgspec

    from meadhall.lab.run.version import software_version
    from meadhall.lab.training.checkpoint import Progress, TrainingFolder
    from meadhall.lab.training.generation import Setups
    from meadhall.lab.training.trainer import Trainer

    setups = Setups.of(loaded, any_players=players is None, any_decks=decks is None)
    setting = [loaded.id, loaded.fingerprint, loaded.options, setups[1:], seed, str(out.resolve())]
    folder = TrainingFolder(data_folder("training") / digest([*setting, software_version()]))
    if folder.exists() and not (resume or force):
        raise InputError("That training was stopped. Add --resume, or --force to start again.")
    progress, window = folder.load() if resume else (Progress(first, first, first), [])
    if progress.seconds >= 60 * minutes:
        raise InputError(
            f"That training has had {progress.seconds / 60:.1f} minutes. To go on, raise --minutes."
        )
    flags: dict[str, object] = {
        "start": start and Path(start).name,
        "pack": pack and pack.name,
        "decks": decks,
    }
    flags |= {"players": players, "minutes": f"{minutes:g}", "workers": workers, "seed": seed}
    commands = [*progress.start.commands, _command(loaded, flags, option or [])]
    progress.learner = msgspec.structs.replace(progress.learner, commands=commands)
    trainer = Trainer(setups, 60 * minutes, seed, progress, window)
    with lab.stopping_on_signal(trainer.stop):
        _run(trainer, folder, out, workers, scheduler)
    _conclude(trainer, folder, out)


def _starting_model(game: Game[Any], start: str | None) -> "Model":
    from meadhall.bots.learned.binding import bind
    from meadhall.bots.learned.model import read_model, shipped, untrained

    if start is None:
        return shipped(game)
    model = untrained(game) if start == _UNTRAINED else read_model(Path(start))
    bind(game, model)  # Refuses another game's.
    return model


def _require_libraries() -> None:
    if not are_available("jax", "optax"):
        raise InputError('Training needs an extra. In a clone: pip install ".[train]"')
    require("optax")
    require("scipy")


def _command(game: Game[Any], flags: dict[str, Any], options: list[str]) -> str:
    """The command as a model records it."""
    words = [word for name, value in flags.items() if value for word in (f"--{name}", str(value))]
    words += [word for option in options for word in ("--option", option)]
    return shlex.join(["meadhall", "train", game.id, *words])


def _run(
    trainer: "Trainer",
    folder: "TrainingFolder",
    out: Path,
    workers: int | None,
    scheduler: str | None,
) -> None:
    """Train with a progress bar, and save after each generation."""
    from rich.console import Console
    from rich.progress import Progress

    from meadhall.cli.compile import compile_for_run, is_worth_compiling

    progress, console = trainer.progress, Console(stderr=True)
    bar = Progress(console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task("Starting", total=trainer.seconds)

    def tick() -> None:
        bar.update(task, completed=progress.seconds, description=f"{progress.games:,} games")

    with closing(lab.open_executor(workers, scheduler)) as executor:
        if not scheduler and is_worth_compiling(trainer.seconds - progress.seconds):
            compile_for_run(trainer.stop)
        with bar:
            for verdict in trainer.generations(executor, tick):
                if verdict.is_kept:
                    write_file(out, progress.best.dumps())
                folder.save(progress, trainer.window[-1])
                say(_line(progress.generations, progress.seconds, verdict), to_stderr=True)


def _line(generation: int, seconds: float, verdict: "Verdict") -> str:
    played = f"Generation {generation}, at {seconds / 60:.1f} minutes: {verdict.games:,} games."
    if verdict.gain is None:
        return played
    gain, error = 100 * verdict.gain.value, 100 * verdict.gain.error
    lead = f"Against the best so far, {gain:+.1f} ± {error:.1f} points"
    return f"{played} {lead}: {'kept' if verdict.is_kept else 'not kept'}."


def _conclude(trainer: "Trainer", folder: "TrainingFolder", out: Path) -> None:
    progress = trainer.progress
    for error, games in trainer.crashes.items():
        say(f"{games:,} games crashed, and were left out. {error}")
    if progress.best_generation:
        write_file(out, progress.best.dumps())
        say(f"{out} has the best model. To try it against the shipped one, with the same flags:")
        bots = shlex.quote(f"quick@{out},quick")
        say(f"  meadhall simulate {progress.best.game} --bots {bots}")
    else:
        say(f"In {progress.games:,} games no model beat the first, so {out} was not written.")
    if trainer.stop.is_set():
        if folder.exists():
            more = " and raise --minutes" if progress.seconds >= trainer.seconds else ""
            say(f"To go on, add --resume to the same command{more}.")
        raise typer.Exit(lab.INTERRUPTED)
    folder.delete()
