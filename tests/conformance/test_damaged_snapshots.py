"""A snapshot with any field out of its range is refused in plain words."""

import json
from contextlib import contextmanager
from functools import cache
from itertools import islice
from random import Random

import pytest

import meadhall
from meadhall import InputError
from meadhall.conformance.random_play import positions, snapshot, step
from meadhall.games import game_ids

NEVER_IN_RANGE = [10**15, -(10**15), 1.5, float("nan"), {"a": 1}]
# A count may be 999. An index may not, and would fail as soon as it was used.
SELDOM_IN_RANGE = [999, -9]


def leaves(data, path=()):
    """Each plain value's path, and the list or object that holds it."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list):
            yield from leaves(value, (*path, key))
        else:
            yield (*path, key), data


def field_of(path):
    """The field that a path leads to. A list's entries share one, and a row's fields do not."""
    last = path[-1] if isinstance(path[-1], str) else min(path[-1], 14)
    return (*(key if isinstance(key, str) else "*" for key in path[:-1]), last)


@cache
def examples(name):
    """The game, and for each field that random play reaches, a snapshot and a place in it."""
    game, found = meadhall.load(name), {}
    for state in islice(positions(game, 0), 0, 900, 7):
        saved = json.loads(json.dumps(snapshot(state)))
        for path, holder in leaves(saved):
            if holder[path[-1]] is not None:
                found.setdefault(field_of(path), (saved, holder, path))
    return game, list(found.values())


@contextmanager
def changed(holder, path, value):
    before, holder[path[-1]] = holder[path[-1]], value
    yield
    holder[path[-1]] = before


def opened(game, saved):
    try:
        return game.decode(saved)
    except InputError:
        return None


@pytest.mark.parametrize("name", game_ids())
def test_no_field_takes_a_value_of_another_type_or_size(name):
    game, fields = examples(name)
    accepted = []
    for saved, holder, path in fields:
        for value in [*NEVER_IN_RANGE, 7 if isinstance(holder[path[-1]], str) else "7"]:
            with changed(holder, path, value):
                if opened(game, saved):
                    accepted.append((path, value))

    assert len(fields) > 10
    assert accepted == []


@pytest.mark.parametrize("name", game_ids())
def test_a_number_that_is_accepted_can_be_played_on(name):
    game, fields = examples(name)
    failures = []
    for saved, holder, path in fields:
        for value in SELDOM_IN_RANGE:
            with changed(holder, path, value):
                state = opened(game, saved)
            try:
                if state:
                    look_and_play(state)
            except Exception as failure:
                failures.append((path, value, repr(failure)))

    assert failures == []


def look_and_play(state):
    rng = Random(0)
    for viewer in (*state.waiting[:1], None):
        state.game.picture(state.view(viewer))
    for _ in range(5):
        if not state.over:
            step(state, rng)


def test_the_refusal_names_the_field():
    game = meadhall.load("nordic-glory")
    saved = snapshot(next(positions(game, 0)))
    saved["position"]["phase"] = 99

    with pytest.raises(InputError, match=r'damaged: "position.phase" is out of range\.'):
        game.decode(saved)
