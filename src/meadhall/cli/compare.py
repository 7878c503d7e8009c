"""`meadhall compare`."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from meadhall.cli import lab
from meadhall.cli.loading import (
    Decks,
    Encoding,
    Options,
    Pack,
    load_game,
    split,
    with_options,
)
from meadhall.cli.output import AsJson, Force
from meadhall.games import game_ids, load_with, registration
from meadhall.kernel.errors import InputError, PackError
from meadhall.kernel.game import Game
from meadhall.packs.decks import with_decks

AS_IT_IS = ("base", "built-in", "default")

_FORMS = (
    "a pack; a deck's id or list; settings such as `battle-cry.bonus=5`, with commas between them;"
    " or `base` for no change"
)


def compare(
    game: Annotated[str, typer.Argument(help="See `meadhall games`. Two packs need none.")],
    old: Annotated[str | None, typer.Argument(help=f"Each of these is {_FORMS}.")] = None,
    new: Annotated[str | None, typer.Argument()] = None,
    sweep: Annotated[
        str | None, typer.Option(metavar="NUMBER=1..5", help="In place of OLD and NEW.")
    ] = None,
    side: Annotated[
        str | None, typer.Option(help="Whose score to compare. Default: who holds the change.")
    ] = None,
    games: lab.Games = None,
    precision: lab.Precision = None,
    bots: lab.Bots = "heuristic",
    seed: lab.Seed = 0,
    new_seed: Annotated[int | None, typer.Option(help="Give NEW other luck than OLD.")] = None,
    pack: Pack = None,
    encoding: Encoding = None,
    decks: Decks = None,
    players: lab.Players = None,
    option: Options = None,
    workers: lab.Workers = None,
    scheduler: lab.Scheduler = None,
    report: lab.ReportFile = None,
    csv: lab.CsvFile = None,
    resume: lab.Resume = False,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Play two packs, decks or sets of options on the same luck, and give the difference."""
    from meadhall.lab import pack_numbers
    from meadhall.lab.comparison import Comparison
    from meadhall.lab.edits import options_to_show, with_shared_options
    from meadhall.lab.run.seating import Lineup

    if old and not (new or sweep) and game not in game_ids() and _is_pack(game):
        game, old, new = _game_of(Path(game), encoding), game, old
    if sweep and not (old or new) and new_seed is None:
        number, values = pack_numbers.read_sweep(sweep)
        base = load_game(game, players, pack, option or [], decks, encoding)
        # The others are compared with the first, which should be the number as it stands.
        now = pack_numbers.number(base, number)
        values.sort(key=lambda value: value != now)
        names = [f"{number}={value}" for value in values]
        played = [pack_numbers.with_number(base, number, value) for value in values]
    elif old and new and not sweep:
        number, values, names = "", [], [old, new]
        files = [name if _is_pack(name) else pack for name in names]
        packs = [_load_pack(game, players, file, encoding) for file in files]
        played = [
            _changed(_with_flags(each, packs, option or [], decks, encoding), name, encoding)
            for name, each in zip(names, packs, strict=True)
        ]
    else:
        raise InputError("Give OLD and NEW, or else --sweep NUMBER=1..5 alone.")
    # Unless the decks were chosen, play those in which the change can be seen.
    are_decks_given = bool(decks) or any("decks=" in text for text in [*(option or []), *names])
    if not are_decks_given and (showing := options_to_show(played[0], played[-1])):
        played = with_shared_options(played, showing)
    seeds = [seed] * len(played) if new_seed is None else [seed, new_seed]
    lineups = [Lineup.of(each, split(bots), luck) for each, luck in zip(played, seeds, strict=True)]
    study = Comparison.of(list(zip(names, lineups, strict=True)), side, number, values)
    asked = lab.RunOptions(
        games, precision, workers, scheduler, report, csv, resume, force, as_json
    )
    asked.execute(study, lineups[0])


def _is_pack(text: str) -> bool:
    from meadhall.packs.discovery import ENDINGS

    # Path's own tests raise if the text is too long to be a name, as many settings are.
    return (os.path.lexists(text) and Path(text).is_dir()) or Path(text).suffix.lower() in ENDINGS


def _load_pack(
    game: str, players: int | None, pack: str | Path | None, encoding: str | None
) -> Game[Any]:
    with _naming_in_errors(pack):
        return load_with(game, players, pack, {}, encoding)


def _game_of(pack: Path, encoding: str | None) -> str:
    """The id of a pack's game. Its notes are dropped here, since loading it gives them again."""
    from meadhall.packs.discovery import read_files
    from meadhall.packs.loader import open_files

    kinds = [*map(registration, game_ids())]
    with _naming_in_errors(pack):
        return open_files(read_files(pack, lambda _: None), kinds, encoding, lambda _: None).kind.id


@contextmanager
def _naming_in_errors(pack: str | Path | None) -> Iterator[None]:
    """Add the pack's name to its problems, which give only a sheet and a row."""
    try:
        yield
    except PackError as error:
        raise PackError([f"{pack} cannot be played:", *error.problems]) from None


def _with_flags(
    game: Game[Any],
    packs: Sequence[Game[Any]],
    options: Sequence[str],
    decks: str | None,
    encoding: str | None,
) -> Game[Any]:
    """Apply `--option` and `--decks`. For a deck that only the other pack has, use the default."""
    game = with_options(game, options)
    if not decks:
        return game
    held = {deck for each in packs for deck in each.pack.get("decks", {})}
    lacking = held - game.pack.get("decks", {}).keys()
    return with_decks(game, ["" if deck in lacking else deck for deck in split(decks)], encoding)


def _changed(base: Game[Any], text: str, encoding: str | None) -> Game[Any]:
    """The variant of `base` that an OLD or NEW argument describes."""
    decks, exists = base.options.get("decks"), os.path.lexists(text)
    if _is_pack(text) or text in AS_IT_IS:
        return base
    if "=" in text and not exists:
        return _with_settings(base, text)
    if decks and (exists or text in base.pack.get("decks", {})):
        return with_decks(base, [text, *decks[1:]], encoding)
    raise InputError(f'There is no file or deck "{text:.80}". Give {_FORMS}.')


def _with_settings(game: Game[Any], text: str) -> Game[Any]:
    """Apply settings that have commas between them, as in `decks=a,b,lone_troll=yes`."""
    from meadhall.lab.pack_numbers import with_number

    for setting in re.split(r"\s*,\s*(?=[^,]*=)", text):
        name, _, value = setting.partition("=")
        if name not in game.options and re.fullmatch(r"[0-9]{1,4}", value):
            game = with_number(game, name, int(value))
        else:
            game = with_options(game, [setting])
    return game
