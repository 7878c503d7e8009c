"""The seat of a person who is the Game Master."""

import re

import pytest
from playwright.sync_api import expect

import meadhall
from tests.games.helheim.scenario import A, X, diplomacy

pytestmark = pytest.mark.slow


def test_the_game_master_sets_the_clock_and_the_armies_and_picks_a_mark(visit):
    player = visit().govern(meadhall.load("helheim").new(), X)
    others = player.side_panel.locator("[aria-pressed=false][data-key^='war-round']")
    war_round = others.first.inner_text()

    player.pick("agenda crowns", f"war-round {war_round}")
    expect(player.in_panel("agenda crowns")).to_have_attribute("aria-pressed", "true")
    before = player.table.match.state.view(X)["territories"]
    player.visit("x1")
    player.pick("infantry 2")
    player.visit("x2")
    player.ready()
    player.pick("Ĉiaro", "mark nerrith")

    shore = next(land for land in before if land["id"] == "x2")["armies"][0]["infantry"]
    expect(player.place("x2")).to_have_accessible_name(re.compile(f"has {shore + 2} Infantry"))
    expect(player.side_panel.locator(".facts").first).to_contain_text(
        f"AgendaCrownsMarkNerrithStageCourtingWar round{war_round}"
    )


def test_the_game_master_answers_for_a_neutral(visit):
    table = diplomacy().act(X, "neutrals")
    table.propose(A, "trade", "brisvale", give={"stone": 1}, take={"iron": 1})
    player = visit().govern(table.state, X)
    expect(player.side_panel).to_contain_text("It waits for you, for Brisvale.")

    player.pick("accept 1", "neutrals")

    expect(player.side_panel.locator(".treaty")).to_contain_text(["Brisvale (neutral)"])
    view = player.table.match.state.view(A)
    assert ([agreement["kind"] for agreement in view["agreements"]], view["gm_speaks"]) == (
        ["trade"],
        False,
    )


def test_only_the_game_master_is_shown_the_secrets_and_what_lies_in_the_fog(visit):
    state = diplomacy().state
    for seat, armies, secrets in [(X, "Nerrith has 2 Infantry", 1), (A, "Out of sight", 0)]:
        player = visit().govern(state, seat)
        player.pick("Ĉiaro")

        expect(player.place("n1")).to_have_accessible_name(re.compile(armies))
        expect(player.side_panel.get_by_text("Last round", exact=True)).to_have_count(secrets)
        expect(player.side_panel.locator(".powers-table")).to_have_count(secrets)
