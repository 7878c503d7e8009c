"""Seid's rituals and Jarl, against their printed text. A test is named after its card's id."""

import pytest

from tests.games.nordic_glory.cards.seid_and_varg import SMITE, cast, is_refused, jarls, table_of
from tests.games.nordic_glory.position_builder import blank, ritual, side, strike
from tests.games.nordic_glory.scenario import BLUE, RED, drawn

SEER = blank(tags=["seer"], symbol="pole")


def sprung_by_a_shield(card, shield, **more):
    """A table at which Blue has placed `r`, and Red's trap has acted."""
    table = cast(card, blue=side("x y z", hand="r", r=shield), **more)
    table.pass_to("movement")
    table.answer(RED, "done")
    table.answer(BLUE, "place:r:c1")
    table.play(RED, card)
    return table


def sprung_by_a_ritual(card):
    table = cast(card, "done", blue=side("x y z", smite=SMITE))
    table.play(BLUE, "smite")
    table.play(RED, card)
    return table


def test_covered_pit():
    table = sprung_by_a_shield("covered-pit", blank(), a=blank(symbol="hall"))
    assert table.piece("r")["damage"] == 5 + 1


def test_thin_ice():
    table = sprung_by_a_shield("thin-ice", blank(text="A test.", standing="raise own total by 3"))
    table.pass_to("rituals", turn=4)
    assert (table.piece("r")["attack"], table.item(BLUE, 8)) == (5 - 4, 0)


def test_tangled_tongue():
    assert jarls(sprung_by_a_ritual("tangled-tongue")) == [40, 38]


@pytest.mark.parametrize(("key", "defense"), [("accept", 33), ("done", 40)])
def test_stolen_verse(key, defense):
    table = sprung_by_a_ritual("stolen-verse")
    table.answer(RED, key)
    assert jarls(table) == [33, defense]


@pytest.mark.parametrize(("dice", "victim", "margin"), [((1, 2), "a", 4), ((6, 3), "x", 2)])
def test_feigned_retreat(dice, victim, margin):
    table = cast("feigned-retreat")
    table.fight(lead=-7)
    table.play(RED, "feigned-retreat")
    table.roll(*dice)
    table.target(victim)
    assert table.piece(victim)["damage"] == margin


@pytest.mark.parametrize(("margin", "harm"), [(4, 4), (9, 6)])
def test_spiteful_knot(margin, harm):
    table = cast("spiteful-knot")
    table.fight(lead=-margin)
    table.play(RED, "spiteful-knot")
    assert jarls(table) == [40, 40 - harm]


def test_sudden_fog():
    table = table_of(side("a b c", a=SEER, hand="sudden-fog"))
    table.fight(lead=-14)
    table.play(RED, "sudden-fog")
    table.target("b")
    assert table.piece("b")["damage"] == 14 - 5 - 1


def test_without_a_seer_no_answer_from_the_hand_is_asked_for():
    """R56: a built deck might hold any of the pack's answers, and is not slowed by these."""
    table = table_of(side("a b c", hand="sudden-fog false-trail break-of-day"))
    table.fight(lead=-14)
    assert table.state.waiting == (BLUE,)


def test_false_trail():
    blue = side("x y z", hand="sky sea", hit=strike(3))
    table = table_of(side("a b c", a=SEER, hand="false-trail"), blue)
    table.answer(RED, "done")
    table.play(BLUE, "hit", "b")
    table.play(RED, "false-trail")
    table.draw("sea")
    assert (table.piece("b")["damage"], table.hand(BLUE)) == (0, "sky")


def test_break_of_day__played():
    assert cast("break-of-day").item(RED, 8) == 4


def test_break_of_day__as_an_answer():
    table = table_of(side("a b c", a=SEER, hand="break-of-day"), side("x y z", hand="heart-troll"))
    table.answer(RED, "done")
    table.play(BLUE, "heart-troll")
    table.play(RED, "break-of-day")
    assert (table.board(BLUE), table.discard(BLUE)) == (drawn("x y z"), "heart-troll")
    assert table.item(RED, 8) == 0


def test_night_terrors():
    table = cast("night-terrors", blue=side("x y z", hand="sky sea"), a=blank(symbol="hall"))
    table.draw("sea")
    assert (table.hand(BLUE), table.item(BLUE, 8)) == ("sky", -2)


def test_cast_the_lots():
    table = cast("cast-the-lots", "card:r", "card:sea", blue=side("x y z", hand="r sea sky"))
    assert (table.hand(BLUE), table.valhalla(BLUE), table.discard(BLUE)) == ("sky", "r", "sea")


def test_thieving_magpie():
    table = cast("thieving-magpie", blue=side("x y z", hand="r idle"))
    table.draw("idle")
    assert (table.hand(RED), table.hand(BLUE), table.plays_left()) == ("idle", "r", (3, 1))


@pytest.mark.parametrize(
    ("keys", "hand", "defense"),
    [(["accept", "card:sea", "card:sky"], "r", 40), (["done"], "r sea sky", 34)],
)
def test_hard_bargain(keys, hand, defense):
    table = cast("hard-bargain", blue=side("x y z", hand="r sea sky"))
    table.answer(BLUE, *keys)
    assert (table.hand(BLUE), table.jarl_defense(BLUE)) == (hand, defense)


def test_binding_word():
    table = cast("binding-word", blue=side("x y z", hand="idle"))
    assert table.item(RED, 8) == 2
    for may_play in (True, False, True):
        table.answer(RED, "done")
        assert ("play:idle" in table.options(BLUE)) == may_play
        table.pass_to("rituals")


def test_empty_larder():
    assert is_refused("empty-larder", blue=side("x y z", hand="idle " * 6))
    assert cast("empty-larder", blue=side("x y z", hand="idle idle")).item(RED, 8) == (6 - 2) * 2


def test_whispered_name():
    sky = blank(element="sky")
    blue = side("x y z", hand="r sea sky sky", x=sky, r=sky)
    table = cast("whispered-name", "name-element:sky", blue=blue, a=sky)
    assert (table.each("damage", "axy"), table.hand(BLUE)) == ([0, 3, 0], "r sea")
    assert table.state.view(RED)["sides"][BLUE]["hand"]["rituals"]["cards"] == ["sea"]


def test_shaved_dice():
    table = cast("shaved-dice")
    table.pass_to("battle")
    table.roll(3, 1, 4, 2, 5, 3)
    table.roll(1)
    assert table.last_battle()["dice"] == [[3, 6, 4], [2, 1, 3]]


def test_long_winter():
    table = cast("long-winter", "x")
    for attack in (4, 3, 2):
        assert table.each("attack", "xy") == [attack, 5]
        table.pass_to("rituals")


def test_douse_the_hearth():
    table = cast("douse-the-hearth", blue=side("x y z", elements="sea sky"))
    table.answer(BLUE, "burn:sky")
    assert (table.side(BLUE)["jarl"]["elements"], table.item(RED, 8)) == ({"sea": 1}, 2)


def thordis(cards, blue=None, **more):
    shields = dict.fromkeys("abd", blank(element="stone"))
    jarl = {"jarl": "thordis-mistweaver", "elements": "stone " * cards}
    return table_of(side("a b c / d . .", **jarl, **shields, **more), blue)


def test_thordis_mistweaver__ability_1():
    without, with_it = (thordis(cards).side(BLUE)["sheet"]["total"] for cards in (0, 1))
    assert without - with_it == 2 * 2


@pytest.mark.parametrize(("cards", "defense"), [(1, 40), (2, 40 - 2 * 2)])
def test_thordis_mistweaver__ability_2(cards, defense):
    table = thordis(cards, side("x y z", hand="sea sky", toss=ritual("discard all from hand")))
    table.answer(RED, "done")
    table.play(BLUE, "toss")
    assert jarls(table) == [40, defense]


@pytest.mark.parametrize(("cards", "face"), [(2, 5), (3, 1)])
def test_thordis_mistweaver__ability_3(cards, face):
    table = thordis(cards)
    table.pass_to("battle")
    table.roll(6, 1, 1, 2, 5, 3)
    assert table.last_battle()["dice"] == [[6, 1, 1], [2, face, 3]]
