"""`meadhall play`."""

import os
import secrets
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from meadhall._atomic import write_file
from meadhall.cli.loading import Decks, Encoding, GameName, Options, Pack, load_game, split
from meadhall.cli.output import AsJson, say, say_json
from meadhall.cli.paths import data_folder
from meadhall.games import players_in
from meadhall.kernel.errors import InputError

if TYPE_CHECKING:
    from meadhall.match.match import Match


def play(
    game: GameName,
    seats: Annotated[
        str | None,
        typer.Option(help="human or a bot for each seat. Default: human,heuristic."),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Fixes the luck and the bots' choices.")] = None,
    option: Options = None,
    pack: Pack = None,
    encoding: Encoding = None,
    decks: Decks = None,
    position: Annotated[Path | None, typer.Option(help="A position's file to start from.")] = None,
    typed_dice: Annotated[
        bool, typer.Option("--typed-dice", help="Roll real dice, and type what they show.")
    ] = False,
    record: Annotated[
        Path | None, typer.Option(help="A new file for the record. Default: your data folder.")
    ] = None,
    resume: Annotated[Path | None, typer.Option(help="Go on from an unfinished record.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play in the terminal, or watch bots play."""
    from meadhall.cli.terminal import Terminal
    from meadhall.match.match import Match
    from meadhall.match.state import HUMAN
    from meadhall.packs.positions.text import settings_in
    from meadhall.packs.short_texts import MAX_POSITION, read_short_text

    players = split(seats) if seats else None
    if resume is None:
        text = read_short_text(position, encoding, MAX_POSITION) if position else None
        asked = settings_in(text, game)
        count = players_in(game, len(players)) if players else asked.players
        typed = [f"{name}={value}" for name, value in asked.options.items()] + (option or [])
        loaded = load_game(game, count, pack, typed, decks, encoding)
        match = Match.start(
            loaded,
            players or [HUMAN] + ["heuristic"] * (loaded.seats - 1),
            seed,
            position=text,
            typed_dice=typed_dice,
            plays_bots=False,
        )
    elif option or pack or decks or position:
        raise InputError("A resumed game keeps its own cards and options, and its position.")
    else:
        match = _resume(game, resume, players, seed, typed_dice)
    file = _RecordFile(match, _new_path(record, game))
    Terminal(match, to_stderr=as_json).run(file.save)
    saved = file.saved
    is_over = saved.result is not None
    if as_json:
        outcome = {"over": is_over, "result": saved.result, "ending": saved.ending}
        say_json({"game": game, "moves": len(saved.moves), "record": str(file.path)} | outcome)
    else:
        later = "" if is_over else " Go on with --resume and that file."
        say(f"\nThe record is saved as {file.path}.{later}", to_stderr=True)


class _RecordFile:
    """Keeps a match's record on disk. It is written at once, so a bad path cannot cost a game."""

    def __init__(self, match: "Match", path: Path) -> None:
        from meadhall.match.record import RecordWriter

        self._match, self._writer = match, RecordWriter()
        self.path = path
        self.save()

    def save(self) -> None:
        from meadhall.match.record import whole_record

        record = whole_record(self._match.state, self._match.players, self._match.moves)
        write_file(self.path, self._writer.dumps(record).encode())
        self.saved = record


def _resume(
    game: str, file: Path, players: list[str] | None, seed: int | None, typed_dice: bool
) -> "Match":
    from meadhall.match.match import Match
    from meadhall.match.record import read_record
    from meadhall.match.replay import replay

    record = read_record(file)
    if record.game != game:
        raise InputError(f"{file} is a record of {record.game}, not of {game}.")
    if record.result is not None:
        raise InputError(f"That game is over. See it with: meadhall replay {file}")
    again = replay(record)
    if again.differs_from is not None:
        note = f"Today's rules differ from move {again.differs_from}: using the stored position."
        say(note, to_stderr=True)
    return Match.resume(
        again.state,
        players or record.seats,
        record.moves,
        seed,
        typed_dice=typed_dice,
        plays_bots=False,
    )


def _new_path(path: Path | None, game: str) -> Path:
    if path is None:
        name = f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}.json"
        return data_folder("records") / name
    if os.path.lexists(path):
        raise InputError(f"{path} exists already. Give --record a new name.")
    return path
