"""The analysis of a finished game."""

import re
from random import Random

import pytest

import meadhall
from meadhall.bots.hints import OptionValue
from meadhall.games import game_ids, registration
from meadhall.match.analysis import analyse
from meadhall.match.history import Input, log_for, perform
from meadhall.match.match import Match
from tests.playing import random_move


def whole(game, moves, judged, seconds, start=0):
    found = []
    while start < len(moves):
        found.append(analyse(game, moves, judged, start, seconds))
        start = found[-1].next
    return [t for f in found for t in f.turns], [m for f in found for m in f.mistakes]


@pytest.fixture(scope="module")
def race():
    """A race between two bots that have no plan."""
    match = Match.start(meadhall.load("valhalla"), ["random", "random"], seed=3)
    return match.state.game, match.moves


@pytest.fixture(scope="module")
def findings(race):
    game, moves = race
    return whole(game, moves, [0], 60, start=len(moves) - 120)


def test_the_seat_that_is_judged_is_shown_better_moves(findings):
    _, mistakes = findings

    assert {mistake.seat for mistake in mistakes} == {0}
    assert all(mistake.better.chance > mistake.played.chance for mistake in mistakes)


def test_a_mistake_points_at_the_moment_before_it_in_its_makers_log(race, findings):
    _, moves = race
    for mistake in findings[1]:
        before = [
            len(log_for(moves[:index], mistake.seat))
            for index, move in enumerate(moves)
            if (move.seat, move.key) == (mistake.seat, mistake.played.key)
        ]
        assert mistake.step in before


def test_one_sides_luck_is_the_others_misfortune(findings):
    turns, _ = findings

    assert all(sum(turn.chances) == pytest.approx(1, abs=0.002) for turn in turns)
    assert all(sum(turn.luck) == pytest.approx(0, abs=0.002) for turn in turns)
    assert min(turn.luck[0] for turn in turns) < 0 < max(turn.luck[0] for turn in turns)


def played(game, keys):
    """The history of a game with exactly these picks and outcomes."""
    state, moves = game.new(), []
    for key in keys:
        seat = state.chance.seat if state.chance else state.waiting[0]
        moves.append(Input(type="chance" if state.chance else "choice", seat=seat, key=key))
        perform(state, moves[-1])
    return Match.played(game, ["human"] * game.seats, moves).moves


@pytest.fixture(scope="module")
def first_turn():
    """Nordic Glory's guided turn, whose keys a test can change, played as an ordinary game."""
    match = Match.start_tutorial(registration("nordic-glory"))
    while keys := match.tutorial_step().keys:
        match.answer(0, match.prompt_id(0), keys[0])
    return match.state.game, [move.key for move in match.moves[1:]]


def test_a_stroke_of_luck_names_the_roll_that_brought_it(first_turn):
    game, keys = first_turn
    dice = keys.index("rune:r2c1") + 1
    # Red's dice are as near the mean as three can be, and Blue's are as low.
    rolls = [f"roll:{face}" for face in (3, 4, 4, 1, 1, 1)]
    moves = played(game, [*keys[:dice], *rolls, *keys[dice + 6 :]])
    start = keys.index("first:0") + 1

    [turn] = analyse(game, moves, [1], start, 0).turns

    assert turn.luck[1] < 0
    assert turn.stroke.text.startswith("Blue rolls 1, 1, 1. Red wins the battle")
    everything = [event for move in moves for event in move.events if not event.is_redacted()]
    assert everything[turn.stroke.step - 1].text == "Blue rolls 1, 1, 1."


def test_luck_that_left_no_line_in_the_log_is_named_by_what_it_settled():
    game = meadhall.load("helheim")
    moves = Match.start(game, ["human"] + ["caretaker"] * 7, seed=2).moves

    stroke = analyse(game, moves, [0], 0, 0).turns[0].stroke

    assert stroke.text == "Chance settles the agenda, war round, last round and target."


def test_a_mistake_in_a_later_pick_names_the_card_that_began_the_move(first_turn, monkeypatch):
    game, keys = first_turn
    moves, target = played(game, keys), keys.index("pick:enemy-r1c2")

    def prefer_another(sight, made, *_):
        other = next(option for option in sight.options if option != made)
        return OptionValue(made, 0.4), OptionValue(other, 0.6)

    monkeypatch.setattr("meadhall.match.analysis.find_mistake", prefer_another)
    [[card], [pick]] = [analyse(game, moves, [0], n, 0).mistakes for n in (target - 1, target)]

    assert card.played.label == pick.played.label
    assert re.search("Blunt the Axe.*Hall Burner", pick.played.label)
    assert re.search("Blunt the Axe.*Net Mender", pick.better.label)
    assert pick.status.startswith("Turn 1")


def test_a_mistake_in_an_order_is_worded_as_the_order_is(monkeypatch):
    match = Match.start_tutorial(registration("helheim"))
    while (keys := match.tutorial_step().keys)[0] != "recruit":
        match.answer(0, match.prompt_id(0), keys[0])
    game = match.state.game
    moves = Match.played(game, ["human"] * game.seats, match.moves[1:]).moves

    def prefer_two(sight, made, *_):
        return OptionValue(made, 0.4), OptionValue(game.option("count:2"), 0.6)

    monkeypatch.setattr("meadhall.match.analysis.find_mistake", prefer_two)
    [mistake] = analyse(game, moves, [0], len(moves) - 1, 0).mistakes

    assert mistake.played.label == "March 1 Infantry from Aldermark to Brisvale"
    assert mistake.better.label == "March 2 Infantry from Aldermark to Brisvale"


def test_pages_join_up_wherever_they_are_cut(race):
    game, moves = race[0], race[1][:30]
    assert whole(game, moves, [], 0) == whole(game, moves, [], 60)


def test_a_game_that_todays_rules_play_otherwise_is_refused(race):
    game, moves = race
    stray = random_move(meadhall.load("jack").new(), Random(0))

    with pytest.raises(meadhall.InputError, match="the rules have changed"):
        analyse(game, [*moves[:4], stray, *moves[5:]], [], 8, 1)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", game_ids())
def test_the_graph_of_every_game_ends_at_its_result(game_id):
    game = meadhall.load(game_id)
    match = Match.start(game, ["random"] * game.seats, seed=1)

    turns, mistakes = whole(game, match.moves, [], 60)

    assert turns[-1].chances == list(match.state.result)
    assert [turn.step for turn in turns] == sorted(turn.step for turn in turns)
    assert mistakes == []
