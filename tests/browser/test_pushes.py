"""Updates that the server pushes, and connections that fail."""

import json

import pytest
from playwright.sync_api import expect

import meadhall
from tests.browser.friends import seat_friends, stored_log
from tests.browser.positions import asks, reach

KEY = "send:troll:sword"


@pytest.fixture(scope="module")
def opening():
    game = meadhall.load("nordic-glory")
    return reach(game, lambda state: asks("draw")(state) and state.view(0)["first"] == 0)


def expect_the_whole_log(player, seat):
    expect(player.page.locator("#log :is(h3, p)")).to_have_text(stored_log(player, seat))


@pytest.mark.slow
def test_a_friends_move_is_played_back(visit, store, opening):
    ada, bo = seat_friends(store, opening, [visit(), visit(pace="Calm", private=True)])
    expect(ada.page.locator("#roster [data-here]")).to_have_count(2)
    # With the page's clock stopped, only skipping can end the playback.
    bo.page.clock.install(time=0)
    bo.page.clock.pause_at(60)

    ada.answer()
    expect(bo.prompt).to_have_attribute("data-state", "playing")
    bo.click(bo.button("Skip"))

    assert bo.asked == "draw"


@pytest.mark.slow
def test_both_come_back_to_the_same_question_after_a_restart(visit, server, store, opening):
    ada, bo = seat_friends(store, opening, [visit(), visit()])
    ada.answer()
    expect(bo.prompt).to_have_attribute("data-kind", "draw")

    server.stop()
    try:
        expect(bo.banners).to_contain_text("connection is lost")
    finally:
        server.start()

    for player in (ada, bo):
        expect(player.page.locator("#roster [data-here]")).to_have_count(2)
        expect(player.banners).to_be_empty()
    assert bo.asked == "draw"
    bo.answer()
    expect_the_whole_log(ada, 0)
    assert ada.moves_made == 2


@pytest.mark.slow
def test_a_phone_that_wakes_on_a_dead_socket_is_told_what_it_missed(visit, store, opening):
    ada, bo = visit(), visit(private=True)
    sockets = []

    def leave_the_first_silent(socket):
        sockets.append(socket)
        if len(sockets) > 1:
            return socket.connect_to_server()
        whole = {"type": "presence", "seats": [1], "spectators": 7, "now": 0}
        socket.send(json.dumps(whole))

    bo.page.clock.install()
    bo.page.route_web_socket("**/socket", leave_the_first_silent)
    seat_friends(store, opening, [ada, bo])
    expect(bo.page.locator("#watching")).to_have_text("7 watching")
    ada.answer()

    bo.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    bo.page.clock.fast_forward(9000)

    expect(bo.prompt.get_by_role("group", name="Before this")).to_contain_text("Ada draws")
    expect(ada.page.locator("#roster [data-here]")).to_have_count(2)


@pytest.mark.slow
def test_the_game_goes_on_where_no_socket_gets_through(visit, store, opening):
    ada, bo = visit(), visit(private=True)

    def turn_away(socket):
        socket.on_message(lambda _: socket.close(code=4429, reason="This server is full."))

    bo.page.route_web_socket("**/socket", turn_away)
    seat_friends(store, opening, [ada, bo])

    ada.answer()

    expect(bo.prompt).to_have_attribute("data-kind", "draw")
    expect(bo.banners).to_contain_text("This server is full.")


@pytest.mark.slow
def test_answers_and_pushes_that_overlap_are_taken_once(visit):
    page = visit().page
    page.goto("/")
    result = page.evaluate(
        """async () => {
            window.WebSocket = class { close() {} };
            const { TableSync } = await import("/static/api/table-sync.js");
            const events = (texts) => [...texts].map((text) => ({ text }));
            const whole = (version, texts) =>
                ({ type: "table", version, log: events(texts), chat: [] });
            const update = (follows, version, texts) =>
                ({ type: "update", follows, version, events: events(texts), said: [] });
            const api = { socketPath: "/", table: async () => whole(9, "abcdef") };
            const sync = new TableSync(api, whole(1, "a"), { change() {} });
            const seen = [];
            for (const message of [
                update(1, 2, "b"), update(1, 3, "bc"), update(2, 3, "c"), update(7, 8, "e"),
                whole(8, "abcde"), whole(10, "ax"),
            ]) {
                await sync.apply(message);
                const parts = [sync.table.log, sync.takeFrames()];
                seen.push(parts.map((part) => part.map(({ text }) => text).join("")).join(" "));
            }
            sync.close();
            return seen;
        }"""
    )

    assert result == ["ab b", "abc c", "abc ", "abcdef ", "abcdef ", "ax "]


@pytest.mark.slow
def test_a_sealed_order_is_left_alone_while_another_is_sealed(visit, store):
    state = reach(meadhall.load("midgard"), lambda state: len(state.waiting) == 2)
    ada, bo = seat_friends(store, state, [visit(pace="Calm"), visit()])
    ada.press("n")
    focused = ada.page.evaluate_handle("document.activeElement")
    question, log = ada.prompt.text_content(), ada.log

    while bo.asked:
        keys = [option["key"] for option in bo.table.match.prompt(1)["options"]]
        bo.answer("confirm" if "confirm" in keys else keys[0])

    expect_the_whole_log(ada, 0)
    assert ada.log != log
    assert ada.prompt.text_content() == question
    assert focused.evaluate("it => it === document.activeElement && it.matches('[data-legal]')")


@pytest.mark.slow
def test_quick_clicks_on_a_counter_all_count_on_a_slow_line(visit, store):
    def may_send_two(state):
        if not asks("assign")(state):
            return False
        after = state.clone()
        for _ in range(2):
            if KEY not in [after.key(0, option) for option in after.options(0)]:
                return False
            after.play(0, KEY)
        return True

    [ada] = seat_friends(store, reach(meadhall.load("midgard"), may_send_two), [visit()])
    # The clicks on the first sword and the second both come before any answer.
    swords = ada.page.locator("#board [data-key^='troll:sword:']")
    swords.evaluate_all("([first, second]) => { first.click(); second.click(); }")
    ada.wait()

    assert [move.key for move in ada.table.history] == [KEY, KEY]
