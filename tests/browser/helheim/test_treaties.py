"""Diplomacy in the side panel: treaties, the market, Intel Cards and convoys."""

import re

import pytest
from playwright.sync_api import expect

from meadhall.match.match import Match
from tests.browser.player import PHONE
from tests.games.helheim.scenario import A, G, I, K, N, T, diplomacy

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

    player.visit("b1")
    player.click(player.button("Trade for Iron"))
    player.pick("give stone", "give stone", "send")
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
    expect(card.locator(".sharing")).to_have_text("Shown to Nerrith")


def test_a_shared_card_names_its_sender_and_own_news_is_apart_from_the_bots_treaties(visit, store):
    match = Match.resume(diplomacy().state, ["human"] * 8, [])
    for seat, keys in [
        (K, "share card:1 nation:aldermark"),
        (K, "propose terms:nap nation:galdovia count:2 nation:none send:offer"),
        (G, "accept offer:1"),
    ]:
        key, *then = keys.split()
        match.answer(seat, match.prompt_id(seat), key, then=then)
    player = visit()
    players = ["human"] + ["caretaker"] * 7
    player.go_to(*store.create(Match.resume(match.state, players, match.moves)))

    news = player.side_panel.locator("[data-key='Your news'] .report-line")
    expect(news).to_have_text([re.compile("Kessary shows Aldermark a card")])
    expect(player.side_panel.locator(".agreement-line")).to_have_count(1)
    assert not [line for line in player.log if "Signed" in line]
    player.pick("Intel")
    expect(player.side_panel.locator(".intel").first.locator(".sharing")).to_have_text(
        "From Kessary"
    )


def test_a_counter_offer_is_one_request_and_its_form_outlives_a_failure(visit):
    table = diplomacy().propose(I, "trade", A, give={"iron": 1}, take={"timber": 2})
    player = visit(**PHONE).govern(table.state)
    player.pick("rework 1", "less timber", "take stone", "rounds 3")
    assert player.phone_faults() == []

    player.page.route("**/moves*", lambda route: route.abort("connectionreset"), times=1)
    player.pick("send")
    assert [offer["proposer"] for offer in player.table.match.state.view(A)["offers"]] == [I]
    sent = []
    player.page.on("request", lambda request: "/moves" in request.url and sent.append(request))
    player.pick("send")

    expect(player.page.locator(".deal")).to_have_count(0)
    events = [event for move in player.table.history for event in move.events]
    told = [event.text for event in events if event.kind == "offer"]
    assert len(sent) == 1
    assert told[0].startswith("Aldermark declines")
    assert (
        "1 Timber from Aldermark for 1 Iron and 1 Stone, by land, until the end of round 3"
        in told[1]
    )


def test_a_fleet_sees_a_convoy_and_goes_after_it(visit):
    table = diplomacy().fleet(K, "we", "galley")
    table.sign(N, "trade", T, route="sea", zones=("we", "so"), give={"iron": 1}, take={"stone": 1})
    player = visit(**PHONE).govern(table.state, K)
    expect(player.page.locator(".route")).to_have_count(0)

    player.ready()
    expect(player.side_panel).to_contain_text(
        "Nerrith and Tolmyr, through Western Sea and Southern Sea"
    )
    expect(player.page.locator(".route")).to_have_count(1)
    assert player.phone_faults() == []
    player.pick("intercept")
    player.ready()
    player.pick("Orders")

    expect(player.side_panel.locator(".report-line[data-kind=intercept]")).to_contain_text(
        "Kessary goes after"
    )
