"""Verbs about totals, allowances and dice."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import effects as fx
from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.battle import roll_battle
from meadhall.games.nordic_glory.rules.card_choices import CardChoice
from meadhall.games.nordic_glory.rules.script import (
    Amount,
    Duration,
    Frame,
    Instruction,
)
from meadhall.games.nordic_glory.text import log, refusals
from meadhall.kernel.chance import Chance, die
from meadhall.kernel.steps import Fate, Reason

_CARD_DIE: Final = [die("card-die", seat, 6) for seat in range(2)]


@final
class Boost(Instruction):
    """Give one side an effect whose size is fixed now. It may wait for the next turn."""

    def __init__(
        self, kind: int, enemy: bool, amount: Amount, duration: Duration, waits: bool
    ) -> None:
        self.kind: Final = kind
        self.enemy: Final = enemy
        self.amount: Final = amount
        self.duration: Final = duration
        self.waits: Final = waits

    def act(self, state: GloryState, frame: Frame) -> None:
        value, until = fx.bounded(self.amount.value(state, frame)), self.duration.until(state)
        if value != 0 and frame.can_add(state, until):
            seat, since = frame.side(self.enemy), state.turn_end() + 1 if self.waits else 0
            effect = Effect(self.kind, value, frame.card, seat, frame.source, 0, until, since)
            state.add_effect(effect)
            log.side_affected(state, effect)


@final
class Roll(Instruction):
    """Roll dice for the card. Later lines read their sum as `roll`."""

    def __init__(self, dice: int) -> None:
        self.dice: Final = dice

    def perform(self, state: GloryState, frame: Frame) -> None:
        state.push(CardRoll(frame.having_rolled(0), self.dice))


@final
class CardRoll(Fate[GloryState]):
    """Rolls the next of a card's own dice. They are not battle dice, so Luck skips them (R25)."""

    NAME: ClassVar[str] = "card-roll"

    def __init__(self, frame: Frame, left: int) -> None:
        self.frame: Final = frame
        self.left: Final = left

    def fields(self) -> tuple[object, ...]:
        return self.frame, self.left

    def request(self, state: GloryState) -> Chance | None:
        return _CARD_DIE[self.frame.actor(state)]

    def resolve(self, state: GloryState, outcome: int) -> None:
        frame = self.frame.having_rolled(self.frame.roll + outcome)
        log.card_rolled(state, frame.actor(state), frame.printed(state), outcome)
        state.push(CardRoll(frame, self.left - 1) if self.left > 1 else frame.onward())


@final
class Predict(Instruction):
    """Have the player predict the battle dice."""

    def act(self, state: GloryState, frame: Frame) -> None:
        state.push(Prediction(frame.seat, frame))


@final
class Prediction(CardChoice):
    """Asks for higher or lower. The answer is public, and given as the card is played (R26)."""

    NAME: ClassVar[str] = "predict"

    def candidates(self, state: GloryState) -> list[int]:
        return keys.PREDICT.every()

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        return None if keys.PREDICT.has(option) else refusals.wrong_kind_of_option(option)

    def answer(self, state: GloryState, option: int) -> None:
        frame, sign = self.frame, 1 if keys.PREDICT.index(option) == 0 else -1
        effect = Effect(
            fx.PREDICTION, sign, frame.card, self.seat, frame.source, 0, state.turn_end()
        )
        state.add_effect(effect)
        log.side_affected(state, effect)

    def request(self, state: GloryState) -> str:
        return "will your battle dice come up higher or lower than the enemy's?"

    def label(self, state: GloryState, option: int) -> str:
        return "Higher" if keys.PREDICT.index(option) == 0 else "Lower"


@final
class OfferReroll(Instruction):
    """Offer to re-roll the battle, unless it has been re-rolled already."""

    def act(self, state: GloryState, frame: Frame) -> None:
        if state.rerolled:
            log.fizzled(state, frame.seat, frame.printed(state))
        else:
            state.push(BattleReroll(frame.actor(state), frame))


@final
class BattleReroll(CardChoice):
    """Asks whether both sides roll all their dice again. The second roll stands (R24)."""

    NAME: ClassVar[str] = "battle-reroll"

    def candidates(self, state: GloryState) -> list[int]:
        return [keys.REROLL_BATTLE, keys.DONE]

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        return (
            None
            if option in (keys.REROLL_BATTLE, keys.DONE)
            else refusals.wrong_kind_of_option(option)
        )

    def answer(self, state: GloryState, option: int) -> None:
        log.reroll_decided(state, self.seat, option != keys.DONE)
        if option != keys.DONE:
            state.rerolled = True
            roll_battle(state)

    def request(self, state: GloryState) -> str:
        return "you may have both sides roll all their dice again."

    def label(self, state: GloryState, option: int) -> str:
        return "Keep these dice" if option == keys.DONE else "Roll the battle again"
