"""What the games really send fits the types from which the browser's are generated."""

from random import Random

import pytest
from pydantic import ValidationError

import meadhall
from meadhall.conformance.random_play import random_move, viewers
from meadhall.games import game_ids
from meadhall.match.history import perform
from scripts.generate_types import GAMES, event_data, types_of
from tests.typed import check


def check_play(name, seed, view_every):
    """Check each event of a random game, and the views at intervals and at each new prompt."""
    game, rng = meadhall.load(name), Random(seed)
    state, data, prompts, moves = game.new(), event_data(name), set(), 0
    while not state.over:
        for event in perform(state, random_move(state, rng)).events:
            check(event.data, data[event.kind])
        prompt = type(state.steps[-1]) if state.steps else None
        if moves % view_every == 0 or prompt not in prompts:
            for viewer in viewers(game):
                check(state.view(viewer), types_of(name).View)
        prompts.add(prompt)
        moves += 1


def test_every_game_of_ours_has_types():
    assert sorted(game_ids()) == sorted(GAMES)


@pytest.mark.parametrize("name", GAMES)
def test_the_reference_fits_its_type(name):
    check(meadhall.load(name).reference(), types_of(name).Reference)


@pytest.mark.parametrize("name", GAMES)
def test_views_and_events_fit_their_types(name):
    check_play(name, seed=0, view_every=25)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_views_and_events_fit_their_types_in_more_games(name):
    for seed in range(1, 4):
        check_play(name, seed, view_every=10)


@pytest.mark.parametrize("change", [{"name": None}, {"home": "0"}, {"colour": "red"}])
def test_a_view_that_strays_from_its_type_is_caught(change):
    view = meadhall.load("valhalla").new().view(0)
    view["sides"][0] |= change

    with pytest.raises(ValidationError):
        check(view, types_of("valhalla").View)
