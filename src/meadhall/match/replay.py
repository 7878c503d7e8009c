"""Plays a record again under today's rules."""

from dataclasses import dataclass
from typing import Any

from meadhall.kernel.errors import InputError
from meadhall.kernel.state import State
from meadhall.match.moves import Line, perform
from meadhall.match.record import Record


@dataclass(frozen=True)
class Replay:
    """`state` is the position after move `shown`. Moves count from 1, chance included."""

    state: State
    shown: int
    # The first move that today's rules refuse, or that leads to something else.
    differs_from: int | None


def replay(record: Record, until: int | None = None) -> Replay:
    """Where the rules have changed, this falls back on the positions that the record holds."""
    if record.position is None:
        raise InputError("This record was saved during play, and holds only what one seat saw.")
    moves, game = record.moves[:until], record.load_game()
    state, whole = game.new(), len(moves) == len(record.moves)
    for number, move in enumerate(moves, 1):
        try:
            events = [Line.of(event) for event in perform(state, move).events]
        except InputError:
            return _stored(record, len(moves), number)
        if list(map(_outline, events)) != list(map(_outline, move.events)):
            return _stored(record, len(moves), number)
    if whole and game.encode(state) != game.encode(game.decode(record.position)):
        return _stored(record, len(moves), len(moves))
    return Replay(state, len(moves), None)


def _outline(line: Line) -> tuple[Any, ...]:
    """What happened, without the wording, which may improve without the rules changing."""
    facts = {name: fact for name, fact in line.data.items() if not isinstance(fact, list | dict)}
    return line.kind, line.seat, line.audience, facts


def _stored(record: Record, until: int, differs_from: int) -> Replay:
    game = record.load_game()
    snapshots = [move.snapshot for move in record.moves[:-1]] + [record.position]
    for number in range(until, 0, -1):
        if snapshot := snapshots[number - 1]:
            return Replay(game.decode(snapshot), number, differs_from)
    return Replay(game.new(), 0, differs_from)
