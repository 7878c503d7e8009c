"""The exact odds of a battle whose dice are still to be rolled (§6.2, §6.3).

Each side takes its re-rolls as well as it can: for the best result, in which a tie counts as half
a win, and then for the best lead. It keeps its dice unless a re-roll is better. All the arithmetic
is in whole numbers, so that each figure is rounded once.
"""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from meadhall.kernel.errors import InputError

_FACES = range(1, 7)
_SIDES = len(_FACES)
# More than any lead can be, so that no lead outweighs a result.
_BEYOND_ANY_LEAD = 10**30
# The limits on the work, which keep it to about a second. Four dice a side are within them.
_MOST_HANDS = 3_000
_MOST_CHOICES = 200_000
_TOO_MANY = "That is too many dice to work out exactly with these re-rolls."

# A side's total, and its lowest dice: one for each re-roll that it has left. No other die matters,
# since the lowest is always the best one to roll again.
Hand = tuple[int, tuple[int, ...]]


class PendingRoll(NamedTuple):
    """One side: its total so far, the dice still to come, and what their sum is multiplied by.

    It may re-roll `luck` single dice (R25), and with `battle_reroll` have both sides roll again if
    the first roll leaves it behind (R24).
    """

    total: int
    dice: int
    factor: int
    luck: int = 0
    battle_reroll: bool = False


class _Plan(NamedTuple):
    """A side's best play: what each first roll is worth, and for each re-roll, who takes it."""

    values: dict[Hand, int]
    takers: list[set[Hand]]


class _Dice:
    """One side's first `rolls`, each with its number of ways, and all that Luck can lead to."""

    def __init__(self, roll: PendingRoll) -> None:
        self.luck = roll.luck if roll.dice else 0
        self.rolls = _first_rolls(roll, self.luck)
        self.totals = {total for total, _ in self.rolls}
        # For each re-roll in turn, what each hand becomes with each face.
        self._rerolls: list[dict[Hand, list[Hand]]] = []
        hands = set(self.rolls)
        for left in reversed(range(self.luck)):
            self._rerolls.append({hand: _rerolled(hand, roll.factor, left) for hand in hands})
            hands = {after for outcomes in self._rerolls[-1].values() for after in outcomes}
            self.totals |= {total for total, _ in hands}
        self._last_hands = hands
        self.choices = sum(map(len, self._rerolls))

    def plan(self, worth: Mapping[int, int]) -> _Plan:
        """Find the best play by backward induction. `worth` values each final total."""
        values, takers = {hand: worth[hand[0]] for hand in self._last_hands}, []
        for reroll in reversed(self._rerolls):
            means = {
                hand: sum(map(values.__getitem__, ends)) // _SIDES for hand, ends in reroll.items()
            }
            takers.append({hand for hand, mean in means.items() if mean > worth[hand[0]]})
            values = {hand: max(mean, worth[hand[0]]) for hand, mean in means.items()}
        return _Plan(values, takers[::-1])

    def play(self, plan: _Plan, ways: Mapping[Hand, int]) -> Counter[int]:
        """The ways to end on each total. Every re-roll multiplies them by 6, taken or not."""
        totals = Counter[int]()
        for used, (reroll, takers) in enumerate(zip(self._rerolls, plan.takers, strict=True)):
            before, after = ways, Counter[Hand]()
            for hand, count in before.items():
                if hand not in takers:
                    totals[hand[0]] += count * _SIDES ** (self.luck - used)
                    continue
                for outcome in reroll[hand]:
                    after[outcome] += count
            ways = after
        for (total, _), count in ways.items():
            totals[total] += count
        return totals


def _first_rolls(roll: PendingRoll, kept: int) -> Counter[Hand]:
    hands = Counter[Hand]({(roll.total, ()): 1})
    for _ in range(roll.dice):
        before, hands = hands, Counter()
        for (total, lowest), ways in before.items():
            for face in _FACES:
                hands[total + face * roll.factor, tuple(sorted((*lowest, face))[:kept])] += ways
        if len(hands) > _MOST_HANDS:
            raise InputError(_TOO_MANY)
    return hands


def _rerolled(hand: Hand, factor: int, kept: int) -> list[Hand]:
    total, (lowest, *rest) = hand
    return [(total + (f - lowest) * factor, tuple(sorted((*rest, f))[:kept])) for f in _FACES]


def odds(first: PendingRoll, second: PendingRoll, first_player: int = 0) -> dict[str, Any]:
    """The first side's chances, and the `spread` of its lead. The first player re-rolls first."""
    if first_player == 0:
        leads = _leads(first, second)
    else:
        leads = Counter({-lead: ways for lead, ways in _leads(second, first).items()})
    every = leads.total()
    return {
        "win": sum(ways for lead, ways in leads.items() if lead > 0) / every,
        "tie": leads[0] / every,
        "loss": sum(ways for lead, ways in leads.items() if lead < 0) / every,
        "mean": sum(lead * ways for lead, ways in leads.items()) / every,
        "spread": [{"lead": lead, "chance": leads[lead] / every} for lead in sorted(+leads)],
    }


def _leads(first: PendingRoll, second: PendingRoll) -> Counter[int]:
    """In how many ways the first player comes to each lead."""
    early, late = _Dice(first), _Dice(second)
    leads = Counter[int]()
    if not (early.luck or late.luck or first.battle_reroll or second.battle_reroll):
        for (own, _), own_count in early.rolls.items():
            for (other, _), count in late.rolls.items():
                leads[own - other] += own_count * count
        return leads
    work = len(late.rolls) * (len(early.rolls) + early.choices) + len(early.totals) * late.choices
    if work > _MOST_CHOICES:
        raise InputError(_TOO_MANY)
    # Each mean over a die's faces is then a whole number.
    unit: int = _SIDES ** (early.luck + late.luck)
    result = _BEYOND_ANY_LEAD * unit * early.rolls.total() * late.rolls.total()

    def worth(lead: int) -> int:
        return (((lead > 0) - (lead < 0)) * result + lead) * unit

    # The second player knows the first's final total, and the first knows how it will reply.
    replies = {own: late.plan({t: worth(t - own) for t in late.totals}) for own in early.totals}
    plans = {
        hand: early.plan({own: -reply.values[hand] for own, reply in replies.items()})
        for hand in late.rolls
    }
    faced: dict[int, dict[Hand, int]] = {own: {} for own in early.totals}
    for hand, ways in _standing_rolls(first, second, early, late, plans).items():
        for own, count in early.play(plans[hand], ways).items():
            faced[own][hand] = count
    for own, ways in faced.items():
        for other, count in late.play(replies[own], ways).items():
            leads[own - other] += count
    return leads


def _standing_rolls(
    first: PendingRoll, second: PendingRoll, early: _Dice, late: _Dice, plans: dict[Hand, _Plan]
) -> dict[Hand, dict[Hand, int]]:
    """The ways in which each roll stands after any battle re-roll, by the second player's hand."""
    ways = {
        other: {own: count * own_count for own, own_count in early.rolls.items()}
        for other, count in late.rolls.items()
    }
    if not (first.battle_reroll or second.battle_reroll):
        return ways
    every = early.rolls.total() * late.rolls.total()
    pairs = [(own, other) for other in late.rolls for own in early.rolls]
    fresh = sum(ways[other][own] * plans[other].values[own] for own, other in pairs)

    def is_rerolled(own: Hand, other: Hand) -> bool:
        gain = fresh - every * plans[other].values[own]
        if own[0] < other[0]:
            return first.battle_reroll and gain > 0
        return own[0] > other[0] and second.battle_reroll and gain < 0

    rerolled = {pair for pair in pairs if is_rerolled(*pair)}
    again = sum(ways[other][own] for own, other in rerolled)
    for own, other in pairs:
        ways[other][own] *= again + every * ((own, other) not in rerolled)
    return ways
