from collections import Counter

import pytest

import meadhall
from tests.playing import prompts, snapshot


@pytest.fixture(scope="module")
def state():
    asked = prompts(meadhall.load("nordic-glory"), 40)
    return max(asked, key=lambda state: len(state.options(state.waiting[0])))


def test_an_unknown_bot_is_refused_with_the_names_that_exist():
    with pytest.raises(meadhall.InputError, match=r'mean "heuristic". Choose from: .*random'):
        meadhall.bot("huristic")


def test_a_bot_cannot_answer_for_a_seat_that_is_not_asked(state):
    with pytest.raises(meadhall.IllegalMove, match="no choice to make"):
        meadhall.bot("random").choose(state, 1 - state.waiting[0])


def test_the_random_bot_picks_every_option_about_as_often(state):
    seat, bot = state.waiting[0], meadhall.bot("random", seed=0)
    options = state.options(seat)

    counts = Counter(bot.choose(state, seat) for _ in range(200 * len(options)))

    assert set(counts) == set(options)
    assert 140 < min(counts.values()) <= max(counts.values()) < 260


def test_a_bot_of_your_own_gets_a_view_and_guesses_but_not_the_state(state):
    class Curious(meadhall.Bot):
        def decide(self, sight):
            self.view, self.guess = sight.view(), sight.sample(self.rng)
            return max(sight.options, key=sight.key)

    seat, bot = state.waiting[0], Curious(seed=1)

    pick = bot.choose(state, seat)

    assert state.key(seat, pick) == max(state.key(seat, option) for option in state.options(seat))
    assert bot.view == bot.guess.view(seat) == state.view(seat)
    assert snapshot(bot.guess) != snapshot(state)
