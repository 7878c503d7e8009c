"""Instructions that decide what runs next: branches, loops, offers and prices."""

from typing import ClassVar, Final, cast, final

from meadhall.games.nordic_glory.cards.effects.selectors import Selector
from meadhall.games.nordic_glory.model import effects, keys
from meadhall.games.nordic_glory.model.constants import NONE, SEAT_NAMES
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.card_choices import CardChoice
from meadhall.games.nordic_glory.rules.grid import SETTLE, detach
from meadhall.games.nordic_glory.rules.nesting import spend_work
from meadhall.games.nordic_glory.rules.script import Amount, Condition, Frame, Instruction
from meadhall.games.nordic_glory.text import log, refusals
from meadhall.kernel.duel import won_by
from meadhall.kernel.steps import Reason


class Jump(Instruction):
    """Go on at `target`, which the compiler fills in."""

    def __init__(self) -> None:
        self.target = 0

    def perform(self, state: GloryState, frame: Frame) -> None:
        state.push(frame.at(self.target))


@final
class JumpUnless(Jump):
    def __init__(self, condition: Condition) -> None:
        super().__init__()
        self.condition: Final = condition

    def perform(self, state: GloryState, frame: Frame) -> None:
        state.push(frame.onward() if self.condition.holds(state, frame) else frame.at(self.target))


@final
class JumpBack(Jump):
    """Go round a loop again, unless the chain has reached its bound (R57)."""

    def perform(self, state: GloryState, frame: Frame) -> None:
        state.push(frame.at(self.target) if spend_work(state) else frame.onward())


@final
class StopUnless(Instruction):
    """End the card unless a condition holds."""

    def __init__(self, condition: Condition) -> None:
        self.condition: Final = condition

    def stops(self, state: GloryState, frame: Frame) -> bool:
        return not self.condition.holds(state, frame)

    def perform(self, state: GloryState, frame: Frame) -> None:
        if self.stops(state, frame):
            log.fizzled(state, frame.seat, frame.printed(state))
            frame.end(state)
        else:
            state.push(frame.onward())


@final
class BindNumber(Instruction):
    """Give a name to an amount, as it is now."""

    def __init__(self, name: int, amount: Amount) -> None:
        self.name: Final = name
        self.amount: Final = amount

    def perform(self, state: GloryState, frame: Frame) -> None:
        number = effects.bounded(self.amount.value(state, frame))
        state.push(frame.binding(self.name, (number,)).onward())


@final
class BindShields(Instruction):
    """Give a name to the shields that are in a group now."""

    def __init__(self, name: int, shields: Selector) -> None:
        self.name: Final = name
        self.shields: Final = shields

    def perform(self, state: GloryState, frame: Frame) -> None:
        state.push(frame.binding(self.name, tuple(self.shields.serials(state, frame))).onward())


@final
class NextShield(Jump):
    """Bind `name` to the next of the shields under `rest` that is still in play, or else jump."""

    def __init__(self, name: int, rest: int) -> None:
        super().__init__()
        self.name: Final = name
        self.rest: Final = rest

    def perform(self, state: GloryState, frame: Frame) -> None:
        left = tuple([serial for serial in frame.bound(self.rest) if state.find(serial) != NONE])
        if left:
            state.push(frame.binding(self.rest, left[1:]).binding(self.name, left[:1]).onward())
        else:
            state.push(frame.at(self.target))


@final
class CountDown(Jump):
    """Take 1 from the number under `name`, or jump if nothing is left of it."""

    def __init__(self, name: int) -> None:
        super().__init__()
        self.name: Final = name

    def perform(self, state: GloryState, frame: Frame) -> None:
        left = frame.bound(self.name)[0]
        state.push(
            frame.binding(self.name, (left - 1,)).onward() if left > 0 else frame.at(self.target)
        )


@final
class May(Jump):
    """Ask whether to go on, and jump if not. `name` is bound to 1 or 0, as the answer goes.

    Nobody is asked unless the instruction that comes next could be carried out in full.
    """

    def __init__(self, name: int, words: str) -> None:
        super().__init__()
        self.name: Final = name
        self.words: Final = words

    def perform(self, state: GloryState, frame: Frame) -> None:
        first = frame.onward()
        if first.verb(state).can_pay(state, first):
            state.push(Confirm(frame.actor(state), frame))
        else:
            state.push(frame.binding(self.name, (0,)).at(self.target))


@final
class Confirm(CardChoice):
    """Asks whether to do what a `May` offers."""

    NAME: ClassVar[str] = "may"

    def _verb(self, state: GloryState) -> May:
        return cast(May, self.frame.verb(state))

    def candidates(self, state: GloryState) -> list[int]:
        return [keys.ACCEPT, keys.DONE]

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        return None if option in (keys.ACCEPT, keys.DONE) else refusals.wrong_kind_of_option(option)

    def answer(self, state: GloryState, option: int) -> None:
        verb, is_accepted = self._verb(state), option == keys.ACCEPT
        log.chose(state, self.seat, self.frame.printed(state), self.label(state, option))
        frame = self.frame.binding(verb.name, (int(is_accepted),))
        state.push(frame.onward() if is_accepted else frame.at(verb.target))

    def request(self, state: GloryState) -> str:
        return f"you may {self._verb(state).words}."

    def label(self, state: GloryState, option: int) -> str:
        return "Yes" if option == keys.ACCEPT else "No"


def way_number(way: int) -> int:
    """How a chosen way is bound: as a number that no serial can be."""
    return -1 - way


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
        return cast(Offer, self.frame.verb(state))

    def candidates(self, state: GloryState) -> list[int]:
        return keys.WAY.every()

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if keys.WAY.has(option) and keys.WAY.index(option) < len(self._verb(state).ways):
            return None
        return refusals.wrong_kind_of_option(option)

    def answer(self, state: GloryState, option: int) -> None:
        log.chose(state, self.seat, self.frame.printed(state), self.label(state, option))
        way = way_number(keys.WAY.index(option))
        state.push(self.frame.binding(self._verb(state).name, (way,)).onward())

    def request(self, state: GloryState) -> str:
        return f"choose {' or '.join(self._verb(state).ways)}."

    def label(self, state: GloryState, option: int) -> str:
        return self._verb(state).ways[keys.WAY.index(option)]


@final
class WinGame(Instruction):
    def __init__(self, enemy: bool) -> None:
        self.enemy: Final = enemy

    def act(self, state: GloryState, frame: Frame) -> None:
        seat = frame.side(self.enemy)
        state.finish(won_by(seat), f"{SEAT_NAMES[seat]} wins by {frame.printed(state).name}.")


@final
class DiscardThis(Instruction):
    """End a ritual that is attached or in force."""

    def act(self, state: GloryState, frame: Frame) -> None:
        for effect in state.effects:
            if effect.kind == effects.ATTACHED and effect.source == frame.source:
                detach(state, effect)
        ended = [
            e for e in state.effects if e.kind == effects.IN_FORCE and e.source == frame.source
        ]
        state.effects = tuple([effect for effect in state.effects if effect not in ended])
        log.expired(state, ended)
        state.push(SETTLE)
