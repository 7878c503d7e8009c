"""The board says what will happen, and asks before it seals what may not be meant."""

import pytest
from playwright.sync_api import expect

from meadhall.match.match import Match
from tests.browser.player import PHONE
from tests.games.helheim.scenario import A, G, K, X, diplomacy

pytestmark = pytest.mark.slow


def test_an_attack_that_breaks_a_pact_states_its_whole_cost(visit):
    player = visit().govern(diplomacy().sign(A, "nap", X).until("mobilization").state)

    player.visit("a2", "x3")

    expect(player.dialog).to_contain_text("costs 3 Stability")
    expect(player.dialog).not_to_contain_text("1 Stability")


def test_an_offer_that_can_no_longer_be_signed_gives_way_to_the_reason(visit):
    table = diplomacy().propose(G, "nap", A).propose(G, "nap", A, rounds=3).propose(K, "nap", A)
    player = visit().govern(table.state)

    player.pick("accept 1")

    expect(player.side_panel.get_by_role("button", name="Accept")).to_have_count(1)
    expect(player.side_panel.locator(".report-line[data-kind=lapse]")).to_contain_text(
        "already have an"
    )


def test_a_second_tap_on_ready_asks_before_it_seals_no_orders(visit):
    player = visit(**PHONE).govern(diplomacy().state)
    player.click(player.key("ready"))
    expect(player.status).to_have_text("Round 1: mobilization")
    made = player.moves_made

    player.click(player.key("ready"))
    expect(player.dialog).to_contain_text("Your 4 AP will be lost")
    player.press("Enter")
    assert (player.moves_made, player.dialog.count()) == (made, 0)

    player.click(player.key("ready"))
    player.click(player.button("Give no orders"))
    expect(player.status).to_have_text("Round 2: diplomacy")


def test_ready_asks_before_it_leaves_a_person_unanswered_but_not_a_bot(visit, store):
    state = diplomacy().propose(G, "nap", A).state
    table, tokens = store.create(Match.resume(state.clone(), ["human"] * 2 + ["caretaker"] * 6, []))
    player = visit().go_to(table, [tokens[A]] + [None] * 7)

    player.click(player.key("ready"))
    expect(player.dialog).to_contain_text("1 offer to you will lapse unanswered.")

    player.govern(state).click(player.key("ready"))
    expect(player.status).to_have_text("Round 1: mobilization")
