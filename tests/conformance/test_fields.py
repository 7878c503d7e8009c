"""The hand-written clones and the tables of fields miss no field of any class in a state.

Compiled classes have no `vars()`, so fields are found with `dir()`.
"""

import json
from contextlib import contextmanager
from functools import cache
from itertools import islice

import pytest

import meadhall
from meadhall.conformance.random_play import positions
from meadhall.games import game_ids
from meadhall.kernel.state import State
from meadhall.kernel.steps import Step

# What a state refers to and never changes, what the kernel works out, and what follows play.
NOT_POSITION = {"game", "helheim", "config", "map", "board", "keys", "chance", "journal", "monitor"}
# A cache, and a count that means nothing across a save.
UNSTORED = {"parsed_drafts", "_phases_opened", "phase_id"}
# These are worked out again from the stored fields.
DERIVED = {
    *("Side.unlocked", "GloryState._kinds", "Hand.count", "Fleet.home"),
    *("GloryState._standing", "GloryState._heard", "GloryState.has_permanents"),
    *("GloryState._lasting_standing", "GloryState._lasting_heard"),
    *("Power.lands", "Power.allies", "Power.pacts", "Power.hosts"),
}


@cache
def sample(name):
    """Positions of random play. They are loaded from snapshots, so that no clone made them."""
    game = meadhall.load(name)
    return [game.decode(game.encode(state)) for state in played(game)]


def played(game):
    return islice(positions(game, 0), 0, 1500, 23)


def is_object(value):
    """Whether this is a part of the position. A pack's cards are shared, and known by number."""
    is_ours = type(value).__module__.startswith("meadhall.")
    return is_ours and not isinstance(value, Step) and not hasattr(value, "number")


@cache
def methods_of(kind):
    return {name for name in dir(kind) if callable(getattr(kind, name, None))}


def fields_of(thing):
    names = set(dir(thing)) - methods_of(type(thing)) - NOT_POSITION - UNSTORED
    return {name: getattr(thing, name) for name in sorted(names) if not name.startswith("__")}


def contents(value):
    """All that can be reached from a value, as plain data in which a list is not a tuple."""
    if isinstance(value, list | tuple):
        return type(value)(map(contents, value))
    if isinstance(value, Step):
        return value.NAME, contents(value.fields())
    if is_object(value):
        fields = {name: contents(field) for name, field in fields_of(value).items()}
        # A fleet's extra ships are stored in rising order.
        return fields | ({"stacked": sorted(fields["stacked"])} if "stacked" in fields else {})
    return value


def objects_in(value):
    if isinstance(value, list | tuple):
        for part in value:
            yield from objects_in(part)
    elif is_object(value):
        yield value
        yield from objects_in(list(fields_of(value).values()))


def another(value):
    """A different value of the same type, or None if none is at hand."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return value + 1
    if isinstance(value, tuple | list) and value:
        first = another(value[0])
        return None if first is None else type(value)([first, *value[1:]])
    return None


@cache
def changeable_fields(name):
    """For each field that play reaches: a state, an object in it, and another value for it."""
    found = {}
    for state in sample(name):
        for thing in objects_in(state):
            for field, value in fields_of(thing).items():
                if (other := another(value)) is not None and can_set(thing, field):
                    found.setdefault(
                        f"{type(thing).__name__}.{field}", (state, thing, field, other)
                    )
    return found


def can_set(thing, field):
    try:
        setattr(thing, field, getattr(thing, field))
    except AttributeError:  # Compiled, a `Final` field is read-only.
        return False
    return True


@contextmanager
def changed(thing, field, value):
    before = getattr(thing, field)
    setattr(thing, field, value)
    try:
        yield
    finally:
        setattr(thing, field, before)


def missed_by(copy, name):
    """The fields of which a change does not reach the copy."""
    missed = set()
    for label, (state, thing, field, other) in changeable_fields(name).items():
        before = copy(state)
        with changed(thing, field, other):
            if copy(state) == before:
                missed.add(label)
    return missed


def cloned(state):
    return contents(state.clone())


@pytest.mark.parametrize("name", game_ids())
def test_a_clone_misses_no_field(name):
    assert len(changeable_fields(name)) > 5
    assert missed_by(cloned, name) == set()


@pytest.mark.parametrize("name", game_ids())
def test_a_snapshot_misses_no_field(name):
    game = sample(name)[0].game
    kernels = set(fields_of(State(game, []))) | {"picks", "confirmed"}

    missed = missed_by(game.encode_position, name)

    assert {label for label in missed - DERIVED if label.split(".")[1] not in kernels} == set()


@pytest.mark.parametrize("name", game_ids())
def test_a_clone_and_a_loaded_state_equal_the_original_in_every_field(name):
    for state in played(meadhall.load(name)):
        loaded = state.game.decode(json.loads(json.dumps(state.game.encode(state))))

        assert contents(loaded) == contents(state.clone()) == contents(state)


@pytest.mark.parametrize("name", game_ids())
def test_a_clone_keeps_a_tuple_that_play_leaves_empty(name):
    empty = {
        (type(thing), field): (state, thing, field)
        for state in sample(name)
        for thing in objects_in(state)
        for field, value in fields_of(thing).items()
        if value == () and field != "effects" and can_set(thing, field)
    }
    for state, thing, field in empty.values():
        before = cloned(state)
        with changed(thing, field, (0,)):
            assert cloned(state) != before, field


def test_a_clone_that_forgets_a_field_is_found():
    def forgetful(state):
        twin = state.clone()
        twin.margin = 0
        return contents(twin)

    assert missed_by(forgetful, "nordic-glory") == {"GloryState.margin"}
