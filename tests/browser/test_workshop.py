"""The card editor, as a designer uses it."""

import base64
import io
import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from meadhall.packs.artwork import tidy_picture
from meadhall.server.storage.packs import digest_of
from tests.browser.test_access import OPTIONS, faults
from tests.packs.workbooks import as_xlsx, book, load, put
from tests.server.api.test_packs import picture, with_troll

pytestmark = pytest.mark.slow


@pytest.fixture
def designer(visit):
    return visit()


@pytest.fixture
def page(designer):
    page = designer.page
    page.goto("/workshop")
    press(page, "Nordic Glory")
    expect(page.locator(".card-face")).to_be_visible()
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def field(page, label):
    return page.get_by_label(label, exact=True)


def choose_file(page, button, name, contents):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": contents})


def previews_artwork(page):
    """The preview has the red `picture` in its window."""
    expect(page.get_by_role("button", name="Remove artwork")).to_be_visible()
    expect(page.locator("#tool")).to_have_attribute("aria-busy", "false")
    jpeg = base64.b64decode(page.locator(".card-face").get_attribute("src").partition(",")[2])
    assert Image.open(io.BytesIO(jpeg)).getpixel((60, 140)) == pytest.approx((255, 0, 0), abs=9)


def test_a_new_card_is_checked_as_it_is_typed_and_survives_a_reload(page):
    page.get_by_role("combobox", name="Sheet").select_option("Rituals")
    press(page, "Add one like this")
    field(page, "Name").fill("<b>Ĉold</b> Snap")
    field(page, "Standing").fill("")
    field(page, "Play").fill("damage enemy shield where atack is 3 by 2")
    expect(page.locator("[data-heading=Play] .error-text")).to_contain_text(
        'Did you mean "attack"?'
    )
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_disabled()

    field(page, "Play").fill("damage enemy shield where attack is 3 by 2")
    page.reload()

    expect(page.locator(".card-face")).to_have_accessible_name(re.compile("<b>Ĉold</b> Snap"))
    expect(page.locator(".changes")).to_contain_text("is added")
    press(page, "Save")
    expect(page.locator(".toolbar")).to_contain_text("version 2 of 2, saved")


def test_an_edited_card_is_played_with_its_artwork(page):
    page.get_by_role("combobox", name="Sheet").select_option("Trolls")
    field(page, "Attack").fill("25")
    choose_file(page, "Add artwork", "troll.png", picture())
    previews_artwork(page)

    press(page, "Play")
    expect(page.get_by_role("combobox", name="Cards")).to_contain_text("version 2")
    with page.expect_response("**/reference") as asked:
        press(page, "Start the game")

    troll = asked.value.json()["cards"]["heart-troll"]
    assert (troll["attack"], troll["artwork"][:14]) == (25, "/api/pictures/")


def test_a_card_keeps_its_picture_and_its_decks_through_a_new_id_a_delete_and_a_restore(page):
    choose_file(page, "Add artwork", "card.png", picture())
    previews_artwork(page)
    field(page, "Name").fill("Mason")
    field(page, "Id").fill("")
    expect(page.locator(".changes")).to_contain_text("Id: cairn-builder -> mason")
    press(page, "Delete")
    expect(page.locator(".saving")).to_contain_text("to save")
    press(page, "Undo delete")
    previews_artwork(page)
    press(page, "Save")
    expect(field(page, "Id")).to_have_value("mason")
    expect(page.get_by_role("button", name="Remove artwork")).to_be_visible()

    press(page, "Versions")
    press(page, "Restore version 1")

    expect(page.locator(".toolbar")).to_contain_text("version 3 of 3, saved")
    expect(field(page, "Id")).to_have_value("cairn-builder")


def test_a_deck_that_is_added_like_another_has_its_cards(page):
    page.get_by_role("combobox", name="Sheet").select_option("Decks")
    press(page, "Add one like this")
    field(page, "Name").fill("Red Tide")

    expect(page.locator(".changes")).to_contain_text("red-tide / hearth-keeper is added")
    expect(page.locator(".editor .status")).to_contain_text("No problems")


def test_problems_and_the_way_to_add_a_card_are_in_sight_on_a_laptop(page):
    page.set_viewport_size({"width": 1280, "height": 800})
    page.get_by_role("combobox", name="Sheet").select_option("Jarls")
    field(page, "Defense").fill("much")

    expect(page.locator(".problem-list li")).to_be_in_viewport(ratio=1)
    for name in ("Add one like this", "Mend 1 problem to save"):
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)

    page.goto("/workshop")
    press(page, "Nordic Glory")
    expect(page.locator(".toolbar h1")).to_have_text("My Nordic Glory 2")


def test_a_workbook_goes_up_and_down_and_a_bad_one_changes_nothing(page):
    choose_file(page, "Upload", "bad.xlsx", as_xlsx(with_troll("x"))["cards.xlsx"])
    expect(page.get_by_role("dialog")).to_contain_text('Sheet "Trolls", row 2, column C')
    press(page, "Close")
    choose_file(page, "Upload", "good.xlsx", as_xlsx(with_troll(25))["cards.xlsx"])
    expect(page.locator(".toolbar")).to_contain_text("version 2 of 2")
    expect(page.get_by_role("alert")).to_contain_text("changes are in version 2")

    press(page, "Download")
    with page.expect_download() as download:
        press(page, "Workbook")
    cards = load({"got.xlsx": download.value.path().read_bytes()}).pack["cards"]
    assert cards["heart-troll"]["attack"] == 25


def test_an_edit_is_measured_with_progress_and_can_be_cancelled(page, designer):
    field(page, "Attack").fill("99")
    expect(page.locator(".changes")).to_contain_text("-> 99")
    press(page, "Measure the change")
    designer.stall_trials()
    press(page, "Start")
    expect(page.locator(".comparison")).to_contain_text("with your edit")
    assert page.get_by_role("progressbar").evaluate("bar => bar.value") > 0

    press(page, "Cancel")

    expect(page.get_by_role("dialog")).to_contain_text("Cancelled after")
    assert faults(designer) == []


def test_a_stopped_run_of_the_lab_shows_its_partial_report_with_pictures(designer):
    page = designer.page
    page.goto("/workshop")
    press(page, "Jack O' the Green")
    field(page, "Name").fill("<i>Bold</i>")
    press(page, "Lab")
    page.locator(".lab [name=bot]").select_option("random")
    field(page, "Games").fill("100000")
    field(page, "Games").press("Enter")
    expect(page.locator(".lab-progress")).to_contain_text("of 100,000 games")

    page.keyboard.press("Enter")

    expect(page.locator(".lab-summary")).to_contain_text("You stopped this run")
    report = page.frame_locator("iframe")
    expect(report.locator(".changes")).to_contain_text("<i>Bold</i>")
    expect(report.get_by_role("img").first).not_to_have_js_property("naturalWidth", 0)
    assert report.locator("body").evaluate("() => origin") == "null"
    with page.expect_download() as download:
        press(page, "Download the report")
    assert "Partial: this run was stopped after" in download.value.path().read_text("utf-8")


def test_the_link_to_read_cannot_save_over_the_pack(page, designer, visit):
    assert faults(designer) == []
    reader = visit().page
    reader.goto(page.url)
    expect(reader.locator(".toolbar")).to_contain_text("read only")
    field(reader, "Attack").fill("9")
    expect(reader.locator(".changes")).to_contain_text("-> 9")

    press(reader, "Save a copy")

    expect(reader.locator(".toolbar")).to_contain_text("version 2 of 2, saved")
    page.reload()
    expect(page.locator(".toolbar")).to_contain_text("version 1 of 1")


def second_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    expect(tab.locator(".card-face")).to_be_visible()
    return tab


def shows(page, words):
    expect(page.locator(".toolbar")).to_contain_text(words)


def test_each_tab_keeps_its_own_edit_and_only_a_real_conflict_is_asked_about(page, designer):
    other = second_tab(page)
    field(page, "Attack").fill("11")
    field(page, "Note").fill("Mine")
    field(other, "Attack").fill("12")
    field(other, "Defense").fill("3")
    page.reload()
    press(other, "Save")
    shows(other, "version 2 of 2, saved")

    expect(page.locator(".banner")).to_contain_text("Version 2 has 1 conflict")
    expect(page.locator("#tool")).to_have_attribute("aria-busy", "false")
    press(page, "Save")
    expect(page.get_by_role("radio")).to_have_count(2)
    assert faults(designer) == []
    expect(page.get_by_role("radio", name="the latest version Attack: 12")).to_be_visible()
    page.get_by_role("radio", name="this tab Attack: 11").check()
    press(page, "Keep these")

    for tab in (page, other):
        shows(tab, "version 3 of 3, saved")
        values = [field(tab, name).input_value() for name in ("Attack", "Defense", "Note")]
        assert values == ["11", "3", "Mine"]


def test_a_save_whose_answer_is_lost_is_made_once_and_the_next_edit_stands(page):
    def cut(route):
        route.fetch()
        page.context.set_offline(True)
        route.abort("connectionreset")

    page.route("**/versions", cut, times=1)
    field(page, "Attack").fill("11")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    field(page, "Attack").fill("7")

    page.context.set_offline(False)

    shows(page, "version 2 of 2, with changes that are not saved")
    expect(page.locator(".changes")).to_contain_text("Attack: 11 -> 7")


def test_a_draft_of_the_first_release_opens_whole_on_the_latest_version(page):
    choose_file(page, "Add artwork", "card.png", picture())
    previews_artwork(page)
    digest = digest_of(tidy_picture(picture()))
    press(page, "Save")
    shows(page, "version 2 of 2, saved")
    sheets = book()
    sheets["Pack"] = [row for row in sheets["Pack"] if row[0] != "Made ids"]
    put(sheets["Pack"], 4, "Value", "My Nordic Glory")
    troll = {"Name": "Þór", "Attack": "9", "Element": "moss"}
    sheets["Trolls"].append([troll.get(heading, "") for heading in sheets["Trolls"][0]])
    name = f"meadhall.draft.{page.url.rpartition('/')[2]}.1"
    kept = json.dumps({"sheets": sheets, "artwork": {"or": digest}})
    page.evaluate("([name, kept]) => localStorage.setItem(name, kept)", [name, kept])

    tab = second_tab(page)

    shows(tab, "version 2 of 2, with changes that are not saved")
    expect(tab.locator(".changes li")).to_have_text(["Trolls: Þór [or] is added"])
    tab.get_by_role("combobox", name="Sheet").select_option("Trolls")
    press(tab, "Þór")
    previews_artwork(tab)


def test_a_replaced_edit_link_says_so_and_its_holder_keeps_their_edit(page, visit):
    press(page, "Share")
    link = page.get_by_label("To edit it").input_value()
    guest = visit().page
    guest.goto(link)
    field(guest, "Attack").fill("9")
    press(page, "Replace the edit link")
    press(page, "Replace it")
    expect(page.get_by_label("To edit it")).not_to_have_value(link)

    press(guest, "Save")
    expect(guest.get_by_role("dialog")).to_contain_text("has been replaced")
    guest.goto(link)

    expect(guest.locator(".banner")).to_contain_text("is wrong, or has been replaced")
    expect(field(guest, "Attack")).to_have_value("9")


def test_a_tried_card_is_saved_as_a_check_which_fails_when_the_card_changes(designer, page):
    page.get_by_role("combobox", name="Sheet").select_option("Rituals")
    press(page, "Battle Cry")
    press(page, "Try this card")
    press(page, "Play from here")
    press(page, "Start the game")
    designer.wait()
    designer.answer("play:battle-cry")
    assert designer.moves_made == 1
    press(page, "Save as a check")
    expect(page.get_by_role("dialog")).to_contain_text("Red discard is Battle Cry")
    press(page, "Open the check")
    expect(page.locator(".card-preview")).to_contain_text("This check passes")

    page.get_by_role("combobox", name="Sheet").select_option("Rituals")
    press(page, "Battle Cry")
    field(page, "Numbers").fill("bonus = 4, more = 3")
    page.locator(".status").get_by_role("button", name="Battle Cry", exact=True).click()

    expect(page.locator("[data-heading=Expect] .error-text")).to_contain_text("but it is")
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_enabled()


def test_a_card_with_no_text_is_previewed_with_one_made_from_its_lines(page):
    page.get_by_role("combobox", name="Sheet").select_option("Rituals")
    field(page, "Text").fill("")
    field(page, "Standing").fill("")
    field(page, "Play").fill("damage enemy jarl by 4")

    expect(page.locator(".card-face")).to_have_accessible_name(re.compile("Deal 4 damage"))


def test_lines_are_completed_from_the_keyboard_and_a_wrong_number_is_noted(page):
    page.get_by_role("combobox", name="Sheet").select_option("Runes")
    press(page, "Add the first row")
    field(page, "Face").fill("2")
    field(page, "Play").press_sequentially("dam")
    expect(page.get_by_role("listbox", name="Next words")).to_contain_text("Deals one hit")
    expect(page.locator(".completion [role=option]")).to_have_count(1)
    page.keyboard.press("ArrowDown")
    expect(field(page, "Play")).to_have_attribute("aria-activedescendant", "suggestion-0")
    assert Axe().run(page, context="[data-heading=Play]", options=OPTIONS).violations_count == 0
    page.keyboard.press("Enter")
    page.locator(".completion [role=option]", has_text="enemy shield").click()
    page.keyboard.type("by 2")

    expect(field(page, "Play")).to_have_value("damage enemy shield by 2")
    expect(page.locator(".wording")).to_contain_text("deal 2 damage to each enemy shield")
    field(page, "Text").fill("Deal 3 damage.")
    expect(page.locator("[data-heading=Text] .cell-note")).to_contain_text(
        "3 where the lines say 2"
    )
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_enabled()
