"""Tuning's goals, such as `leaders=even`, and how far some games' figures are from them."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from meadhall.kernel.errors import InputError, unknown
from meadhall.kernel.observer import Topic
from meadhall.lab.run.seating import Lineup
from meadhall.lab.stats.estimates import Estimate

MOST_GOALS = 8
# For a rate, this is in points. For a mean, it is a share of the target, but at least the second.
_USUAL_TOLERANCE, _LEAST_USUAL_TOLERANCE = 0.05, 0.1
_AMOUNT = r"[0-9]{1,6}(?:\.[0-9]{1,6})?%?"
_GOAL = re.compile(
    rf"(?P<topic>[^.=]+?)(?:\.(?P<item>.+?))?\s*=\s*(?P<target>even|-?{_AMOUNT})"
    rf"(?:\s*(?:\+-|±)\s*(?P<tolerance>{_AMOUNT}))?",
    re.IGNORECASE,
)
_LONGEST_GOAL = 200


class Reading(NamedTuple):
    """One item's estimate, beside the value that a goal wants for it."""

    item: str
    estimate: Estimate
    target: float
    tolerance: float

    def distance(self) -> float:
        """How far the estimate is from the target, in tolerances. Up to 1 meets the goal."""
        return abs(self.estimate.value - self.target) / self.tolerance

    def least_distance(self, tests: int) -> float:
        """The distance of the interval's nearest point, when it is widened for so many tests."""
        low, high = self.estimate.interval(tests)
        return max(0.0, low - self.target, self.target - high) / self.tolerance

    def greatest_distance(self) -> float:
        """The distance of the interval's farthest point."""
        return max(abs(end - self.target) for end in self.estimate.interval()) / self.tolerance


class Goal(NamedTuple):
    """A value that one item of a report's topic should have, or that all its items should."""

    text: str
    topic: str
    kind: str
    # None for every item, but for those that are `left_out`.
    item: str | None
    # None if the items need only be even, and so near their own mean.
    target: float | None
    # None for the usual one.
    tolerance: float | None
    left_out: Sequence[str] = ()

    def items_among(self, known: Sequence[str]) -> list[str]:
        """The items that this goal is about. Raises `InputError` if it fits none of these."""
        items = [item for item in known if item not in self.left_out]
        if self.item is not None:
            items = [item for item in items if item.casefold() == self.item.casefold()]
            if not items:
                raise InputError(f"{self.text}: {unknown('item', self.item, known)}")
        if len(items) < (2 if self.target is None else 1):
            raise InputError(f'{self.text}: these games have too few items under "{self.topic}".')
        return items

    def readings(self, estimates: Mapping[str, Estimate]) -> list[Reading]:
        """Set the estimates of this goal's items beside its target."""
        target = self.target
        if target is None:
            target = math.fsum(each.value for each in estimates.values()) / len(estimates)
        usual = _USUAL_TOLERANCE
        if self.kind == "mean":
            usual = max(_LEAST_USUAL_TOLERANCE, usual * abs(target))
        tolerance = self.tolerance or usual
        return [Reading(item, each, target, tolerance) for item, each in estimates.items()]


def read_goals(lineup: Lineup, texts: Sequence[str]) -> list[Goal]:
    """Parse goals such as `decks=50%`, `leaders=even`, `length=20+-2` and `seats.Red=55%`."""
    if not 1 <= len(texts) <= MOST_GOALS:
        raise InputError(f"Give from 1 to {MOST_GOALS} goals, not {len(texts)}.")
    goals = [_read_goal(lineup, text.strip()) for text in dict.fromkeys(texts)]
    # Most items are known only from games. These can be checked before any is played.
    known = {
        "sides": lineup.sides(),
        "seats": lineup.game.seat_names,
        "bots": list(dict.fromkeys(lineup.bots)),
        **lineup.observer().roles(),
    }
    for goal in goals:
        if goal.topic in known:
            goal.items_among(known[goal.topic])
    return goals


def _read_goal(lineup: Lineup, text: str) -> Goal:
    parts = _GOAL.fullmatch(text) if len(text) <= _LONGEST_GOAL else None
    if parts is None:
        raise InputError(
            "Write a goal as decks=50%, leaders=even, length=20+-2 or TOPIC.ITEM=VALUE,"
            f' not "{text:.60}".'
        )
    topics, item = lineup.topics(), parts["item"]
    names = {"decks": "sides"} | {name.casefold(): name for name in topics}
    if (name := names.get(parts["topic"].casefold())) is None:
        raise InputError(unknown("topic", parts["topic"], names))
    if name == "length" and item is None:
        item = f"{lineup.observer().unit}s"
    topic, is_even = topics[name], parts["target"].lower() == "even"
    if is_even and item is not None:
        raise InputError(f"{text}: only a topic's several items can be even. Give this a value.")
    target = None if is_even else _amount(parts["target"], topic, text)
    tolerance = _amount(parts["tolerance"], topic, text) if parts["tolerance"] else None
    if tolerance == 0:
        raise InputError(f"{text}: games cannot show an exact value. Give a tolerance above 0.")
    # A Game Master is not one of the rivals.
    masters = lineup.game.seat_names[lineup.game.players :]
    left_out = tuple(masters) if item is None and name in ("sides", "seats") else ()
    return Goal(text, name, topic.kind, item, target, tolerance, left_out)


def _amount(written: str, topic: Topic, goal: str) -> float:
    value = float(written[:-1]) / 100 if written.endswith("%") else float(written)
    if topic.kind == "mean" and written.endswith("%"):
        raise InputError(f"{goal}: this figure is an amount, so write it without a percent sign.")
    if topic.kind != "mean" and not (written.endswith("%") and 0 <= value <= 1):
        raise InputError(f"{goal}: this figure is a rate, so write it as from 0% to 100%.")
    return value
