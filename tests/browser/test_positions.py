"""The position editor that games share, "Play on from here", and real dice."""

import re

import pytest
from playwright.sync_api import expect

from meadhall.match.match import Match
from meadhall.packs.positions.text import to_toml
from tests.browser.test_access import faults
from tests.games.positions import game_of

pytestmark = pytest.mark.slow

OUT = ["Galdovia", "Istrel", "Kessary", "Nerrith", "Tolmyr", "Veshara"]
POWERS = [{"nation": "Aldermark"}, *({"nation": name, "out": True} for name in OUT)]
LAST_NATION = to_toml("helheim", {"powers": POWERS})


def field(player, label):
    return player.page.get_by_label(label, exact=True)


def settle(player):
    expect(player.page.locator("#tool")).to_have_attribute("aria-busy", "false")


def start_at_a_real_table(player):
    settle(player)
    player.button("Play from here").click()
    player.button("We play around a real table").click()
    player.button("Start the game").click()
    player.page.wait_for_url("**/tables/*")


def test_a_game_master_referees_a_round_of_helheim_from_one_screen(visit):
    master = visit()
    page = master.page
    page.goto("/tools/helheim/position")
    master.button("As text").click()
    master.dialog.get_by_role("textbox").fill(LAST_NATION)
    master.button("Use this text").click()
    expect(master.dialog).to_have_count(0)
    field(master, "Phase").select_option("mobilization")
    master.button("Ciaro").click()
    field(master, "Ciaro, Armies 2, At").select_option(label="Aldermark March")
    start_at_a_real_table(master)

    master.button("The Game Master enters every move").click()
    for name in ("Aldermark", "Game Master"):
        expect(page.locator(".prompt-who")).to_contain_text(name)
        master.key("ready").click()
        master.button("Give no orders").click()
    for face, asked in [("6", "Tutregna Ĉiaro's die 1 of 1"), ("1", "Aldermark's die 1 of 1")]:
        expect(page.locator(".prompt-text")).to_contain_text(asked)
        master.key(f"roll:{face}").click()

    expect(page.locator("#status")).to_have_text("Round 2: diplomacy")
    expect(master.dialog).to_have_count(0)
    assert master.table.match.state.powers[0].lands.bit_count() == 1


def test_a_replay_is_played_on_from_an_edited_position_with_real_dice(visit, store):
    text = 'format = 1\ngame = "valhalla"\nthrow = 2\nred.ships = [5, 9]'
    match = Match.start(game_of("valhalla"), ["human", "heuristic"], seed=1, position=text)
    player = visit().go_to(*store.create(match))
    page = player.page
    page.goto(f"{page.url}?replay=1")
    player.button("Play on from here").click()

    player.button("Red").click()
    expect(field(player, "Red, Ships 2")).to_have_value("9")
    field(player, "Red, Ships 2").fill("30")
    field(player, "Red, Ships 2").blur()
    expect(page.locator(".problems")).to_contain_text("No ship stays on the shoal")
    assert faults(player, ["dark"]) == []
    field(player, "Red, Ships 2").fill("20")
    field(player, "Red, Ships 2").blur()
    start_at_a_real_table(player)

    player.wait()
    player.answer("5-7")
    expect(page.locator(".prompt-text")).to_have_text(re.compile("^Throw Blue's die"))
    page.keyboard.press("0")
    expect(page.locator(".prompt-text")).to_have_text(re.compile("^Throw Red's die"))
    assert player.table.match.state.fleets[0].ships() == [7, 20]
