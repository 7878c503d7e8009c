"""Guided first games, played by clicking."""

import pytest
from playwright.sync_api import expect

from meadhall.games import game_ids, registration
from meadhall.match.match import Match
from tests.browser.player import PHONE

pytestmark = pytest.mark.slow

# A card that opens to be read first has its main button pressed.
NEXT_MARK = """(all, clicks) =>
    clicks < 40 && (all("dialog[open] [data-primary]")[0] ?? all("[data-suggested=next]")[0])"""


def step_of(player):
    return player.table.match.tutorial_step()


def test_a_newcomer_goes_from_the_lobby_through_the_guide_and_plays_on(visit):
    player = visit(introduced=False, **PHONE)
    player.page.goto("/")
    player.button("Learn The Game of Valhalla").click()
    player.page.wait_for_url("**/tables/*")
    player.wait()
    expect(player.prompt).to_contain_text("1/8 Race to Valhalla")
    expect(player.dialog).to_have_count(0)
    expect(player.button("Hint")).to_be_hidden()

    player.click(player.button("Do it for me"))
    player.page.reload()
    player.wait()
    expect(player.prompt).to_contain_text("Sail from 4 to 8.")
    while step_of(player).keys:
        player.click(player.button("Do it for me"))
    player.click(player.button("Play on"))

    expect(player.prompt.locator(".prompt-text")).to_contain_text("The die shows")
    expect(player.page.locator("[data-suggested]")).to_have_count(0)
    expect(player.button("Hint")).to_be_visible()


@pytest.mark.parametrize("game_id", game_ids())
def test_the_marks_alone_lead_through_the_guide_on_a_phone(visit, store, game_id):
    player = visit(**PHONE).go_to(*store.create(Match.start_tutorial(registration(game_id))))

    player.click_to_the_end(NEXT_MARK, check="phone")

    expect(player.button("Play on")).to_be_visible()


def test_the_introduction_offers_the_guide_which_answers_another_move_and_can_be_left(visit):
    player = visit(introduced=False).start("nordic-glory")
    ordinary = player.page.url
    player.button("Play a guided game").click()
    player.page.wait_for_url(lambda url: url != ordinary)
    player.wait()

    player.click(player.spot("deck:shield"))
    expect(player.notice).to_contain_text("The rules allow that, but try this first.")
    assert player.moves_made == 0
    player.click(player.button("Leave guide"))
    player.answer("draw:shield")

    assert (step_of(player), player.moves_made) == (None, 1)
