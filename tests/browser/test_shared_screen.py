"""Every way to leave or come back to a shared screen, in each game that has secrets."""

import json
import re

import pytest
from playwright.sync_api import expect

import meadhall
from meadhall.match.history import Input
from meadhall.match.match import Match
from meadhall.match.state import HUMAN
from tests.browser.positions import asks, reach

pytestmark = pytest.mark.slow

GAMES = ["nordic-glory", "jack", "midgard", "helheim"]

# Wraps the game's board, to note whose view it holds and whose views have been in sight.
SPY = """
import { createBoard as create } from "./board.js?real";
window.played = [];
export function createBoard(root, host) {
    const board = create(root, host);
    const { draw, play } = board;
    const note = ({ view }) => (root.dataset.viewer = view.seat);
    board.draw = (scene) => (note(scene), draw.call(board, scene));
    board.play = (event, scene) => {
        played.push([event.kind, note(scene)]);
        return play.call(board, event, scene, async () => {});
    };
    return board;
}"""
IN_SIGHT = """() => {
    const viewer = document.querySelector("#table:not([inert]) .board")?.dataset.viewer;
    return JSON.parse(viewer ?? "null");
}"""
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def share(visit, store):
    """Sit down at a position with every seat."""

    def sit(state, **settings):
        player = visit(**settings)
        player.page.route(
            "**/games/*/board.js",
            lambda route: route.fulfill(body=SPY, content_type="text/javascript"),
        )
        # A history to replay, which leads to the position.
        opening = Match.played(
            state.game, [HUMAN] * state.game.seats, [Input(type="resume", seat=0)]
        )
        opening.moves[0].snapshot = state.game.encode(state)
        match = Match.resume(state.clone(), opening.players, opening.moves, 1, plays_bots=False)
        return player.go_to(*store.create(match))

    return sit


def in_sight(player):
    """The seat whose secrets are on the screen, if any."""
    return player.page.evaluate(IN_SIGHT)


def claim(player):
    player.click(player.dialog.get_by_role("button", name=re.compile("^I am ")))
    return in_sight(player)


def passing(game):
    """A position, and a key that passes the screen on and may be undone."""

    def key_that_passes(state):
        seat = state.waiting[0]
        for option in state.options(seat) if state.view(None)["asking"]["kind"] != "nation" else ():
            match = Match.resume(state.clone(), [HUMAN] * state.game.seats, [], 1)
            match.answer(seat, match.prompt_id(seat), state.key(seat, option))
            if match.can_undo(seat) and seat not in match.waiting:
                return state.key(seat, option)

    state = reach(meadhall.load(game), key_that_passes)
    return state, state.waiting[0], key_that_passes(state)


@pytest.mark.parametrize("game", GAMES)
def test_only_a_seats_own_claim_brings_its_secrets_back(share, game):
    state, seat, key = passing(game)
    player, name = share(state), state.game.seat_name(state, seat)
    page = player.page
    assert (in_sight(player), claim(player)) == (None, seat)

    page.evaluate(SET_HIDDEN, True)
    assert in_sight(player) is None
    page.evaluate(SET_HIDDEN, False)
    expect(player.dialog).to_contain_text(f"Pass to {name}")
    assert (in_sight(player), claim(player)) == (None, seat)

    player.from_menu("Replay")
    page.wait_for_url("**/*?replay=*")
    assert claim(player) == seat
    page.get_by_role("link", name="To the table").click()
    page.wait_for_url(lambda url: "replay" not in url)
    claim(player)
    player.answer(key)
    assert in_sight(player) is None

    moves = player.moves_made
    player.click(player.dialog.get_by_role("button", name=re.compile("^Undo ")))
    assert (in_sight(player), player.moves_made) == (None, moves)
    assert claim(player) == seat
    player.answer(key)

    page.go_back()
    expect(player.dialog).to_contain_text(f"Pass to {name}")
    assert in_sight(player) is None
    player.click(player.button("Watch without secrets"))
    expect(page.locator("[name=viewpoint] option")).to_have_text(["A spectator"])
    assert in_sight(player) is None


def test_an_attacks_result_is_played_with_neither_hand(share):
    def passing_settles_it(state):
        if not asks("react", seat=1)(state):
            return False
        after = state.clone()
        after.play(1, "pass")
        return after.waiting == (0,)

    player = share(reach(meadhall.load("jack"), passing_settles_it), pace="Brisk")
    assert claim(player) == 1
    before = len(player.log)

    player.answer("pass")

    played = player.page.evaluate("played")
    assert len(played) == len(player.log) - before > 0
    assert {viewer for _, viewer in played} == {None}
    expect(player.dialog).to_contain_text("Pass to Jack")


def test_the_secrets_go_although_the_network_does_too(share):
    state, _, key = passing("nordic-glory")
    player = share(state)
    claim(player)
    looks = re.compile(r"/api/tables/\w+$")
    player.page.route(looks, lambda route: route.abort("connectionreset"))

    player.answer(key)

    expect(player.notice).to_contain_text("cannot be reached")
    assert in_sight(player) is None
    player.page.unroute(looks)
    assert claim(player) == 1 - state.waiting[0]


def test_a_seat_that_is_given_up_does_not_leave_the_other_in_sight(share):
    state, seat, _ = passing("nordic-glory")
    player = share(state)
    claim(player)
    table = player.table.id
    token = json.loads(player.page.evaluate(f"localStorage['meadhall.table.{table}']"))["tokens"]

    player.page.request.post(
        f"/api/tables/{table}/seats/{seat}/hand-over",
        data={"player": "invite"},
        headers={"Authorization": f"Bearer {token[seat]}"},
    )

    expect(player.notice).to_contain_text("no longer played from this browser")
    player.wait()
    assert in_sight(player) is None


@pytest.mark.parametrize("game", ["nordic-glory", "valhalla"])
def test_a_take_back_is_put_to_the_other_person(share, game):
    player = share(reach(meadhall.load(game), lambda _: True), automatic=False)
    for _ in range(6):
        if player.dialog.count():
            claim(player)
        player.answer()
    if player.dialog.count():
        claim(player)
    moves = player.moves_made

    player.from_menu("Ask to take back my move")
    expect(player.button("Refuse")).to_be_focused()
    assert game == "valhalla" or in_sight(player) is None
    player.click(player.button("Refuse"))
    assert player.moves_made == moves

    if player.dialog.count():
        claim(player)
    player.from_menu("Ask to take back my move")
    player.button("Agree").click()
    expect(player.page.locator("#log")).to_contain_text("takes back a move")
    assert player.moves_made < moves
    assert game == "valhalla" or in_sight(player) is None
