"""Verbs and phrases that are there for designers: no card of the pack uses them."""

import pytest

from meadhall import PackError
from tests.games.nordic_glory.position_builder import (
    blank,
    on_picked_shield,
    ritual,
    scenario,
    side,
)
from tests.games.nordic_glory.scenario import BLUE, RED
from tests.games.nordic_glory.views.test_secrets import EARLY, LATE, dealt, finish_card, received


@pytest.mark.parametrize(
    ("tests", "letters"),
    [
        ("attack is highest", "d"),
        ("row is 1 and attack is highest", "a"),
        ("attack is highest and row is 1", ""),
        ("attack is lowest", "bc"),
        ("damaged or attack at least 8", "acd"),
        ("row is 1 and damaged or attack at least 8", "ac"),
    ],
)
def test_extremes_and_alternatives(tests, letters):
    shields = {"a": blank(attack=8), "c": blank(damage=1), "d": blank(attack=9)}
    table = scenario(
        side("a b c / d . .", card=ritual(f"cage own shield where {tests}"), **shields)
    )
    table.play(RED, "card")
    assert "".join(name for name, piece in table.pieces().items() if piece["caged"]) == letters


@pytest.mark.parametrize(
    ("amount", "value"),
    [("turn number", 7), ("half turn number", 4), ("half of 6", 3), ("3 times half 3", 6)],
)
def test_amounts(amount, value):
    table = scenario(side("a b c", card=ritual(f"damage enemy jarl by {amount}")), turn=7)
    table.play(RED, "card")
    assert table.jarl_defense(BLUE) == 40 - value


def test_the_rolled_rune():
    card = ritual(standing="raise own total by 3 per own shield where rune is rolled")
    table = scenario(side("a b c / d . .", d=blank(rune="protection"), card=card))
    table.play(RED, "card")
    assert table.item(RED, 8) == 0
    table.roll_rune("protection")
    assert table.item(RED, 8) == 3


def test_a_stripped_attachment_goes_to_its_player_with_all_that_it_gave():
    pelt = ritual("attach to any shield", standing="raise attack of host by 2")
    unbind = ritual("choose it from any shield where attached\nstrip it")
    table = scenario(side("a b c", pelt=pelt), side("x y z", unbind=unbind))
    table.play(RED, "pelt", "x", "done")
    table.play(BLUE, "unbind")
    assert table.pickable(BLUE) == "x"
    table.pick(BLUE, "x")
    assert (table.attachment("x"), table.piece("x")["attack"]) == (None, 5)
    assert table.discard(RED) == "pelt"


@pytest.mark.parametrize(("start", "seat"), [("", RED), ("have enemy ", BLUE)])
def test_a_burn_takes_elements_until_none_are_left(start, seat):
    red = side("a b c", elements="sea", card=ritual(f"{start}burn 3 from enemy jarl"))
    table = scenario(red, side("x y z", elements="sky blood"))
    table.play(RED, "card")
    assert table.options(seat) == ["burn:blood", "burn:sky"]
    table.answer(seat, "burn:sky", "burn:blood")
    assert table.asked == (RED, "rituals")
    assert (table.side(BLUE)["jarl"]["elements"], table.discard(BLUE)) == ({}, "blood sky")


@pytest.mark.parametrize(("way", "jarl", "damage"), [("way:1", 35, 0), ("way:2", 40, 2)])
def test_an_offer_keeps_its_answer_apart_from_the_picks(way, jarl, damage):
    lines = "have enemy offer pay-up or bleed\nif chose pay-up: damage enemy jarl by 5"
    table = scenario(
        side("a b c", card=on_picked_shield(f"{lines}\nif chose bleed: damage it by 2"))
    )
    table.play(RED, "card", "x")
    state = table.state
    assert [state.label(BLUE, option) for option in state.options(BLUE)] == ["Pay up", "Bleed"]
    table.answer(BLUE, way)
    assert (table.jarl_defense(BLUE), table.piece("x")["damage"]) == (jarl, damage)


def test_losses_are_one_sides_destroyed_shields_of_one_turn():
    lines = "destroy own shield where row is 2\nreturn own shield where row is 2 to hand"
    trigger = (
        "at end of turn\ndamage enemy jarl by 4 times own losses\nheal own jarl by enemy losses"
    )
    card = ritual(lines, trigger=trigger, lasts="for good")
    table = scenario(side("a b c / d e . / f . .", card=card, defense=30))
    table.play(RED, "card")
    game = table.state.game
    assert game.decode(game.encode(table.state.clone())).losses == (2, 0)
    table.pass_to("draw", turn=3)
    assert (table.jarl_defense(RED), table.jarl_defense(BLUE)) == (30, 32)


@pytest.mark.parametrize(
    ("lines", "seat", "may_stop"),
    [
        ("have enemy discard 2 from hand", BLUE, True),
        ("enemy must discard 2 from hand", BLUE, False),
        ("if turn number is 1: enemy must discard 2 from hand", BLUE, False),
        ("enemy must discard up to 2 from hand", BLUE, True),
        ("enemy must choose v from enemy shield\ndestroy v", BLUE, False),
        ("choose v from own shield\nyou must destroy v", RED, False),
        ("you must heal own jarl by 1\nchoose v from own shield then destroy v", RED, True),
    ],
)
def test_must_takes_away_the_freedom_to_stop_short(lines, seat, may_stop):
    table = scenario(side("a b c", card=ritual(lines)), side("x y z", hand="d sky blood"))
    table.play(RED, "card")
    assert table.asked[0] == seat
    assert table.asked[1] != "rituals"
    assert ("done" in table.options(seat)) is may_stop


def test_must_does_what_it_can_and_goes_on():
    card = ritual("enemy must discard 2 from hand\ndamage enemy jarl by 1")
    table = scenario(side("a b c", card=card), side("x y z", hand="sky"))
    table.play(RED, "card")
    table.answer(BLUE, *table.options(BLUE))
    assert (table.discard(BLUE), table.jarl_defense(BLUE)) == ("sky", 39)


def test_a_turns_plays_are_counted_by_side_and_kind_until_it_ends():
    trigger = (
        "at end of turn: damage enemy jarl by own rituals this turn plus 5 times own elements this"
        " turn\ndamage own jarl by enemy elements this turn plus enemy rituals this turn"
    )
    card = ritual(trigger=trigger, lasts="for good")
    table = scenario(side("a b c", hand="sky", card=card))
    table.play(RED, "sky")
    table.play(RED, "card")
    game = table.state.game
    assert game.decode(game.encode(table.state)).counters.rows == table.state.counters.rows
    table.pass_to("draw", turn=3)
    assert (table.jarl_defense(RED), table.jarl_defense(BLUE)) == (40, 34)


def test_a_revealed_hand_is_open_and_a_later_draw_is_not():
    card = ritual("reveal enemy hand\nhave enemy draw 1 from shield deck")
    table = scenario(side("a b c", hand="e", card=card), side("x y z", hand="d sky"))
    table.play(RED, "card")
    table.draw("s")
    red, blue = (one["hand"] for one in table.state.view(None)["sides"])
    assert (blue["shields"], blue["rituals"]["cards"]) == ({"count": 2, "cards": ["d"]}, ["sky"])
    assert red["shields"]["cards"] == []
    assert "Blue shows d and Sky." in table.log(RED)


def test_the_player_of_these_verbs_gives_nothing_away():
    card = ritual("reveal enemy hand\noffer one or two\nburn 1 from own jarl\nstrip any shield")
    observations = []
    for deal, index in [((EARLY, LATE), 0), ((LATE, EARLY), -1)]:
        table = scenario(dealt(*deal, card=card, elements="wood"))
        table.play(RED, "card")
        observations.append([received(table), *finish_card(table, index)])
    assert observations[0] == observations[1]


@pytest.mark.parametrize(
    ("card", "message"),
    [
        (ritual("otherwise: destroy own shield"), 'the line after an "if"'),
        (ritual("either: destroy own shield"), "offer mend or study"),
        (ritual(trigger="when own shield dies\nheal own jarl by 1"), 'Expected "is"'),
        (ritual("heal own jarl by 2 per own valhalla size"), 'Write "times"'),
        (ritual("cage own shield where rune is rolled"), "after cards are played"),
        (ritual("cage own shield where row is lowest and attack is highest"), "only one"),
        (ritual("cage own shield where damaged or attack is highest"), "cannot be joined"),
        (ritual("cage own shield where attack is highest or damaged"), "cannot be joined"),
        (ritual("offer mend"), 'Expected "or"'),
        (ritual("offer mend or mend"), "a word of its own"),
        (ritual("offer b or c or d or e or f"), "at most 4"),
        (ritual("if chose mend: roll a die"), "only after"),
        (ritual("offer mend or study\nif chose mnd: roll a die"), 'Did you mean "mend"?'),
    ],
)
def test_a_wrong_guess_at_the_language_gets_a_suggestion(card, message):
    with pytest.raises(PackError) as refused:
        scenario(side("a b c", card=card))
    (problem,) = refused.value.problems
    assert message in problem
