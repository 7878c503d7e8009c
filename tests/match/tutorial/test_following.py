"""A match that follows a tutorial, whatever its learner does."""

from contextlib import suppress
from random import Random

import pytest

from meadhall import IllegalMove
from meadhall.games import OWN_GAMES, registration
from meadhall.match.analysis import analyse
from meadhall.match.match import Match
from meadhall.match.state import StaleRequest


def start(game="nordic-glory"):
    return Match.start_tutorial(registration(game), seed=1)


def answer(match, key, *then):
    match.answer(0, match.prompt_id(0), key, then=then)


def follow(match, until=None):
    """Make the taught picks, up to the step with this number or to the closing words."""
    while (step := match.tutorial_step()).keys and step.number != until:
        answer(match, step.keys[0])
    return match


def kinds(match):
    return [move.type for move in match.moves]


@pytest.mark.parametrize("game", OWN_GAMES)
def test_no_wrong_move_undo_or_take_back_loses_the_guide(game):
    match, rng = start(game), Random(0)
    while (step := match.tutorial_step()).keys:
        with suppress(IllegalMove, StaleRequest):
            stray = match.copy()
            rng.choice(
                [
                    lambda m: answer(m, rng.choice(m.prompt(0)["options"])["key"]),
                    lambda m: m.undo(0),
                    lambda m: m.clear(0),
                    lambda m: m.take_back(0, m.moves),
                ]
            )(stray)
            assert stray.waiting == (0,)
            assert stray.prompt(0)["tutorial"]["number"] <= step.number + 1
        answer(match, step.keys[0])

    answer(match, match.prompt(0)["options"][-1]["key"])

    assert "tutorial" not in match.prompt(0)
    assert kinds(match).count("tutorial-end") == 1
    assert match.progress.is_laid_out
    assert set(match.players[1:]) == {"novice"}


def test_another_legal_move_is_answered_with_the_task_and_an_illegal_one_with_the_rule():
    match = start()
    before = match.prompt(0), kinds(match)

    with pytest.raises(IllegalMove, match=r"The rules allow that.* Draw from your Ritual Deck\."):
        answer(match, "draw:shield")
    with pytest.raises(IllegalMove, match="§"):
        answer(match, "done")

    assert (match.prompt(0), kinds(match)) == before


def test_a_sealed_order_may_be_given_in_any_order_and_edited():
    match = follow(start("midgard"), until=6)
    answer(match, "send:shore-1:food")
    answer(match, "send:shore-1:sword")
    match.strike(0, match.prompt_id(0), "send:shore-1:food")

    assert match.tutorial_step().keys.count("send:shore-1:food") == 1
    assert match.tutorial_step().keys.count("send:shore-1:sword") == 1
    with pytest.raises(IllegalMove, match="The rules allow that"):
        answer(match, "confirm")


def test_a_take_back_goes_to_the_last_taught_move_and_never_into_the_opening():
    match = start()
    follow(match, until=4)  # The script ended the learner's Movement, which left no choice.
    match.take_back(0, match.moves)
    assert match.tutorial_step().number == 3

    race = start("valhalla")
    with pytest.raises(StaleRequest, match="You have made no move"):
        race.take_back(0, race.moves)


def test_a_guide_that_was_left_stays_left_after_a_take_back():
    match = follow(start(), until=2)
    stale = match.prompt_id(0)
    match.leave_tutorial(0)
    assert match.prompt_id(0) != stale

    match.take_back(0, match.moves)
    answer(match, "draw:shield")

    assert kinds(match).count("tutorial-end") == 1
    with pytest.raises(StaleRequest, match="already ended"):
        match.leave_tutorial(0)


def test_the_script_does_not_play_for_a_person_who_is_given_the_other_seat():
    match = start()
    match.hand_over(1, "human")
    answer(match, "draw:ritual")

    assert match.waiting == (1,)


def test_a_table_whose_script_has_changed_goes_on_as_an_ordinary_game():
    match = Match.start(start().state.game, ["human", "novice"], seed=1)
    match.progress.in_tutorial = True
    assert "tutorial" not in match.prompt(0)

    answer(match, "draw:shield")

    assert not match.progress.in_tutorial


def test_scripted_moves_and_dice_are_neither_mistakes_nor_luck():
    match = follow(start("valhalla"))
    match.resign(0)

    page = analyse(match.state.game, match.moves, [0, 1], 0, 60)

    assert page.mistakes == []
    assert {luck for turn in page.turns for luck in turn.luck} == {0}
