"""Writes and reads a game's record: a JSON file that still opens after the rules change."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from meadhall.games import registration
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.kernel.pack import PackFiles
from meadhall.kernel.state import State
from meadhall.match.history import Input, StoredEvent, log_for

RECORD_VERSION = 1
MAX_RECORD_BYTES = 50_000_000


class Excerpt(BaseModel):
    """All that one viewer knew of a game that was still being played."""

    seat: int | None
    log: list[StoredEvent]
    view: dict[str, Any]


class Record(BaseModel):
    """A saved game. It holds either the `moves` and the last `position`, or an `excerpt`."""

    format: Literal["meadhall-record"] = "meadhall-record"
    version: int = RECORD_VERSION
    game: str
    rules_version: int
    players: int
    options: dict[str, Any]
    seats: list[str]
    # What the people in those seats called themselves.
    names: list[str | None] = []
    result: list[float] | None
    ending: str
    moves: list[Input] = []
    position: dict[str, Any] | None = None
    excerpt: Excerpt | None = None
    pack: PackFiles

    def load_game(self) -> Game[Any]:
        return registration(self.game).load_stored(self.pack, self.players, self.options)

    def dumps(self) -> str:
        return RecordWriter().dumps(self)


class RecordWriter:
    """Serializes a growing game repeatedly, and caches each move's text between calls."""

    def __init__(self) -> None:
        # Each move with its text in the file, and its text for the checksum.
        self._written: list[tuple[Input, str, str]] = []

    def dumps(self, record: Record) -> str:
        written = self._written
        # An undo may have replaced the last moves. Those before a kept one are the same.
        del written[len(record.moves) :]
        while written and written[-1][0] is not record.moves[len(written) - 1]:
            written.pop()
        for move in record.moves[len(written) :]:
            data = move.model_dump()
            written.append((move, _compact(data), _canonical(data)))
        rest = record.model_dump(exclude={"moves"})
        plain = {name: _compact(part) for name, part in rest.items()}
        canonical = {name: _canonical(part) for name, part in rest.items()}
        plain["moves"] = f"[{','.join(text for _, text, _ in written)}]"
        canonical["moves"] = f"[{','.join(text for _, _, text in written)}]"
        plain["checksum"] = f'"{_hash(_joined(canonical, sorted(canonical)))}"'
        return _joined(plain, [*Record.model_fields, "checksum"]) + "\n"


def whole_record(state: State, seats: Sequence[str], moves: Sequence[Input]) -> Record:
    """Build a record with every move, secret ones included."""
    return _record(state.game, state, seats, moves=list(moves), position=state.game.encode(state))


def record_for(
    viewer: int | None, state: State, seats: Sequence[str], moves: Sequence[Input]
) -> Record:
    """Build the whole record if the game is over, and otherwise what the viewer may know."""
    if state.over:
        return whole_record(state, seats, moves)
    log = [StoredEvent(**event.as_json()) for event in log_for(moves, viewer)]
    excerpt = Excerpt(seat=viewer, log=log, view=state.view(viewer))
    return _record(state.known_game(viewer), state, seats, excerpt=excerpt)


def _record(game: Game[Any], state: State, seats: Sequence[str], **contents: Any) -> Record:
    return Record(
        game=game.id,
        rules_version=game.rules_version,
        players=game.players,
        options=game.options,
        seats=list(seats),
        result=None if state.result is None else list(state.result),
        ending=state.ending,
        pack=game.pack,
        **contents,
    )


def _joined(texts: Mapping[str, str], order: Sequence[str]) -> str:
    return "{" + ",".join(f'"{name}":{texts[name]}' for name in order) + "}"


def _compact(data: object, sort_keys: bool = False) -> str:
    return json.dumps(data, separators=(",", ":"), sort_keys=sort_keys)


def _canonical(data: object) -> str:
    """Serialize data for the checksum, which distinguishes damage from a change of rules."""
    return _compact(json.loads(json.dumps(data), parse_float=_number), sort_keys=True)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _number(text: str) -> float:
    """Parse a JSON float so that 1.0 equals 1, since other tools write either for the other."""
    number = float(text)
    return int(number) if number.is_integer() else number


def read_record(path: Path) -> Record:
    """Read a record's file, or raise `InputError` with the cause."""
    try:
        with path.open("rb") as file:
            return parse_record(file.read(MAX_RECORD_BYTES + 1))
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def parse_record(raw: bytes) -> Record:
    """Parse a record and verify its checksum, or raise `InputError` with the cause."""
    data = _json(raw)
    if not isinstance(data, dict) or data.get("format") != "meadhall-record":
        raise InputError("This is not a Meadhall record.")
    if isinstance(data.get("version"), int) and data["version"] > RECORD_VERSION:
        raise InputError("This record was saved by a newer version of Meadhall.")
    checksum = data.pop("checksum", None)
    try:
        record = Record.model_validate(data)
    except ValidationError as error:
        part = ", ".join(map(str, error.errors()[0]["loc"]))
        raise InputError(f"This record is damaged: a part is missing or wrong ({part}).") from None
    if checksum != _hash(_canonical(data)):
        raise InputError("This record is damaged: it has been changed since it was saved.")
    return record


def _json(raw: bytes) -> object:
    if len(raw) > MAX_RECORD_BYTES:
        raise InputError(f"A record is at most {MAX_RECORD_BYTES:,} bytes, and this is larger.")
    if not raw.strip():
        raise InputError("This file is empty.")
    try:
        return json.loads(raw, parse_float=_number)
    except json.JSONDecodeError as error:
        cause = f"its JSON breaks off at line {error.lineno}, column {error.colno}"
    except (ValueError, RecursionError):
        cause = "it cannot be read as JSON text"
    raise InputError(f"This record is damaged, or is not a record: {cause}.")
