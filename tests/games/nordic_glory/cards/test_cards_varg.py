"""Varg's rituals and Jarl, against their printed text. A test is named after its card's id."""

import pytest

from tests.games.nordic_glory.cards.seid_and_varg import (
    ENRAGE,
    SMITE,
    cast,
    is_refused,
    jarls,
    table_of,
)
from tests.games.nordic_glory.position_builder import blank, ritual, side, strike
from tests.games.nordic_glory.scenario import BLUE, RED, drawn

FULL = "a b c / d e f / g h i"
BEAST = blank(tags=["beast"])
WOLVES = ritual("create 2 wolf tokens")


def with_two_wolves(card, blue=None, **more):
    return cast("wolves", "column:c1", "column:c2", blue=blue, hand=card, wolves=WOLVES, **more)


def fury(table):
    counters = table.side(RED).get("counters", [])
    return sum(one["count"] for one in counters if one["name"] == "fury")


def test_call_the_pack():
    assert is_refused("call-the-pack", FULL)
    assert is_refused("call-the-pack", **dict.fromkeys("abc", blank(symbol="hall")))
    table = cast("call-the-pack", "column:c1", "column:c3")
    assert table.board(RED) == drawn("a b c / wolf . wolf")


def test_red_offering():
    assert is_refused("red-offering")
    blue = side("x y z / r . .")
    table = with_two_wolves("red-offering", blue, a=blank(symbol="pole"))
    table.play(RED, "red-offering", "pick:own-r2c1")
    assert table.pickable(RED) == "x y z"
    table.pick(RED, "x")
    assert (table.board(RED), table.piece("x")["damage"]) == (drawn("a b c / . wolf ."), 8 + 1)


def test_funeral_ale():
    table = cast("funeral-ale", defense=30, **dict.fromkeys("ab", blank(symbol="hall")))
    assert (table.jarl_defense(RED), fury(table)) == (32, 2)


def test_howl_at_the_moon():
    table = cast("howl-at-the-moon", blue=side("x y z", x=BEAST), a=BEAST, b=BEAST)
    for bonus in (4, 4, 0):
        assert table.item(RED, 8) == bonus
        table.pass_to("rituals")


def test_run_them_down():
    table = cast("run-them-down", a=BEAST, b=BEAST)
    table.chance("roll:blue-r1c1", "roll:blue-r1c3")
    assert (table.each("damage", "xyz"), table.asked) == ([3, 0, 3], (RED, "rituals"))


@pytest.mark.parametrize(("face", "wolves"), [(2, 1), (5, 3)])
def test_spring_whelps(face, wolves):
    assert is_refused("spring-whelps", FULL)
    table = cast("spring-whelps")
    table.roll(face)
    table.answer(RED, *(f"column:c{n + 1}" for n in range(wolves)))
    assert (table.board(RED).count("wolf"), table.asked) == (wolves, (RED, "rituals"))


def test_slip_the_fetter():
    table = cast("enrage", "play:slip-the-fetter", hand="slip-the-fetter " * 2, enrage=ENRAGE)
    assert (table.jarl_defense(BLUE), fury(table)) == (40 - 5 - 2, 0)
    assert table.options(RED) == ["done"]


def test_old_grievances():
    table = cast("enrage", "play:old-grievances", hand="old-grievances", enrage=ENRAGE)
    assert (fury(table), table.item(RED, 8)) == (5 + 3, 5 + 3)


def test_wolfskin_cloak():
    doom = ritual("destroy own shield where attached")
    table = cast("wolfskin-cloak", "a", board="a b c / d e f", doom=doom)
    assert table.piece("a")["attack"] == 7
    table.play(RED, "doom", "column:c1")
    assert table.board(RED).count("wolf") == 1


def test_scapegoat():
    table = with_two_wolves("scapegoat", side("x y z", hand="smite smite", smite=SMITE))
    table.play(RED, "scapegoat", "done")
    table.play(BLUE, "smite")
    table.pick(RED, "pick:own-r2c1")
    assert (table.jarl_defense(RED), table.board(RED).count("wolf")) == (40, 1)
    table.play(BLUE, "smite")
    assert table.jarl_defense(RED) == 33


def test_second_shadow():
    assert is_refused("second-shadow", FULL)
    table = cast("second-shadow", a=blank(attack=8), b=blank(attack=9))
    assert table.pickable(RED) == "a c"
    table.pick(RED, "a", "column:c3")
    shadow = table.side(RED)["grid"][5]
    assert (shadow["card"], shadow["attack"], shadow["token"]) == ("a", 8, True)


def test_feed_the_strong():
    table = cast("feed-the-strong", "d", "a", board="a b c / d . .", a=blank(damage=7))
    table.pass_to("rituals")
    eater = table.piece("a")
    assert (table.valhalla(RED), eater["damage"], eater["attack"]) == ("d", 0, 5 + 3)


def test_last_of_the_litter():
    table = with_two_wolves("last-of-the-litter")
    table.play(RED, "last-of-the-litter", "pick:own-r2c1", "pick:own-r2c2", "column:c3")
    assert (table.board(RED), table.valhalla(RED)) == (drawn("a b c / . . great-wolf"), "")


def test_scent_of_blood():
    table = cast("scent-of-blood")
    assert table.side(RED)["dice_due"] == 4
    table.pass_to("battle")
    table.roll(6, 6, 1, 1, 6, 4, 4)
    assert jarls(table) == [40, 36]
    for defense in (34, 34):
        table.pass_to("battle")
        table.roll(6, 1, 1, 6, 1, 1)
        assert jarls(table) == [40, defense]


def test_join_the_pack():
    blue = side("x y z", x=blank(damage=4), y=blank(damage=3))
    assert is_refused("join-the-pack", FULL, blue)
    table = cast("join-the-pack", blue=blue)
    assert table.pickable(RED) == "x"
    table.pick(RED, "x", "column:c1")
    assert table.board(RED) == drawn("a b c / x . .")


def test_cornered_beast():
    table = cast("cornered-beast", "a", hand="hit hit", hit=strike(10), a=blank(damage=3))
    table.play(RED, "hit", "a")
    assert (table.piece("a")["damage"], table.attachment("a")) == (0, None)
    table.play(RED, "hit", "a")
    assert table.valhalla(RED) == "a"


@pytest.mark.parametrize(
    ("keys", "left", "wolves"),
    [(["done"], 3, 2), (["accept", "pick:own-r2c1", "burn:sky", "burn:sky"], 1, 1)],
)
def test_foul_the_shrine(keys, left, wolves):
    table = with_two_wolves("foul-the-shrine", side("x y z", elements="sea sky sky sky"))
    table.play(RED, "foul-the-shrine", "burn:sea")
    table.answer(RED, *keys)
    assert table.side(BLUE)["jarl"]["elements"] == {"sky": left}
    assert table.board(RED).count("wolf") == wolves


def ketil(cards, board="a b c", **more):
    jarl = {"jarl": "ketil-wolf-father", "elements": "stone " * cards}
    return table_of(side(board, a=blank(element="stone"), **jarl, **more))


def test_ketil_wolf_father__ability_1():
    table = ketil(1, hand="sky", hit=strike(10), toss=ritual("discard all from hand"))
    table.play(RED, "hit", "b")
    assert fury(table) == 1
    table.play(RED, "toss")
    assert fury(table) == 1 + 2


def test_ketil_wolf_father__ability_2():
    table = ketil(2, enrage=ENRAGE)
    assert table.options(RED) == ["play:enrage", "done"]
    table.play(RED, "enrage", "ability:1", "column:c2")
    assert (table.board(RED), fury(table)) == (drawn("a b c / . wolf ."), 5 - 2)
    assert table.options(RED) == ["done"]


@pytest.mark.parametrize(
    ("cards", "board", "bonus"), [(2, "a b c", 0), (3, "a b c", 2 * 3), (3, "d b c / a . .", 0)]
)
def test_ketil_wolf_father__ability_3(cards, board, bonus):
    table = ketil(cards, board, wolves=WOLVES)
    table.play(RED, "wolves", "column:c2", "column:c3")
    assert table.item(RED, 7) == bonus
