"""Deadlines, the caretaker and votes; and the Game Master's desk."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.friends import seat_with_bots
from tests.browser.helheim.players import messages, open_channel, use_game_master_panel, write
from tests.browser.player import PHONE
from tests.browser.test_access import faults
from tests.games.helheim.scenario import A, G, X, diplomacy, mobilization

pytestmark = pytest.mark.slow


def clock(player):
    return player.page.get_by_role("timer", name="Time left for this step")


def test_only_those_who_are_not_ready_are_reminded_when_a_quarter_is_left(visit, store):
    players = {A: visit(), G: visit()}
    ada, bo = seat_with_bots(
        store, diplomacy().state, players, "correspondence", elapsed=36.5 * 3600
    )
    expect(ada.announced).to_contain_text("Time is running short")

    ada.click(ada.key("ready"))

    expect(ada.banners).to_be_empty()
    expect(clock(ada)).to_have_text(re.compile("11 h (29|30) min"))
    expect(bo.banners).to_contain_text("Time is running short")


def test_a_second_miss_brings_the_caretaker_until_the_seat_is_taken_back(visit, store):
    players, missed = {A: visit(), G: visit()}, {"misses": {A: 1}, "excused": {A, G}}
    ada, bo = seat_with_bots(store, mobilization().state, players, "live", elapsed=300, **missed)

    expect(bo.page.locator("#status")).to_have_text("Round 2: diplomacy")
    expect(ada.banners).to_contain_text("a caretaker is playing Aldermark")
    expect(bo.banners).to_contain_text("Ada (Aldermark) has a bot minding the seat")
    assert faults(ada) == []
    ada.button("Take my seat back").click()

    expect(bo.banners).to_be_empty()
    expect(ada.prompt).to_contain_text("Ada, your choice")


def test_everybody_must_agree_to_pause_resume_or_cancel(visit, store):
    ada, bo = seat_with_bots(store, diplomacy().state, {A: visit(), G: visit()}, "live")
    ada.from_menu("Ask to pause the game")
    expect(ada.banners).to_contain_text("Yet to answer: Bo (Galdovia)")
    bo.button("Refuse").click()
    expect(ada.notice).to_contain_text("not agreed")

    ada.from_menu("Ask to pause the game")
    bo.button("Agree").click()
    expect(ada.banners).to_contain_text("The game is paused")
    expect(ada.notice).to_be_empty()
    expect(clock(ada)).to_have_count(0)
    ada.click(ada.key("ready"))
    expect(ada.notice).to_contain_text("paused")

    bo.button("Ask to resume the game").click()
    ada.button("Agree").click()
    expect(clock(bo)).to_be_visible()

    bo.from_menu("Ask to cancel the game")
    ada.button("Agree").click()
    expect(bo.dialog).to_contain_text("The players agreed to cancel")
    assert faults(bo) == []


def test_the_game_master_pauses_extends_corrects_and_speaks_for_a_neutral(visit, store):
    ada, gm = seat_with_bots(store, diplomacy().state, {A: visit(), X: visit()}, "live")
    expect(ada.button("Game Master's desk")).to_be_hidden()

    use_game_master_panel(gm, "Pause the game")
    expect(ada.banners).to_contain_text("The game is paused")
    gm.button("Resume the game").click()

    use_game_master_panel(gm, "Extend the deadline")
    gm.dialog.get_by_label("By").select_option("1 hour")
    gm.button("Extend").click()
    expect(clock(ada)).to_have_text(re.compile(r"1 h \d+ min"))

    use_game_master_panel(gm, "Make a correction")
    gm.page.get_by_label("Good").select_option("Iron")
    gm.page.get_by_label("New stock").fill("9")
    gm.page.get_by_label("Reason").fill("A misclick: sorry.")
    gm.button("Correct and announce").click()
    expect(ada.amount("iron")).to_have_text("9")
    expect(ada.page.locator("#log")).to_contain_text("makes a correction: A misclick: sorry.")
    expect(ada.page.locator("#log")).to_contain_text("Iron goes from 2 to 9.")

    use_game_master_panel(gm, "Speak for a nation")
    open_channel(gm, "Ada (Aldermark)")
    gm.page.get_by_label("Speak as").select_option("Brisvale")
    write(gm, "We have Timber.")
    ada.button("Press 1 unread").click()
    expect(messages(ada)).to_have_text(["We have Timber."])
    expect(ada.page.locator(".press-message b")).to_have_text("Brisvale, through the Game Master")


def test_the_game_master_replaces_a_player_and_then_steps_down(visit, store):
    ada, bo, gm = seat_with_bots(store, diplomacy().state, {A: visit(), G: visit(), X: visit()})
    use_game_master_panel(gm, "Replace a player")
    gm.button("Replace: Aldermark").click()
    gm.page.get_by_label("Give the seat to").select_option("invite")
    gm.button("Give the seat").click()
    bo.button("Agree").click()
    expect(ada.notice).to_contain_text("no longer played from this browser")
    bo.click(bo.key("ready"))

    heir = visit()
    gm.button("Invite").click()
    gm.button("Make a link: Aldermark").click()
    heir.page.goto(gm.page.get_by_label("Invitation to Aldermark").input_value())
    heir.button("Take the seat").click()
    expect(heir.prompt).to_contain_text(", your choice")

    gm.button("Done").click()
    use_game_master_panel(gm, "Step down")
    gm.button("Hand over").click()
    expect(gm.button("Game Master's desk")).to_be_hidden()
    heir.click(heir.key("ready"))
    expect(gm.page.locator("#status")).not_to_have_text("Round 1: diplomacy")


def test_the_desk_fits_a_phone_keeps_a_refused_form_and_has_no_serious_fault(visit, store):
    (gm,) = seat_with_bots(store, mobilization().state, {X: visit(**PHONE)}, "live")
    gm.from_menu("Game Master's desk")
    found = faults(gm) + gm.phone_faults()
    gm.button("Make a correction").tap()
    gm.page.get_by_label("What to correct").select_option("Control")
    gm.page.get_by_label("Reason").fill("Too late")

    gm.button("Correct and announce").tap()

    expect(gm.dialog.get_by_role("alert")).to_contain_text("during Diplomacy")
    expect(gm.page.get_by_label("Reason")).to_have_value("Too late")
    assert found + faults(gm) + gm.phone_faults() == []
    assert gm.out_of_sight("dialog :is(select, input, button)") == []
