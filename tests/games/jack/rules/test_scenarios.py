"""The acceptance scenarios, by number."""

from random import Random

import pytest

from tests.games.jack.scenario import GAME, GRAIDON, JACK, Scenario, scenario


def dealt():
    state, rng = GAME.new(), Random(0)
    while state.chance is not None:
        state.resolve(state.chance.sample(rng))
    return Scenario(state)


def test_01_a_new_game():
    table = dealt()
    assert (table.hands, table.view["draw_pile"], table.line) == ((5, 5), 42, "")
    assert (table.asked, table.actions) == ((JACK, "turn"), 2)
    for seat in (JACK, GRAIDON):
        assert len(table.hand(seat)) == 5
        assert not any(f"'{card}'" in str(table.state.view(1 - seat)) for card in table.hand(seat))


def test_02_own_characters_go_on_an_end_and_others_are_only_discarded():
    table = scenario("G5 J3", jack="J6 G9")
    assert table.offered("place") == ["place:j6:left", "place:j6:right"]
    assert "fights for your opponent" in table.why_not("place:g9:left")
    table.play("redraw:g9").chance("draw:s1")
    assert (table.discards, table.actions) == (["G9"], 1)
    assert "s1" in table.hand(JACK)


def test_03_kedric_goes_in_the_middle():
    table = scenario("G5 J3 G9", jack="J8")
    assert table.offered("place") == ["place:j8:after-g5", "place:j8:after-j3"]
    assert table.play("place:j8:after-j3").line == "G5 J3 J8 G9"
    assert scenario("G5", jack="J8").offered("place") == ["place:j8:left", "place:j8:right"]


def test_04_the_two_new_cards_may_be_the_two_discards():
    table = scenario()
    before = table.hand(JACK)
    table.play("draw-two").chance("draw:s1", "draw:i1")
    table.play("discard:s1", "discard:i1")
    assert (table.hand(JACK), table.actions, table.asked) == (before, 0, (JACK, "turn"))


def test_05_a_kill_scores_and_the_line_closes():
    table = scenario("J10 G9 J3").strike("j10", "g9")
    assert (table.kills, table.scores) == (("G9", ""), (9, 0))
    assert (table.line, table.actions) == ("J10 J3", 0)


@pytest.mark.parametrize(
    ("line", "key", "reason"),
    [
        ("G9 J10", "attack:j10:g9", "face that way"),
        ("J6 G5", "attack:j6:g5", "face that way"),
        ("G10 J6", "attack:j6:g10", "falls short"),
    ],
)
def test_06_no_attack_the_wrong_way_or_too_weak(line, key, reason):
    table = scenario(line)
    assert table.offered("attack", "double") == []
    assert reason in table.why_not(key)


def test_07_a_tie_harms_nobody():
    table = scenario("J5 G5").strike("j5", "g5")
    assert (table.line, table.actions, table.scores) == ("J5 G5", 1, (0, 0))


def test_08_bonuses_count_in_battle_but_not_in_the_score():
    assert scenario("G1 J3", mover=GRAIDON).strike("g1", "j3").scores == (0, 3)
    assert scenario("G1 J1", mover=GRAIDON).strike("g1", "j1").line == "G1 J1"
    assert scenario("J2 G1").strike("j2", "g1").scores == (1, 0)


def test_09_an_archer_needs_equipment_to_hit_its_neighbour():
    far = ["attack:j7:g2", "attack:j7:g3"]
    assert scenario("J7 G1 G2 G3 G4").offered("attack") == far
    assert scenario("J7+I8 G1 G2 G3 G4").offered("attack") == ["attack:j7:g1", *far]


def test_10_a_weapon_lends_its_direction_and_stays():
    table = scenario("J6+I2 G7").strike("j6", "g7", "i2")
    assert "8 against 7" in table.log(None)[0]
    assert (table.line, table.actions, table.scores) == ("J6+I2", 0, (7, 0))


def test_11_a_long_weapon_takes_one_action_and_one_card():
    table = scenario("J3+I10 J1 G12").strike("j3", "g12", "i10", pay=1)
    assert "13 against 12" in table.log(None)[0]
    assert (table.line, table.actions, table.hands) == ("J3+I10 J1", 1, (4, 5))


def test_12_a_spell_that_can_save_must_be_paid_for():
    table = scenario("J10 G6+S9").strike("j10", "g6").pay(GRAIDON, 1)
    assert (table.line, table.hands) == ("J10 G6", (5, 4))
    assert "S9" in table.draw_pile

    table = scenario("J10 G6+S9", hands=(5, 0)).strike("j10", "g6")
    assert (table.line, table.discards) == ("J10", ["S9"])


def test_13_a_spell_in_hand_is_free_to_keep_but_binding_once_cast():
    assert scenario("J10 G6", graidon="S8").strike("j10", "g6").line == "J10"

    table = scenario("J10 G6", graidon="S8").play("attack:j10:g6", "confirm", "equip:s8:g6", "pass")
    table.pay(GRAIDON, 1)
    assert (table.line, table.hands) == ("J10 G6", (5, 3))
    assert "S8" in table.discards


def test_14_a_guard_faces_one_side_and_an_item_is_optional():
    assert scenario("J10 G7+S4").strike("j10", "g7").line == "J10"

    table = scenario("J10 G7+I3").strike("j10", "g7")
    assert table.options(GRAIDON) == ["decline", "guard:i3"]
    assert Scenario(table.state.clone()).play("decline").line == "J10"
    assert table.play("guard:i3").pay(GRAIDON, 2).line == "J10 G7+I3"


def test_15_a_shield_stops_neighbours_until_it_is_destroyed():
    table = scenario("J13 G2+I6")
    assert table.offered("attack", "double") == []
    table.play("destroy:i6")
    assert (table.line, table.discards, table.actions) == ("J13 G2", ["I6"], 0)

    table = scenario("J7 J1 G1+I6").strike("j7", "g1")
    assert "7 against 7" in table.log(None)[0]
    assert table.line == "J7 J1 G1+I6"


def test_16_a_double_attack_splits_the_rank():
    table = scenario("G5 J13 G6").play("double:j13")
    assert "falls short" in table.why_not("split:4")
    table.play("split:6", "confirm", "pass")
    assert (table.line, table.scores, table.actions) == ("J13", (11, 0), 0)


def test_17_the_high_king_routs_a_rank_of_10_or_more():
    table = scenario("J12 G11").strike("j12", "g11")
    assert (table.scores, table.kills) == ((11, 0), ("", ""))
    assert "G11" in table.draw_pile


def test_18_banishing_the_attacker_foils_the_attack():
    table = scenario("J8 G5", graidon="S6").play("attack:j8:g5", "confirm", "banish:s6:j8", "pass")
    assert (table.line, table.scores, table.actions) == ("G5", (0, 0), 0)
    assert "J8" in table.draw_pile


def test_19_rank_8_kills_stone():
    assert scenario("J8 G13", jack="S7").play("petrify:s7:g13").strike("j8", "g13").scores == (
        13,
        0,
    )

    table = scenario("J5 G13", jack="S7").play("petrify:s7:g13")
    assert table.offered("attack") == []
    table.end_turns().play("lift:s7")
    assert (table.piece("G13")["stone"], table.actions, table.discards) == (None, 0, ["S7"])


def test_20_a_turned_character_serves_four_turns_and_scores_for_its_enemy():
    table = scenario("G9", jack="S11", turn=5).play("transform:s11:g9")
    for _ in range(3):
        assert table.end_turns(2).piece("G9")["seat"] == JACK
    assert table.view["turn"] == 11
    assert table.end_turns().piece("G9")["seat"] == GRAIDON

    by_jack = scenario("J10 G9", jack="S11").play("transform:s11:g9").strike("j10", "g9")
    by_graidon = scenario("G9 G10", jack="S11").play("transform:s11:g9").end_turns()
    assert by_jack.scores == by_graidon.strike("g10", "g9").scores == (9, 0)


def test_21_a_wraith_keeps_its_points_and_scores_none():
    table = scenario("G10", jack="S12", kills=("G7", "")).play("raise:s12:g7:left").pay(JACK, 3)
    assert (table.hands[JACK], table.actions, table.scores, table.line) == (1, 3, (7, 0), "G7 G10")
    table.end_turns().strike("g10", "g7")
    assert (table.scores, table.kills) == ((7, 0), ("G7", ""))


def test_22_the_cauldron_works_once_in_three_turns():
    table = scenario("J1+I12", kills=("", "J11 J6"), turn=7)
    table.play("resurrect:i12:j11:right").pay(JACK, 3)
    assert (table.line, table.scores, table.actions) == ("J1+I12 J11", (0, 6), 2)
    assert (table.hands, table.piece("J1")["actions"]) == ((2, 5), 1)
    for _ in range(3):
        assert "too recently" in table.why_not("resurrect:i12:j6:left")
        table.end_turns(2)
    assert table.view["turn"] == 13
    assert table.play("resurrect:i12:j6:left").scores == (0, 0)


def test_23_a_curse_is_lifted_for_five_cards_and_no_action():
    table = scenario("G9 J3", jack="I13").play("curse:i13").end_turns()
    assert "cursed" in table.why_not("attack:g9:j3")
    table.play("lift:i13").draw(4)
    assert (table.hands[GRAIDON], table.actions) == (4, 2)
    assert table.strike("g9", "j3").scores == (0, 3)


def test_24_an_amulet_moves_its_bearer_and_merges():
    table = scenario("J3+I8 G9", discards="S1").play("move:i8:right").pay(JACK, 1)
    assert (table.line, table.hands[JACK], table.actions) == ("G9 J3+I8", 4, 0)
    assert table.discards == []
    assert len(table.draw_pile) == 52 - 3 - 4 - 5


def test_25_the_game_ends_two_turns_after_the_pile_or_at_turn_100():
    table = scenario(hands=(4, 5), draw_pile="S1", kills=("G7", "J6")).end_turns()
    assert table.asked == (GRAIDON, "turn")
    assert table.end_turns().asked == (JACK, "turn")
    assert table.end_turns().state.result == (1, 0)

    table = dealt().end_turns(99)
    assert not table.state.over
    assert (table.end_turns().state.result, table.scores) == ((0.5, 0.5), (0, 0))
