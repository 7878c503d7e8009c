"""The heuristic finds the plain good move. Its strength is measured by bench/strength.py."""

from random import Random

import pytest

import meadhall
from meadhall.games.jack.ai.evaluation import evaluate
from tests.games.jack.scenario import GAME, GRAIDON, JACK, scenario
from tests.playing import prompts


def bot_plays(table, seat):
    """Let the bot answer for one seat until the turn passes. The other seat casts nothing."""
    bot, state, turn, rng = meadhall.bot("heuristic", 1), table.state, table.state.turn, Random(1)
    while not state.over and state.turn == turn:
        if state.chance is not None:
            state.resolve(state.chance.sample(rng))
        elif state.waiting == (seat,):
            state.apply(seat, bot.choose(state, seat))
        else:
            table.play("pass" if table.asked[1] == "react" else "end")
    return table


@pytest.mark.parametrize(
    ("line", "position", "points"),
    [
        ("G3 J11 G9", {}, 9),
        ("G5 J13 G6", {}, 11),
        ("J3 J1 G12", {"jack": "I10"}, 12),
        ("J8 G13", {"jack": "S7"}, 13),
        ("G4", {"jack": "J5"}, 4),
        ("G1 J5+I5 G9", {"actions": 0}, 9),
    ],
)
def test_it_takes_the_best_kill(line, position, points):
    assert bot_plays(scenario(line, **position), JACK).scores == (points, 0)


def test_it_does_not_stand_where_it_will_be_killed():
    assert bot_plays(scenario("G10", jack="J9"), JACK).line != "J9 G10"


def test_it_resurrects_the_highest_rank():
    assert bot_plays(scenario("J10+I12", kills=("", "J2 J13")), JACK).scores == (0, 2)


@pytest.mark.parametrize(("gear", "held"), [("", "S8"), ("", "S7"), ("+I5", "")])
def test_it_saves_a_character_that_it_can(gear, held):
    table = scenario(f"J13 G12{gear}", graidon=held).play("attack:j13:g12", "confirm")
    assert bot_plays(table, GRAIDON).scores == (0, 0)


def test_the_evaluation_is_zero_sum():
    for state in prompts(GAME, 40):
        assert evaluate(state, JACK) == pytest.approx(-evaluate(state, GRAIDON))
