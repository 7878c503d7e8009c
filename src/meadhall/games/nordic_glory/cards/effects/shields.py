"""Verbs that harm, heal, remove or change shields and Jarls."""

from typing import Final, final

from meadhall.games.nordic_glory.cards.effects.selectors import Selector
from meadhall.games.nordic_glory.model import effects as fx
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import damage
from meadhall.games.nordic_glory.rules.grid import SETTLE, leave
from meadhall.games.nordic_glory.rules.script import Amount, Duration, Frame, Instruction
from meadhall.games.nordic_glory.text import log


@final
class Damage(Instruction):
    """Deal one hit to each shield of a group."""

    def __init__(self, shields: Selector, amount: Amount, ignores_dr: bool) -> None:
        self.shields: Final = shields
        self.amount: Final = amount
        self.ignores_dr: Final = ignores_dr

    def act(self, state: GloryState, frame: Frame) -> None:
        # One effect hits all at once: the first to fall must not change the others' DR.
        amount, spots = max(0, self.amount.value(state, frame)), self.shields.spots(state, frame)
        hits: list[tuple[int, int, list[str]]] = []
        for spot in spots:
            dr_sources: list[str] = []
            dr = 0 if self.ignores_dr else damage.resistance(state, spot, True, dr_sources)
            hits.append((spot, dr, dr_sources))
        for spot, dr, dr_sources in hits:
            damage.hit(state, spot, amount, dr, dr_sources)
        state.push(SETTLE)


@final
class Heal(Instruction):
    """Heal each shield of a group."""

    def __init__(self, shields: Selector, amount: Amount) -> None:
        self.shields: Final = shields
        self.amount: Final = amount

    def act(self, state: GloryState, frame: Frame) -> None:
        amount = self.amount.value(state, frame)
        for spot in self.shields.spots(state, frame):
            damage.heal(state, spot, amount)
        state.push(SETTLE)


@final
class ChangeJarl(Instruction):
    """Heal a Jarl, or with a negative amount, damage it."""

    def __init__(self, enemy: bool, amount: Amount) -> None:
        self.enemy: Final = enemy
        self.amount: Final = amount

    def act(self, state: GloryState, frame: Frame) -> None:
        damage.change_jarl(state, frame.side(self.enemy), self.amount.value(state, frame))


@final
class Remove(Instruction):
    """Destroy shields, or return them to their owners' hands. They leave together (R8)."""

    def __init__(self, shields: Selector, place: int) -> None:
        self.shields: Final = shields
        self.place: Final = place

    def act(self, state: GloryState, frame: Frame) -> None:
        for spot in self.shields.spots(state, frame):
            leave(state, spot, self.place)
        state.push(SETTLE)


@final
class Mark(Instruction):
    """Put an effect on the shields that match now. It follows them wherever they go."""

    def __init__(
        self, kind: int, shields: Selector, amount: Amount, duration: Duration, row: int
    ) -> None:
        self.kind: Final = kind
        self.shields: Final = shields
        self.amount: Final = amount
        self.duration: Final = duration
        self.row: Final = row

    def act(self, state: GloryState, frame: Frame) -> None:
        value, until = fx.bounded(self.amount.value(state, frame)), self.duration.until(state)
        if not frame.can_add(state, until):
            return
        for spot in self.shields.spots(state, frame):
            serial = state.piece(spot).serial
            effect = Effect(
                self.kind, value, frame.card, frame.seat, frame.source, serial, until, 0, self.row
            )
            state.add_effect(effect)
            log.shield_affected(state, spot, effect)
        state.push(SETTLE)
