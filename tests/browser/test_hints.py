"""Hints, and the analysis of a finished game."""

import re

import pytest
from playwright.sync_api import expect

import meadhall
from meadhall.match.match import Match
from meadhall.match.state import HUMAN
from tests.browser.player import PHONE
from tests.browser.test_access import faults
from tests.games.valhalla.scenario import throw

pytestmark = pytest.mark.slow


def test_a_hint_is_asked_for_by_key_and_played_with_a_click(visit):
    player = visit().sit(throw(3, "14 27", "20 22").state)

    player.page.keyboard.press("h")
    expect(player.prompt).to_contain_text("Hint: ")
    expect(player.dialog).to_have_count(0)
    assert faults(player) == []
    player.button("Next best").click()
    expect(player.prompt.locator("[data-suggested]")).to_have_attribute("data-key", "27-30")
    player.button("Best").click()
    player.click(player.button("Play it"))

    assert next(move.key for move in player.table.history if move.type == "choice") == "14-17"
    expect(player.page.locator("[data-suggested]")).to_have_count(0)


def test_two_people_get_no_hint_unless_they_chose_to(visit):
    player = visit().sit(throw(3, "14 27").state, [HUMAN, HUMAN])
    expect(player.button("Hint")).to_be_hidden()


def test_a_mistake_in_the_analysis_opens_in_the_replay(visit, store):
    match = Match.start(meadhall.load("jack"), [HUMAN, "heuristic"], seed=3)
    for _ in range(8):
        prompt = match.prompt(0)
        match.answer(0, prompt["id"], prompt["options"][:2][-1]["key"])  # Careless play.
    match.resign(0)
    player = visit(**PHONE).go_to(*store.create(match))

    player.dialog.get_by_role("button", name="Analysis").click()
    expect(player.page.locator(".analysis[aria-busy=false]")).to_be_visible()
    expect(player.dialog.locator(".win-chart .line")).to_have_count(2)
    expect(player.dialog.locator("h3").first).to_have_text("Your mistakes")
    expect(player.dialog.locator(".mistakes button").first).to_contain_text(re.compile("Turn.*You"))
    assert player.phone_faults() == []
    assert faults(player) == []
    player.dialog.locator(".mistakes button").first.click()

    expect(player.page.get_by_text("Next, ")).to_contain_text("Better:")
    assert player.out_of_sight("#prompt :is(button, select, input)") == []
