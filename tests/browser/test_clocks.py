"""No time is lost to the page itself, and what it says of a missed deadline is true."""

import json

import pytest
from playwright.sync_api import expect

import meadhall
from meadhall.match.clock import Deadline
from meadhall.match.match import Match
from meadhall.match.state import HUMAN
from meadhall.tables.opening import issue_credentials, table_for
from tests.browser.friends import gather
from tests.browser.player import PHONE
from tests.browser.positions import reach
from tests.server.seats import eventually
from tests.tables.driving import save

pytestmark = pytest.mark.slow

# A board that takes an hour over each event.
SLOW_BOARD = """
import { createBoard as create } from "./board.js?real";
export const createBoard = (root, host) =>
    ({ ...create(root, host), play: (_event, _scene, pause) => pause(3_600_000) });
"""


def keep_back_pings(socket):
    """The answer to a ping gives the server's time, which would undo a jump of the page's clock."""
    server = socket.connect_to_server()
    socket.on_message(lambda message: message == "{}" or server.send(message))


def opening(game):
    return reach(meadhall.load(game), lambda _: True)


def let_time_pass(store, table, seconds):
    table.clock.put_back(-seconds)
    save(store, table)


@pytest.mark.parametrize("game", ["nordic-glory", "helheim"])
def test_a_newcomer_is_taught_before_the_clock_starts(visit, game):
    host, guest = visit(), visit(introduced=False, **PHONE)
    host.choose_in_lobby(game)
    host.page.locator("[name=seat]").nth(1).select_option("invite")
    host.page.locator("[name=time]").select_option("schedule:live" if game == "helheim" else "600")
    host.button("Start the game").click()

    guest.page.goto(host.page.get_by_label("Invitation to").input_value())
    expect(guest.dialog).to_contain_text("How to play")
    assert not host.table.clock.running
    guest.button("To the table").click()
    guest.button("Take the seat").click()

    expect(guest.page.locator("#prompt[data-state]")).to_be_visible()
    expect(host.dialog).to_have_count(0)
    expect(guest.dialog).to_have_count(0)
    assert host.table.clock.running


def test_no_lesson_opens_over_a_running_clock_and_a_dialog_shows_it(visit, store):
    state, ada = opening("jack"), visit(introduced=False, **PHONE)
    gather(store, state, [ada], Deadline(seconds=600))
    expect(ada.dialog).to_have_count(0)

    ada.from_menu("How to play")

    expect(ada.dialog.get_by_role("timer")).to_be_in_viewport(ratio=1)


def test_a_playback_gives_way_after_a_fifth_of_the_time(visit, store):
    state = reach(meadhall.load("jack"), lambda state: state.waiting == (0,))
    ada, bo = visit(), visit(pace="Steady", private=True)
    bo.page.clock.install()
    bo.page.route_web_socket("**/socket", keep_back_pings)
    bo.page.route(
        "**/games/*/board.js",
        lambda route: route.fulfill(body=SLOW_BOARD, content_type="text/javascript"),
    )
    gather(store, state, [ada, bo], Deadline(seconds=600))
    for player in (ada, bo):
        expect(player.page.locator("#roster .presence")).to_have_text(["here", "here"])
    ada.click(ada.button("End the turn"))
    expect(bo.page.get_by_role("timer", name="Your time")).to_be_visible()
    expect(bo.prompt).to_have_attribute("data-state", "playing")

    bo.page.clock.fast_forward(180_000)

    expect(bo.prompt).to_have_attribute("data-state", "asking")


def test_a_missed_deadline_is_not_called_a_wait_once_the_bot_has_moved(visit, store):
    ada, bo = gather(store, opening("jack"), [visit(), visit()], Deadline(seconds=600))

    let_time_pass(store, ada.table, 600)

    expect(bo.prompt).to_have_attribute("data-state", "asking")
    expect(bo.banners).to_contain_text("Ada (Jack) has not moved since missing a deadline.")


def test_a_player_who_loses_a_seat_on_time_is_told_why(visit, store):
    state = reach(meadhall.load("midgard", players=3), lambda state: state.waiting == (0,))
    [ada] = gather(store, state, [visit()], Deadline(seconds=600, then="resign"))

    let_time_pass(store, ada.table, 600)

    expect(ada.notice).to_contain_text("Wolf lost on time, and a bot has taken the seat.")
    expect(ada.page.locator("#log")).to_contain_text("Wolf is to be played by a bot.")


def test_the_lobby_shows_the_seat_that_is_left_when_another_here_was_lost_on_time(visit, store):
    state = reach(meadhall.load("midgard", players=3), lambda state: state.waiting == (0,))
    match = Match.resume(state, [HUMAN] * 3, [], 1)
    table = table_for(match, Deadline(seconds=600, then="resign"))
    tokens = [seat["token"] for seat in issue_credentials(table)]
    store.add(table)
    player = visit()
    player.remember(
        {f"table.{table.id}": json.dumps({"id": table.id, "tokens": tokens, "started": 0})}
    )
    let_time_pass(store, store.load(table.id), 600)
    eventually(lambda: store.load(table.id).match.waiting in [(1,), (2,)])

    player.page.goto("/")

    expect(player.page.locator(".tables em")).to_contain_text("Your move")
