"""The words of a check's Position and Expect cells."""

import pytest

from meadhall.packs.capabilities import Checks
from meadhall.packs.loader import open_files
from meadhall.workshop.checks.runner import run_checks
from tests.packs.workbooks import GLORY, as_csv, book, pack_with_checks, put
from tests.workshop.checks.running import GAME, failure, failures

POSITION = """
turn: 4; phase: movement; first: Blue
Red jarl defense: 31
Red elements: 2 Heart, Wood
Red hand: Battle Cry, 2 Blood
Red valhalla: Berserker
Red row 1: Hearth Keeper with 5 damage, empty, Foster Father
Blue row 1: Oath Warden, Oath Warden
Blue shield deck: 3 Berserker
"""


def test_the_example_checks_pass():
    outcomes = list(run_checks(pack_with_checks(), GAME))

    assert outcomes
    assert [outcome for outcome in outcomes if outcome.failures] == []


def test_what_a_position_leaves_out_has_its_default():
    expect = """turn is 1; phase is rituals; first is Red; rune is none; margin is none
    Red jarl is Liza Bladewind; Red jarl defense is 40; Blue hand is empty; Blue total is 0
    Red battlefield is empty; Red shield deck size is 24; Blue ritual deck size is 45"""

    assert failures("", "", expect) == []


@pytest.mark.parametrize(
    ("holds", "fails", "actual"),
    [
        ("Turn = 4", "turn is not 4", "4"),
        ("first player is blue", "first is Red", "blue"),
        ("winner is none", "winner is draw", "none"),
        ("Red's Jarl Defence is at most 31", "Red jarl defense is less than 31", "31"),
        ("Red elements are Wood, 2 Heart", "Red elements are Wood, Heart", "2 Heart, Wood"),
        ("Red hand has 2 Blood", "Red hand has 3 Blood", "Battle Cry, 2 Blood"),
        ("Red valhalla lacks Old Scar", "Red valhalla lacks Old Scar, Berserker", "Berserker"),
        ("Red hand size is at least 3", "Red hand size is more than 3", "3"),
        ("Blue shield deck size: 3", "Blue shield deck size: 24", "3"),
        ("Red row 2 is empty", "Red row 2 has Berserker", "empty"),
        (
            "Red row 1 is Hearth Keeper, -, Foster Father",
            "Red row 1 is Hearth Keeper, Foster Father",
            "Hearth Keeper, empty, Foster Father",
        ),
        ("Red Hearth Keeper's defense is 15", "Red Hearth Keeper defense is 20", "15"),
        ("Red row 1 column 3 enhancement is Ice", "Red r1c3 enhancement is none", "ice"),
        ("Blue r1c1 pinned is yes", "Blue r1c2 pinned is yes", "no"),
        ("Red Foster Father damage cap is none", "Red Foster Father damage cap is 0", "none"),
        ("Red Foster Father element is heart", "Red Foster Father element has sky", "Heart"),
    ],
)
def test_an_expectation_holds_or_fails_with_the_actual_value(holds, fails, actual):
    field, pointed, message = failure(POSITION, "", f"{holds}\n{fails}")

    assert field == "expect"
    assert fails.endswith(pointed)
    assert message.endswith(f"{pointed}, but it is {actual}.")


@pytest.mark.parametrize(
    ("line", "word", "says"),
    [
        ("Rde hand is empty", "Rde", 'Did you mean "Red"?'),
        ("Red jarl defnse is 3", "defnse", 'Did you mean "jarl defense"?'),
        ("Red Hearth Keeper atack is 3", "atack", 'Did you mean "attack"?'),
        ("Red Harth Keeper attack is 3", "Harth Keeper", 'Did you mean "Hearth Keeper"?'),
        ("Red hand has Blood, Batle Cry", "Batle Cry", 'Did you mean "Battle Cry"?'),
        ("Red Berserker attack is 3", "Berserker", "battlefield is Hearth Keeper, Foster Father"),
        ("Blue Oath Warden attack is 3", "Oath Warden", "Write a slot"),
        ("Red total is lots", "lots", "whole number"),
        ("Red total has 3", "has", "is at least"),
        ("Red total 3", "Red total 3", "lacks"),
        ("Red total is", "is", "A value must follow"),
        ("Red hand lacks nothing", "nothing", "Name a card"),
        ("phase is batle", "batle", 'Did you mean "battle"?'),
        ("Red shield deck has Berserker", "Red shield deck", '"shield deck size"'),
    ],
)
def test_a_faulty_expectation_points_at_the_wrong_word(line, word, says):
    _, pointed, message = failure(POSITION, "", line)

    assert pointed == word
    assert says in message


@pytest.mark.parametrize(
    ("position", "word", "says"),
    [
        ("Red row 1: Old Scar, Battle Cry", "Battle Cry", "does not belong here"),
        ("Red row 1: Hearth Keeper with 20 damage", "Hearth Keeper with 20 damage", "0 to 19"),
        ("Red row 2: Old Scar", "Old Scar", "behind an empty slot"),
        ("Red jarl defense: 41", "41", "1 to 40"),
        ("Red jarl: 30", "Red jarl", '"jarl defense"'),
        ("Red hand: Blood; Red hand: Heart", "Red hand", "earlier line"),
        ("Red hand: 999 Blood", "999 Blood", "at most 200"),
        ("Red hand lacks Blood", "lacks", "says what is so"),
        ("Red total: 3", "Red total", "can set only"),
        ("Red elements: Old Scar", "Old Scar", "not an Element"),
        ("Red shield deck: empty", None, "over already"),
    ],
)
def test_a_faulty_position_points_at_the_wrong_word(position, word, says):
    field, pointed, message = failure(position, "", "turn is 1")

    assert (field, pointed) == ("position", word)
    assert says in message


def test_a_cards_name_may_hold_a_comma_a_verb_or_a_number():
    sheets = book()
    for row, name in enumerate(["Ulf, Who Is Tall", "2 Ravens", "Night Has Fallen"], 2):
        put(sheets["Shields"], row, "Name", name)
    game = open_files(as_csv(sheets), [GLORY]).load()
    position = "Red row 1: Ulf, Who Is Tall, Night Has Fallen; Red hand: 2 Ravens, 2 2 Ravens"
    expect = "Red Ulf, Who Is Tall column is 1; Red Night Has Fallen row is 1; Red hand size is 3"

    assert failures(position, "", expect, game.require(Checks).check_language(game)) == []
