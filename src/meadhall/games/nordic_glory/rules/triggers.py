"""Triggers, by which cards and abilities act later or again, and expiry (R41, R42, R44).

Only the turn's own moments set them off, never another card, so no chain can run away.
"""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import effects as fx
from meadhall.games.nordic_glory.model.constants import BATTLE, RESOLUTION
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.ending import CHECK_END
from meadhall.games.nordic_glory.rules.grid import SETTLE, detach
from meadhall.games.nordic_glory.rules.modifiers import jarl_frame
from meadhall.games.nordic_glory.rules.script import Frame, Instruction, all_hold, script_of
from meadhall.games.nordic_glory.text import log
from meadhall.kernel.duel import opponent
from meadhall.kernel.steps import Rule


@final
class RegisterEffects(Instruction):
    """Put a ritual's standing lines and triggers in force. The parser adds it as a last line."""

    def act(self, state: GloryState, frame: Frame) -> None:
        script = script_of(frame.printed(state))
        lasting = len(script.standing) > 0
        for index, trigger in enumerate(script.triggers):
            if trigger.once:
                _register(state, frame, fx.DELAYED, index, state.next_phase_start(trigger.moment))
            else:
                lasting = True
        if not script.attaches:
            if lasting:
                _register(state, frame, fx.IN_FORCE, 0, script.lasts.until(state))
            return
        for trigger in reversed(script.triggers):
            if not trigger.once and trigger.moment <= RESOLUTION:  # R44: it acts on attaching.
                state.push(
                    RunTrigger(Frame(frame.seat, frame.card, frame.source, trigger.routine), True)
                )
        state.push(SETTLE)


def _register(state: GloryState, frame: Frame, kind: int, value: int, until: int) -> None:
    state.add_effect(Effect(kind, value, frame.card, frame.seat, frame.source, 0, until))


@final
class QueueTriggers(Rule[GloryState]):
    """Queues the triggers of a moment: cards in play order, then Jarls, first player first."""

    NAME: ClassVar[str] = "moment"

    def __init__(self, moment: int) -> None:
        self.moment: Final = moment

    def fields(self) -> tuple[object, ...]:
        return (self.moment,)

    def run(self, state: GloryState) -> None:
        due: list[RunTrigger] = []
        for effect in state.effects:
            if effect.kind in (fx.DELAYED, fx.IN_FORCE, fx.ATTACHED):
                self._add_card(state, effect, due)
        self._add_jarl(state, state.first, due)
        self._add_jarl(state, opponent(state.first), due)
        for step in reversed(due):
            # R51: what waits for the battle's result shares one check with the battle's damage.
            if self.moment != RESOLUTION:
                state.push(CHECK_END)
            state.push(step)

    def _add_card(self, state: GloryState, effect: Effect, due: list["RunTrigger"]) -> None:
        attached = effect.kind == fx.ATTACHED
        if attached and effect.value == state.turn and self.moment <= RESOLUTION:
            return  # R44: it has acted this turn already, on attaching.
        for index, trigger in enumerate(script_of(state.config.cards[effect.card]).triggers):
            if effect.kind == fx.DELAYED:
                fires = index == effect.value and effect.until == state.phase_index()
            else:
                fires = not trigger.once
            if fires and trigger.moment == self.moment:
                frame = Frame(effect.seat, effect.card, effect.source, trigger.routine)
                due.append(RunTrigger(frame, attached))

    def _add_jarl(self, state: GloryState, seat: int, due: list["RunTrigger"]) -> None:
        side = state.sides[seat]
        for trigger in script_of(side.jarl).triggers:
            if trigger.moment == self.moment and trigger.level <= side.unlocked:
                source = jarl_frame(state, seat).source
                due.append(
                    RunTrigger(Frame(seat, side.jarl.number, source, trigger.routine), False)
                )


@final
class RunTrigger(Rule[GloryState]):
    """Starts one trigger's routine, unless its card has gone or its first line stops it."""

    NAME: ClassVar[str] = "fire"

    def __init__(self, frame: Frame, needs_host: bool) -> None:
        self.frame: Final = frame
        self.needs_host: Final = needs_host

    def fields(self) -> tuple[object, ...]:
        return self.frame, self.needs_host

    def run(self, state: GloryState) -> None:
        frame = self.frame
        if self.needs_host and frame.host(state) == 0:
            return  # An earlier trigger of this moment removed it.
        opening = frame.lines(state)[0]
        if all_hold(opening.guards, state, frame) and opening.verb.stops(state, frame):
            if frame.source > 0:
                log.fizzled(state, frame.seat, frame.printed(state))
            return
        log.acts(state, frame.seat, frame.printed(state))
        state.push(frame)


def expire(state: GloryState) -> None:
    """End every effect whose last phase is the present one."""
    now = state.phase_index()
    ended = [effect for effect in state.effects if effect.until <= now]
    if not ended:
        return
    for effect in ended:
        if effect.kind == fx.ATTACHED:
            detach(state, effect)
    state.effects = tuple([effect for effect in state.effects if effect.until > now])
    log.expired(state, ended)
    if state.phase != BATTLE:  # R51: the battle's damage is judged in Resolution.
        state.push(CHECK_END)
    state.push(SETTLE)
