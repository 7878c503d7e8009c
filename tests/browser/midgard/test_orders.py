"""Giving a sealed order, and picking dice in a fight."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP
from tests.games.midgard.scenario import A, B, in_fight, village


def with_reserved_fights():
    """A faces a Troll that bans axes and sails to a Monster that bans swords. B has a Draugr."""
    table = village(sword=3, axe=2, food=3).lay("troll", "t3").lay("shore-3", "m6-red")
    table.answer(A, "place:troll")
    table.answer(B, "place:draugr-left")
    table.answer(A, "place:small-longship", "sail:3")
    return table.end_placement().state


@pytest.mark.slow
def test_an_order_shows_its_dangers_and_can_be_changed(visit, store, monkeypatch):
    def leave_bear_to_a_friend(match, create=store.create):
        table, (token, _) = create(match)
        return table, [token, None]

    monkeypatch.setattr(store, "create", leave_bear_to_a_friend)
    player = visit(**DESKTOP).sit(with_reserved_fights(), ["human", "human"])
    ship, troll = player.post_order("shore-3"), player.post_order("troll")
    expect(player.page.locator(".seals")).to_have_text("Bear: not sealed")

    player.pick("send:troll:axe")
    expect(player.notice).to_contain_text("cannot be fought with that kind")

    # One click sends two axes, and the 2 Food that they need at this shore.
    player.pick("send:troll:sword", "shore-3:axe:2")
    expect(troll.locator("[data-sent]")).to_have_count(1)
    assert player.keys_sent[1:] == ["send:shore-3:axe"] * 2 + ["send:shore-3:food"] * 2
    player.pick("send:shore-3:sword")
    expect(ship.locator(".warning")).to_have_text(
        ["1 warrior will starve without 1 more Food.", "1 banned warrior will be lost on landing."]
    )
    player.pick("send:shore-3:food")
    expect(player.notice).to_contain_text("That ship is full")
    expect(ship).to_contain_text("Room for 0 more.")
    assert player.desktop_faults() == []

    player.pick("confirm")
    expect(player.dialog).to_contain_text("Shore 3: 1 warrior will starve without 1 more Food.")
    player.click(player.button("Change the order"))
    player.click(player.button("Take back 1 sword from Shore 3"))
    expect(ship.locator("[data-sent]")).to_have_count(4)
    expect(ship.locator(".warning")).to_have_count(0)
    # Against attack 2, two axes roll once, and deal 4 at most of the 5 that are needed.
    expect(ship.locator(".odds")).to_have_text("0% to win")

    player.click(player.button("Go back"))
    expect(player.page.locator("[data-sent]")).to_have_count(4)
    player.click(player.button("Clear"))
    expect(player.page.locator("[data-sent]")).to_have_count(0)

    player.page.locator("[data-key='home:axe']").drag_to(ship.locator(".post-target"))
    player.wait()
    player.click(player.button("Send all to Troll"))
    player.pick("confirm")
    expect(player.clan(A)).to_contain_text("Sealed")
    player.click(player.button("Withdraw the order"))
    assert player.asked == "assign"
    expect(troll.locator("[data-sent]")).to_have_count(3)
    expect(ship.locator("[data-sent]")).to_have_count(2)


@pytest.mark.slow
def test_quick_taps_each_take_back_a_piece_and_a_cut_line_takes_none(visit):
    player = visit().sit(with_reserved_fights(), ["human", "human"])
    player.click(player.button("I am Wolf"))
    player.pick("troll:sword:3", "send:shore-3:axe")
    page, held = player.page, []
    sword = player.button("Take back 1 sword from Troll").first

    page.route("**/api/**", lambda route: route.abort("connectionreset"))
    player.click(sword)
    expect(player.notice).to_contain_text("cannot be reached")
    assert len(player.table.match.state.draft(A).picks) == 5
    page.unroute("**/api/**")
    expect(player.notice).to_be_empty()
    player.wait()

    page.route("**/strike?*", lambda route: held.append(route), times=1)
    with page.expect_request("**/strike?*"):
        sword.click()
    # The page still shows three swords, so this second click takes back only one more.
    player.button("Take back 2 swords from Troll").click()
    player.button("Take back 1 axe from Shore 3").click()
    held[0].continue_()

    expect(page.locator("[data-sent]")).to_have_count(2)
    assert len(player.table.match.state.draft(A).picks) == 2


@pytest.mark.slow
def test_a_doubt_goes_with_the_order_that_another_tab_has_confirmed(visit):
    player = visit().sit(with_reserved_fights())
    player.pick("send:troll:sword", "confirm")
    expect(player.dialog).to_contain_text("Are you sure?")
    tab = type(player)(player.page.context.new_page(), None).follow(player.page.url)

    tab.pick("confirm")
    tab.button("Confirm anyway").click()

    expect(player.button("Confirm anyway")).to_have_count(0)


@pytest.mark.slow
def test_two_people_at_one_screen_keep_their_orders_apart(visit):
    player = visit().sit(with_reserved_fights(), ["human", "human"])
    player.click(player.button("I am Wolf"))
    player.pick("send:troll:sword", "confirm")
    expect(player.dialog).to_contain_text("Shore 3: no warrior is going.")
    player.click(player.button("Confirm anyway"))

    expect(player.page.locator(".post-order")).to_have_count(0)
    expect(player.clan(A)).to_contain_text("Sealed")
    player.click(player.button("I am Bear"))
    expect(player.page.locator(".post-order")).to_have_accessible_name("Left Draugr")
    expect(player.page.locator(".seals")).to_have_text("Wolf: sealed")

    player.pick("send:draugr-left:sword", "confirm")
    expect(player.page.locator("#log")).to_contain_text("Wolf sends 1 sword to the Troll.")


@pytest.mark.slow
def test_the_very_dice_that_are_clicked_are_rerolled_or_lost(visit):
    table = in_fight("t6", favor=2, sword=3, axe=2)
    table.roll("blank", "blank", "hit", "blank", "hit")
    player = visit().sit(table.state)
    picked = player.page.locator(".die-button[aria-pressed=true]")
    expect(player.page.locator(".dice-totals span")).to_have_text(
        ["2 damage: 1 short", "0 shields: 3 warriors lost"]
    )

    player.pick("die-1", "die-3", "die-0", "die-3")
    expect(picked).to_have_count(2)
    player.press("Escape")
    expect(picked).to_have_count(0)
    player.pick_by_keyboard("die-1")
    player.pick_by_keyboard("die-3")
    assert player.keys_sent == []

    player.click(player.button("Reroll 2 dice for 1 Favor"))
    assert player.keys_sent == ["pick:sword:blank", "pick:axe:blank", "reroll"]
    expect(picked).to_have_count(0)
    # With this seed the sword no longer shows a blank, so it cannot be mistaken for its twin.
    expect(player.on_board("die-1")).not_to_have_accessible_name("Sword: blank")
    expect(player.on_board("die-0")).to_have_accessible_name("Sword: blank")

    player.pick("stand", "die-0")
    expect(player.page.locator("[data-fallen]")).to_have_attribute("data-key", "die-0")
    assert player.keys_sent[-1] == "lose:sword"


@pytest.mark.slow
def test_one_click_rerolls_the_blanks_or_keeps_the_dice_and_takes_the_loss(visit):
    table = in_fight("t6", favor=2, sword=3, axe=2)
    table.roll("blank", "hit", "hit", "blank", "hit")
    player = visit().sit(table.state)
    player.click(player.button("Keep these dice, and lose 2 swords and 1 axe"))
    assert player.keys_sent == ["stand", "lose:sword", "lose:sword", "lose:axe"]

    player.sit(table.state)
    player.click(player.button("Reroll 2 blanks for 1 Favor"))
    assert player.keys_sent[:3] == ["pick:sword:blank", "pick:axe:blank", "reroll"]
