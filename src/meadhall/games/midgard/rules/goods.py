"""Paying and gaining, within the supply of dice and a player's room for them."""

from typing import ClassVar, Final, final

from meadhall.games.midgard.model.constants import (
    ALL_GOODS,
    GOODS,
    NOTHING,
    WARRIORS,
    Goods,
    changed,
    only,
    warriors_in,
)
from meadhall.games.midgard.model.prompts import Detail
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.text import log, refusals
from meadhall.games.midgard.text.labels import amount, amounts
from meadhall.kernel.phrases import counted
from meadhall.kernel.steps import Choice, Reason


def cannot_pay(state: MidgardState, seat: int, cost: Goods) -> Reason | None:
    goods = state.players[seat].goods
    for good in range(ALL_GOODS):
        if goods[good] < cost[good]:
            return refusals.CANNOT_PAY[good]
    return None


def gain(state: MidgardState, seat: int, good: int, count: int) -> None:
    exchange(state, seat, NOTHING, only(good, count))


def exchange(state: MidgardState, seat: int, cost: Goods, goods_gained: Goods) -> None:
    """Pay and gain. Pushes `KeepWarrior` if there is a choice of which new warriors to keep."""
    gained, offered = receive(state, seat, cost, goods_gained)
    log.exchanged(state, seat, cost, gained)
    if warriors_in(goods_gained):
        spare, room = warriors_in(offered) - warriors_in(gained), _room(state, seat)
        log.warriors_refused(
            state, seat, warriors_in(goods_gained) - warriors_in(offered), max(0, spare - room)
        )
        if spare and room:
            state.push(KeepWarrior(seat, offered))


def receive(
    state: MidgardState, seat: int, cost: Goods, goods_gained: Goods
) -> tuple[Goods, Goods]:
    """Move the goods. Returns those gained, and the warriors that the supply could offer (R5)."""
    goods = state.players[seat].goods
    for good in range(WARRIORS, ALL_GOODS):
        goods[good] += goods_gained[good] - cost[good]
    if not warriors_in(goods_gained):
        return goods_gained, NOTHING
    offered = tuple([min(goods_gained[kind], state.supply[kind]) for kind in range(WARRIORS)])
    kept = _kept_unasked(offered, _room(state, seat))
    for kind in range(WARRIORS):
        _take_from_supply(state, seat, kind, kept[kind])
    return kept + goods_gained[WARRIORS:], offered


def _room(state: MidgardState, seat: int) -> int:
    """Count the warriors that the seat still has room for (step 12)."""
    return state.config.numbers.warrior_limit - state.players[seat].warriors()


def _kept_unasked(offered: Goods, room: int) -> Goods:
    """Return the new warriors that are kept without asking: none if there is a choice."""
    total = warriors_in(offered)
    if total <= room:
        return offered
    return tuple([room if count == total else 0 for count in offered])


def _take_from_supply(state: MidgardState, seat: int, kind: int, count: int) -> None:
    state.supply = changed(state.supply, kind, -count)
    state.players[seat].goods[kind] += count


@final
class KeepWarrior(Choice[MidgardState]):
    """Asks which new warrior to keep, when they do not all fit (step 12)."""

    NAME: ClassVar[str] = "keep-warrior"

    def __init__(self, seat: int, offered: Goods) -> None:
        super().__init__(seat)
        self.offered: Final = offered

    def fields(self) -> tuple[object, ...]:
        return (self.seat, self.offered)

    def continues(self, state: MidgardState) -> bool:
        return True

    def candidates(self, state: MidgardState) -> list[int]:
        return [state.keys.take.at(kind) for kind in range(WARRIORS)]

    def refusal(self, state: MidgardState, option: int) -> Reason | None:
        if not state.keys.take.has(option):
            return refusals.NOT_NOW
        kind = state.keys.take.index(option)
        return None if kind < WARRIORS and self.offered[kind] else refusals.NOT_OFFERED

    def answer(self, state: MidgardState, option: int) -> None:
        kind = state.keys.take.index(option)
        gain(state, self.seat, kind, 1)
        rest, room = changed(self.offered, kind, -1), _room(state, self.seat)
        kept = _kept_unasked(rest, room)
        if any(kept):
            exchange(state, self.seat, NOTHING, kept + NOTHING[WARRIORS:])
        elif room:
            state.push(KeepWarrior(self.seat, rest))

    def question(self, state: MidgardState) -> str:
        room = counted(_room(state, self.seat), "more warrior")
        return f"There is room for {room}. Which to keep, of {amounts(self.offered)}?"

    def label(self, state: MidgardState, option: int) -> str:
        return f"Keep {amount(state.keys.take.index(option), 1)}"

    def detail(self, state: MidgardState) -> Detail:
        return {"offered": {GOODS[kind]: self.offered[kind] for kind in range(WARRIORS)}}
