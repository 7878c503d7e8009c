"""Each card that the rulebook names, and both Jarls. A test is named after its card's id."""

import pytest

from meadhall.games.nordic_glory.model.constants import ELEMENTS
from tests.games.nordic_glory.position_builder import blank, paired, playing, ritual, scenario, side
from tests.games.nordic_glory.scenario import BLUE, RED, drawn

STONE = blank(element="stone")


@pytest.mark.parametrize(("cards", "bonus"), [(0, 0), (1, 1), (2, 1 + 3), (3, 1 + 3 + 5)])
def test_liza_bladewind(cards, bonus):
    shields = dict.fromkeys("abd", STONE)
    red = side("a b c / d . .", jarl="liza-bladewind", elements="stone " * cards, **shields)
    assert scenario(red).item(RED, 7) == 2 * bonus


def warden(cards, **settings):
    shields = dict.fromkeys("adg", STONE)
    board = "a b c / d e . / g . ."
    red = side(board, jarl="warden", elements="stone " * cards, defense=30, **shields)
    return scenario(red, **settings)


@pytest.mark.parametrize(("cards", "dr"), [(0, [0, 0, 0]), (1, [2, 0, 0]), (3, [2, 0, 0])])
def test_warden__ability_1(cards, dr):
    assert warden(cards).each("dr", "abd") == dr


def test_warden__ability_2():
    assert warden(1, at="movement").refusal(RED, "granted:r1c1-r1c2").rule == "R16"
    table = warden(2, at="movement")
    for refused in ("r3c1-r3c2", "r1c1-r1c3", "r1c2-r1c3"):
        table.refusal(RED, f"granted:{refused}")
    table.answer(RED, "granted:r1c1-r1c2", "granted:r2c1-r2c2")
    assert table.board(RED) == drawn("b a c / e d . / g . .")
    table.refusal(RED, "granted:r1c2-r1c3")


@pytest.mark.parametrize(("cards", "defense"), [(2, 30), (3, 32)])
def test_warden__ability_3(cards, defense):
    table = warden(cards)
    table.fight(lead=0)
    assert table.jarl_defense(RED) == defense


def troll_is_kept_by(card, letter, element):
    red = side("a b c", hand=card, elements=element, b=blank(element=element))
    table = scenario(red, side("x y z", x=blank(attack=30)))
    table.play(RED, card, "a")
    assert (table.item(RED, 1), table.item(RED, 5), table.valhalla(RED)) == (40, 3, "a")
    table.fight(lead=0)
    table.answer(RED, "upkeep:r1c1")
    assert (table.board(RED), table.discard(RED)) == (drawn(f"{letter} b c"), element)


def test_heart_troll():
    troll_is_kept_by("heart-troll", "T", "heart")


def test_stone_troll():
    troll_is_kept_by("stone-troll", "S", "stone")


@pytest.mark.parametrize("element", ELEMENTS)
def test_shield_maiden(element):
    table = playing(f"shield-maiden-{element}", "a b c")
    assert table.pickable(RED) == "a b c"
    table.pick(RED, "b")
    table.pass_to("rituals")
    assert table.piece("b")["elements"] == [element]


def test_blot_sacrifice():
    others = dict.fromkeys("abc", blank(symbol="hall"))
    scenario(side("a b c", hand="blot-sacrifice", **others)).refusal(RED, "play:blot-sacrifice")
    table = playing(
        "blot-sacrifice", "a b c / d . .", d=blank(attack=7, enhancement="sword"), **others
    )
    assert table.pickable(RED) == "d done"
    table.pick(RED, "d")
    table.draw("s t")
    assert (table.valhalla(RED), table.item(RED, 8), table.hand(RED)) == ("d", 7, "s t")


def test_cursing_pole():
    poles = dict.fromkeys("ruv", blank(symbol="pole"))
    table = playing("cursing-pole", "u v w / r . .", paired("a b c / d . ."), **poles)
    assert table.pickable(RED) == "a b c"
    table.pick(RED, "a")
    assert table.piece("a")["damage"] == 3 * 2 - 2


def test_it_takes_a_village():
    hall = blank(symbol="hall")
    table = playing("it-takes-a-village", "a b c / d . .", side("x y z", x=hall), a=hall, d=hall)
    assert table.item(RED, 8) == 4
    table.pass_to("draw")
    assert table.item(RED, 8) == 0


def test_caged_bird():
    table = playing("caged-bird")
    assert table.pickable(RED) == "x y z"
    table.pick(RED, "x")
    table.pass_to("movement", turn=3)
    table.answer(RED, "done")
    table.refusal(BLUE, "swap:r1c1-r1c2")
    table.answer(BLUE, "done")
    assert (table.piece("x")["caged"], table.discard(RED)) == (False, "caged-bird")


@pytest.mark.parametrize(("guess", "plays"), [("lower", 2), ("higher", 1)])
def test_the_seers_word(guess, plays):
    table = playing("the-seers-word", a=blank(attack=8))
    table.answer(RED, f"predict:{guess}")
    table.fight(lead=0)
    table.pass_to("rituals")
    assert table.plays_left() == (plays, 1)


@pytest.mark.parametrize(("face", "hand"), [(3, ""), (4, "d")])
def test_a_die_for_a_life(face, hand):
    table = playing("a-die-for-a-life", valhalla="d e")
    table.fight(lead=-1)
    table.target("a")
    table.roll(face)
    table.answer(RED, *[f"card:{hand}"] * bool(hand))
    assert (table.hand(RED), table.when) == (hand, (2, "draw"))


def test_a_die_for_a_life__can_save_a_player_who_lost_the_last_shield():
    table = playing("a-die-for-a-life", "a . .", side("x . ."), shield_deck="", a=blank(defense=1))
    table.fight(lead=-1)
    table.target("a")
    table.roll(6)
    table.answer(RED, "card:a")
    assert not table.state.over


def test_tap_on_the_head():
    table = playing("tap-on-the-head", "u v w", paired("a b c / d . ."))
    table.fight(lead=1)
    table.target("c")
    assert table.pickable(RED) == "a b c"
    table.pick(RED, "a")
    assert table.piece("a")["damage"] == 3


@pytest.mark.parametrize(("lead", "target", "victim"), [(1, "x", "r"), (-1, "a", "d")])
def test_chance_of_flailure(lead, target, victim):
    table = playing("chance-of-flailure", "a b c / d . .", side("x y z / r . ."))
    table.fight(lead)
    table.target(target)
    assert table.pickable(RED) == victim
    table.pick(RED, victim)
    table.roll(5)
    assert table.piece(victim)["damage"] == 5


@pytest.mark.parametrize(
    "card", ["a-die-for-a-life", "tap-on-the-head", "chance-of-flailure", "ulfhednar"]
)
def test_a_tie_is_neither_a_win_nor_a_loss(card):
    table = playing(card, "a b c / d . .", side("x y z / r . ."), valhalla="e")
    table.fight(lead=0)
    assert table.when == (2, "draw")


def test_ulfhednar():
    """The totals are compared with doubling, and the card is for this turn alone."""
    blue = side("x y z", twice=ritual("double own dice sum"))
    table = playing("ulfhednar", "a b c", blue)
    table.answer(RED, "done")
    table.play(BLUE, "twice")
    table.pass_to("battle")
    table.roll(2, 2, 1, 1, 1, 1)
    table.answer(RED, "done")
    table.target("a")
    table.pass_to("rituals")
    table.fight(lead=-1)
    assert table.asked == (BLUE, "target")


def test_friggs_intuition():
    table = playing("friggs-intuition", "a b c / d . .")
    assert table.pickable(RED) == "a b c d"
    table.pick(RED, "d")
    assert (table.piece("d")["dr"], table.attachment("d")) == (5, None)
    table.pass_to("draw")
    assert table.piece("d")["dr"] == 0


def test_gelatinous_die():
    table = playing("gelatinous-die", "u v w", paired("a b c / d . ."))
    assert table.pickable(RED) == "a b c"
    table.pick(RED, "b")
    table.roll(6)
    assert table.piece("b")["damage"] == 6


def test_brisingamen():
    table = playing("brisingamen")
    assert table.pickable(RED) == "a b c"
    table.pick(RED, "a")
    table.fight(lead=-15)
    table.target("a")
    assert (table.piece("a")["damage"], table.jarl_defense(RED)) == (3, 40)


def test_carved_teeth():
    table = playing("carved-teeth", "a b c / d . .", a=blank(attack=8), b=blank(attack=9))
    assert table.pickable(RED) == "a c"
    table.pick(RED, "a")
    assert (table.piece("a")["attack"], table.piece("a")["dr"]) == (9, 2)


def test_jormungandr_the_destroyer():
    table = playing("jormungandr-the-destroyer", "u v w", paired("a b c / d . .", defense=5))
    assert table.pickable(RED) == "a b c d"
    table.pick(RED, "a")
    table.roll(6)
    table.pass_to("rituals")
    table.roll(6)
    assert (table.valhalla(BLUE), table.jarl_defense(BLUE)) == ("a", 40 - (4 + 4 - 5))
    assert table.discard(RED) == "jormungandr-the-destroyer"


def test_ragnarok():
    table = playing("ragnarok", "T b c / d e f", side("x y z / r . ."))
    assert (table.board(RED), table.board(BLUE)) == (drawn("T e f / d . ."), drawn("r . ."))
    assert (table.valhalla(RED), table.valhalla(BLUE)) == ("b c", "x y z")
    assert (table.jarl_defense(RED), table.jarl_defense(BLUE)) == (36, 40)


def test_ginnungagap():
    hurt = blank(damage=1)
    table = playing("ginnungagap", "a b c / d . .", side("x y z", y=hurt), a=hurt, d=hurt)
    assert (table.hand(RED), table.hand(BLUE)) == ("a d", "y")
    assert table.board(RED) == drawn(". b c")
