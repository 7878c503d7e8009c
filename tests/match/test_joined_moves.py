"""Several moves in one answer, joined by "&", are stored together or not at all."""

import pytest

from meadhall.kernel.errors import IllegalMove
from meadhall.match.match import Match
from tests.games.helheim.scenario import A, G, diplomacy, mobilization

PACT = "propose terms:nap nation:galdovia count:{} nation:none send:offer"


def match_at(scenario):
    return Match.resume(scenario.state, ["human"] * 8, [])


def send(match, keys):
    key, *then = keys.split()
    return match.answer(A, match.prompt_id(A), key, then=then)


def offers(match):
    return [(o["proposer"], o["agreement"]["last_round"]) for o in match.state.view(A)["offers"]]


def test_a_counter_offer_replaces_the_offer():
    match = match_at(diplomacy().propose(G, "nap", A, rounds=2))

    send(match, f"decline offer:1 & {PACT.format(4)}")

    assert offers(match) == [(A, 4)]


def test_a_refused_counter_offer_leaves_the_offer_open():
    match = match_at(diplomacy().propose(G, "nap", A, rounds=2))

    with pytest.raises(IllegalMove):
        send(match, f"decline offer:1 & {PACT.format(9)}")

    assert (offers(match), match.moves) == ([(G, 2)], [])


def test_sealed_orders_can_be_joined():
    match = match_at(mobilization().stock(A, iron=0, gold=1))

    send(match, "buy good:iron count:1 & recruit at:a1 unit:infantry")

    assert [order["verb"] for order in match.state.view(A)["draft"]["orders"]] == ["buy", "recruit"]


@pytest.mark.parametrize("first", ["accept offer:1", PACT.format(3), "ready", "propose terms:nap"])
def test_nothing_follows_a_move_that_may_reveal_or_is_unfinished(first):
    match = match_at(diplomacy().propose(G, "nap", A))

    with pytest.raises(IllegalMove, match="cannot be followed by another"):
        send(match, f"{first} & ready")

    assert match.moves == []
