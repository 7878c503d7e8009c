"""Estimates one item of a topic, in the way that the topic's kind calls for."""

import math
from collections.abc import Mapping

from meadhall.kernel.observer import Topic
from meadhall.lab.stats.estimates import Estimate, Proportion, ratio, sparse_ratio
from meadhall.lab.stats.moments import Tally
from meadhall.lab.stats.samples import SCALE, WHOLES

# In these kinds of topic, an item's whole is the sum of all the items' parts.
_DIVIDED = ("split", "share")
# These are of amounts. The other kinds are proportions.
_AMOUNTS = ("mean", "share", "part")


def divided_topics(topics: Mapping[str, Topic]) -> dict[str, bool]:
    """For each topic, whether its items divide one whole, as `game_samples` needs to know."""
    return {name: topic.kind in _DIVIDED for name, topic in topics.items()}


def item_estimate(tally: Tally, topic: str, kind: str, item: str) -> Estimate | None:
    """Estimate an item of a topic of this kind, or return None if the games give no figure."""
    moments = tally.topics.get(topic, {}).get(item)
    estimate = Estimate if kind in _AMOUNTS else Proportion
    if kind not in _DIVIDED:
        return ratio(estimate, moments, SCALE) if moments and moments.sums[1] else None
    wholes = tally.topics.get(WHOLES, {}).get(topic)
    if wholes is None or not wholes.sums[0]:
        return None
    if moments is None:
        return Proportion(0.0, math.inf, wholes.sums[0] / SCALE, wholes.rows)
    return sparse_ratio(estimate, moments, wholes, SCALE)
