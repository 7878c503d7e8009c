import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest

import meadhall
from meadhall.adapters.batch import MOST_GAMES, BatchEnv, make
from meadhall.adapters.pettingzoo import Environment
from meadhall.kernel.features import Features


def first_legal(step):
    return step.legal_action_mask.argmax(axis=1)


def run(batch, steps, seed=0):
    """The result of the reset and of each step, when the first legal action is always taken."""
    results = [batch.reset(seed=seed)]
    for _ in range(steps):
        results.append(batch.step(first_legal(results[-1])))
    return results


def row(results, index):
    return [[field[index].tobytes() for field in step] for step in results]


def snapshots(batch):
    return [batch.game.encode(batch.position(index)) for index in range(batch.size)]


def test_each_field_has_a_row_for_each_game():
    batch = make("midgard", 2, players=3)

    step = batch.reset(seed=0)

    assert [(field.shape, field.dtype) for field in step] == [
        ((2, *batch.observation_shape), np.float32),
        ((2, batch.num_actions), np.bool_),
        ((2,), np.int32),
        ((2, 3), np.float32),
        ((2,), np.bool_),
        ((2,), np.bool_),
    ]


def test_a_game_goes_as_in_pettingzoo_and_then_stays_as_it_ended():
    batch = make("valhalla", 1, auto_reset=False)
    step, table = batch.reset(seed=0), Environment(batch.game)
    table.reset()
    table.position, table._rng = batch.position(0), copy.copy(batch._episodes[0].rng)
    table.agent_selection = f"player_{step.current_player[0]}"
    while not step.terminated[0]:
        seen = table.observe(table.agent_selection)
        assert table.agent_selection == f"player_{step.current_player[0]}"
        assert np.array_equal(step.observation[0], seen["observation"])
        assert np.array_equal(step.legal_action_mask[0], seen["action_mask"])
        assert not step.rewards.any()
        table.step(first_legal(step)[0])
        step = batch.step(first_legal(step))

    later = batch.step([10**6])

    assert step.rewards[0].tolist() == list(table.rewards.values())
    assert sorted(step.rewards[0]) == [-1, 1]
    assert (later.terminated[0], later.truncated[0], later.rewards.any()) == (True, False, False)
    assert np.array_equal(later.observation, step.observation)
    assert later.legal_action_mask.all()


def test_the_step_that_ends_a_game_has_its_rewards_and_the_next_games_start():
    kept, replaced = make("valhalla", 1, auto_reset=False), make("valhalla", 1)
    ending, step = kept.reset(seed=0), replaced.reset(seed=0)
    while not ending.terminated[0]:
        ending, step = kept.step(first_legal(ending)), replaced.step(first_legal(step))

    assert (step.terminated[0], step.rewards.tolist()) == (True, ending.rewards.tolist())
    assert sorted(step.rewards[0]) == [-1, 1]
    assert [fleet.home for fleet in replaced.position(0).fleets] == [0, 0]
    assert np.array_equal(step.observation, replaced.observe(step.current_player))
    following = replaced.step(first_legal(step))
    assert (following.terminated[0], following.rewards.any()) == (False, False)


@pytest.mark.parametrize(("auto_reset", "flags"), [(True, "01010"), (False, "01111")])
def test_a_game_is_truncated_at_its_declared_length(auto_reset, flags):
    game = meadhall.load("valhalla")
    game.max_decisions = 2

    _, *steps = run(BatchEnv(game, 1, auto_reset), 5)

    assert "".join(str(int(step.truncated[0])) for step in steps) == flags
    assert not any(step.terminated[0] or step.rewards.any() for step in steps)


def test_a_games_luck_depends_on_the_seed_and_its_index_alone():
    small, large = run(make("valhalla", 2), 12, 7), run(make("valhalla", 3), 12, np.int64(7))

    assert row(small, 1) == row(large, 1)
    assert row(small, 0) != row(small, 1)
    assert row(small, 1) != row(run(make("valhalla", 2), 12, 8), 1)


def test_a_reset_without_a_seed_goes_on_from_the_last_seed():
    def deals():
        batch = make("jack", 1)
        return [batch.reset(seed=seed).observation.tobytes() for seed in (1, None)]

    first, second = deals()

    assert first != second
    assert deals() == [first, second]


def test_the_arrays_and_positions_are_the_callers_to_keep_and_change():
    batch = make("valhalla", 2)
    expected = row(run(batch, 1), 0)
    step = batch.reset(seed=0)
    actions = first_legal(step)
    batch.position(0).resign(0)

    following = batch.step(actions)
    assert row([step, following], 0) == expected
    following.legal_action_mask[:] = True
    with pytest.raises(meadhall.IllegalMove):
        batch.step([batch.num_actions - 1] * 2)


def test_an_illegal_action_is_explained_and_changes_no_game():
    batch = make("valhalla", 3)
    step = batch.reset(seed=0)
    before, actions = snapshots(batch), first_legal(step).tolist()
    masked = int(step.legal_action_mask[2].argmin())
    with pytest.raises(meadhall.IllegalMove) as rules:
        batch.position(2).apply(int(step.current_player[2]), masked)

    for action, said in [
        (masked, f'action {masked}, "{batch.game.keys[masked]}", is not legal for player'),
        (masked, rules.value.reason),
        (-1, "there is no action -1. They run from 0 to 266."),
        (2**63 - 1, f"there is no action {2**63 - 1}."),
    ]:
        with pytest.raises(
            meadhall.IllegalMove, match=r"^Game 2: .* No game was changed\.$"
        ) as got:
            batch.step([*actions[:2], action])
        assert said in str(got.value)

    assert snapshots(batch) == before
    assert row([batch.step(actions)], 2) == row(run(batch, 1)[1:], 2)


@pytest.mark.parametrize(
    "actions", [0, [0], [[0], [0]], [[0], [0, 1]], [0.0, 1.0], [True, True], ["enter"] * 2, None]
)
def test_actions_are_one_whole_number_for_each_game(actions):
    batch = make("valhalla", 2)
    batch.reset()

    with pytest.raises(meadhall.InputError, match="one action for each of the 2 games"):
        batch.step(actions)


def test_any_seat_can_be_observed():
    batch = make("valhalla", 2)
    batch.reset(seed=0)
    seat_1 = batch.observation_names.index("seat/1")

    assert batch.observe(1)[:, seat_1].tolist() == [1, 1]
    assert batch.observe([1, 0])[:, seat_1].tolist() == [1, 0]
    for seats in (2, [0, -1]):
        with pytest.raises(meadhall.InputError, match="seats are 0 to 1"):
            batch.observe(seats)


def test_other_bad_input_is_refused(monkeypatch):
    game = meadhall.load("valhalla")
    for size in (0, MOST_GAMES + 1, 2.0, "2"):
        with pytest.raises(meadhall.InputError, match="1 to 65,536 games"):
            BatchEnv(game, size)
    with pytest.raises(meadhall.InputError, match=r"Call reset\(\) first"):
        BatchEnv(game, 1).step([0])
    with pytest.raises(meadhall.InputError, match="A seed is a whole number"):
        BatchEnv(game, 1).reset(seed=1.5)
    monkeypatch.setattr(type(game), "capabilities", {Features: None})
    with pytest.raises(meadhall.InputError, match=r"has no features\.py"):
        make("valhalla", 1)


def test_a_pickled_batch_plays_on_with_the_same_luck():
    batch = make("valhalla", 2)
    step = run(batch, 3)[-1]

    sent = pickle.loads(pickle.dumps(batch))

    for _ in range(5):
        step, theirs = batch.step(first_legal(step)), sent.step(first_legal(step))
        assert row([step], 1) == row([theirs], 1)


@pytest.mark.slow
def test_a_batch_needs_neither_pettingzoo_nor_openspiel():
    script = """
import sys
sys.modules.update(pettingzoo=None, gymnasium=None, pyspiel=None)
from meadhall.adapters.batch import make
print(make("valhalla", 2).reset().observation.shape)
"""

    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "(2, 90)\n"
