"""`meadhall compare`."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from meadhall.cli import lab
from meadhall.cli.loading import (
    Decks,
    Encoding,
    GameName,
    Options,
    Pack,
    load_game,
    split,
    with_options,
)
from meadhall.cli.output import AsJson, Force
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.workshop.decks import with_decks

AS_IT_IS = ("base", "built-in", "default")

_FORMS = (
    "a pack; a deck's id or list; settings such as `battle-cry.bonus=5`, with commas between them;"
    " or `base` for no change"
)


def compare(
    game: GameName,
    old: Annotated[str | None, typer.Argument(help=f"Each of these is {_FORMS}.")] = None,
    new: Annotated[str | None, typer.Argument()] = None,
    sweep: Annotated[
        str | None, typer.Option(metavar="NUMBER=1..5", help="In place of OLD and NEW.")
    ] = None,
    side: Annotated[
        str | None, typer.Option(help="Whose score to compare. Default: the first deck or seat.")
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
    report: lab.Page = None,
    csv: lab.Sheet = None,
    resume: lab.Resume = False,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Play two packs, decks or sets of options on the same luck, and give the difference."""
    from meadhall.lab import tuning
    from meadhall.lab.comparison import Comparison, Variant
    from meadhall.lab.lineup import Lineup

    def load(cards: Path | None) -> Game[Any]:
        return load_game(game, players, cards, option or [], decks, encoding)

    def variant(name: str, played: Game[Any], luck: int = seed) -> Variant:
        return Variant.of(name, Lineup.of(played, split(bots), luck), side)

    base = load(pack)
    if sweep and not (old or new) and new_seed is None:
        name, values = tuning.read_sweep(sweep)
        # The others are compared with the first, which should be the number as it stands.
        now = tuning.number(base, name)
        values.sort(key=lambda value: value != now)
        tried = [variant(f"{name}={n}", tuning.with_number(base, name, n)) for n in values]
        study = Comparison(tuple(tried), name, tuple(values))
    elif old and new and not sweep:
        before, after = (_changed(base, text, load, encoding) for text in (old, new))
        luck = seed if new_seed is None else new_seed
        study = Comparison((variant(old, before), variant(new, after, luck)))
    else:
        raise InputError("Give OLD and NEW, or else --sweep NUMBER=1..5 alone.")
    asked = lab.Request(games, precision, workers, scheduler, report, csv, resume, force, as_json)
    asked.carry_out(study, study.variants[0].lineup)


def _changed(
    base: Game[Any], text: str, load: Callable[[Path], Game[Any]], encoding: str | None
) -> Game[Any]:
    from meadhall.packs.files import ENDINGS

    path, decks = Path(text), base.options.get("decks")
    # Path's own tests raise if the text is too long to be a name, as many settings are.
    exists = os.path.lexists(path)
    if (exists and path.is_dir()) or path.suffix.lower() in ENDINGS:
        return load(path)
    if text in AS_IT_IS:
        return base
    if "=" in text and not exists:
        return _with_settings(base, text)
    if decks and (exists or text in base.pack["decks"]):
        return with_decks(base, [text, *decks[1:]], encoding)
    raise InputError(f'There is no file or deck "{text:.80}". Give {_FORMS}.')


def _with_settings(game: Game[Any], text: str) -> Game[Any]:
    """An option's own value may hold commas, as in `decks=a,b,lone_troll=yes`."""
    from meadhall.lab.tuning import with_number

    for setting in re.split(r"\s*,\s*(?=[^,]*=)", text):
        name, _, value = setting.partition("=")
        if name not in game.options and re.fullmatch(r"[0-9]{1,4}", value):
            game = with_number(game, name, int(value))
        else:
            game = with_options(game, [setting])
    return game
