"""Playing a troll, what cannot touch it, and its upkeep (§9)."""

import pytest

from tests.games.nordic_glory.position_builder import blank, on_picked_shield, scenario, side
from tests.games.nordic_glory.scenario import BLUE, RED, drawn

# Strong enough to tie with a troll and two blanks.
GIANT = side("x y z", z=blank(attack=30))


def test_scenario_37_a_gift_troll_fights_for_its_side_and_goes_home_unpaid():
    """§9; R46."""
    red = side("a b c", a=blank(attack=30), hand="heart-troll", elements="heart")
    table = scenario(red, side("x y z / r . ."))
    table.play(RED, "heart-troll", "x")
    assert (table.board(BLUE), table.valhalla(BLUE)) == (drawn("T y z / r . ."), "x")
    assert (table.item(BLUE, 1), table.side(BLUE)["dice_due"]) == (30 + 10, 3)
    table.fight(lead=0)
    assert (table.board(BLUE), table.discard(RED)) == (drawn("r y z"), "heart-troll")
    assert (table.hand(BLUE), table.discard(BLUE)) == ("", "")


def test_r46_a_troll_must_take_a_row_one_shield_of_either_side():
    table = scenario(side("S b c / d . .", hand="heart-troll idle"))
    table.play(RED, "heart-troll")
    assert table.pickable(RED) == "b c x y z"
    table.pick(RED, "b")
    assert table.options(RED) == ["done"]


def test_r46_with_no_row_one_shield_a_troll_is_spent():
    table = scenario(side(". . .", hand="heart-troll"), side(". S ."))
    table.play(RED, "heart-troll")
    assert (table.discard(RED), table.board(RED)) == ("heart-troll", drawn(". . ."))


def test_scenario_38_a_group_with_a_troll_is_a_pair_at_most():
    """§9."""
    heart = blank(element="heart")
    assert scenario(side("T b c", b=heart, c=heart)).item(RED, 5) == 3
    assert scenario(side("T b c", b=heart)).item(RED, 5) == 3


def test_r47_nothing_that_says_shield_reaches_a_troll():
    card = on_picked_shield(
        "double attack of every shield\ndamage every shield by 99\ndestroy every shield"
    )
    red = side("T S c", c=blank(defense=99), card=card, jarl="liza-bladewind", elements="heart")
    table = scenario(red, side(". . ."))
    assert table.items(RED) == [65, *[0] * 9]
    table.play(RED, "card")
    assert table.refusal(RED, table.key(RED, "T")).rule == "R47"
    table.pick(RED, "c")
    assert (table.board(RED), table.item(RED, 1)) == (drawn("T S ."), 60)


def test_r47_a_troll_never_moves():
    table = scenario(side("T b c", c=blank(enhancement="raven")), at="movement")
    for key in ("swap:r1c1-r1c2", "swap:r1c1-r2c1", "raven:r1c3-r1c1"):
        assert table.refusal(RED, key).rule == "R47"


@pytest.mark.parametrize(("choice", "stone", "defense"), [("upkeep:r1c1", 2, 30), ("done", 3, 31)])
def test_scenario_39_upkeep_is_paid_before_the_jarl_acts(choice, stone, defense):
    """§9."""
    e = blank(element="stone")
    red = side("S b c / d e .", e=e, jarl="warden", elements="stone " * 3, defense=30)
    table = scenario(red, GIANT)
    table.fight(lead=0)
    table.answer(RED, choice)
    assert table.side(RED)["jarl"]["elements"] == {"stone": stone}
    assert table.jarl_defense(RED) == defense


def test_r48_each_troll_costs_its_own_matching_element_every_turn():
    red = side("T T S", hand="a", elements="heart sky")
    table = scenario(red, side("x y z", x=blank(attack=80)))
    table.fight(lead=0)
    assert table.options(RED) == ["upkeep:r1c1", "upkeep:r1c2", "done"]
    table.answer(RED, "upkeep:r1c2")
    assert (table.board(RED), table.discard(RED)) == (
        drawn(". T ."),
        "heart heart-troll stone-troll",
    )


def test_r48_a_paid_troll_is_due_again_next_turn():
    table = scenario(side("T b c", elements="heart heart"), GIANT)
    for _ in range(2):
        table.pass_to("resolution")
        table.answer(RED, "upkeep:r1c1")
    assert (table.discard(RED), table.board(RED)) == ("heart heart", drawn("T b c"))


def test_r48_unpaid_trolls_leave_together():
    """Had `T` left alone, `f` would have crossed to column 1."""
    table = scenario(side("T S c / . . f"), side("x y z", x=blank(attack=55)))
    table.fight(lead=0)
    assert table.board(RED) == drawn(". f c")


def test_r5_the_first_player_pays_upkeep_first():
    red, blue = side("T b c", elements="heart"), side("S y z", elements="stone")
    table = scenario(red, blue, at="resolution", first=BLUE)
    table.answer(BLUE, "done")
    assert table.asked == (RED, "upkeep")
