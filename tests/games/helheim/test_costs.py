"""A cost that is stated beforehand is the one that is paid (§6, §7, §9)."""

import re
from pathlib import Path

import pytest

from meadhall.games import helheim
from tests.games.helheim.table import A, G, K, N, T, X, diplomacy


def stated(warning):
    (cost,) = re.findall(r"costs (\d+|no more) Stability", warning)
    return 0 if cost == "no more" else int(cost)


def last_warning(table, seat):
    return table.view(seat)["draft"]["orders"][-1]["warning"]


def paid(table, seat):
    return 5 - table.stability(seat) - table.ledger(seat)


def bound(*agreements):
    """Aldermark has these with Galdovia, whose land lies empty next door."""
    table = diplomacy().give(G, "b1")
    for terms in agreements:
        table.sign(A, terms, G)
    return table


@pytest.mark.parametrize(
    ("agreements", "cost"),
    [([], 1), (["pay-tribute"], 2), (["nap"], 3), (["nap", "pay-tribute", "grant-passage"], 3)],
)
def test_an_act_of_war_states_its_own_cost_with_that_of_the_largest_breach(agreements, cost):
    table = bound(*agreements).until("mobilization")
    table.march(A, "a1", "b1", 1).march(A, "a2", "b1", 1)

    assert stated(last_warning(table, A)) == cost
    assert paid(table.ready(), A) == cost


def test_an_attack_on_an_ally_states_the_declaration_and_then_the_whole():
    table = bound("alliance").until("mobilization").declare(A, G)
    assert stated(last_warning(table, A)) == 3

    assert stated(last_warning(table.march(A, "a1", "b1", 1), A)) == 4
    assert paid(table.ready(), A) == 4


def test_what_has_been_paid_toward_a_partner_is_not_stated_again():
    """R12 and R26."""
    table = bound("nap", "pay-tribute", "grant-passage")

    def renouncing():
        return {deal["kind"]: stated(deal["renouncing"]) for deal in table.view(A)["agreements"]}

    assert renouncing() == {"nap": 2, "tribute": 1, "passage": 1}
    table.part(A, "renounce", G, "pay-tribute")
    assert renouncing() == {"nap": 1, "passage": 0}
    table.until("mobilization").march(A, "a1", "b1", 1)
    assert stated(last_warning(table, A)) == 2
    assert paid(table.ready(), A) == 3


def test_the_pick_that_renounces_states_the_cost():
    table = bound("nap")
    table.answer(A, "renounce")
    assert stated(table.under_way(A)["answers"]["nation:galdovia"]) == 2

    table = bound("alliance", "pay-tribute")
    table.answer(A, "renounce", "nation:galdovia")
    answers = table.under_way(A)["answers"]
    assert [*map(stated, answers.values())] == [3, 1]


def test_an_interception_states_the_breaches_toward_both_traders():
    table = diplomacy().fleet(K, "we", "galley").sign(K, "nap", N).sign(K, "alliance", T)
    table.sign(N, "trade", T, route="sea", zones=("we", "so"), give={"iron": 1}, take={"stone": 1})
    table.until("convoys").act(K, "intercept")

    assert stated(last_warning(table, K)) == 5
    assert paid(table.ready(), K) == 5


@pytest.mark.parametrize(("per_unit", "cost"), [(False, 1), (True, 3)])
def test_hunger_states_its_cost(per_unit, cost):
    table = diplomacy(hunger_per_unit=per_unit).army(A, "a1", 5).stock(A, food=0).until("supply")

    assert stated(table.view(A)["draft"]["warning"]) == cost
    assert paid(table.ready(), A) == cost


def test_only_a_party_is_told_what_renouncing_would_cost():
    table = bound("nap")

    assert [table.view(seat)["agreements"][0]["renouncing"] for seat in (K, X, None)] == [None] * 3


def test_the_board_has_no_price_of_its_own():
    price = re.compile(r"\b\d+ (?:Stability|Gold|Luxury|Stone|Timber|Iron|AP)\b")
    scripts = sorted(Path(helheim.__file__).parent.glob("web/*.js"))

    assert scripts
    assert [found for file in scripts for found in price.findall(file.read_text("utf-8"))] == []
