"""The acceptance scenarios: the seven seats of the quick start, all fed, at Stability 5."""

import json

import pytest

from meadhall.match.match import Match
from tests.games.helheim.scenario import A, G, I, K, N, Scenario, T, V, X, diplomacy, mobilization
from tests.playing import snapshot


def test_1_setup():
    scenario = diplomacy()

    assert [len(scenario.view(seat)["cards"]) for seat in range(8)] == [3] * 7 + [0]
    assert (scenario.land("k1")["port"], scenario.land("k1")["walls"]) == (True, "open")
    assert (scenario.land("i1")["port"], scenario.land("i1")["walls"]) == (False, "fort")


def test_2_income():
    scenario = mobilization()
    assert scenario.has(K, "food", "iron", "stone", "timber", "luxury", "gold") == (
        4,
        3,
        2,
        3,
        3,
        3,
    )


def test_3_market():
    scenario = diplomacy().stock(K, luxury=3, gold=0)
    scenario.act(K, "convert").act(K, "buy", good="good:stone")

    assert scenario.has(K, "luxury", "gold", "stone") == (1, 0, 3)
    assert "Luxury" in scenario.refusal(K, "convert").reason


def test_4_trade():
    scenario = diplomacy().sign(K, "trade", I, give={"luxury": 1}, take={"iron": 1}, rounds=1)
    scenario.until("mobilization")
    assert (scenario.has(K, "luxury", "iron", "gold"), scenario.stability(K, I)) == (
        (2, 4, 4),
        [5, 5],
    )
    assert scenario.has(I, "luxury", "iron", "gold") == (1, 4, 3)

    assert scenario.ready().stability(K, I) == [6, 6]


def test_5_routes():
    scenario = diplomacy()
    scenario.answer(I, "propose", "terms:trade", "nation:nerrith")
    assert scenario.under_way(I)["picks"][-1] == ["route", "route:timber"]
    scenario.answer(I, "good:food", "count:1", "good:done")
    assert scenario.under_way(I)["picks"][-1] == ["take", "good:timber"]
    scenario.refusal(I, "good:iron")

    scenario = diplomacy().sign(N, "trade", I, route="timber", give={"timber": 1}, take={"iron": 1})
    assert scenario.agreements() == ["trade"]


def test_6_default():
    scenario = diplomacy().sign(T, "trade", V, give={"iron": 6}, take={"gold": 1})
    scenario.until("mobilization")

    assert (scenario.has(T, "iron", "gold"), scenario.has(V, "iron", "gold")) == ((3, 3), (3, 3))
    assert scenario.agreements() == []
    assert scenario.ready().stability(T, V) == [4, 5]


def test_7_broker():
    scenario = diplomacy().sign(A, "nap", I, broker=K).until("diplomacy")
    assert scenario.stability(A, I, K) == [6, 6, 5]

    scenario.end_agreement(A, "renounce", I, "nap").until("diplomacy")
    assert scenario.stability(A, I, K) == [4, 6, 4]


def test_8_hunger():
    scenario = (
        diplomacy().stock(A, food=0, gold=0).army(A, "a1").army(A, "a2", 5).until("mobilization")
    )
    assert scenario.land("a2")["armies"][0]["unfed"] == 2

    assert Scenario(scenario.state.clone()).ready().stability(A) == 4

    scenario.march(A, "a2", "x3", 5).army(X, "x3", 1).ready()
    assert scenario.state.battle.dice == (3, 1)


def test_9_neutral():
    scenario = mobilization().march(K, "k2", "p1", 1).ready()
    land = scenario.land("p1")
    assert (land["controller"], land["port"], scenario.stability(K)) == (K, False, 5)

    scenario.until("mobilization").march(K, "p1", "k2", 1).ready()
    assert scenario.land("p1")["controller"] is None


def test_10_race():
    scenario = mobilization().march(K, "k2", "h1", 1).march(I, "i1", "h1", 2).ready()

    assert (scenario.land("h1")["controller"], scenario.armies("h1")) == (I, {I: 2})
    assert (scenario.armies("k2"), scenario.stability(K, I)) == ({K: 1}, [5, 5])


def test_11_head_on():
    scenario = mobilization().give(K, "h1").army(K, "h1", 3)
    scenario.march(K, "h1", "i1", 3).march(I, "i1", "h1", 2).ready()

    assert (scenario.view(K)["battle"]["place"], scenario.armies("i1")) == ("i1", {K: 3, I: 2})
    assert (scenario.armies("h1"), scenario.stability(K, I)) == ({}, [4, 5])


def test_12_open_battle():
    scenario = mobilization().build("i1", "open").give(K, "h1").army(K, "h1", 4)
    scenario.march(K, "h1", "i1", 3).ready().roll(4, 5, 1, 6, 3)

    assert (scenario.land("i1")["controller"], scenario.armies("i1")) == (K, {K: 2})
    assert scenario.stability(K, I) == [4, 4]


def test_13_citadel():
    scenario = mobilization().build("i1", "citadel").army(I, "i1", 1).give(K, "h1").army(K, "h1", 3)
    scenario.march(K, "h1", "i1", 2).ready().roll(3, 3, 3, 3)

    assert (scenario.armies("i1"), scenario.stability(K, I)) == ({I: 1}, [3, 6])


def test_14_held_zone():
    scenario = mobilization().fleet(A, "nw", "galley")
    assert scenario.zone("no")["holder"] == X
    assert scenario.move(A, "sail", "nw", "no", galley=1).ready().is_round_over()
    assert scenario.stability(A) == 5

    scenario = mobilization().fleet(K, "nw", "galley").move(K, "sail", "nw", "no", galley=1).ready()
    assert (scenario.stability(K), scenario.view(K)["battle"]["place"]) == (4, "no")


def test_15_blockade():
    scenario = diplomacy().fleet(N, "so", "galley", "galley").stock(N, food=20)
    swap = {"give": {"food": 1}, "take": {"luxury": 1}}
    scenario.sign(T, "trade", V, route="sea", zones=("so", "ea"), rounds=3, **swap).until(
        "mobilization"
    )
    scenario.act(N, "blockade", at="at:so")
    assert (scenario.view(N)["draft"]["action_points"], scenario.has(T, "luxury")) == (3, 1)

    scenario.until("mobilization")
    assert (scenario.zone("so")["blockaders"], scenario.view(N)["draft"]["action_points"]) == (
        [N],
        4,
    )
    assert (scenario.has(T, "luxury"), scenario.ledger(T), scenario.agreements()) == (
        1,
        0,
        ["trade"],
    )

    assert "two ships" in mobilization().fleet(N, "so", "galley").refusal(N, "blockade").reason


def convoy():
    scenario = diplomacy().fleet(K, "we", "galley")
    swap = {"give": {"timber": 1}, "take": {"food": 1}}
    return scenario.sign(N, "trade", T, route="sea", zones=("we", "so"), **swap)


@pytest.mark.parametrize(("roll", "gold", "timber", "left"), [(2, 3, 4, ["trade"]), (3, 4, 3, [])])
def test_16_convoy(roll, gold, timber, left):
    scenario = convoy().until("convoys").act(K, "intercept").ready()
    scenario.roll(roll)
    assert (scenario.has(K, "gold"), scenario.has(T, "timber"), scenario.agreements()) == (
        gold,
        timber,
        left,
    )


def test_16_an_escort_leaves_no_roll():
    scenario = convoy().fleet(T, "so", "carrack").until("convoys")
    scenario.act(K, "intercept").act(T, "escort").ready()
    assert (scenario.view()["phase"], scenario.has(T, "timber")) == ("supply", 4)


def test_17_landing():
    scenario = mobilization().fleet(K, "we", "carrack+2", "galley")
    scenario.move(K, "land", "we", "n1", infantry=2).ready()
    scenario.roll(4, 2)
    assert (scenario.view()["phase"], scenario.state.battle.dice) == ("mobilization", (2, 2))
    scenario.roll(6, 2, 1, 5)

    assert (scenario.land("n1")["controller"], scenario.armies("n1")) == (K, {K: 1})
    kinds = [line.data.get("phase", line.kind) for line in scenario.lines]
    assert kinds.index("capture") < kinds.index("combat")


def test_18_boarding():
    scenario = (
        mobilization().war(K, N).fleet(K, "ch", "warship+1").fleet(N, "we", "galley", "galley")
    )
    scenario.move(K, "sail", "ch", "we", loaded_warship=1).stance(N, "we", "probe").ready()
    scenario.roll(5, 1, 2, 3)
    assert scenario.asked == "boarding"
    scenario.roll(4)

    assert (scenario.ships("we"), scenario.ships("port-n1")) == ({K: ["galley+1!", "warship"]}, {})
    assert scenario.stability(K, N) == [6, 4]


def test_19_low_stability():
    scenario = diplomacy().set_stability(G, 3).until("mobilization")
    assert scenario.view(G)["draft"]["action_points"] == 3

    scenario.state.powers[G].this_round.add_to_ledger(0, -4)
    scenario.ready()
    assert (scenario.land("g2")["controller"], scenario.armies("g2"), scenario.stability(G)) == (
        None,
        {},
        2,
    )


@pytest.mark.parametrize(("capital", "result"), [(X, (0,) * 7 + (1,)), (A, (1,) * 7 + (0,))])
def test_20_ending(capital, result):
    scenario = mobilization().give(capital, "x1").army(X, "x1")
    scenario.state.round = 14
    free = [land["id"] for land in scenario.view()["territories"] if land["controller"] is None]
    for land in free[: 13 + (capital != X)]:
        scenario.give(X, land).army(X, land, 1)

    assert scenario.ready().view()["powers"][X]["territories"] == 17
    assert scenario.state.result == result


def test_21_secrecy():
    def seen(scenario):
        return json.dumps([scenario.view(K), scenario.options(K)])

    scenario = mobilization().card(K, "muster", "v1")
    before = seen(scenario)

    scenario.stock(I, gold=50).army(V, "v1", 9).fleet(V, "ea", "warship").march(I, "i1", "h1", 2)
    scenario.state.plot, scenario.state.mark = (2, 3, 11, 16), K

    assert seen(scenario) == before
    assert scenario.view(K)["cards"][-1]["text"] == "In Veshara, Veshara has 2 Infantry."


def test_22_a_saved_draft_runs_when_the_caretaker_closes_it():
    scenario = mobilization().act(K, "recruit", at="at:k1", unit="unit:infantry")
    match = Match.resume(scenario.state, ["human"] + ["caretaker"] * 6 + ["human"], [], seed=1)
    for seat in (A, X):
        match.answer(seat, match.prompt(seat)["id"], "ready")
    scenario.state = match.state

    assert (scenario.armies("k1"), scenario.armies("k2")) == ({K: 3}, {K: 1})


def test_22_the_order_of_the_drafts_does_not_matter():
    orders = {K: ("k2", "h1", 1), I: ("i1", "h1", 2), A: ("a1", "b1", 1)}
    scenarios = [mobilization(), mobilization()]
    for scenario, seats in zip(scenarios, (range(8), range(7, -1, -1)), strict=True):
        for seat in seats:
            if seat in orders:
                scenario.march(seat, *orders[seat])
            scenario.answer(seat, "ready")

    assert snapshot(scenarios[0].state) == snapshot(scenarios[1].state)


@pytest.mark.parametrize(("zones", "way"), [(4, ["we", "so", "ea"]), (8, ["ch", "we", "so", "ea"])])
def test_23_four_zones(zones, way):
    scenario = mobilization(sea_zones=zones).fleet(K, way[0], "galley")
    assert scenario.state.game.reference()["territories"]["k1"]["coast"] == way[0]

    for leg in range(1, len(way)):
        scenario.move(K, "sail", way[leg - 1], way[leg], galley=1)
    assert scenario.view(K)["draft"]["action_points"] == 4 - (len(way) - 1)
    assert scenario.state.map.distance[scenario.place(way[0])][scenario.place("ea")] == len(way) - 1
    assert scenario.ready().ships("ea") == {K: ["galley"]}
