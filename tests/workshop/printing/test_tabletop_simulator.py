"""Deck sheets and the saved object, against the limits and fields of the game's documentation."""

import json
from collections import Counter
from io import BytesIO

import pytest
from PIL import Image

from meadhall.workshop.printing.exports import PictureExport
from meadhall.workshop.printing.jobs import PrintSettings, PrintSource, plan_job, run_here
from meadhall.workshop.printing.tabletop_simulator import TabletopSimulatorExport, grid_for
from tests.workshop.printing.templates.samples import glory, svg


def test_any_number_of_cards_has_a_grid_of_at_most_ten_by_seven():
    for count in range(1, 71):
        columns, rows = grid_for(count)
        assert (2 <= columns <= 10, 2 <= rows <= 7, columns * rows >= count) == (True,) * 3


def test_every_copy_is_in_its_decks_pile_and_points_at_its_own_face():
    every = dict.fromkeys(glory().reference()["cards"], 1)
    job = plan_job(PrintSource(glory()), PrintSettings(), ["thegn", every])
    export = TabletopSimulatorExport(job, "https://cards.invalid/a/")
    files = {f"https://cards.invalid/a/{each.name}": each for each in export.pictures}

    saved = json.loads(export.index({each.name: each.name for each in export.pictures})[1])

    names = Counter()
    for pile in saved["ObjectStates"]:
        cards = pile.get("ContainedObjects", [pile])
        assert pile.get("DeckIDs", [pile.get("CardID")]) == [card["CardID"] for card in cards]
        for card in cards:
            number, place = divmod(card["CardID"], 100)
            custom = pile["CustomDeck"][str(number)]
            sheet, (back,) = files[custom["FaceURL"]], files[custom["BackURL"]].tiles
            tile, (columns, rows) = sheet.tiles[place], sheet.grid
            assert (custom["NumWidth"], custom["NumHeight"]) == (columns, rows)
            assert max(columns * tile.width, rows * tile.width * 7 / 5) <= 4096
            assert (tile.side.name, custom["BackIsHidden"]) == (card["Nickname"], True)
            assert back.side.name == job.faces[tile.card].back.title
            names[tile.card] += 1
    assert names == Counter(job.cards)
    assert (10, 7) in {each.grid for each in export.pictures}


@pytest.mark.slow
def test_a_sheet_is_rgb_with_its_cards_in_rows():
    tints = {"blood": (255, 0, 0), "sea": (0, 255, 0), "sky": (0, 0, 255)}
    columns = {card: {"Tint": f"rgb{tint}"} for card, tint in tints.items()}
    template = svg('<rect inkscape:label="fill {Tint}" width="180" height="252"/>')
    source = PrintSource(glory(), {}, {"templates/card.svg": template}, columns)
    job = plan_job(source, PrintSettings(), [dict.fromkeys(tints, 2)])

    steps = list(PictureExport(job, "tts", "/cards").steps(run_here))

    sheet = Image.open(BytesIO(next(step.file[1] for step in steps if step.file)))
    assert (sheet.mode, sheet.size, steps[-1].done) == ("RGB", (2250, 2100), 4)
    for place, card in enumerate(job.faces):
        assert sheet.getpixel((750 * place + 9, 1040)) == pytest.approx(tints[card], abs=3)
