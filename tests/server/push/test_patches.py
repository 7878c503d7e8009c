"""A patch turns one JSON object into another, and holds only what differs."""

import json
from random import Random

import pytest

from meadhall.server.push.patches import Differ
from tests.server.patching import patched


def sent(old, new):
    return json.loads(json.dumps(Differ().patch(old, new)))


def random_value(rng, depth):
    kind = rng.choice("ldlds" if depth else "s")
    if kind == "l":
        return [random_value(rng, depth - 1) for _ in range(rng.randrange(3))]
    if kind == "d":
        return {name: random_value(rng, depth - 1) for name in rng.sample("ab0", rng.randrange(3))}
    return rng.choice([None, 2, 3.5, "", "a", True])


def test_any_object_can_be_patched_into_any_other():
    rng = Random(0)
    for _ in range(3000):
        old, new = ({"value": random_value(rng, 3)} for _ in range(2))
        assert patched(old, sent(old, new)) == new


@pytest.mark.parametrize(
    ("old", "new", "patch"),
    [
        ({"a": [1, {"b": 2}]}, {"a": [1, {"b": 2}]}, {}),
        ({"a": [1, {"b": 2, "c": 3}]}, {"a": [1, {"b": 2, "c": None}]}, {"a": {"1": {"c": None}}}),
        ({"a": 1, "b": 2}, {"b": 2, "c": {}}, {"a": [], "c": {}}),
        ({"a": 1}, {"a": {"b": 2}}, {"a": [{"b": 2}]}),
        ({}, {"a": [{"b": 1, "c": 2}, {"b": 1, "c": 3}]}, {"a": [{"b": 1, "c": 2}, {"c": 3}]}),
        ({"a": [1, 2]}, {"a": [1, 2, [3]]}, {"a": {"2": [[3]]}}),
        ({"a": [1, 2]}, {"a": [2]}, {"a": [[2]]}),
    ],
)
def test_a_patch_holds_only_the_changes(old, new, patch):
    assert sent(old, new) == patch
