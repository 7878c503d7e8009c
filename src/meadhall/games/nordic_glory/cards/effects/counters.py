"""Counters and marks, by which a card remembers (R58)."""

from typing import Final, final

from meadhall.games.nordic_glory.cards.effects.selectors import Selector, Targets
from meadhall.games.nordic_glory.model import effects
from meadhall.games.nordic_glory.model.memory import MARKED
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.grid import SETTLE
from meadhall.games.nordic_glory.rules.script import Amount, Frame, Instruction
from meadhall.games.nordic_glory.text import labels, log


@final
class Holders:
    """What counters lie on: some shields and Jarls, or with no `targets`, the card itself."""

    def __init__(self, targets: Targets | None) -> None:
        self.targets: Final = targets

    def in_play(self, state: GloryState, frame: Frame) -> list[int]:
        targets = self.targets
        return [frame.source] if targets is None else targets.entities(state, frame)

    def known(self, state: GloryState, frame: Frame) -> list[int]:
        """Like `in_play`, with the named shields that have left this turn."""
        targets = self.targets
        shields = None if targets is None else targets.shields
        named = [] if shields is None else shields.serials(state, frame)
        return self.in_play(state, frame) + [s for s in named if state.last_known(s) is not None]


@final
class CountersOn(Amount):
    def __init__(self, name: int, holders: Holders) -> None:
        self.name: Final = name
        self.holders: Final = holders

    def value(self, state: GloryState, frame: Frame) -> int:
        entities = self.holders.known(state, frame)
        return sum([state.counters.get(entity, self.name) for entity in entities])


@final
class AddCounters(Instruction):
    """Put counters on each holder, or with a `sign` of -1, remove as many as it has of them."""

    def __init__(self, name: int, amount: Amount, sign: int, holders: Holders) -> None:
        self.name: Final = name
        self.amount: Final = amount
        self.sign: Final = sign
        self.holders: Final = holders

    def can_pay(self, state: GloryState, frame: Frame) -> bool:
        held = [state.counters.get(e, self.name) for e in self.holders.in_play(state, frame)]
        return self.sign > 0 or (len(held) > 0 and min(held) >= self.amount.value(state, frame))

    def act(self, state: GloryState, frame: Frame) -> None:
        added = self.sign * max(0, self.amount.value(state, frame))
        for entity in self.holders.in_play(state, frame):
            before = state.counters.get(entity, self.name)
            count = max(0, effects.bounded(before + added))
            if count != before:
                state.counters = state.counters.with_value(entity, self.name, count)
                log.counters_changed(state, entity, frame.printed(state), frame.seat, self.name)
        state.push(SETTLE)


@final
class MarkShields(Instruction):
    """Remember some shields for the card's other sections, in place of any that it did before."""

    def __init__(self, shields: Selector) -> None:
        self.shields: Final = shields

    def act(self, state: GloryState, frame: Frame) -> None:
        spots = self.shields.spots(state, frame)
        serials = [state.piece(spot).serial for spot in spots]
        state.counters = state.counters.with_values(frame.source, MARKED, serials)
        for spot in spots:
            words = f"marks {labels.owned(state, spot)}"
            log.card_did(state, frame.seat, frame.printed(state), words)
        state.push(SETTLE)
