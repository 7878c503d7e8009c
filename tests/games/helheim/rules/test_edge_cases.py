"""House rulings R1 to R19."""

import pytest

from tests.games.helheim.scenario import A, G, I, K, N, T, V, X, diplomacy, mobilization


def border_war(attackers=2, defenders=2):
    """K has marched from H1 into an unwalled I1, and keeps one army behind."""
    scenario = mobilization().build("i1", "open").give(K, "h1").army(K, "h1", attackers + 1)
    return scenario.army(I, "i1", defenders).march(K, "h1", "i1", attackers)


def starve(scenario, land):
    for army in scenario.state.world.armies[scenario.place(land)]:
        army.unfed = True


def test_r1_ships_need_a_port_that_already_stood():
    scenario = mobilization().build("n1", port=False).stock(N, stone=2)
    scenario.act(N, "build-port", at="at:n2")
    assert scenario.refusal(N, "build-ship").rule == "R1"

    scenario.until("mobilization").act(N, "build-ship", unit="unit:galley", to="at:port-n2").ready()
    assert scenario.ships("port-n2") == {N: ["galley"]}


@pytest.mark.parametrize(
    ("coast", "always", "points"), [("m1", False, 4), ("n1", False, 3), ("m1", True, 3)]
)
def test_r2_only_a_hostile_landing_costs_a_point(coast, always, points):
    scenario = mobilization(landing_always_1ap=always).fleet(K, "we", "carrack+1")
    assert (
        scenario.move(K, "land", "we", coast, infantry=1).view(K)["draft"]["action_points"]
        == points
    )


@pytest.mark.parametrize(("per_unit", "cost"), [(False, -1), (True, -3)])
def test_r3_hunger_costs_once_or_by_the_unit_and_weakens_a_landing(per_unit, cost):
    scenario = diplomacy(hunger_per_unit=per_unit).stock(K, food=0).fleet(K, "we", "carrack+2")
    scenario.until("mobilization")
    assert scenario.ledger(K) == cost

    scenario.move(K, "land", "we", "n1", infantry=2).ready().roll(1)
    assert scenario.state.battle.dice == (0, 3)


def test_r4_when_both_sides_die_both_have_lost():
    scenario = border_war(1, 1).build("i1", "fort").ready()
    scenario.roll(4, 4)

    assert (scenario.land("i1")["controller"], scenario.land("i1")["walls"]) == (I, "fort")
    assert (scenario.armies("i1"), scenario.stability(K, I)) == ({}, [3, 4])


def test_r5_with_no_dice_the_attacker_retreats_or_is_removed():
    scenario = border_war()
    for land in ("h1", "i1"):
        starve(scenario, land)
    assert (scenario.ready().armies("h1"), scenario.stability(K, I)) == ({K: 3}, [3, 6])

    scenario = mobilization().army(K, "v2", 1)
    starve(scenario, "v2")
    assert scenario.ready().armies("v2") == {V: 1}


def test_r6_an_empty_citadel_falls_without_a_battle():
    scenario = mobilization().army(X, "x1").march(A, "a1", "x1", 1).ready()

    assert (scenario.land("x1")["controller"], scenario.land("x1")["walls"]) == (A, "open")
    assert (scenario.stability(A, X), scenario.private(A)["prestige"]["victories"]) == ([4, 5], 0)


def test_r7_covering_fire_ignores_a_fort_and_can_win_alone():
    scenario = mobilization().build("n1", "citadel").fleet(K, "we", "warship+1", "galley!")
    scenario.move(K, "land", "we", "n1", infantry=1).ready().roll(4, 4)

    assert (scenario.armies("n1"), scenario.stability(K, N)) == ({K: 1}, [4, 4])


def test_r8_a_landing_stands_though_its_fleet_is_then_sunk():
    scenario = mobilization().war(K, N).fleet(K, "we", "carrack+1").fleet(N, "we", "galley")
    scenario.move(K, "land", "we", "m1", infantry=1).ready()
    scenario.roll(6, 1)  # Neither attacks, so N, the later in initiative, comes first.

    assert (scenario.ships("we"), scenario.land("m1")["controller"]) == ({N: ["galley"]}, K)


def test_r9_ships_driven_from_a_port_do_not_fight_until_the_next_round():
    scenario = (
        mobilization().army(N, "n1").fleet(N, "port-n1", "galley").fleet(K, "we", "warship+1")
    )
    scenario.move(K, "land", "we", "n1", infantry=1).ready()
    assert (scenario.is_round_over(), scenario.ships("we")) == (
        True,
        {K: ["warship"], N: ["galley"]},
    )
    assert scenario.stability(N) == 5

    assert scenario.until("mobilization").ready().asked == "battle"


def test_r9_a_former_allys_port_is_left_too():
    scenario = diplomacy().sign(K, "alliance", N).fleet(K, "port-n1", "galley")
    scenario.end_agreement(N, "renounce", K, "alliance").until("mobilization")
    assert (scenario.ships("we"), scenario.view()["powers"][K]["hostile"]) == ({K: ["galley"]}, [])


@pytest.mark.parametrize("leaves", [True, False])
def test_r10_a_guest_whose_leave_has_ended_goes_or_invades(leaves):
    scenario = (
        diplomacy().sign(I, "grant-passage", K, rounds=1).army(K, "i1", 1).until("mobilization")
    )
    assert scenario.ready().is_round_over()

    scenario.until("mobilization")
    if leaves:
        scenario.march(K, "i1", "h1", 1)
    assert (scenario.ready().asked, scenario.stability(K)) == (
        ("initiative", 5) if leaves else ("battle", 4)
    )


def test_r10_a_declaration_leaves_a_guest_until_the_next_mobilization():
    scenario = diplomacy().sign(I, "grant-passage", K).army(K, "i1", 1).until("mobilization")
    assert (scenario.declare(I, K).ready().is_round_over(), scenario.stability(K, I)) == (
        True,
        [5, 4],
    )


def test_r11_partners_who_attack_each_other_both_pay_and_their_broker_once():
    scenario = (
        diplomacy().sign(A, "nap", I, broker=K, rounds=3).until("diplomacy").until("mobilization")
    )
    scenario.give(A, "h2").army(A, "h2", 2).army(I, "i2").give(I, "d2").army(I, "d2", 2).army(
        A, "a2"
    )
    scenario.march(A, "h2", "i2", 1).march(I, "d2", "a2", 1).ready()

    assert scenario.stability(A, I, K) == [6 - 3, 6 - 3, 4]


@pytest.mark.parametrize("warns", [True, False])
def test_r12_renouncing_first_costs_the_same(warns):
    scenario = diplomacy().sign(K, "nap", I)
    if warns:
        scenario.end_agreement(K, "renounce", I, "nap")
    scenario.until("mobilization").give(K, "h1").army(K, "h1", 2).army(I, "i1")

    assert scenario.march(K, "h1", "i1", 1).ready().stability(K) == 2


def test_r13_a_retreat_through_held_water_is_no_act_of_war():
    scenario = mobilization().war(V, N).fleet(V, "nw", "galley").fleet(N, "nw", "galley")
    scenario.stance(V, "nw", "probe").ready().roll(1, 1)

    assert (scenario.ships("port-v1"), scenario.view()["powers"][X]["hostile"]) == (
        {V: ["galley"]},
        [],
    )
    assert scenario.stability(V, N) == [4, 6]


def test_r14_retaking_ones_land_is_an_act_of_war_and_its_walls_are_gone():
    scenario = border_war(1, 0).build("i1", "citadel").ready().until("mobilization")
    scenario.march(K, "i1", "h1", 1).march(I, "i2", "i1", 1).ready()

    assert (scenario.land("i1")["controller"], scenario.land("i1")["walls"]) == (I, "open")
    assert scenario.stability(I) == 4


def test_r15_a_landlocked_nation_without_its_home_plays_on_and_builds_a_port():
    scenario = mobilization().give(K, "i1").army(I, "i1").give(I, "r1").army(I, "r1", 1)
    scenario.build("r1", port=False).act(I, "build-port").ready()

    assert (scenario.land("r1")["port"], scenario.view()["powers"][I]["out"]) == (True, False)


def test_r16_expiry_dissolution_and_elimination_cost_nobody_anything():
    def brokered():
        return diplomacy().sign(A, "nap", G, broker=K).until("diplomacy")

    expired = brokered()
    dissolved = brokered().end_agreement(A, "dissolve", G, "nap").reply(G)
    eliminated = brokered().give(None, "g1", "g2").army(G, "g1").army(G, "g2")
    for scenario in (expired, dissolved, eliminated):
        assert (scenario.until("diplomacy").agreements(), scenario.stability(A, K)) == ([], [6, 5])
    assert (eliminated.view()["powers"][G]["out"], G in eliminated.state.waiting) == (True, False)


def test_r17_both_break_a_trade_that_neither_can_pay_unless_it_is_intercepted_first():
    def unpayable():
        swap = {"give": {"iron": 6}, "take": {"gold": 6}}
        scenario = diplomacy().fleet(K, "we", "galley")
        return scenario.sign(N, "trade", T, route="sea", zones=("we", "so"), **swap).until(
            "convoys"
        )

    scenario = unpayable().ready()
    assert [scenario.ledger(N), scenario.ledger(T)] == [-1, -1]

    scenario = unpayable().act(K, "intercept").ready()
    scenario.roll(6)
    assert [scenario.ledger(N), scenario.ledger(T)] == [0, 0]


def test_r18_armies_aboard_eat_add_no_dice_and_do_not_march_on_landing():
    scenario = diplomacy().fleet(K, "we", "carrack+3").until("mobilization")
    assert scenario.has(K, "food") == 4 + 3 - (3 + 1 + 3)

    scenario.move(K, "land", "we", "m1", infantry=1)
    scenario.answer(K, "march")
    assert "no armies there" in scenario.refusal(K, "at:m1").reason

    scenario = mobilization().war(K, N).fleet(K, "we", "carrack+3").fleet(N, "we", "galley").ready()
    assert scenario.state.battle.dice == (1, 1)


def test_r19_a_zone_stays_closed_until_its_last_blockade_ends():
    scenario = mobilization().fleet(N, "so", "galley", "galley").fleet(K, "so", "galley", "galley")
    scenario.stock(N, food=20).stock(K, food=20)
    scenario.act(N, "blockade").act(K, "blockade").until("diplomacy")
    swap = {"give": {"food": 1}, "take": {"luxury": 1}}
    scenario.sign(T, "trade", V, route="sea", zones=("so", "ea"), rounds=3, **swap)

    luxury = [scenario.until("mobilization").has(T, "luxury")]
    luxury.append(scenario.act(N, "lift").until("mobilization").has(T, "luxury"))
    luxury.append(scenario.act(K, "lift").until("mobilization").has(T, "luxury"))
    assert luxury == [0, 0, 1]
