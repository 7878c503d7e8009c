"""Estimates what a part is worth from pairs of games, and chooses the parts to play on with."""

import math
from collections.abc import Collection, Mapping

from meadhall.lab.stats.card_effects import MARGIN
from meadhall.lab.stats.estimates import Difference, Estimate, share, standard_error
from meadhall.lab.stats.moments import SCALE, Moments, Sample

# How many parts stay in the race to its end, and how many may then be confirmed.
FEWEST_RACING = 6
MOST_LEADERS = 5

STRONG, HARMFUL = "strong", "harmful"
MINOR, UNSEEN, UNSETTLED = "minor", "never came up", "too few games"

_DIFFERENCE, _CAME_UP = range(2)


def pair_sample(scores: tuple[float, float] | None) -> Sample:
    """One game's sample, from the holder's scores with and without the part, if that came up."""
    return (0, 0) if scores is None else (round((scores[0] - scores[1]) * SCALE), 1)


def replays(moments: Moments) -> int:
    """The games in which the part came up, and which were therefore played again."""
    return moments.sums[_CAME_UP]


def came_up(moments: Moments) -> Estimate | None:
    return share(replays(moments), moments.rows)


def effect(moments: Moments) -> Estimate:
    """What the part adds to its holder's score, over all games."""
    return _mean_difference(moments, moments.rows)


def effect_when_up(moments: Moments) -> Estimate | None:
    """What it adds in the games in which it comes up."""
    return _mean_difference(moments, replays(moments)) if replays(moments) else None


def _mean_difference(moments: Moments, games: int) -> Estimate:
    mean = moments.sums[_DIFFERENCE] / SCALE / games
    spread = moments.product(_DIFFERENCE, _DIFFERENCE) / SCALE**2 - games * mean**2
    # A pseudo-count of one differing pair keeps a few games that agree from seeming certain.
    return Difference(mean, standard_error((max(0, spread) + 1) / games**2, games), games, games)


def field_size(parts: int, round_index: int) -> int:
    """How many parts play in a round. The first has all, and each later one half as many."""
    return min(parts, max(FEWEST_RACING, math.ceil(parts / 2**round_index)))


def most_promising(effects: Mapping[str, Estimate], count: int) -> list[str]:
    """The parts that may yet prove to have the largest effects, either way.

    This is an upper confidence bound. So a part that was left out after a few unlucky games comes
    back, once more games have narrowed the intervals of those that stayed.
    """
    return sorted(effects, key=lambda part: -abs(effects[part].value) - effects[part].error)[:count]


def assured(estimate: Estimate) -> float:
    """The end of an interval that is nearer to zero, or zero if the interval holds that."""
    low, high = estimate.interval()
    return max(low, 0) + min(high, 0)


def leaders(effects: Mapping[str, Estimate], suspects: Collection[str]) -> list[str]:
    """The parts to confirm: those whose intervals lie furthest from zero.

    The best of the `suspects` is one of them, if its interval lies above zero at all.
    """
    apart = {part: gain for part, each in effects.items() if (gain := assured(each))}
    ranked = sorted(apart, key=lambda part: -abs(apart[part]))
    best = [part for part in ranked if part in suspects and apart[part] > 0][:1]
    return list(dict.fromkeys(best + ranked))[:MOST_LEADERS]


def verdict(race: Moments, fresh: Moments | None, tests: int) -> str:
    """Judge a part. `fresh` has its confirming games, if it was one of these many leaders."""
    first = effect(race)
    last = effect(fresh) if fresh else first
    if fresh and last.value * first.value > 0 and last.differs_from(0, tests):
        return STRONG if last.value > 0 else HARMFUL
    if not replays(race):
        return UNSEEN
    return MINOR if max(map(abs, last.interval())) < MARGIN else UNSETTLED
