"""The rune die and the nine runes (§5.4, §13). Blank shields bear Grace."""

import pytest

from tests.games.nordic_glory.position_builder import (
    GEM,
    blank,
    on_picked_shield,
    ritual,
    scenario,
    side,
    strike,
)
from tests.games.nordic_glory.scenario import BLUE, RED, drawn

LUCK = blank(rune="luck")
PROTECTION = blank(rune="protection")
# Its bearer stands across from Red's column 1.
WITH_PEACE = side("x y z", z=blank(rune="peace"))


def test_scenario_29_a_repeated_face_is_luck():
    """R18."""
    table, runes = scenario(), []
    for face in (4, 4, 4, 7, 4):
        table.pass_to("runes")
        table.roll(face)
        runes.append(table.state.view(None)["rune"]["rune"])
    assert runes == ["healing", "luck", "luck", "protection", "healing"]


def test_r18_a_repeated_rune_does_nothing():
    table = scenario(side("a b c", a=blank(rune="strength")), last_rune="strength")
    table.roll_rune("strength")
    assert (table.asked, table.side(RED)["dice_due"]) == ("battle-die", 3)


def test_r19_each_bearer_chooses_once_and_may_decline():
    love = blank(rune="love")
    red, blue = side("a b c / d . .", a=love, b=love, d=love), side("x y z", x=love)
    table = scenario(red, blue, first=BLUE)
    table.roll_rune("love")
    table.answer(BLUE, "done")
    assert table.options(RED) == ["rune:r1c1", "rune:r1c2", "done"]
    table.answer(RED, "rune:r1c2")
    assert table.refusal(RED, "rune:r1c2").rule == "R19"
    table.answer(RED, "done")
    assert table.each("dr", "abdx") == [0, 6, 0, 0]


def test_r19_love_lasts_to_the_end_of_the_turn_and_only_in_row_one():
    late = ritual(
        trigger="in resolution\ndamage own shield by 7\nswap own rows 1 and 2\nroll a die"
    )
    table = scenario(side("a b c / d . .", a=blank(rune="love"), late=late))
    table.play(RED, "late")
    table.roll_rune("love")
    table.answer(RED, "rune:r1c1")
    table.fight(lead=0)
    assert table.each("damage", "ab") == [1, 7]
    assert table.piece("a")["dr"] == 0
    table.roll(1)
    assert table.piece("a")["effects"] == []


def test_courage_adds_the_base_attack_of_a_row_two_bearer():
    """§13; R29."""
    brave = blank(rune="courage", attack=7, enhancement="sword")
    table = scenario(side("a b c / d . . / g . .", a=brave, d=brave, g=brave))
    table.roll_rune("courage")
    assert table.options(RED) == ["rune:r2c1", "done"]
    table.answer(RED, "rune:r2c1")
    assert (table.item(RED, 9), table.item(RED, 2)) == (7, 2)


def test_strength_gives_a_die_for_each_row_one_bearer():
    """§13."""
    strong = blank(rune="strength")
    table = scenario(side("a b c / d . .", a=strong, b=strong, d=strong))
    table.roll_rune("strength")
    table.answer(RED, "rune:r1c1", "rune:r1c2")
    table.roll(1, 1, 1, 1, 2, 2, 2, 2)
    assert table.last_battle()["dice"] == [[1, 1, 1, 1, 2], [2, 2, 2]]


def test_scenario_30_energy_swaps_with_any_shield_further_forward():
    """§13."""
    board = """
        row 1:  a  b  c
        row 2:  d  e  f
        row 3:  .  .  g
    """
    table = scenario(side(board, a=blank(rune="energy"), g=blank(rune="energy")))
    table.roll_rune("energy")
    ahead = [f"rune:r3c3-{slot}" for slot in table.each("slot", "abcdef")]
    assert table.options(RED) == [*ahead, "done"]
    table.answer(RED, "rune:r3c3-r1c2")
    assert table.board(RED) == drawn("a g c / d e f / . . b")


@pytest.mark.parametrize(
    ("rune", "bearer", "options"),
    [
        ("energy", "d", ["rune:r2c1-r1c2", "done"]),
        ("grace", "d", ["rune:r2c1-r3c1", "done"]),
        ("grace", "b", ["rune:r1c2-r2c1", "rune:r1c2-r2c2", "rune:r1c2-r3c1", "done"]),
    ],
)
def test_r20_no_swap_within_a_row_or_with_a_gap_a_troll_or_a_cage(rune, bearer, options):
    shields = dict.fromkeys("bcdeg", LUCK) | {bearer: blank(rune=rune)}
    table = scenario(side("T b c / d e . / g . .", cage=on_picked_shield("cage it"), **shields))
    table.play(RED, "cage", "c")
    table.roll_rune(rune)
    assert table.options(RED) == options


def test_scenario_31_healing_mends_a_neighbour_up_to_its_printed_defense():
    """§7, §13."""
    hurt = blank(damage=4)
    table = scenario(side("a b c / d e f", a=hurt, b=hurt, e=blank(rune="healing", damage=4)))
    table.roll_rune("healing")
    assert table.options(RED) == ["rune:r2c2-r1c2", "done"]
    table.answer(RED, "rune:r2c2-r1c2")
    assert table.each("defense", "abe") == [6, 10, 6]


def test_r21_two_bearers_may_heal_one_shield_by_six_each():
    healer = blank(rune="healing")
    table = scenario(side("a b c", a=healer, c=healer, b=blank(defense=20, damage=15)))
    table.roll_rune("healing")
    table.answer(RED, "rune:r1c1-r1c2", "rune:r1c3-r1c2")
    assert table.piece("b")["damage"] == 3


def under_peace(red):
    table = scenario(red, WITH_PEACE)
    table.play(RED, "boon", "a")
    table.roll_rune("peace")
    table.answer(BLUE, "rune:r1c3")
    return table


def test_r22_peace_strips_attack_defense_and_gems_but_not_dr_ice_or_the_die():
    boon = on_picked_shield("double attack of it\nset defense of it to 20\nraise dr of it by 1")
    a, b = blank(enhancement="ice", defense_gem=GEM, damage=3), blank(defense_gem=GEM)
    table = under_peace(side("a b c", a=a, b=b, boon=boon))
    assert [table.piece("a")[trait] for trait in ("attack", "defense", "dr")] == [5, 10 - 3, 1]
    assert table.piece("b")["dr"] == 0
    assert table.piece("z")["pinned"]
    assert table.side(RED)["dice_due"] == 3


def test_r22_peace_also_lifts_a_curse_until_the_turn_ends():
    table = under_peace(side("a b c", boon=on_picked_shield("lower attack of it by 3 for good")))
    assert table.piece("a")["attack"] == 5
    table.pass_to("draw")
    assert table.piece("a")["attack"] == 2


@pytest.mark.parametrize("boon", ["raise defense of it by 5", "set defense of it to 15"])
def test_r22_peace_alone_never_destroys_a_shield_and_its_damage_stays(boon):
    table = under_peace(side("a b c", boon=on_picked_shield(f"{boon} for good\ndamage it by 12")))
    assert (table.piece("a")["defense"], table.asked) == (1, "battle-die")
    table.pass_to("draw")
    assert table.piece("a")["defense"] == 15 - 12


def test_r22_the_one_defense_that_peace_leaves_meets_the_hit():
    table = under_peace(
        side("a b c", boon=on_picked_shield("set defense of it to 20\ndamage it by 12"))
    )
    table.fight(lead=-4)
    table.target("a")
    assert (table.valhalla(RED), table.jarl_defense(RED)) == ("a", 40 - 3)


def test_r22_peace_does_nothing_to_a_troll():
    table = scenario(side("T b c"), WITH_PEACE)
    table.roll_rune("peace")
    assert (table.asked, table.piece("T")["attack"]) == ("battle-die", 30)


def test_r25_luck_rerolls_one_die_for_each_bearer_in_any_row():
    red, blue = side("a b c / d . .", a=LUCK, d=LUCK), side("x y z", x=LUCK)
    table = scenario(red, blue, last_rune="love", first=BLUE)
    table.roll_rune("love")
    table.roll(3, 3, 3, 2, 6, 6)
    table.answer(BLUE, "done")
    assert table.options(RED) == ["reroll:2", "reroll:6", "done"]
    table.answer(RED, "reroll:2")
    table.roll(4)
    table.answer(RED, "reroll:4")
    table.roll(1)
    assert table.last_battle()["dice"] == [[1, 6, 6], [3, 3, 3]]


def test_r25_luck_cannot_reroll_a_cards_die():
    late = ritual(trigger="in battle\nroll a die\ndamage enemy jarl by roll")
    table = scenario(side("a b c", a=LUCK, late=late), last_rune="love")
    table.play(RED, "late")
    table.roll_rune("love")
    table.roll(1)
    assert (table.jarl_defense(BLUE), table.asked) == (39, "battle-die")


@pytest.mark.parametrize(("choice", "fallen"), [("protect:r2c1", "d"), ("done", "b")])
def test_r34_protection_may_move_the_whole_hit_once(choice, fallen):
    table = scenario(blue=side("a b c / d e .", b=PROTECTION, d=PROTECTION, e=PROTECTION))
    table.roll_rune("protection")
    table.fight(lead=13)
    table.target("b")
    assert table.options(BLUE) == ["protect:r2c1", "protect:r2c2", "done"]
    table.answer(BLUE, choice)
    table.draw("s")
    assert (table.valhalla(BLUE), table.jarl_defense(BLUE)) == (fallen, 37)
    assert not any(piece["damage"] for piece in table.pieces().values())


def test_r34_protection_needs_its_rune():
    table = scenario(blue=side("a b c", a=PROTECTION))
    table.fight(lead=3)
    table.target("b")
    assert table.each("damage", "ab") == [0, 3]


def test_r34_protection_never_moves_card_damage():
    late = strike(4) | {"play": "", "trigger": "in resolution\n" + strike(4)["play"]}
    table = scenario(side("u v w", late=late), side("a b c", a=PROTECTION))
    table.play(RED, "late")
    table.roll_rune("protection")
    table.fight(lead=0)
    table.pick(RED, "b")
    assert table.each("damage", "ab") == [0, 4]
