"""Triggers that wait for a moment of the turn, and the expiry of effects (R41, R42, R44)."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import changes, effects
from meadhall.games.nordic_glory.model.constants import BATTLE, RESOLUTION
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.state import PHASES_A_TURN, GloryState
from meadhall.games.nordic_glory.rules import sources
from meadhall.games.nordic_glory.rules.control import GiveBack
from meadhall.games.nordic_glory.rules.ending import CHECK_END
from meadhall.games.nordic_glory.rules.grid import SETTLE, detach
from meadhall.games.nordic_glory.rules.nesting import RunTrigger
from meadhall.games.nordic_glory.rules.script import Frame, Instruction, script_of
from meadhall.games.nordic_glory.text import log
from meadhall.kernel.bitsets import has, only
from meadhall.kernel.duel import opponent
from meadhall.kernel.steps import Rule


@final
class RegisterEffects(Instruction):
    """Put a ritual's standing lines and triggers in force. The compiler adds it as a last line."""

    def act(self, state: GloryState, frame: Frame) -> None:
        script = frame.code(state)
        lasting = len(script.standing) + len(script.listeners) + len(script.abilities) > 0
        for index, trigger in enumerate(script.triggers):
            if not trigger.once:
                lasting = True
            elif trigger.delay:
                due = (state.turn + trigger.delay) * PHASES_A_TURN + trigger.moment
                _register(state, frame, effects.DELAYED, index, due)
            else:
                _register(
                    state, frame, effects.DELAYED, index, state.next_phase_start(trigger.moment)
                )
        if not script.attaches:
            if lasting:
                _register(state, frame, effects.IN_FORCE, 0, script.lasts.until(state))
            if has(script.standing_kinds, effects.ADD_DEFENSE):
                state.push(SETTLE)
            return
        for trigger in reversed(script.triggers):
            if not trigger.once and trigger.moment <= RESOLUTION:  # R44: it acts on attaching.
                state.push(RunTrigger(frame.starting(trigger.routine), True))
        state.push(SETTLE)


def _register(state: GloryState, frame: Frame, kind: int, value: int, until: int) -> None:
    state.add_effect(Effect(kind, value, frame.card, frame.seat, frame.source, 0, until))


@final
class QueueTriggers(Rule[GloryState]):
    """Queues the triggers of a moment, in the order of R54."""

    NAME: ClassVar[str] = "moment"

    def __init__(self, moment: int) -> None:
        self.moment: Final = moment

    def fields(self) -> tuple[object, ...]:
        return (self.moment,)

    def run(self, state: GloryState) -> None:
        if not state.hears(changes.MOMENTS) and not state.may_have(only(effects.DELAYED)):
            return
        due: list[RunTrigger] = []
        for effect in state.effects:
            if effect.kind in (effects.DELAYED, effects.IN_FORCE, effects.ATTACHED):
                self._add_ritual(state, effect, due)
        self._add_jarl(state, state.first, due)
        self._add_jarl(state, opponent(state.first), due)
        if sources.has_permanents(state):
            self._add_permanents(state, due)
        for step in reversed(due):
            # R51: what waits for the battle's result shares one check with the battle's damage.
            if self.moment != RESOLUTION:
                state.push(CHECK_END)
            state.push(step)

    def _add_ritual(self, state: GloryState, effect: Effect, due: list[RunTrigger]) -> None:
        attached = effect.kind == effects.ATTACHED
        if attached and effect.value == state.turn and self.moment <= RESOLUTION:
            return  # R44: it has acted this turn already, on attaching.
        for index, trigger in enumerate(script_of(state.config.cards[effect.card]).triggers):
            if effect.kind == effects.DELAYED:
                fires = index == effect.value and effect.until == state.phase_index()
            else:
                fires = not trigger.once
            if fires and trigger.moment == self.moment:
                due.append(RunTrigger(sources.frame_of(effect).starting(trigger.routine), attached))

    def _add_jarl(self, state: GloryState, seat: int, due: list[RunTrigger]) -> None:
        side = state.sides[seat]
        for trigger in script_of(side.jarl).triggers:
            if trigger.moment == self.moment and trigger.level <= side.unlocked:
                frame = sources.jarl_frame(state, seat).starting(trigger.routine)
                due.append(RunTrigger(frame, False))

    def _add_permanents(self, state: GloryState, due: list[RunTrigger]) -> None:
        for source in sources.permanents(state):
            for trigger in source.code(state).triggers:
                if trigger.moment == self.moment:
                    due.append(RunTrigger(source.starting(trigger.routine), False))


def expire(state: GloryState) -> None:
    """End every effect whose last phase is the present one."""
    now = state.phase_index()
    ended = [effect for effect in state.effects if effect.until <= now]
    if not ended:
        return
    for effect in ended:
        if effect.kind == effects.ATTACHED:
            detach(state, effect)
    state.effects = tuple([effect for effect in state.effects if effect.until > now])
    log.expired(state, ended)
    if state.phase != BATTLE:  # R51: the battle's damage is judged in Resolution.
        state.push(CHECK_END)
    for effect in ended:
        if effect.kind == effects.CONTROLLED:
            state.push(GiveBack(effect.value, effect.shield))
    state.push(SETTLE)
