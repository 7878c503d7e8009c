"""The dice, the margin and the hit (§6.2 to §6.4)."""

import pytest

from tests.games.nordic_glory.position_builder import (
    blank,
    paired,
    ritual,
    scenario,
    side,
)
from tests.games.nordic_glory.scenario import BLUE, RED, drawn

REROLL = ritual(trigger="after the first roll\noffer a re-roll")


def test_scenario_01_a_battle_destroys_a_shield_and_spills_over():
    """§6.4."""
    table = scenario(blue=paired("a b c / d . .", damage=1), at="battle")
    table.roll(6, 6, 5, 1, 1, 1)
    table.answer(RED, "target:r1c1")
    assert (table.board(BLUE), table.jarl_defense(BLUE)) == (drawn("d b c"), 37)
    table.draw("s")
    assert (table.valhalla(BLUE), table.hand(BLUE)) == ("a", "s")


@pytest.mark.parametrize(("margin", "valhalla"), [(12, "a"), (11, "")])
def test_scenario_02_exactly_enough_destroys_and_spares_the_jarl(margin, valhalla):
    """§6.4."""
    table = scenario(blue=side("a b c", a=blank(defense=12)))
    table.fight(lead=margin)
    table.target("a")
    assert (table.valhalla(BLUE), table.jarl_defense(BLUE)) == (valhalla, 40)


def test_scenario_19_the_margin_runs_past_the_slider():
    """§6.3."""
    table = scenario(side("a b c", a=blank(attack=27)), at="battle")
    table.roll(6, 6, 6, 1, 2, 2)
    assert [sheet["total"] for sheet in table.last_battle()["sheets"]] == [55, 20]
    table.target("x")
    assert (table.valhalla(BLUE), table.jarl_defense(BLUE)) == ("x", 15)


def test_scenario_36_with_no_target_the_jarl_takes_the_whole_margin():
    """R33; R23: not even an extra die is rolled for an empty Row 1."""
    blue = side(". . .", hand="x", extra=ritual("raise own dice count by 1"))
    table = scenario(blue=blue, first=BLUE)
    table.play(BLUE, "extra")
    table.pass_to("battle")
    table.roll(3, 3, 3)
    assert (table.jarl_defense(BLUE), table.when) == (16, (2, "draw"))


def test_r33_the_winner_must_name_a_row_one_shield_and_never_a_troll():
    table = scenario(side("u v w", u=blank(attack=30)), side("T b c / d . ."))
    table.fight(lead=1)
    assert table.options(RED) == ["target:r1c2", "target:r1c3"]
    assert table.refusal(RED, "target:r2c1").rule == "R33"


def test_r33_behind_a_row_of_trolls_protection_is_no_help():
    table = scenario(
        side("u v w", u=blank(attack=80)), side("T T S / d . .", d=blank(rune="protection"))
    )
    table.roll_rune("protection")
    table.fight(lead=5)
    assert (table.jarl_defense(BLUE), table.piece("d")["damage"]) == (35, 0)


def test_r32_the_draw_comes_after_settling_and_needs_a_card():
    table = scenario(blue=side("a b c / d . f"))
    table.fight(lead=10)
    table.target("b")
    table.answer(BLUE, "fill:left")
    assert (table.state.chance.purpose, table.state.chance.seat) == ("shield-deck", BLUE)

    table = scenario(blue=side("a b c", shield_deck=""))
    table.fight(lead=10)
    table.target("b")
    assert (table.when, table.hand(BLUE)) == ((2, "draw"), "")


def test_scenario_32_ulfhednars_second_roll_stands_even_if_worse():
    """R24."""
    table = scenario(side("a b c", hand="ulfhednar"))
    table.play(RED, "ulfhednar")
    table.pass_to("battle")
    table.roll(1, 1, 2, 3, 3, 3)
    table.answer(RED, "reroll:battle")
    table.roll(1, 1, 1, 6, 6, 6)
    assert (table.asked, table.last_battle()["margin"]) == ((BLUE, "target"), 15)


@pytest.mark.parametrize(("choice", "asked"), [("reroll:battle", None), ("done", BLUE)])
def test_r24_two_cards_give_one_reroll_between_them(choice, asked):
    table = scenario(side("a b c", again=REROLL), side("x y z", again=REROLL))
    table.play(RED, "again", "done")
    table.play(BLUE, "again")
    table.fight(lead=0)
    table.answer(RED, choice)
    if asked is None:
        table.roll(2, 2, 2, 1, 1, 1)
    assert table.asked == ((RED, "target") if asked is None else (BLUE, "battle-reroll"))


def test_r24_the_next_battle_may_be_rolled_again_too():
    table = scenario(side("a b c", again=REROLL | {"lasts": "for good"}))
    table.play(RED, "again")
    for _ in range(2):
        table.fight(lead=0)
        table.answer(RED, "reroll:battle")
        table.roll(*[1] * 6)
    assert table.when == (3, "draw")


def test_r23_extras_then_the_reroll_then_luck_then_two_doublings():
    lines = "raise own dice count by 1\ndouble own dice sum\ndouble own dice sum"
    red = side("a b .", a=blank(rune="luck"), card=REROLL | {"play": lines})
    table = scenario(red, last_rune="love")
    table.play(RED, "card")
    table.roll_rune("love")
    table.roll(6, 6, 6, 6, 6, 6)
    table.answer(RED, "reroll:battle")
    table.roll(1, 2, 3, 1, 1, 1)
    table.answer(RED, "reroll:1")
    table.roll(4)
    assert (table.item(RED, 10), table.item(BLUE, 10)) == ((4 + 2 + 3) * 4, 3)


def with_prediction(guess, also="", **settings):
    wager = ritual(
        f"predict dice\n{also}",
        trigger="""in resolution
            if prediction is right: heal own jarl by 1
            if prediction is wrong: damage own jarl by 1""",
    )
    table = scenario(side("a b c", a=blank(rune="luck"), wager=wager, defense=20), **settings)
    table.play(RED, "wager", f"predict:{guess}")
    table.roll_rune("love")
    return table


@pytest.mark.parametrize("guess", ["higher", "lower"])
def test_scenario_33_a_prediction_fails_on_equal_raw_sums(guess):
    """R26."""
    table = with_prediction(guess, "double own dice sum")
    table.roll(3, 3, 3, 2, 3, 4)
    assert (table.item(RED, 10), table.item(BLUE, 10)) == (18, 9)
    table.target("x")
    assert (table.jarl_defense(RED), table.discard(RED)) == (19, "wager")


@pytest.mark.parametrize(("guess", "defense"), [("higher", 21), ("lower", 19)])
def test_r26_a_prediction_is_open_and_is_judged_after_luck(guess, defense):
    table = with_prediction(guess, last_rune="love")
    assert any(guess in line for line in table.log(BLUE))
    table.roll(1, 3, 3, 3, 3, 3)
    table.answer(RED, "reroll:1")
    table.roll(6)
    table.target("x")
    assert table.jarl_defense(RED) == defense
