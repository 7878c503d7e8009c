"""The exact odds of a battle whose dice are still to be rolled (§6.2, §6.3)."""

from collections import Counter
from typing import Any, NamedTuple

_FACES = range(1, 7)


class PendingRoll(NamedTuple):
    """One side: its total so far, the dice still to come, and what their sum is multiplied by."""

    total: int
    dice: int
    factor: int


def odds(first: PendingRoll, second: PendingRoll) -> dict[str, Any]:
    """The first side's chances, and the `spread` of its lead. Re-rolls are not foreseen."""
    leads, against = Counter[int](), _totals(second)
    for own, own_ways in _totals(first).items():
        for other, other_ways in against.items():
            leads[own - other] += own_ways * other_ways
    # Whole numbers until here, so that each figure is rounded once.
    every = leads.total()
    return {
        "win": sum(ways for lead, ways in leads.items() if lead > 0) / every,
        "tie": leads[0] / every,
        "loss": sum(ways for lead, ways in leads.items() if lead < 0) / every,
        "mean": sum(lead * ways for lead, ways in leads.items()) / every,
        "spread": [{"lead": lead, "chance": leads[lead] / every} for lead in sorted(leads)],
    }


def _totals(roll: PendingRoll) -> Counter[int]:
    """In how many ways the side can come to each total."""
    totals = Counter({roll.total: 1})
    for _ in range(roll.dice):
        before, totals = totals, Counter()
        for total, ways in before.items():
            for face in _FACES:
                totals[total + face * roll.factor] += ways
    return totals
