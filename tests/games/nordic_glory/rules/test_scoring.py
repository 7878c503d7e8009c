"""The ten items, the layers of a shield's numbers, and Jarls (§6.1, §8, §9)."""

import pytest

from tests.games.nordic_glory.position_builder import (
    GEM,
    blank,
    jarl,
    on_picked_shield,
    ritual,
    scenario,
    side,
)
from tests.games.nordic_glory.scenario import BLUE, RED

LIZA = "liza-bladewind"
BLOOD = blank(element="blood")


def full_side():
    return side(
        "a b c / d . .",
        a=BLOOD
        | blank(attack=6, enhancement="daggers", attack_gem=GEM, sub_elements=["sky", "moss"]),
        b=BLOOD | blank(attack_gem=GEM, defense_gem=GEM, sub_elements=["sky"]),
        c=blank(attack=4, defense_gem=GEM, sub_elements=["sky", "moss"]),
        d=blank(attack=7, enhancement="sword", rune="courage"),
        jarl=LIZA,
        elements="blood blood",
    )


def test_scenario_20_a_full_score():
    table = scenario(full_side())
    table.roll_rune("courage")
    table.answer(RED, "rune:r2c1")
    table.roll(2, 3, 4, 1, 1, 1)
    assert table.items(RED) == [15, 4, 4, 4, 3, 2, 8, 0, 7, 9]
    assert table.each("dr", "abc") == [0, 2, 2]
    assert table.last_battle()["margin"] == 54 - 18

    for item in table.side(RED)["sheet"]["items"]:
        if item["compared"]:
            assert sum(line["value"] for line in item["lines"]) == item["value"]


def test_scenario_21_peace_regroups_the_other_two():
    """R22."""
    table = scenario(full_side(), side("x y z", z=blank(rune="peace")))
    table.roll_rune("peace")
    table.answer(BLUE, "rune:r1c3")
    table.roll(2, 3, 4, 1, 1, 1)
    assert table.items(RED) == [15, 2, 0, 1, 0, 2, 8, 0, 0, 9]
    assert table.side(RED)["sheet"]["total"] == 35


def test_scenario_22_a_gem_is_doubled_with_its_shield_and_an_enhancement_is_not():
    """R29."""
    a = blank(attack=6, attack_gem=GEM, enhancement="daggers")
    table = scenario(
        side("a b .", a=a, b=blank(attack_gem=GEM), up=on_picked_shield("double attack of it"))
    )
    table.play(RED, "up", "a")
    assert table.piece("a")["attack"] == 18
    assert table.items(RED)[:3] == [12 + 5, 2, 4 + 2]


@pytest.mark.parametrize(
    ("trait", "number", "by_size"),
    [
        ({"attack_gem": GEM}, 3, [0, 4, 9]),
        ({"sub_elements": ["sky"]}, 4, [0, 1, 3]),
        ({"sub_elements": ["sky", "sky"]}, 4, [1, 5, 7]),
        ({"element": "sky"}, 5, [0, 3, 8]),
        ({"defense_gem": GEM}, 6, [0, 2, 4]),
    ],
)
def test_matches_count_anywhere_in_row_one_and_nowhere_else(trait, number, by_size):
    """§6.1."""
    for matching, worth in zip(["ad", "acd", "abcd"], by_size, strict=True):
        table = scenario(side("a b c / d . .", **dict.fromkeys(matching, blank(**trait))))
        expected = [15, *[0] * 9]
        expected[number - 1] = worth
        assert table.items(RED) == expected
        assert table.side(RED)["sheet"]["total"] == 15 + (0 if number == 6 else worth)


def test_attack_gems_never_match_defense_gems_nor_icons_base_elements():
    """§6.1."""
    a, b = blank(attack_gem=GEM, element="sky"), blank(defense_gem=GEM, sub_elements=["sky"])
    assert scenario(side("a b c", a=a, b=b)).items(RED) == [15, *[0] * 9]


@pytest.mark.parametrize(
    ("enhancement", "attacks"),
    [("daggers", [7, 5, 5]), ("sword", [5, 7, 5]), ("arrows", [5, 5, 7]), ("ice", [5, 5, 5])],
)
def test_an_enhancement_works_in_its_own_row(enhancement, attacks):
    """§13; R29."""
    table = scenario(
        side("a b c / d . . / g . .", **dict.fromkeys("adg", blank(enhancement=enhancement)))
    )
    assert table.each("attack", "adg") == attacks
    assert table.items(RED)[:2] == [15, sum(attacks) - 15]


@pytest.mark.parametrize(
    ("lines", "attack"),
    [
        (["raise attack of it by 1", "double attack of it", "set attack of it to 3"], 3 * 2 + 1),
        (["halve attack of it", "double attack of it"], 10),
        (["double attack of it", "halve attack of it"], 9),
        (["halve attack of it", "halve attack of it"], 3),
        (["set attack of it to 1", "set attack of it to 2"], 2),
        (["lower attack of it by 12", "raise attack of it by 4"], 1),
        (["lower attack of it by 12"], 0),
    ],
)
def test_r27_layers_go_by_kind_and_then_by_play_order(lines, attack):
    table = scenario(side("a b c", a=blank(attack=9), card=on_picked_shield("\n".join(lines))))
    table.play(RED, "card", "a")
    assert table.piece("a")["attack"] == attack


@pytest.mark.parametrize(
    ("penalty", "gem", "attack", "items"),
    [
        (3, "gem1", 2, [0, 2, 0]),
        (4, "gem1", 1, [0, 2, -1]),
        (9, "gem1", 0, [0, 2, -2]),
        (4, GEM, 3, [0, 2, 1]),
        (6, GEM, 1, [0, 2, -1]),
    ],
)
def test_r29_attack_is_floored_once_after_its_enhancement(penalty, gem, attack, items):
    """A shield of 3 with Daggers. Its neighbour adds 5 to item 1, and in a pair 2 to item 3."""
    a, b = blank(attack=3, enhancement="daggers", attack_gem=gem), blank(attack_gem=GEM)
    table = scenario(
        side("a b .", a=a, b=b, down=on_picked_shield(f"lower attack of it by {penalty}"))
    )
    table.play(RED, "down", "a")
    assert table.piece("a")["attack"] == attack
    assert table.items(RED)[:3] == [items[0] + 5, items[1], items[2] + 2 * (gem == GEM)]


def test_r27_defense_has_the_same_layers():
    lines = "raise defense of it by 1\nhalve defense of it\ndouble defense of it"
    table = scenario(side("a b c", card=on_picked_shield(f"{lines}\nset defense of it to 7")))
    table.play(RED, "card", "a")
    assert table.piece("a")["defense"] == 4 * 2 + 1


def test_r28_a_bonus_to_the_total_is_counted_at_scoring_and_never_doubled_with_a_shield():
    cards = {
        "rally": ritual(standing="raise own total by 2 per own shield where row is 1"),
        "up": on_picked_shield("double attack of it\ndestroy own shield where column is 3"),
    }
    table = scenario(side("a b c", a=BLOOD, jarl=LIZA, elements="blood", **cards), ritual_plays=2)
    table.play(RED, "rally")
    table.play(RED, "up", "a")
    assert table.piece("a")["attack"] == 10
    assert table.items(RED) == [15, 0, 0, 0, 0, 0, 1, 4, 0, 0]
    assert table.item(BLUE, 8) == 0


def test_r29_a_check_sees_gems_and_enhancements_but_no_bonus_to_the_total():
    weak = ritual("choose it from own shield where attack at most 6\ndamage it by 1")
    gem, daggers = blank(attack_gem=GEM), blank(enhancement="daggers")
    red = side("a b c / d . .", a=gem, b=gem, c=daggers, d=daggers, weak=weak)
    table = scenario(red)
    table.play(RED, "weak")
    assert table.pickable(RED) == "d"

    table = scenario(side("a b c", a=BLOOD, jarl=LIZA, elements="blood " * 3, weak=weak))
    table.play(RED, "weak")
    assert table.pickable(RED) == "a b c"


def test_r30_a_new_element_aligns_at_once():
    table = scenario(side("a b c", a=BLOOD, dye=on_picked_shield("set element of it to blood")))
    table.play(RED, "dye", "c")
    assert table.item(RED, 5) == 3


def test_r30_of_two_elements_alignment_and_the_jarl_each_use_one():
    sky, both = blank(element="sky"), on_picked_shield("set second element of it to sky")
    red = side("a b c", a=BLOOD, b=BLOOD, c=sky, both=both, jarl=LIZA, elements="blood sky sky")
    table = scenario(red)
    table.play(RED, "both", "b")
    assert table.item(RED, 5) == 3
    assert table.item(RED, 7) == 1 + 4 + 4

    table = scenario(side("a b c", a=sky, b=BLOOD, c=sky, both=both))
    table.play(RED, "both", "b")
    assert table.item(RED, 5) == 8


def test_r30_cards_of_two_elements_do_not_add_up_for_one_shield():
    """Wood, which no shield has, unlocks the second ability."""
    both, elements = on_picked_shield("set second element of it to sky"), "blood sky wood wood"
    table = scenario(side("a b c", a=BLOOD, both=both, jarl=LIZA, elements=elements))
    table.play(RED, "both", "a")
    assert table.item(RED, 7) == 1


def test_r30_a_granted_enhancement_replaces_the_printed_one_while_it_lasts():
    a, chill = blank(enhancement="daggers"), on_picked_shield("set enhancement of it to ice")
    table = scenario(side("a b c", a=a, chill=chill))
    table.play(RED, "chill", "a")
    assert (table.item(RED, 2), table.piece("z")["pinned"]) == (0, True)
    table.pass_to("draw")
    assert (table.item(RED, 2), table.piece("z")["pinned"]) == (2, False)


def test_scenario_07_each_element_is_climbed_on_its_own():
    """§8."""
    chief = jarl(*({"standing": f"raise dr of qualifying shield by {dr}"} for dr in (1, 10, 100)))
    b, c = blank(element="sky"), blank(element="sea", sub_elements=["blood"])
    red = side("a b c", a=BLOOD, b=b, c=c, chief=chief, elements="blood blood sky")
    table = scenario(red, side("x y z", x=BLOOD))
    assert table.each("dr", "abcx") == [11, 1, 0, 0]


def test_scenario_08_lizas_abilities_stack_on_the_total():
    """§8; R45."""
    red = side("a b c / d . .", a=BLOOD, d=BLOOD, jarl=LIZA, hand="blood " * 4 + "wood")
    table, bonuses = scenario(red, element_plays=5), []
    for element in ["blood"] * 4 + ["wood"]:
        table.play(RED, element)
        bonuses.append(table.item(RED, 7))
    assert bonuses == [1, 4, 9, 9, 9]
    assert table.piece("a")["attack"] == 5


def test_r45_a_fourth_element_and_one_that_matches_no_shield_may_be_attached():
    table = scenario(side("a b c", hand="blood wood", elements="blood " * 3), element_plays=2)
    table.play(RED, "blood")
    table.play(RED, "wood")
    assert table.side(RED)["jarl"]["elements"] == {"blood": 4, "wood": 1}


def test_scenario_09_the_jarl_sees_a_shield_maidens_change_at_once():
    """§8."""
    maiden = "shield-maiden-blood"
    red = side("a b c", a=blank(element="sea"), hand=maiden, jarl=LIZA, elements="blood blood")
    table = scenario(red)
    assert table.item(RED, 7) == 0
    table.play(RED, maiden, "a")
    assert table.item(RED, 7) == 4
