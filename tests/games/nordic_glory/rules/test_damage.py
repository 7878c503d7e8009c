"""Damage, resistance, caps and healing (§7)."""

import pytest

from tests.games.nordic_glory.position_builder import (
    GEM,
    blank,
    jarl,
    on_picked_shield,
    paired,
    ritual,
    scenario,
    side,
    strike,
)
from tests.games.nordic_glory.scenario import BLUE, RED


def test_scenario_03_a_cap_comes_after_dr_and_is_for_the_whole_turn():
    """§7."""
    red = paired("a b c", defense=7, hand="brisingamen hit hit hit", hit=strike(10))
    table = scenario(red, ritual_plays=3)
    table.play(RED, "brisingamen", "a")
    table.play(RED, "hit", "a")
    assert table.log(None)[-1] == (
        "Red's a takes 3 damage (10 dealt, 2 resisted by defense gems, 5 stopped by Brisingamen)."
    )
    table.play(RED, "hit", "a")
    assert (table.piece("a")["damage"], table.jarl_defense(RED)) == (3, 40)
    table.pass_to("rituals")
    table.play(RED, "hit", "a")
    assert table.piece("a")["damage"] == 6


def test_scenario_04_a_replaced_defense_keeps_the_damage():
    """§7."""
    red = side(
        "a b c", a=blank(defense=7, damage=3), wall=on_picked_shield("set defense of it to 20")
    )
    table = scenario(red)
    table.play(RED, "wall", "a")
    assert table.piece("a")["defense"] == 17


@pytest.mark.parametrize("back_row_dr", [True, False])
def test_scenario_05_card_dr_protects_a_back_row_against_the_battle(back_row_dr):
    """§7."""
    ward = on_picked_shield("raise dr of it by 5")
    red = side("a b c / d . . / g . .", g=blank(rune="protection"), ward=ward)
    table = scenario(red, back_row_dr=back_row_dr)
    table.play(RED, "ward", "g")
    table.roll_rune("protection")
    table.fight(lead=-8)
    table.target("a")
    table.answer(RED, "protect:r3c1")
    assert table.each("damage", "ag") == [0, 3]


@pytest.mark.parametrize(("back_row_dr", "damage"), [(True, [3, 3]), (False, [3, 8])])
def test_option_back_row_dr(back_row_dr, damage):
    """R35."""
    card = ritual("raise dr of own shield by 5\ndamage own shield by 8")
    table = scenario(side("a b c / d . .", card=card), back_row_dr=back_row_dr)
    table.play(RED, "card")
    assert table.each("damage", "ad") == damage


def test_scenario_06_gelatinous_die_skips_dr():
    """§7."""
    table = scenario(side("u v w", hand="gelatinous-die"), paired("a b c"))
    table.play(RED, "gelatinous-die", "a")
    table.roll(4)
    assert table.piece("a")["damage"] == 4


def test_scenario_34_a_card_that_kills_spills_over_and_gives_no_draw():
    """§7."""
    table = scenario(side("u v w", hit=strike(9)), paired("a b c", damage=6))
    table.play(RED, "hit", "a")
    assert (table.valhalla(BLUE), table.jarl_defense(BLUE)) == ("a", 37)
    assert table.asked == (RED, "rituals")


def test_scenario_35_a_shield_falls_when_its_replaced_defense_runs_out():
    """R31."""
    wall = on_picked_shield("set defense of it to 20\ndamage it by 9")
    table = scenario(side("a b c", a=blank(defense=7), wall=wall))
    table.play(RED, "wall", "a")
    table.pass_to("battle")
    assert table.piece("a")["defense"] == 11
    table.fight(lead=0)
    assert (table.valhalla(RED), table.jarl_defense(RED), table.asked) == ("a", 40, (RED, "draw"))


@pytest.mark.parametrize(
    ("change", "damage", "is_damaged", "healed"),
    [
        ("set defense of it to 20", 3, False, 17),
        ("set defense of it to 20", 10, False, 10),
        ("set defense of it to 20", 13, True, 10),
        ("set defense of it to 20", 19, True, 7),
        ("set defense of it to 6", 0, True, 6),
        ("set defense of it to 6", 2, True, 6),
        ("lower defense of it by 2", 1, True, 8),
    ],
)
def test_r31_the_printed_number_decides_what_is_damaged_and_where_a_heal_stops(
    change, damage, is_damaged, healed
):
    """A shield of 10 is changed and hit. It gains 1 attack if damaged, and is healed by 6."""
    lines = f"{change}\ndamage it by {damage}\nraise attack of own shield where damaged by 1"
    table = scenario(side("a b c", card=on_picked_shield(f"{lines}\nheal it by 6")))
    table.play(RED, "card", "a")
    assert (table.piece("a")["attack"], table.piece("a")["defense"]) == (5 + is_damaged, healed)


@pytest.mark.parametrize("pick", ["choose it from", "attach to"])
def test_a_saved_pick_that_no_shield_fits_by_todays_rules_does_not_halt_the_game(pick):
    """Rules version 1 counted a shield of 10, replaced by 20 and then hit for 3, as damaged."""
    lines = f"{pick} own shield where damaged" + "\ndamage it by 1" * ("it" in pick)
    wall = on_picked_shield("set defense of it to 20\ndamage it by 13")
    table = scenario(side("a b c", wall=wall, card=ritual(lines)), ritual_plays=2)
    table.play(RED, "wall", "a")
    table.play(RED, "card")
    game = table.state.game
    saved = game.encode(table.state)
    saved["position"]["grid"][0][3] = 3

    table.state = game.decode(saved)
    if table.asked != (RED, "rituals"):
        table.answer(RED, "done")

    assert (table.asked, table.discard(RED)) == ((RED, "rituals"), "card wall")


def test_r31_leaving_wipes_damage_and_r41_every_effect():
    lines = "raise attack of it by 3\nreturn it to hand\nplace 1 from hand"
    table = scenario(side("a b c", a=blank(damage=4), trip=on_picked_shield(lines)))
    table.play(RED, "trip", "a", "card:a", "column:c1")
    assert (table.piece("a")["defense"], table.piece("a")["attack"]) == (10, 5)


def test_r35_dr_adds_up_in_row_one_and_only_a_rituals_goes_further_back():
    chief = jarl({"standing": "raise dr of own shield by 10"})
    ward = ritual("raise dr of own shield by 100\nraise dr of own shield by 200 in row 2")
    red = paired(
        "a b c / d . . / g . .", d=blank(defense_gem=GEM), chief=chief, ward=ward, elements="sky"
    )
    table = scenario(red)
    table.play(RED, "ward")
    assert table.each("dr", "adg") == [112, 300, 100]


def test_r35_dr_meets_every_hit_in_full():
    table = scenario(
        paired("a b c", twice=on_picked_shield("damage it by 3\ndamage it by 3\ndamage it by 1"))
    )
    table.play(RED, "twice", "a")
    assert table.piece("a")["damage"] == 2


def test_r35_one_effect_hits_every_shield_before_any_match_is_broken():
    table = scenario(paired("a b c", damage=9, storm=ritual("damage own shield by 3")))
    table.play(RED, "storm")
    assert (table.valhalla(RED), table.each("damage", "bc")) == ("a", [1, 3])


def test_r36_the_lowest_cap_counts_earlier_damage_and_holds_when_dr_is_ignored():
    caps = "\n".join(f"set damage cap of it to {cap}" for cap in (6, 5, 7))
    table = scenario(
        side("a b c", card=on_picked_shield(f"damage it by 2\n{caps}\ndamage it by 30 ignoring dr"))
    )
    table.play(RED, "card", "a")
    assert (table.piece("a")["damage"], table.jarl_defense(RED)) == (5, 40)


def test_r36_destroying_is_not_damage():
    card = on_picked_shield("set damage cap of it to 0\nraise dr of it by 99\ndestroy it")
    table = scenario(side("a b c", card=card))
    table.play(RED, "card", "a")
    assert (table.valhalla(RED), table.jarl_defense(RED)) == ("a", 40)


def test_r37_healing_stops_at_the_printed_defense():
    lines = "raise defense of it by 2\nheal own shield by 9\nheal own jarl by 9"
    red = side(
        "a b c", a=blank(damage=4), b=blank(damage=4), defense=38, feast=on_picked_shield(lines)
    )
    table = scenario(red)
    table.play(RED, "feast", "b")
    assert (table.each("defense", "ab"), table.jarl_defense(RED)) == ([10, 10], 40)
