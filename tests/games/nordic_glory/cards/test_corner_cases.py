"""Odd cards that must not loop for ever, lose a card or leave the board unsettled."""

from random import Random

import pytest

from tests.games.nordic_glory.cards.idea_pack import table_of
from tests.games.nordic_glory.cards.test_interactions import played
from tests.games.nordic_glory.position_builder import blank, ritual, side
from tests.games.nordic_glory.scenario import BLUE, RED, drawn

CUT = "The chain of cards is cut at 100 moves in one phase."


def test_r57_a_card_that_renews_its_own_play_is_cut_at_a_hundred_moves():
    lines = "when you play a ritual: return that card to hand then raise own ritual plays by 1"
    table = table_of(side("a b c", a=blank(trigger=lines), card=ritual("draw 0")))
    table.answer(RED, *["play:card"] * 99)
    assert (table.asked, CUT in table.log(RED)) == ((RED, "rituals"), False)
    table.play(RED, "card")
    assert (table.asked, CUT in table.log(RED)) == ((BLUE, "rituals"), True)


@pytest.mark.parametrize("phase", ["movement", "rituals"])
def test_r57_a_shield_that_renews_its_own_ability_is_cut_at_a_hundred_moves(phase):
    phoenix = blank(trigger=f"activate in {phase}: destroy this then bring back this to play")
    table = table_of(side("a b c", a=phoenix), at=phase)
    table.answer(RED, *["ability:1", "column:c1"] * 100)
    assert table.asked == (BLUE, phase)
    assert CUT in table.log(BLUE)


def test_r59_an_element_whose_standing_line_leaves_no_defense_destroys_at_once():
    frost = {"kind": "element", "element": "snow", "standing": "lower defense of enemy shield by 4"}
    red, blue = side("a b c", hand="snow", snow=frost), side("x y z", y=blank(damage=6))
    table = table_of(red, blue)
    table.play(RED, "snow")
    assert table.board(BLUE) == drawn("x . z")


def test_r59_a_standing_line_that_starts_with_a_phase_destroys_as_it_opens():
    frail = blank(standing="if phase is rituals: lower defense of this by 10")
    table = table_of(side("a b c", b=frail), at="movement")
    table.answer(RED, "done")
    assert table.board(RED) == drawn("a b c")
    table.answer(BLUE, "done")
    assert table.board(RED) == drawn("a . c")


def test_a_search_puts_each_of_several_cards_on_top():
    lines = "search shield deck for 2 and put them on top"
    table = played(lines, "card:d", "card:f", shield_deck="d e f")
    assert table.side(RED)["shield_deck"] == {"count": 3, "top": ["f", "d"], "bottom": []}


def test_a_search_goes_on_through_the_whole_deck_after_a_reaction_has_changed_it():
    herald = blank(trigger="when this is placed: return all from hand to bottom of deck")
    more = {"shield_deck": "d e", "d": herald, "hand": "g"}
    table = played("search shield deck for 2 and place them", "card:d", "column:c1", **more)
    table.answer(RED, "card:g", "column:c2")
    assert table.board(RED) == drawn("a b c / d g .")


def test_r62_a_seat_that_alone_saw_a_card_shuffled_in_knows_it_is_in_the_deck():
    lines = "look at 1 from enemy shield deck\nshuffle all from seen cards into deck"
    table = played(lines, blue=side("x y z", shield_deck="s t", hand="r"))
    table.draw("s")

    def guessed_hands(viewer):
        guesses = [table.state.resample(viewer, Random(seed)).view(BLUE) for seed in range(20)]
        return {guess["sides"][BLUE]["hand"]["shields"]["cards"][0] for guess in guesses}

    assert (guessed_hands(RED), guessed_hands(None)) == (set("rt"), set("rst"))
    known = [table.state.view(one)["sides"][BLUE].get("shuffled_in") for one in (RED, BLUE, None)]
    assert known == [["s"], None, None]


def test_you_do_is_true_within_the_may_that_was_taken_up():
    lines = "you may:\nremember 5 as harm\nif you do: damage enemy jarl by harm\nend"
    table = played(lines)
    table.answer(RED, "accept")
    assert table.jarl_defense(BLUE) == 35


def test_have_enemy_takes_a_block():
    table = played("have enemy:\ndraw 1 from shield deck\ndraw 1 from shield deck\nend")
    table.draw("s t")
    assert table.hand(BLUE) == "s t"


def test_a_keywords_number_and_its_blocks_are_spelt_out_in_labels_and_prompts():
    lines = "activate in rituals\nif you lost:\ndraw 1\notherwise:\nyou may draw {n}\nend"
    keyword = {"kind": "keyword", "text": "A test keyword.", "trigger": lines}
    table = table_of(side("a b c", a=blank(keywords=["wise 2"])), more_cards={"wise": keyword})
    label = table.state.label(RED, table.state.game.option("ability:1"))
    assert ": In the Rituals phase, " in label
    assert label.endswith("you may draw 2 cards")
    table.answer(RED, "ability:1")
    assert table.state.view(RED)["asking"]["text"] == "a: you may draw 2 cards."


def test_abilities_and_offers_are_put_in_plain_words():
    lines = "activate in rituals\nyou may choose v from enemy shield then damage v by 3"
    priced = "once a turn activate in rituals\npay damage own jarl by 2\nraise own total by 4"
    table = table_of(side("a b c", a=blank(trigger=lines), b=blank(trigger=priced)))
    label = table.state.label(RED, table.state.game.option("ability:2"))
    assert label.endswith("you may deal 2 damage to your Jarl to add 4 to your total this turn")
    table.answer(RED, "ability:1")
    assert table.state.view(RED)["asking"]["text"] == "a: you may deal 3 damage to an enemy shield."


def test_the_log_says_which_of_two_like_shields_a_lot_falls_on():
    table = played("choose random victim from own shield", board="a a a")
    table.chance("roll:red-r1c2")
    assert "Red's card falls on Red's a, at Row 1, column 2." in table.log(BLUE)
