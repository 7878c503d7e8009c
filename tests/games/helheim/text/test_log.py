"""The log names whatever changes a number or an allowance."""

import re

import pytest

from meadhall.games.helheim.model import constants
from tests.games.helheim.scenario import A, G, I, K, X, diplomacy, helheim, mobilization
from tests.playing import logged

EVERYONE = [*range(8), None]


def test_all_hear_what_an_act_of_war_cost_and_only_the_aggressor_what_is_left():
    scenario = mobilization().give(G, "b1").march(A, "a1", "b1", 1).ready()

    assert scenario.audience("Act of War against Galdovia, which costs 1 Stability.") == EVERYONE
    assert scenario.audience("Stability goes from 5 to 4 (Act of War -1).") == [A]


def test_a_revolt_names_the_reset_and_what_it_destroys():
    scenario = mobilization().set_stability(A, 0).build("a2", walls="fort").ready()

    revolt = "revolts against Aldermark, whose Stability is reset to 2. Its Fort is destroyed."
    assert scenario.audience(revolt) == EVERYONE
    assert scenario.audience("Aldermark loses 1 Infantry in the revolt.") == [A]


def test_a_revolt_in_a_last_territory_names_the_goods_and_the_reset():
    scenario = mobilization().give(None, "a2").army(A, "a2").set_stability(A, 0)
    scenario.stock(A, food=5, iron=0, stone=0, timber=0, luxury=0, gold=2).ready()

    assert scenario.audience("3 Food and 1 Gold. Its Stability is reset to 2.") == [A]


@pytest.mark.parametrize(
    ("stability", "lands", "line"),
    [
        (3, [], "has 3 AP (Unrest -1)."),
        (1, [], "has 2 AP (Turmoil -2)."),
        (5, ["b1", "b2", "c1", "c2"], "has 5 AP (large realm +1)."),
    ],
)
def test_action_points_that_are_not_the_usual_say_why(stability, lands, line):
    scenario = diplomacy().set_stability(A, stability).give(A, *lands).until("mobilization")

    assert scenario.audience(line) == [A]
    assert scenario.audience("has 6 AP (Courting stage).") == [X]


def test_a_delivery_names_its_goods_and_the_merchants_gold():
    scenario = diplomacy().sign(K, "trade", I, give={"luxury": 1}, take={"iron": 1})
    scenario.until("mobilization")

    assert scenario.audience("is delivered: 1 Iron from Istrel for 1 Luxury.") == [I, K, X]
    assert scenario.audience("gains 1 Gold by it, as a Merchant Power.") == [K]


def test_food_that_is_bought_by_default_is_named():
    scenario = diplomacy().army(A, "a1", 4).stock(A, food=0, gold=1, luxury=2).act(A, "defaults")
    scenario.until("mobilization")

    assert scenario.audience("Aldermark spends 2 Luxury and 1 Gold, and gains 2 Food.") == [A]


def test_a_capture_names_the_buildings_and_the_merchants_that_it_changes():
    scenario = (
        mobilization().army(K, "k1").army(A, "d1", 1).give(A, "d1").build("k1", walls="citadel")
    )
    scenario.march(A, "d1", "k1", 1).ready()

    assert scenario.audience("captures Kessary. Its Citadel and Port are destroyed.") == EVERYONE
    assert scenario.audience("Aldermark's yield of Luxury now makes it a Merchant") == EVERYONE
    assert scenario.audience("Kessary's yield of Luxury no longer makes it a Merchant") == EVERYONE


def test_a_battle_names_what_changes_its_dice_and_keeps_hunger_secret():
    scenario = diplomacy().army(A, "a2", 2, siege=1).stock(A, food=1).build("x3", walls="citadel")
    scenario.until("supply").act(A, "starve", at="at:a2").until("mobilization")
    scenario.march(A, "a2", "x3", 2, siege=1).ready()

    assert scenario.audience("the defenders hit on 3 and have a die more. Each attacking") == [A, X]
    assert scenario.audience("Hunger takes a die from 1 of Aldermark's units") == [A]


@pytest.mark.slow
def test_in_random_play_each_seat_can_follow_its_stability_and_stock_in_its_log():
    told, causes = None, set()
    for before, _, events, state in logged(helheim(), 1):
        if not state.round:
            continue
        told = told or [power.stability for power in state.powers]
        for seat, power in enumerate(state.powers):
            name = state.name(seat)
            heard = [e.text for e, _ in events if e.audience is None or seat in e.audience]
            moved = rf"{name}'s Stability goes from (\d+) to (\d+) \((\w+)"
            for text in heard:
                if change := re.match(moved, text):
                    assert int(change[1]) == told[seat]
                    told[seat] = int(change[2])
                    causes.add(change[3])
                elif reset := re.search(rf"(?:against|costs) {name}\b.* is reset to (\d+)", text):
                    told[seat] = int(reset[1])
                    causes.add("revolt")
            assert told[seat] == power.stability
            for good, count in enumerate(power.stock):
                if count != before.powers[seat].stock[good]:
                    assert any(constants.GOODS[good].capitalize() in text for text in heard)
    assert causes >= {"Act", "breach", "revolt"}
