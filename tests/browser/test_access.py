"""Accessibility of every page: screen readers, the keyboard and contrast."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import meadhall
from meadhall.games import game_ids
from meadhall.match.clock import Deadline
from tests.browser.friends import seat_friends
from tests.browser.player import PHONE
from tests.browser.positions import asks, reach

THEMES = ["dark", "light"]
# To preload imported styles, axe would write some inline, which the server forbids.
OPTIONS = {"resultTypes": ["violations"], "preload": False}
# Axe cannot tell the colour of a gradient or an image, and would leave such text unjudged.
# Nor would it judge a transparent page.
PLAIN_WALLS = """() => {
    document.documentElement.style.opacity = 1;
    document.body.style.background = "var(--timber)";
    for (const part of document.querySelectorAll(".bar, dialog, #prompt")) {
        part.style.background = "var(--wall)";
    }
}"""


def faults(player, themes=THEMES):
    """Axe's serious and critical findings. Only contrast depends on the theme."""
    page, found = player.page, []
    page.evaluate(PLAIN_WALLS)
    for index, theme in enumerate(themes):
        page.emulate_media(color_scheme=theme)
        options = OPTIONS | ({"runOnly": "color-contrast"} if index else {})
        found += [
            f"{theme}: {fault['id']}: {node['html'][:160]}: {node['failureSummary']}"
            for fault in Axe().run(page, options=options).response["violations"]
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]
    return found


def under_way(game_id):
    """A position some way into the game, at which the first seat is asked."""
    asked = iter(range(10**6))
    return reach(meadhall.load(game_id), lambda state: asks()(state) and next(asked) >= 20)


def test_the_lobby_has_no_serious_fault_and_one_would_be_found(visit):
    player = visit()
    player.choose_in_lobby("midgard", "invite", marker="wolf")
    assert faults(player) == []

    player.button("Start the game").evaluate("it => { it.textContent = ''; }")
    player.page.get_by_text("Take a seat").evaluate("it => { it.style.color = '#111'; }")
    planted = {tuple(fault.split(": ")[:2]) for fault in faults(player)}
    assert planted == {("dark", "button-name"), ("dark", "color-contrast")}


@pytest.mark.slow
@pytest.mark.parametrize("game_id", game_ids())
def test_a_game_has_no_serious_fault_from_its_lesson_to_its_result(visit, store, game_id):
    state = under_way(game_id)
    # With less than an hour left, the lesson would not open by itself.
    deadline = Deadline(seconds=7200, then="move")
    [player] = seat_friends(store, state, [visit(introduced=False, automatic=False)], deadline)
    expect(player.dialog).to_contain_text("How to play")
    found = faults(player)
    player.button("To the table").click()
    found += faults(player)

    player.page.set_viewport_size(PHONE["viewport"])
    found += faults(player, ["light"])

    player.press("w")
    status = state.view(0)["status"].replace(state.game.seat_names[0], "Ada")
    expect(player.dialog.locator(".words p").first).to_contain_text(status)
    player.button("Close").click()

    # With more seats, a resignation would only hand this one to a bot.
    if state.game.seats == 2:
        player.from_menu("Resign")
        player.button("Resign").click()
        expect(player.dialog).to_contain_text("Defeat")
        found += faults(player)
    player.page.goto(f"/rules/{game_id}")
    found += faults(player, ["light"])
    assert not found, "\n".join(found)


@pytest.mark.slow
def test_the_other_pages_and_dialogs_have_no_serious_fault(visit):
    host, guest = visit().start("valhalla", "invite"), visit(**PHONE)
    link = host.page.get_by_label("Invitation to").input_value()
    found = faults(host)
    host.button("Done").click()
    host.button("Menu").click()
    found += faults(host)
    host.button("The board in words").last.click()
    expect(host.page.locator(".words")).to_be_focused()
    found += faults(host)

    guest.page.goto(link)
    expect(guest.dialog).to_contain_text("You are invited")
    found += faults(guest)
    found += faults(host.follow(f"{host.page.url}?replay"))
    host.page.goto("/")
    expect(host.page.locator(".tables li")).to_have_count(1)
    found += faults(host)
    assert found + faults(host.follow(f"/tables/{'0' * 24}")) == []


@pytest.mark.slow
def test_the_page_follows_the_theme_and_the_board_keeps_its_paint(visit):
    player = visit().sit(under_way("valhalla"))

    def inks(theme):
        player.page.emulate_media(color_scheme=theme)
        parts = player.page.locator("#board, #log")
        return parts.evaluate_all("all => all.map(it => getComputedStyle(it).color)")

    pale, dark = "rgb(243, 231, 208)", "rgb(44, 29, 15)"
    assert (inks("dark"), inks("light")) == ([pale, pale], [pale, dark])


@pytest.mark.slow
@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_nothing_moves_for_somebody_who_asks_for_less_motion(visit, motion):
    player = visit(pace="Brisk", reduced_motion=motion, automatic=False)
    player.sit(under_way("valhalla"))
    player.page.evaluate(
        """() => {
            window.hasMoved = false;
            const look = () => (hasMoved ||= document.getAnimations().length > 0);
            new MutationObserver(look).observe(document.body, {subtree: true, childList: true});
        }"""
    )
    player.answer()

    assert player.page.evaluate("hasMoved") == (motion != "reduce")
