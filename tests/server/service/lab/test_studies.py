"""The studies that the workshop offers, and what they write into a designer's sheets."""

import threading

import pytest

from meadhall.kernel.capabilities import DeckLists
from meadhall.kernel.errors import InputError
from meadhall.server.service.lab.choices import lab_choices
from meadhall.server.service.lab.job import BOTS, LabJob
from meadhall.server.service.lab.proposals import sheets_with_deck, sheets_with_numbers
from meadhall.server.service.lab.studies import PreparedStudy
from meadhall.server.service.pack_jobs import built_in, open_sheets, sheets_in

GLORY = "nordic-glory"


@pytest.fixture(scope="module")
def sheets():
    return sheets_in(built_in(GLORY))


@pytest.mark.parametrize(
    ("game", "studies"),
    [
        ("valhalla", "balance tuning"),
        ("jack", "balance opinion ablation tuning"),
        (GLORY, "balance opinion grid ablation deck_search tuning"),
    ],
)
def test_a_game_is_offered_only_the_studies_that_it_supports(game, studies):
    offered = lab_choices(game, sheets_in(built_in(game)), None)

    assert [study["name"] for study in offered["studies"]] == studies.split()
    assert all(study["bot"] in BOTS for study in offered["studies"])
    assert len({number["label"] for number in offered["numbers"]}) == len(offered["numbers"])


def test_a_grid_never_takes_a_deck_for_a_file(sheets, tmp_path):
    (path := tmp_path / "deck.txt").write_text("A private note")
    job = LabJob(GLORY, sheets, None, "", "grid", 1, "random", decks=["thegn", str(path)])

    with pytest.raises(InputError, match="There is no deck") as refusal:
        PreparedStudy.of(job, threading.Event())
    assert "private" not in str(refusal.value)


def test_a_tuned_number_changes_its_own_cell_and_no_other(sheets):
    tuned = sheets_with_numbers(GLORY, sheets, {"wolfskin-cloak.wolves": 7})

    rows = [pair for title in sheets for pair in zip(sheets[title], tuned[title], strict=True)]
    cells = [pair for old, new in rows for pair in zip(old, new, strict=True)]
    assert [new for old, new in cells if old != new] == ["bonus = 2, wolves = 7"]


def test_a_found_deck_never_replaces_one_that_has_its_name(sheets):
    game = open_sheets(GLORY, sheets).load()
    before = game.pack["decks"]
    cards = cards_of(game, "drang")

    edited = sheets_with_deck(GLORY, sheets, before["thegn"]["name"], cards)

    after = open_sheets(GLORY, edited).load()
    (added,) = after.pack["decks"].keys() - before.keys()
    assert after.pack["decks"][added]["name"] == f"{before['thegn']['name']} (2)"
    assert cards_of(after, added) == cards
    assert all(after.pack["decks"][deck] == before[deck] for deck in before)


def cards_of(game, deck):
    lists = game.require(DeckLists)
    return dict(lists.report(game, lists.pack_decks(game)[deck], None)["cards"])
