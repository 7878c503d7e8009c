"""The conformance suite's random play and twins, with decks that hold all hundred ideas."""

from functools import cache
from random import Random

import pytest

import meadhall
from meadhall.conformance import copies, features, play, replayed_twins, secrets, twins
from meadhall.conformance.random_play import step
from tests.conformance.hidden import HIDDEN
from tests.games.nordic_glory.cards.idea_pack import FOLDER

pytestmark = pytest.mark.slow


@cache
def load(is_varied=False):
    options = {"open_discards": False, "partial_effects": False, "decks": ["mending", "saga"]}
    return meadhall.load("nordic-glory", pack=FOLDER, **(options if is_varied else {}))


@pytest.mark.parametrize(
    "check",
    [
        play.test_random_games_end_and_always_ask_one_thing,
        play.test_chance_lists_what_it_can_give,
        play.test_a_listed_option_is_accepted_and_any_other_changes_nothing,
        play.test_every_question_and_option_has_words_of_its_own,
        play.test_every_option_has_a_meaning_of_its_own,
        play.test_a_view_is_plain_json_that_can_be_drawn,
        copies.test_a_game_goes_on_alike_when_saved_and_loaded_at_every_step,
        features.test_features_have_one_shape_and_are_finite,
        secrets.test_a_refusal_confirms_no_guess,
        secrets.test_a_resample_at_chance_looks_alike_and_can_be_played_on,
        secrets.test_a_resample_depends_on_what_the_viewer_knows_and_the_generator_alone,
        secrets.test_twins_give_the_same_resample_once_chance_is_awaited,
    ],
    ids=lambda check: check.__name__,
)
def test_conformance(check):
    check(load())


@pytest.mark.parametrize(("viewer", "is_varied"), [(0, False), (1, True), (None, True)])
def test_twins(viewer, is_varied):
    twins.check_twins(load(is_varied), viewer, seed=viewer or 2)


def test_replayed_twins():
    assert replayed_twins.check_changed_outcomes(load(), HIDDEN["nordic-glory"]) > 0


def test_the_heuristic_finishes_a_game():
    state, rng, bot = load().new(), Random(0), meadhall.bot("heuristic", seed=0)
    while not state.over:
        if state.waiting:
            state.apply(state.waiting[0], bot.choose(state, state.waiting[0]))
        else:
            step(state, rng)
    assert state.turn > 1
