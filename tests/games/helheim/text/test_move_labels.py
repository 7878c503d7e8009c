"""The words for a whole action, which hints and analyses show."""

from random import Random

import pytest

from meadhall.match.state import has_unfinished_action
from tests.games.helheim.scenario import A, G, diplomacy, mobilization


def move_label(state, keys):
    *earlier, last = keys.split()
    for key in earlier:
        assert state.choice(A).move_label(state, state.game.option(key)) == ""
        state.play(A, key)
    return state.choice(A).move_label(state, state.game.option(last))


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("accept offer:1", "Accept the non-aggression pact between Aldermark and Galdovia, until"),
        ("decline offer:1", "Decline the non-aggression pact between Aldermark and Galdovia"),
        ("gift nation:galdovia count:2", "Give 2 Gold to Galdovia"),
        ("share card:1 nation:galdovia", "Show Galdovia the card "),
    ],
)
def test_an_act_of_diplomacy_says_what_is_done_and_with_whom(keys, words):
    state = diplomacy().stock(A, gold=3).propose(G, "nap", A, rounds=3).state
    assert move_label(state, keys).startswith(words)


@pytest.mark.parametrize("phase", [diplomacy, mobilization])
def test_only_the_pick_that_finishes_an_action_has_words_for_it(phase):
    rng, table = Random(1), phase().fleet(A, "no", "carrack")
    start = (table.sign(A, "nap", G) if phase is diplomacy else table).state
    for _ in range(10):
        state = start.clone()
        for _ in range(15):
            options = [each for each in state.options(A) if state.key(A, each) != "ready"]
            if not options:
                break
            option = rng.choice(options)
            words = state.choice(A).move_label(state, option)
            state.apply(A, option)
            assert bool(words) != has_unfinished_action(state, A)
