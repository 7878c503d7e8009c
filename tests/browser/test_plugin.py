"""Games from other packages: the lobby, the default board, friends, the workshop, an own board."""

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.server import Server
from tests.browser.tabs import Tabs
from tests.browser.test_access import faults
from tests.installing import add_released_plugin, with_example


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugged")
    add_released_plugin(folder)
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
    assert faults(player, ["dark"]) == []

    while player.prompt.get_attribute("data-state") != "over":
        expect(player.page.locator("#prompt:not([data-state=waiting])")).to_be_visible()
        if player.asked:
            assert player.phone_faults() == []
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
    setup["options"] = {"spying": True}
    table = host.page.request.post("/api/tables", data=setup).json()
    invitation = {"invitation": table["seats"][1]["invitation"]}
    joined = guest.page.request.post(f"/api/tables/{table['id']}/join", data=invitation).json()
    host.go_to(table["id"], [table["seats"][0]["token"]])
    guest.go_to(table["id"], [None, joined["token"]])
    assert [omen == "hidden" for omen in omens(guest)] == [True, False, True]

    host.click(host.key("creep"))
    guest.click(guest.key("spy:0"))

    assert [omen == "hidden" for omen in omens(guest)] == [False, False, True]
    expect(guest.page.locator("#board")).to_contain_text("Player 2 spies on Player 1, and sees")
    expect(host.page.locator("#board")).to_contain_text("Player 2 spies on Player 1.")
    expect(host.page.locator("#board .plain-latest [data-seat='2']").last).to_be_visible()


@pytest.mark.slow
def test_a_card_is_edited_measured_printed_and_played_in_the_workshop(visit):
    designer = visit()
    page = designer.page
    designer.remember({"preference.introduced.barrow": "yes"})
    page.goto("/workshop")
    designer.button("The Dragon's Barrow").click()
    for label, value in {"Name": "Tiptoe", "Die": "1, 4"}.items():
        page.get_by_label(label, exact=True).fill(value)
    expect(page.locator(".card-preview").get_by_role("img", name="Tiptoe")).to_be_visible()
    expect(page.locator(".changes")).to_contain_text("1, 4")

    designer.button("Measure the change").click()
    designer.dialog.get_by_label("Length").select_option("200")
    designer.button("Start").click()
    expect(page.locator(".comparison")).to_contain_text("The result")
    expect(page.locator(".comparison")).to_contain_text("Tiptoe")
    page.keyboard.press("Escape")

    page.get_by_role("combobox", name="Sheet").select_option("Numbers")
    page.get_by_label("Value", exact=True).fill("6")
    expect(page.locator(".changes")).to_contain_text("1 -> 6")
    designer.button("Save").click()
    expect(page.locator(".toolbar")).to_contain_text("version 2 of 2, saved")
    designer.button("Print").click()
    designer.dialog.get_by_label("The whole box").check()
    with page.expect_download() as download:
        designer.dialog.get_by_role("button", name="Download").click()
    with pdfplumber.open(download.value.path()) as pdf:
        # On the player aid, which is the second page, and on its card.
        counts = [sheet.extract_text().count("Tiptoe") for sheet in pdf.pages]
        assert (counts[1], sum(counts)) == (1, 2)
    page.keyboard.press("Escape")

    designer.button("Play").click()
    expect(page.get_by_role("combobox", name="Cards")).to_contain_text("version 2")
    designer.button("Start the game").click()
    expect(designer.prompt).to_contain_text("Tiptoe: take 1 or 4 gold")


@pytest.mark.slow
def test_a_board_that_was_written_for_the_first_release_plays(visit):
    player = visit().start("pebble", "random")
    expect(player.dialog).to_contain_text("Choose left and right.")
    player.press("Escape")
    expect(player.button("Left")).to_have_css("min-width", "120px")

    player.click(player.button("Left"))

    expect(player.prompt).to_have_attribute("data-state", "over")
