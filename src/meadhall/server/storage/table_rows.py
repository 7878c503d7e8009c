"""Turns a table, and a change to one, into the rows that store it."""

import time
from collections.abc import Sequence
from typing import NamedTuple, Self

import msgspec

from meadhall.match.clock import Clock
from meadhall.match.encoding import encode
from meadhall.match.history import Input
from meadhall.match.state import MatchProgress
from meadhall.tables.channels import channel_of
from meadhall.tables.commands import TableTransition
from meadhall.tables.seats import Seating
from meadhall.tables.table import Table

# A server that has not made a bot's move in this time is taken to be gone, and any other may.
BOT_GRACE_SECONDS = 15


class Contents(msgspec.Struct):
    """The JSON in a table's row: all that changes, apart from its moves and its chat."""

    seats: list[str]
    position: msgspec.Raw
    progress: MatchProgress
    party: Seating  # The stored name of `Table.seating`.
    clock: Clock
    versions: list[int]


class TableRow(NamedTuple):
    """The columns of a table's row that each change writes, after its id."""

    id: str
    revision: int
    contents: str
    due: float | None
    active: int | None
    rules_version: int

    @classmethod
    def of(cls, table: Table) -> Self:
        match, now = table.match, time.time()
        position, seating = match.encoded_snapshot(), table.seating
        contents = Contents(
            match.players, position, match.progress, seating, table.clock, table.versions
        )
        times = [table.clock.next_timeout(seat) for seat in match.state.waiting]
        times += [now + BOT_GRACE_SECONDS] if table.tasks(now) else []
        return cls(
            table.id,
            table.revision,
            encode(contents).decode(),
            due=min(filter(None, times), default=None),
            active=None if match.state.over else today(),
            rules_version=match.state.game.rules_version,
        )


class MoveRow(NamedTuple):
    table_id: str
    number: int
    move: str


class ChatRow(NamedTuple):
    table_id: str
    number: int
    channel: int
    remark: str


class Write(NamedTuple):
    """All the rows of one change, which is stored only over the revision before its own."""

    table: TableRow
    # If moves were taken back: how many stand.
    cut_to: int | None
    moves: list[MoveRow]
    chat: list[ChatRow]

    @classmethod
    def of(cls, transition: TableTransition) -> Self:
        table, played = transition.table, transition.match
        first = table.seating.chat_length - len(transition.said) + 1
        chat = [
            ChatRow(table.id, number, channel_of(message.to), message.model_dump_json())
            for number, message in enumerate(transition.said, first)
        ]
        cut_to = played.kept if played.rewound else None
        return cls(TableRow.of(table), cut_to, move_rows(table, played.moves), chat)


def move_rows(table: Table, moves: Sequence[Input]) -> list[MoveRow]:
    """Build the rows of the last moves of a table's history."""
    first = table.match.progress.length - len(moves) + 1
    return [
        MoveRow(table.id, number, move.model_dump_json(exclude_defaults=True))
        for number, move in enumerate(moves, first)
    ]


def today() -> int:
    """The day, counted from 1970."""
    return int(time.time() // 86_400)
