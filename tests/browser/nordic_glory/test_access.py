"""Playing without a mouse, and on screens of every size."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.positions import asks, reach


@pytest.mark.slow
def test_a_turn_by_keyboard_alone(player):
    page = player.page
    while "Turn 1:" in page.locator("#status").text_content():
        if not page.locator(":focus:is([data-legal], dialog *)").count():
            page.keyboard.press("n")
        player.press("Enter")
        expect(page.locator(":focus")).to_have_count(1)

    expect(page.locator("#announcer")).not_to_be_empty()


@pytest.mark.slow
def test_arrows_cross_the_board_and_i_enlarges(player):
    player.spot("own-r1c1").focus()
    player.press("ArrowRight")
    player.press("ArrowUp")
    expect(player.spot("enemy-r1c2")).to_be_focused()

    player.press("i")
    expect(player.dialog).to_contain_text("Sub-elements")
    player.press("Escape")
    expect(player.spot("enemy-r1c2")).to_be_focused()


@pytest.mark.slow
def test_every_width_fits_and_keeps_the_question_in_sight(player):
    player.draw()
    page = player.page
    for width, height in [(390, 844), (820, 1180), (1366, 650), (1920, 1080)]:
        page.set_viewport_size({"width": width, "height": height})
        sideways, down = player.overflow()
        assert sideways == 0
        assert page.locator("#status").evaluate("it => it.scrollWidth <= it.clientWidth"), width
        parts = "#status, #prompt, .mat"
        if width > 1000:
            assert down == 0
            parts += ", .hand .card, .sheet"
        assert player.out_of_sight(parts) == []


@pytest.mark.slow
def test_a_finger_reads_a_card_by_holding_it_and_before_playing_it(visit, game):
    state = reach(game, lambda state: asks("rituals")(state) and len(state.options(0)) > 1)
    player = visit(**PHONE).sit(state)
    player.spot("own-r1c1").dispatch_event("pointerdown", {"pointerType": "touch"})
    expect(player.dialog).to_contain_text("Sub-elements")
    player.button("Close").tap()

    player.legal.first.tap()
    assert player.moves_made == 0

    player.button("Play").tap()
    player.wait()
    assert player.moves_made == 1


@pytest.mark.slow
def test_the_mats_are_described_one_shield_to_a_line(player, game, opening):
    player.press("w")

    cards, sides = game.reference()["cards"], opening.view(0)["sides"]
    standing = [piece for side in sides for piece in side["grid"] if piece]
    places = [f"Row {piece['slot'][1]}, column {piece['slot'][3]}" for piece in standing]
    expect(player.dialog.locator("p:text-matches('^Row')")).to_contain_text(
        [
            f"{at}: {cards[piece['card']]['name']}"
            for at, piece in zip(places, standing, strict=True)
        ]
    )
