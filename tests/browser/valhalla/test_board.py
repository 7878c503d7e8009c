"""Playing Valhalla by its ships and spaces."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE
from tests.games.valhalla.scenario import loaded, throw

HOT_SEAT = ["human", "human"]


@pytest.mark.slow
def test_a_whole_game_is_played_on_a_phone(visit):
    # This seed gives a short game.
    player = visit(**PHONE).sit(loaded().new(), ["human", "heuristic"], seed=50)

    player.click_to_the_end(
        "(all) => all('[data-kind=menu] button')[0] ?? all('#board [data-legal]')[0]", check="phone"
    )

    expect(player.dialog).to_contain_text(re.compile("Victory|Defeat"))
    winner = player.table.match.state.result.index(1)
    assert player.ships(winner) == ["valhalla"] * 6
    assert sum(line.startswith("Red enters") for line in player.log) == 6
    aground = [line.split()[0] for line in player.log if "aground" in line]
    wrecks = [str(aground.count(name)) for name in ("Red", "Blue")]
    expect(player.dialog.locator("tr:has-text('Times aground') td")).to_have_text(wrecks)


@pytest.mark.slow
def test_a_move_shows_what_follows_and_can_be_dragged(visit):
    player = visit(**DESKTOP).sit(throw(3, "w1 13 27", "16").state, HOT_SEAT)
    page = player.page
    bubble, arrows = page.locator(".course-bubble"), page.locator(".arrow")
    assert player.glowing == [0, 13, 27]
    expect(page.locator(".course-tag")).to_have_text(["\N{RIGHTWARDS ARROW}3", "16", "30"])
    assert player.desktop_faults() == []

    player.space(27).hover()
    expect(bubble).to_contain_text("Runs aground, damaged and sent to 19")
    expect(page.locator(".ghost [data-damaged]")).to_be_visible()

    for space, keys in [(5, []), (16, ["13-16"])]:
        player.space(13).hover()
        page.mouse.down()
        player.space(space).hover()
        expect(bubble).to_contain_text("Swaps Blue to 13")
        expect(arrows).to_have_count(2)
        assert (player.glowing, player.keys_sent) == ([16], [])
        page.mouse.up()
        player.wait()
        assert player.keys_sent[:1] == keys


@pytest.mark.slow
def test_a_forced_move_needs_no_click(visit):
    # A lone ship never has a choice, so the rest of the game plays itself.
    player = visit().sit(throw(1, "33", "w6").state)

    expect(player.dialog).to_contain_text("Victory")
    assert player.keys_sent[0] == "33-34"


@pytest.mark.slow
def test_illegal_clicks_say_why_and_change_nothing(visit):
    player = visit(automatic=False).sit(throw(2, "w1 9 13 19d 25 35", "2 26 27").state)
    expect(player.space(19)).to_have_accessible_name("Space 19, shipyard, 1 Red ship, 1 damaged")
    expect(player.space(26)).to_have_accessible_name("Space 26, 1 Blue ship, in a blockade")
    expect(player.page.locator(".banner")).to_have_text("Blockade")

    for space, reason in [
        (0, "only on an empty space"),
        (19, "on a throw of Gebo"),
        (36, "all its ships have entered"),
        (26, "your opponent's"),
        (5, "no ship on that space"),
        (25, "enemy blockade"),
    ]:
        player.click(player.space(space))
        expect(player.notice).to_contain_text(reason)

    assert player.keys_sent == []
    with player.page.context.expect_page() as opened:
        player.notice.get_by_role("link").click()
    expect(opened.value.locator(":target")).to_contain_text("Blockades")


@pytest.mark.slow
def test_the_keyboard_bears_off_undoes_and_declines_a_remainder(visit):
    player = visit().sit(throw(4, "20 34", remainder="optional").state)
    for key in ["n", "n", "Enter"]:
        player.press(key)
    assert player.keys_sent == ["34-off"]
    expect(player.page.locator(".die-panel")).to_contain_text("2 left")

    player.click(player.button("Undo"))
    assert (player.glowing, player.keys_sent) == ([20, 34], [])

    player.click(player.space(36))
    player.click(player.key("done"))
    assert "Red gives up the 2 left over." in player.log


@pytest.mark.slow
def test_a_sound_and_a_damaged_ship_are_distinguished(visit):
    player = visit(automatic=False).sit(throw(4, "19 19d").state, HOT_SEAT)
    player.click(player.space(19))
    player.click(player.button("The damaged ship on 19"))

    assert player.keys_sent == ["19d-23"]
    expect(player.page.locator("[data-piece][data-damaged]")).to_have_count(0)


@pytest.mark.slow
def test_a_ship_sails_space_by_space_and_a_turn_without_a_move_says_why(visit):
    # Whatever Blue throws, its two wrecks cannot move: Red's ship on 23 bars even a repair.
    state = throw(3, "23 27", "19d 19d").state
    player = visit(pace="Brisk", automatic=False, reduced_motion="no-preference").sit(
        state, HOT_SEAT
    )
    player.page.evaluate(
        """() => {
            const id = document.querySelector("[data-at='27'] .ship").dataset.piece;
            window.wake = new Set();
            new MutationObserver(() => {
                wake.add(document.querySelector(`[data-piece='${id}']`).parentNode.dataset.at);
            }).observe(document.querySelector(".track"), {subtree: true, childList: true});
        }"""
    )
    player.click(player.space(30))

    assert player.page.evaluate("[...wake].filter(at => at !== '27')") == ["28", "29", "30", "1"]
    expect(player.page.locator(".missed-turns")).to_contain_text("Blue has no move.")


@pytest.mark.slow
def test_a_finger_is_warned_of_the_shoal(visit):
    player = visit(automatic=False, **PHONE).sit(throw(2, "13 28", "w6").state, HOT_SEAT)

    player.space(19).tap()
    expect(player.dialog).to_contain_text("until you throw Gebo")
    player.press("Escape")
    player.space(28).tap()
    expect(player.page.get_by_role("tooltip")).to_contain_text("Runs aground")
    assert player.keys_sent == []
    player.space(28).tap()
    player.wait()
    assert player.keys_sent == ["28-30"]


@pytest.mark.slow
def test_a_newcomer_is_taught_and_warned_of_the_stand_in(visit):
    player = visit(introduced=False, automatic=False, viewport={"width": 1920, "height": 1080})
    player.sit(loaded().new())
    expect(player.dialog).to_contain_text("Race to Valhalla")
    expect(player.dialog.locator(".die")).to_have_count(6)
    player.press("Escape")
    assert player.overflow() == [0, 0]

    player.page.locator(".die-panel").click()
    expect(player.dialog).to_contain_text("How often each side appears is a stand-in.")


@pytest.mark.slow
def test_the_track_is_described_in_sentences(visit):
    player = visit(automatic=False).sit(throw(4, "w1 19 19d", "26 27").state)
    player.press("w")

    expect(player.dialog).to_contain_text("Red has 1 ship and 1 damaged ship on 19.")
    expect(player.dialog).to_contain_text("Blue blockades 26 and 27.")
