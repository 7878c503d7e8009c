"""A cost that is stated beforehand is the one that is paid (§6, §7, §9)."""

import re
from itertools import chain
from pathlib import Path
from random import Random

import pytest

from meadhall import games
from meadhall.games.helheim.model import constants
from meadhall.kernel.simultaneous import EMPTY_DRAFT
from meadhall.match.history import perform
from tests.games.helheim.scenario import A, G, K, N, Scenario, T, X, diplomacy, helheim
from tests.playing import random_move


def stated_cost(warning):
    (cost,) = re.findall(r"costs (\d+|no more) Stability", warning)
    return 0 if cost == "no more" else int(cost)


def last_warning(scenario, seat):
    return scenario.view(seat)["draft"]["orders"][-1]["warning"]


def stability_paid(scenario, seat):
    return 5 - scenario.stability(seat) - scenario.ledger(seat)


def with_agreements(*agreements):
    """Aldermark has these with Galdovia, whose land lies empty next door."""
    scenario = diplomacy().give(G, "b1")
    for terms in agreements:
        scenario.sign(A, terms, G)
    return scenario


@pytest.mark.parametrize(
    ("agreements", "cost"),
    [([], 1), (["pay-tribute"], 2), (["nap"], 3), (["nap", "pay-tribute", "grant-passage"], 3)],
)
def test_an_act_of_war_states_its_own_cost_with_that_of_the_largest_breach(agreements, cost):
    scenario = with_agreements(*agreements).until("mobilization")
    scenario.march(A, "a1", "b1", 1).march(A, "a2", "b1", 1)

    assert stated_cost(last_warning(scenario, A)) == cost
    assert stability_paid(scenario.ready(), A) == cost


def test_an_attack_on_an_ally_states_the_declaration_and_then_the_whole():
    scenario = with_agreements("alliance").until("mobilization").declare(A, G)
    assert stated_cost(last_warning(scenario, A)) == 3

    assert stated_cost(last_warning(scenario.march(A, "a1", "b1", 1), A)) == 4
    assert stability_paid(scenario.ready(), A) == 4


def test_what_has_been_paid_toward_a_partner_is_not_stated_again():
    """R12 and R26."""
    scenario = with_agreements("nap", "pay-tribute", "grant-passage")

    def renounce_warning():
        return {
            agreement["kind"]: stated_cost(agreement["renouncing"])
            for agreement in scenario.view(A)["agreements"]
        }

    assert renounce_warning() == {"nap": 2, "tribute": 1, "passage": 1}
    scenario.end_agreement(A, "renounce", G, "pay-tribute")
    assert renounce_warning() == {"nap": 1, "passage": 0}
    scenario.until("mobilization").march(A, "a1", "b1", 1)
    assert stated_cost(last_warning(scenario, A)) == 2
    assert stability_paid(scenario.ready(), A) == 3


def test_the_pick_that_renounces_states_the_cost():
    scenario = with_agreements("nap")
    scenario.answer(A, "renounce")
    assert stated_cost(scenario.under_way(A)["answers"]["nation:galdovia"]) == 2

    scenario = with_agreements("alliance", "pay-tribute")
    scenario.answer(A, "renounce", "nation:galdovia")
    answers = scenario.under_way(A)["answers"]
    assert [*map(stated_cost, answers.values())] == [3, 1]


def test_an_interception_states_the_breaches_toward_both_traders():
    scenario = diplomacy().fleet(K, "we", "galley").sign(K, "nap", N).sign(K, "alliance", T)
    scenario.sign(
        N, "trade", T, route="sea", zones=("we", "so"), give={"iron": 1}, take={"stone": 1}
    )
    scenario.until("convoys").act(K, "intercept")

    assert stated_cost(last_warning(scenario, K)) == 5
    assert stability_paid(scenario.ready(), K) == 5


@pytest.mark.parametrize(("per_unit", "cost"), [(False, 1), (True, 3)])
def test_hunger_states_its_cost(per_unit, cost):
    scenario = diplomacy(hunger_per_unit=per_unit).army(A, "a1", 5).stock(A, food=0).until("supply")

    assert stated_cost(scenario.view(A)["draft"]["warning"]) == cost
    assert stability_paid(scenario.ready(), A) == cost


def stated_for_each_victim(scenario, seat):
    """A warning gives the whole cost toward one power, so the largest stands for them all."""
    draft, costs = scenario.view(seat)["draft"], {}
    names = [power["name"] for power in scenario.view(seat)["powers"]]
    for warnings in [draft["warning"], *(order["warning"] for order in draft["orders"])]:
        for warning in filter(None, warnings.split("; ")):
            victim = next(n for n in names if n in warning and n != names[seat])
            costs[victim] = max(costs.get(victim, 0), stated_cost(warning))
    return costs


def sealed_orders(seed):
    """Each seat's Mobilization in a random game, on a table where the others give no orders."""
    state, rng = helheim().new(), Random(seed)
    while not state.over:
        move = random_move(state, rng)
        if state.phase == constants.MOBILIZATION and move.key == "ready":
            alone = state.clone()
            alone.waiting = tuple(sorted(alone.alive()))
            for other in set(alone.waiting) - {move.seat}:
                alone.set_draft(other, EMPTY_DRAFT)
            yield Scenario(alone), move.seat
        perform(state, move)


@pytest.mark.slow
def test_in_random_play_orders_that_nobody_hinders_cost_what_their_warnings_state():
    totals = set()
    for scenario, seat in chain(sealed_orders(0), sealed_orders(1)):
        # Hostile ships can end a voyage before it reaches the zone that was warned of (§7).
        if [order["verb"] for order in scenario.view(seat)["draft"]["orders"]].count("sail") < 2:
            total = sum(stated_for_each_victim(scenario, seat).values())
            assert logged_cost(scenario.ready(), seat) == total
            totals.add(total)
    assert totals >= {0, 1, 2, 3}


def logged_cost(scenario, seat):
    """What the log says that the seat paid for Acts of War and for its own breaches."""
    name = scenario.view(seat)["powers"][seat]["name"]
    cost = rf"(?:{name} commits an Act of War .* costs|That breach costs {name}) (\d+) Stability"
    return sum(int(found[1]) for line in scenario.log(seat) if (found := re.match(cost, line)))


def test_only_a_party_is_told_what_renouncing_would_cost():
    scenario = with_agreements("nap")

    assert [scenario.view(seat)["agreements"][0]["renouncing"] for seat in (K, X, None)] == [
        None
    ] * 3


def test_the_board_has_no_price_of_its_own():
    price = re.compile(r"\b\d+ (?:Stability|Gold|Luxury|Stone|Timber|Iron|AP)\b")
    scripts = sorted((Path(games.__file__).parent / "helheim" / "web").rglob("*.js"))

    assert scripts
    assert [found for file in scripts for found in price.findall(file.read_text("utf-8"))] == []
