"""Modal cards: an offer of several ways, and the condition that asks which was chosen."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.card_choices import CardChoice
from meadhall.games.nordic_glory.rules.script import (
    Condition,
    Frame,
    Instruction,
)
from meadhall.games.nordic_glory.text import log, refusals
from meadhall.kernel.steps import Reason


def _as_pick(way: int) -> tuple[int, ...]:
    # A way is kept among the card's picks, as a serial that no shield can have.
    return (-1 - way,)


@final
class Offer(Instruction):
    """Have a player choose one of several named ways."""

    def __init__(self, name: int, ways: list[str]) -> None:
        self.name: Final = name
        self.ways: Final = ways

    def perform(self, state: GloryState, frame: Frame) -> None:
        state.push(PickWay(frame.actor(state), frame))


@final
class PickWay(CardChoice):
    """Asks which way of an `Offer` to take."""

    NAME: ClassVar[str] = "way"

    def _verb(self, state: GloryState) -> Offer:
        verb = self.frame.verb(state)
        assert isinstance(verb, Offer)
        return verb

    def candidates(self, state: GloryState) -> list[int]:
        return keys.WAY.every()

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if keys.WAY.has(option) and keys.WAY.index(option) < len(self._verb(state).ways):
            return None
        return refusals.wrong_kind_of_option(option)

    def answer(self, state: GloryState, option: int) -> None:
        log.chose(state, self.seat, self.frame.printed(state), self.label(state, option))
        frame = self.frame.having_picked(self._verb(state).name, _as_pick(keys.WAY.index(option)))
        state.push(frame.onward())

    def request(self, state: GloryState) -> str:
        return f"choose {' or '.join(self._verb(state).ways)}."

    def label(self, state: GloryState, option: int) -> str:
        return self._verb(state).ways[keys.WAY.index(option)]


@final
class Chose(Condition):
    """Whether an earlier offer was answered with this way."""

    def __init__(self, name: int, way: int) -> None:
        self.name: Final = name
        self.way: Final = way

    def holds(self, state: GloryState, frame: Frame) -> bool:
        return frame.picked(self.name) == _as_pick(self.way)
