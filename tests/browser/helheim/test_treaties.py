"""Diplomacy in the side panel: treaties, the market, Intel Cards and convoys."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.helheim.scenario import A, G, K, N, T, diplomacy

pytestmark = pytest.mark.slow


def test_a_pact_is_accepted_and_renounced_and_the_ledger_shows_it(visit):
    player = visit().govern(diplomacy().propose(G, "nap", A, rounds=3).state)

    player.pick("accept 1")
    expect(player.power(G)).to_have_accessible_name(re.compile("Pact"))
    player.click(player.button("Renounce"))
    expect(player.dialog).to_contain_text("costs 2 Stability")
    player.go_ahead()

    expect(player.power(G)).not_to_have_accessible_name(re.compile("Pact"))
    player.pick("Realm")
    expect(player.side_panel.locator(".facts").first).to_have_text("Breach\N{MINUS SIGN}2")


def test_a_trade_with_a_neutral_is_built_drawn_and_delivered(visit):
    player = visit().govern(diplomacy().stock(A, iron=0, stone=2, gold=3).state)

    player.pick("propose trade")
    player.visit("b1")
    player.pick("route:land", "good:stone", "count:2", "send:offer")
    expect(player.side_panel.locator(".treaty[data-kind=trade]")).to_contain_text(
        "Brisvale (neutral)"
    )
    expect(player.page.locator(".route")).to_have_count(1)
    player.pick("buy iron", "count:2")
    expect(player.amount("iron")).to_have_text("2")

    # With no fleet and Food enough, Convoys and Supply pass without a click.
    player.ready()
    expect(player.status).to_have_text("Round 1: mobilization")
    # Aldermark yields 1 Iron, and Brisvale sends 2.
    expect(player.amount("iron")).to_have_text("5")
    expect(player.side_panel.locator(".report-line[data-kind=delivery]")).to_contain_text(
        "Brisvale"
    )


def test_a_power_is_offered_only_what_could_be_signed_with_it(visit):
    player = visit().govern(diplomacy().war(A, G).state)

    player.click(player.power(G))

    offered = player.page.locator(".details [data-key^='propose ']")
    expect(offered).to_have_text(["Non-aggression", "Alliance", "Pay tribute", "Demand tribute"])


def test_an_offer_that_could_not_be_paid_is_pointed_out(visit):
    table = diplomacy().stock(A, gold=1).propose(G, "demand-tribute", A, gold=2)
    player = visit().govern(table.propose(K, "demand-tribute", A, gold=1).state)

    expect(player.side_panel.locator(".treaty:has(.caution-text)")).to_contain_text(["Galdovia"])
    expect(player.side_panel.locator(".caution-text")).to_have_text(
        [re.compile("You lack the Gold")]
    )


def test_an_intel_card_is_shared(visit):
    player = visit().govern(diplomacy().card(A, "ledger", G).state)

    player.pick("Intel")
    card = player.side_panel.locator(".intel", has_text="Ledger").first
    text = card.locator("p").inner_text()
    player.click(card.get_by_role("button", name="Share"))
    player.click(player.power(N))

    cards = player.table.match.state.view(N)["cards"]
    assert (len(cards), cards[-1]["text"]) == (4, text)


def test_a_fleet_sees_a_convoy_and_goes_after_it(visit):
    table = diplomacy().fleet(K, "we", "galley")
    table.sign(N, "trade", T, route="sea", zones=("we", "so"), give={"iron": 1}, take={"stone": 1})
    player = visit().govern(table.state, K)
    expect(player.page.locator(".route")).to_have_count(0)

    player.ready()
    expect(player.side_panel).to_contain_text(
        "Nerrith and Tolmyr, through Western Sea and Southern Sea"
    )
    expect(player.page.locator(".route")).to_have_count(1)
    player.pick("intercept")
    player.ready()

    expect(player.side_panel.locator(".report-line[data-kind=intercept]")).to_contain_text(
        "Kessary goes after"
    )
