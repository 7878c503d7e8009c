"""The numbers and conditions that a card can read from the position."""

from typing import Final, final

from meadhall.games.nordic_glory.cards.effects.selectors import Selector, compares, number_of
from meadhall.games.nordic_glory.model import effects as fx
from meadhall.games.nordic_glory.model.constants import NONE
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import scoring
from meadhall.games.nordic_glory.rules.script import Amount, Condition, Frame
from meadhall.kernel.duel import opponent

# What can be counted on a side
JARL_DEFENSE: Final = 0
HAND_SIZE: Final = 1
VALHALLA_SIZE: Final = 2
FILLED_SLOTS: Final = 3
ELEMENT_CARDS: Final = 4
DICE_SUM: Final = 5
TOTAL: Final = 6
LOSSES: Final = 7

# How a battle went
WON: Final = 0
LOST: Final = 1
TIED: Final = 2


@final
class Fixed(Amount):
    """A number that is printed on the card."""

    def __init__(self, number: int) -> None:
        self.number: Final = number

    def value(self, state: GloryState, frame: Frame) -> int:
        return self.number


@final
class Rolled(Amount):
    """The sum of the dice that the card last rolled."""

    def value(self, state: GloryState, frame: Frame) -> int:
        return frame.roll


@final
class Margin(Amount):
    """The margin of the latest battle."""

    def value(self, state: GloryState, frame: Frame) -> int:
        return state.margin


@final
class TurnNumber(Amount):
    def value(self, state: GloryState, frame: Frame) -> int:
        return state.turn


@final
class Scaled(Amount):
    """A multiple of an amount, or a part of it, which rounds up (R27)."""

    def __init__(self, amount: Amount, times: int, over: int) -> None:
        self.amount: Final = amount
        self.times: Final = times
        self.over: Final = over

    def value(self, state: GloryState, frame: Frame) -> int:
        whole = self.amount.value(state, frame) * self.times
        return fx.bounded((whole + self.over - 1) // self.over)

    def counted(self, state: GloryState, frame: Frame) -> list[int]:
        return self.amount.counted(state, frame)


@final
class Negative(Amount):
    def __init__(self, amount: Amount) -> None:
        self.amount: Final = amount

    def value(self, state: GloryState, frame: Frame) -> int:
        return -self.amount.value(state, frame)


def is_fixed(amount: Amount) -> bool:
    """Whether an amount is a plain number, or its negative."""
    return isinstance(amount.amount if isinstance(amount, Negative) else amount, Fixed)


@final
class PerShield(Amount):
    """So much for each shield of a group."""

    def __init__(self, each: int, shields: Selector) -> None:
        self.each: Final = each
        self.shields: Final = shields

    def value(self, state: GloryState, frame: Frame) -> int:
        return self.each * len(self.counted(state, frame))

    def counted(self, state: GloryState, frame: Frame) -> list[int]:
        return self.shields.spots(state, frame)


@final
class OfShields(Amount):
    """One of a shield's numbers, summed over a group."""

    def __init__(self, number: int, shields: Selector) -> None:
        self.number: Final = number
        self.shields: Final = shields

    def value(self, state: GloryState, frame: Frame) -> int:
        return sum([number_of(state, spot, self.number) for spot in self.counted(state, frame)])

    def counted(self, state: GloryState, frame: Frame) -> list[int]:
        return self.shields.spots(state, frame)


@final
class OfSide(Amount):
    """One of a side's measures, such as the size of its hand."""

    def __init__(self, measure: int, enemy: bool) -> None:
        self.measure: Final = measure
        self.enemy: Final = enemy

    def value(self, state: GloryState, frame: Frame) -> int:
        seat = frame.side(self.enemy)
        side = state.sides[seat]
        if self.measure == JARL_DEFENSE:
            return side.defense
        if self.measure == HAND_SIZE:
            return side.hand.count()
        if self.measure == VALHALLA_SIZE:
            return side.valhalla.count()
        if self.measure == FILLED_SLOTS:
            return state.filled(seat)
        if self.measure == ELEMENT_CARDS:
            return sum(side.elements)
        if self.measure == DICE_SUM:
            return sum(side.dice)
        if self.measure == LOSSES:
            return state.losses[seat]
        return scoring.total(state, seat)


@final
class Exists(Condition):
    """Whether a group has any shield, or with `wanted` false, has none."""

    def __init__(self, shields: Selector, wanted: bool) -> None:
        self.shields: Final = shields
        self.wanted: Final = wanted

    def holds(self, state: GloryState, frame: Frame) -> bool:
        return bool(self.shields.spots(state, frame)) == self.wanted


@final
class Compare(Condition):
    """A comparison of two amounts."""

    def __init__(self, left: Amount, comparison: int, right: Amount) -> None:
        self.left: Final = left
        self.comparison: Final = comparison
        self.right: Final = right

    def holds(self, state: GloryState, frame: Frame) -> bool:
        left, right = self.left.value(state, frame), self.right.value(state, frame)
        return compares(left, self.comparison, right)


@final
class BattleWas(Condition):
    """Whether the latest battle was won, lost or tied. Until this turn's, that is last turn's."""

    def __init__(self, outcome: int) -> None:
        self.outcome: Final = outcome

    def holds(self, state: GloryState, frame: Frame) -> bool:
        if self.outcome == TIED:
            return state.winner == NONE and (state.fought or state.turn > 1)
        return state.winner == frame.side(self.outcome == LOST)


@final
class PredictionWas(Condition):
    """Whether the card's prediction was right, or wrong (R26).

    It is judged on the final dice sums, before any doubling. A tie is a wrong guess.
    """

    def __init__(self, right: bool) -> None:
        self.right: Final = right

    def holds(self, state: GloryState, frame: Frame) -> bool:
        if not state.fought:
            return False
        lead = sum(state.sides[frame.seat].dice) - sum(state.sides[opponent(frame.seat)].dice)
        for effect in state.effects:
            if effect.kind == fx.PREDICTION and effect.source == frame.source:
                return (lead * effect.value > 0) == self.right
        return False
