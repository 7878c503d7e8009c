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
    T,
    Table,
    V,
    X,
    diplomacy,
    helheim,
    mobilization,
)


def rolled(table, seed=0):
    """Chance is left to itself, until somebody is asked."""
    rng = Random(seed)
    while table.state.chance is not None:
        table.state.resolve(table.state.chance.sample(rng))
    return table


# Setup


@pytest.mark.parametrize("players", [7, 8, 9, 10])
def test_the_quick_start_deals_its_nations_with_forts_for_ciaros_neighbours(players):
    view = rolled(Table(helheim(players).new())).view()
    forts = [land["id"] for land in view["territories"] if land["walls"] == "fort"]

    assert "".join(power["nation"][0] for power in view["powers"][:-1]) == "agikntvqec"[:players]
    assert forts == (["a1", "e1", "i1"] if players > 8 else ["a1", "i1"])


def test_without_the_quick_start_players_pick_in_a_random_order_any_free_nation_but_ciaro():
    table = rolled(Table(helheim(quick_start=False).new()))
    order = [seat for seat in table.view()["initiative"] if seat != X]
    assert order != sorted(order)

    nations = ["hathmoor", "brisvale", "corrowen", "dunmarrow", "morvath", "sorvel", "umbrel"]
    for count, (seat, nation) in enumerate(zip(order, nations, strict=True)):
        assert (table.state.waiting, len(table.options(seat))) == ((seat,), 23 - count)
        table.refusal(seat, "nation:ciaro")
        table.answer(seat, f"nation:{nation}")

    assert (rolled(table).armies("h1"), table.land("h1")["walls"]) == ({order[0]: 2}, "fort")


def test_shuffled_yields_are_the_printed_pairs_dealt_again_and_ciaro_keeps_its_own():
    def pairs(table):
        yields = [str(land["yields"]) for land in table.view(X)["territories"]]
        return [yields[n : n + 2] for n in range(0, 50, 2)]

    printed, table = pairs(diplomacy()), diplomacy(shuffle_yields=True)
    assert pairs(table) != printed
    assert (sorted(pairs(table)[:23]), pairs(table)[23:]) == (sorted(printed[:23]), printed[23:])

    iron = sum(table.land(land)["yields"]["iron"] for land in ("k1", "k2"))
    luxury = sum(table.land(land)["yields"]["luxury"] for land in ("k1", "k2"))
    assert table.until("mobilization").has(K, "iron", "luxury") == (2 + iron, luxury)
    assert table.view()["powers"][K]["merchant"] == (luxury >= 3)


def test_the_game_master_sets_the_clock_within_its_range_and_leaves_no_land_empty():
    table = rolled(Table(helheim().new()))
    table.answer(X, "plot", "secret:target")
    assert table.options(X) == ["count:16", "count:17", "count:18"]

    table.answer(X, "count:18")
    table.move(X, "deploy", "x1", "x2", infantry=2).answer(X, "deploy")
    assert "must keep an army" in table.refusal(X, "at:x1").reason

    table.state.retract(X)
    rolled(table.ready())
    assert (table.view(X)["plot"]["target"], table.armies("x2")) == (18, {X: 3})
    table.refusal(X, "plot")


# Feeding


def famine(food, ship="carrack+3"):
    """K has this much Food for its three armies ashore, a ship and its cargo."""
    table = diplomacy().fleet(K, "ch", ship).until("supply")
    return table.stock(K, food=food, gold=0, luxury=0)


def unfed(table):
    """Of K's ship, its cargo, and its armies in K2 and K1."""
    ship = table.state.world.ships[table.place("ch")][0]
    ashore = [table.land(land)["armies"][0]["unfed"] for land in ("k2", "k1")]
    return [int(ship.unfed), sum(army.unfed for army in ship.cargo), *ashore]


@pytest.mark.parametrize(
    ("food", "hungry"), [(7, [0, 0, 0, 0]), (6, [1, 0, 0, 0]), (4, [1, 2, 0, 0]), (2, [1, 3, 1, 0])]
)
def test_armies_are_fed_first_by_id_then_cargo_then_ships(food, hungry):
    table = famine(food).ready()
    assert (unfed(table), table.has(K, "food")) == (hungry, 0)


def test_a_power_may_choose_who_goes_hungry_but_only_as_many_as_it_must():
    table = famine(5).act(K, "starve", at="at:k1", count="count:2")
    table.refusal(K, "starve")
    assert unfed(table.ready()) == [0, 0, 0, 2]
    assert famine(7).stock(K, gold=5).options(K) == ["ready"]


def test_the_default_buys_just_the_food_that_is_lacking():
    table = diplomacy().act(K, "defaults").army(K, "k1", 10).stock(K, luxury=2)
    # Eleven armies, 7 Food, 3 Gold and 5 Luxury.
    assert table.until("mobilization").has(K, "food", "gold", "luxury") == (0, 0, 3)
    assert table.ledger(K) == 0


def test_an_unfed_ship_has_a_die_fewer_for_that_round_alone():
    table = famine(3, "warship").ready()
    fed = Table(table.state.clone()).until("diplomacy").stock(K, food=9).until("mobilization")
    for each, dice in [(table, 1), (fed, 2)]:
        assert each.war(K, N).fleet(N, "ch", "galley").ready().state.battle.dice == (1, dice)


# Stability


@pytest.mark.parametrize(("stability", "points"), [(4, 4), (3, 3), (2, 3), (1, 2), (0, 2)])
def test_unrest_costs_a_point_and_turmoil_two_but_ciaro_ignores_both(stability, points):
    table = diplomacy().steady(K, stability).steady(X, stability).until("mobilization")
    assert [table.view(seat)["draft"]["action_points"] for seat in (K, X)] == [points, 6]


@pytest.mark.parametrize(("before", "lines", "after"), [(10, [1, 1, -1], 10), (1, [-2, 1, 1], 1)])
def test_the_ledger_is_summed_before_it_is_clamped(before, lines, after):
    table = mobilization().steady(K, before)
    for change in lines:
        table.state.powers[K].dealings.enter(constants.TRADED, change)
    assert table.ready().stability(K) == after


def test_the_least_garrisoned_land_but_the_home_revolts_and_loses_its_buildings():
    table = mobilization().steady(K, 0).steady(X, 0).army(K, "k1").army(K, "k2", 3)
    table.give(K, "p1").army(K, "p1", 2).build("p1", "fort").ready()
    land = table.land("p1")

    assert (land["controller"], land["walls"], land["port"], land["armies"]) == (
        None,
        "open",
        False,
        [],
    )
    assert (table.stability(K, X), table.view()["powers"][X]["territories"]) == ([2, 0], 4)


def test_a_revolt_in_a_single_territory_halves_every_stock():
    table = mobilization().steady(K, 0).give(None, "k2").army(K, "k2").ready()
    assert (table.has(K, *constants.GOODS), table.stability(K)) == ((2, 1, 1, 1, 1, 1), 2)


def test_land_that_began_as_a_powers_needs_no_garrison():
    table = mobilization().army(I, "i2").give(K, "i2").give(K, "h1").ready()
    assert [table.land(land)["controller"] for land in ("i2", "h1")] == [K, None]


# Ĉiaro


@pytest.mark.parametrize(
    ("this_round", "points", "food", "iron"),
    [(4, 6, 6, 3), (5, 7, 12, 6), (7, 7, 12, 6), (8, 9, 20, 10)],
)
def test_ciaro_courts_until_its_war_round_makes_war_for_three_and_surges(
    this_round, points, food, iron
):
    table = diplomacy()
    table.state.round = this_round
    assert table.until("mobilization").view(X)["draft"]["action_points"] == points
    assert table.has(X, "food", "iron") == (10 + 11 + food - 13, 6 + 4 + iron)


def test_one_order_raises_three_of_ciaros_infantry_at_their_full_price():
    table = mobilization().stock(X, iron=9)
    table.answer(X, "recruit", "at:x2", "unit:infantry")
    assert table.options(X) == ["count:1", "count:2", "count:3"]

    table.answer(X, "count:3")
    assert (table.ready().armies("x2"), table.has(X, "iron")) == ({X: 4}, 6)


def test_each_agenda_picks_its_mark():
    table = diplomacy().give(T, "s1")
    table.state.initiative = (I, V, T, N, K, G, A, X)
    agendas = [constants.CONTINENT, constants.SEAS, constants.CROWNS]
    assert [mark_of(table.state, agenda) for agenda in agendas] == [I, A, T]


# The end


def last_round():
    table = mobilization()
    table.state.round = 14
    return table


def test_the_survivors_share_a_victory_and_the_eliminated_lose():
    table = last_round().give(None, "g1", "g2").army(G, "g1").army(G, "g2")
    table.fleet(G, "ea", "galley").ready()
    assert (table.state.result, table.ships("ea")) == ((1, 0, 1, 1, 1, 1, 1, 0), {})


def test_ciaro_wins_when_no_player_is_left():
    table = mobilization()
    for land in table.view()["territories"]:
        if land["controller"] not in (None, X):
            table.give(None, land["id"]).army(land["controller"], land["id"])
    assert table.ready().state.result == (0,) * 7 + (1,)


def test_prestige_counts_land_homes_stability_gold_and_victories_up_to_their_limits():
    table = diplomacy().give(A, "x1").steady(A, 7).stock(A, gold=24).give(None, "k1")
    table.stock(K, gold=9)
    table.state.powers[A].victories, table.state.powers[K].victories = 6, 1

    assert list(table.private(A)["prestige"].values()) == [6, 2, 5, 3, 3, 10]
    assert list(table.private(K)["prestige"].values()) == [2, 0, 0, 2, 1, 2]


@pytest.mark.parametrize(("stability", "champions"), [(7, [N]), (6, [N, V])])
def test_a_tie_for_champion_goes_to_stability_and_is_then_shared(stability, champions):
    table = last_round().steady(N, stability).steady(V, 6).ready()
    assert table.view()["champions"] == champions
