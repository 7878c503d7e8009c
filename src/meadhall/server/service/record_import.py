"""Checks an uploaded record, which is untrusted, and makes a table of it."""

from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json

from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.match.match import Match
from meadhall.match.record import Excerpt, Record, parse_record
from meadhall.match.replay import replay, watch
from meadhall.server.user_text import Name
from meadhall.tables.creation import issue_credentials, table_for
from meadhall.tables.table import Table

UNPLAYABLE = "This record is damaged: it cannot be played."

_NAMES: TypeAdapter[list[str | None]] = TypeAdapter(list[Name | None])


@dataclass
class CheckedRecord:
    """A record that can be played, and the first move that today's rules play differently."""

    record: Record
    differs_from: int | None

    def table(self) -> tuple[Table, list[dict[str, str | None]]]:
        """Create a table at the record's last position. Returns it with its credentials."""
        record = self.record
        state = record.load_game().decode(record.position or {})
        table = table_for(Match.resume(state, record.seats, record.moves, plays_bots=False))
        credentials = issue_credentials(table)
        for occupant, name in zip(table.seating.sitters, record.names, strict=False):
            if occupant:
                occupant.name = name
        return table, credentials


def check_upload(raw: bytes) -> CheckedRecord | dict[str, Any]:
    """Try all that the server would do with a record. This runs in a worker process.

    For a record that was saved during play, it returns the excerpt as JSON.
    """
    record = parse_record(raw)
    try:
        to_json(record)  # Text that is not Unicode could be neither stored nor sent.
        game = record.load_game()
        if record.excerpt is not None:
            return _excerpt(game, record.excerpt)
        record.names = _NAMES.validate_python(record.names)
        upload = CheckedRecord(record, replay(record).differs_from)
        match = upload.table()[0].match
        stored = [game.decode(move.snapshot) for move in record.moves if move.snapshot]
        for viewer in [*range(game.seats), None]:
            to_json([match.prompt(viewer), *(then.view(viewer) for then in [match.state, *stored])])
        for _ in watch(game, record.moves, lambda _: True, range(10**9)):
            pass
    except InputError:
        raise
    except Exception:
        raise InputError(UNPLAYABLE) from None
    return upload


def _excerpt(game: Game[Any], excerpt: Excerpt) -> dict[str, Any]:
    return {
        "game": game.id,
        "seats": list(game.seat_names[: game.seats]),
        "seat": excerpt.seat,
        "log": [event.as_json() for event in excerpt.log],
        "view": excerpt.view,
        "picture": game.picture(excerpt.view),
        "reference": game.reference(),
    }
