"""The intervals cover the truth as often as they say, on data whose truth is known."""

from random import Random

import pytest
from scipy import stats

from meadhall.lab.stats.estimates import Estimate, Proportion, ratio, share, sparse_ratio
from meadhall.lab.stats.moments import Moments


def covers(estimate, truth):
    return not estimate.differs_from(truth)


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (3, 10), (66, 100), (400, 400)])
def test_independent_games_get_scipys_exact_interval(wins, games):
    exact = stats.binomtest(wins, games).proportion_ci()
    assert share(wins, games).interval() == pytest.approx((exact.low, exact.high))


def test_a_mean_gets_students_interval():
    lengths = [12, 30, 22, 19, 41, 8]
    mean = ratio(Estimate, Moments.of([(length, 1) for length in lengths]), 1)
    expected = stats.ttest_1samp(lengths, 0).confidence_interval()
    assert (mean.value, *mean.interval()) == pytest.approx((22, expected.low, expected.high))


def test_things_that_go_together_within_a_game_are_not_counted_as_independent():
    """A game's 20 battles all go the same way, so 50 games tell only what 50 tosses do."""
    rng, hits = Random(1), 0
    for _ in range(400):
        rows = [(20 * (rng.random() < 0.3), 20) for _ in range(50)]
        hits += covers(ratio(Proportion, Moments.of(rows), 1), 0.3)
    assert 0.93 <= hits / 400 <= 0.99


def test_an_item_that_is_missing_from_some_games_counts_as_nothing_there():
    rows = [(2, 5), (0, 3), (4, 4), (0, 9)]
    present = Moments.of([row for row in rows if row[0]])
    wholes = Moments.of([row[1:] for row in rows])
    assert sparse_ratio(Estimate, present, wholes, 1) == ratio(Estimate, Moments.of(rows), 1)


def test_sums_are_the_same_in_any_grouping():
    rows = [(n % 7, n % 3 + 1) for n in range(30)]
    merged = Moments.of(rows[17:])
    merged.merge(Moments.of(rows[:17]))
    assert merged.model_dump() == Moments.of(rows).model_dump()


def test_floats_are_added_without_rounding_so_that_every_python_agrees():
    assert Moments.of([(1, 1, 1)]).square([2.0**27, 1.0, -(2.0**27)]) == 1


def test_sums_stay_exact_past_the_range_of_a_machines_integers():
    assert Moments.of([(2**40, 1), (3, True)]).products == [[2**80 + 9], [2**40 + 3, 2]]
