"""Setup, feeding, Stability, Ĉiaro's clock and the end of the game, beyond the scenarios."""

from random import Random

import pytest

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.rules.rounds import mark_of
from tests.games.helheim.scenario import (
    A,
    G,
    I,
    K,
    N,
    Scenario,
    T,
    V,
    X,
    diplomacy,
    helheim,
    mobilization,
)


def roll_until_asked(scenario, seed=0):
    """Resolve chance at random until a seat is asked."""
    rng = Random(seed)
    while scenario.state.chance is not None:
        scenario.state.resolve(scenario.state.chance.sample(rng))
    return scenario


# Setup


@pytest.mark.parametrize("players", [7, 8, 9, 10])
def test_the_quick_start_deals_its_nations_with_forts_for_ciaros_neighbours(players):
    view = roll_until_asked(Scenario(helheim(players).new())).view()
    forts = [land["id"] for land in view["territories"] if land["walls"] == "fort"]

    assert "".join(power["nation"][0] for power in view["powers"][:-1]) == "agikntvqec"[:players]
    assert forts == (["a1", "e1", "i1"] if players > 8 else ["a1", "i1"])


def test_without_the_quick_start_players_pick_in_a_random_order_any_free_nation_but_ciaro():
    scenario = roll_until_asked(Scenario(helheim(quick_start=False).new()))
    order = [seat for seat in scenario.view()["initiative"] if seat != X]
    assert order != sorted(order)

    nations = ["hathmoor", "brisvale", "corrowen", "dunmarrow", "morvath", "sorvel", "umbrel"]
    for count, (seat, nation) in enumerate(zip(order, nations, strict=True)):
        assert (scenario.state.waiting, len(scenario.options(seat))) == ((seat,), 23 - count)
        scenario.refusal(seat, "nation:ciaro")
        scenario.answer(seat, f"nation:{nation}")

    assert (roll_until_asked(scenario).armies("h1"), scenario.land("h1")["walls"]) == (
        {order[0]: 2},
        "fort",
    )


def test_shuffled_yields_are_the_printed_pairs_dealt_again_and_ciaro_keeps_its_own():
    def pairs(scenario):
        yields = [str(land["yields"]) for land in scenario.view(X)["territories"]]
        return [yields[n : n + 2] for n in range(0, 50, 2)]

    printed, scenario = pairs(diplomacy()), diplomacy(shuffle_yields=True)
    assert pairs(scenario) != printed
    assert (sorted(pairs(scenario)[:23]), pairs(scenario)[23:]) == (
        sorted(printed[:23]),
        printed[23:],
    )

    iron = sum(scenario.land(land)["yields"]["iron"] for land in ("k1", "k2"))
    luxury = sum(scenario.land(land)["yields"]["luxury"] for land in ("k1", "k2"))
    assert scenario.until("mobilization").has(K, "iron", "luxury") == (2 + iron, luxury)
    assert scenario.view()["powers"][K]["merchant"] == (luxury >= 3)


def test_the_game_master_sets_the_clock_within_its_range_and_leaves_no_land_empty():
    scenario = roll_until_asked(Scenario(helheim().new()))
    scenario.answer(X, "plot", "secret:target")
    assert scenario.options(X) == ["count:16", "count:17", "count:18"]

    scenario.answer(X, "count:18")
    scenario.move(X, "deploy", "x1", "x2", infantry=2).answer(X, "deploy")
    assert "must keep an army" in scenario.refusal(X, "at:x1").reason

    scenario.state.retract(X)
    roll_until_asked(scenario.ready())
    assert (scenario.view(X)["plot"]["target"], scenario.armies("x2")) == (18, {X: 3})
    scenario.refusal(X, "plot")


# Feeding


def short_of_food(food, ship="carrack+3"):
    """K has this much Food for its three armies ashore, a ship and its cargo."""
    scenario = diplomacy().fleet(K, "ch", ship).until("supply")
    return scenario.stock(K, food=food, gold=0, luxury=0)


def unfed(scenario):
    """Count the unfed among K's ship, its cargo, and its armies in K2 and K1."""
    ship = scenario.state.world.ships[scenario.place("ch")][0]
    ashore = [scenario.land(land)["armies"][0]["unfed"] for land in ("k2", "k1")]
    return [int(ship.unfed), sum(army.unfed for army in ship.cargo), *ashore]


@pytest.mark.parametrize(
    ("food", "hungry"), [(7, [0, 0, 0, 0]), (6, [1, 0, 0, 0]), (4, [1, 2, 0, 0]), (2, [1, 3, 1, 0])]
)
def test_armies_are_fed_first_by_id_then_cargo_then_ships(food, hungry):
    scenario = short_of_food(food).ready()
    assert (unfed(scenario), scenario.has(K, "food")) == (hungry, 0)


def test_a_power_may_choose_who_goes_hungry_but_only_as_many_as_it_must():
    scenario = short_of_food(5).act(K, "starve", at="at:k1", count="count:2")
    scenario.refusal(K, "starve")
    assert unfed(scenario.ready()) == [0, 0, 0, 2]
    assert short_of_food(7).stock(K, gold=5).options(K) == ["ready"]


def test_the_default_buys_just_the_food_that_is_lacking():
    scenario = diplomacy().act(K, "defaults").army(K, "k1", 10).stock(K, luxury=2)
    # Eleven armies, 7 Food, 3 Gold and 5 Luxury.
    assert scenario.until("mobilization").has(K, "food", "gold", "luxury") == (0, 0, 3)
    assert scenario.ledger(K) == 0


def test_an_unfed_ship_has_a_die_fewer_for_that_round_alone():
    scenario = short_of_food(3, "warship").ready()
    fed = Scenario(scenario.state.clone()).until("diplomacy").stock(K, food=9).until("mobilization")
    for each, dice in [(scenario, 1), (fed, 2)]:
        assert each.war(K, N).fleet(N, "ch", "galley").ready().state.battle.dice == (1, dice)


# Stability


@pytest.mark.parametrize(("stability", "points"), [(4, 4), (3, 3), (2, 3), (1, 2), (0, 2)])
def test_unrest_costs_a_point_and_turmoil_two_but_ciaro_ignores_both(stability, points):
    scenario = (
        diplomacy().set_stability(K, stability).set_stability(X, stability).until("mobilization")
    )
    assert [scenario.view(seat)["draft"]["action_points"] for seat in (K, X)] == [points, 6]


@pytest.mark.parametrize(("before", "lines", "after"), [(10, [1, 1, -1], 10), (1, [-2, 1, 1], 1)])
def test_the_ledger_is_summed_before_it_is_clamped(before, lines, after):
    scenario = mobilization().set_stability(K, before)
    for change in lines:
        scenario.state.powers[K].this_round.add_to_ledger(constants.TRADED, change)
    assert scenario.ready().stability(K) == after


def test_the_least_garrisoned_land_but_the_home_revolts_and_loses_its_buildings():
    scenario = mobilization().set_stability(K, 0).set_stability(X, 0).army(K, "k1").army(K, "k2", 3)
    scenario.give(K, "p1").army(K, "p1", 2).build("p1", "fort").ready()
    land = scenario.land("p1")

    assert (land["controller"], land["walls"], land["port"], land["armies"]) == (
        None,
        "open",
        False,
        [],
    )
    assert (scenario.stability(K, X), scenario.view()["powers"][X]["territories"]) == ([2, 0], 4)


def test_a_revolt_in_a_single_territory_halves_every_stock():
    scenario = mobilization().set_stability(K, 0).give(None, "k2").army(K, "k2").ready()
    assert (scenario.has(K, *constants.GOODS), scenario.stability(K)) == ((2, 1, 1, 1, 1, 1), 2)


def test_land_that_began_as_a_powers_needs_no_garrison():
    scenario = mobilization().army(I, "i2").give(K, "i2").give(K, "h1").ready()
    assert [scenario.land(land)["controller"] for land in ("i2", "h1")] == [K, None]


# Ĉiaro


@pytest.mark.parametrize(
    ("this_round", "points", "food", "iron"),
    [(4, 6, 6, 3), (5, 7, 12, 6), (7, 7, 12, 6), (8, 9, 20, 10)],
)
def test_ciaro_courts_until_its_war_round_makes_war_for_three_and_surges(
    this_round, points, food, iron
):
    scenario = diplomacy()
    scenario.state.round = this_round
    assert scenario.until("mobilization").view(X)["draft"]["action_points"] == points
    assert scenario.has(X, "food", "iron") == (10 + 11 + food - 13, 6 + 4 + iron)


def test_one_order_raises_three_of_ciaros_infantry_at_their_full_price():
    scenario = mobilization().stock(X, iron=9)
    scenario.answer(X, "recruit", "at:x2", "unit:infantry")
    assert scenario.options(X) == ["count:1", "count:2", "count:3"]

    scenario.answer(X, "count:3")
    assert (scenario.ready().armies("x2"), scenario.has(X, "iron")) == ({X: 4}, 6)


def test_each_agenda_picks_its_mark():
    scenario = diplomacy().give(T, "s1")
    scenario.state.initiative = (I, V, T, N, K, G, A, X)
    agendas = [constants.CONTINENT, constants.SEAS, constants.CROWNS]
    assert [mark_of(scenario.state, agenda) for agenda in agendas] == [I, A, T]


# The end


def last_round():
    scenario = mobilization()
    scenario.state.round = 14
    return scenario


def test_the_survivors_share_a_victory_and_the_eliminated_lose():
    scenario = last_round().give(None, "g1", "g2").army(G, "g1").army(G, "g2")
    scenario.fleet(G, "ea", "galley").ready()
    assert (scenario.state.result, scenario.ships("ea")) == ((1, 0, 1, 1, 1, 1, 1, 0), {})


def test_ciaro_wins_when_no_player_is_left():
    scenario = mobilization()
    for land in scenario.view()["territories"]:
        if land["controller"] not in (None, X):
            scenario.give(None, land["id"]).army(land["controller"], land["id"])
    assert scenario.ready().state.result == (0,) * 7 + (1,)


def test_prestige_counts_land_homes_stability_gold_and_victories_up_to_their_limits():
    scenario = diplomacy().give(A, "x1").set_stability(A, 7).stock(A, gold=24).give(None, "k1")
    scenario.stock(K, gold=9)
    scenario.state.powers[A].victories, scenario.state.powers[K].victories = 6, 1

    assert list(scenario.private(A)["prestige"].values()) == [6, 2, 5, 3, 3, 10]
    assert list(scenario.private(K)["prestige"].values()) == [2, 0, 0, 2, 1, 2]


@pytest.mark.parametrize(("stability", "champions"), [(7, [N]), (6, [N, V])])
def test_a_tie_for_champion_goes_to_stability_and_is_then_shared(stability, champions):
    scenario = last_round().set_stability(N, stability).set_stability(V, 6).ready()
    assert scenario.view()["champions"] == champions
