"""No secret reaches a seat that may not know it, a bot included."""

from random import Random

import pytest

import meadhall
from meadhall.bots import BOT_LABELS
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
        counts = [
            len({digest(snapshot(state.resample(viewer, Random(seed)))) for seed in range(5)})
            for state in prompts(game, 10)
        ]
        # Little is hidden from a Game Master.
        least = 5 if viewer is None or viewer < game.players else 2
        assert max(counts) >= least if game.has_secrets else max(counts) == 1


@pytest.mark.parametrize("name", BOT_LABELS)
def test_a_bot_picks_the_same_legal_move_in_twin_games(game, name):
    for seed, state in enumerate(prompts(game, 60)):
        seat, before = state.waiting[0], snapshot(state)
        twin = state.resample(seat, Random(seed))

        picks = {meadhall.bot(name, seed=seed).choose(one, seat) for one in (state, twin)}

        assert len(picks) == 1
        assert picks <= set(state.options(seat))
        assert snapshot(state) == before
