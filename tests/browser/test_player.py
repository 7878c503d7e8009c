"""The player key, the open lobby, ratings and notices, as a person on a phone meets them."""

import json
import re

import pytest
from playwright.sync_api import expect

import meadhall
from tests.browser.player import PHONE
from tests.browser.test_access import faults

pytestmark = pytest.mark.slow

DECK = "preference.nordic-glory.deck-builder."


def small_things(player):
    """The text and the targets that are too small, and anything wider than the screen."""
    small = [fault for fault in player.phone_faults() if " px" in fault]
    return small + ["It scrolls sideways"] * (player.overflow()[0] > 0)


def open_player_page(player):
    player.page.goto("/player")
    expect(player.page.locator("#player")).to_have_attribute("aria-busy", "false")


def your_games(player):
    return player.page.locator("#your-games li")


def test_strangers_meet_in_the_lobby_and_their_game_is_rated(visit):
    ada, bo = visit(**PHONE), visit(**PHONE)
    ada.choose_in_lobby("valhalla", "Anybody on this server")
    ada.page.get_by_label("Your name").fill("Ada <b>")
    assert small_things(ada) == []
    ada.button("Start the game").click()
    expect(ada.page.get_by_label("Let anybody here take an empty seat")).to_be_checked()
    ada.button("Done").click()

    bo.page.goto("/")
    row = bo.page.locator("#open-tables li", has_text="Ada <b>")
    expect(row).to_contain_text("1 seat open · live · rated")
    assert small_things(bo) == []
    row.get_by_text("Join").click()
    bo.button("Take the seat").click()
    expect(bo.dialog).to_have_count(0)
    bo.wait()
    while len({move.seat for move in bo.table.history if move.type == "choice"}) < 2:
        [ada, bo][bo.table.match.waiting[0]].answer()
    bo.button("Menu").click()
    bo.button("Resign").click()
    bo.button("Resign").click()

    expect(ada.dialog).to_contain_text(re.compile(r"Your rating became \d+ \(\+\d+\)"))
    open_player_page(bo)
    expect(bo.page.locator("#history li")).to_contain_text(re.compile("With Ada <b>.*\u2212.*Lost"))
    bots = ["Expert bot", "Hard bot", "Normal bot", "Easy bot", "Random bot"]
    expect(bo.page.locator(".standings tbody th")).to_contain_text(bots)
    assert small_things(bo) + faults(bo) == []


def test_a_key_outlasts_the_storage_moves_by_file_and_is_deleted(visit, tmp_path):
    phone, laptop, opening = visit(**PHONE), visit(), meadhall.load("valhalla").new()
    for player, name in [(phone, "Phone deck"), (laptop, "Laptop deck")]:
        player.remember({DECK: json.dumps({"name": name})})
        player.sit(opening, ["human", "human"])
    phone.page.goto("/static/images/logo.svg")
    phone.page.evaluate("localStorage.clear()")
    phone.page.goto("/")
    expect(your_games(phone)).to_have_count(1)

    open_player_page(phone)
    assert phone.page.evaluate("document.cookie") == ""
    with phone.page.expect_download() as saved:
        phone.button("Save as a file").click()
    saved.value.save_as(file := tmp_path / "key.txt")
    open_player_page(laptop)
    laptop.button("Open a key").click()
    laptop.page.locator("[type=file]").set_input_files(file)
    expect(laptop.dialog.last).to_contain_text("This device has 1 game and 0 packs")
    expect(laptop.page.get_by_text("Go on only if the key is your own")).to_be_focused()
    laptop.button("Use the key").click()
    expect(your_games(laptop)).to_have_count(2)
    kept = laptop.page.evaluate("Object.values(localStorage).join()")
    assert ("Phone deck" in kept, "Laptop deck" in kept) == (True, True)

    phone.button("Delete everything of mine").click()
    phone.page.get_by_label("cannot be undone").check()
    assert small_things(phone) == []
    phone.button("Delete it all").click()
    phone.page.wait_for_url("**/")
    laptop.page.reload()
    expect(laptop.page.locator("#your-games")).to_contain_text("None yet")
    assert "deck" not in laptop.page.evaluate("Object.values(localStorage).join()")


def test_the_site_installs_and_its_worker_shows_a_page_when_offline(visit):
    page = visit(private=True).page
    page.goto("/")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        assert page.request.get(f"/static/app/{icon['src']}").headers["content-type"] == "image/png"

    page.evaluate("import('/static/api/notices.js').then((module) => module.startServiceWorker())")
    page.context.set_offline(True)
    page.goto("/player")

    expect(page.get_by_role("heading").first).to_have_text("Meadhall cannot be reached")
