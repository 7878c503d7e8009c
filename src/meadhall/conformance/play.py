"""Tests the contract between a state and the code that drives it."""

import json
from collections.abc import Callable
from random import Random

import pytest

from meadhall import IllegalMove, InputError
from meadhall.conformance.random_play import (
    AnyGame,
    positions,
    prompts,
    sampled,
    snapshot,
    stride,
    viewers,
)
from meadhall.kernel.simultaneous import Sealed, Simultaneous

_PICKS_TRIED = 8


def test_random_games_end_and_always_ask_one_thing(game: AnyGame) -> None:
    for seed in range(1 + 11 // stride(game)):
        decisions = 0
        for state in positions(game, seed):
            assert [state.over, state.chance is not None, bool(state.waiting)].count(True) == 1
            assert (state.result is not None) == state.over
            for seat in range(game.seats) if decisions % stride(game) == 0 else []:
                options = state.options(seat)
                assert bool(options) == (seat in state.waiting)
                assert len(set(options)) == len(options)
            decisions += bool(state.waiting)
            assert decisions <= game.max_decisions
        assert state.result is not None
        assert len(state.result) == game.seats
        assert set(state.result) <= {0, 0.5, 1}
        assert max(state.result) > 0
        assert state.ending


def test_chance_lists_what_it_can_give(game: AnyGame) -> None:
    for state in positions(game, 0):
        if chance := state.chance:
            odds = dict(chance.outcomes())
            assert sum(odds.values()) == pytest.approx(1)
            assert all(0 <= outcome < game.outcome_count for outcome in odds)
            assert [chance.outcome(chance.key(outcome)) for outcome in odds] == list(odds)
            assert chance.sample(Random(1)) in odds


def test_an_impossible_outcome_changes_nothing(game: AnyGame) -> None:
    for state in sampled(game, 1):
        possible = dict(state.chance.outcomes()) if state.chance else {}
        impossible = next(outcome for outcome in range(10**6) if outcome not in possible)
        before = snapshot(state)
        with pytest.raises(IllegalMove):
            state.resolve(impossible)
        assert snapshot(state) == before


def test_each_key_names_one_option(game: AnyGame) -> None:
    assert [game.option(key) for key in game.keys] == list(range(len(game.keys)))


def test_a_listed_option_is_accepted_and_any_other_changes_nothing(game: AnyGame) -> None:
    for state in prompts(game, 40):
        seat, before = state.waiting[0], snapshot(state)
        listed = state.options(seat)
        for option in listed:
            by_number, by_key = state.clone(), state.clone()
            by_number.apply(seat, option)
            by_key.play(seat, state.key(seat, option))
            assert snapshot(by_number) == snapshot(by_key)
        for option in set(range(-2, len(game.keys) + 2)).difference(listed):
            assert _refusal(state.apply, seat, option).reason.endswith(".")
        assert snapshot(state) == before


def _refusal(act: Callable[..., object], *arguments: object) -> IllegalMove:
    # Cheaper than pytest.raises, which matters over every key of a game.
    try:
        act(*arguments)
    except IllegalMove as refusal:
        return refusal
    pytest.fail(f"{arguments} was accepted")


def test_nonsense_and_other_seats_change_nothing(game: AnyGame) -> None:
    for state in prompts(game, 10):
        seat, before = state.waiting[0], snapshot(state)
        option = state.options(seat)[0]
        for other in set(range(-1, game.seats + 1)).difference(state.waiting):
            step, why = state.steps[-1], "not your move"
            if isinstance(step, Simultaneous) and state.draft(other).confirmed:
                why = step.CONFIRMED_REFUSAL
            assert why in _refusal(state.apply, other, option).reason
        for nonsense in (None, "done", 1.0, 10**30, -(10**30)):
            _refusal(state.apply, seat, nonsense)
        for key in ("", "no-such-key", state.key(seat, option).upper() + "!"):
            assert "has no move called" in _refusal(state.play, seat, key).reason
        assert snapshot(state) == before


def test_every_question_and_option_has_words_of_its_own(game: AnyGame) -> None:
    for state in prompts(game, 200):
        seat = state.waiting[0]
        labels = [state.label(seat, option) for option in state.options(seat)]
        assert all(labels)
        assert len(set(labels)) == len(labels)
        assert state.view(seat)["asking"]["text"]


def test_every_option_has_a_meaning_of_its_own(game: AnyGame) -> None:
    actions = [game.action(option) for option in range(len(game.keys))]
    assert len({(action.verb, *sorted(action.args.items())) for action in actions}) == len(actions)
    for state in prompts(game, 40):
        seat = state.waiting[0]
        described = state.describe_options(seat)
        assert [game.option(option["key"]) for option in described] == state.options(seat)
        assert json.loads(json.dumps(described)) == described


def test_a_view_is_plain_json_that_can_be_drawn(game: AnyGame) -> None:
    for state in [game.new(), *prompts(game, 20), list(positions(game, 0))[-1]]:
        for viewer in viewers(game):
            view = state.view(viewer)
            assert json.loads(json.dumps(view, allow_nan=False)) == view
            assert view["status"] in game.picture(view)


def test_views_built_together_equal_those_built_alone(game: AnyGame) -> None:
    for state in prompts(game, 1):
        assert state.views(viewers(game)) == {each: state.view(each) for each in viewers(game)}


def test_there_is_no_view_for_a_seat_that_does_not_exist(game: AnyGame) -> None:
    for seat in (-1, game.seats):
        with pytest.raises(InputError, match="no seat"):
            game.new().view(seat)


def test_a_finished_game_takes_no_more_moves(game: AnyGame) -> None:
    state = prompts(game, 1)[0]
    seat = state.waiting[0]
    option = state.options(seat)[0]

    state.resign(seat)

    assert state.over
    assert state.result is not None
    assert state.result[seat] == 0
    assert state.options(seat) == []
    assert "over" in _refusal(state.apply, seat, option).reason
    assert "over" in _refusal(state.resign, seat).reason


def test_a_pick_in_a_sealed_step_changes_only_its_draft(game: AnyGame) -> None:
    for state in prompts(game, 60):
        if not isinstance(state.steps[-1], Sealed):
            continue
        seat, before = state.waiting[0], game.encode_position(state)
        for option in state.options(seat)[:_PICKS_TRIED]:
            after = state.clone()
            after.apply(seat, option)
            is_revealed = after.phase_id != state.phase_id
            assert is_revealed or game.encode_position(after) == before, "use `Concurrent`"
