"""The search, its budgets, and the advice that is drawn from it."""

import math
from random import Random

import pytest

import meadhall
from meadhall.bots import time_limited_bot
from meadhall.bots.base import Sight
from meadhall.bots.hints import find_mistake, top_options
from meadhall.bots.search import budget
from meadhall.bots.search.budget import Budget
from meadhall.bots.search.candidate import Candidate
from meadhall.bots.search.shared_random import CommonRandomNumbers
from meadhall.kernel.guide import Guide
from tests.games.valhalla.scenario import RED, loaded, throw


@pytest.fixture
def shoal():
    """27-30 wrecks a ship that is nearly home, and 14-17 is harmless."""
    return throw(3, "14 27", "20 22").state


@pytest.mark.parametrize(
    "name",
    [
        *["search:", "search:0", "search:-5", "search:0s", "search:fast", "search:1.5"],
        *["search:nans", "search:1e9", "search:10000001", "search:3601s", "search:\u0665"],
    ],
)
def test_a_bad_budget_is_refused_with_the_forms_that_work(name):
    with pytest.raises(meadhall.InputError, match=r"not a budget.*search:500.*search:0\.2s"):
        meadhall.bot(name)


@pytest.mark.parametrize("name", ["serch", "heuristic:500"])
def test_an_unknown_bot_is_told_of_the_search_forms(name):
    with pytest.raises(meadhall.InputError, match=r"search:500.*search:0\.2s"):
        meadhall.bot(name)


@pytest.mark.parametrize("name", ["search", "expert"])
@pytest.mark.parametrize("simulations", [1, 2, 7])
def test_it_keeps_to_a_budget_of_simulations(shoal, name, simulations):
    bot = meadhall.bot(f"{name}:{simulations}", seed=1)

    assert bot.choose(shoal, RED) in shoal.options(RED)
    assert bot.simulations == simulations


def test_it_stops_when_its_time_is_up_and_a_host_can_shorten_that(shoal):
    bot = time_limited_bot("search:1000000", 1, seconds=1e-9)

    assert bot.choose(shoal, RED) in shoal.options(RED)
    assert bot.simulations == 0


def test_a_budget_is_spent_by_whichever_limit_is_nearer():
    limits = Budget(100.0, 1000.0)
    assert limits.spent(50, budget.perf_counter()) == 0.5
    assert limits.spent(50, budget.perf_counter() - 2000) >= 2


def test_a_forced_move_takes_no_simulation():
    state, bot = throw(1, "35").state, meadhall.bot("search:1000")

    assert state.key(RED, bot.choose(state, RED)) == "35-off"
    assert bot.simulations == 0


def test_it_overrules_a_guide_that_favours_a_blunder(shoal, monkeypatch):
    class Misguided(Guide):
        def ranking(self, state, seat, rng):
            return sorted(state.options(seat), key=lambda o: state.key(seat, o) != "27-30")

    monkeypatch.setattr(shoal.game, "guide", Misguided())

    assert shoal.key(RED, meadhall.bot("search:1", seed=1).choose(shoal, RED)) == "27-30"
    assert shoal.key(RED, meadhall.bot("search:400", seed=1).choose(shoal, RED)) == "14-17"


def test_a_prior_and_the_trials_are_weighed_by_their_precision():
    candidate = Candidate(0, prior=-0.3, prior_error=0.1)
    assert candidate.gain() == pytest.approx(-0.3, abs=0.01)

    # Their mean is 0.1, with a variance of 0.01, as the prior has.
    for gain in (0.1 - math.sqrt(0.03), 0.1, 0.1 + math.sqrt(0.03)):
        candidate.record(gain, gain)

    assert (candidate.gain(), candidate.chance()) == pytest.approx((-0.1, -0.1))
    assert candidate.error() == pytest.approx(0.1 / math.sqrt(2))


def test_luck_is_lived_through_again_whatever_else_is_rolled():
    luck, die = CommonRandomNumbers(Random(1)), loaded().new().chance
    first = [luck.outcome(die, turn) for turn in range(30)]

    luck.rewind()
    luck.outcome(die, 99)

    assert [luck.outcome(die, turn) for turn in range(30)] == first
    assert len(set(first)) > 1


def test_a_hint_puts_the_better_move_first_with_the_better_chance(shoal):
    best, worst = top_options(Sight(shoal, RED), Budget(200.0, math.inf), Random(1))

    assert [shoal.key(RED, each.option) for each in (best, worst)] == ["14-17", "27-30"]
    assert 0 < worst.chance < best.chance < 1


def test_only_a_worse_move_is_second_guessed(shoal):
    def verdict(key):
        return find_mistake(Sight(shoal, RED), shoal.game.option(key), Budget(200.0), Random(1))

    assert verdict("14-17") is None
    assert [shoal.key(RED, each.option) for each in verdict("27-30")] == ["27-30", "14-17"]


def test_the_novice_slips_at_two_picks_in_five_between_two_moves(shoal):
    bot = meadhall.bot("novice", seed=1)

    slips = [shoal.key(RED, bot.choose(shoal, RED)) for _ in range(400)].count("27-30")

    assert 130 < slips < 190
