"""Orders, battles and the sea (§7, §8), beyond the scenarios."""

import pytest

from tests.games.helheim.scenario import A, G, I, K, N, T, V, X, diplomacy, mobilization


def points(scenario, seat):
    return scenario.view(seat)["draft"]["action_points"]


def allied(*pairs):
    scenario = diplomacy()
    for one, other in pairs:
        scenario.sign(one, "alliance", other)
    return scenario.until("mobilization")


# Raising and building


@pytest.mark.parametrize(
    ("unit", "left"), [("infantry", (9, 8, 9)), ("cavalry", (8, 8, 9)), ("siege", (9, 7, 8))]
)
def test_a_recruit_is_paid_for_and_cannot_march(unit, left):
    scenario = mobilization().stock(K, food=9, iron=9, stone=9).army(K, "k1")
    scenario.act(K, "recruit", at="at:k1", unit=f"unit:{unit}").answer(K, "march")
    assert (scenario.under_way(K)["picks"], points(scenario, K)) == ([["from", "at:k2"]], 3)

    scenario.state.retract(K)
    assert scenario.ready().has(K, "food", "iron", "stone") == left
    assert scenario.land("k1")["armies"][0][unit] == 1


@pytest.mark.parametrize(("ship", "timber"), [("galley", 2), ("carrack", 3), ("warship", 4)])
def test_a_new_ship_is_paid_for_and_can_neither_sail_nor_blockade(ship, timber):
    scenario = mobilization().stock(K, timber=9).fleet(K, "port-k1", "galley")
    scenario.act(K, "build-ship", unit=f"unit:{ship}", to="at:ch")
    scenario.refusal(K, "sail")
    scenario.move(K, "put-out", "port-k1", "ch", galley=1).refusal(K, "blockade")

    assert (points(scenario, K), scenario.ready().has(K, "timber")) == (3, 9 - timber)


def test_a_fort_and_its_citadel_can_come_in_one_round_for_no_points():
    scenario = mobilization().stock(K, stone=7)
    scenario.act(K, "fortify", at="at:k1").act(K, "fortify", at="at:k1").act(K, "fortify")
    assert points(scenario, K) == 4

    scenario.ready()
    assert [scenario.land(land)["walls"] for land in ("k1", "k2")] == ["citadel", "fort"]
    assert scenario.has(K, "stone") == 1


def test_a_ship_is_repaired_for_a_timber_only_in_its_own_port():
    scenario = allied((K, N)).fleet(K, "ch", "galley!").fleet(K, "port-n1", "galley!")
    assert "Port of your own" in scenario.refusal(K, "repair").reason

    scenario.fleet(K, "port-k1", "warship!").act(K, "repair").ready()
    assert (scenario.ships("port-k1"), scenario.has(K, "timber")) == ({K: ["warship"]}, 2)


def test_disbanding_refunds_nothing():
    scenario = mobilization().act(K, "disband", at="at:k1", count="count:2").ready()
    assert (scenario.armies("k1"), scenario.has(K, "iron", "food")) == ({}, (3, 4))


def test_six_territories_give_a_fifth_point_and_none_is_carried_over():
    scenario = diplomacy().army(A, "a2").army(G, "g2").army(I, "i2").army(N, "n2")
    assert points(scenario.give(K, "a2", "g2", "i2").until("mobilization"), K) == 4
    assert points(scenario.give(K, "n2").until("mobilization"), K) == 5


# Marching


def test_cavalry_ride_on_only_from_land_where_they_are_welcome():
    scenario = mobilization().army(K, "k1", 1, cavalry=2).army(K, "k2")
    scenario.march(K, "k1", "k2", 1, cavalry=1).march(K, "k1", "d1", cavalry=1)
    scenario.march(K, "k2", "h1", cavalry=1)
    assert "no armies" in scenario.refusal(K, "march").reason

    scenario.ready()
    assert [scenario.armies(land) for land in ("k2", "d1", "h1")] == [{K: 1}] * 3


def test_initiative_settles_a_head_on_march_of_equals():
    scenario = mobilization().give(K, "h1").army(K, "h1", 2)
    scenario.march(K, "h1", "i1", 2).march(I, "i1", "h1", 2).ready()
    assert (scenario.armies("h1"), scenario.stability(I, K)) == ({I: 2, K: 2}, [4, 5])


def test_an_act_of_war_is_charged_once_a_round_for_each_victim_even_in_an_old_war():
    scenario = mobilization().war(K, I).give(K, "h1").army(K, "h1", 3).give(A, "h2")
    scenario.army(I, "i1").army(I, "i2").give(I, "g2")
    scenario.march(K, "h1", "i1", 1).march(K, "h1", "i2", 1).march(K, "k2", "h2", 1)
    assert scenario.ready().stability(K) == 3


def test_a_nap_gives_no_passage_and_the_warning_says_so():
    scenario = diplomacy().sign(A, "nap", X).until("mobilization")
    scenario.answer(A, "march", "at:a1")
    label = scenario.state.label(A, scenario.state.game.option("at:x3"))
    assert "Act of War against Tutregna Ĉiaro, which breaks the non-aggression pact" in label


def test_a_guest_is_warned_that_staying_is_an_act_of_war():
    scenario = mobilization().army(K, "i1", 1)
    assert scenario.state.label(K, scenario.state.keys.ready) == (
        "Ready (staying in Istrel is an Act of War against Istrel, "
        "which costs 1 Stability, once for this round's attacks on that power)"
    )
    assert scenario.march(K, "i1", "h1", 1).state.label(K, scenario.state.keys.ready) == "Ready"


# Battles on land


def attack_on_i1(walls="open", defenders=2, **attackers):
    """K has marched from H1 into I1, and keeps an army behind."""
    scenario = mobilization().build("i1", walls).give(K, "h1").army(I, "i1", defenders)
    kept = attackers | {"infantry": attackers.get("infantry", 0) + 1}
    return scenario.army(K, "h1", **kept).march(K, "h1", "i1", **attackers)


@pytest.mark.parametrize(
    ("walls", "dice"), [("open", (2, 2)), ("fort", (3, 2)), ("citadel", (3, 3))]
)
def test_a_siege_train_has_another_die_against_walls(walls, dice):
    assert attack_on_i1(walls, infantry=1, siege=1).ready().state.battle.dice == dice


def test_infantry_fall_first_then_siege_trains_then_cavalry():
    scenario = attack_on_i1(infantry=1, cavalry=1, siege=1).stance(K, "i1", "hold").ready()
    left = []
    for dice in (3, 2):
        scenario.roll(*[1] * dice, 6, 1)
        stack = scenario.land("i1")["armies"][1]
        left.append((stack["infantry"], stack["siege"], stack["cavalry"]))
    assert left == [(0, 1, 1), (0, 0, 1)]


def test_the_unfed_fall_before_all():
    scenario = attack_on_i1(infantry=2, cavalry=1)
    scenario.state.world.armies[scenario.place("h1")][-1].unfed = True
    scenario.ready().roll(1, 1, 6, 1)
    assert scenario.land("i1")["armies"][1]["cavalry"] == 0


def test_a_cautious_attacker_goes_home_once_it_is_outnumbered():
    scenario = attack_on_i1(infantry=2).ready()
    scenario.roll(1, 1, 1, 1)
    assert scenario.asked == "battle"

    scenario.roll(1, 1, 4, 1)
    assert (scenario.armies("h1"), scenario.stability(K, I)) == ({K: 2}, [3, 6])


def test_the_attacker_checks_its_stance_first():
    scenario = attack_on_i1(infantry=2).stance(K, "i1", "probe").stance(I, "i1", "probe").ready()
    scenario.roll(1, 1, 1, 1)
    assert (scenario.armies("i1"), scenario.armies("h1")) == ({I: 2}, {K: 3})


def test_a_defender_falls_back_next_door_or_with_nowhere_to_go_fights_on():
    scenario = attack_on_i1(infantry=2).stance(I, "i1", "probe").ready()
    scenario.roll(1, 1, 1, 1)
    assert (scenario.land("i1")["controller"], scenario.armies("i2")) == (K, {I: 3})

    scenario = (
        attack_on_i1(infantry=2).give(None, "i2").army(I, "i2").stance(I, "i1", "probe").ready()
    )
    scenario.roll(1, 1, 1, 1)
    assert scenario.asked == "battle"


def test_an_attacker_does_not_go_back_to_an_allys_land_that_is_being_fought_over():
    scenario = allied((K, I)).army(K, "i2", 1).give(A, "h2").army(A, "h2", 2)
    scenario.march(K, "i2", "h2", 1).march(X, "x3", "i2", 2).ready().roll(1, 1, 1)
    assert (scenario.armies("k2"), scenario.armies("i2")) == ({K: 2}, {I: 1, X: 2})


@pytest.mark.parametrize(("has_pact", "dice"), [(False, (2, 3)), (True, (2, 1))])
def test_an_ally_defends_unless_it_has_a_pact_with_the_attacker(has_pact, dice):
    scenario = diplomacy().sign(K, "alliance", I)
    if has_pact:
        scenario.sign(K, "nap", X)
    scenario.until("mobilization").army(K, "i2", 2).march(X, "x3", "i2", 2).ready()
    assert scenario.state.battle.dice == dice


def test_allies_attack_as_one_and_the_most_survivors_take_the_land():
    scenario = allied((A, I)).army(A, "a2", 3).army(I, "i2", 2).army(X, "x3", 2)
    scenario.march(A, "a2", "x3", 3).march(I, "i2", "x3", 2).ready()
    # The first hit goes to A, and with two each, initiative gives it the second too.
    scenario.roll(6, 6, 1, 1, 1, 6, 6)

    assert (scenario.armies("x3"), scenario.land("x3")["controller"]) == ({A: 1, I: 2}, I)
    assert [scenario.private(seat)["prestige"]["victories"] for seat in (A, I)] == [2, 2]


def test_the_loser_of_a_race_attacks_if_it_is_hostile_to_the_winner():
    scenario = mobilization().war(K, I).march(K, "k2", "h1", 1).march(I, "i1", "h1", 2).ready()
    assert (scenario.land("h1")["controller"], scenario.state.battle.dice) == (I, (1, 2))


def test_the_loser_of_a_race_goes_back_though_it_has_passage():
    scenario = diplomacy().sign(I, "grant-passage", K).until("mobilization")
    scenario.march(K, "k2", "h1", 1).march(I, "i1", "h1", 2).ready()
    assert (scenario.armies("h1"), scenario.armies("k2")) == ({I: 2}, {K: 1})


# Ships


def test_carracks_fill_first_and_a_ship_that_has_sailed_takes_nobody():
    scenario = mobilization().army(K, "k1", 3).fleet(K, "ch", "warship", "carrack", "galley")
    scenario.move(K, "embark", "k1", "ch", infantry=3).ready()
    assert scenario.ships("ch") == {K: ["galley", "carrack+3", "warship"]}

    scenario = mobilization().fleet(K, "we", "carrack").move(K, "sail", "we", "ch", carrack=1)
    assert "has yet to sail" in scenario.refusal(K, "embark").reason


@pytest.mark.parametrize(("is_hostile", "end"), [(True, "we"), (False, "so")])
def test_ships_stop_where_an_enemy_lay_and_their_landing_lapses(is_hostile, end):
    scenario = mobilization().fleet(K, "ch", "carrack+1").fleet(V, "we", "galley")
    if is_hostile:
        scenario.declare(V, K)
    scenario.move(V, "sail", "we", "nw", galley=1)
    scenario.move(K, "sail", "ch", "we", loaded_carrack=1)
    scenario.move(K, "sail", "we", "so", loaded_carrack=1).move(K, "land", "so", "q1", infantry=1)

    assert scenario.ready().ships(end) == {K: ["carrack+1" if is_hostile else "carrack"]}
    assert scenario.land("q1")["controller"] == (None if is_hostile else K)


def test_a_zone_is_held_by_the_only_fleet_there_if_it_has_a_port_on_it():
    scenario = mobilization().fleet(K, "ch", "galley").fleet(K, "nw", "galley")
    scenario.fleet(N, "we", "galley").fleet(T, "we", "galley").ready()
    assert [scenario.zone(zone)["holder"] for zone in ("ch", "nw", "we")] == [K, None, None]


def test_crossing_a_held_zone_is_an_act_of_war():
    scenario = mobilization().fleet(N, "we", "galley").fleet(K, "ch", "galley").hold_zones()
    scenario.move(K, "sail", "ch", "we", galley=1).move(K, "sail", "we", "so", galley=1).ready()
    assert (scenario.ships("so"), scenario.stability(K)) == ({K: ["galley"]}, 4)


def test_the_damaged_sink_first_then_the_empty_then_the_lightly_loaded():
    sinking = ["warship!", "galley", "carrack", "warship", "warship+1", "carrack+2"]
    scenario = (
        mobilization().war(K, N).fleet(K, "nw", *sinking, "carrack+3").fleet(N, "nw", "galley")
    )
    scenario.stance(N, "nw", "hold").ready()
    for sunk in range(1, len(sinking) + 1):
        scenario.roll(6, *[1] * scenario.state.battle.dice[1])
        assert sorted(scenario.ships("nw")[K]) == sorted([*sinking[sunk:], "carrack+3"])


def test_sinkings_count_win_or_lose_and_a_defence_only_for_a_side_that_did_not_attack():
    scenario = mobilization().war(K, N).fleet(K, "ch", "galley").fleet(N, "we", "galley", "galley")
    scenario.move(K, "sail", "ch", "we", galley=1).ready().roll(6, 6, 1)
    assert scenario.stability(K, N) == [5 + 1 - 1, 5 + 1 + 1]

    scenario = mobilization().war(K, N).fleet(K, "ch", "galley").fleet(N, "so", "galley")
    scenario.move(K, "sail", "ch", "we", galley=1).move(N, "sail", "so", "we", galley=1)
    scenario.ready().roll(6, 1)
    assert scenario.stability(K, N) == [4, 6]


@pytest.mark.parametrize(
    ("seat", "zone", "port"), [(K, "nw", "port-k1"), (N, "nw", "port-n1"), (K, "so", "port-n1")]
)
def test_a_beaten_fleet_makes_for_the_nearest_port_and_its_own_on_a_tie(seat, zone, port):
    scenario = allied((K, N)).war(seat, V).fleet(seat, zone, "galley").fleet(V, zone, "galley")
    scenario.stance(seat, zone, "probe").ready().roll(1, 1)
    assert scenario.ships(port) == {seat: ["galley"]}


@pytest.mark.parametrize(("is_hostile", "dice"), [(True, (1, 2)), (False, (1, 1))])
def test_an_ally_joins_a_sea_battle_only_against_its_own_enemy(is_hostile, dice):
    scenario = allied((K, G)).war(K, V)
    for seat in (G, K, V):
        scenario.fleet(seat, "nw", "galley")
    if is_hostile:
        scenario.war(G, V)
    assert scenario.ready().state.battle.dice == dice


def test_ships_that_are_removed_for_want_of_dice_have_not_been_sunk():
    scenario = mobilization().war(K, N).build("n1", port=False)
    scenario.fleet(K, "we", "galley!").fleet(N, "we", "galley!", "galley!").ready()
    assert (scenario.ships("we"), scenario.stability(K, N)) == ({K: ["galley!"]}, [6, 4])


def sea_battle(stance="cautious"):
    scenario = mobilization().war(K, N).fleet(K, "ch", "warship+1").fleet(N, "we", "carrack+2")
    scenario.move(K, "sail", "ch", "we", loaded_warship=1).stance(K, "we", stance).ready()
    scenario.roll(6, 1, 1)
    return scenario


def test_a_ship_just_lost_can_be_the_prize_and_is_then_not_sunk():
    scenario = sea_battle()
    scenario.roll(4)
    assert (scenario.ships("we"), scenario.stability(K, N)) == (
        {K: ["carrack+1!", "warship"]},
        [5, 4],
    )


def test_boarding_fails_on_three_and_a_stance_can_forbid_it():
    scenario = sea_battle()
    scenario.roll(3)
    assert (scenario.ships("we"), scenario.stability(K)) == ({K: ["warship+1"]}, 6)
    assert sea_battle("cautious-no-boarding").is_round_over()


# Landings


def test_a_fleet_lands_once_a_round():
    scenario = mobilization().fleet(K, "we", "warship+1", "warship+1")
    scenario.move(K, "land", "we", "m1", infantry=1)
    assert "already made its landing" in scenario.refusal(K, "land").reason


def test_a_beaten_landing_goes_back_aboard():
    scenario = mobilization().fleet(K, "we", "carrack+2").move(K, "land", "we", "n1", infantry=2)
    scenario.ready().roll(1, 1, 1, 4, 1, 1)
    assert (scenario.ships("we"), scenario.armies("n1")) == ({K: ["carrack+1"]}, {N: 2})


def test_armies_that_marched_in_wait_for_combat():
    scenario = mobilization().give(K, "m1").army(K, "m1", 4).fleet(K, "we", "warship+1")
    scenario.move(K, "land", "we", "n1", infantry=1).march(K, "m1", "n1", 3).ready().roll(1)
    assert scenario.state.battle.dice == (1, 3)

    scenario.roll(1, 6, 1, 1)
    assert (scenario.view()["phase"], scenario.state.battle.dice) == ("combat", (3, 2))


def test_a_landing_party_too_large_for_the_ships_that_are_left_fights_on():
    scenario = mobilization().war(K, N).army(N, "n1", 4).fleet(N, "we", "galley")
    scenario.fleet(K, "we", "carrack+2", "warship+1").stance(K, "we", "hold")
    scenario.move(K, "land", "we", "m1", infantry=3).march(N, "n1", "m1", 4).ready()
    scenario.roll(6, 6, 1, 1)
    assert scenario.ships("we") == {K: ["warship"]}

    scenario.roll(*[1] * 7)
    assert (scenario.asked, scenario.armies("m1")) == ("battle", {K: 3, N: 4})


def test_a_friendly_landing_stays_friendly_when_its_host_attacks_elsewhere():
    scenario = diplomacy().sign(N, "grant-passage", K).until("mobilization")
    scenario.give(K, "m2").fleet(K, "we", "warship+1")
    scenario.move(K, "land", "we", "n1", infantry=1).march(N, "n2", "m2", 1).ready()
    assert (scenario.is_round_over(), scenario.armies("n1")) == (True, {K: 1, N: 2})


@pytest.mark.parametrize("declares_first", [True, False])
def test_a_landing_that_your_declaration_makes_hostile_costs_its_point(declares_first):
    scenario = allied((K, N)).fleet(K, "we", "warship+1")
    if declares_first:
        scenario.declare(K, N)
    scenario.move(K, "land", "we", "n1", infantry=1)
    if not declares_first:
        scenario.declare(K, N)
    assert points(scenario, K) == 3


def test_that_declaration_is_refused_if_the_point_cannot_be_paid():
    scenario = allied((K, N))
    scenario.state.powers[K].this_round.action_points = 0
    scenario.fleet(K, "we", "warship+1").move(K, "land", "we", "n1", infantry=1)
    scenario.answer(K, "declare-war")
    assert scenario.refusal(K, "nation:nerrith").rule == "R2"


def test_a_prize_crew_lands_only_on_a_coast_that_is_still_friendly():
    scenario = mobilization().fleet(K, "we", "galley+1!")
    scenario.refusal(K, "land")

    scenario = mobilization().army(N, "n2").fleet(N, "we", "galley+1!").fleet(K, "we", "warship+1")
    scenario.move(N, "land", "we", "n2", infantry=1).move(K, "land", "we", "n2", infantry=1).ready()
    assert (scenario.armies("n2"), scenario.ships("we")[N]) == ({K: 1}, ["galley+1!"])


# Blockades


def blockade(*ships):
    scenario = mobilization().stock(N, food=20, timber=9).fleet(N, "we", *ships)
    return scenario.act(N, "blockade").until("mobilization")


@pytest.mark.parametrize(("leaving", "blockaders"), [(1, [N]), (2, [])])
def test_a_blockade_ends_when_fewer_than_two_ships_stay(leaving, blockaders):
    scenario = blockade("galley", "galley", "galley").move(N, "sail", "we", "so", galley=leaving)
    assert scenario.ready().zone("we")["blockaders"] == blockaders


def test_a_new_ship_does_not_keep_a_blockade_up():
    scenario = blockade("galley", "galley").act(N, "build-ship", unit="unit:galley", to="at:we")
    assert scenario.move(N, "sail", "we", "so", galley=1).ready().zone("we")["blockaders"] == []


@pytest.mark.parametrize(("declares", "blockaders"), [(True, [N]), (False, [])])
def test_ships_that_relieve_a_blockade_must_declare_their_own(declares, blockaders):
    scenario = blockade("galley", "galley").fleet(N, "port-n1", "carrack", "carrack")
    scenario.move(N, "put-out", "port-n1", "we", carrack=2).refusal(N, "blockade")
    scenario.move(N, "dock", "we", "port-n1", galley=2)
    if declares:
        scenario.act(N, "blockade")
    assert scenario.ready().zone("we")["blockaders"] == blockaders


@pytest.mark.parametrize(("hit_back", "blockaders"), [(6, [N]), (1, [])])
def test_losses_do_not_end_a_blockade_but_a_retreat_does(hit_back, blockaders):
    scenario = blockade("galley", "galley").war(K, N).fleet(K, "we", "galley")
    scenario.stance(N, "we", "probe").ready().roll(hit_back, 1, 6)
    assert scenario.zone("we")["blockaders"] == blockaders
