"""Over random commands in every game: one returns all that it did, or fails and changes nothing."""

from collections import Counter
from functools import reduce
from random import Random

import pytest

from meadhall import InputError
from meadhall.games import game_ids
from meadhall.match import transaction
from meadhall.match.encoding import encode
from meadhall.match.history import perform
from meadhall.match.match import Match
from meadhall.match.state import HUMAN
from meadhall.match.transition import Transition
from tests.server.clients import loaded


class Fault(Exception):
    """Stands for a bug in the rules, or Ctrl-C."""


def everything(match):
    return match.snapshot(), [*match.players], encode(match.progress), [*match.moves]


def random_keys(match, seat, rng):
    """A key that is mostly legal, and often a later one that is not."""
    legal = [match.state.key(seat, option) for option in match.state.options(seat)]
    every = match.state.game.keys
    first = rng.choice(legal if legal and rng.random() < 0.9 else every)
    return [first, *([rng.choice(every)] if rng.random() < 0.3 else [])]


def random_command(match, rng):
    seat = rng.randrange(len(match.players))
    if rng.random() < 0.7:
        seat = rng.choice(match.waiting)
        key, *then = random_keys(match, seat, rng)
        return lambda: match.answer(seat, match.prompt_id(seat), key, then=then)
    return rng.choice(
        [
            lambda: match.undo(seat),
            lambda: match.undo(seat),
            lambda: match.clear(seat),
            lambda: match.strike(seat, match.prompt_id(seat), "order:0"),
            lambda: match.correct(seat, "no such correction"),
            lambda: match.call_time(seat),
            lambda: match.hand_over(seat, rng.choice([HUMAN, "odin"])),
            lambda: match.take_back(seat, [*match.moves]),
        ]
    )


@pytest.mark.parametrize("name", game_ids())
def test_a_command_returns_all_that_it_did_or_changes_nothing(name, monkeypatch):
    game, rng, outcomes, transitions = loaded(name), Random(0), Counter(), []
    match = Match.start(game, [HUMAN] * game.seats, seed=0)
    opening = [*match.moves]

    def perform_and_sometimes_fail(state, move):
        journal = perform(state, move)
        if rng.random() < 0.04:
            raise Fault
        return journal

    monkeypatch.setattr(transaction, "perform", perform_and_sometimes_fail)
    for _ in range(150):
        if match.state.over:
            break
        before, earlier_state = everything(match), match.state
        try:
            transition = random_command(match, rng)()
        except (InputError, Fault) as failure:
            outcomes[type(failure)] += 1
            assert everything(match) == before
            continue
        transitions.append(transition)
        assert game.encode(earlier_state) == before[0]
        assert transition.state is match.state
        assert match.moves == [*before[-1][: transition.kept], *transition.moves]
        assert transition.rewound == (transition.kept < len(before[-1]))
        events = [line for move in transition.moves for line in move.events]
        assert [line for line, _ in transition.frames] == events

    whole = reduce(Transition.then, transitions)
    assert match.moves == [*opening[: whole.kept], *whole.moves]
    assert outcomes[Fault] > 0
    assert outcomes.total() > 15 < len(transitions)
