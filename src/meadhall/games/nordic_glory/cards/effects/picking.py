"""Verbs that have a player pick shields: `choose` and `attach`."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.cards.effects.selectors import Selector
from meadhall.games.nordic_glory.model import effects as fx
from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.constants import NONE
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.prompts import Detail
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import stats
from meadhall.games.nordic_glory.rules.card_choices import ShieldChoice
from meadhall.games.nordic_glory.rules.moves import immobile_refusal
from meadhall.games.nordic_glory.rules.script import Frame, Instruction, script_of
from meadhall.games.nordic_glory.text import log, refusals
from meadhall.kernel.steps import Reason


class Pick(Instruction):
    """The base of the verbs that pick shields. `mismatch` refuses one outside the group."""

    def __init__(self, shields: Selector, mismatch: Reason) -> None:
        self.shields: Final = shields
        self.mismatch: Final = mismatch

    def refusal(self, state: GloryState, frame: Frame, spot: int) -> Reason | None:
        if self.shields.matches(state, frame, spot):
            return None
        return refusals.no_shield(state, spot) or self.mismatch


@final
class Choose(Pick):
    """Pick up to `count` shields, and store them under a name for later lines.

    The parser fills in `purpose`, `partial` and `to_move` from the lines that use the name.
    """

    def __init__(
        self, name: int, count: int, up_to: bool, shields: Selector, mismatch: Reason
    ) -> None:
        super().__init__(shields, mismatch)
        self.name: Final = name
        self.count: Final = count
        self.up_to: Final = up_to
        self.purpose = ""
        self.partial = False
        self.to_move = False

    def perform(self, state: GloryState, frame: Frame) -> None:
        _pick_on(state, frame.having_picked(self.name, ()), self)


def _pick_on(state: GloryState, frame: Frame, verb: Choose) -> None:
    """Ask for another shield if one is due, or else go on to the card's next line."""
    step = PickShield(frame.actor(state), frame)
    more = len(frame.picked(verb.name)) < verb.count and step.has_pick(state)
    state.push(step if more else frame.onward())


@final
class PickShield(ShieldChoice):
    """Asks for the next shield of a `Choose`."""

    NAME: ClassVar[str] = "pick-shield"

    def _verb(self, state: GloryState) -> Choose:
        verb = self.frame.verb(state)
        assert isinstance(verb, Choose)
        return verb

    def candidates(self, state: GloryState) -> list[int]:
        return keys.PICK.every() + [keys.DONE]

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        verb = self._verb(state)
        if option == keys.DONE and (verb.up_to or (verb.partial and state.config.partial_effects)):
            return None
        # A position that was saved under other rules may leave nothing to pick.
        if option == keys.DONE and not self.has_pick(state):
            return None
        if not keys.PICK.has(option):
            return refusals.wrong_kind_of_option(option)
        spot = keys.pick_in(option, self.seat)
        reason = verb.refusal(state, self.frame, spot)
        if reason is not None:
            return reason
        if state.piece(spot).serial in self.frame.picked(verb.name):
            return refusals.ALREADY_PICKED
        return immobile_refusal(state, spot) if verb.to_move else None

    def answer(self, state: GloryState, option: int) -> None:
        verb = self._verb(state)
        if option == keys.DONE:
            if not self.frame.picked(verb.name):
                log.passed(state, self.seat, "picks no shield")
            state.push(self.frame.onward())
            return
        spot = keys.pick_in(option, self.seat)
        log.picked(state, self.seat, spot)
        picked = self.frame.picked(verb.name) + (state.piece(spot).serial,)
        _pick_on(state, self.frame.having_picked(verb.name, picked), verb)

    def request(self, state: GloryState) -> str:
        verb = self._verb(state)
        number = len(self.frame.picked(verb.name)) + 1
        progress = f" ({number} of {verb.count})" if verb.count > 1 else ""
        return f"pick {verb.shields.words}{verb.purpose}{progress}."

    def detail(self, state: GloryState) -> Detail:
        spots = [state.find(serial) for serials in self.frame.picks for serial in serials]
        picked = [keys.pick_name(spot, self.seat) for spot in spots if spot != NONE]
        return {"card": self.frame.printed(state).id, "picked": picked}


@final
class Attach(Pick):
    """Attach the card to a shield. If none can carry it, its later lines are skipped (R43)."""

    def perform(self, state: GloryState, frame: Frame) -> None:
        step = PickHost(frame.actor(state), frame)
        if step.has_pick(state):
            state.push(step)
        else:
            log.fizzled(state, frame.seat, frame.printed(state))
            frame.end(state)


@final
class PickHost(ShieldChoice):
    """Asks which shield an attachment goes on."""

    NAME: ClassVar[str] = "pick-host"

    def _verb(self, state: GloryState) -> Attach:
        verb = self.frame.verb(state)
        assert isinstance(verb, Attach)
        return verb

    def is_due(self, state: GloryState) -> bool:
        return self.has_pick(state)

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if not keys.PICK.has(option):
            return refusals.wrong_kind_of_option(option)
        spot = keys.pick_in(option, self.seat)
        reason = self._verb(state).refusal(state, self.frame, spot)
        if reason is None and stats.effect_on(state, state.piece(spot), fx.ATTACHED) is not None:
            return refusals.HOST_IS_TAKEN
        return reason

    def answer(self, state: GloryState, option: int) -> None:
        frame, spot = self.frame, keys.pick_in(option, self.seat)
        host, until = state.piece(spot).serial, script_of(frame.printed(state)).lasts.until(state)
        state.sides[frame.seat].playing = NONE
        state.add_effect(
            Effect(fx.ATTACHED, state.turn, frame.card, frame.seat, frame.source, host, until)
        )
        log.attached(state, frame.printed(state), spot)
        state.push(frame.onward())

    def request(self, state: GloryState) -> str:
        return f"attach it to {self._verb(state).shields.words}."
