"""The calculator, the deck builder and the position page, used as a person would."""

from base64 import b64encode

import pytest
import tomli_w
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.test_access import faults
from tests.games.nordic_glory.samples import PACK


@pytest.fixture
def at_tool(visit):
    def open_tool(tool, **device):
        player = visit(**device)
        player.page.goto(f"/tools/nordic-glory/{tool}")
        settle(player)
        return player

    return open_tool


def settle(player):
    player.page.locator("#tool[aria-busy=false]").wait_for()


def fill(player, fields):
    for label, value in fields.items():
        player.page.get_by_label(label, exact=True).fill(str(value))
    settle(player)


def pick(player, opener, name):
    player.page.get_by_label(opener).click()
    player.dialog.locator("[name=search]").fill(name)
    player.dialog.locator(".card").first.click()
    settle(player)


def use_text(player, opener, text):
    player.button(opener).click()
    player.dialog.locator("textarea").fill(text)
    player.button("Use this text").click()


def start_game(player):
    player.button("Start the game").click()
    player.page.wait_for_url("**/tables/*")
    player.wait()


def test_the_calculator_gives_the_odds_and_then_the_rulebooks_example(at_tool):
    """§6.4: 14 into 9 Defense and 2 DR."""
    player = at_tool("calculator", **PHONE)
    result = player.page.get_by_role("region", name="The result")
    fill(player, {"Red: Base attack": 25, "Blue: Base attack": 20, "Blue: Defense gems": 2})
    expect(result).to_contain_text("Red wins 85.5%")

    fill(player, {"Red: Dice": 15, "Blue: Dice": 6, "Defense left": 9})
    player.page.get_by_label("matching defense gem").check()
    expect(result).to_contain_text("Net damage 12To Blue's Jarl 3")
    expect(player.page.locator(".pawn")).to_have_text("14")
    assert player.overflow()[0] == 0

    fill(player, {"Defense left": -1})
    expect(result).to_contain_text("Defense left: ")
    fill(player, {"Defense left": 9, "Red: Dice": -1})
    expect(result).to_contain_text("Red: Dice: ")
    expect(result).not_to_contain_text("wins")


def test_the_calculator_scores_what_is_picked_and_keeps_it_for_the_next_battle(at_tool):
    player = at_tool("calculator")
    player.page.get_by_text("Pick the shields").click()
    pick(player, "Blue, Row 1, column 1", "stone troll")
    fill(player, {"Red: Rituals": 4})
    expect(player.page.locator(".verdict")).to_have_text("Blue leads by 26 before the dice")

    player.button("Next battle").click()
    expect(player.page.get_by_label("Red: Rituals")).to_have_value("")
    expect(player.page.locator(".verdict")).to_have_text("Blue leads by 30 before the dice")


@pytest.mark.slow
def test_a_deck_is_pasted_changed_and_kept_through_a_reload(at_tool):
    player = at_tool("deck-builder")
    page, deck = player.page, player.page.get_by_role("region", name="Your deck")
    use_text(player, "Paste or export", "Name: <b>Mine</b>\nSeer\u2019s Word\nBlod x3")
    expect(player.dialog).to_contain_text('Line 3: There is no card "Blod". Did you mean "Blood"?')
    player.dialog.locator("textarea").fill("Name: <b>Mine</b>\nSeer\u2019s Word\nBlood x3")
    player.button("Use this text").click()
    expect(player.dialog).to_have_count(0)

    page.locator("[name=search]").fill("seers word")
    expect(page.locator(".catalogue .card")).to_have_count(1)
    page.locator(".catalogue .card").click()
    expect(deck).to_contain_text("It has 2 copies of The Seer's Word.")
    page.reload()
    expect(page.locator(".deck-status")).to_contain_text("5/45")
    expect(deck.get_by_label("Name")).to_have_value("<b>Mine</b>")

    player.button("Paste or export").click()
    with page.expect_download() as download:
        player.button("Download").click()
    assert "\n2 The Seer's Word\n" in download.value.path().read_text("utf-8")


@pytest.mark.slow
def test_a_built_deck_is_filtered_for_sampled_and_played(at_tool, game):
    player = at_tool("deck-builder")
    page, cards = player.page, game.pack["cards"].values()
    page.get_by_label("Rune").first.select_option("luck")
    expect(page.locator(".catalogue .card")).to_have_count(
        sum(c.get("rune") == "luck" for c in cards)
    )
    player.button("Start again").click()
    player.button(game.pack["decks"]["drang"]["name"]).click()
    expect(page.locator(".legality")).to_have_text("Legal")
    player.button("Sample hand").click()
    expect(player.dialog.locator(".card")).to_have_count(6 + 10)
    player.button("Close").click()

    fill(player, {"Name": "Mine"})
    player.button("Play this deck").click()
    expect(page.get_by_label("Open deck lists")).not_to_be_checked()
    page.get_by_label("Open deck lists").check()
    start_game(player)
    options = player.table.match.state.game.options
    assert (options["decks"][0], options["open_deck_lists"]) == ("mine", True)


@pytest.mark.slow
def test_a_built_deck_is_measured_printed_and_put_into_a_pack(at_tool, game):
    player = at_tool("deck-builder")
    page = player.page
    player.button("Start again").click()
    player.button(game.pack["decks"]["drang"]["name"]).click()
    expect(page.locator(".legality")).to_have_text("Legal")
    fill(player, {"Name": "Red Tide"})

    player.stall_trials()
    player.button("Measure").click()
    player.button("Start").click()
    expect(page.locator(".comparison")).to_contain_text("So far, your deck has scored")
    player.button("Close").click()

    player.button("Print").click()
    with page.expect_download() as download:
        player.dialog.locator("[type=submit]").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")

    player.button("Put into the pack").click()
    player.button("Save the deck").click()
    player.button("Open the pack").click()
    page.get_by_role("combobox", name="Sheet").select_option("Decks")
    expect(page.locator(".rows button").last).to_have_text("Red Tide")


@pytest.mark.slow
def test_a_card_is_tried_with_a_typed_die(at_tool):
    player = at_tool("position?card=gelatinous-die")
    player.remember({"preference.automatic": "Off"})
    player.page.get_by_label("Blue, Row 1, column 2").click()
    player.dialog.get_by_label("Damage").fill("1")
    player.dialog.get_by_label("Attachment").select_option("brisingamen")
    player.button("Done").click()
    player.page.get_by_label("Jarl's Defense").last.fill("9")
    settle(player)
    player.page.reload()
    player.button("Play from here").click()
    player.page.get_by_label("You type each one").check()
    start_game(player)

    player.answer("play:gelatinous-die")
    player.answer("pick:enemy-r1c2")
    player.press("5")
    blue = player.table.match.state.view(None)["sides"][1]
    # Brisingamen lets 3 of the 5 through.
    assert (blue["grid"][1]["damage"], blue["jarl"]["defense"]) == (1 + 3, 9)


@pytest.mark.slow
def test_a_position_is_pasted_and_one_with_a_gap_cannot_be_played(at_tool):
    player = at_tool("position", **PHONE)
    use_text(player, "As text", 'format = 1\ngame = "nordic-glory"\nphase = "battle"')
    expect(player.page.get_by_label("Phase")).to_have_value("battle")
    pick(player, "Add to Red's Hand", "ragnarok")
    expect(player.page.get_by_label("Take Ragnarok from Red's Hand")).to_be_visible()
    pick(player, "Red, Row 2, column 1", "")

    expect(player.page.locator(".problems")).to_contain_text("behind an empty slot")
    expect(player.button("Play from here")).to_be_disabled()
    assert player.overflow()[0] == 0


@pytest.mark.slow
def test_the_pack_in_the_address_goes_to_the_next_tool_and_to_the_table(visit):
    player = visit()
    files = {f"{n}.toml": b64encode(tomli_w.dumps(t).encode()).decode() for n, t in PACK.items()}
    pack = player.page.request.post("/api/packs", data={"files": files}).json()["id"]
    player.page.goto(f"/tools/nordic-glory/calculator?pack={pack}")
    player.page.get_by_role("link", name="Try a card").click()
    pick(player, "Add to Red's Hand", "jelly")
    player.button("Play from here").click()
    start_game(player)

    assert "jelly" in player.cards_in_hand


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tool", "opener"),
    [
        ("calculator", "Pick the shields"),
        ("deck-builder", "Paste or export"),
        ("position", "Add an Element"),
    ],
)
def test_a_tool_has_no_serious_fault(at_tool, tool, opener):
    player = at_tool(tool)
    if tool == "deck-builder":
        player.page.locator("[name=search]").fill("blood")
        player.page.locator(".catalogue .card").first.click()
        settle(player)
    found = faults(player)
    player.page.get_by_text(opener).first.click()
    settle(player)

    assert found + faults(player) == []


def test_a_deck_lists_file_that_is_not_unicode_is_read_as_the_user_says(at_tool):
    player = at_tool("deck-builder")
    player.button("Paste or export").click()
    file = {"name": "mine.txt", "mimeType": "text/plain", "buffer": b"Name: Bj\xbfrn"}

    player.dialog.locator("[type=file]").set_input_files(file)
    expect(player.dialog).to_contain_text("mine.txt is not Unicode")
    player.dialog.get_by_label("Read the text as").select_option("macintosh")

    expect(player.dialog.locator("textarea")).to_have_value("Name: Bjørn")
