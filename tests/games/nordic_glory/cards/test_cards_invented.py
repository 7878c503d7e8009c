"""Each ritual of our own, against its printed text. A test is named after its card's id."""

import pytest

from tests.games.nordic_glory.position_builder import blank, paired, playing, scenario, side
from tests.games.nordic_glory.scenario import BLUE, RED, drawn

DEEP = "a b c / d e f"
FULL = "a b c / d e f / g h i"
DEEP_ENEMY = side("x y z / r . .")


def for_three_turns(table, read):
    """What `read` gives now, and in the next two turns."""
    seen = [read()]
    for _ in range(2):
        table.pass_to("rituals")
        seen.append(read())
    return seen


def is_refused(card, board="a b c", **more):
    return scenario(side(board, hand=card, **more)).refusal(RED, f"play:{card}").rule == "R39"


def test_battle_cry():
    assert playing("battle-cry").item(RED, 8) == 3
    table = scenario(side("a b c", hand="battle-cry"))
    table.fight(lead=-1)
    table.target("a")
    table.pass_to("rituals")
    table.answer(BLUE, "done")
    table.play(RED, "battle-cry")
    assert table.item(RED, 8) == 6


def test_mend_shields():
    table = playing("mend-shields", DEEP, **dict.fromkeys("abd", blank(damage=7)))
    assert table.pickable(RED) == "a b d done"
    table.pick(RED, "a", "d")
    assert table.each("damage", "abd") == [1, 7, 1]


def test_blunt_the_axe():
    table = playing("blunt-the-axe")
    assert table.pickable(RED) == "x y z"
    table.pick(RED, "x")
    assert for_three_turns(table, lambda: table.piece("x")["attack"]) == [3, 3, 5]


def test_spare_spears():
    table = playing("spare-spears")
    assert for_three_turns(table, lambda: table.side(RED)["dice_due"]) == [4, 4, 3]


def test_call_the_reserves():
    assert is_refused("call-the-reserves", FULL)
    table = playing("call-the-reserves", shield_deck="d e f g")
    table.draw("d e f")
    assert table.options(RED) == ["card:d", "card:e", "card:f"]
    table.answer(RED, "card:e", "column:c3")
    assert table.board(RED) == drawn("a b c / . . e")
    assert table.side(RED)["shield_deck"] == {"count": 3, "top": [], "bottom": ["d", "f"]}


def test_lay_plans():
    table = playing("lay-plans", shield_deck="d e f g h")
    table.draw("d e f g")
    table.answer(RED, "card:f", "card:d", "card:e", "card:g")
    assert (table.hand(RED), table.side(RED)["shield_deck"]["top"]) == ("d f", ["g", "e"])
    table.pass_to("draw")
    table.answer(RED, "draw:shield")
    assert [table.state.chance.key(face) for face, _ in table.state.chance.outcomes()] == ["draw:g"]


def test_forced_march():
    table = playing("forced-march", DEEP)
    table.pick(RED, "a", "b", "f", "pick:own-r3c3")
    assert table.board(RED) == drawn("f e c / d . a / . . b")


def test_deep_ranks():
    table = playing("deep-ranks", "a b c / d e . / g . .")
    assert for_three_turns(table, lambda: table.item(RED, 8)) == [3, 3, 0]


def test_borrowed_wall():
    table = playing("borrowed-wall", a=blank(damage=2))
    table.pick(RED, "a")
    assert for_three_turns(table, lambda: table.piece("a")["defense"]) == [18, 18, 8]


def test_blood_brothers():
    table = playing("blood-brothers", a=blank(element="sky"))
    table.pick(RED, "a")
    assert (table.piece("a")["elements"], table.piece("a")["attack"]) == (["sky", "blood"], 6)


def test_raven_feather():
    table = playing("raven-feather", a=blank(enhancement="daggers"))
    table.pick(RED, "a")
    table.pass_to("movement")
    assert table.piece("a")["attack"] == 6
    assert "raven:r1c1-r1c3" in table.options(RED)


def test_hold_the_line():
    table = playing("hold-the-line", DEEP)
    seen = for_three_turns(table, lambda: [*table.each("dr", "adx"), table.item(RED, 8)])
    assert seen == [[5, 0, 0, -1], [5, 0, 0, -1], [0, 0, 0, 0]]


def test_feast_in_the_hall():
    assert is_refused("feast-in-the-hall", defense=36)
    table = playing("feast-in-the-hall", "a b c / d . .", a=blank(damage=1), defense=35)
    assert table.jarl_defense(RED) == 38


def test_recall_the_fallen():
    assert is_refused("recall-the-fallen", FULL)
    table = playing("recall-the-fallen", valhalla="d e")
    table.answer(RED, "card:e", "column:c2")
    assert (table.board(RED), table.valhalla(RED)) == (drawn("a b c / . e ."), "d")


def test_open_ranks():
    table = playing("open-ranks")
    table.draw("s")
    assert table.hand(RED) == "s"
    for may_move in (True, True, False):
        table.pass_to("movement")
        assert ("granted:r1c2-r2c2" in table.options(RED)) == may_move
        table.refusal(RED, "granted:r1c1-r1c3")


def test_relieve_the_front():
    table = playing("relieve-the-front", DEEP, a=blank(damage=6), d=blank(damage=6))
    assert (table.board(RED), table.each("damage", "ad")) == (drawn("d e f / a b c"), [1, 6])


def test_hasty_offering():
    assert is_refused("hasty-offering")
    table = playing("hasty-offering", elements="sky sky wood")
    table.answer(RED, "burn:sky")
    assert table.side(RED)["jarl"]["elements"] == {"sky": 1, "wood": 1}
    assert (table.item(RED, 8), table.plays_left()) == (12, (0, 1))


def test_single_combat():
    table = playing("single-combat", DEEP, a=blank(attack=7, enhancement="daggers"))
    assert table.pickable(RED) == "a b c"
    table.pick(RED, "a")
    assert table.each("damage", "axyz") == [3, 0, 0, 7]


def test_healers_bundle():
    table = playing("healers-bundle", DEEP, **dict.fromkeys("abde", blank(damage=5)))
    table.pick(RED, "a")
    assert table.each("damage", "abde") == [3, 3, 3, 5]
    table.pass_to("draw")
    assert table.each("damage", "abde") == [1, 1, 1, 5]


def test_search_the_stores():
    table = playing("search-the-stores", shield_deck="d e f g")
    table.draw("d e f")
    table.answer(RED, "card:e")
    assert (table.hand(RED), table.valhalla(RED)) == ("e", "d f")
    assert table.plays_left() == (1, 1)


def test_change_places():
    table = playing("change-places", DEEP)
    table.pick(RED, "f", "a")
    assert (table.board(RED), table.each("attack", "fa")) == (drawn("f b c / d e a"), [7, 5])


def test_reckless_fury():
    table = scenario(paired(DEEP, hand="reckless-fury"))
    table.play(RED, "reckless-fury")
    assert table.pickable(RED) == "a b c"
    table.pick(RED, "a")
    assert (table.piece("a")["attack"], table.piece("a")["damage"]) == (10, 3)


def test_heavy_bones():
    table = playing("heavy-bones")
    table.pass_to("battle")
    table.roll(2, 5, 1, 1, 1)
    assert table.item(RED, 10) == 14


def test_finish_the_wounded():
    shields = {
        "a": blank(attack=7, damage=1),
        "b": blank(attack=8, damage=1),
        "c": blank(defense=11, damage=1),
        "d": blank(defense=9),
    }
    table = playing("finish-the-wounded", "u v w", side(DEEP, **shields), u=blank(damage=1))
    assert table.pickable(RED) == "a done"
    table.pick(RED, "a")
    assert table.valhalla(BLUE) == "a"


def test_hail_of_stones():
    table = playing("hail-of-stones", "u v w / r . .", side("a b c / d . . / g . ."))
    assert table.each("damage", "adgr") == [0, 3, 3, 0]


def test_burn_the_stores():
    table = playing("burn-the-stores", hand="d sky")
    table.draw("s t")
    assert (table.hand(RED), table.item(RED, 8)) == ("s t", 2 * 2)
    assert (table.valhalla(RED), table.discard(RED)) == ("d", "burn-the-stores sky")


def test_grappling_hook():
    table = playing("grappling-hook", blue=DEEP_ENEMY)
    assert table.pickable(RED) == "x y z done"
    table.pick(RED, "z")
    assert table.pickable(RED) == "r done"
    table.pick(RED, "r")
    assert table.board(BLUE) == drawn("x y r / z . .")


def test_break_formation():
    table = playing("break-formation", DEEP, DEEP_ENEMY)
    assert (table.board(RED), table.board(BLUE)) == (drawn(DEEP), drawn("r y z / x . ."))


def test_night_ambush():
    table = playing("night-ambush", blue=DEEP_ENEMY)
    table.pass_to("movement")
    assert table.pickable(RED) == "r x y z"
    table.pick(RED, "r")
    assert table.piece("r")["damage"] == 7


def test_frost_grip():
    table = playing("frost-grip")
    table.pick(RED, "a")
    seen = for_three_turns(table, lambda: (table.piece("z")["pinned"], table.piece("z")["attack"]))
    assert seen == [(True, 2), (True, 2), (False, 5)]


@pytest.mark.parametrize(("damage", "valhalla"), [(7, ""), (8, "x")])
def test_creeping_rust(damage, valhalla):
    table = playing("creeping-rust", blue=side("x y z", x=blank(damage=damage)))
    table.pick(RED, "x")
    assert table.valhalla(BLUE) == valhalla
    assert table.item(BLUE, 1) == (10 if valhalla else 13)


def test_last_stand():
    assert is_refused("last-stand")
    assert playing("last-stand", defense=39).side(RED)["dice_due"] == 6


def test_raid_the_camp():
    table = playing("raid-the-camp", blue=side("x y z", hand="r sea sky"))
    assert table.options(BLUE) == ["card:r", "card:sea", "card:sky"]
    table.answer(BLUE, "card:r", "card:sky")
    table.draw("s")
    assert (table.hand(RED), table.hand(BLUE)) == ("s", "sea")


def test_blood_price():
    table = playing("blood-price")
    assert (table.jarl_defense(RED), table.plays_left()) == (38, (2, 1))


def test_fall_back():
    table = playing("fall-back", hand="d")
    table.pick(RED, "b", "card:d", "column:c2")
    assert (table.board(RED), table.hand(RED)) == (drawn("a d c"), "b")
