"""Public and private press."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import seat_with_bots
from tests.browser.helheim.players import messages, open_channel, write
from tests.browser.player import PHONE
from tests.browser.test_access import faults
from tests.games.helheim.scenario import A, G, I, X, diplomacy

pytestmark = pytest.mark.slow

MARKUP = "<img src=x> & <b>war</b>"


def test_each_channel_is_unread_until_it_is_opened_even_after_a_reload(visit, store):
    ada, bo = seat_with_bots(store, diplomacy().state, {A: visit(), G: visit()})
    write(ada, "Hail!", "Everybody")
    write(ada, "Hail again!")
    write(ada, MARKUP, "Bo (Galdovia)")

    expect(bo.announced).to_contain_text(f"Ada (Aldermark) writes in private: {MARKUP}")
    bo.button("Press 3 unread").click()
    expect(bo.page.locator(".press-channel .unread")).to_have_text(["2 unread", "1 unread"])
    open_channel(bo, "Ada (Aldermark)")
    expect(messages(bo)).to_have_text([MARKUP])
    expect(bo.button("Press 2 unread")).to_be_visible()

    bo.page.goto("/")
    expect(bo.page.locator(".tables .unread")).to_have_text("2 unread")
    bo.follow(ada.page.url).button("Press 2 unread").click()
    expect(messages(bo)).to_have_text(["Hail!", "Hail again!"])
    expect(bo.button("Press")).to_be_visible()


def test_a_group_is_read_by_its_members_and_a_spectator_reads_only_the_public(visit, store):
    ada, bo, cy = seat_with_bots(store, diplomacy().state, {A: visit(), G: visit(), X: visit()})
    ada.button("Press").click()
    ada.button("Write to several").click()
    ada.dialog.get_by_label("Bo (Galdovia)").check()
    ada.dialog.get_by_label("Cy (Game Master)").check()
    ada.button("Write").click()
    write(ada, "Between us three.")
    write(bo, "Agreed.", "Aldermark and Game Master")
    write(cy, "For all to hear.", "Everybody")

    expect(messages(ada)).to_have_text(["Between us three.", "Agreed."])
    watcher = visit().follow(ada.page.url)
    watcher.button("Press").click()
    expect(messages(watcher)).to_have_text(["For all to hear."])
    expect(watcher.page.get_by_label("Your message")).to_be_hidden()


def test_unsent_text_stays_in_its_channel_and_survives_a_failure(visit, store):
    ada, _ = seat_with_bots(store, diplomacy().state, {A: visit(), G: visit()})
    field = ada.page.get_by_label("Your message")
    open_channel(ada, "Bo (Galdovia)")
    field.fill("A secret")
    open_channel(ada, "Everybody")
    expect(field).to_have_value("")
    open_channel(ada, "Bo (Galdovia)")

    ada.page.route(
        "**/chat", lambda route: route.fulfill(status=429, json={"detail": "Slow down."})
    )
    ada.button("Send").click()

    expect(ada.notice).to_contain_text("Slow down.")
    expect(field).to_have_value("A secret")


def test_the_next_person_at_a_screen_finds_nothing_of_the_last_ones_press(visit):
    seats = ["human" if seat in (A, G, I) else "caretaker" for seat in range(8)]
    player = visit().sit(diplomacy().state, seats)
    player.click(player.button("I am Aldermark"))
    write(player, "Let us rob Galdovia.", "Istrel")
    player.page.get_by_label("Your message").fill("Tonight.")

    player.click(player.key("ready"))
    player.click(player.button("I am Galdovia"))

    assert "rob Galdovia" not in player.page.content()
    open_channel(player, "Istrel")
    expect(messages(player)).to_have_count(0)
    expect(player.page.get_by_label("Your message")).to_have_value("")


def test_the_keyboard_alone_writes_two_lines_and_leaves(visit, store):
    ada, _ = seat_with_bots(store, diplomacy().state, {A: visit(), G: visit()})

    for key in ["c", "Tab", "Enter", "n", "Shift+Enter", "w", "Enter"]:
        ada.page.keyboard.press(key)

    expect(messages(ada)).to_have_count(1)
    assert [(remark.to, remark.text) for remark in ada.table.chat] == [([A, G], "n\nw")]
    ada.press("Escape")
    expect(ada.button("Press")).to_be_focused()
    expect(ada.page.locator("#log")).to_be_visible()


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["laptop", "phone"])
def test_the_press_fits_and_has_no_serious_fault(visit, store, screen):
    ada, gm = seat_with_bots(
        store, diplomacy().state, {A: visit(), X: visit(**screen)}, "correspondence"
    )
    write(ada, "Long" * 500, "Bo (Game Master)")
    write(ada, "Hail!", "Everybody")

    gm.button("Press 2 unread").click()
    layout_faults = gm.phone_faults if screen else gm.desktop_faults
    found = faults(gm) + layout_faults()
    write(gm, "Noted.", "Ada (Aldermark)")

    assert found + faults(gm) + layout_faults() == []
    assert (gm.overflow()[0], gm.out_of_sight(".bar > *, .press-head, .press-composer")) == (0, [])
