"""Verbs about totals, allowances, dice and the rune."""

from typing import ClassVar, Final, cast, final

from meadhall.games.nordic_glory.model import effects, keys
from meadhall.games.nordic_glory.model.constants import NONE, SEAT_NAMES
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.prompts import Detail
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.battle import roll_battle
from meadhall.games.nordic_glory.rules.card_choices import CardChoice
from meadhall.games.nordic_glory.rules.rolls import propose_reroll
from meadhall.games.nordic_glory.rules.runes import RollRune, set_rune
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
_BATTLE_DIE: Final = [die("battle-die", seat, 6) for seat in range(2)]

# Which of a side's battle dice a line means
EVERY_DIE: Final = 0
SHOWING: Final = 1
HIGHEST_DIE: Final = 2
LOWEST_DIE: Final = 3
PICKED_DIE: Final = 4

# What it does to them
REROLL: Final = 0
SET_FACE: Final = 1
DROP: Final = 2


@final
class AffectSide(Instruction):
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
        value, until = effects.bounded(self.amount.value(state, frame)), self.duration.until(state)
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
            effects.PREDICTION, sign, frame.card, self.seat, frame.source, 0, state.turn_end()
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


@final
class ChangeDice(Instruction):
    """Re-roll, set or drop battle dice. `showing` and `face` are read where they apply (R63)."""

    def __init__(self, enemy: bool, which: int, showing: Amount, how: int, face: Amount) -> None:
        self.enemy: Final = enemy
        self.which: Final = which
        self.showing: Final = showing
        self.how: Final = how
        self.face: Final = face

    def act(self, state: GloryState, frame: Frame) -> None:
        dice = state.sides[frame.side(self.enemy)].dice
        if not dice:
            return
        if self.which == PICKED_DIE:
            state.push(PickDie(frame.actor(state), frame))
        elif self.which in (HIGHEST_DIE, LOWEST_DIE):
            face = max(dice) if self.which == HIGHEST_DIE else min(dice)
            self.change(state, frame, [dice.index(face)])
        else:
            face, is_every = self.showing.value(state, frame), self.which == EVERY_DIE
            self.change(state, frame, [n for n in range(len(dice)) if is_every or dice[n] == face])

    def change(self, state: GloryState, frame: Frame, indices: list[int]) -> None:
        seat = frame.side(self.enemy)
        side = state.sides[seat]
        if self.how == REROLL:
            state.schedule([CardReroll(frame, seat, index) for index in indices])
        elif indices:
            dice, face = list(side.dice), max(1, min(6, self.face.value(state, frame)))
            for index in reversed(indices):
                if self.how == DROP:
                    dice.pop(index)
                else:
                    dice[index] = face
            side.dice = tuple(dice)
            log.dice_changed(state, seat, frame.printed(state))


@final
class PickDie(CardChoice):
    """Asks which die a `ChangeDice` acts on."""

    NAME: ClassVar[str] = "pick-die"

    def _verb(self, state: GloryState) -> ChangeDice:
        return cast(ChangeDice, self.frame.verb(state))

    def _dice(self, state: GloryState) -> tuple[int, ...]:
        return state.sides[self.frame.side(self._verb(state).enemy)].dice

    def candidates(self, state: GloryState) -> list[int]:
        return keys.DIE.every()

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if not keys.DIE.has(option):
            return refusals.wrong_kind_of_option(option)
        return None if keys.DIE.index(option) + 1 in self._dice(state) else refusals.NOT_ROLLED

    def answer(self, state: GloryState, option: int) -> None:
        index = self._dice(state).index(keys.DIE.index(option) + 1)
        self._verb(state).change(state, self.frame, [index])

    def request(self, state: GloryState) -> str:
        verb = self._verb(state)
        owner = SEAT_NAMES[self.frame.side(verb.enemy)]
        return f"pick one of {owner}'s dice to {['re-roll', 'set', 'drop'][verb.how]}."

    def label(self, state: GloryState, option: int) -> str:
        return f"The {keys.DIE.index(option) + 1}"

    def detail(self, state: GloryState) -> Detail:
        owner = self.frame.side(self._verb(state).enemy)
        return {"card": self.frame.printed(state).id, "owner": owner}


@final
class CardReroll(Fate[GloryState]):
    """Rolls one battle die again for a card, unless that die has been dropped meanwhile."""

    NAME: ClassVar[str] = "card-reroll"

    def __init__(self, frame: Frame, seat: int, index: int) -> None:
        self.frame: Final = frame
        self.seat: Final = seat
        self.index: Final = index

    def fields(self) -> tuple[object, ...]:
        return self.frame, self.seat, self.index

    def request(self, state: GloryState) -> Chance | None:
        return _BATTLE_DIE[self.seat] if self.index < len(state.sides[self.seat].dice) else None

    def resolve(self, state: GloryState, outcome: int) -> None:
        side = state.sides[self.seat]
        old_face = side.dice[self.index]
        side.dice = side.dice[: self.index] + (outcome,) + side.dice[self.index + 1 :]
        log.dice_changed(state, self.seat, self.frame.printed(state))
        propose_reroll(state, self.seat, self.index, old_face)


@final
class ChangeRune(Instruction):
    """Make a rune this turn's, or with NONE, roll the rune die again if it has been rolled."""

    def __init__(self, rune: int) -> None:
        self.rune: Final = rune

    def act(self, state: GloryState, frame: Frame) -> None:
        if self.rune != NONE:
            set_rune(state, self.rune)
        elif state.rune != NONE:
            state.push(RollRune(True))
