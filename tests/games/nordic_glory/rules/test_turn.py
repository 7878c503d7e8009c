"""The order of a turn, the Draw, and the ways in which a game ends (§5, §11)."""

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

RED_WINS, BLUE_WINS, DRAWN = (1, 0), (0, 1), (0.5, 0.5)


def test_r4_the_draw_is_compulsory_and_from_a_deck_that_has_cards():
    table = scenario(blue=side("x y z", ritual_deck=""), at="draw")
    assert table.options(RED) == ["draw:shield", "draw:ritual"]
    table.answer(RED, "draw:shield")
    table.draw("t")
    assert table.hand(RED) == "t"
    assert table.options(BLUE) == ["draw:shield"]


def test_r4_with_both_decks_empty_play_goes_on():
    table = scenario(side("a b c", shield_deck="", ritual_deck=""), at="draw")
    assert table.asked == (BLUE, "draw")


@pytest.mark.parametrize("first", [RED, BLUE])
def test_r5_the_first_player_finishes_each_phase_before_the_second_begins(first):
    second = 1 - first
    table = scenario(at="movement", first=first)
    for phase in ("movement", "rituals"):
        for seat in (first, second):
            assert (table.asked, table.options(1 - seat)) == ((seat, phase), [])
            table.answer(seat, "done")
    assert (table.state.chance.purpose, table.state.chance.seat) == ("rune-die", second)
    table.roll(1)
    assert (table.state.chance.purpose, table.state.chance.seat) == ("battle-die", first)


def test_r6_resolution_runs_in_order():
    chief = jarl({"trigger": "at end of turn\nheal own jarl by attack of own shield"})
    cards = {
        "older": ritual(trigger="in resolution\ndamage own jarl by 1"),
        "newer": ritual("raise attack of own shield by 2", trigger="in resolution\nroll a die"),
    }
    red = side("T b .", chief=chief, elements="heart sky", defense=20, **cards)
    table = scenario(red, side("x y z", x=blank(attack=22)), ritual_plays=2)
    table.play(RED, "older")
    table.play(RED, "newer")
    table.fight(lead=0)
    assert (table.jarl_defense(RED), table.asked) == (19, "card-die")
    table.roll(1)
    assert (table.jarl_defense(RED), table.asked) == (19, (RED, "upkeep"))
    table.answer(RED, "upkeep:r1c1")
    assert table.jarl_defense(RED) == 19 + 7  # The +2 had not yet run out.
    assert table.piece("b")["attack"] == 5


def test_r6_the_first_players_jarl_acts_first():
    chief = jarl({"trigger": "at end of turn\ndamage enemy jarl by 40"})
    red, blue = (side(wall, chief=chief, elements="sky") for wall in ("a b c", "x y z"))
    assert scenario(red, blue, at="resolution", first=BLUE).state.result == BLUE_WINS


def test_r51_the_game_is_judged_again_after_upkeep():
    """The last shield lives on a card that is lost as the troll leaves."""
    prop = ritual(
        "attach to own shield\nraise defense of host by 5\ndamage host by 12",
        standing="stay while own filled slots is 2",
    )
    table = scenario(side("T b .", shield_deck="", prop=prop), side("x y z", x=blank(attack=25)))
    table.play(RED, "prop", "b")
    table.fight(lead=0)
    assert (table.state.result, table.when) == (BLUE_WINS, (1, "resolution"))


def test_r6_a_lost_game_ends_before_upkeep():
    table = scenario(side("T b .", elements="heart"), side("x y z", defense=1))
    table.fight(lead=20)
    table.target("x")
    table.draw("s")
    assert table.state.result == RED_WINS


def test_r7_the_winner_goes_first_even_if_dr_stopped_all_damage():
    table = scenario(side("a b c", ward=on_picked_shield("raise dr of it by 5")))
    table.play(RED, "ward", "a")
    table.fight(lead=-3)
    table.target("a")
    assert (table.piece("a")["damage"], table.asked) == (0, (BLUE, "draw"))


@pytest.mark.parametrize("first", [RED, BLUE])
def test_r7_a_tie_deals_nothing_and_keeps_the_first_player(first):
    table = scenario(at="battle", first=first)
    table.roll(1, 2, 3, 2, 2, 2)
    assert table.each("damage", "uvwxyz") == [0] * 6
    assert (table.when, table.asked) == ((2, "draw"), (first, "draw"))


@pytest.mark.parametrize(("lead", "target", "result"), [(13, "x", RED_WINS), (-13, "a", BLUE_WINS)])
def test_r37_a_jarl_stops_at_zero_and_loses(lead, target, result):
    table = scenario(side("a b c", defense=2), side("x y z", defense=2))
    table.fight(lead)
    table.target(target)
    table.draw("s")
    assert table.state.result == result
    assert table.jarl_defense(result.index(0)) == 0


@pytest.mark.parametrize(
    ("hand", "deck", "result"), [("a", "", None), ("", "a", None), ("idle", "", RED_WINS)]
)
def test_scenario_42_a_troll_saves_nobody_but_a_shield_in_hand_or_deck_does(hand, deck, result):
    """R50."""
    blue = side("T y .", hand=hand, shield_deck=deck)
    table = scenario(side("u v w", slay=on_picked_shield("destroy it")), blue)
    table.play(RED, "slay", "y")
    assert (table.board(BLUE), table.state.result) == (drawn("T . ."), result)


@pytest.mark.parametrize(
    ("board", "lone_troll", "result"),
    [("T y .", True, RED_WINS), ("T y .", False, None), (". y .", True, None)],
)
def test_option_lone_troll(board, lone_troll, result):
    """R50."""
    red = side("u v w", slay=on_picked_shield("destroy it"))
    table = scenario(red, side(board, hand="a"), lone_troll=lone_troll)
    table.play(RED, "slay", "y")
    assert table.state.result == result


def test_scenario_43_both_losing_at_once_is_a_draw():
    """R52."""
    table = scenario(side("a b c", hand="ragnarok", shield_deck=""), side("x . .", shield_deck=""))
    table.play(RED, "ragnarok")
    assert table.state.result == DRAWN


def test_scenario_43_turn_200_ending_without_a_result_is_a_draw():
    """R52."""
    table = scenario(turn=199)
    table.pass_to("battle", turn=200)
    assert not table.state.over
    table.fight(lead=0)
    assert table.state.result == DRAWN


def test_r51_a_card_is_judged_when_it_is_complete():
    cards = {
        "scare": ritual("damage enemy jarl by 40\nheal enemy jarl by 1"),
        "finish": ritual("damage enemy jarl by 1"),
    }
    table = scenario(side("a b c", **cards), ritual_plays=2)
    table.play(RED, "scare")
    assert not table.state.over
    table.play(RED, "finish")
    assert table.state.result == RED_WINS


@pytest.mark.parametrize("also", ["", "cage own shield for 1 battle phase"])
@pytest.mark.parametrize(
    ("line", "result"), [("heal own jarl by 1", None), ("damage enemy jarl by 40", DRAWN)]
)
def test_r51_a_resolution_effect_can_rescue_a_jarl_or_fell_both(line, result, also):
    late = ritual(also, trigger=f"in resolution\n{line}")
    table = scenario(side("a b c", defense=1, late=late))
    table.play(RED, "late")
    table.fight(lead=-12)
    table.target("a")
    table.draw("s")
    assert table.state.result == result


def test_r51_the_game_is_not_judged_between_two_resolution_effects():
    cards = {
        "first": ritual(trigger="in resolution\ndamage enemy jarl by 1"),
        "second": ritual(trigger="in resolution\nheal own jarl by 1"),
    }
    table = scenario(side("a b c", defense=1, **cards), ritual_plays=2)
    table.play(RED, "first")
    table.play(RED, "second")
    table.fight(lead=-12)
    table.target("a")
    table.draw("s")
    assert (table.state.over, table.jarl_defense(RED), table.jarl_defense(BLUE)) == (False, 1, 39)


def test_r51_a_card_that_acts_as_a_phase_opens_can_end_the_game():
    table = scenario(side("a b c", late=ritual(trigger="in runes\ndamage enemy jarl by 40")))
    table.play(RED, "late", "done")
    table.answer(BLUE, "done")
    assert table.state.result == RED_WINS


def test_only_a_phase_in_which_nothing_was_done_is_logged_as_a_pass():
    blue = side("x y z", hand="idle", x=blank(rune="love"))
    table = scenario(side("a b c", hand="idle"), blue, at="movement")
    table.answer(RED, "swap:r1c1-r1c2", "done")
    table.answer(BLUE, "done")
    table.answer(RED, "done")
    table.play(BLUE, "idle", "done")
    table.roll_rune("love")
    table.answer(BLUE, "done")
    passes = [line.text for line in table.lines if line.kind == "pass"]
    assert passes == ["Blue makes no move.", "Red plays no card.", "Blue declines the rune."]
