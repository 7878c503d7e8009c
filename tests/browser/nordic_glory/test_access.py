"""Playing without a mouse, and on screens of every size."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE


def test_a_turn_by_keyboard_alone(player):
    page = player.page
    while "Turn 2" not in page.locator("#status").text_content():
        if not page.locator(":focus:is([data-legal], dialog *)").count():
            page.keyboard.press("n")
        player.press("Enter")
        expect(page.locator(":focus")).to_have_count(1)

    expect(page.locator("#announcer")).not_to_be_empty()


def test_arrows_cross_the_board_and_i_enlarges(player):
    player.spot("own-r1c1").focus()
    player.press("ArrowRight")
    player.press("ArrowUp")
    expect(player.spot("enemy-r1c2")).to_be_focused()

    player.press("i")
    expect(player.dialog).to_contain_text("Sub-elements")
    player.press("Escape")
    expect(player.spot("enemy-r1c2")).to_be_focused()


def test_a_phone_never_scrolls_sideways(visit, opening):
    player = visit(**PHONE).sit(opening)
    for _ in range(12):
        assert player.overflow()[0] == 0
        expect(player.prompt).to_be_in_viewport(ratio=0.99)
        player.answer_by_clicking()

    player.page.goto("/rules/nordic-glory")
    assert player.overflow()[0] == 0


def test_a_finger_reads_a_card_before_playing_it(visit, opening):
    player = visit(**PHONE).sit(opening)
    player.page.locator(".hand .card:not([data-kind=shield])").first.tap()

    expect(player.dialog.get_by_role("button", name="Play", exact=True)).to_be_visible()
    expect(player.notice).to_be_empty()


@pytest.mark.parametrize(("width", "height"), [(1366, 768), (1366, 650), (1920, 1080)])
def test_a_wide_screen_shows_everything_at_once(visit, opening, width, height):
    player = visit(viewport={"width": width, "height": height}).sit(opening)

    assert player.overflow() == [0, 0]
    for part in player.page.locator(".mat, .hand, .sheet, #prompt").all():
        expect(part).to_be_in_viewport(ratio=0.99)
