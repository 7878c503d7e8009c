"""The 23 acceptance scenarios. A list of moves is always the whole list."""

import pytest

from tests.games.valhalla.scenario import BLUE, RED, Scenario, loaded, throw


def test_01_the_first_move_is_an_entry():
    """§5.2, R3."""
    table = Scenario(loaded().new())
    assert table.thrower == RED
    table.roll(3)
    assert table.moves == ["enter"]
    assert table.play("enter").fleets == ("w5 3", "w6")
    assert table.thrower == BLUE


def test_02_a_blank_ends_the_turn():
    """R4."""
    table = throw(0, "w5 7")
    assert (table.fleets, table.thrower) == (("w5 7", "w6"), BLUE)


def test_03_an_enemy_on_the_entry_space_forfeits_the_turn():
    """§5.2."""
    table = throw(2, "w6", "w5 2")
    assert (table.fleets, table.thrower) == (("w6", "w5 2"), BLUE)


def test_04_a_blocked_entry_is_no_way_to_pass():
    """R6."""
    assert throw(2, "w5 2").moves == ["2-4"]


def test_05_entering_is_one_forward_move_among_others():
    """R5, §5.3."""
    assert throw(3, "w4 5 8").moves == ["enter", "8-11"]


def test_06_landing_on_a_lone_enemy_swaps():
    """§5.3."""
    table = throw(4, "13 14", "15 17")
    assert table.moves == ["13-17", "14-18"]
    assert table.play("13-17").fleets == ("14 17", "13 15")


def test_07_a_harbour_protects():
    """R12."""
    assert throw(2, "20 27", "29").moves == ["20-22"]


def test_08_own_ships_stack_in_the_shipyard_and_harbours():
    """§5.3."""
    assert throw(2, "17 19 27 29").moves == ["17-19", "19-21", "27-29", "29-31"]


def test_09_there_is_no_swap_out_of_a_stack():
    """R8."""
    assert throw(2, "13 29 29", "31").moves == ["13-15"]


def test_10_the_shoal_sends_a_ship_to_the_shipyard():
    """§6.2, R14."""
    table = throw(3, "27")
    assert table.moves == ["27-30"]
    assert table.play("27-30").fleets == ("19d", "w6")


@pytest.mark.parametrize(("blue", "red"), [("19", "1"), ("1 19", "2")])
def test_11_an_enemy_in_the_shipyard_sends_it_to_the_start(blue, red):
    """R14."""
    assert throw(3, "27", blue).play("27-30").fleets == (red, blue)


def test_12_only_gebo_repairs():
    """R15."""
    assert throw(3, "14 19d").moves == ["14-17"]
    table = throw(4, "14 19d")
    assert table.moves == ["14-18", "19d-23"]
    assert table.play("19d-23").fleets == ("14 23", "w6")


def test_13_a_sound_ship_leaves_the_shipyard_on_any_number():
    """§6.2, R15."""
    assert throw(1, "19").moves == ["19-20"]
    table = throw(1, "19d")
    assert (table.fleets, table.thrower) == (("19d", "w6"), BLUE)


def test_14_only_a_sound_lone_enemy_is_swapped_out_of_the_shipyard():
    """R13."""
    table = throw(2, "13 17", "19")
    assert table.moves == ["13-15", "17-19"]
    assert table.play("17-19").fleets == ("13 19", "17")
    assert throw(2, "13 17", "19d").moves == ["13-15"]
    assert throw(2, "13 17", "19 19").moves == ["13-15"]


@pytest.mark.parametrize("face", [1, 2, 3, 4])
def test_15_a_blockade_is_neither_attacked_nor_jumped(face):
    """§6.3."""
    assert throw(face, "13 25", "26 27").moves == [f"13-{13 + face}"]


def test_16_an_odd_run_is_no_blockade():
    """R16."""
    assert throw(2, "24", "25 26 27").play("24-26").fleets == ("26", "24 25 27")
    assert throw(4, "24", "25 26 27").play("24-28").fleets == ("28", "25 26 27")
    assert throw(3, "24", "25 26 27 28 29").play("24-27").fleets == ("27", "24 25 26 28 29")


def test_17_space_24_is_in_no_run_and_own_ships_pass_their_blockade():
    """R16, R17."""
    assert throw(2, "23", "24 25").play("23-25").fleets == ("25", "23 24")
    assert throw(3, "24 25 26").moves == ["24-27", "25-28", "26-29"]


def test_18_ships_in_the_first_row_or_waiting_shut_the_gate():
    """§5.4, R9."""
    assert throw(1, "12 35").moves == ["12-13"]
    assert throw(1, "w5 35").moves == ["enter"]


def test_19_a_remainder_must_be_played():
    """R10."""
    table = throw(4, "20 34")
    assert table.moves == ["20-24", "34-off"]
    assert table.play("34-off").moves == ["20-22"]
    assert table.play("20-22").fleets == ("22", "w6")
    assert table.thrower == BLUE


def test_20_a_ship_goes_back_when_none_can_go_forward():
    """§5.5."""
    table = throw(3, "25", "26 27")
    assert table.moves == ["25-22"]
    assert table.play("25-22").fleets == ("22", "26 27")


def test_21_a_forfeit_comes_before_a_backward_move():
    """R6."""
    table = throw(3, "w5 25", "3 26 27")
    assert (table.fleets, table.thrower) == (("w5 25", "3 26 27"), BLUE)


def test_22_the_sixth_ship_wins():
    """§7, R18."""
    table = throw(4, "35")
    assert table.moves == ["35-off"]
    assert table.play("35-off").state.result == (1, 0)
    assert table.asked is None


def test_23_the_options():
    """§8."""
    assert throw(2, "24", "25 26 27", blockade="two_or_more").moves == ["24-22"]
    assert throw(1, "w5 35", waiting_ships="ignored").moves == ["enter", "35-off"]
    table = throw(4, "20 34", remainder="optional").play("34-off")
    assert table.moves == ["20-22", "done"]
    assert table.play("done").fleets == ("20", "w6")
    assert table.thrower == BLUE
