"""Placing, the free swap, Raven, Ice, cages and the moves that cards make or grant (§5.2)."""

import pytest

from tests.games.nordic_glory.position_builder import (
    blank,
    jarl,
    on_picked_shield,
    ritual,
    scenario,
    side,
)
from tests.games.nordic_glory.scenario import BLUE, RED, drawn

RAVEN = blank(enhancement="raven")
ICE = blank(enhancement="ice")
# Its Ice stands across from Red's column 1.
WITH_ICE = side("x y z", z=ICE)


def starting(table, verb):
    return [key for key in table.options(RED) if key.startswith(verb)]


def test_scenario_18_an_empty_column_is_filled_first():
    """§5.2."""
    table = scenario(side("a . c", hand="h"), at="movement")
    assert starting(table, "place") == ["place:h:c2"]


@pytest.mark.parametrize(("column", "slot"), [("c1", "r2c1"), ("c2", "r3c2")])
def test_scenario_18_a_shield_drops_into_the_frontmost_open_slot(column, slot):
    """§5.2."""
    board = """
        row 1:  a  b  c
        row 2:  .  e  f
        row 3:  .  .  g
    """
    table = scenario(side(board, hand="h"), at="movement")
    assert starting(table, "place") == ["place:h:c1", "place:h:c2"]
    table.answer(RED, f"place:h:{column}")
    assert table.piece("h")["slot"] == slot
    assert table.hand(RED) == ""


def test_r12_one_placement_a_phase_and_only_of_a_shield():
    table = scenario(side("a b c", hand="d e idle"), at="movement")
    table.refusal(RED, "place:idle:c1")
    table.answer(RED, "place:d:c1")
    assert starting(table, "place") == []
    table.refusal(RED, "place:e:c2")


def test_r12_a_card_follows_the_column_rule_and_leaves_the_placement_unspent():
    muster = ritual(trigger="in movement\nplace 1 from hand")
    table = scenario(side("a . c", hand="d e", muster=muster))
    table.play(RED, "muster")
    table.pass_to("movement")
    table.answer(RED, "card:d")
    assert table.options(RED) == ["column:c2"]
    table.answer(RED, "column:c2", "place:e:c1")
    assert table.board(RED) == drawn("a d c / e . .")


def test_r12_a_card_puts_nothing_onto_a_full_battlefield():
    table = scenario(side("a b c / d e f / g h i", hand="j", muster=ritual("place 1 from hand")))
    table.play(RED, "muster")
    assert (table.asked, table.hand(RED)) == ((RED, "rituals"), "j")


def test_scenario_26_a_placed_shield_may_fly_but_not_join_the_free_swap():
    """§5.2."""
    table = scenario(side("a b c", hand="d", d=RAVEN), at="movement")
    table.answer(RED, "place:d:c1")
    for swap in ("r1c1-r2c1", "r2c1-r2c2", "r2c1-r3c1"):
        assert table.refusal(RED, f"swap:{swap}").rule == "R13"
    table.answer(RED, "swap:r1c2-r1c3", "raven:r2c1-r1c3")
    assert table.board(RED) == drawn("a c d / b . .")
    assert table.refusal(RED, "raven:r1c3-r1c1").rule == "R14"

    table.pass_to("movement")
    assert {"swap:r1c2-r1c3", "raven:r1c3-r1c1"} <= set(table.options(RED))


def test_scenario_27_a_sideways_step_slides_forward_and_spends_the_swap():
    """§5.2."""
    board = """
        row 1:  a  b  c
        row 2:  d  .  .
        row 3:  g  .  .
    """
    table = scenario(side(board), at="movement")
    table.answer(RED, "swap:r3c1-r3c2")
    assert table.board(RED) == drawn("""
        row 1:  a  b  c
        row 2:  d  g  .
        row 3:  .  .  .
    """)
    assert table.options(RED) == ["done"]


def test_r13_the_free_swap_needs_a_shared_edge():
    table = scenario(side("a b c / . e ."), at="movement")
    assert starting(table, "swap") == [
        *("swap:r1c1-r1c2", "swap:r1c1-r2c1", "swap:r1c2-r1c3", "swap:r1c2-r2c2"),
        *("swap:r1c3-r2c3", "swap:r2c1-r2c2", "swap:r2c2-r2c3", "swap:r2c2-r3c2"),
    ]
    table.refusal(RED, "swap:r1c1-r2c2")


def test_r13_a_backward_step_changes_nothing_and_is_spent():
    table = scenario(side("a b c"), at="movement")
    table.answer(RED, "swap:r1c1-r2c1")
    assert (table.board(RED), table.options(RED)) == (drawn("a b c"), ["done"])


def test_r14_each_raven_flies_once_and_being_a_partner_is_free():
    table = scenario(side("a b c / d . .", a=RAVEN, c=RAVEN), at="movement")
    assert table.refusal(RED, "raven:r1c2-r2c1").rule == "R14"
    table.answer(RED, "raven:r1c1-r1c3", "raven:r1c1-r3c2")
    assert table.board(RED) == drawn("d b a / . c .")
    assert starting(table, "raven") == []
    assert starting(table, "swap")


def test_r14_a_flight_that_settling_undoes_is_spent():
    table = scenario(side("a b c", a=RAVEN), at="movement")
    table.answer(RED, "raven:r1c1-r3c2")
    assert (table.board(RED), starting(table, "raven")) == (drawn("a b c"), [])


def test_r15_a_pinned_shield_is_no_party_to_a_swap_or_a_flight():
    table = scenario(side("a b c / d . .", a=RAVEN, c=RAVEN), WITH_ICE, at="movement")
    for key in ("swap:r1c1-r1c2", "swap:r1c1-r2c1", "raven:r1c1-r2c2", "raven:r1c3-r1c1"):
        assert table.refusal(RED, key).rule == "R15"
    assert "swap:r2c1-r2c2" in table.options(RED)


def test_r15_ice_stops_cards_and_runes_but_not_a_return_to_hand():
    cards = {
        "push": on_picked_shield("move it anywhere"),
        "recall": on_picked_shield("return it to hand"),
    }
    red = side("a b c / d . .", d=blank(rune="energy"), **cards)
    table = scenario(red, WITH_ICE, ritual_plays=2)
    table.play(RED, "push")
    assert table.refusal(RED, table.key(RED, "a")).rule == "R15"
    table.pick(RED, "done")
    table.play(RED, "recall", "a")
    assert table.hand(RED) == "a"

    table = scenario(red, WITH_ICE)
    table.roll_rune("energy")
    assert table.refusal(RED, "rune:r2c1-r1c1").rule == "R15"


def test_r15_pins_are_read_afresh_and_only_ice_in_row_one_pins():
    table = scenario(side("a b c / d . .", d=ICE), side("x y z", y=ICE), at="movement")
    assert table.each("pinned", "abcdxyz") == [False, True, *[False] * 5]

    table = scenario(side("a b c / d . .", d=ICE), WITH_ICE, at="movement", first=BLUE)
    table.answer(BLUE, "swap:r1c2-r1c3", "done")
    assert table.each("pinned", "ab") == [False, True]


def test_r15_a_shield_may_walk_into_a_pin_and_two_ice_shields_hold_each_other():
    table = scenario(side(". b c", b=ICE), WITH_ICE, at="movement")
    table.answer(RED, "swap:r1c1-r1c2")
    assert table.each("pinned", "bz") == [True, True]


def test_a_caged_shield_neither_moves_nor_is_swapped_with():
    """§5.2."""
    table = scenario(
        side("a b c", a=RAVEN, c=RAVEN, cage=on_picked_shield("cage it through next turn"))
    )
    table.play(RED, "cage", "a")
    table.pass_to("movement")
    assert [key for key in table.options(RED) if "r1c1" in key] == []
    assert "raven:r1c3-r1c2" in table.options(RED)


def test_r16_each_shield_has_its_own_granted_move_if_it_qualifies_at_that_moment():
    sky = blank(element="sky")
    chief = jarl({"standing": "let qualifying shield where row is 1 move one step"})
    red = side("a b c / d . .", a=sky, d=sky, chief=chief, elements="sky")
    table = scenario(red, at="movement")
    assert starting(table, "granted") == ["granted:r1c1-r1c2", "granted:r1c1-r2c1"]
    table.answer(RED, "granted:r1c1-r2c1", "granted:r1c1-r1c2")
    assert table.board(RED) == drawn("b d c / a . .")
    assert starting(table, "granted") == []
    assert starting(table, "swap")


def test_r16_of_two_grants_a_move_spends_the_lesser():
    grants = "let qualifying shield move anywhere\nlet qualifying shield swap with a neighbour"
    red = side("a b c", a=blank(element="sky"), chief=jarl({"standing": grants}), elements="sky")
    table = scenario(red, at="movement")
    table.answer(RED, "granted:r1c1-r1c2")
    assert "granted:r1c2-r3c3" in table.options(RED)


def test_scenario_28_a_row_swap_skips_a_troll_and_a_pin():
    """R17."""
    board = """
        row 1:  T  b  c
        row 2:  d  e  f
    """
    table = scenario(side(board, rows=ritual("swap own rows 1 and 2")), side("x y z", x=ICE))
    table.play(RED, "rows")
    assert table.board(RED) == drawn("""
        row 1:  T  e  c
        row 2:  d  b  f
    """)


def test_r17_a_row_swap_skips_an_empty_slot_and_a_cage():
    rows = on_picked_shield("cage it\nswap own rows 1 and 2")
    table = scenario(side("a b c / d e .", rows=rows))
    table.play(RED, "rows", "e")
    assert table.board(RED) == drawn("d b c / a e .")


def test_a_card_moves_a_shield_only_as_far_as_it_says_and_never_across():
    table = scenario(side("a b c", nudge=on_picked_shield("move it one step")))
    table.play(RED, "nudge", "x")
    assert table.options(RED) == ["pick:enemy-r1c2", "pick:enemy-r2c1"]
    table.pick(RED, "y")
    assert table.board(BLUE) == drawn("y x z")
