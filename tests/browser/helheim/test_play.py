"""A game of Shadow of Helheim, from the choice of a nation to the result."""

import re

import pytest
from playwright.sync_api import expect

import meadhall
from tests.browser.player import PHONE
from tests.browser.test_access import faults
from tests.games.helheim.table import A, X, diplomacy, mobilization

# Accept every offer. In each round, recruit once and march once into land that costs no war.
NEXT_CLICK = """(all) => {
    const given = all("ol.orders li").length;
    const isOpen = all(".details").length > 0;
    const goal = `.place[data-legal][title*='March: ']:not([title*='Act of War'])`;
    return [
        "dialog:not([data-kind=result]) [data-primary]",
        ".question [data-legal]",
        "[data-legal][data-key^='accept ']",
        ".page [data-key='provision']",
        ...(given === 0 && !isOpen ? [".place[data-legal]"] : []),
        ...(given === 0 ? ["[data-key='recruit unit:infantry']"] : []),
        ...(given < 2 ? [goal] : []),
        "#prompt [data-key='ready'][data-legal]",
    ].flatMap(all)[0];
}"""


@pytest.mark.slow
def test_a_whole_game_is_played_by_clicking(visit):
    player = visit().govern(meadhall.load("helheim").new(), seat=5)

    player.click_to_the_end(NEXT_CLICK)

    table = player.table
    assert table.match.state.over
    sent = {move.key for move in table.history if move.type == "choice" and move.seat == 5}
    assert sent >= {"recruit", "march", "accept", "ready"}
    powers = table.match.state.view(5)["powers"][:-1]
    totals = [sum(each["private"]["prestige"].values()) for each in powers if not each["out"]]
    shown = player.dialog.locator("[data-item=total]").all_text_contents()
    assert [int(text) for text in shown if text != "Out"] == sorted(totals, reverse=True)
    expect(player.dialog).to_contain_text("Ĉiaro's agenda was")


@pytest.mark.slow
def test_a_nation_is_picked_on_the_map(visit):
    player = visit().govern(meadhall.load("helheim", quick_start=False).new())
    free = player.page.locator(".place[data-legal]").last
    name = free.get_attribute("aria-label").split()[0].rstrip(".")

    player.click(free)

    expect(player.page.locator(".power[data-own] b")).to_have_text(name)
    expect(player.page.locator("#status")).to_have_text("Round 1: diplomacy")


@pytest.mark.slow
def test_the_game_master_sets_the_clock_and_the_armies_and_picks_a_mark(visit):
    player = visit().govern(meadhall.load("helheim").new(), X)

    player.pick("plot", "secret:agenda", "agenda:crowns", "plot", "secret:war-round", "count:4")
    player.visit("x1", "x2")
    player.pick("count:2")
    player.click(player.key("ready"))
    player.click(player.page.locator(".power[data-seat='4']"))
    player.click(player.page.locator(".details [data-key=mark]"))
    player.pick("Ĉiaro")

    expect(player.place("x2")).to_have_accessible_name(re.compile("has 3 Infantry"))
    expect(player.page.locator(".page dd").first).to_have_text("Crowns")
    expect(player.page.locator(".page dd").nth(1)).to_have_text("Nerrith")
    expect(player.page.locator(".page dd").nth(3)).to_have_text("4")


@pytest.mark.slow
def test_a_hungry_power_is_asked_about_supply(visit):
    table = diplomacy().army(A, "a1", 8).stock(A, food=0, gold=9).until("supply")
    player = visit().govern(table.state)
    # Nine armies, and the two territories yield 3 Food.
    expect(player.desk).to_contain_text("no Food for 6 units")

    player.pick("provision")

    expect(player.amount("gold")).to_have_text("3")
    expect(player.desk).not_to_contain_text("no Food")


@pytest.mark.slow
def test_a_battle_is_played_out_and_reported(visit):
    table = mobilization().army(A, "a1", 12).march(A, "a1", "x3", 12)
    player = visit(pace="Steady").govern(table.state)

    player.key("ready").click()
    expect(player.page.locator(".fray")).to_contain_text("Battle: West Ĉiaro")
    player.press("Escape")
    player.pick("Report")

    battle = player.desk.locator(".battle", has_text="West Ĉiaro")
    expect(battle).to_contain_text("Aldermark (12) against Tutregna Ĉiaro")
    expect(battle.locator(".dice").first.locator("b")).to_have_count(12)


@pytest.mark.slow
def test_a_phone_gives_an_order(visit):
    player = visit(**PHONE).govern(mobilization().state)

    for target in [player.place("a1"), player.place("b1"), player.at_desk("count:1")]:
        expect(target).to_be_in_viewport()
        target.tap()
        player.wait()

    expect(player.orders).to_have_text(["March 1 Infantry from Aldermark to Brisvale"])
    assert player.overflow()[0] == 0


@pytest.mark.slow
def test_no_page_of_the_desk_has_a_serious_fault(visit):
    table = diplomacy().sign(A, "nap", 1).propose(2, "alliance", A)
    player = visit(introduced=False).govern(table.state)
    assert faults(player) == []
    player.press("Escape")
    assert player.overflow() == [0, 0]

    player.visit("a1")
    for tab in ["Treaties", "Orders", "Intel", "Realm", "Ĉiaro"]:
        player.pick(tab)
        assert faults(player, ["light"]) == []
