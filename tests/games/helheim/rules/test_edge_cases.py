"""House rulings R1 to R19."""

import pytest

from tests.games.helheim.scenario import A, G, I, K, N, T, V, X, diplomacy, mobilization


def border_war(attackers=2, defenders=2):
    """K has marched from H1 into an unwalled I1, and keeps one army behind."""
    table = mobilization().build("i1", "open").give(K, "h1").army(K, "h1", attackers + 1)
    return table.army(I, "i1", defenders).march(K, "h1", "i1", attackers)


def starve(table, land):
    for army in table.state.world.armies[table.place(land)]:
        army.unfed = True


def test_r1_ships_need_a_port_that_already_stood():
    table = mobilization().build("n1", port=False).stock(N, stone=2)
    table.act(N, "build-port", at="at:n2")
    assert table.refusal(N, "build-ship").rule == "R1"

    table.until("mobilization").act(N, "build-ship", unit="unit:galley", to="at:port-n2").ready()
    assert table.ships("port-n2") == {N: ["galley"]}


@pytest.mark.parametrize(
    ("coast", "always", "points"), [("m1", False, 4), ("n1", False, 3), ("m1", True, 3)]
)
def test_r2_only_a_hostile_landing_costs_a_point(coast, always, points):
    table = mobilization(landing_always_1ap=always).fleet(K, "we", "carrack+1")
    assert (
        table.move(K, "land", "we", coast, infantry=1).view(K)["draft"]["action_points"] == points
    )


@pytest.mark.parametrize(("per_unit", "cost"), [(False, -1), (True, -3)])
def test_r3_hunger_costs_once_or_by_the_unit_and_weakens_a_landing(per_unit, cost):
    table = diplomacy(hunger_per_unit=per_unit).stock(K, food=0).fleet(K, "we", "carrack+2")
    table.until("mobilization")
    assert table.ledger(K) == cost

    table.move(K, "land", "we", "n1", infantry=2).ready().roll(1)
    assert table.state.battle.dice == (0, 3)


def test_r4_when_both_sides_die_both_have_lost():
    table = border_war(1, 1).build("i1", "fort").ready()
    table.roll(4, 4)

    assert (table.land("i1")["controller"], table.land("i1")["walls"]) == (I, "fort")
    assert (table.armies("i1"), table.stability(K, I)) == ({}, [3, 4])


def test_r5_with_no_dice_the_attacker_retreats_or_is_removed():
    table = border_war()
    for land in ("h1", "i1"):
        starve(table, land)
    assert (table.ready().armies("h1"), table.stability(K, I)) == ({K: 3}, [3, 6])

    table = mobilization().army(K, "v2", 1)
    starve(table, "v2")
    assert table.ready().armies("v2") == {V: 1}


def test_r6_an_empty_citadel_falls_without_a_battle():
    table = mobilization().army(X, "x1").march(A, "a1", "x1", 1).ready()

    assert (table.land("x1")["controller"], table.land("x1")["walls"]) == (A, "open")
    assert (table.stability(A, X), table.private(A)["prestige"]["victories"]) == ([4, 5], 0)


def test_r7_covering_fire_ignores_a_fort_and_can_win_alone():
    table = mobilization().build("n1", "citadel").fleet(K, "we", "warship+1", "galley!")
    table.move(K, "land", "we", "n1", infantry=1).ready().roll(4, 4)

    assert (table.armies("n1"), table.stability(K, N)) == ({K: 1}, [4, 4])


def test_r8_a_landing_stands_though_its_fleet_is_then_sunk():
    table = mobilization().war(K, N).fleet(K, "we", "carrack+1").fleet(N, "we", "galley")
    table.move(K, "land", "we", "m1", infantry=1).ready()
    table.roll(6, 1)  # Neither attacks, so N, the later in initiative, comes first.

    assert (table.ships("we"), table.land("m1")["controller"]) == ({N: ["galley"]}, K)


def test_r9_ships_driven_from_a_port_do_not_fight_until_the_next_round():
    table = mobilization().army(N, "n1").fleet(N, "port-n1", "galley").fleet(K, "we", "warship+1")
    table.move(K, "land", "we", "n1", infantry=1).ready()
    assert (table.is_over_for_now(), table.ships("we")) == (True, {K: ["warship"], N: ["galley"]})
    assert table.stability(N) == 5

    assert table.until("mobilization").ready().asked == "battle"


def test_r9_a_former_allys_port_is_left_too():
    table = diplomacy().sign(K, "alliance", N).fleet(K, "port-n1", "galley")
    table.part(N, "renounce", K, "alliance").until("mobilization")
    assert (table.ships("we"), table.view()["powers"][K]["hostile"]) == ({K: ["galley"]}, [])


@pytest.mark.parametrize("leaves", [True, False])
def test_r10_a_guest_whose_leave_has_ended_goes_or_invades(leaves):
    table = diplomacy().sign(I, "grant-passage", K, rounds=1).army(K, "i1", 1).until("mobilization")
    assert table.ready().is_over_for_now()

    table.until("mobilization")
    if leaves:
        table.march(K, "i1", "h1", 1)
    assert (table.ready().asked, table.stability(K)) == (
        ("initiative", 5) if leaves else ("battle", 4)
    )


def test_r10_a_declaration_leaves_a_guest_until_the_next_mobilization():
    table = diplomacy().sign(I, "grant-passage", K).army(K, "i1", 1).until("mobilization")
    assert (table.declare(I, K).ready().is_over_for_now(), table.stability(K, I)) == (True, [5, 4])


def test_r11_partners_who_attack_each_other_both_pay_and_their_broker_once():
    table = (
        diplomacy().sign(A, "nap", I, broker=K, rounds=3).until("diplomacy").until("mobilization")
    )
    table.give(A, "h2").army(A, "h2", 2).army(I, "i2").give(I, "d2").army(I, "d2", 2).army(A, "a2")
    table.march(A, "h2", "i2", 1).march(I, "d2", "a2", 1).ready()

    assert table.stability(A, I, K) == [6 - 3, 6 - 3, 4]


@pytest.mark.parametrize("warns", [True, False])
def test_r12_renouncing_first_costs_the_same(warns):
    table = diplomacy().sign(K, "nap", I)
    if warns:
        table.part(K, "renounce", I, "nap")
    table.until("mobilization").give(K, "h1").army(K, "h1", 2).army(I, "i1")

    assert table.march(K, "h1", "i1", 1).ready().stability(K) == 2


def test_r13_a_retreat_through_held_water_is_no_act_of_war():
    table = mobilization().war(V, N).fleet(V, "nw", "galley").fleet(N, "nw", "galley")
    table.stance(V, "nw", "probe").ready().roll(1, 1)

    assert (table.ships("port-v1"), table.view()["powers"][X]["hostile"]) == ({V: ["galley"]}, [])
    assert table.stability(V, N) == [4, 6]


def test_r14_retaking_ones_land_is_an_act_of_war_and_its_walls_are_gone():
    table = border_war(1, 0).build("i1", "citadel").ready().until("mobilization")
    table.march(K, "i1", "h1", 1).march(I, "i2", "i1", 1).ready()

    assert (table.land("i1")["controller"], table.land("i1")["walls"]) == (I, "open")
    assert table.stability(I) == 4


def test_r15_a_landlocked_nation_without_its_home_plays_on_and_builds_a_port():
    table = mobilization().give(K, "i1").army(I, "i1").give(I, "r1").army(I, "r1", 1)
    table.build("r1", port=False).act(I, "build-port").ready()

    assert (table.land("r1")["port"], table.view()["powers"][I]["out"]) == (True, False)


def test_r16_expiry_dissolution_and_elimination_cost_nobody_anything():
    def brokered():
        return diplomacy().sign(A, "nap", G, broker=K).until("diplomacy")

    expired = brokered()
    dissolved = brokered().part(A, "dissolve", G, "nap").reply(G)
    eliminated = brokered().give(None, "g1", "g2").army(G, "g1").army(G, "g2")
    for table in (expired, dissolved, eliminated):
        assert (table.until("diplomacy").agreements(), table.stability(A, K)) == ([], [6, 5])
    assert (eliminated.view()["powers"][G]["out"], G in eliminated.state.waiting) == (True, False)


def test_r17_both_break_a_trade_that_neither_can_pay_unless_it_is_intercepted_first():
    def unpayable():
        swap = {"give": {"iron": 6}, "take": {"gold": 6}}
        table = diplomacy().fleet(K, "we", "galley")
        return table.sign(N, "trade", T, route="sea", zones=("we", "so"), **swap).until("convoys")

    table = unpayable().ready()
    assert [table.ledger(N), table.ledger(T)] == [-1, -1]

    table = unpayable().act(K, "intercept").ready()
    table.roll(6)
    assert [table.ledger(N), table.ledger(T)] == [0, 0]


def test_r18_armies_aboard_eat_add_no_dice_and_do_not_march_on_landing():
    table = diplomacy().fleet(K, "we", "carrack+3").until("mobilization")
    assert table.has(K, "food") == 4 + 3 - (3 + 1 + 3)

    table.move(K, "land", "we", "m1", infantry=1)
    table.answer(K, "march")
    assert "no armies there" in table.refusal(K, "at:m1").reason

    table = mobilization().war(K, N).fleet(K, "we", "carrack+3").fleet(N, "we", "galley").ready()
    assert table.state.battle.dice == (1, 1)


def test_r19_a_zone_stays_closed_until_its_last_blockade_ends():
    table = mobilization().fleet(N, "so", "galley", "galley").fleet(K, "so", "galley", "galley")
    table.stock(N, food=20).stock(K, food=20)
    table.act(N, "blockade").act(K, "blockade").until("diplomacy")
    swap = {"give": {"food": 1}, "take": {"luxury": 1}}
    table.sign(T, "trade", V, route="sea", zones=("so", "ea"), rounds=3, **swap)

    luxury = [table.until("mobilization").has(T, "luxury")]
    luxury.append(table.act(N, "lift").until("mobilization").has(T, "luxury"))
    luxury.append(table.act(K, "lift").until("mobilization").has(T, "luxury"))
    assert luxury == [0, 0, 1]
