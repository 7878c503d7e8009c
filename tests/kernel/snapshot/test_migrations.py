"""An older snapshot is brought up to date, one version at a time, and a newer one is refused."""

from copy import deepcopy

import pytest

import meadhall
from meadhall import InputError
from meadhall.games.valhalla.game import Valhalla
from meadhall.kernel.snapshot.migrations import migrated, rename_step


def count_throws_from_zero(snapshot):
    snapshot["position"]["throws"] -= 1


def call_throws_turn(snapshot):
    snapshot["position"]["turn"] = snapshot["position"].pop("throws")


class Revised(Valhalla):
    migrations = (count_throws_from_zero, call_throws_turn)


@pytest.fixture(scope="module")
def game():
    return Revised.load(meadhall.load("valhalla").pack, None, {})


@pytest.mark.parametrize(
    ("version", "stored"),
    [({}, {"throws": 5}), ({"version": 2}, {"throws": 4}), ({"version": 3}, {"turn": 4})],
)
def test_just_the_migrations_after_a_snapshots_version_run_and_in_order(game, version, stored):
    old = game.encode(game.new())
    del old["version"], old["position"]["turn"]
    old |= version | {"position": old["position"] | stored}
    kept = deepcopy(old)

    state = game.decode(old)

    assert (state.turn, game.encode(state)["version"]) == (4, 3)
    assert old == kept


@pytest.mark.parametrize(
    ("version", "message"),
    [(4, "newer version"), (0, '"version" is out'), ("2", '"version" is out'), (1, "damaged")],
)
def test_a_version_that_is_newer_or_wrong_is_refused(game, version, message):
    with pytest.raises(InputError, match=message):
        game.decode(game.encode(game.new()) | {"version": version})


def test_a_step_is_renamed_on_the_stack_and_within_other_steps():
    old = {"format": 1, "steps": [{"pay": [1]}, {"ask": [[{"pay": [0]}], 2]}]}

    new = migrated(old, [rename_step("pay", "spend")])

    assert new["steps"] == [{"spend": [1]}, {"ask": [[{"spend": [0]}], 2]}]
