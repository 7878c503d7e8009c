"""The table page around any board: seats, saves, results and a bad network."""

import json

import pytest
from playwright.sync_api import expect

import meadhall
from tests.browser.friends import stored_log
from tests.browser.positions import asks, reach

HOT_SEAT = ["human", "human"]


@pytest.fixture(scope="module")
def game():
    """The shell is the same around every board, so one will do."""
    return meadhall.load("nordic-glory")


@pytest.fixture(scope="module")
def opening(game):
    return reach(game, asks())


@pytest.fixture
def player(visit, opening):
    return visit().sit(opening)


@pytest.mark.slow
def test_a_game_is_resumed_from_the_lobby_without_its_introduction(visit, opening):
    def position():
        return player.page.locator("#board").text_content(), player.asked, player.log

    player = visit(introduced=False).sit(opening)
    expect(player.dialog).to_contain_text("How to play")
    player.button("To the table").click()
    player.answer()
    before = position()

    player.page.get_by_role("link", name="Meadhall lobby").click()
    player.page.get_by_role("link", name="Your move").click()
    player.wait()

    assert position() == before
    expect(player.dialog).to_have_count(0)


@pytest.mark.slow
def test_a_move_that_the_bot_made_first_is_told_beside_the_question(visit, opening):
    player = visit().sit(opening, ["heuristic", "human"])

    expect(player.prompt.get_by_role("group", name="Before this")).to_contain_text("Red draws")
    player.answer()
    expect(player.prompt.get_by_role("group", name="Before this")).to_have_count(0)


@pytest.mark.slow
def test_without_secrets_hot_seat_needs_no_screen_and_keeps_undo(visit, game):
    def passing_asks_blue(state):
        if not asks("movement")(state):
            return False
        after = state.clone()
        after.play(0, "done")
        return asks("movement", seat=1)(after)

    player = visit()
    player.describe_games(has_secrets=False)
    player.sit(reach(game, passing_asks_blue), HOT_SEAT)
    player.answer("done")
    expect(player.prompt).to_have_attribute("data-seat", "1")
    expect(player.dialog).to_have_count(0)

    player.click(player.button("Undo"))
    expect(player.prompt).to_have_attribute("data-seat", "0")


@pytest.mark.slow
def test_resign_then_download_and_rematch_in_the_same_seat(visit, game, opening):
    player = visit().sit(opening, ["random", "human"], seed=2)
    player.button("Menu").click()
    player.button("Resign").click()
    player.click(player.button("Resign"))
    expect(player.dialog).to_contain_text("Defeat")

    with player.page.expect_download() as download:
        player.dialog.get_by_role("button", name="Download the record").click()
    assert json.loads(download.value.path().read_text())["game"] == game.id

    finished = player.page.url
    player.button("Rematch").click()
    expect(player.page).not_to_have_url(finished)
    player.wait()
    assert player.table.match.players == ["random", "human"]
    expect(player.prompt).to_have_attribute("data-seat", "1")


@pytest.mark.slow
def test_the_log_keeps_to_its_end_until_the_reader_scrolls_back(visit, game):
    player = visit().sit(game.new())
    page, latest = player.page, player.page.locator("#log > *").last
    player.click_to_the_end("(all, clicks) => clicks < 4 && all('[data-legal]').at(-1)")

    page.set_viewport_size({"width": 1366, "height": 570})
    expect(latest).to_be_in_viewport()

    page.locator("#log").hover()
    page.mouse.wheel(0, -10_000)
    expect(page.locator(".log-setup")).to_be_in_viewport()
    player.answer()
    expect(latest).not_to_be_in_viewport()


@pytest.mark.slow
def test_a_run_of_one_line_is_shown_once_with_its_count(player):
    # Read in the same script: the socket's first push may redraw the real log at any moment.
    counts = player.page.evaluate(
        """async () => {
            const { showLog } = await import("/static/pages/shared/log.js");
            const names = { inEvent: ({ text }) => text };
            const log = [..."aaabaa"].map((text) => ({ kind: "draw", text, seat: 0 }));
            for (const length of [2, 5, 6]) showLog(log.slice(0, length), names);
            return [...document.querySelectorAll("#log p")]
                .filter((each) => each.checkVisibility())
                .map((each) => [each.textContent, each.dataset.times]);
        }"""
    )
    assert counts == [["a", "3"], ["b", None], ["a", "2"]]


@pytest.mark.slow
def test_a_move_made_offline_can_be_made_again(player):
    player.page.context.set_offline(True)
    player.answer()
    expect(player.notice).to_contain_text("cannot be reached")
    assert player.moves_made == 0

    player.page.context.set_offline(False)
    expect(player.notice).to_be_empty()
    player.wait()
    player.answer()
    assert player.moves_made == 1


@pytest.mark.slow
def test_a_move_whose_answer_is_lost_is_made_once(player):
    def lose_the_answer(route):
        route.fetch()
        route.abort("connectionreset")

    first = player.asked
    player.page.route("**/moves?*", lose_the_answer, times=1)
    player.answer()

    expect(player.prompt).not_to_have_attribute("data-kind", first)
    player.wait()
    assert (player.moves_made, player.log) == (1, stored_log(player, 0))


@pytest.mark.slow
def test_a_move_that_another_tab_made_first_is_refused_and_shown(player):
    def send_twice(route):
        route.fetch()
        route.continue_()

    player.page.route("**/moves?*", send_twice, times=1)
    player.answer()

    expect(player.notice).to_contain_text("no longer open")
    assert (player.moves_made, player.log) == (1, stored_log(player, 0))


@pytest.mark.slow
def test_a_refusal_goes_by_itself_unless_it_is_pointed_at(visit, opening):
    player = visit(private=True)
    player.page.clock.install()
    player.sit(opening).button("Undo").click(force=True)

    player.notice.get_by_text("nothing to undo").hover()
    player.page.clock.fast_forward(10_000)
    expect(player.notice).not_to_be_empty()

    player.prompt.hover()
    player.page.clock.fast_forward(10_000)
    assert player.notice.text_content() == ""


@pytest.mark.slow
def test_the_next_person_at_a_screen_cannot_undo_their_way_to_a_sealed_order(visit):
    state = reach(meadhall.load("midgard"), lambda state: len(state.waiting) == 2)
    player = visit().sit(state, HOT_SEAT)
    player.click(player.button("I am Wolf"))
    player.answer("confirm")
    expect(player.button("Undo Wolf's move")).to_be_visible()

    player.click(player.button("I am Bear"))

    expect(player.button("Undo")).to_be_disabled()
