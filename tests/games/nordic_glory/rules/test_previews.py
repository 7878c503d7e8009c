"""An option's preview says what it would do, and nothing that the seat may not know."""

import pytest

from tests.games.nordic_glory.position_builder import blank, ritual, scenario, side, strike
from tests.games.nordic_glory.scenario import RED


def preview(table, key):
    options = table.state.describe_options(RED)
    return next(option["preview"] for option in options if option["key"] == key)


def test_a_swap_and_a_placement_preview_the_lead():
    """§6.1: only Row 1 counts its base attack. A blank shield has 5."""
    table = scenario(side("a b c / d . .", d=blank(attack=9)), side("x y z"), at="movement")
    assert preview(table, "swap:r1c1-r2c1") == {"lead": 9 + 5 + 5 - 15}

    table = scenario(side("a b .", hand="d", d=blank(attack=7)), side("x y z"), at="movement")
    assert preview(table, "place:d:c3") == {"lead": 5 + 5 + 7 - 15}


def test_a_pick_previews_the_damage_the_fall_and_the_spill():
    """§7: card damage destroys a shield at 0, and the excess goes to the Jarl."""
    blue = side("x y z", x=blank(defense=12), y=blank(defense=6))
    table = scenario(side("a b c", hand="bolt", bolt=strike(8)), blue)
    assert preview(table, "play:bolt") == {}
    table.play(RED, "bolt")

    assert preview(table, "pick:enemy-r1c1") == {"lead": 0, "defense": {"enemy-r1c1": -8}}
    assert preview(table, "pick:enemy-r1c2") == {
        "lead": 5,
        "gone": ["enemy-r1c2"],
        "jarls": [0, -2],
    }


def test_a_card_that_rolls_has_no_preview():
    gamble = ritual("roll a die\ndamage enemy jarl by roll")
    table = scenario(side("a b c", hand="gamble", gamble=gamble))

    assert preview(table, "play:gamble") == {}


@pytest.mark.parametrize(("held", "left"), [("blood", "smite"), ("smite", "blood")])
def test_a_card_that_turns_on_what_the_enemy_holds_has_no_preview(held, left):
    """R49: the damage would tell whether the hidden card is an Element."""
    lines = ["reveal enemy hand", "discard all elements from enemy hand"]
    toll = ritual("\n".join([*lines, "damage enemy jarl by enemy hand size"]))
    blue = side("x y z", hand=held, ritual_deck=left, smite=strike(1))

    assert preview(scenario(side("a b c", toll=toll), blue), "play:toll") == {}
