"""Agreements, trade and neutrals (§6, §10), and the Convoys step (§8), beyond the scenarios."""

import pytest

from meadhall.games.helheim.game_master import correct
from tests.games.helheim.scenario import A, G, I, K, N, T, V, X, diplomacy

SWAP = {"give": {"food": 1}, "take": {"stone": 1}}
TIMBER = {"route": "timber", "give": {"timber": 1}, "take": {"food": 1}}


def proposal_refusal(scenario, seat, terms, partner):
    """Why the seat cannot propose this."""
    scenario.answer(seat, "propose", f"terms:{terms}")
    return scenario.refusal(seat, scenario.nation(partner)).reason


# Offers


@pytest.mark.parametrize(("seat", "verb"), [(I, "decline"), (K, "decline"), (A, "withdraw")])
def test_an_offer_can_be_declined_or_withdrawn(seat, verb):
    scenario = diplomacy().propose(A, "nap", I, broker=K).reply(seat, verb)
    assert "No such offer" in scenario.refusal(I, "accept").reason


def test_an_agreement_starts_with_the_last_acceptance_and_an_offer_lapses_with_the_phase():
    scenario = diplomacy().propose(A, "nap", I, broker=K).propose(G, "nap", V).reply(I)
    assert scenario.agreements() == []
    assert scenario.reply(K).agreements() == ["nap"]
    assert scenario.until("diplomacy").view(V)["offers"] == []


def test_a_new_offer_makes_its_recipient_no_longer_ready():
    scenario = diplomacy()
    scenario.answer(I, "ready")
    assert I not in scenario.state.waiting
    assert I in scenario.propose(A, "nap", I).state.waiting


def test_a_power_makes_six_proposals_a_round():
    scenario = diplomacy()
    for partner in (G, I, K, N, T, V):
        scenario.propose(A, "nap", partner)
    assert "all your proposals" in scenario.refusal(A, "propose").reason
    assert "propose" in scenario.until("diplomacy").options(A)


def test_after_sixty_actions_only_ready_remains():
    scenario = diplomacy()
    for _ in range(60):
        scenario.answer(A, "defaults")
    assert scenario.options(A) == ["ready"]


def test_an_action_that_others_have_made_impossible_can_be_dropped():
    scenario = diplomacy().sign(A, "nap", I).sign(A, "alliance", I)
    scenario.answer(A, "renounce", "nation:istrel")
    scenario.end_agreement(I, "renounce", A, "nap").end_agreement(I, "renounce", A, "alliance")
    assert scenario.options(A) == ["cancel"]


def test_a_pair_has_one_agreement_of_a_kind_but_a_passage_each_way():
    scenario = diplomacy().sign(A, "grant-passage", I).sign(A, "ask-passage", I)
    assert scenario.sign(A, "pay-tribute", I).agreements() == ["passage", "passage", "tribute"]
    assert "already have" in proposal_refusal(scenario, A, "demand-tribute", I)


@pytest.mark.parametrize("terms", ["trade", "grant-passage"])
def test_enemies_cannot_trade_or_give_passage(terms):
    assert "Hostile powers" in proposal_refusal(diplomacy().war(A, I), A, terms, I)


@pytest.mark.parametrize(
    ("terms", "enemies"), [("nap", []), ("alliance", []), ("pay-tribute", [I])]
)
def test_only_a_nap_or_an_alliance_ends_a_war(terms, enemies):
    assert diplomacy().war(A, I).sign(A, terms, I).view()["powers"][A]["hostile"] == enemies


def test_a_power_has_three_allies_at_most_and_ciaro_none():
    scenario = diplomacy().propose(V, "alliance", A)
    for ally in (G, I, K):
        scenario.sign(A, "alliance", ally)

    assert scenario.audience("lapses. One of the two already has as many allies") == [A, V]
    assert "as many allies" in proposal_refusal(scenario, N, "alliance", A)
    assert "Ĉiaro signs no" in proposal_refusal(scenario, T, "alliance", X)


def test_a_power_has_two_trades_at_most():
    scenario = diplomacy().sign(A, "trade", G, **TIMBER).sign(A, "trade", N, **TIMBER)
    assert scenario.propose(V, "trade", A, **TIMBER).audience("as many trades") == [A]
    assert "accept" not in scenario.options(A)


def test_the_round_of_signing_is_the_first():
    scenario = diplomacy().sign(A, "pay-tribute", V, gold=1, rounds=2)
    paid = [scenario.until("mobilization").has(V, "gold") - 3 for _ in range(3)]
    assert paid == [1, 2, 2]


def test_a_gift_moves_gold_at_once_and_is_no_trade():
    scenario = diplomacy().act(K, "gift", to="nation:istrel", gold="count:2")
    assert (scenario.has(K, "gold"), scenario.has(I, "gold")) == (1, 5)
    assert (scenario.until("diplomacy").stability(K, I), scenario.has(K, "gold")) == ([5, 5], 1)


# Brokers


def test_a_broker_is_a_merchant_who_brokers_once_a_round_and_not_in_turmoil():
    scenario = diplomacy().sign(A, "nap", I, broker=K).set_stability(V, 1)
    assert scenario.propose(N, "nap", T, broker=K).audience("broker once a round") == [K]
    assert scenario.propose(N, "nap", G, broker=V).audience("not in Turmoil") == [K, V]
    assert "accept" not in scenario.options(K) + scenario.options(V)

    scenario.answer(G, "propose", "terms:nap", "nation:tolmyr", "count:2")
    assert scenario.options(G) == ["nation:none", "nation:kessary", "nation:veshara"]


def test_a_power_is_brokered_for_once_a_round():
    scenario = diplomacy().sign(A, "nap", I, broker=K).propose(G, "nap", A, broker=V)
    assert scenario.audience("already party") == [A]
    assert "accept" not in scenario.options(A)


def test_a_broker_must_still_be_a_merchant_at_the_signing():
    scenario = diplomacy().propose(A, "nap", I, broker=K).reply(K)
    correct(scenario.state, X, "control k1 none: a mistake in the setup")
    assert (scenario.view(I)["offers"], scenario.agreements()) == ([], [])


def test_a_brokers_liability_outlives_its_merchant_status():
    scenario = diplomacy().sign(A, "nap", I, broker=K).give(None, "k1").army(K, "k1")
    assert not scenario.view()["powers"][K]["merchant"]
    assert scenario.end_agreement(A, "renounce", I, "nap").ledger(K) == -1


# Breaches


@pytest.mark.parametrize(
    ("terms", "cost"),
    [("trade", -1), ("nap", -2), ("alliance", -3), ("grant-passage", -1), ("pay-tribute", -1)],
)
@pytest.mark.parametrize("declares", [True, False])
def test_renouncing_or_declaring_war_breaks_any_agreement_at_its_price(terms, cost, declares):
    scenario = diplomacy().set_stability(A, 6).set_stability(I, 6).sign(A, terms, I, **SWAP)
    if declares:
        scenario.until("mobilization").declare(A, I).ready()
    else:
        scenario.end_agreement(A, "renounce", I, terms).until("mobilization").ready()
    delivered = int(declares and terms == "trade")

    assert scenario.agreements() == []
    assert scenario.stability(A, I) == [6 + cost + delivered, 6 + delivered]


def test_a_breaker_pays_only_its_largest_penalty_toward_each_partner():
    scenario = (
        diplomacy().set_stability(A, 8).sign(A, "nap", I).sign(A, "alliance", I).sign(A, "nap", G)
    )
    scenario.end_agreement(A, "renounce", I, "nap").until("mobilization").declare(A, I).declare(
        A, G
    )
    assert scenario.ready().stability(A) == 8 - 3 - 2


def test_a_tribute_that_cannot_be_paid_in_full_is_not_paid_at_all():
    scenario = diplomacy().sign(A, "pay-tribute", V, gold=4).until("mobilization")
    assert (scenario.has(A, "gold"), scenario.ledger(A), scenario.agreements()) == (3, -1, [])


# Deliveries


def test_tributes_come_first_and_then_trades_in_the_order_of_signing():
    scenario = diplomacy().stock(A, gold=0)
    scenario.sign(A, "trade", I, give={"gold": 2}, take={"iron": 3})
    scenario.sign(A, "trade", X, give={"iron": 6}, take={"food": 1}).sign(
        V, "pay-tribute", A, gold=2
    )
    assert (scenario.until("mobilization").has(A, "iron", "gold"), scenario.ledger(A)) == (
        (0, 0),
        2,
    )


def test_a_land_route_has_two_territories_between_at_most():
    # From Nerrith March, M2 and K1 lead to Dunmarrow, and Corrowen lies beyond it.
    for partner, has_route in [("dunmarrow", True), ("corrowen", False)]:
        scenario = diplomacy()
        scenario.answer(N, "propose", "terms:trade", f"nation:{partner}")
        assert ("route:land" in scenario.options(N)) == has_route


def test_a_delivery_whose_route_an_enemy_has_closed_is_skipped_without_blame():
    scenario = diplomacy().sign(N, "trade", K, **SWAP).war(K, V)
    scenario.give(V, "m2", "o2").until("mobilization")
    assert (scenario.ledger(N), scenario.ledger(K), scenario.agreements()) == (0, 0, ["trade"])


def test_a_blockade_stops_its_makers_sea_trade_but_no_other_route():
    scenario = (
        diplomacy().fleet(N, "we", "galley", "galley").stock(N, food=20).until("mobilization")
    )
    scenario.act(N, "blockade").until("diplomacy").sign(N, "trade", V, **TIMBER)
    scenario.sign(N, "trade", T, route="sea", zones=("we", "so"), **SWAP).fleet(K, "so", "galley")

    assert scenario.until("convoys").view(K)["convoys"] == []
    assert [scenario.until("mobilization").ledger(T), scenario.ledger(V)] == [0, 1]


# Neutrals


def test_a_neutral_exports_its_homes_largest_yield_but_food_or_food_if_that_is_three():
    exports = diplomacy().view()["exports"]
    nations = ["brisvale", "corrowen", "dunmarrow", "fjarnholt", "rovenna"]
    assert [exports[nation] for nation in nations] == ["iron", "food", "stone", "timber", "luxury"]
    assert "brisvale" not in diplomacy().give(A, "b1").view()["exports"]


def buy_iron(scenario, seat):
    return scenario.propose(seat, "trade", "brisvale", give={"food": 2}, take={"iron": 2})


def test_a_neutral_takes_the_first_fair_trade_of_a_round():
    scenario = buy_iron(buy_iron(diplomacy(), K), A).until("mobilization")
    assert (scenario.has(K, "iron", "food", "gold"), scenario.ledger(K)) == ((5, 2, 4), 1)
    assert scenario.has(A, "iron") == 3
    assert buy_iron(scenario.until("diplomacy"), A).agreements() == ["trade"]


def test_a_neutral_signs_nothing_else_and_a_power_trades_with_one_a_round():
    scenario = diplomacy()
    assert "only a trade" in proposal_refusal(scenario, A, "nap", "brisvale")
    assert "already traded" in proposal_refusal(buy_iron(scenario, K), K, "trade", "dunmarrow")

    scenario.answer(I, "propose", "terms:trade", "nation:brisvale", "route:land")
    assert scenario.options(I) == ["good:food", "good:stone", "good:timber", "good:luxury"]


@pytest.mark.parametrize(("verb", "signed"), [("accept", ["trade"]), ("decline", [])])
def test_a_game_master_can_answer_for_the_neutrals(verb, signed):
    scenario = buy_iron(diplomacy().act(X, "neutrals"), K)
    assert scenario.agreements() == []
    assert scenario.reply(X, verb).agreements() == signed


# Convoys


def convoy():
    return diplomacy().sign(N, "trade", T, route="sea", zones=("we", "so"), **SWAP)


def test_attempts_are_rolled_by_initiative_until_one_succeeds():
    scenario = convoy()
    for seat in (A, G, K):
        scenario.fleet(seat, "we", "galley")
    scenario.until("convoys").act(K, "intercept").act(G, "intercept").act(A, "intercept").ready()
    scenario.roll(2, 3)

    assert [scenario.has(seat, "gold") for seat in (A, G, K)] == [3, 4, 3]
    assert (scenario.view()["phase"], scenario.view()["powers"][N]["hostile"]) == ("supply", [])
    assert len([line for line in scenario.log(N) if "goes after" in line]) == 3


def test_a_fleet_has_one_attempt_and_none_on_its_own_trade():
    scenario = convoy().fleet(K, "we", "galley", "galley").fleet(N, "we", "galley").until("convoys")
    assert "attempt left" in scenario.act(K, "intercept").refusal(K, "intercept").reason
    assert "your own" in scenario.refusal(N, "intercept").reason


def test_an_attempt_breaks_a_nap_even_against_an_escort_but_not_ones_own_trade():
    scenario = convoy().sign(K, "nap", N).sign(K, "trade", N, **SWAP).fleet(K, "we", "galley")
    scenario.fleet(V, "so", "carrack").until("convoys").act(K, "intercept").act(V, "escort").ready()
    assert (scenario.agreements(), scenario.ledger(K)) == (["trade", "trade"], -2 + 1)


def test_a_seat_that_took_the_defaults_is_not_asked_and_escorts_its_own_trade():
    scenario = convoy().fleet(K, "we", "galley").fleet(T, "so", "carrack").act(T, "defaults")
    assert T not in scenario.until("convoys").state.waiting
    assert (scenario.act(K, "intercept").ready().view()["phase"], scenario.ledger(T)) == (
        "supply",
        1,
    )
