"""`ablate` and `deck search`, with real games in this process."""

import json
from pathlib import Path

import pytest

from tests.lab.equal_cards import SameProcess, equal_cards

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def small_pack(monkeypatch):
    """One shield has a name that a page must not take for markup."""
    game = equal_cards(shield0={"name": "<i>Odd</i>", "attack": 30})
    monkeypatch.setattr("meadhall.cli.lab_experiment.open_executor", lambda *_: SameProcess())
    monkeypatch.setattr("meadhall.cli.ablate.load_game", lambda *_: game)
    monkeypatch.setattr("meadhall.workshop.game_lookup.game_with", lambda *_: game)


def test_ablate_ranks_every_part_and_draws_the_ranking(run):
    ran = run("ablate nordic-glory --bots random --games 1 --json --report page.html")
    kinds = [part["kind"] for part in json.loads(ran.out)["parts"]]
    page = Path("page.html").read_text("utf-8")

    # The other shields are already as ordinary as their blanks.
    assert [*map(kinds.count, ("Jarl ability", "shield", "ritual"))] == [6, 2, 24]
    assert (page.count("<img"), "<i>Odd" in page, "&lt;i&gt;Odd" in page) == (1, False, True)


def test_deck_search_writes_lists_that_deck_check_accepts_and_replaces_none(run):
    line = "deck search --bot random --games 20 --keep 2 --out found"
    ran = run(f"{line} --report page.html")

    assert "Found 1 scores " in ran.out
    assert "<pre" in Path("page.html").read_text("utf-8")
    assert run("deck check found/found-2.txt").out.endswith("Found 2 is a legal deck.\n")
    assert run(line).err.startswith("found exists already")
