"""Verbs that harm, heal, remove or change shields and Jarls."""

from typing import Final, final

from meadhall.games.nordic_glory.cards.effects.selectors import Selector, Targets, seat_of_entity
from meadhall.games.nordic_glory.model import changes, effects
from meadhall.games.nordic_glory.model.constants import NONE
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.spots import seat_of
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.grid import REMOVE_PIECES, SETTLE
from meadhall.games.nordic_glory.rules.hits import DEAL_DAMAGE, HEAL_DAMAGE
from meadhall.games.nordic_glory.rules.proposals import propose
from meadhall.games.nordic_glory.rules.script import Amount, Duration, Frame, Instruction
from meadhall.games.nordic_glory.text import log


@final
class Damage(Instruction):
    """Deal one hit to each target. With a `batch`, only add the hits to that name."""

    def __init__(self, targets: Targets, amount: Amount, flags: int, batch: int) -> None:
        self.targets: Final = targets
        self.amount: Final = amount
        self.flags: Final = flags
        self.batch: Final = batch

    def can_pay(self, state: GloryState, frame: Frame) -> bool:
        return len(self.targets.entities(state, frame)) > 0

    def perform(self, state: GloryState, frame: Frame) -> None:
        amount = max(0, effects.bounded(self.amount.value(state, frame)))
        hits: tuple[int, ...] = ()
        for entity in self.targets.entities(state, frame):
            hits += (entity, amount, self.flags)
        if self.batch == NONE:
            _deal(state, frame, hits)
        else:
            state.push(frame.binding(self.batch, frame.bound(self.batch) + hits).onward())


@final
class DealBatch(Instruction):
    """Deal all the hits that have been gathered under a name, at the same time."""

    def __init__(self, batch: int) -> None:
        self.batch: Final = batch

    def perform(self, state: GloryState, frame: Frame) -> None:
        _deal(state, frame.binding(self.batch, ()), frame.bound(self.batch))


def _deal(state: GloryState, frame: Frame, hits: tuple[int, ...]) -> None:
    """Propose hits, each given as an entity, an amount and flags. Like ones are added up."""
    amounts: dict[tuple[int, int], int] = {}
    for index in range(0, len(hits) - 2, 3):
        key = (hits[index], hits[index + 2])
        amounts[key] = amounts.get(key, 0) + hits[index + 1]
    batch = [
        frame.change(changes.DAMAGE, seat_of_entity(state, key[0]), key[0], amount, key[1])
        for key, amount in amounts.items()
    ]
    state.push(frame.onward())
    propose(state, DEAL_DAMAGE, batch)


@final
class Heal(Instruction):
    """Heal each target."""

    def __init__(self, targets: Targets, amount: Amount) -> None:
        self.targets: Final = targets
        self.amount: Final = amount

    def act(self, state: GloryState, frame: Frame) -> None:
        amount = max(0, effects.bounded(self.amount.value(state, frame)))
        batch = [
            frame.change(changes.HEAL, seat_of_entity(state, entity), entity, amount)
            for entity in self.targets.entities(state, frame)
        ]
        propose(state, HEAL_DAMAGE, batch)


@final
class Remove(Instruction):
    """DESTROY shields, or RETURN them to their owners' hands."""

    def __init__(self, shields: Selector, kind: int) -> None:
        self.shields: Final = shields
        self.kind: Final = kind

    def can_pay(self, state: GloryState, frame: Frame) -> bool:
        return len(self.shields.spots(state, frame)) > 0

    def act(self, state: GloryState, frame: Frame) -> None:
        batch = [
            frame.change(self.kind, seat_of(spot), state.piece(spot).serial)
            for spot in self.shields.spots(state, frame)
        ]
        propose(state, REMOVE_PIECES, batch)


@final
class AffectShields(Instruction):
    """Put an effect on the shields that match now. It follows them wherever they go."""

    def __init__(
        self, kind: int, shields: Selector, amount: Amount, duration: Duration, row: int
    ) -> None:
        self.kind: Final = kind
        self.shields: Final = shields
        self.amount: Final = amount
        self.duration: Final = duration
        self.row: Final = row
        self.keyword = NONE

    def act(self, state: GloryState, frame: Frame) -> None:
        value, until = effects.bounded(self.amount.value(state, frame)), self.duration.until(state)
        if self.keyword != NONE:
            value = effects.keyword_value(self.keyword, value)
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
