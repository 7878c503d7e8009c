"""The preview of a card, and the dialog that prints."""

import pdfplumber
import pytest

import meadhall
from meadhall.workshop.printing.preview import card_marks
from tests.workshop.printing.measuring import edited, printed, ritual

MEASURE = """async (marks) => {
    const {cardFace} = await import("/static/pages/workshop/card-face.js");
    const face = cardFace(marks, "/static/images/logo.svg");
    document.body.append(face);
    await Promise.all([...document.fonts].map((font) => font.load()));
    const all = (tag) => [...face.querySelectorAll(tag)];
    while (all("use").some((icon) => !icon.getBBox().width)) {
        await new Promise(requestAnimationFrame);
    }
    const lines = all("text").map((line) => [line.textContent, line.getComputedTextLength()]);
    return [lines, all("image").map((image) => image.getAttribute("href"))];
}"""
OPEN = """async (source) => {
    const { openPrintDialog } = await import("/static/pages/workshop/print-dialog.js");
    openPrintDialog(source);
}"""


def test_a_preview_sets_each_line_as_the_pdf_does(visit):
    text = "<b>Ĉiaro</b> offers AVATAR a fifty-fifty waffle, and Jörmungandr 1,170 ★ ᚠᚢᚦ more."
    game = edited(meadhall.load("nordic-glory"), test=ritual("To Wave ♥", text))
    letters = iter(printed(game, {"test": 1}).pages[0].chars)
    page = visit().page
    page.goto("/")

    lines, pictures = page.evaluate(MEASURE, card_marks(game, "test", has_artwork=True))

    assert (" ".join(words for words, _ in lines[2:]), pictures) == (
        text,
        ["/static/images/logo.svg"],
    )
    for words, width in lines:
        assert width == pytest.approx(sum(next(letters)["width"] for _ in words), abs=0.3)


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
        player.button("Download the PDF").click()

    with pdfplumber.open(download.value.path()) as pdf:
        assert [page.width for page in pdf.pages] == [612] * 5
    assert download.value.suggested_filename == "nordic-glory.pdf"
