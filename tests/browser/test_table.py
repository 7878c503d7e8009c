"""What the page offers around any board: seats, saves, endings and a bad network."""

import json

from playwright.sync_api import expect


def test_the_first_game_begins_with_an_introduction(visit):
    player = visit(introduced=False).start()
    expect(player.dialog).to_contain_text("How to play")
    player.button("To the table").click()

    player.page.reload()
    player.wait()
    expect(player.dialog).to_have_count(0)


def test_a_reload_or_a_visit_to_the_lobby_loses_nothing(player):
    def position():
        return player.prompt.text_content(), player.cards_in_hand, player.log

    player.draw()
    player.place()
    before = position()

    player.page.reload()
    player.wait()
    assert position() == before

    player.page.get_by_role("link", name="Meadhall lobby").click()
    player.click(player.page.get_by_role("link", name="Resume"))
    assert position() == before


def test_hot_seat_leaves_no_secret_in_the_page(visit):
    player = visit().start("human")
    take_over = player.dialog.get_by_role("button", name="I am")
    first = take_over.text_content()
    player.click(take_over)
    # Only this deck has these shields; one that also stands on the battlefield is no secret.
    standing = player.page.locator("[data-piece] .card-name").all_text_contents()
    held = player.page.locator(".hand [data-kind=shield] .card-name").all_text_contents()
    player.draw()
    drawn = next(line for line in player.log if " draws " in line)

    for _ in ("after the move", "after a reload"):
        expect(take_over).not_to_have_text(first)
        player.press("Escape")
        expect(take_over).to_be_visible()
        expect(player.hand).to_have_count(0)
        source = player.page.content()
        assert [name for name in held if name in source and name not in standing] == []
        assert drawn not in source
        player.page.reload()
        player.wait()

    player.click(take_over)
    assert player.asked == "draw"
    assert drawn not in player.log


def test_resign_then_download_and_rematch(player):
    player.button("Menu").click()
    player.button("Resign").click()
    player.click(player.button("Resign"))
    expect(player.dialog).to_contain_text("Defeat")

    with player.page.expect_download() as download:
        player.dialog.get_by_role("button", name="Download the record").click()
    assert json.loads(download.value.path().read_text())["game"] == "nordic-glory"

    finished = player.page.url
    player.button("Rematch").click()
    expect(player.page).not_to_have_url(finished)
    player.wait()
    assert player.asked == "draw"


def test_a_move_made_offline_can_be_made_again(player):
    player.page.context.set_offline(True)
    player.draw()
    expect(player.notice).to_contain_text("cannot be reached")
    assert player.asked == "draw"

    player.page.context.set_offline(False)
    expect(player.notice).to_be_empty()
    player.wait()
    player.draw()
    assert player.asked == "movement"


def test_a_move_whose_answer_is_lost_is_made_once(player):
    def lose_the_answer(route):
        route.fetch()
        route.abort("connectionreset")

    player.page.route("**/moves?*", lose_the_answer, times=1)
    player.draw()

    expect(player.prompt).to_have_attribute("data-kind", "movement")
    assert sum(line.startswith("Red draws") for line in player.log) == 1


def test_an_old_tab_catches_up_instead_of_moving(player):
    other = player.page.context.new_page()
    other.goto(player.page.url)
    other.locator("[data-spot='deck:ritual']").click()
    expect(other.locator("#prompt")).to_have_attribute("data-kind", "movement")

    player.draw()

    expect(player.notice).not_to_be_empty()
    assert player.asked == "movement"
    assert sum(line.startswith("Red draws") for line in player.log) == 1
