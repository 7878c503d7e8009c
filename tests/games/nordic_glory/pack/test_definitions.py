"""A pack's own keywords, enhancements, runes, elements and tokens, as sheets and in print."""

import openpyxl
import pytest

import meadhall
from meadhall.games.nordic_glory.pack.faces import card_set
from tests.games.nordic_glory.cards.idea_pack import FOLDER
from tests.games.nordic_glory.samples import GAME, save_pack

pytestmark = pytest.mark.slow


def test_they_survive_a_workbook(run, tmp_path):
    run(f"cards export nordic-glory ideas.xlsx --pack {FOLDER}")
    packs = [meadhall.load("nordic-glory", pack=pack) for pack in (FOLDER, tmp_path / "ideas.xlsx")]
    assert packs[0].fingerprint == packs[1].fingerprint
    assert {"wolf", "storm", "idea-98"} <= card_set(packs[1]).faces.keys()


def test_a_workbook_needs_none_of_their_sheets(run, tmp_path):
    save_pack(tmp_path / "plain")
    run("cards export nordic-glory mine.xlsx --pack plain")
    book = openpyxl.load_workbook(tmp_path / "mine.xlsx")
    for title in ("Tokens", "Keywords", "Enhancements", "Runes"):
        del book[title]
    book.save(tmp_path / "mine.xlsx")
    loaded = meadhall.load("nordic-glory", pack=tmp_path / "mine.xlsx")
    assert loaded.fingerprint == GAME.fingerprint
