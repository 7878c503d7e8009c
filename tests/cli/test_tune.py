"""`meadhall tune`, with real packs and made-up results."""

import json
from functools import cache
from pathlib import Path

import pytest

import meadhall
from meadhall.lab.pack_numbers import number, with_number
from tests.lab.made_up import MadeUpGames

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def pairings(monkeypatch):
    """Games last five turns for each point of Battle Cry's bonus. Returns the decks that met."""
    bonus, met = cache(lambda game: number(game, "battle-cry.bonus")), set()

    def invent(stage, game_number):
        met.add(tuple(sorted(stage.lineup.seating(game_number)[2])))
        return {("length", "turns"): (2 * 5 * bonus(stage.lineup.game), 2)}, []

    monkeypatch.setattr("meadhall.cli.lab_experiment.open_executor", lambda *_: MadeUpGames(invent))
    return met


def test_it_writes_the_changed_pack_and_a_page_with_pictures(run, pairings):
    line = "tune nordic-glory battle-cry.bonus=4..7 --goal length=30 --decks thegn,drang,seid"
    report = json.loads(run(f"{line} --games 4 --save tuned --report page.html --json").out)
    expected = with_number(meadhall.load("nordic-glory"), "battle-cry.bonus", 6)

    assert (report["settings"], report["verdict"]) == ("battle-cry.bonus=6", "reached")
    assert meadhall.load("nordic-glory", pack="tuned").fingerprint == expected.fingerprint
    assert Path("page.html").read_text("utf-8").count("<img") == 3
    assert pairings == {("drang", "thegn"), ("seid", "thegn"), ("drang", "seid")}

    pairings.clear()
    assert "tuned exists already" in run(f"{line} --save tuned").err
    assert not pairings


def test_a_number_on_a_card_that_is_not_played_is_refused(run):
    ran = run("tune nordic-glory red-reaver.attack=4..7 --goal decks=50% --decks seid,varg")
    assert '"red-reaver.attack" has no part in these games.' in ran.err
