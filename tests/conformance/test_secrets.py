"""No secret reaches a seat that may not know it, a bot included."""

from random import Random

import pytest

import meadhall
from meadhall.bots import Sight
from meadhall.bots.budget import Budget
from meadhall.bots.counsel import best_few
from meadhall.kernel.guide import Guide
from meadhall.kernel.pack import digest
from tests.conformance import twins
from tests.playing import positions, prompts, sampled, snapshot, viewers


def test_twin_games_look_alike_at_every_step(game):
    for seed, viewer in enumerate(viewers(game) if game.has_secrets else [None]):
        twins.check_twins(game, viewer, seed)


def test_the_twin_test_finds_a_leak_in_a_view(game_id, monkeypatch):
    game = meadhall.load(game_id)
    honest = game.view
    monkeypatch.setattr(game, "view", lambda s, v: honest(s, v) | {"leak": digest(snapshot(s))})
    _expect_a_leak_if_there_are_secrets(game, "the position leaks")


def test_the_twin_test_finds_a_leak_in_the_log(game_id, monkeypatch):
    monkeypatch.setattr(twins.Line, "reaches", lambda line, viewer: True)
    _expect_a_leak_if_there_are_secrets(meadhall.load(game_id), "the log .* leaks")


def _expect_a_leak_if_there_are_secrets(game, message):
    if game.has_secrets:
        with pytest.raises(AssertionError, match=message):
            twins.check_twins(game, None, 0)
    else:
        assert {state.secrets(0) for state in positions(game, 0)} == {0}


def test_a_refusal_confirms_no_guess(game):
    for state in prompts(game, 20):
        seat = state.waiting[0]
        choices = [(s, s.choice(seat)) for s in (state, state.resample(seat, Random(0)))]
        for option in range(len(game.keys)):
            ours, theirs = (choice.refusal(s, option) for s, choice in choices)
            assert (ours and ours.sentence) == (theirs and theirs.sentence)


def test_a_resample_depends_on_what_the_viewer_knows_and_the_generator_alone(game):
    for number, state in enumerate(sampled(game, 4)):
        for viewer in viewers(game):
            twin = state.resample(viewer, Random(number))
            deals = [snapshot(one.resample(viewer, Random(-1))) for one in (state, twin)]
            assert deals[0] == deals[1]


def test_resamples_vary_where_there_are_secrets(game):
    for viewer in viewers(game):
        counts = (
            len({digest(snapshot(state.resample(viewer, Random(seed)))) for seed in range(5)})
            for state in prompts(game, 100)
        )
        # Little is hidden from a Game Master.
        least = 5 if game.has_secrets and viewer != game.master else 2
        assert any(count >= least for count in counts) == game.has_secrets


@pytest.mark.parametrize(
    ("name", "count"), [("random", 60), ("novice", 30), ("heuristic", 60), ("search:16", 1)]
)
def test_a_bot_picks_the_same_legal_move_in_twin_games(game, name, count):
    for seed, state in enumerate(prompts(game, count)):
        seat, before = state.waiting[0], snapshot(state)
        twin = state.resample(seat, Random(seed))

        picks = {meadhall.bot(name, seed=seed).choose(one, seat) for one in (state, twin)}

        assert len(picks) == 1
        assert picks <= set(state.options(seat))
        assert snapshot(state) == before


def check_estimates(game, before_thinking=lambda state: None):
    """A small search seldom overrules its favourite, but any peek would move its numbers."""

    def estimates(state, seat):
        before_thinking(state)
        found = best_few(Sight(state, seat), Budget(simulations=4.0), Random(0))
        return [(estimate.option, estimate.chance) for estimate in found]

    for seed, state in enumerate(prompts(game, 1)):
        seat = state.waiting[0]
        twin = state.resample(seat, Random(seed))
        assert estimates(state, seat) == estimates(twin, seat), "the search peeks"


def test_the_search_thinks_alike_in_twin_games_at_every_kind_of_question(game):
    check_estimates(game)


def test_a_planted_peek_is_found(monkeypatch):
    class Peeker(Guide):
        def clock(self, state):
            return state.turn

        def chance(self, state, seat):
            return sum(self.truth.sides[1 - seat].hand.cards()) / 10_000

    game, peeker = meadhall.load("nordic-glory"), Peeker()
    monkeypatch.setattr(game, "guide", peeker)
    with pytest.raises(AssertionError, match="the search peeks"):
        check_estimates(game, lambda state: setattr(peeker, "truth", state))
