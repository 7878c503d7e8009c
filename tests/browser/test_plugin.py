"""A game from another package, which brings no board: the lobby, the default board, friends."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.server import Server
from tests.browser.tabs import Tabs
from tests.browser.test_access import faults
from tests.installing import with_example


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugged")
    with Server(folder, with_example(folder)) as running:
        yield running


@pytest.fixture(scope="module")
def store(server):
    return server.store


@pytest.fixture(scope="module")
def tabs(browser, server):
    return Tabs(browser, server.address)


def omens(player):
    return player.page.locator("#board [data-key=omen] dd").all_text_contents()


def begin(player, opponent):
    player.start("barrow", opponent)
    expect(player.dialog).to_contain_text("dreams a secret omen")
    player.press("Escape")
    return player


@pytest.mark.slow
def test_it_is_played_from_the_lobby_to_its_end_against_a_plug_ins_bot(visit):
    player = begin(visit(**PHONE), "hasty")
    own, other = omens(player)
    assert (own in ("3", "6", "9", "12"), other) == (True, "hidden")
    assert player.overflow()[0] == 0
    assert faults(player, ["dark"]) == []

    while player.prompt.get_attribute("data-state") != "over":
        expect(player.page.locator("#prompt:not([data-state=waiting])")).to_be_visible()
        if player.asked:
            player.click(player.prompt.locator("[data-legal]").last)

    expect(player.prompt).to_contain_text("The richest hoard")
    player.page.goto("/rules/barrow")
    expect(player.page.locator("main")).to_contain_text("When the dragon wakes")


@pytest.mark.slow
def test_two_friends_and_the_search_bot_play_it_online(visit):
    host, guest = visit(), visit()
    for player in (host, guest):
        player.remember({"preference.introduced.barrow": "yes"})
    setup = {"game": "barrow", "seats": ["human", "invite", "search:50"]}
    table = host.page.request.post("/api/tables", data=setup).json()
    invitation = {"invitation": table["seats"][1]["invitation"]}
    joined = guest.page.request.post(f"/api/tables/{table['id']}/join", data=invitation).json()
    host.go_to(table["id"], [table["seats"][0]["token"]])
    guest.go_to(table["id"], [None, joined["token"]])
    assert [omen == "hidden" for omen in omens(guest)] == [True, False, True]

    host.click(host.key("creep"))
    guest.click(guest.key("creep"))

    expect(host.page.locator("#board")).to_contain_text("Player 2 creeps")
    expect(host.page.locator("#board .plain-latest [data-seat='2']").last).to_contain_text("takes")
