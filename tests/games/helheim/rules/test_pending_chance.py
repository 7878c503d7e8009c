"""A resample keeps no secret while a die or a draw is awaited (§12)."""

from random import Random

import pytest

from meadhall.conformance.twins import observation
from meadhall.games.helheim.model import constants
from tests.games.helheim.scenario import A, G, K, N, T, V, X, diplomacy, mobilization
from tests.playing import snapshot, step


def land_battle():
    scenario = mobilization().war(K, N).give(N, "d1").army(N, "d1", 3).army(K, "k1", 4)
    return scenario.march(K, "k1", "d1", 3).ready()


def boarding():
    scenario = (
        mobilization().war(K, N).fleet(K, "ch", "warship+1").fleet(N, "we", "galley", "galley")
    )
    scenario.move(K, "sail", "ch", "we", loaded_warship=1).stance(N, "we", "probe").ready()
    scenario.roll(5, 1, 2, 3)
    return scenario


def interception():
    swap = {"give": {"iron": 1}, "take": {"gold": 1}}
    scenario = diplomacy().fleet(K, "we", "galley")
    scenario.sign(N, "trade", T, route="sea", zones=("we", "so"), **swap).until("convoys")
    return scenario.act(K, "intercept").ready()


def initiative():
    return mobilization().ready()


def intel():
    scenario = initiative()
    while scenario.state.chance.purpose != "intel subject":
        step(scenario.state, Random(0))
    return scenario


MOMENTS = [land_battle, boarding, interception, initiative, intel]


def resampled(scenario, viewer):
    return snapshot(scenario.state.resample(viewer, Random(0)))


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("viewer", [K, N, None])
def test_unseen_armies_ships_and_cards_do_not_reach_a_guess(moment, viewer):
    scenario = moment()
    before, seen = resampled(scenario, viewer), observation(scenario.state, viewer)

    scenario.army(G, "g1", 7, siege=2).fleet(X, "port-x1", "galley").card(V, "ledger", A)
    scenario.set_stability(V, 1).stock(V, gold=50)

    assert scenario.state.chance is not None
    assert observation(scenario.state, viewer) == seen
    assert resampled(scenario, viewer) == before


@pytest.mark.parametrize("moment", MOMENTS)
def test_each_viewers_guess_looks_alike_and_reaches_the_next_prompt(moment):
    state, rng = moment().state, Random(0)
    for viewer in (K, N, T, V, X, None):
        guessed = state.resample(viewer, rng)
        assert observation(guessed, viewer) == observation(state, viewer)
        while guessed.chance:
            step(guessed, rng)
        assert guessed.waiting


def test_only_those_who_fight_keep_a_battle_in_their_guess():
    state = land_battle().state
    kept = [v for v in (*range(8), None) if state.resample(v, Random(0)).battle is not None]
    assert kept == [K, N, X]


def test_dice_that_are_still_to_be_rolled_do_not_tell_of_an_enemys_hunger():
    scenario = land_battle()
    before = resampled(scenario, K)

    scenario.state.world.armies[scenario.place("d1")][-1].unfed = True
    scenario.state.battle.dice = (3, 2)

    assert resampled(scenario, K) == before


def test_a_boarders_cargo_is_guessed_afresh():
    scenario = boarding()
    before = resampled(scenario, N)
    ship = next(ship for ship in scenario.state.world.ships[scenario.place("we")] if ship.cargo)

    ship.cargo *= 2

    assert resampled(scenario, N) == before


def test_only_an_interceptor_keeps_its_attempt():
    state = interception().state
    assert [v for v in (*range(8), None) if state.resample(v, Random(0)).attempts] == [K]


def test_the_kind_of_a_card_that_is_being_drawn_is_guessed():
    state = intel().state
    assert (
        len({state.resample(V, Random(seed)).drawing for seed in range(10)} - {constants.NONE}) > 1
    )


def test_shuffled_yields_that_a_viewer_has_not_seen_do_not_reach_a_guess():
    scenario = diplomacy(shuffle_yields=True)
    state, before, swaps = scenario.state, resampled(scenario, None), 0
    sources, seen, nation = state.sources, observation(state, None), state.powers[K].nation
    for other in range(len(sources)):
        swapped = list(sources)
        swapped[nation], swapped[other] = sources[other], sources[nation]
        state.sources = tuple(swapped)
        if other not in (nation, state.config.ciaro.nation) and observation(state, None) == seen:
            swaps += 1
            assert resampled(scenario, None) == before
    assert swaps
