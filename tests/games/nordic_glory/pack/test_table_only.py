"""A card that is marked table only is printed, and left out of play and the lab."""

import json
from random import Random

import pytest

from meadhall.kernel.capabilities import DeckLists
from meadhall.kernel.state import Journal
from meadhall.packs.capabilities import CardFaces, Checks
from meadhall.packs.decks import with_lists
from tests.cli.test_cards import save
from tests.packs.workbooks import FINGERPRINT, as_csv, book, load, notes, problems, put
from tests.workshop.checks.running import failures

# Thegn has one of each.
MARKED = {"Shields": "hearth-keeper", "Rituals": "battle-cry"}
WITHOUT = "plays without 2 table-only cards: Battle Cry, Hearth Keeper."


def edit(sheets, title, card, **cells):
    row = next(number for number, cells in enumerate(sheets[title], 1) if cells[1] == card)
    for heading, value in cells.items():
        put(sheets[title], row, heading.replace("_", " "), value)


def marked():
    sheets = book()
    for title, card in MARKED.items():
        edit(sheets, title, card, Table_only="yes")
    edit(sheets, "Rituals", "battle-cry", Play="shout at the table")
    del sheets["Checks"]
    return sheets


@pytest.fixture(scope="module")
def game():
    return load(as_csv(marked()))


def dealt(game):
    """A game after its setup, and a function that gives one viewer's log of that."""
    state, rng = game.new(), Random(1)
    journal = state.journal = Journal()
    while state.chance:
        state.resolve(state.chance.sample(rng))
    events = journal.events
    return state, lambda seat: [e.text for e in events if e.audience is None or seat in e.audience]


def test_a_deck_plays_that_many_cards_short_and_the_log_says_so(game):
    red = game.new().view(0)["sides"][0]

    assert (red["shield_deck"]["count"], red["ritual_deck"]["count"]) == (23, 44)
    assert f"Red {WITHOUT}" in dealt(game)[1](1)


def test_it_is_printed_alone_and_in_its_deck_which_is_legal(game):
    cards, lists = game.require(CardFaces).card_set(game), game.require(DeckLists)
    report = lists.report(game, lists.pack_decks(game)["thegn"], None)

    assert "Add 3 to your total" in cards.faces["battle-cry"].text[0].text
    assert sum(cards.decks["thegn"].values()) == 1 + 24 + 45
    assert (report["legal"], report["notes"]) == (True, [f"Thegn (stand-in) {WITHOUT}"])


def test_a_hidden_list_shows_only_how_many_and_no_sample_holds_one(game):
    lists = game.require(DeckLists)
    text = lists.report(game, lists.pack_decks(game)["thegn"], None)["text"]
    state, log = dealt(with_lists(game, [text, None]))

    assert f"Red {WITHOUT}" in log(0)
    for viewer in (1, None):
        assert "Red plays without 2 table-only cards." in log(viewer)
        assert not any("Hearth Keeper" in line for line in log(viewer))
    for seed in range(20):
        red = state.resample(1, Random(seed)).sides[0]
        held = red.hand.cards() + red.shield_deck.cards() + red.ritual_deck.cards()
        assert len(held) == 23 + 44 - 6
        assert {game.config.cards[card].id for card in held}.isdisjoint(MARKED.values())


def test_a_position_cannot_hold_one(game):
    language = game.require(Checks).check_language(game)

    (failure,) = failures("Red hand: Battle Cry", "", "turn is 1", language)

    assert failure.message == "Battle Cry is table only, so it is left out of play."


def test_a_jarl_plays_with_its_defense_and_no_abilities():
    sheets = book()
    edit(sheets, "Jarls", "liza-bladewind", Table_only="yes")
    game = load(as_csv(sheets))
    position = "Red row 1: Hearth Keeper; Red elements: Heart"

    assert failures(position, "", "Red total is 5") == []
    language = game.require(Checks).check_language(game)
    assert failures(position, "", "Red total is 4; Red jarl defense is 40", language) == []
    assert any(
        "Liza Bladewind, the Jarl of Red, is table only" in line for line in dealt(game)[1](None)
    )


def test_a_card_with_no_lines_is_told_of_the_mark():
    sheets = book()
    edit(sheets, "Rituals", "battle-cry", Play="")

    (problem,) = problems(as_csv(sheets))

    assert problem.endswith("mark it Table only.")


def test_an_older_workbook_may_have_a_column_of_its_own_in_that_place():
    sheets = book()
    put(sheets["Rituals"], 1, "Table only", "Proofread")
    put(sheets["Rituals"], 2, "Proofread", "yes")

    assert load(as_csv(sheets)).fingerprint == FINGERPRINT
    assert "Proofread" in notes(as_csv(sheets))[0]


@pytest.mark.slow
def test_check_diff_and_the_lab_say_what_is_left_out(run):
    save("mine", marked())

    assert f"Thegn (stand-in) {WITHOUT}" in run("cards check mine").out
    assert "Table only: (empty) -> yes" in run("cards diff nordic-glory mine").out
    report = json.loads(run("simulate nordic-glory --pack mine --games 2 --workers 1 --json").out)
    assert (report["crashed"], f"Thegn (stand-in) {WITHOUT}" in report["findings"]) == (0, True)
    assert "hearth-keeper" not in json.dumps(report["cards"])
