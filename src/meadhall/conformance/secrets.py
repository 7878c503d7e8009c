"""Tests that no hidden information reaches a seat that may not know it, a bot included."""

from collections.abc import Callable
from random import Random

import pytest

import meadhall
from meadhall.bots import Sight
from meadhall.bots.learned.bots import best_guide
from meadhall.bots.search.bot import Search
from meadhall.bots.search.budget import Budget
from meadhall.conformance import replayed_twins, twins
from meadhall.conformance.random_play import (
    AnyGame,
    chances,
    positions,
    prompts,
    sampled,
    snapshot,
    step,
    viewers,
)
from meadhall.kernel.pack import digest
from meadhall.kernel.state import State


def test_twin_games_look_alike_at_every_step(game: AnyGame) -> None:
    for seed, viewer in enumerate(viewers(game) if game.has_secrets else [None]):
        twins.check_twins(game, viewer, seed)


def test_twins_that_differ_in_one_hidden_outcome_look_alike(
    game: AnyGame, is_hidden: replayed_twins.IsHidden
) -> None:
    if game.has_secrets:
        replayed_twins.check_changed_outcomes(game, is_hidden)


def test_twins_give_the_same_resample_once_chance_is_awaited(game: AnyGame) -> None:
    if game.has_secrets:
        replayed_twins.check_into_chance(game)


def test_a_resample_at_chance_looks_alike_and_can_be_played_on(game: AnyGame) -> None:
    for seed, state in enumerate(chances(game, 12)):
        for viewer in viewers(game):
            rng = Random(seed)
            guess = state.resample(viewer, rng)
            assert twins.observation(guess, viewer) == twins.observation(state, viewer)
            guess = game.decode(snapshot(guess))
            for _ in range(20):
                if not guess.over:
                    step(guess, rng)


def test_a_refusal_confirms_no_guess(game: AnyGame) -> None:
    for state in prompts(game, 20):
        seat = state.waiting[0]
        twin = state.resample(seat, Random(0))
        asked, echoed = state.choice(seat), twin.choice(seat)
        assert asked is not None
        assert echoed is not None
        for option in range(len(game.keys)):
            ours, theirs = asked.refusal(state, option), echoed.refusal(twin, option)
            assert (ours and ours.sentence) == (theirs and theirs.sentence)


def test_a_resample_depends_on_what_the_viewer_knows_and_the_generator_alone(game: AnyGame) -> None:
    for number, state in enumerate(sampled(game, 4)):
        for viewer in viewers(game):
            twin = state.resample(viewer, Random(number))
            deals = [snapshot(one.resample(viewer, Random(-1))) for one in (state, twin)]
            assert deals[0] == deals[1]


def deals_vary(game: AnyGame, viewer: int | None, least: int) -> bool:
    """Whether, somewhere in play, five resamples give at least this many different deals."""
    return any(
        len({digest(snapshot(state.resample(viewer, Random(seed)))) for seed in range(5)}) >= least
        for state in prompts(game, 100)
    )


def _measures_secrets(game: AnyGame) -> bool:
    """Whether the game writes `secrets`, as one that uses no zones must."""
    return any(state.secrets(None) for state in positions(game, 0))


def test_resamples_vary_where_secrets_are_measured(game: AnyGame) -> None:
    for viewer in viewers(game) if _measures_secrets(game) else []:
        has_secrets = any(state.secrets(viewer) for state in prompts(game, 100))
        assert deals_vary(game, viewer, 2) == has_secrets


def test_a_game_says_truly_whether_it_has_secrets(game: AnyGame) -> None:
    assert (_measures_secrets(game) or deals_vary(game, None, 2)) == game.has_secrets


@pytest.mark.parametrize(
    ("name", "count"),
    [("random", 60), ("novice", 30), ("heuristic", 60), ("quick", 1), ("search:16", 1)],
)
def test_a_bot_picks_the_same_legal_move_in_twin_games(
    game: AnyGame, name: str, count: int
) -> None:
    for seed, state in enumerate(prompts(game, count)):
        seat, before = state.waiting[0], snapshot(state)
        twin = state.resample(seat, Random(seed))

        picks = {meadhall.bot(name, seed=seed).choose(one, seat) for one in (state, twin)}

        assert len(picks) == 1
        assert picks <= set(state.options(seat))
        assert snapshot(state) == before


def check_estimates(
    game: AnyGame, before_thinking: Callable[[State], object] = lambda state: None
) -> None:
    """Check that the search gives the same values in twin games, with either guide.

    A small search seldom changes its move, but any use of hidden information changes its values.
    """

    def estimates(state: State, seat: int) -> list[tuple[int, float]]:
        before_thinking(state)
        found = []
        for guide in dict.fromkeys([game.guide, best_guide(game)]):
            search = Search(Sight(state, seat), guide, Random(0))
            search.run_evenly(Budget(simulations=4.0))
            found += [(each.option, search.chance(each)) for each in search.ranked()]
        return found

    for seed, state in enumerate(prompts(game, 1)):
        seat = state.waiting[0]
        twin = state.resample(seat, Random(seed))
        assert estimates(state, seat) == estimates(twin, seat), "the search peeks"


def test_the_search_thinks_alike_in_twin_games_at_every_kind_of_question(game: AnyGame) -> None:
    check_estimates(game)
