"""A game of Champions of Midgard, from the leaders to the scores."""

import re

import pytest
from playwright.sync_api import expect

import meadhall
from tests.browser.player import DESKTOP, PHONE
from tests.games.midgard.scenario import A, B, in_fight, village

# Go after the Troll at first, and later take what is given without a question. Never reroll.
NEXT_CLICK = """(all, clicks) => [
    "dialog:not([data-kind=result]) [data-primary]",
    "[data-legal][data-key='stand']",
    `[data-legal][data-key='place:${clicks < 20 ? "troll" : "begging"}']`,
    "#board [data-legal]",
    "[data-legal]",
].flatMap(all)[0]"""
NEXT_MARK = """(all) => all("[data-suggested]:not([aria-pressed=true], .prompt-list *)")[0]"""


@pytest.mark.slow
def test_a_whole_game_of_four_is_played_on_a_phone(visit):
    player = visit(**PHONE).sit(
        meadhall.load("midgard", players=4).new(), ["human", *["random"] * 3]
    )

    player.click_to_the_end(NEXT_CLICK, check="phone")

    state = player.table.match.state
    assert state.over
    assert {key.partition(":")[0] for key in player.keys_sent} >= {"leader", "place", "send"}
    totals = [
        str(each["sheet"]["total"]).replace("-", "\N{MINUS SIGN}")
        for each in state.view(A)["players"]
    ]
    expect(player.dialog.locator("[data-item=total] td")).to_have_text(totals)


@pytest.mark.slow
def test_the_guided_game_is_played_on_a_phone_by_its_marks_alone(visit):
    player = visit(**PHONE)
    player.page.goto("/")
    player.button("Learn Champions of Midgard").click()
    player.page.wait_for_url("**/tables/*")
    player.wait()

    player.click_to_the_end(NEXT_MARK, check="phone")

    expect(player.prompt).to_contain_text("Your game now")


@pytest.mark.slow
def test_the_final_score_is_itemised_for_everyone(visit):
    table = village(glory=40, coin=8, favor=2, blame=4, food=2).set(B, food=2)
    table.give_slain(A, "d1-red", "m1-red", "d1-yellow", "d1-blue", "d2-blue", "m1-blue")
    table.give_destinies(A, "crusher-of-ice", "prepared").give_destinies(B, "craftsman")
    table.give_runes(A, "gifts", spent=True).give_ship(A, "p1").end_game()
    player = visit(**PHONE).sit(table.state)

    # A column has the total, then play, Destinies, sets, Runes, ship, Favor, Coins and Blame.
    expect(player.dialog.locator("td:nth-child(2) b")).to_have_text(
        ["54", "40", "+8", "+5", "+2", "+3", "+4", "+2", "\N{MINUS SIGN}10"]
    )
    expect(player.dialog.locator("td:nth-child(3) b")).to_have_text(
        ["4", "0", "+2", "0", "0", "0", "+2", "0", "0"]
    )
    expect(player.dialog.locator("[data-item=destinies] small span")).to_have_text(
        ["Crusher of Ice: 6", "Prepared: 2", "Craftsman: 2"]
    )
    assert player.out_of_sight("dialog .scores") == []


@pytest.mark.slow
def test_a_newcomer_is_taught_and_can_read_the_village(visit):
    table = village(4, wood=0).lay("troll", "t3")
    table.give_runes(A, "gifts").give_destinies(A, "prepared").give_destinies(B, "runemaster")
    table.wait(A).answer(B, "place:smokehouse")
    table.wait(2, 3)
    player = visit(introduced=False, **DESKTOP).sit(table.state, ["human", *["heuristic"] * 3])
    expect(player.dialog).to_contain_text("Place workers")
    expect(player.dialog.get_by_label("Its faces are a stand-in")).to_have_count(3)
    player.press("Escape")
    assert player.desktop_faults() == []
    expect(player.clan(A)).to_contain_text("Prepared")
    expect(player.clan(B)).to_contain_text("1 secret Destiny")

    runesmith, smokehouse = player.on_board("place:runesmith"), player.on_board("place:smokehouse")
    expect(runesmith).to_contain_text("Needs Wood")
    expect(smokehouse).to_have_accessible_name(re.compile("Workers here: Bear. Closed: "))
    player.click(runesmith)
    expect(player.notice).to_contain_text("You do not have the Wood")
    player.click(smokehouse)
    expect(player.notice).to_contain_text("A worker is already there")
    assert player.keys_sent == []

    player.on_board("place:troll").press("i")
    expect(player.dialog).to_contain_text("It cannot be fought with axes.")
    expect(player.dialog.get_by_label("Stand-in")).to_be_visible()
    player.press("Escape")
    player.click(player.button("Decks and discards"))
    expect(player.dialog.locator("li", has_text="Monster")).to_have_text("32Monster")
    player.press("Escape")

    # A Rune is read before it is played, and its question can be put aside to see the village.
    player.pick("rune:gifts")
    assert player.keys_sent == []
    player.click(player.button("Play it now"))
    player.click(player.button("See the village"))
    player.pick("place:hafter")
    expect(player.dialog).to_contain_text("Take all that lies here.")


@pytest.mark.slow
def test_a_visit_is_previewed_and_a_worker_is_dragged_there(visit):
    player = visit().sit(village(coin=3, food=1).lay_merchant("s1").state)
    page, merchant = player.page, player.on_board("place:merchant-ship")

    player.clan(A).locator(".idle").hover()
    page.mouse.down()
    merchant.hover()
    expect(page.get_by_role("tooltip")).to_contain_text("You would have 2 Coins and 5 Food.")
    expect(player.clan(A).locator("[data-good=food]")).to_have_attribute("data-change", "+4")
    page.mouse.up()
    player.wait()

    assert player.keys_sent == ["place:merchant-ship"]


@pytest.mark.slow
def test_a_fight_is_played_out_and_can_be_skipped(visit):
    table = in_fight("t1", favor=1, sword=2)
    table.roll("double", "shield")
    player = visit(pace="Calm", automatic=False, reduced_motion="no-preference").sit(table.state)

    with (
        player.expect_in_passing(".fight-target", "2 of 2 damage dealt"),
        player.expect_in_passing(".outcome", "Wolf slays the Bog Troll"),
    ):
        player.on_board("stand").click()
    player.press("Escape")

    assert player.asked == "blame"
    expect(player.clan(A).get_by_role("button", name="1 slain")).to_be_visible()
