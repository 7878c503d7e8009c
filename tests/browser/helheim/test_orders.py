"""Giving orders on the map, and moving the map itself."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE
from tests.games.helheim.scenario import A, X, diplomacy, mobilization


@pytest.mark.slow
def test_orders_are_given_on_the_map_with_a_warning_and_can_be_undone(visit):
    player = visit().govern(mobilization().state)

    player.visit("a1")
    player.pick("recruit infantry")
    player.visit("b1")
    expect(player.amount("AP")).to_have_text("2")

    player.visit("a2", "x3")
    expect(player.dialog).to_contain_text("an Act of War against Tutregna Ĉiaro")
    expect(player.dialog).to_contain_text("costs 1 Stability")
    expect(player.arrows).to_have_count(1)
    player.go_ahead()
    expect(player.orders).to_contain_text(
        ["Recruit 1 Infantry in Aldermark", "March 2 Infantry", "Warning: an Act of War"]
    )
    expect(player.arrows).to_have_count(2)

    player.click(player.button("Undo"))
    expect(player.arrows).to_have_count(1)
    player.visit("a2")
    player.pick("march at:a2")
    player.click(player.button("Cancel"))
    expect(player.orders).to_have_count(2)
    player.click(player.button("Clear all"))
    expect(player.amount("AP")).to_have_text("4")


@pytest.mark.slow
def test_a_click_on_a_land_out_of_reach_says_what_is_in_reach(visit):
    player = visit().govern(mobilization().state)

    player.visit("a1", "k1")

    expect(player.prompt).to_contain_text(re.compile("Kessary is out of reach.*Brisvale"))
    assert player.moves_made == 0


@pytest.mark.slow
def test_thinking_again_about_a_breach_gives_no_order(visit):
    player = visit().govern(diplomacy().sign(A, "nap", X).until("mobilization").state)

    player.visit("a2", "x3")
    expect(player.dialog).to_contain_text(re.compile("Act of War.*non-aggression pact"))
    player.click(player.button("Think again"))
    player.click(player.power(X))
    player.click(player.in_panel("declare-war").first)
    expect(player.dialog).to_contain_text("non-aggression pact")
    player.click(player.button("Think again"))

    assert player.moves_made == 0


@pytest.mark.slow
def test_any_order_can_be_dropped_and_takes_only_those_that_needed_it(visit):
    table = mobilization().fleet(A, "no", "carrack").army(A, "a1", 3).stock(A, iron=2)
    table.act(A, "recruit", at="at:a2", unit="unit:infantry")
    table.move(A, "sail", "no", "nw", carrack=1).march(A, "a1", "b1", 2)
    table.move(A, "sail", "nw", "we", carrack=1)
    player = visit().govern(table.state)

    player.click(player.orders.first.get_by_role("button"))
    expect(player.orders).to_contain_text(["Northwestern Sea", "March 2 Infantry", "Western Sea"])
    expect(player.amount("iron")).to_have_text("2")

    player.click(player.orders.first.get_by_role("button"))
    expect(player.orders).to_have_text(["March 2 Infantry from Aldermark to Brisvale"])
    expect(player.dialog.locator("li")).to_have_text(
        ["Sail 1 Carrack from the Northwestern Sea to the Western Sea"]
    )
    expect(player.amount("AP")).to_have_text("3")


@pytest.mark.slow
def test_leaving_a_neutrals_land_empty_is_pointed_out(visit):
    player = visit().govern(mobilization().give(A, "b1").army(A, "b1", 1).state)
    flags = player.page.locator(".caution")

    player.visit("b1", "b2")
    expect(player.side_panel).to_contain_text("Brisvale will turn neutral again")
    expect(flags).to_have_count(1)

    # A power's own first land needs no garrison.
    player.visit("a1", "b1")
    expect(flags).to_have_count(0)


@pytest.mark.slow
def test_a_blockade_is_ordered_and_then_shown(visit):
    player = visit().govern(mobilization().fleet(A, "nw", "galley", "galley").state)

    player.visit("nw")
    player.pick("blockade at:nw")
    player.ready()

    expect(player.place("nw")).to_have_accessible_name(re.compile("Blockaded by Aldermark"))
    expect(player.page.locator(".chain")).to_have_count(1)


@pytest.mark.slow
def test_armies_are_embarked_carried_and_landed(visit):
    player = visit().govern(mobilization().fleet(A, "no", "carrack").state)

    player.visit("a1")
    player.pick("voyage")
    expect(player.place("c2")).to_have_attribute("data-outcome", re.compile("for 2 AP"))
    expect(player.place("x2")).to_have_attribute("data-outcome", re.compile("2 AP.*Act of War"))
    player.visit("c2")

    expect(player.orders).to_contain_text(
        ["Embark 2 Infantry", "Sail 1 Carrack", "Land 2 Infantry in Corrowen March"]
    )
    expect(player.arrows).to_have_count(3)
    expect(player.amount("AP")).to_have_text("2")
    assert player.desktop_faults() == []


@pytest.mark.slow
def test_a_territory_stays_open_while_recruiting_and_gold_buys_the_iron(visit):
    player = visit(**DESKTOP).govern(mobilization().stock(A, iron=1, gold=1).state)
    player.visit("a1")
    player.in_panel("recruit infantry").hover()
    expect(player.amount("iron")).to_have_text("0")
    assert (player.moves_made, player.desktop_faults()) == (0, [])

    player.pick("recruit infantry", "recruit infantry")
    # Straight after building, a click on the next territory is no march.
    player.visit("a2")

    expect(player.orders).to_contain_text(["Recruit 1 Infantry", "Buy 1 Iron", "Recruit 1"])
    expect(player.page.locator(".details h3")).to_have_text("Aldermark March")


@pytest.mark.slow
def test_a_force_is_dragged_and_leaves_a_garrison_in_neutral_land(visit):
    player = visit().govern(mobilization().give(A, "b1").army(A, "b1", 3).state)

    player.place("b1").hover()
    player.page.mouse.down()
    box = player.place("b2").bounding_box()
    player.page.mouse.move(box["x"] + 30, box["y"] + 30, steps=4)
    expect(player.page.locator(".preview .head")).to_have_count(1)
    player.page.mouse.up()

    expect(player.orders).to_have_text(["March 2 Infantry from Brisvale to Brisvale March"])


@pytest.mark.slow
def test_a_hint_is_followed_on_the_board(visit):
    player = visit().govern(mobilization().state)
    option = {
        "key": "march",
        "label": "March",
        "chance": 0.5,
        "then": ["at:a1", "at:b1", "count:1"],
    }
    hint = {"prompt": player.table.match.prompt_id(A), "options": [option]}
    player.page.route("**/hint", lambda route: route.fulfill(json=hint))
    marked = player.page.locator("#board [data-suggested]")

    player.button("Hint").click()
    for keys in [["a1", "b1"], ["b1", "infantry 1"], ["b1"]]:
        expect(marked).to_have_count(len(keys))
        assert sorted(mark.get_attribute("data-key") for mark in marked.all()) == keys
        player.click(marked.last if "infantry 1" in keys else player.place(keys[0]))

    expect(player.orders).to_have_text(["March 1 Infantry from Aldermark to Brisvale"])


@pytest.mark.slow
def test_the_keyboard_alone_gives_an_order_and_moves_the_map(visit):
    player = visit().govern(mobilization().state)

    for target in [player.place("a1"), player.place("b1")]:
        player.press_on(target)
    expect(player.orders).to_have_text(["March 2 Infantry from Aldermark to Brisvale"])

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
def test_a_phone_opens_on_the_home_and_counts_out_a_march(visit):
    player = visit(**PHONE).govern(mobilization().state)

    for target in [player.place("a1"), player.in_panel("infantry 1"), player.place("b1")]:
        assert player.phone_faults() == []
        target.tap()
        player.wait()
    player.pick("Orders")

    expect(player.orders).to_have_text(["March 1 Infantry from Aldermark to Brisvale"])


@pytest.mark.slow
def test_the_key_names_the_marks_of_the_purse_and_of_the_powers(visit):
    player = visit().govern(mobilization().state)

    player.click(player.page.get_by_role("button", name=re.compile("^Key")))

    for name in ["Stability", "Prestige", "Merchant Power", "Your ally"]:
        expect(player.dialog).to_contain_text(name)
