"""The acceptance scenarios: the seven seats of the quick start, all fed, at Stability 5."""

import json

import pytest

from meadhall.match.match import Match
from tests.games.helheim.scenario import A, G, I, K, N, T, Table, V, X, diplomacy, mobilization
from tests.playing import snapshot


def test_1_setup():
    table = diplomacy()

    assert [len(table.view(seat)["cards"]) for seat in range(8)] == [3] * 7 + [0]
    assert (table.land("k1")["port"], table.land("k1")["walls"]) == (True, "open")
    assert (table.land("i1")["port"], table.land("i1")["walls"]) == (False, "fort")


def test_2_income():
    table = mobilization()
    assert table.has(K, "food", "iron", "stone", "timber", "luxury", "gold") == (4, 3, 2, 3, 3, 3)


def test_3_market():
    table = diplomacy().stock(K, luxury=3, gold=0)
    table.act(K, "convert").act(K, "buy", good="good:stone")

    assert table.has(K, "luxury", "gold", "stone") == (1, 0, 3)
    assert "Luxury" in table.refusal(K, "convert").reason


def test_4_trade():
    table = diplomacy().sign(K, "trade", I, give={"luxury": 1}, take={"iron": 1}, rounds=1)
    table.until("mobilization")
    assert (table.has(K, "luxury", "iron", "gold"), table.stability(K, I)) == ((2, 4, 4), [5, 5])
    assert table.has(I, "luxury", "iron", "gold") == (1, 4, 3)

    assert table.ready().stability(K, I) == [6, 6]


def test_5_routes():
    table = diplomacy()
    table.answer(I, "propose", "terms:trade", "nation:nerrith")
    assert table.under_way(I)["picks"][-1] == ["route", "route:timber"]
    table.answer(I, "good:food", "count:1", "good:done")
    assert table.under_way(I)["picks"][-1] == ["take", "good:timber"]
    table.refusal(I, "good:iron")

    table = diplomacy().sign(N, "trade", I, route="timber", give={"timber": 1}, take={"iron": 1})
    assert table.agreements() == ["trade"]


def test_6_default():
    table = diplomacy().sign(T, "trade", V, give={"iron": 6}, take={"gold": 1})
    table.until("mobilization")

    assert (table.has(T, "iron", "gold"), table.has(V, "iron", "gold")) == ((3, 3), (3, 3))
    assert table.agreements() == []
    assert table.ready().stability(T, V) == [4, 5]


def test_7_broker():
    table = diplomacy().sign(A, "nap", I, broker=K).until("diplomacy")
    assert table.stability(A, I, K) == [6, 6, 5]

    table.part(A, "renounce", I, "nap").until("diplomacy")
    assert table.stability(A, I, K) == [4, 6, 4]


def test_8_hunger():
    table = (
        diplomacy().stock(A, food=0, gold=0).army(A, "a1").army(A, "a2", 5).until("mobilization")
    )
    assert table.land("a2")["armies"][0]["unfed"] == 2

    assert Table(table.state.clone()).ready().stability(A) == 4

    table.march(A, "a2", "x3", 5).army(X, "x3", 1).ready()
    assert table.state.battle.dice == (3, 1)


def test_9_neutral():
    table = mobilization().march(K, "k2", "p1", 1).ready()
    land = table.land("p1")
    assert (land["controller"], land["port"], table.stability(K)) == (K, False, 5)

    table.until("mobilization").march(K, "p1", "k2", 1).ready()
    assert table.land("p1")["controller"] is None


def test_10_race():
    table = mobilization().march(K, "k2", "h1", 1).march(I, "i1", "h1", 2).ready()

    assert (table.land("h1")["controller"], table.armies("h1")) == (I, {I: 2})
    assert (table.armies("k2"), table.stability(K, I)) == ({K: 1}, [5, 5])


def test_11_head_on():
    table = mobilization().give(K, "h1").army(K, "h1", 3)
    table.march(K, "h1", "i1", 3).march(I, "i1", "h1", 2).ready()

    assert (table.view(K)["battle"]["place"], table.armies("i1")) == ("i1", {K: 3, I: 2})
    assert (table.armies("h1"), table.stability(K, I)) == ({}, [4, 5])


def test_12_open_battle():
    table = mobilization().build("i1", "open").give(K, "h1").army(K, "h1", 4)
    table.march(K, "h1", "i1", 3).ready().roll(4, 5, 1, 6, 3)

    assert (table.land("i1")["controller"], table.armies("i1")) == (K, {K: 2})
    assert table.stability(K, I) == [4, 4]


def test_13_citadel():
    table = mobilization().build("i1", "citadel").army(I, "i1", 1).give(K, "h1").army(K, "h1", 3)
    table.march(K, "h1", "i1", 2).ready().roll(3, 3, 3, 3)

    assert (table.armies("i1"), table.stability(K, I)) == ({I: 1}, [3, 6])


def test_14_held_zone():
    table = mobilization().fleet(A, "nw", "galley")
    assert table.zone("no")["holder"] == X
    assert table.move(A, "sail", "nw", "no", galley=1).ready().is_over_for_now()
    assert table.stability(A) == 5

    table = mobilization().fleet(K, "nw", "galley").move(K, "sail", "nw", "no", galley=1).ready()
    assert (table.stability(K), table.view(K)["battle"]["place"]) == (4, "no")


def test_15_blockade():
    table = diplomacy().fleet(N, "so", "galley", "galley").stock(N, food=20)
    swap = {"give": {"food": 1}, "take": {"luxury": 1}}
    table.sign(T, "trade", V, route="sea", zones=("so", "ea"), rounds=3, **swap).until(
        "mobilization"
    )
    table.act(N, "blockade", at="at:so")
    assert (table.view(N)["draft"]["action_points"], table.has(T, "luxury")) == (3, 1)

    table.until("mobilization")
    assert (table.zone("so")["blockaders"], table.view(N)["draft"]["action_points"]) == ([N], 4)
    assert (table.has(T, "luxury"), table.ledger(T), table.agreements()) == (1, 0, ["trade"])

    assert "two ships" in mobilization().fleet(N, "so", "galley").refusal(N, "blockade").reason


def convoy():
    table = diplomacy().fleet(K, "we", "galley")
    swap = {"give": {"timber": 1}, "take": {"food": 1}}
    return table.sign(N, "trade", T, route="sea", zones=("we", "so"), **swap)


@pytest.mark.parametrize(("roll", "gold", "timber", "left"), [(2, 3, 4, ["trade"]), (3, 4, 3, [])])
def test_16_convoy(roll, gold, timber, left):
    table = convoy().until("convoys").act(K, "intercept").ready()
    table.roll(roll)
    assert (table.has(K, "gold"), table.has(T, "timber"), table.agreements()) == (
        gold,
        timber,
        left,
    )


def test_16_an_escort_leaves_no_roll():
    table = convoy().fleet(T, "so", "carrack").until("convoys")
    table.act(K, "intercept").act(T, "escort").ready()
    assert (table.view()["phase"], table.has(T, "timber")) == ("supply", 4)


def test_17_landing():
    table = mobilization().fleet(K, "we", "carrack+2", "galley")
    table.move(K, "land", "we", "n1", infantry=2).ready()
    table.roll(4, 2)
    assert (table.view()["phase"], table.state.battle.dice) == ("mobilization", (2, 2))
    table.roll(6, 2, 1, 5)

    assert (table.land("n1")["controller"], table.armies("n1")) == (K, {K: 1})
    kinds = [line.data.get("phase", line.kind) for line in table.lines]
    assert kinds.index("capture") < kinds.index("combat")


def test_18_boarding():
    table = mobilization().war(K, N).fleet(K, "ch", "warship+1").fleet(N, "we", "galley", "galley")
    table.move(K, "sail", "ch", "we", loaded_warship=1).stance(N, "we", "probe").ready()
    table.roll(5, 1, 2, 3)
    assert table.asked == "boarding"
    table.roll(4)

    assert (table.ships("we"), table.ships("port-n1")) == ({K: ["galley+1!", "warship"]}, {})
    assert table.stability(K, N) == [6, 4]


def test_19_low_stability():
    table = diplomacy().steady(G, 3).until("mobilization")
    assert table.view(G)["draft"]["action_points"] == 3

    table.state.powers[G].dealings.enter(0, -4)
    table.ready()
    assert (table.land("g2")["controller"], table.armies("g2"), table.stability(G)) == (None, {}, 2)


@pytest.mark.parametrize(("capital", "result"), [(X, (0,) * 7 + (1,)), (A, (1,) * 7 + (0,))])
def test_20_ending(capital, result):
    table = mobilization().give(capital, "x1").army(X, "x1")
    table.state.round = 14
    free = [land["id"] for land in table.view()["territories"] if land["controller"] is None]
    for land in free[: 13 + (capital != X)]:
        table.give(X, land).army(X, land, 1)

    assert table.ready().view()["powers"][X]["territories"] == 17
    assert table.state.result == result


def test_21_secrecy():
    def seen(table):
        return json.dumps([table.view(K), table.options(K)])

    table = mobilization().card(K, "muster", "v1")
    before = seen(table)

    table.stock(I, gold=50).army(V, "v1", 9).fleet(V, "ea", "warship").march(I, "i1", "h1", 2)
    table.state.plot, table.state.mark = (2, 3, 11, 16), K

    assert seen(table) == before
    assert table.view(K)["cards"][-1]["text"] == "In Veshara, Veshara has 2 Infantry."


def test_22_a_saved_draft_runs_when_the_caretaker_closes_it():
    table = mobilization().act(K, "recruit", at="at:k1", unit="unit:infantry")
    match = Match.resume(table.state, ["human"] + ["caretaker"] * 6 + ["human"], [], seed=1)
    for seat in (A, X):
        match.answer(seat, match.prompt(seat)["id"], "ready")
    table.state = match.state

    assert (table.armies("k1"), table.armies("k2")) == ({K: 3}, {K: 1})


def test_22_the_order_of_the_drafts_does_not_matter():
    orders = {K: ("k2", "h1", 1), I: ("i1", "h1", 2), A: ("a1", "b1", 1)}
    tables = [mobilization(), mobilization()]
    for table, seats in zip(tables, (range(8), range(7, -1, -1)), strict=True):
        for seat in seats:
            if seat in orders:
                table.march(seat, *orders[seat])
            table.answer(seat, "ready")

    assert snapshot(tables[0].state) == snapshot(tables[1].state)


@pytest.mark.parametrize(("zones", "way"), [(4, ["we", "so", "ea"]), (8, ["ch", "we", "so", "ea"])])
def test_23_four_zones(zones, way):
    table = mobilization(sea_zones=zones).fleet(K, way[0], "galley")
    assert table.state.game.reference()["territories"]["k1"]["coast"] == way[0]

    for leg in range(1, len(way)):
        table.move(K, "sail", way[leg - 1], way[leg], galley=1)
    assert table.view(K)["draft"]["action_points"] == 4 - (len(way) - 1)
    assert table.state.atlas.distance[table.place(way[0])][table.place("ea")] == len(way) - 1
    assert table.ready().ships("ea") == {K: ["galley"]}
