"""The twin test: two games that differ only in what a viewer may not know must look alike."""

import json
from random import Random
from typing import Any, NamedTuple

from meadhall.conformance.random_play import AnyGame, random_move, step, stride
from meadhall.kernel.state import State
from meadhall.match.history import Input, StoredEvent, perform

# Log lines, each with the view that is shown beside it.
Frames = list[tuple[dict[str, Any], dict[str, Any]]]


def observation(state: State, viewer: int | None) -> str:
    """All that a viewer is sent about a position, as JSON."""
    offered = [] if viewer is None else state.describe_options(viewer)
    purpose = state.chance and state.chance.purpose
    return json.dumps([state.view(viewer), offered, state.awaited(viewer), purpose, state.result])


class MoveObservation(NamedTuple):
    """What a viewer is sent about one move, and whether it revealed anything to them."""

    frames: Frames
    has_learned: bool


def observe_move(state: State, move: Input, viewer: int | None) -> MoveObservation:
    """Make a move, and return the viewer's new log lines and whether it revealed anything."""
    journal = perform(state, move)
    lines = zip(map(StoredEvent.of, journal.events), journal.positions, strict=True)
    frames = [
        (line.as_json(), then.view(viewer)) for line, then in lines if line.is_visible_to(viewer)
    ]
    return MoveObservation(frames, journal.reveals(viewer) > 0)


def _matching_move(move: Input, twin: State, rng: Random) -> Input:
    """The same move in the twin; but any card for a draw, or for a pick that the twin lacks."""
    if twin.chance is None:
        assert move.seat is not None
        keys = [twin.key(move.seat, option) for option in twin.options(move.seat)]
    else:
        keys = [twin.chance.key(outcome) for outcome, _ in twin.chance.outcomes()]
    is_draw = move.type == "chance" and not move.key.startswith("roll:")
    return (
        move
        if move.key in keys and not is_draw
        else move.model_copy(update={"key": rng.choice(keys)})
    )


def check_twins(game: AnyGame, viewer: int | None, seed: int) -> None:
    """Before and after each step of a random game, compare what the viewer sees with a twin's."""
    state, rng = game.new(), Random(seed)
    seen = observation(state, viewer)
    while not state.over:
        twin = state.resample(viewer, rng)
        assert observation(twin, viewer) == seen, "the position leaks"

        move = random_move(state, rng)
        twin_move = _matching_move(move, twin, rng)
        frames, has_learned = observe_move(state, move, viewer)
        twin_frames = observe_move(twin, twin_move, viewer).frames
        seen = observation(state, viewer)
        # The end of a game shows what `known_to` kept from the viewer.
        has_learned |= state.over and twin.game is not game
        if twin_move == move and not has_learned:
            assert observation(twin, viewer) == seen, "the position leaks after the same move"
            assert frames == twin_frames, "the log of the same move leaks"
        elif _views(frames) == _views(twin_frames):
            assert frames == twin_frames, "the log of a secret move leaks"
        if stride(game) > 1:
            for _ in range(rng.randrange(2 * stride(game))):
                if not state.over:
                    step(state, rng)
            seen = observation(state, viewer)


def _views(frames: Frames) -> list[dict[str, Any]]:
    return [view for _, view in frames]
