"""Verbs that pick shields: `choose`, `attach`, and the play of a troll."""

from typing import ClassVar, Final, cast, final

from meadhall.games.nordic_glory.cards.effects import selectors
from meadhall.games.nordic_glory.cards.effects.selectors import Selector
from meadhall.games.nordic_glory.model import changes, effects, keys
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.constants import DISCARD, NONE, SEAT_NAMES
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.memory import IS_TOKEN
from meadhall.games.nordic_glory.model.prompts import Detail
from meadhall.games.nordic_glory.model.spots import SPOTS, in_front_row, seat_of, slot_key
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import modifiers, moves
from meadhall.games.nordic_glory.rules.card_choices import ShieldChoice
from meadhall.games.nordic_glory.rules.grid import SETTLE, leave, place
from meadhall.games.nordic_glory.rules.proposals import Commit, propose
from meadhall.games.nordic_glory.rules.reactions import announce
from meadhall.games.nordic_glory.rules.script import Frame, Instruction
from meadhall.games.nordic_glory.text import log, refusals
from meadhall.kernel.chance import Chance
from meadhall.kernel.steps import Fate, Reason

# Every viewer sees this outcome, which the prefix "roll:" tells the conformance suite.
_SPOT_KEYS: Final = tuple(
    [f"roll:{SEAT_NAMES[seat_of(spot)].lower()}-{slot_key(spot)}" for spot in range(SPOTS)]
)


class Pick(Instruction):
    """The base of the verbs that pick shields.

    `words` describe the group, and `mismatch` refuses a shield outside it.
    """

    def __init__(self, shields: Selector, words: str, mismatch: Reason) -> None:
        self.shields: Final = shields
        self.words: Final = words
        self.mismatch: Final = mismatch

    def refusal(self, state: GloryState, frame: Frame, spot: int) -> Reason | None:
        if not self.shields.matches(state, frame, spot):
            return refusals.no_shield(state, spot) or self.mismatch
        if seat_of(spot) != frame.seat and modifiers.shield_has(state, spot, effects.UNPICKABLE):
            return refusals.IS_FORBIDDEN
        return None

    def legal_spots(self, state: GloryState, frame: Frame) -> list[int]:
        return [spot for spot in range(SPOTS) if self.refusal(state, frame, spot) is None]

    def accept(self, state: GloryState, frame: Frame, spot: int) -> None:
        """Go on with the shield that was picked in the end, or with NONE if the pick was lost."""
        raise NotImplementedError


class PickChoice(ShieldChoice):
    """The base of the questions that a `Pick` asks. Other cards may redirect the answer."""

    def verb(self, state: GloryState) -> Pick:
        return cast(Pick, self.frame.verb(state))

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if not keys.PICK.has(option):
            return refusals.wrong_kind_of_option(option)
        return self.verb(state).refusal(state, self.frame, keys.pick_in(option, self.seat))

    def answer(self, state: GloryState, option: int) -> None:
        spot = keys.pick_in(option, self.seat)
        picking = self.frame.change(changes.PICK, seat_of(spot), state.piece(spot).serial)
        propose(state, AcceptPick(self.frame), [picking])


@final
class AcceptPick(Commit):
    NAME: ClassVar[str] = "accept-pick"

    def __init__(self, frame: Frame) -> None:
        self.frame: Final = frame

    def fields(self) -> tuple[object, ...]:
        return (self.frame,)

    def apply(self, state: GloryState, batch: tuple[Change, ...]) -> None:
        spot = NONE if batch[0].is_void() else state.find(batch[0].subject)
        cast(Pick, self.frame.verb(state)).accept(state, self.frame, spot)


@final
class Choose(Pick):
    """Pick up to `count` shields, and bind them to a name for later lines.

    The compiler fills in `purpose`, `partial` and `to_move` from the lines that use the name.
    """

    def __init__(
        self, name: int, count: int, shields: Selector, words: str, mismatch: Reason
    ) -> None:
        super().__init__(shields, words, mismatch)
        self.name: Final = name
        self.count: Final = count
        self.up_to = False
        self.is_random = False
        self.is_price = False
        self.purpose = ""
        self.partial = False
        self.to_move = False

    def refusal(self, state: GloryState, frame: Frame, spot: int) -> Reason | None:
        reason = super().refusal(state, frame, spot)
        if reason is not None and not (self.is_random and reason is refusals.IS_FORBIDDEN):
            return reason
        if state.piece(spot).serial in frame.bound(self.name):
            return refusals.ALREADY_PICKED
        return moves.immobile_refusal(state, spot) if self.to_move else None

    def can_pay(self, state: GloryState, frame: Frame) -> bool:
        return (
            self.up_to or len(self.legal_spots(state, frame.binding(self.name, ()))) >= self.count
        )

    def perform(self, state: GloryState, frame: Frame) -> None:
        self._pick_on(state, frame.binding(self.name, ()))

    def _pick_on(self, state: GloryState, frame: Frame) -> None:
        """Ask for another shield if one is due, or else go on to the card's next line."""
        if len(frame.bound(self.name)) >= self.count or not self.legal_spots(state, frame):
            state.push(frame.onward())
        elif self.is_random:
            state.push(RandomShield(frame))
        else:
            state.push(PickShield(frame.actor(state), frame))

    def accept(self, state: GloryState, frame: Frame, spot: int) -> None:
        picked = frame.bound(self.name)
        if spot == NONE or state.piece(spot).serial in picked:
            state.push(frame.onward())
        else:
            self._pick_on(state, frame.binding(self.name, picked + (state.piece(spot).serial,)))


@final
class PickShield(PickChoice):
    """Asks for the next shield of a `Choose`."""

    NAME: ClassVar[str] = "pick-shield"

    def _choose(self, state: GloryState) -> Choose:
        return cast(Choose, self.frame.verb(state))

    def candidates(self, state: GloryState) -> list[int]:
        return keys.PICK.every() + [keys.DONE]

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if option == keys.DONE:
            verb = self._choose(state)
            is_partial = verb.partial and not verb.is_price and state.config.partial_effects
            # A position that was saved under other rules may leave nothing to pick.
            if verb.up_to or is_partial or not self.has_pick(state):
                return None
        return super().refusal(state, option)

    def answer(self, state: GloryState, option: int) -> None:
        if option != keys.DONE:
            log.picked(state, self.seat, keys.pick_in(option, self.seat))
            super().answer(state, option)
            return
        if not self.frame.bound(self._choose(state).name):
            log.passed(state, self.seat, "picks no shield")
        state.push(self.frame.onward())

    def request(self, state: GloryState) -> str:
        verb = self._choose(state)
        number = len(self.frame.bound(verb.name)) + 1
        progress = f" ({number} of {verb.count})" if verb.count > 1 else ""
        return f"pick {verb.words}{verb.purpose}{progress}."

    def detail(self, state: GloryState) -> Detail:
        frame = self.frame
        verbs = [line.verb for line in frame.lines(state)]
        names = sorted({verb.name for verb in verbs if isinstance(verb, Choose)})
        spots = [state.find(serial) for name in names for serial in frame.bound(name)]
        picked = [keys.pick_name(spot, self.seat) for spot in spots if spot != NONE]
        return {"card": frame.printed(state).id, "picked": picked}


@final
class RandomShield(Fate[GloryState]):
    """Picks the next shield of a `Choose` by lot. No card can hear of that or forbid it."""

    NAME: ClassVar[str] = "random-shield"

    def __init__(self, frame: Frame) -> None:
        self.frame: Final = frame

    def fields(self) -> tuple[object, ...]:
        return (self.frame,)

    def request(self, state: GloryState) -> Chance | None:
        spots = cast(Choose, self.frame.verb(state)).legal_spots(state, self.frame)
        return Chance("random-shield", self.frame.actor(state), tuple(spots), _SPOT_KEYS)

    def resolve(self, state: GloryState, outcome: int) -> None:
        frame = self.frame
        state.count_reveal()
        log.picked_by_lot(state, frame.seat, frame.printed(state), outcome)
        cast(Choose, frame.verb(state)).accept(state, frame, outcome)


def _leave_play_area(state: GloryState, frame: Frame) -> None:
    """Note that the card under way has gone onto the battlefield. A copy was never there."""
    if not state.is_token(frame.source):
        state.sides[frame.seat].playing = NONE


@final
class Attach(Pick):
    """Attach the card to a shield. If none can carry it, its later lines are skipped (R43)."""

    def refusal(self, state: GloryState, frame: Frame, spot: int) -> Reason | None:
        reason = super().refusal(state, frame, spot)
        if reason is None and state.effect_on(state.piece(spot), effects.ATTACHED) is not None:
            return refusals.HOST_IS_TAKEN
        return reason

    def perform(self, state: GloryState, frame: Frame) -> None:
        if self.legal_spots(state, frame):
            state.push(PickHost(frame.actor(state), frame))
        else:
            self.accept(state, frame, NONE)

    def accept(self, state: GloryState, frame: Frame, spot: int) -> None:
        if spot == NONE or state.effect_on(state.piece(spot), effects.ATTACHED) is not None:
            log.fizzled(state, frame.seat, frame.printed(state))
            frame.end(state)
            return
        host, until = state.piece(spot).serial, frame.code(state).lasts.until(state)
        _leave_play_area(state, frame)
        state.add_effect(
            Effect(effects.ATTACHED, state.turn, frame.card, frame.seat, frame.source, host, until)
        )
        log.attached(state, frame.printed(state), spot)
        state.push(frame.onward())


@final
class PickHost(PickChoice):
    """Asks which shield an attachment goes on."""

    NAME: ClassVar[str] = "pick-host"

    def is_due(self, state: GloryState) -> bool:
        return self.has_pick(state)

    def request(self, state: GloryState) -> str:
        return f"attach it to {self.verb(state).words}."


@final
class PlaceTroll(Pick):
    """Put a troll in the place of a Row 1 shield (R46). It is every troll's play section."""

    def __init__(self) -> None:
        super().__init__(Selector(selectors.ANY, 0, []), "", refusals.TROLL_NEEDS_ROW_1)

    def refusal(self, state: GloryState, frame: Frame, spot: int) -> Reason | None:
        return super().refusal(state, frame, spot) if in_front_row(spot) else self.mismatch

    def perform(self, state: GloryState, frame: Frame) -> None:
        state.push(PickTrollSlot(frame.seat, frame))

    def accept(self, state: GloryState, frame: Frame, spot: int) -> None:
        if spot == NONE or not in_front_row(spot):
            log.fizzled(state, frame.seat, frame.printed(state))
            return
        announce(state, frame.change(changes.DESTROY, seat_of(spot), state.piece(spot).serial))
        leave(state, spot, DISCARD)
        _leave_play_area(state, frame)
        serial = place(state, spot, frame.card, frame.seat, False)
        if state.is_token(frame.source):
            state.counters = state.counters.with_value(serial, IS_TOKEN, 1)
        state.push(SETTLE)


@final
class PickTrollSlot(PickChoice):
    """Asks which Row 1 shield, on either side, a troll replaces (R46)."""

    NAME: ClassVar[str] = "troll-slot"

    def is_due(self, state: GloryState) -> bool:
        return self.has_pick(state)

    def request(self, state: GloryState) -> str:
        return "pick a Row 1 shield to destroy. The troll takes its slot and fights for that side."
