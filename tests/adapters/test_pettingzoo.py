import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import meadhall
from meadhall.adapters.observations import observations_of
from meadhall.adapters.pettingzoo import Environment, env
from meadhall.adapters.turns import move, payoffs
from meadhall.games import OWN_GAMES
from meadhall.kernel.features import Features
from tests.games.nordic_glory.twin_lists import LISTS
from tests.playing import positions, prompts

# PettingZoo says these of any environment with a mask that is not on its own list.
pytestmark = pytest.mark.filterwarnings(
    "error", "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent"
)


def play(table, seed, steps=10**6):
    """Random play. Returns each agent's last reward, and whether it was terminated or truncated."""
    table.reset(seed=seed)
    rng, ends = Random(0), {}
    for agent in table.agent_iter(steps):
        seen, reward, terminated, truncated, _ = table.last()
        if terminated or truncated:
            ends[agent] = reward, terminated, truncated
        table.step(None if agent in ends else rng.choice(seen["action_mask"].nonzero()[0]))
    return ends


@pytest.mark.parametrize("name", OWN_GAMES)
@pytest.mark.parametrize("cycles", [15, pytest.param(400, marks=pytest.mark.slow)])
def test_pettingzoos_own_tests_pass(name, cycles):
    api_test(env(name), num_cycles=cycles)
    seed_test(lambda: env(name), num_cycles=cycles // 2)


def test_the_winner_gets_one_and_the_loser_minus_one():
    table = env("valhalla")

    ends = play(table, 1)

    winner = table.position.result.index(1)
    assert ends == {f"player_{winner}": (1, True, False), f"player_{1 - winner}": (-1, True, False)}


def test_at_a_larger_table_the_losers_share_the_loss():
    state = meadhall.load("midgard", players=3).new()
    assert payoffs(state) == [0, 0, 0]

    state.finish((0.0, 1.0, 0.0), "Bear wins.")

    assert payoffs(state) == [-0.5, 1, -0.5]


def test_a_game_is_cut_short_at_its_declared_length():
    table = env("valhalla")
    table.game.max_decisions = 5

    assert play(table, 1, steps=7) == dict.fromkeys(table.possible_agents, (0, False, True))


def test_a_seed_fixes_the_luck_of_that_game_and_the_next():
    def deals(seed):
        table = env("jack")
        for given in (seed, None):
            table.reset(seed=given)
            yield table.observe("player_0")["observation"].tobytes()

    assert list(deals(1)) == list(deals(np.int64(1)))
    assert len({*deals(1), *deals(2)}) == 4


@pytest.mark.slow
@pytest.mark.parametrize("name", OWN_GAMES)
def test_twin_games_give_an_agent_the_same_observation_and_picture(name):
    table = Environment(meadhall.load(name), "ansi")
    for seed, state in enumerate(prompts(table.game, 10)):
        seat, got = state.waiting[0], []
        table.agent_selection = agent = f"player_{seat}"
        for table.position in (state, state.resample(seat, Random(seed))):
            seen = table.observe(agent)
            got.append((seen["observation"].tobytes(), table.render()))
            assert seen["action_mask"].nonzero()[0].tolist() == sorted(state.options(seat))
            assert not table.observe(f"player_{int(not seat)}")["action_mask"].any()
        assert got[0] == got[1]


@pytest.mark.parametrize("name", ["midgard", "helheim"])
def test_each_pick_of_a_sealed_order_shows_to_its_author_alone(name):
    game, checked = meadhall.load(name), 0
    observe = observations_of(game).one
    for state in positions(game, 0):
        if checked < 40 and state.drafts and state.waiting:
            seat, after = state.waiting[0], state.clone()
            after.apply(seat, state.options(seat)[0])
            if len(after.draft(seat).picks) > len(state.draft(seat).picks):
                changed = [
                    not np.array_equal(observe(state, viewer), observe(after, viewer))
                    for viewer in (seat, int(not seat))
                ]
                assert changed == [True, False]
                checked += 1
    assert checked > 10


def test_a_sealed_order_is_given_whole_but_a_negotiation_goes_round():
    game, turns = meadhall.load("helheim"), set()
    for state in prompts(game, 400):
        if state.drafts and len(state.waiting) > 1:
            seat, step = state.waiting[0], state.steps[-1].NAME
            mover = move(state, seat, state.options(seat)[0])
            if seat in state.waiting and step in ("diplomacy", "mobilization"):
                turns.add((step, mover == seat))

    assert turns == {("diplomacy", True), ("diplomacy", False), ("mobilization", True)}


def test_a_masked_action_forfeits_as_in_the_classic_games(caplog):
    table = env("valhalla")
    table.reset(seed=1)
    agent, mask = table.agent_selection, table.last()[0]["action_mask"]

    table.step(mask.argmin())

    assert "Illegal move made" in caplog.text
    assert all(table.terminations.values())
    assert table.rewards[agent] == -1


@pytest.mark.parametrize("action", [-1, 10**6, 1.5, "enter", None])
def test_an_unknown_action_is_not_in_the_action_space(action):
    table = env("valhalla")
    table.reset(seed=1)

    with pytest.raises(AssertionError, match="not in action space"):
        table.step(action)


def test_nothing_may_be_asked_before_a_reset():
    with pytest.raises(AttributeError, match="before reset"):
        _ = env("valhalla").agents
    with pytest.raises(AssertionError, match="reset"):
        env("valhalla").step(0)


def test_options_reach_the_game_and_bad_ones_are_refused(monkeypatch):
    assert len(env("midgard", players=4).possible_agents) == 4
    assert env("nordic-glory", lone_troll=True).game.options["lone_troll"]
    with pytest.raises(meadhall.InputError, match="no render mode"):
        env("valhalla", render_mode="rgb_array")
    monkeypatch.setattr(type(meadhall.load("valhalla")), "capabilities", {Features: None})
    with pytest.raises(meadhall.InputError, match=r"has no features\.py"):
        env("valhalla")


def test_a_person_is_shown_each_position(capsys):
    table = env("valhalla", render_mode="human")

    play(table, 1, steps=3)

    assert len([line for line in capsys.readouterr().out.splitlines() if "Turn " in line]) == 4


def test_a_bare_environment_can_be_sent_to_another_process():
    table = env("jack")
    table.reset(seed=1)

    sent = pickle.loads(pickle.dumps(table.unwrapped))

    assert np.array_equal(sent.last()[0]["observation"], table.last()[0]["observation"])


@pytest.mark.parametrize(
    ("adapter", "module"), [("pettingzoo", "gymnasium"), ("openspiel", "pyspiel")]
)
def test_a_missing_extra_gets_one_line_of_advice(adapter, module):
    script = f"import sys; sys.modules['{module}'] = None; import meadhall.adapters.{adapter}"

    told = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr

    assert told.splitlines()[-1].endswith('In the clone, run: pip install ".[rl]"')
    assert "During handling" not in told


def test_an_observation_does_not_depend_on_the_other_seats_hidden_deck_list():
    seen = []
    for text in LISTS:
        table = env("nordic-glory", deck_lists=[text])
        table.reset(seed=3)
        seen.append(table.observe("player_1")["observation"])

    assert table.unwrapped.game.options["decks"] == ["zigzag", "drang"]
    assert np.array_equal(*seen)
