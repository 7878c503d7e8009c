import copy
import pickle
import shutil
import subprocess
import sys
from random import Random

import numpy as np
import pyspiel
import pytest
import tomli_w
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import meadhall.adapters.openspiel
from meadhall.adapters import information_state
from meadhall.conformance import twins
from meadhall.match.history import Input
from tests.games.nordic_glory.twin_lists import LISTS

NAMES = [f"meadhall_{name}" for name in ("nordic_glory", "valhalla", "jack", "midgard", "helheim")]
SECRETIVE = [name for name in NAMES if name != "meadhall_valhalla"]


def walk(name, seed=0, steps=10**6):
    """Copies of the positions of one random game, each with the action that was then taken."""
    state, rng = pyspiel.load_game(name).new_initial_state(), Random(seed)
    while not state.is_terminal() and state.move_number() < steps:
        action = rng.choice(state.legal_actions())
        yield state.clone(), action
        state.apply_action(action)


def after(name, steps):
    return [state for state, _ in walk(name, steps=steps) if state.is_player_node()][-1]


def known(state, seat):
    return (
        state.information_state_string(seat),
        state.observation_string(seat),
        state.information_state_tensor(seat),
        state.legal_actions(seat) if state.is_player_node() else None,
    )


def save(pack, folder):
    folder.mkdir()
    for file, tables in pack.items():
        (folder / f"{file}.toml").write_text(tomli_w.dumps(tables), "utf-8")


@pytest.mark.parametrize("name", NAMES[:-1])
def test_openspiels_own_test_passes(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


@pytest.mark.slow
def test_openspiels_own_test_passes_on_a_short_game_of_helheim(tmp_path):
    pack = copy.deepcopy(meadhall.load("helheim").pack)
    pack["pack"]["ciaro"] |= {"war_round": [2, 2], "last_round": [4, 4]}
    save(pack, tmp_path / "pack")
    game = pyspiel.load_game("meadhall_helheim", {"pack": str(tmp_path / "pack")})

    # Serializing would restore the whole history at every step, which takes minutes.
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)


@pytest.mark.parametrize("name", NAMES)
def test_a_resample_is_a_twin_to_the_seat(name):
    for state, _ in list(walk(name, steps=400))[::23]:
        for seat in (0, 1):
            twin = state.resample_from_infostate(seat, Random(1).random)
            assert known(twin, seat) == known(state, seat)
            assert twin.current_player() == state.current_player()


@pytest.mark.parametrize("name", SECRETIVE)
def test_a_resample_carries_no_secret_of_the_true_game(name):
    state = after(name, 100)
    twin = state.resample_from_infostate(0, Random(1).random)

    one, other = (each.resample_from_infostate(0, Random(2).random) for each in (state, twin))

    assert str(twin) != str(state)
    assert one.serialize() == other.serialize()
    assert one.history() == []
    assert one.node.recalls[1].actions == ()
    assert state.node.information_states()[1] not in one.node.information_states()


def check_secret_forks(name):
    """Take two actions from one position. If a seat's log and view agree, so must all it knows."""
    forks = 0
    for state, action in walk(name, steps=90):
        others = [other for other in state.legal_actions() if other != action]
        for seat in {0, 1} - {state.current_player()} if others else ():
            one, other = state.child(action), state.child(others[0])
            if observe_move(state, action, seat) == observe_move(state, others[0], seat):
                assert known(one, seat)[:3] == known(other, seat)[:3], "a secret leaks"
                forks += 1
    assert forks


def observe_move(state, action, seat):
    """What a seat at a real table would be sent."""
    position, mover = state.position, state.current_player()
    if state.is_chance_node():
        move = Input(type="chance", seat=None, key=position.chance.key(action))
    else:
        move = Input(type="choice", seat=mover, key=position.key(mover, action))
    return twins.observe_move(position, move, seat).frames, position.view(seat)


@pytest.mark.parametrize("name", SECRETIVE)
def test_games_that_differ_by_a_secret_look_alike(name):
    check_secret_forks(name)


def test_a_planted_leak_in_a_memory_is_found(monkeypatch):
    monkeypatch.setattr(information_state, "is_visible_to", lambda seat, event: True)
    with pytest.raises(AssertionError, match="a secret leaks"):
        check_secret_forks("meadhall_jack")


def test_a_seat_recalls_by_which_way_a_position_was_reached():
    one, other = (pyspiel.load_game("meadhall_valhalla").new_initial_state() for _ in range(2))
    entry, blanks = ["roll:4", "enter"], ["roll:0", "roll:0"]
    for state, keys in ((one, entry + blanks), (other, blanks + entry)):
        for key in [*keys, "roll:0"]:
            state.apply_action(state.string_to_action(key))

    assert one.observation_string(1) == other.observation_string(1)
    assert one.information_state_string(1) != other.information_state_string(1)


def test_a_seat_recalls_its_own_picks_even_where_no_log_tells_of_them():
    state = next(
        state
        for state, _ in walk("meadhall_midgard")
        if state.position.drafts and len(state.legal_actions()) > 2
    )
    seat = state.current_player()

    information_states = {
        state.child(action).node.information_states()[seat] for action in state.legal_actions()
    }

    assert len(information_states) == len(state.legal_actions())


def test_the_tensor_recalls_a_seats_actions_and_what_it_saw_at_the_last():
    game = pyspiel.load_game("meadhall_valhalla")
    observer = make_observation(game, pyspiel.IIGObservationType(perfect_recall=True))
    counts, last = np.zeros(game.num_distinct_actions()), []
    seen = [0] * game.observation_tensor_size()
    for state, action in walk("meadhall_valhalla", steps=40):
        observer.set_from(state, 1)
        assert observer.tensor.tolist() == state.information_state_tensor(1)
        assert observer.dict["observation"].tolist() == state.observation_tensor(1)
        assert observer.dict["last_observation"].tolist() == seen
        assert observer.dict["last_action"].nonzero()[0].tolist() == last
        assert np.array_equal(observer.dict["action_counts"], counts)
        if state.current_player() == 1:
            counts[action] += 1
            seen, last = state.observation_tensor(1), [action]
    assert counts.max() > 1


def test_openspiels_learning_environment_takes_the_information_state():
    env = rl_environment.Environment("meadhall_valhalla")

    step = env.reset()

    tensors = [env.get_state.information_state_tensor(seat) for seat in (0, 1)]
    assert step.observations["info_state"] == tensors
    assert len(tensors[0]) == 2 * 90 + 2 * 267


def test_a_memory_is_the_same_however_late_it_is_asked_for():
    eager, lazy = (pyspiel.load_game("meadhall_jack").new_initial_state() for _ in range(2))
    for _, action in walk("meadhall_jack"):
        for state in (eager, lazy):
            state.apply_action(action)
        eager.information_state_string(0)

    assert known(lazy, 0) == known(eager, 0)


def test_a_game_longer_than_the_recursion_limit_is_pickled_whole():
    state = pyspiel.load_game("meadhall_helheim").new_initial_state()
    for _, action in walk("meadhall_helheim", steps=1100):
        state.apply_action(action)

    loaded = pickle.loads(pickle.dumps(state))

    assert known(loaded, 2) == known(state, 2)
    assert (loaded.history(), loaded.current_player()) == (state.history(), state.current_player())


def test_chance_is_explicit_and_actions_are_named_by_their_keys():
    state = pyspiel.load_game("meadhall_valhalla").new_initial_state()
    faces = state.get_game().rules.reference()["die"]["faces"]

    assert dict(state.chance_outcomes()) == {n: faces.count(n) / len(faces) for n in faces}
    assert state.action_to_string(4) == "roll:4"
    state.apply_action(4)
    assert [state.action_to_string(action) for action in state.legal_actions()] == ["enter"]


@pytest.mark.parametrize("way", ["apply_action", "apply_action_with_legality_check"])
@pytest.mark.parametrize("steps", [0, 1])
@pytest.mark.parametrize("action", [7, 10**6, -5])
def test_a_masked_or_unknown_action_is_a_spiel_error_and_changes_nothing(way, steps, action):
    state = pyspiel.load_game("meadhall_valhalla").new_initial_state()
    state = state.child(4) if steps else state
    before = state.serialize()

    with pytest.raises(pyspiel.SpielError, match=r"[Ii]llegal action"):
        getattr(state, way)(action)

    assert state.serialize() == before


def test_a_game_is_drawn_at_its_declared_length(monkeypatch):
    game = pyspiel.load_game("meadhall_valhalla")
    monkeypatch.setattr(game.rules, "max_decisions", 1)
    state = game.new_initial_state().child(4)

    state.apply_action(state.legal_actions()[0])

    assert (state.is_terminal(), state.returns()) == (True, [0, 0])


def test_parameters_reach_the_game_and_survive_its_name():
    decks = pyspiel.load_game(NAMES[0]).rules.options["decks"][::-1]
    game = pyspiel.load_game(NAMES[0], {"decks": ";".join(decks), "lone_troll": True})

    options = pyspiel.load_game(str(game)).rules.options

    assert (options["decks"], options["lone_troll"]) == (decks, True)
    assert pyspiel.load_game("meadhall_helheim(players=8,sea_zones=4)").num_players() == 9
    with pytest.raises(pyspiel.SpielError, match="players, not 9"):
        pyspiel.load_game("meadhall_midgard(players=9)")


def test_a_pack_can_be_named(tmp_path):
    with pytest.raises(pyspiel.SpielError, match="is not a pack"):
        pyspiel.load_game("meadhall_jack", {"pack": str(tmp_path)})


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


def by_name(game):
    return pyspiel.load_game(str(game))


def setting(game):
    return str(game), game.rules.fingerprint, game.rules.players, game.rules.options


@pytest.mark.parametrize("way", [pickled, copy.copy, copy.deepcopy, by_name])
@pytest.mark.parametrize("name", NAMES)
def test_a_game_is_saved_and_restored_with_its_parameters(name, way):
    usual = pyspiel.load_game(name).rules
    params = {"players": usual.player_counts[-1]}
    for option in usual.describe()["options"]:
        values = [choice["value"] for choice in option.get("choices", [])] or [True, False]
        others = [value for value in values if value != option["default"]]
        is_per_seat = option["kind"] == "per_seat"
        params[option["name"]] = ";".join(values[::-1][: usual.seats]) if is_per_seat else others[0]

    for game in (pyspiel.load_game(name), pyspiel.load_game(name, params)):
        restored = way(game)
        assert setting(restored) == setting(game)
        assert known(restored.new_initial_state(), 0) == known(game.new_initial_state(), 0)


@pytest.mark.parametrize("way", [pickled, copy.copy, copy.deepcopy])
def test_a_restored_state_plays_on_by_itself(way):
    state = after("meadhall_jack", 40)
    before, action = state.serialize(), state.legal_actions()[0]

    restored = way(state)
    restored.apply_action(action)

    assert state.serialize() == before
    assert known(restored.clone(), 1) == known(state.child(action), 1)
    assert restored.history() == [*state.history(), action]


def save_with_decks_swapped(folder):
    pack = copy.deepcopy(meadhall.load("nordic-glory").pack)
    pack["pack"]["default_decks"] = ["drang", "thegn"]
    save(pack, folder)


def test_the_built_in_packs_decks_can_be_asked_of_a_pack_with_others(tmp_path):
    save_with_decks_swapped(tmp_path / "pack")
    params = {"pack": str(tmp_path / "pack")}

    own = pyspiel.load_game(NAMES[0], params)
    asked = pyspiel.load_game(NAMES[0], params | {"decks": "thegn;drang"})

    assert own.rules.options["decks"] == ["drang", "thegn"]
    assert asked.rules.options["decks"] == ["thegn", "drang"]
    assert setting(by_name(asked)) == setting(asked)


@pytest.mark.parametrize("folder", ["2026", "Þór, v=2 100%25 #3 (1)"])
def test_a_pack_of_any_name_is_restored_from_any_folder(tmp_path, monkeypatch, folder):
    save_with_decks_swapped(tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    game = pyspiel.load_game(NAMES[0], {"pack": folder})
    text = pyspiel.serialize_game_and_state(game, game.new_initial_state())
    monkeypatch.chdir(tmp_path.parent)

    assert setting(pyspiel.deserialize_game_and_state(text)[0]) == setting(game)


@pytest.mark.slow
def test_a_pickle_opens_in_a_new_process_without_its_packs_file(tmp_path):
    save_with_decks_swapped(tmp_path / "pack")
    game = pyspiel.load_game(NAMES[0], {"pack": str(tmp_path / "pack")})
    saved = pickle.dumps(game.new_initial_state())
    shutil.rmtree(tmp_path / "pack")
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer).get_game().rules.options)"

    done = subprocess.run([sys.executable, "-c", program], input=saved, capture_output=True)

    assert (done.returncode, done.stdout.decode().strip()) == (0, str(game.rules.options))


def test_only_a_seats_own_observation_is_offered():
    game, state = pyspiel.load_game(NAMES[0]), after(NAMES[0], 50)
    observation = make_observation(game)
    observation.set_from(state, 1)

    assert observation.tensor.tolist() == state.observation_tensor(1)
    public = pyspiel.IIGObservationType(True, False, pyspiel.PrivateInfoType.NONE)
    with pytest.raises(pyspiel.SpielError, match="all that a seat sees"):
        make_observation(game, public)


@pytest.mark.slow
@pytest.mark.parametrize("name", SECRETIVE[:3])
def test_openspiels_ismcts_finds_a_move(name):
    state = [state for state, _ in walk(name) if state.is_player_node()]
    state = [each for each in state if len(each.legal_actions()) > 1][-5]
    luck = np.random.RandomState(0)
    rollouts = mcts.RandomRolloutEvaluator(random_state=luck)

    action = ismcts.ISMCTSBot(state.get_game(), rollouts, 1.4, 20, random_state=luck).step(state)

    assert action in state.legal_actions()


def test_a_determinization_holds_nothing_of_a_hidden_deck_list(tmp_path):
    guesses = []
    for number, text in enumerate(LISTS):
        (file := tmp_path / f"list, {number}.txt").write_text(text, "utf-8")
        game = pyspiel.load_game("meadhall_nordic_glory", {"deck_lists": str(file)})
        state = pyspiel.load_game(str(game)).new_initial_state()
        state.apply_action(state.legal_actions()[-1])

        guess, own = (state.resample_from_infostate(seat, lambda: 0.5) for seat in (1, 0))

        assert guess.information_state_string(1) == state.information_state_string(1)
        assert str(own) == str(state)
        assert str(pickle.loads(pickle.dumps(guess))) == str(guess)
        guesses.append((str(guess.get_game()), guess.get_game().rules.pack, str(guess)))
    assert guesses[0] == guesses[1]
