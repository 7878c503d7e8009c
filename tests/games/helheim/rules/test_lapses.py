"""R25: an offer that can no longer be signed lapses, with the reason."""

import pytest

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.rules.diplomacy.actions import ACCEPT
from meadhall.kernel.bitsets import members
from tests.games.helheim.scenario import A, G, I, K, N, T, V, X, diplomacy, helheim
from tests.playing import logged

TIMBER = {"route": "timber", "give": {"timber": 1}, "take": {"iron": 1}}


def offers(scenario, *seats):
    return [len(scenario.view(seat)["offers"]) for seat in seats]


def test_of_two_offers_that_cross_the_second_lapses_when_the_first_is_signed():
    scenario = diplomacy().propose(A, "nap", G).propose(G, "nap", A).reply(A)

    assert offers(scenario, A, G) == [0, 0]
    assert scenario.log(G)[-1] == (
        "Aldermark's offer of the non-aggression pact between Aldermark and Galdovia lapses. "
        "The two already have an agreement of that kind."
    )


def test_an_offer_lapses_when_its_maker_has_no_room_left_for_it():
    scenario = diplomacy()
    for partner in (G, N, V):
        scenario.propose(A, "trade", partner, **TIMBER)
    scenario.reply(G).reply(N)

    assert "accept" not in scenario.options(V)
    assert scenario.log(V)[-1].endswith("lapses. Aldermark can no longer sign it.")
    assert scenario.audience("lapses. You already have as many trades") == [A]


@pytest.mark.parametrize("verb", ["accept", "decline"])
def test_an_answer_that_was_begun_is_not_left_with_only_another_offer(verb):
    scenario = diplomacy().propose(G, "nap", A).propose(K, "nap", A)
    scenario.answer(A, verb)

    scenario.reply(G, "withdraw")

    assert scenario.under_way(A) is None
    assert {"accept", "decline", "ready"} <= set(scenario.options(A))


def test_a_withdrawal_that_was_begun_is_not_left_with_only_another_offer():
    scenario = diplomacy().propose(A, "nap", G).propose(A, "nap", K)
    scenario.answer(A, "withdraw")

    assert scenario.reply(G).under_way(A) is None


def test_an_answer_that_was_begun_outlasts_an_offer_that_it_could_not_be_for():
    scenario = diplomacy().propose(G, "nap", A).propose(A, "nap", K).propose(N, "nap", T)
    scenario.answer(A, "accept")

    assert scenario.reply(K).reply(T).options(A) == ["offer:1"]


def test_an_offer_to_dissolve_lapses_with_its_agreement():
    scenario = diplomacy().sign(A, "nap", G).end_agreement(A, "dissolve", G, "nap")
    scenario.end_agreement(G, "renounce", A, "nap")

    assert scenario.audience("lapses. That agreement has already ended.") == [A, G]


def test_an_unanswered_offer_lapses_with_the_phase():
    scenario = diplomacy().propose(A, "nap", G).ready()

    assert scenario.audience("lapses. Diplomacy ended") == [A, G]


def test_a_broker_is_not_told_of_the_trade_that_stands_in_the_way():
    scenario = diplomacy().propose(A, "trade", G, broker=K, **TIMBER).sign(G, "trade", A, **TIMBER)

    assert scenario.audience("already have an agreement") == [A, G]
    assert scenario.audience("Aldermark and Galdovia can no longer sign it.") == [K]


def test_proposing_does_not_find_out_a_secret_that_bars_the_other_from_signing():
    free = diplomacy()
    why_unavailable = (
        diplomacy().sign(A, "trade", G, **TIMBER).sign(A, "trade", N, **TIMBER).set_stability(K, 1)
    )
    for scenario in (free, why_unavailable):
        scenario.propose(V, "trade", A, **TIMBER).propose(T, "nap", I, broker=K).reply(I)

    assert (offers(free, A, K), offers(why_unavailable, A, K)) == ([1, 1], [0, 0])
    for seat in (V, T, I):
        assert (why_unavailable.view(seat), why_unavailable.log(seat)) == (
            free.view(seat),
            free.log(seat),
        )
    assert why_unavailable.ready().log(V) == free.ready().log(V)


def test_a_neutral_that_has_traded_says_so():
    scenario = diplomacy().act(X, "neutrals")
    for seat in (K, A):
        scenario.propose(seat, "trade", "brisvale", give={"food": 2}, take={"iron": 2})
    scenario.act(X, "accept", offer="offer:1")

    assert scenario.audience("lapses. That neutral has already made its trade") == [A, X]


@pytest.mark.slow
def test_in_random_play_every_offer_on_show_can_be_accepted_and_the_last_acceptance_signs_it():
    tried = 0
    for _, _, events, state in logged(helheim(), 3):
        if state.round > 4:
            break
        if state.phase != constants.DIPLOMACY or not events:
            continue
        for offer in state.offers:
            awaited = members(offer.awaited)
            is_free = all(offer.numbers[seat] and not state.draft(seat).picks for seat in awaited)
            if is_free and set(awaited) <= set(state.waiting):
                trial, tried = state.clone(), tried + 1
                for seat in awaited:
                    trial.apply(seat, ACCEPT.option)
                    trial.play(seat, f"offer:{offer.numbers[seat]}")
                change = len(trial.agreements) - len(state.agreements)
                assert change == (-1 if offer.dissolves else 1)
    assert tried > 100
