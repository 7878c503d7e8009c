"""Lines that find nothing to act on, and the options that a card's question refuses."""

import pytest

from tests.games.nordic_glory.cards.idea_pack import table_of
from tests.games.nordic_glory.cards.test_interactions import SMITE, played
from tests.games.nordic_glory.position_builder import blank, ritual, side
from tests.games.nordic_glory.scenario import BLUE, RED, drawn

FULL = "a b c / d e f / g h i"


@pytest.mark.parametrize(
    ("lines", "picks"),
    [
        ("create 1 wolf token", ""),
        ("choose v from own shield\nmove v anywhere", "a"),
        ("choose v from enemy shield\ntake control of v", "x"),
        ("keep 1 from valhalla", ""),
        ("burn 1 from own jarl", ""),
    ],
)
def test_a_question_refuses_an_option_of_another_kind(lines, picks):
    table = played(lines, *picks.split(), valhalla="p q", elements="sky snow")
    assert table.asked != (RED, "rituals")
    table.refusal(RED, "draw:shield")


def test_only_a_die_that_was_rolled_can_be_picked():
    a = blank(trigger="after the first roll: set one enemy die to 1 then you may draw 0")
    table = table_of(side("a b c", a=a), at="battle")
    table.roll(1, 1, 1, 4, 6, 6)
    assert table.options(RED) == ["die:4", "die:6"]
    assert table.state.view(RED)["asking"]["owner"] == BLUE
    table.refusal(RED, "done")
    table.answer(RED, "die:6")
    assert table.side(BLUE)["dice"] == [4, 1, 6]


def test_dice_that_show_no_such_face_stay():
    a = blank(trigger="after the first roll: drop own dice showing 6 then you may draw 0")
    table = table_of(side("a b c", a=a), at="battle")
    table.roll(1, 2, 3, 1, 2, 3)
    assert table.side(RED)["dice"] == [1, 2, 3]


def test_a_tie_has_no_margin_to_set():
    a = blank(trigger="when the battle is tied: set margin to 5")
    table = table_of(side("a b c", a=a), at="battle")
    table.pass_to("draw")
    assert table.each("damage", "abcxyz") == [0] * 6


def test_a_face_down_card_answers_only_from_there_and_comes_before_the_hand():
    trap = ritual(trigger="face down until own jarl is damaged: heal own jarl by 1")
    snare = ritual(trigger="face down until own jarl is damaged: heal own jarl by 2")
    parry = ritual(trigger="answer when own jarl is damaged: heal own jarl by 3")
    blue = side("x y z", trap=trap, snare=snare, parry=parry)
    table = table_of(side("a b c", smite=SMITE), blue, first=BLUE)
    table.answer(BLUE, "play:trap", "done")
    table.play(RED, "smite")
    for key in ("play:snare", "play:parry", "play:smite", "done"):
        assert "R56" in str(table.refusal(BLUE, key).rule)
    table.play(BLUE, "trap")
    assert table.jarl_defense(BLUE) == 40 - 7 + 1


def test_a_shield_that_is_about_to_fall_is_not_proposed_twice():
    x = blank(trigger="when this would be destroyed: damage enemy shield by 1")
    table = played("damage enemy shield where column is 1 by 10", blue=side("x y z", x=x))
    assert (table.valhalla(BLUE), table.each("damage", "abc")) == ("x", [1, 1, 1])


def test_a_shield_that_has_left_meanwhile_is_not_healed():
    a = blank(damage=3, trigger="when this would be healed: return this to hand")
    table = played("heal own shield by 2", a=a, b=blank(damage=3))
    assert (table.hand(RED), table.piece("b")["damage"]) == ("a", 1)


def test_a_cancelled_draw_takes_no_card():
    table = played(
        "draw 1 from shield deck", a=blank(trigger="when you would draw a card: cancel it")
    )
    assert (table.hand(RED), table.asked) == ("", (RED, "rituals"))


def test_a_destruction_cannot_be_redirected_to_a_jarl():
    x = blank(trigger="when this would be destroyed: redirect it to enemy jarl")
    table = played("destroy enemy shield where column is 1", blue=side("x y z", x=x))
    assert (table.valhalla(BLUE), table.jarl_defense(RED)) == ("x", 40)


def test_an_element_cannot_be_copied():
    blue = side("x y z", x=blank(trigger="when enemy plays a card: copy that card"))
    table = table_of(side("a b c", hand="sky"), blue)
    table.play(RED, "sky")
    assert [sum(one.elements) for one in table.state.sides] == [1, 0]


def test_it_can_be_a_jarl():
    blue = side("x y z", x=blank(trigger="when own jarl is damaged: heal it by 2"))
    assert played("damage enemy jarl by 7", blue=blue).jarl_defense(BLUE) == 35


def test_the_numbers_of_revealed_cards_are_summed():
    lines = "reveal 2 from shield deck\ndamage enemy jarl by defense of seen cards"
    table = played(lines, t=blank(defense=7))
    table.draw("s t")
    assert table.jarl_defense(BLUE) == 40 - 17


def test_a_copy_can_be_made_of_a_shield_that_has_just_left():
    lines = "choose v from enemy shield\ndestroy v\ncreate a copy of v"
    assert played(lines, "x", "column:c2").board(RED) == drawn("a b c / . x .")


@pytest.mark.parametrize("lines", ["return v to hand", "destroy v\nplace 1 from hand"])
def test_only_a_destroyed_shield_is_brought_back_and_only_if_there_is_room(lines):
    table = played(
        f"choose v from own shield\n{lines}\nbring back v to play", "i", board=FULL, hand="p"
    )
    if "place" in lines:
        table.answer(RED, "card:p", "column:c3")
    assert ("i" in table.pieces(), table.asked) == (False, (RED, "rituals"))


def test_a_whole_group_moves_one_by_one():
    table = played("move own shield where column is 1 anywhere", "b")
    assert table.board(RED) == drawn("b a c")


def test_a_card_cannot_pay_for_itself_but_the_enemy_can_pay():
    table = table_of(side("a b c", card=ritual("pay discard 1 from hand\ndraw 0")))
    table.refusal(RED, "play:card")
    table = played("pay discard 1 from enemy hand", blue=side("x y z", hand="p"))
    table.answer(RED, "card:p")
    assert table.valhalla(BLUE) == "p"


def test_a_standing_line_for_each_player_and_one_for_the_enemy():
    a = blank(
        standing="each player: raise attack of own shield by 1\n"
        "have enemy raise attack of enemy shield by 2"
    )
    table = table_of(side("a b c", a=a))
    assert table.each("attack", "ax") == [6, 8]


def test_a_prediction_is_neither_right_nor_wrong_before_the_battle():
    trigger = "in runes: if prediction is wrong or prediction is right: damage own jarl by 5"
    table = played("predict dice", "predict:higher", sections={"trigger": trigger})
    table.pass_to("battle", 1)
    assert table.jarl_defense(RED) == 40


def test_the_movement_phase_refuses_a_card_that_is_not_held_and_a_draw():
    table = table_of(side("a b c"), at="movement")
    assert "hand" in str(table.refusal(RED, "place:s:c1"))
    table.refusal(RED, "draw:shield")
