"""Replays a stored history under today's rules, and detects where they differ."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from meadhall.kernel.errors import InputError
from meadhall.kernel.events import NOTE
from meadhall.kernel.game import Game
from meadhall.kernel.state import State
from meadhall.match.history import Input, StoredEvent, perform
from meadhall.match.record import Record


@dataclass(frozen=True)
class Replay:
    """The result of a replay: the `state` after move `shown`. Moves, chance too, count from 1."""

    state: State
    shown: int
    # The first move that today's rules refuse, or that leads to something else.
    differs_from: int | None


def replay(record: Record, until: int | None = None) -> Replay:
    """Replay a record. Where the rules have changed, fall back on its stored snapshots."""
    if record.position is None:
        raise InputError("This record was saved during play, and holds only what one seat saw.")
    moves, game = record.moves[:until], record.load_game()
    state, whole = game.new(), len(moves) == len(record.moves)
    for number, move in enumerate(moves, 1):
        if frames_of(state, [move]) is None:
            return _from_snapshot(record, len(moves), number)
    if whole and _unworded(state) != _unworded(game.decode(record.position)):
        return _from_snapshot(record, len(moves), len(moves))
    return Replay(state, len(moves), None)


def frames_of(state: State, moves: Sequence[Input]) -> list[tuple[StoredEvent, State]] | None:
    """Apply these moves, and return each of their events with the position just after it.

    Returns None if today's rules play them differently, and the state is then unusable.
    """
    frames: list[tuple[StoredEvent, State]] = []
    for move in moves:
        try:
            journal = perform(state, move)
        except InputError:
            return None
        logged = [*zip(journal.events, journal.positions, strict=True)]
        # A stored move may be from before the rules wrote these notes, and still plays the same.
        if all(event.kind != NOTE for event in move.events):
            logged = [(event, position) for event, position in logged if event.kind != NOTE]
        if [_facts_of(StoredEvent.of(event)) for event, _ in logged] != [
            *map(_facts_of, move.events)
        ]:
            return None
        frames += zip(move.events, [position for _, position in logged], strict=True)
    return frames


def position_after(game: Game[Any], moves: Sequence[Input]) -> State | None:
    """Replay from the last snapshot. Returns None if today's rules play the moves differently."""
    state, length = last_snapshot(game, moves)
    return None if frames_of(state, moves[length:]) is None else state


def watch(
    game: Game[Any], moves: Sequence[Input], shows: Callable[[StoredEvent], bool], steps: range
) -> Iterator[tuple[StoredEvent, State, bool]]:
    """Yield a range of the events that `shows` accepts, each with the position just after it.

    The flag is false where the rules have changed, and the position is then the last one known.
    """
    counts = list(accumulate(sum(map(shows, move.events)) for move in moves))
    state, length = last_snapshot(game, moves[: bisect_right(counts, steps.start)])
    step, known, is_exact = counts[length - 1] if length else 0, state.clone(), True
    for move in moves[length:]:
        if step >= steps.stop:
            return
        frames = frames_of(state, [move]) if is_exact else None
        is_exact = frames is not None or move.snapshot is not None
        if move.snapshot is not None:
            state = game.decode(move.snapshot)
        if is_exact:
            known = state.clone()
        for event, position in frames or [(event, known) for event in move.events]:
            if shows(event) and step in steps:
                yield event, position, frames is not None
            step += shows(event)


def last_snapshot(game: Game[Any], moves: Sequence[Input]) -> tuple[State, int]:
    """The latest state that these moves have stored, and how many of them lead to it."""
    for length in range(len(moves), 0, -1):
        if snapshot := moves[length - 1].snapshot:
            return game.decode(snapshot), length
    return game.new(), 0


def _facts_of(event: StoredEvent) -> tuple[Any, ...]:
    """An event without its wording, which may improve without the rules changing."""
    facts = {name: fact for name, fact in event.data.items() if not isinstance(fact, list | dict)}
    return event.kind, event.seat, event.audience, facts


def _unworded(state: State) -> dict[str, Any]:
    """A state's snapshot, without the fields that hold only wording."""
    snapshot = state.game.encode(state)
    for name in state.game.wording:
        del snapshot["position"][name]
    return snapshot


def _from_snapshot(record: Record, until: int, differs_from: int) -> Replay:
    game = record.load_game()
    if until == len(record.moves) and record.position is not None:
        return Replay(game.decode(record.position), until, differs_from)
    return Replay(*last_snapshot(game, record.moves[:until]), differs_from)
