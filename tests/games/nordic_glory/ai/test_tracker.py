"""Damage, uses and points go to the card or the Jarl's ability that is behind them."""

import pytest

from meadhall.games.nordic_glory.ai.tracker import Tracker
from tests.games.nordic_glory.position_builder import blank, jarl, ritual, scenario, side, strike
from tests.games.nordic_glory.scenario import BLUE, RED


def tracked(*sides, **settings):
    """A scenario, and a function that gives a seat's card by its id, or its ability by level."""
    table = scenario(*sides, **settings)
    tracker = table.state.monitor = Tracker(table.state)
    number = list(table.state.game.pack["cards"]).index

    def actor(seat, name):
        log = tracker.sides[seat]
        return log.abilities[name - 1] if isinstance(name, int) else log.card(number(name))

    return table, tracker, actor


@pytest.mark.parametrize(("victim", "damage", "destroyed"), [("x", 13, 1), ("a", 0, 0)])
def test_a_card_is_credited_with_harm_to_the_enemy_alone(victim, damage, destroyed):
    table, _, actor = tracked(side("a b c", bolt=strike(13)))
    table.play(RED, "bolt", victim)
    assert (actor(RED, "bolt").damage, actor(RED, "bolt").destroyed) == (damage, destroyed)


def test_a_battles_damage_is_shared_by_points_and_the_most_points_strike_the_blow():
    red = side("a b c", a=blank(attack=7), rage=ritual("raise attack of own shields by 6"))
    table, tracker, actor = tracked(red, side("x y z", defense=5))
    table.play(RED, "rage")
    table.pass_to("battle")
    table.roll(1, 2, 2, 1, 2, 2)
    table.target("x")

    # 7 + 5 + 5 + 18 + 5 is 40, against 20. The shield has 10 to lose, and the Jarl 5.
    damage = [actor(RED, card).damage for card in ("a", "b", "rage")]
    assert damage == pytest.approx([15 * 7 / 40, 15 * 5 / 40, 15 * 18 / 40])
    assert (actor(RED, "rage").destroyed, actor(RED, "a").destroyed) == (1, 0)
    assert tracker.sides[BLUE].felled_by is actor(RED, "rage")


def test_each_ability_has_its_own_points_and_uses():
    chief = jarl(
        {"standing": "lower enemy total by 2"},
        {"trigger": "after the first roll\nlower enemy total by 3"},
        {"trigger": "after the last roll\nset enemy highest die to 1"},
    )
    red = side("a b c", chief=chief, elements="death death death")
    table, _, actor = tracked(red)
    table.pass_to("battle")
    table.roll(1, 1, 1, 5, 1, 1)

    assert [(actor(RED, n).points, actor(RED, n).uses) for n in (1, 2, 3)] == [
        (2, 1),
        (3, 1),
        (4, 1),
    ]
    assert [actor(seat, 1).unlocked_in for seat in (RED, BLUE)] == [1, -1]


def test_an_ability_that_softens_a_hit_or_allows_a_move_is_used():
    chief = jarl(
        {"standing": "raise dr of own shields by 2"},
        {"standing": "let qualifying shield swap with a neighbour"},
    )
    red = side("a b c", chief=chief, elements="death death", bolt=strike(5))
    table, _, actor = tracked(red, at="movement")
    table.answer(RED, "granted:r1c1-r1c2")
    table.pass_to("rituals")
    table.play(RED, "bolt", "a")
    assert [actor(RED, level).uses for level in (1, 2, 3)] == [1, 1, 0]
