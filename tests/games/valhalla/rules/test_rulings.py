"""The rulings and options that the acceptance scenarios leave out."""

import pytest

import meadhall
from meadhall.kernel.errors import InputError
from tests.games.valhalla.scenario import BLUE, RED, Scenario, loaded, position, throw


def test_the_die_has_two_blanks_and_each_rune_once():
    """R1."""
    outcomes = dict(loaded().new().chance.outcomes())
    assert outcomes == pytest.approx({0: 2 / 6, 1: 1 / 6, 2: 1 / 6, 3: 1 / 6, 4: 1 / 6})


def test_corners_cost_nothing():
    """R2."""
    assert throw(3, "11 23").moves == ["11-14", "23-26"]


def test_blue_plays_by_the_same_rules_and_can_win():
    """R3, §7."""
    table = throw(0, "20", "18 35")
    table.roll(2)
    assert (table.options(BLUE), table.moves) == (["18-20", "35-off"], [])
    table.answer(BLUE, "18-20")
    assert (table.fleets, table.thrower) == (("18", "20 35"), RED)

    table = throw(0, "20", "35")
    table.roll(1)
    table.answer(BLUE, "35-off")
    assert table.state.result == (0, 1)


def test_a_number_that_no_ship_can_use_ends_the_turn():
    """R4."""
    table = throw(2, "27", "25 26 28 29")
    assert (table.fleets, table.thrower) == (("27", "25 26 28 29"), BLUE)


def test_like_ships_are_one_choice_and_unlike_ships_two():
    """R5."""
    assert throw(1, "w3 32 32 32").moves == ["enter", "32-33"]
    assert throw(4, "19 19 19d 19d").moves == ["19d-23", "19-23"]


def test_an_enemy_on_the_entry_space_leaves_other_moves():
    """R6."""
    assert throw(2, "w5 9", "w5 2").moves == ["9-11"]


def test_no_ship_goes_back_behind_space_1():
    """R7."""
    assert throw(4, "4 8 12 16 20 24", "25 26").moves == []
    assert throw(1, "1 2 3 4 5 6", "25 26").moves == ["6-7"]


def test_neighbours_in_the_first_two_rows_have_no_protection():
    """§5.3."""
    assert throw(2, "5 13", "6 7 14 15").play("5-7").fleets == ("7 13", "5 6 14 15")
    assert throw(3, "5 13", "6 7 14 15").moves == ["5-8", "13-16"]


def test_special_spaces_do_nothing_to_a_passing_ship():
    """§5.3."""
    assert throw(3, "28", "29").play("28-31").fleets == ("31", "29")
    assert throw(4, "17", "19d").play("17-21").fleets == ("21", "19d")


def test_any_number_of_ships_stack():
    """§5.3."""
    assert throw(1, "31 32 32 32 32 32").play("31-32").fleets[RED] == "32 32 32 32 32 32"


def test_a_ship_leaves_a_stack_for_an_empty_space():
    """R8."""
    assert throw(2, "29 29").play("29-31").fleets[RED] == "29 31"


def test_a_damaged_ship_counts_as_company_in_a_stack():
    """R8."""
    assert throw(2, "5 19 19d", "21").moves == ["5-7"]
    assert throw(4, "5 19d 19d", "23").moves == ["5-9"]


def test_a_ship_sent_back_to_the_first_row_shuts_the_gate_again():
    """R9."""
    table = throw(3, "27 35", "19")
    assert table.moves == ["27-30", "35-off"]
    table.play("27-30").roll(0, 1)
    assert table.moves == ["1-2"]


def test_a_shut_gate_bars_every_move_past_it():
    """R9."""
    assert throw(4, "5 32 33").moves == ["5-9"]


def test_an_exact_throw_leaves_no_remainder():
    """§5.4."""
    table = throw(2, "20 34").play("34-off")
    assert (table.fleets[RED], table.thrower) == ("20", BLUE)


def test_a_remainder_bears_off_and_leaves_another():
    """R10."""
    table = throw(4, "20 34 35").play("35-off")
    assert table.moves == ["20-23", "34-off"]
    assert table.play("34-off").moves == ["20-21"]


def test_a_remainder_goes_backward_if_it_must():
    """R10."""
    assert throw(4, "25 34", "26 27").play("34-off").moves == ["25-23"]


def test_a_remainder_is_lost_on_a_damaged_ship():
    """R10, R15."""
    table = throw(4, "19d 35").play("35-off")
    assert (table.fleets[RED], table.thrower) == ("19d", BLUE)


def test_a_backward_swap_carries_the_enemy_forward():
    """R11."""
    assert throw(3, "25", "22 26 27").play("25-22").fleets == ("22", "25 26 27")


def test_a_ship_swapped_into_a_harbour_is_safe():
    """R12."""
    table = throw(2, "20 27 29", "31").play("29-31")
    assert table.fleets == ("20 27 31", "29")
    table.roll(0, 2)
    assert table.moves == ["20-22", "31-33"]


def test_a_ship_swapped_into_the_shipyard_is_sound():
    """R13, R15."""
    assert throw(4, "19d", "23").play("19d-23").fleets == ("23", "19")


def test_the_shoal_catches_a_backward_move_and_a_remainder():
    """R14."""
    assert throw(1, "31", "32").play("31-30").fleets[RED] == "19d"
    assert throw(4, "28 34").play("34-off", "28-30").fleets[RED] == "19d"


def test_a_damaged_ship_joins_its_own_fleet_in_the_shipyard():
    """§6.2."""
    assert throw(3, "19 19d 27").play("27-30").fleets[RED] == "19 19d 19d"


def test_a_damaged_enemy_closes_the_shipyard_too():
    """R14."""
    assert throw(3, "27", "19d").play("27-30").fleets == ("1", "19d")


def test_a_wreck_takes_the_lowest_space_that_neither_fleet_holds():
    """R14: it swaps with nobody, and the blockade behind it is no obstacle."""
    table = throw(2, "1 3 28", "2 5 19 25 26").play("28-30")
    assert table.fleets == ("1 3 4", "2 5 19 25 26")


def test_gebo_repairs_one_ship_and_only_if_it_moves():
    """R15."""
    assert throw(4, "19d 19d").play("19d-23").fleets[RED] == "19d 23"
    assert throw(4, "14 19d").play("14-18").fleets[RED] == "18 19d"
    assert throw(4, "19 19d").play("19-23").fleets[RED] == "19d 23"


def test_a_repair_obeys_the_landing_rules_and_never_goes_backward():
    """R15."""
    assert throw(4, "19d 23").moves == ["23-27"]
    assert throw(4, "19d 19d", "23").thrower == BLUE


def test_a_sound_ship_leaves_damaged_ones_behind():
    """§6.2."""
    table = throw(1, "19 19d")
    assert table.moves == ["19-20"]
    assert table.play("19-20").fleets[RED] == "19d 20"


@pytest.mark.parametrize(
    ("fleet", "even", "two_or_more"),
    [
        ("25 26", [[25, 26]], [[25, 26]]),
        ("34 35", [[34, 35]], [[34, 35]]),
        ("25 26 27", [], [[25, 26, 27]]),
        ("25 26 27 28", [[25, 26, 27, 28]], [[25, 26, 27, 28]]),
        ("31 32 33 34 35", [], [[31, 32, 33, 34, 35]]),
        ("28 29 29", [], [[28, 29]]),
        ("27 28 29 29", [[27, 28, 29]], [[27, 28, 29]]),
        ("25 26 32 32", [[25, 26]], [[25, 26]]),
        ("25 26 31 32 33", [[25, 26]], [[25, 26], [31, 32, 33]]),
        ("24 25 26", [[25, 26]], [[25, 26]]),
        ("29 29", [], []),
        ("29 31", [], []),
        ("23 24", [], []),
    ],
)
def test_which_runs_are_blockades(fleet, even, two_or_more):
    """R16, §8."""
    for reading, expected in [("even", even), ("two_or_more", two_or_more)]:
        table = Scenario(position(loaded(blockade=reading), fleet))
        assert table.view["sides"][RED]["blockades"] == expected


def test_a_blockade_stops_a_backward_move_and_bearing_off():
    """R17."""
    assert throw(3, "28", "25 26 31 32").thrower == BLUE
    assert throw(4, "20 33", "34 35").moves == ["20-24"]


def test_a_ship_sails_away_from_beside_a_blockade():
    """R17."""
    assert throw(1, "27", "25 26").moves == ["27-28"]
    assert throw(1, "25", "26 27").moves == ["25-24"]


def test_a_blockade_must_break_up_if_nothing_else_can_move():
    """R17."""
    table = throw(2, "25 26", "24")
    assert table.moves == ["25-27", "26-28"]
    table.play("26-28").roll(3)
    assert table.options(BLUE) == ["24-27"]


def test_a_swap_can_give_the_enemy_a_blockade():
    """R17."""
    table = throw(2, "24 26", "25 28").play("26-28")
    table.roll(0, 3)
    assert table.moves == ["28-31"]


def test_ignored_waiting_ships_may_take_a_remainder():
    """§8."""
    table = throw(4, "w5 35", waiting_ships="ignored").play("35-off")
    assert table.moves == ["enter"]
    assert table.play("enter").fleets[RED] == "w4 3"
    assert throw(1, "w4 12 35", waiting_ships="ignored").moves == ["enter", "12-13"]


def test_ignored_waiting_ships_must_still_come_home():
    """§7, R6: the blocked entry forfeits the remainder."""
    table = throw(4, "w1 35", "3", waiting_ships="ignored").play("35-off")
    assert (table.state.over, table.fleets[RED], table.thrower) == (False, "w1", BLUE)


def test_an_optional_remainder_may_be_played_or_declined_either_way():
    """§8: but the throw itself is never optional."""
    table = throw(4, "25 34", "26 27", remainder="optional")
    assert table.moves == ["34-off"]
    assert table.play("34-off").moves == ["25-23", "done"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"blockade": "odd"}, "Choose from: even, two_or_more"),
        ({"waiting_ships": True}, "Choose from: bar_exit, ignored"),
        ({"remainder": "optionl"}, 'Did you mean "optional"'),
        ({"blockades": "even"}, 'Did you mean "blockade"'),
    ],
)
def test_a_bad_option_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        meadhall.load("valhalla", **options)
