"""The dialog that prints and exports cards."""

import json
import zipfile

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.browser.test_workshop import choose_file, field, press
from tests.workshop.printing.templates.samples import svg, text

OPEN = """async (source) => {
    const { openPrintDialog } = await import("/static/pages/workshop/print-dialog.js");
    openPrintDialog(source);
}"""


@pytest.mark.slow
def test_the_dialog_downloads_what_was_chosen(visit):
    player, decks = visit(), [{"id": "thegn", "name": "Thegn"}, {"id": "drang", "name": "Drang"}]
    source = {"game": "nordic-glory", "pack": None, "decks": decks, "hasPlaymat": True}
    player.page.goto("/")
    player.page.evaluate(OPEN, source | {"versions": [{"pack": None, "label": "the start"}]})
    for choice in ("Drang", "Letter", "Playmat"):
        player.dialog.get_by_label(choice).check()
    player.dialog.get_by_role("combobox").select_option("Changed since the start")

    with player.page.expect_download() as download:
        player.dialog.get_by_role("button", name="Download").click()

    with pdfplumber.open(download.value.path()) as pdf:
        assert [page.width for page in pdf.pages] == [612] * 5
    assert download.value.suggested_filename == "nordic-glory.pdf"


@pytest.mark.slow
def test_a_design_is_added_previewed_exported_and_played_with(visit):
    designer = visit()
    page = designer.page
    page.goto("/workshop")
    press(page, "Nordic Glory")
    page.get_by_role("combobox", name="Sheet").select_option("Trolls")
    press(page, "Add a column")
    field(page, "Heading").fill("Flavour")
    press(page, "Add")
    field(page, "Flavour").fill("Very *big*.")
    press(page, "Templates")
    designer.dialog.get_by_role("button", name="Save", exact=True).click()
    choose_file(page, "Add templates", "troll.svg", svg(text("{Name}: {Flavour}")))
    expect(page.locator(".card-face")).to_have_accessible_name("Heart Troll: Very big.")
    expect(designer.dialog).to_contain_text("troll.svg")
    page.keyboard.press("Escape")

    press(page, "Print")
    designer.dialog.get_by_label("Tabletop Simulator").check()
    expect(designer.dialog.get_by_label("Bleed")).to_be_hidden()
    designer.dialog.get_by_role("combobox").select_option("Changed since version 1")
    designer.dialog.get_by_label("web address or folder").fill("C:\\Cards")
    with page.expect_download() as download:
        designer.dialog.get_by_role("button", name="Download").click()

    with zipfile.ZipFile(download.value.path()) as archive:
        (deck,) = json.loads(archive.read("nordic-glory.json"))["ObjectStates"]
        sheet = deck["CustomDeck"]["1"]["FaceURL"].removeprefix("file:///C:/Cards/")
        assert sheet in archive.namelist()
    assert {card["Nickname"].split()[1] for card in deck["ContainedObjects"]} == {"Troll"}

    press(page, "Play")
    press(page, "Start the game")
    page.locator("[data-about^=jarl]").first.click(button="right")
    expect(designer.dialog.locator(".printed-card")).to_have_js_property("naturalWidth", 600)
