"""The card editor, as a designer uses it."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import faults
from tests.packs.books import as_xlsx, load
from tests.server.test_packs import picture, with_troll


@pytest.fixture
def designer(visit):
    return visit()


@pytest.fixture
def page(designer):
    page = designer.page
    page.goto("/workshop")
    press(page, "Nordic Glory")
    expect(page.locator(".proof svg").first).to_be_visible()
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def field(page, label):
    return page.get_by_label(label, exact=True)


def choose_file(page, button, name, contents):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": contents})


@pytest.mark.slow
def test_a_new_card_is_checked_as_it_is_typed_and_survives_a_reload(page):
    page.get_by_role("combobox", name="Sheet").select_option("Rituals")
    press(page, "Add one like this")
    field(page, "Name").fill("<b>Ĉold</b> Snap")
    field(page, "Standing").fill("")
    field(page, "Play").fill("damage enemy shield where atack is 3 by 2")
    expect(page.locator("[data-heading=Play] .trouble")).to_contain_text('Did you mean "attack"?')
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_disabled()

    field(page, "Play").fill("damage enemy shield where attack is 3 by 2")
    page.reload()

    expect(page.locator(".proof")).to_contain_text("<b>Ĉold</b> Snap")
    expect(page.locator(".changes")).to_contain_text("is added")
    press(page, "Save")
    expect(page.locator(".toolbar")).to_contain_text("version 2 of 2, saved")


@pytest.mark.slow
def test_an_edited_card_is_played_with_its_artwork(page):
    page.get_by_role("combobox", name="Sheet").select_option("Trolls")
    field(page, "Attack").fill("25")
    choose_file(page, "Add artwork", "troll.png", picture())
    expect(page.locator(".proof image")).to_be_attached()

    press(page, "Play")
    expect(page.get_by_role("combobox", name="Cards")).to_contain_text("version 2")
    with page.expect_response("**/reference") as asked:
        press(page, "Start the game")

    troll = asked.value.json()["cards"]["heart-troll"]
    assert (troll["attack"], troll["artwork"][:14]) == (25, "/api/pictures/")


@pytest.mark.slow
def test_a_workbook_goes_up_and_down_and_a_bad_one_changes_nothing(page):
    choose_file(page, "Upload", "bad.xlsx", as_xlsx(with_troll("x"))["cards.xlsx"])
    expect(page.get_by_role("dialog")).to_contain_text('Sheet "Trolls", row 2, column C')
    press(page, "Close")
    choose_file(page, "Upload", "good.xlsx", as_xlsx(with_troll(25))["cards.xlsx"])
    expect(page.locator(".toolbar")).to_contain_text("version 2 of 2")

    press(page, "Download")
    with page.expect_download() as download:
        press(page, "Workbook")
    cards = load({"got.xlsx": download.value.path().read_bytes()}).pack["cards"]
    assert cards["heart-troll"]["attack"] == 25


@pytest.mark.slow
def test_an_edit_is_measured_with_progress_and_can_be_cancelled(page, designer):
    field(page, "Attack").fill("99")
    expect(page.locator(".changes")).to_contain_text("-> 99")
    press(page, "Measure the change")
    press(page, "Start")
    expect(page.locator(".trial")).to_contain_text("with your edit")
    assert page.get_by_role("progressbar").evaluate("bar => bar.value") > 0

    press(page, "Cancel")

    expect(page.get_by_role("dialog")).to_contain_text("Cancelled after")
    assert faults(designer) == []


@pytest.mark.slow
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
