"""The heuristic bot uses answers, traps, tokens, counters and abilities that it has never seen."""

import pytest

import meadhall
from tests.games.nordic_glory.cards.idea_pack import table_of
from tests.games.nordic_glory.position_builder import blank, jarl, ritual, side
from tests.games.nordic_glory.scenario import BLUE, RED


def chosen(table, seat=RED):
    return table.state.key(seat, meadhall.bot("heuristic", seed=0).choose(table.state, seat))


@pytest.mark.parametrize(("harm", "reply"), [(1, "done"), (6, "play:veto")])
def test_it_holds_an_answer_back_for_a_card_that_is_worth_it(harm, reply):
    veto = ritual(trigger="answer when enemy plays a ritual: cancel it")
    smite = ritual(f"damage enemy jarl by {harm}")
    table = table_of(side("a b c", smite=smite), side("x y z", veto=veto))
    table.play(RED, "smite")
    assert chosen(table, BLUE) == reply


def test_it_lays_a_trap():
    trap = ritual(trigger="face down until enemy shield is placed: damage it by 6")
    assert chosen(table_of(side("a b c", trap=trap))) == "play:trap"


def test_it_takes_the_answer_from_a_hand_that_it_is_shown():
    veto = ritual(trigger="answer when enemy plays a troll: cancel it")
    spy = ritual("reveal enemy hand\ndiscard 1 from enemy hand")
    table = table_of(side("a b c", spy=spy), side("x y z", hand="idle veto", veto=veto))
    table.play(RED, "spy")
    assert chosen(table) == "card:veto"


def test_it_destroys_the_shield_that_has_an_ability():
    blue = side("x y z", z=blank(trigger="when enemy shield is placed: damage it by 1"))
    doom = ritual("choose victim from enemy shield\ndestroy victim")
    table = table_of(side("a b c", doom=doom), blue)
    table.play(RED, "doom")
    assert chosen(table) == table.key(RED, "z")


def test_it_sacrifices_a_token_sooner_than_a_card_with_the_same_numbers():
    rite = ritual("create 1 wolf token\npay choose gift from own shield then destroy gift")
    table = table_of(side("a b c / d e .", d=blank(attack=2, defense=3), rite=rite))
    table.play(RED, "rite", "column:c3")
    assert chosen(table) == table.key(RED, "wolf")


@pytest.mark.parametrize(("harm", "move"), [(1, "done"), (4, "ability:1")])
def test_it_gathers_counters_and_spends_them_only_on_something_better(harm, move):
    price = "pay remove 3 rage counters from own jarl"
    spend = f"activate in rituals: {price}\ndamage enemy jarl by {harm}"
    gather = ritual("put 3 rage counters on own jarl")
    table = table_of(side("a b c", chief=jarl({"trigger": spend}), elements="sky", gather=gather))
    assert chosen(table) == "play:gather"
    table.play(RED, "gather")
    assert chosen(table) == move


@pytest.mark.parametrize(("defense", "move"), [(38, "done"), (30, "ability:1")])
def test_it_saves_an_ability_that_works_once_a_game(defense, move):
    healer = blank(trigger="once a game activate in rituals: heal own jarl by 10")
    assert chosen(table_of(side("a b c", a=healer, defense=defense))) == move


@pytest.mark.parametrize(
    ("line", "uses"), [("swap this with this", 0), ("raise own total by 9", 10)]
)
def test_it_stops_using_an_ability_that_is_free(line, uses):
    """It has no reason to use the first, and R60 bounds the second."""
    table = table_of(side("a b c", a=blank(trigger=f"activate in rituals: {line}")))
    for _ in range(uses):
        assert chosen(table) == "ability:1"
        table.answer(RED, "ability:1")
    assert chosen(table) == "done"


def test_it_brings_forward_a_shield_that_draws_the_hit_away_from_a_weak_one():
    guard = blank(defense=30, standing="if this where row is 1: make this the battle target")
    red = side("a b c / . e .", a=blank(attack=6, defense=1), e=guard)
    table = table_of(red, side("x y z", x=blank(attack=15)), at="movement")
    assert chosen(table) == "swap:r1c2-r2c2"
