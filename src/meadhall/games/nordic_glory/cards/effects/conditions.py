"""The conditions that a card can test. Each reads only public facts."""

from typing import Final, final

from meadhall.games.nordic_glory.cards.effects.selectors import Selector, compares
from meadhall.games.nordic_glory.model import effects
from meadhall.games.nordic_glory.model.constants import NONE
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.script import Amount, Condition, Frame, Instruction, all_hold
from meadhall.kernel.duel import opponent

# How a battle went
WON: Final = 0
LOST: Final = 1
TIED: Final = 2


@final
class Exists(Condition):
    """Whether a group has any shield in play."""

    def __init__(self, shields: Selector) -> None:
        self.shields: Final = shields

    def holds(self, state: GloryState, frame: Frame) -> bool:
        return len(self.shields.spots(state, frame)) > 0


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
class Not(Condition):
    def __init__(self, condition: Condition) -> None:
        self.condition: Final = condition

    def holds(self, state: GloryState, frame: Frame) -> bool:
        return not self.condition.holds(state, frame)


@final
class AnyOf(Condition):
    """Whether all the conditions of any one list hold."""

    def __init__(self, clauses: list[list[Condition]]) -> None:
        self.clauses: Final = clauses

    def holds(self, state: GloryState, frame: Frame) -> bool:
        return True in [all_hold(clause, state, frame) for clause in self.clauses]


@final
class NowIs(Condition):
    """Whether the phase, or else this turn's rune, is a given one."""

    def __init__(self, of_phase: bool, value: int) -> None:
        self.of_phase: Final = of_phase
        self.value: Final = value

    def holds(self, state: GloryState, frame: Frame) -> bool:
        return self.value == (state.phase if self.of_phase else state.rune)


@final
class BattleWas(Condition):
    """Whether the latest battle was won, lost or tied. Until this turn's, that is last turn's."""

    def __init__(self, outcome: int, enemy: bool) -> None:
        self.outcome: Final = outcome
        self.enemy: Final = enemy

    def holds(self, state: GloryState, frame: Frame) -> bool:
        if self.outcome == TIED:
            return state.winner == NONE and (state.fought or state.turn > 1)
        return state.winner == frame.side((self.outcome == LOST) != self.enemy)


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
            if effect.kind == effects.PREDICTION and effect.source == frame.source:
                return (lead * effect.value > 0) == self.right
        return False


@final
class CanPay(Condition):
    """Whether an instruction could be carried out in full."""

    def __init__(self, price: Instruction) -> None:
        self.price: Final = price

    def holds(self, state: GloryState, frame: Frame) -> bool:
        return self.price.can_pay(state, frame)
