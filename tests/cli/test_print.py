"""`cards print`."""

import json
import shutil
from pathlib import Path
from urllib.request import url2pathname

import pdfplumber
import pytest
from PIL import Image

from meadhall.games import registration
from tests.workshop.printing.measuring import boxes_on, picture
from tests.workshop.printing.templates.samples import svg


def test_two_decks_are_printed_with_all_that_was_asked_for(run):
    decks = "--deck thegn --deck drang"
    printed = run(f"cards print nordic-glory a.pdf {decks} --paper Letter --bleed --backs --json")
    report = json.loads(printed.out)

    with pdfplumber.open("a.pdf") as pdf:
        assert (report["cards"], report["pages"], len(pdf.pages)) == (140, 48, 48)
        assert (pdf.pages[0].width, len(boxes_on(pdf.pages[0], 198, 270))) == (612, 6)


def test_a_designer_prints_what_has_changed_and_hears_of_what_is_amiss(run):
    for name in ("old", "new"):
        shutil.copytree(registration("nordic-glory").home / "data", name)
    saga = f'kind = "jarl"\nname = "Saga"\ndefense = 9\nabilities = [{"LONG, " * 3}]'
    saga = saga.replace("LONG", f'{{ text = "{"On and on. " * 90}" }}')
    Path("new/more.toml").write_text(f"[saga]\n{saga}")
    Path("new/art").mkdir()
    for card in ("blood", "blod"):
        Path(f"new/art/{card}.jpg").write_bytes(picture("red"))
    Path("old/art").mkdir()
    Path("old/art/gone.jpg").write_bytes(picture("red"))

    printed = run("cards print nordic-glory a.pdf --pack new --changed-since old")

    assert "Wrote 2 cards on 1 page" in printed.out
    assert "Note: art/blod.jpg is not used" in printed.err
    assert "Note: In old: art/gone.jpg is not used" in printed.err
    assert "below 5 points: saga." in printed.err
    with pdfplumber.open("a.pdf") as pdf:
        assert len(pdf.pages[0].images) == 1


def test_a_file_is_replaced_only_when_asked(run):
    Path("a.pdf").write_text("Mine")

    assert (run("cards print jack a.pdf").code, Path("a.pdf").read_text()) == (2, "Mine")
    assert run("cards print jack a.pdf --save-ink --force").code == 0
    assert Path("a.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("valhalla a.pdf --deck thegn", "Valhalla has no"),
        ("jack a.pdf --playmat", "has no playmat"),
        ("jack a.pdf --deck thegn", "has no decks"),
        ("jack a.pdf --paper a3", "a3"),
        ("jack a.png", "ends in .pdf"),
        ("jack a.png --format png", "fills a folder"),
        ("jack out --format tts --bleed", "no bleed"),
        ("jack out --format tts --url here", "https://"),
        ("jack out --format png --box", "Only cards"),
        ("nordic-glory a.pdf --deck thane", "thegn"),
    ],
)
def test_what_cannot_be_printed_is_refused_with_its_cause(run, line, cause):
    refused = run(f"cards print {line}")

    assert (refused.code, list(Path().iterdir())) == (2, [])
    assert cause in refused.err


def one_new_card(run):
    """Export Jack's pack as `old`, and again as `new` with a template for just one card."""
    run("cards export jack old --format toml")
    shutil.copytree("old", "new")
    Path("new/columns.toml").write_text('[j1]\nTemplate = "rare"')
    Path("new/templates/rare.svg").write_bytes(svg('<rect width="180" height="252" fill="red"/>'))
    return "--pack new --changed-since old"


@pytest.mark.parametrize(
    ("flag", "size"),
    [("", (750, 1050)), pytest.param("--bleed", (825, 1125), marks=pytest.mark.slow)],
)
def test_a_png_has_the_size_that_a_print_shop_asks_for(run, flag, size):
    report = json.loads(
        run(f"cards print jack out --format png {one_new_card(run)} {flag} --json").out
    )

    card = Image.open("out/j1.png")
    assert (card.size, card.mode, round(card.info["dpi"][0])) == (size, "RGB", 300)
    assert card.getcolors() == [(size[0] * size[1], (255, 0, 0))]
    assert report["files"] == ["j1.png", "copies.csv"]
    assert (
        Path("out/copies.csv").read_text("utf-8").splitlines()[1]
        == "j1.png,Rangers of the Golden Boar,1,"
    )


@pytest.mark.slow
def test_a_folder_with_files_is_written_to_only_when_asked_and_keeps_the_others(run):
    line = f"cards print jack out --format tts {one_new_card(run)}"
    Path("out").mkdir()
    Path("out/mine.txt").write_text("Mine")

    assert (run(line).code, run(f"{line} --force").code) == (2, 0)
    (card,) = json.loads(Path("out/jack.json").read_text())["ObjectStates"]
    face = card["CustomDeck"]["1"]["FaceURL"]
    assert Path(url2pathname(face.removeprefix("file://"))).parent.samefile("out")
    assert Path("out/mine.txt").read_text() == "Mine"
