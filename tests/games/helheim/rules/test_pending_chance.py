"""A resample keeps no secret while a die or a draw is awaited (§12)."""

from random import Random

import pytest

from meadhall.conformance.twins import observation
from meadhall.games.helheim.model import constants
from tests.games.helheim.scenario import A, G, K, N, T, V, X, diplomacy, mobilization
from tests.playing import snapshot, step


def land_battle():
    table = mobilization().war(K, N).give(N, "d1").army(N, "d1", 3).army(K, "k1", 4)
    return table.march(K, "k1", "d1", 3).ready()


def boarding():
    table = mobilization().war(K, N).fleet(K, "ch", "warship+1").fleet(N, "we", "galley", "galley")
    table.move(K, "sail", "ch", "we", loaded_warship=1).stance(N, "we", "probe").ready()
    table.roll(5, 1, 2, 3)
    return table


def interception():
    swap = {"give": {"iron": 1}, "take": {"gold": 1}}
    table = diplomacy().fleet(K, "we", "galley")
    table.sign(N, "trade", T, route="sea", zones=("we", "so"), **swap).until("convoys")
    return table.act(K, "intercept").ready()


def initiative():
    return mobilization().ready()


def intel():
    table = initiative()
    while table.state.chance.purpose != "intel subject":
        step(table.state, Random(0))
    return table


MOMENTS = [land_battle, boarding, interception, initiative, intel]


def guess(table, viewer):
    return snapshot(table.state.resample(viewer, Random(0)))


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("viewer", [K, N, None])
def test_unseen_armies_ships_and_cards_do_not_reach_a_guess(moment, viewer):
    table = moment()
    before, seen = guess(table, viewer), observation(table.state, viewer)

    table.army(G, "g1", 7, siege=2).fleet(X, "port-x1", "galley").card(V, "ledger", A)
    table.steady(V, 1).stock(V, gold=50)

    assert table.state.chance is not None
    assert observation(table.state, viewer) == seen
    assert guess(table, viewer) == before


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
    table = land_battle()
    before = guess(table, K)

    table.state.world.armies[table.place("d1")][-1].unfed = True
    table.state.battle.dice = (3, 2)

    assert guess(table, K) == before


def test_a_boarders_cargo_is_guessed_afresh():
    table = boarding()
    before = guess(table, N)
    ship = next(ship for ship in table.state.world.ships[table.place("we")] if ship.cargo)

    ship.cargo *= 2

    assert guess(table, N) == before


def test_only_an_interceptor_keeps_its_attempt():
    state = interception().state
    assert [v for v in (*range(8), None) if state.resample(v, Random(0)).attempts] == [K]


def test_the_kind_of_a_card_that_is_being_drawn_is_guessed():
    state = intel().state
    assert (
        len({state.resample(V, Random(seed)).drawing for seed in range(10)} - {constants.NONE}) > 1
    )


def test_shuffled_yields_that_a_viewer_has_not_seen_do_not_reach_a_guess():
    table = diplomacy(shuffle_yields=True)
    state, before, swaps = table.state, guess(table, None), 0
    sources, seen, nation = state.sources, observation(state, None), state.powers[K].nation
    for other in range(len(sources)):
        swapped = list(sources)
        swapped[nation], swapped[other] = sources[other], sources[nation]
        state.sources = tuple(swapped)
        if other not in (nation, state.rules.ciaro.nation) and observation(state, None) == seen:
            swaps += 1
            assert guess(table, None) == before
    assert swaps
