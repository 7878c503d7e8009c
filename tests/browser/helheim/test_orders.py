"""Giving orders on the map, and making treaties at the desk."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.helheim.table import A, G, diplomacy, mobilization


def test_orders_are_given_on_the_map_with_a_warning_and_can_be_undone(visit):
    player = visit().govern(mobilization().state)

    player.visit("a1")
    player.pick("recruit unit:infantry")
    player.visit("b1")
    player.pick("all")
    expect(player.amount("AP")).to_have_text("2")

    player.visit("a2", "x3")
    expect(player.dialog).to_contain_text("an Act of War against Tutregna Ĉiaro")
    expect(player.arrows).to_have_count(1)
    player.click(player.button("Go ahead"))
    expect(player.orders).to_contain_text(
        ["Recruit 1 Infantry in Aldermark", "March 2 Infantry", "Warning: an Act of War"]
    )
    expect(player.arrows).to_have_count(2)

    player.click(player.button("Drop the last"))
    expect(player.arrows).to_have_count(1)
    player.visit("a2")
    player.pick("march at:a2")
    player.click(player.button("Cancel"))
    expect(player.orders).to_have_count(2)
    player.click(player.button("Clear all"))
    expect(player.amount("AP")).to_have_text("4")


@pytest.mark.slow
def test_armies_are_embarked_carried_and_landed(visit):
    player = visit().govern(mobilization().fleet(A, "no", "carrack").state)

    player.visit("a1", "no")
    player.pick("count:2")
    player.visit("no", "nw", "nw", "c2")
    player.pick("all")

    expect(player.orders).to_contain_text(
        ["Embark 2 Infantry", "Sail 1 Carrack", "Land 2 Infantry in Corrowen March"]
    )
    expect(player.arrows).to_have_count(3)


@pytest.mark.slow
def test_the_keyboard_alone_gives_an_order_and_moves_the_map(visit):
    player = visit().govern(mobilization().state)

    for target in [player.place("a1"), player.place("b1"), player.at_desk("count:1")]:
        player.press_on(target)
    expect(player.orders).to_have_text(["March 1 Infantry from Aldermark to Brisvale"])

    player.press_on(player.place("a1"))
    player.press("ArrowRight")
    expect(player.place("x1")).to_be_focused()
    before = player.place("x1").bounding_box()
    player.press("+")
    zoomed = player.place("x1").bounding_box()
    player.press("Shift+ArrowRight")
    assert zoomed["width"] > before["width"]
    assert player.place("x1").bounding_box()["x"] < zoomed["x"]


@pytest.mark.slow
def test_dragging_pans_the_map_and_opens_nothing(visit):
    player = visit().govern(diplomacy().state)
    mouse = player.page.mouse
    player.place("h1").hover()
    player.click(player.button("Zoom in"))
    box = player.place("h1").bounding_box()

    mouse.move(box["x"] + 30, box["y"] + 30)
    mouse.down()
    mouse.move(box["x"] - 20, box["y"] + 30, steps=3)
    mouse.up()

    assert player.place("h1").bounding_box()["x"] == pytest.approx(box["x"] - 50, abs=1)
    expect(player.page.locator(".details")).to_have_count(0)
    expect(player.place("h1")).to_have_accessible_name("Hathmoor. Neutral. Out of sight.")


@pytest.mark.slow
def test_a_treaty_is_accepted_and_renounced_and_a_trade_is_built(visit):
    player = visit().govern(diplomacy().propose(G, "nap", A, rounds=3).state)
    galdovia = player.page.locator(f".power[data-seat='{G}']")

    player.pick("accept 1")
    expect(galdovia).to_have_accessible_name(re.compile("Pact"))
    player.click(player.button("Renounce"))
    expect(player.dialog).to_contain_text("costs 2 Stability")
    player.click(player.button("Go ahead"))
    expect(galdovia).not_to_have_accessible_name(re.compile("Pact"))

    player.pick("propose trade")
    player.visit("b1")
    player.pick("route:land", "good:stone", "count:2", "send:offer")
    expect(player.desk.locator(".treaty[data-kind=trade]")).to_contain_text("Brisvale (neutral)")
    expect(player.page.locator(".route")).to_have_count(1)

    player.pick("buy iron", "count:2")
    expect(player.amount("iron")).to_have_text("4")
    player.pick("Realm")
    expect(player.desk.locator(".facts").first).to_have_text("Breach\N{MINUS SIGN}2")

    # With no fleet and Food enough, Convoys and Supply pass without a click.
    player.click(player.key("ready"))
    expect(player.page.locator("#status")).to_have_text("Round 1: mobilization")
