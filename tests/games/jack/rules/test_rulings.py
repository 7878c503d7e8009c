"""The rulings that the acceptance scenarios and the cards' own tests leave out."""

import pytest

from tests.games.jack.scenario import GRAIDON, JACK, scenario


def test_an_empty_line_has_one_place():
    assert scenario(jack="J1").offered("place") == ["place:j1:left"]


def test_an_item_takes_an_action_and_a_spell_none():
    table = scenario("J1", jack="I1 S1").play("equip:i1:j1", "equip:s1:j1")
    assert (table.line, table.actions) == ("J1+I1+S1", 1)


def test_a_character_may_act_on_arrival_and_more_than_once():
    assert scenario("G1", jack="J5").play("place:j5:left").strike("j5", "g1").scores == (1, 0)
    assert scenario("G1 J5 G2").strike("j5", "g1").strike("j5", "g2").scores == (3, 0)


def test_only_the_player_who_ends_the_turn_draws():
    assert scenario(hands=(2, 1)).play("end").draw(3).hands == (5, 1)


def test_an_empty_pile_is_not_rebuilt_from_the_discards():
    table = scenario(hands=(2, 5), draw_pile="S1").play("end").draw(1)
    assert (table.hands, table.draw_pile) == ((3, 5), [])


def test_a_sacrifice_of_the_whole_hand_is_not_asked():
    table = scenario("J3+I4 G5", hands=(2, 5)).play("attack:j3:g5", "use:i4", "confirm")
    assert (table.asked, table.hands) == ((GRAIDON, "react"), (0, 5))


def test_nothing_is_paid_before_the_confirm():
    table = scenario("J3+I4+S1 G5").play("attack:j3:g5", "use:i4", "use:s1")
    assert (table.actions, table.hands, table.line) == (2, (5, 5), "J3+I4+S1 G5")
    assert table.view["attack"]["cost"] == {"actions": 2, "cards": 2}


def test_sacrifices_add_up_and_a_quick_weapon_sets_the_actions():
    table = scenario("J3+I4+I5 G11").strike("j3", "g11", "i4", "i5", pay=3)
    assert (table.scores, table.actions) == ((11, 0), 1)


def test_a_pick_that_would_leave_too_few_cards_is_not_offered():
    table = scenario("J7+I4+I5 G12", hands=(2, 5)).play("attack:j7:g12")
    assert table.options(JACK) == ["use:i5"]


def test_a_bearer_action_is_spent_first_and_serves_nobody_else():
    table = scenario("G1 J5+I5 J6 G2", jack="J1", actions=1).play("hasten:i5").pay(JACK, 2)
    assert table.strike("j5", "g1").actions == 1

    table = scenario("G1 J6 J5+I5", jack="J1", actions=0).play("hasten:i5").pay(JACK, 2)
    assert table.offered("attack", "place", "redraw") == ["attack:j5:g1"]
    assert table.end_turns().piece("J5")["actions"] == 0


def test_a_bearer_action_pays_for_a_move():
    table = scenario("J1+I5+I8 G1", actions=1).play("hasten:i5").pay(JACK, 2)
    assert table.play("move:i8:right").pay(JACK, 1).line == "G1 J1+I5+I8"


@pytest.mark.parametrize("hands", [(5, 5), (5, 0)])
def test_the_window_opens_whatever_the_defender_holds(hands):
    table = scenario("J5 G5", hands=hands).play("attack:j5:g5", "confirm")
    assert table.options(GRAIDON) == ["pass"]


@pytest.mark.parametrize("spell", ["petrify:s7:j10", "transform:s11:j10"])
def test_an_attack_fails_if_its_attacker_is_stone_or_turned(spell):
    table = scenario("J10 G6", graidon="S7 S11").play("attack:j10:g6", "confirm", spell, "pass")
    assert (table.line, table.actions, table.asked) == ("J10 G6", 0, (JACK, "turn"))


def test_distance_is_fixed_once_the_attack_is_paid_for():
    table = scenario("J7 J1 G5", graidon="S6").play("attack:j7:g5", "confirm", "banish:s6:j1")
    assert table.play("pass").line == "J7"


def test_a_wraith_raised_in_the_window_gives_no_action():
    table = scenario("J5 G1", graidon="S12", kills=("", "J2")).play("attack:j5:g1", "confirm")
    table.play("raise:s12:j2:left").pay(GRAIDON, 3).play("pass")
    assert (table.line, table.actions) == ("J2 J5", 1)


def test_a_character_turned_in_the_window_serves_four_of_the_casters_turns():
    table = scenario("J10 G6", graidon="S11").play("attack:j10:g6", "confirm")
    table.play("transform:s11:j10", "pass")
    assert table.end_turns(7).piece("J10")["seat"] == GRAIDON
    assert table.end_turns().piece("J10")["seat"] == JACK


def test_no_guard_is_used_against_a_tie():
    assert scenario("J5 G5+S1").strike("j5", "g5").line == "J5 G5+S1"


def test_a_saving_set_has_no_card_to_spare():
    table = scenario("J11 G6+I3+I5+S1+S2").strike("j11", "g6")
    assert table.options(GRAIDON) == ["decline", "guard:i3", "guard:i5", "guard:s2"]
    assert "none to spare" in table.why_not("guard:s1")
    table.play("guard:s2").pay(GRAIDON, 2)
    assert table.line == "J11 G6+I3+I5+S1"


def test_an_item_may_save_in_place_of_a_forced_spell():
    table = scenario("J10 G6+I5+S8").strike("j10", "g6")
    assert "must be saved" in table.why_not("decline")
    assert table.play("guard:i5").pay(GRAIDON, 1).line == "J10 G6+I5+S8"


def test_several_spells_are_forced_together():
    assert scenario("J10 G7+S1+S2").strike("j10", "g7").play("guard:s1").line == "J10 G7"


def test_each_card_of_a_double_attack_joins_one_strike():
    table = scenario("G10 J13+I2+I9 G11").play("double:j13")
    assert table.offered("split") == sorted(f"split:{left}" for left in (1, 2, 3, 4, 10, 11, 12))
    table.play("split:2")
    assert table.offered("use", "confirm") == ["use:i2:right", "use:i9:left"]
    assert table.play("use:i9:left", "use:i2:right", "confirm", "pass").scores == (21, 0)


def test_a_double_attack_takes_two_actions_even_with_a_quick_weapon():
    assert scenario("G1 J13+I5 G2", actions=1).offered("double") == []


def test_the_left_strike_is_paid_for_before_the_right():
    table = scenario("G1+S8 J13 G2+S9", hands=(5, 1)).play("double:j13", "split:6", "confirm")
    assert table.play("pass").line == "G1 J13"


def test_a_target_that_leaves_cancels_only_its_own_strike():
    table = scenario("G5 J13 G6", jack="S11", graidon="S6").play("transform:s11:g5")
    table.play("double:j13", "split:6", "confirm", "banish:s6:g5", "pass")
    assert (table.line, table.scores) == ("J13", (6, 0))


def test_the_high_king_keeps_lesser_victims():
    assert scenario("J12 G9").strike("j12", "g9").kills == ("G9", "")
    assert scenario("J12 G10").strike("j12", "g10").kills == ("", "")


def test_a_low_rank_meets_the_bare_rank_of_stone():
    table = scenario("G2 J1+I8", graidon="S7", mover=GRAIDON).play("petrify:s7:j1")
    assert table.piece("J1")["defence"] == 1
    assert scenario("J2+I9 G13", jack="S7").play("petrify:s7:g13").offered("attack") == []


def test_a_cursed_player_may_still_cast_but_no_guard_works():
    table = scenario("J5 G4", jack="I13", graidon="S8").play("curse:i13", "attack:j5:g4", "confirm")
    assert table.play("equip:s8:g4", "pass").line == "J5"


def test_lifting_a_curse_draws_what_is_left():
    table = scenario(jack="I13", hands=(6, 5), draw_pile="S1 S2").play("curse:i13").end_turns()
    assert table.play("lift:i13").draw(2).hands == (5, 2)


def test_a_banished_wraith_is_an_ordinary_card_again():
    table = scenario(jack="S12", graidon="S6", kills=("G7", "")).play("raise:s12:g7:left")
    table.pay(JACK, 3).end_turns().play("banish:s6:g7", "redraw:j1").chance("draw:g7")
    assert not table.play("place:g7:left").piece("G7")["wraith"]
    assert table.scores == (7, 0)


def test_a_cauldron_that_left_play_is_ready_again():
    table = scenario("J1+I12 J2 G1", jack="S11", graidon="S6", kills=("", "J3 J4"))
    table.play("resurrect:i12:j3:left").pay(JACK, 3).end_turns().play("banish:s6:j1").end_turns()
    table.play("transform:s11:g1").chance("draw:i12")
    assert table.play("equip:i12:j2", "resurrect:i12:j4:left").scores == (0, 0)


def test_the_closing_turns_outlast_a_merge():
    table = scenario("G1+I8 J1", hands=(4, 5), draw_pile="S1", kills=("", "J2")).end_turns()
    table.play("move:i8:right").pay(GRAIDON, 1).end_turns(2)
    assert table.draw_pile
    assert (table.state.result, table.state.ending) == ((0, 1), "Graidon wins by 2 points to 0.")


def test_the_closing_turns_do_not_pass_the_turn_limit():
    assert scenario(turn=99, hands=(4, 5), draw_pile="S1").end_turns(2).state.over
