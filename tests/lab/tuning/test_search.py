"""The choice of values, on functions whose smallest solution is known."""

import math

from meadhall.lab.tuning.ranges import NumberRange
from meadhall.lab.tuning.search import UNPLAYABLE, ChangeSearch, Score


def searched(distance, *ends, trials=12, error=0.0):
    """Each number is 10 now, and may lie between its pair of `ends`."""
    ranges = [NumberRange(str(n), 10, range(a, b + 1), True) for n, (a, b) in enumerate(ends)]
    search = ChangeSearch(ranges, trials, seed=0)
    for values in search.candidates():
        assert values not in search.scores
        found = distance(*values)
        search.scores[values] = Score(found, error, True) if found < math.inf else UNPLAYABLE
    return search


def test_few_combinations_are_tried_from_the_smallest_until_one_will_do():
    search = searched(lambda a: 0.0 if a in (7, 12, 13) else 2.0, (5, 15))
    assert (search.best(), [*search.scores]) == ((12,), [(10,), (9,), (11,), (8,), (12,)])


def test_only_the_number_that_matters_moves_and_no_further_than_it_must():
    """A distance of a half is the aim, so 30 is the least that will do."""
    search = searched(lambda a, b, c: max(0, 35 - b) / 10, (0, 20), (0, 60), (0, 20))
    assert search.best() == (10, 30, 10)
    assert len(search.scores) < 30


def test_a_pack_that_meets_its_goal_is_not_searched():
    assert [*searched(lambda a, b: 0.3, (0, 99), (0, 99)).scores] == [(10, 10)]


def test_a_gain_within_the_noise_moves_nothing():
    assert searched(lambda a: 3 - 0.1 * (a == 12), (8, 12), error=0.2).best() == (10,)
    assert searched(lambda a: 3 - 0.5 * (a == 12), (8, 12), error=0.2).best() == (12,)


def test_a_change_that_meets_the_goal_beats_a_smaller_one_that_nearly_does():
    distances = {10: 3.0, 11: 1.05, 12: 0.95}
    assert searched(distances.get, (10, 12), error=0.2).best() == (12,)


def test_values_that_cannot_be_played_are_never_proposed():
    assert searched(lambda a: 2.0 if a == 10 else math.inf, (9, 11)).best() == (10,)
