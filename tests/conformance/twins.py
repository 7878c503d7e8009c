"""The twin test: two games that differ only in what a viewer may not know must look alike."""

import json
from random import Random

from meadhall.match.moves import Line, perform
from tests.playing import random_move, step, stride


def received(state, viewer):
    """All that a viewer is sent about a position, as bytes would be."""
    options = [] if viewer is None else state.options(viewer)
    offered = [(state.key(viewer, option), state.label(viewer, option)) for option in options]
    purpose = state.chance and state.chance.purpose
    return json.dumps([state.view(viewer), offered, state.awaited(viewer), purpose, state.result])


def told(state, move, viewer):
    """Make a move, and return the viewer's new log lines and the position shown with each."""
    journal = perform(state, move)
    frames = zip(map(Line.of, journal.events), journal.positions, strict=True)
    return [(line.as_told(), then.view(viewer)) for line, then in frames if line.reaches(viewer)]


def _like(move, twin, rng):
    """The same move in the twin; but any card for a draw, or for a pick that the twin lacks."""
    if twin.chance is None:
        keys = [twin.key(move.seat, option) for option in twin.options(move.seat)]
    else:
        keys = [twin.chance.key(outcome) for outcome, _ in twin.chance.outcomes()]
    is_draw = move.type == "chance" and not move.key.startswith("roll:")
    return (
        move
        if move.key in keys and not is_draw
        else move.model_copy(update={"key": rng.choice(keys)})
    )


def check_twins(game, viewer, seed):
    """Before and after each step of a random game, compare the viewer's lot with a twin's."""
    state, rng = game.new(), Random(seed)
    seen = received(state, viewer)
    while not state.over:
        twin = state.resample(viewer, rng)
        assert received(twin, viewer) == seen, "the position leaks"

        move = random_move(state, rng)
        echo, hidden = _like(move, twin, rng), state.secrets(viewer)
        frames, echoed = told(state, move, viewer), told(twin, echo, viewer)
        seen = received(state, viewer)
        if echo == move and state.secrets(viewer) >= hidden:
            assert received(twin, viewer) == seen, "the position leaks after the same move"
            assert frames == echoed, "the log of the same move leaks"
        elif _views(frames) == _views(echoed):
            assert frames == echoed, "the log of a secret move leaks"
        if stride(game) > 1:
            for _ in range(rng.randrange(2 * stride(game))):
                if not state.over:
                    step(state, rng)
            seen = received(state, viewer)


def _views(frames):
    return [view for _, view in frames]
