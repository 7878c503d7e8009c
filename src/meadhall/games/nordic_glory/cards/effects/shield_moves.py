"""Verbs that move shields. Ice, cages and trolls stop them as they stop any move (R15)."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.cards.effects.selectors import PICKED, Selector
from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.constants import ANYWHERE, NONE
from meadhall.games.nordic_glory.model.prompts import Detail
from meadhall.games.nordic_glory.model.spots import spot_at
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import moves
from meadhall.games.nordic_glory.rules.card_choices import ShieldChoice
from meadhall.games.nordic_glory.rules.script import Frame, Instruction
from meadhall.games.nordic_glory.text import labels, refusals
from meadhall.kernel.steps import Reason


@final
class Swap(Instruction):
    """Swap two single shields, if both can move."""

    def __init__(self, one: Selector, other: Selector) -> None:
        self.one: Final = one
        self.other: Final = other

    def act(self, state: GloryState, frame: Frame) -> None:
        ones, others = self.one.spots(state, frame), self.other.spots(state, frame)
        if ones and others and moves.refusal(state, ones[0], others[0], ANYWHERE) is None:
            moves.move(state, frame.actor(state), ones[0], others[0], frame.printed(state).name)


@final
class SwapRows(Instruction):
    """Swap two rows of a side, in each column where both shields can move (R17)."""

    def __init__(self, enemy: bool, one: int, other: int) -> None:
        self.enemy: Final = enemy
        self.one: Final = one
        self.other: Final = other

    def act(self, state: GloryState, frame: Frame) -> None:
        seat = frame.side(self.enemy)
        pairs: list[int] = []
        for column in range(3):
            one = spot_at(seat, self.one * 3 + column)
            other = spot_at(seat, self.other * 3 + column)
            if state.grid[other] is not None and moves.refusal(state, one, other, ANYWHERE) is None:
                pairs += [one, other]
        moves.swap_rows(state, seat, pairs)


@final
class Move(Instruction):
    """Move each shield of a group, as far as `reach` allows."""

    def __init__(self, shields: Selector, reach: int) -> None:
        self.shields: Final = shields
        self.reach: Final = reach

    def act(self, state: GloryState, frame: Frame) -> None:
        movers = [state.piece(spot).serial for spot in self.shields.spots(state, frame)]
        if self.shields.group == PICKED:  # They move in the order in which they were picked.
            movers = [serial for serial in frame.bound(self.shields.index) if serial in movers]
        state.schedule([Destination(frame.actor(state), frame, serial) for serial in movers])


@final
class Destination(ShieldChoice):
    """Asks where one shield of a `Move` goes. `mover` is its serial."""

    NAME: ClassVar[str] = "destination"

    def __init__(self, seat: int, frame: Frame, mover: int) -> None:
        super().__init__(seat, frame)
        self.mover: Final = mover

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.frame, self.mover

    def is_due(self, state: GloryState) -> bool:
        return state.find(self.mover) != NONE and self.has_pick(state)

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if not keys.PICK.has(option):
            return refusals.wrong_kind_of_option(option)
        verb = self.frame.verb(state)
        assert isinstance(verb, Move)
        start, end = state.find(self.mover), keys.pick_in(option, self.seat)
        return moves.refusal(state, start, end, verb.reach)

    def answer(self, state: GloryState, option: int) -> None:
        start, end = state.find(self.mover), keys.pick_in(option, self.seat)
        moves.move(state, self.seat, start, end, self.frame.printed(state).name)

    def request(self, state: GloryState) -> str:
        return f"pick where {labels.owned(state, state.find(self.mover))} goes."

    def label(self, state: GloryState, option: int) -> str:
        return labels.move(state, state.find(self.mover), keys.pick_in(option, self.seat))

    def detail(self, state: GloryState) -> Detail:
        picked = [keys.pick_name(state.find(self.mover), self.seat)]
        return {"card": self.frame.printed(state).id, "picked": picked}
