"""Cards and abilities that act later, or again (R41, R42, R44), and the end of their time.

Only the turn's own moments set them off, never another card, so no chain can run away.
"""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.cards.effects.script import Cast, Instruction, all_hold
from meadhall.games.nordic_glory.model import effects as fx
from meadhall.games.nordic_glory.model.constants import BATTLE, RESOLUTION
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.ending import CHECK_END
from meadhall.games.nordic_glory.rules.grid import SETTLE, detach
from meadhall.games.nordic_glory.rules.modifiers import jarl_cast
from meadhall.games.nordic_glory.text import log
from meadhall.kernel.duel import opponent
from meadhall.kernel.steps import Rule


@final
class Linger(Instruction):
    """The unwritten last line of a ritual that has standing lines or triggers."""

    def act(self, state: GloryState, cast: Cast) -> None:
        script = cast.printed(state).script
        lasting = len(script.standing) > 0
        for index, trigger in enumerate(script.triggers):
            if trigger.once:
                _note(state, cast, fx.DELAYED, index, state.next_opening(trigger.moment))
            else:
                lasting = True
        if not script.attaches:
            if lasting:
                _note(state, cast, fx.IN_FORCE, 0, script.lasts.until(state))
            return
        for trigger in reversed(script.triggers):
            if not trigger.once and trigger.moment <= RESOLUTION:  # R44: it acts on attaching.
                state.push(Fire(Cast(cast.seat, cast.card, cast.source, trigger.routine), True))
        state.push(SETTLE)


def _note(state: GloryState, cast: Cast, kind: int, value: int, until: int) -> None:
    state.add_effect(Effect(kind, value, cast.card, cast.seat, cast.source, 0, until))


@final
class Moment(Rule[GloryState]):
    """Set off what waits for this moment: cards in play order, then Jarls, first player first."""

    NAME: ClassVar[str] = "moment"

    def __init__(self, moment: int) -> None:
        self.moment: Final = moment

    def fields(self) -> tuple[object, ...]:
        return (self.moment,)

    def run(self, state: GloryState) -> None:
        due: list[Fire] = []
        for effect in state.effects:
            if effect.kind in (fx.DELAYED, fx.IN_FORCE, fx.ATTACHED):
                self._add_card(state, effect, due)
        self._add_jarl(state, state.first, due)
        self._add_jarl(state, opponent(state.first), due)
        for fire in reversed(due):
            # R51: what waits for the battle's result shares one check with the battle's damage.
            if self.moment != RESOLUTION:
                state.push(CHECK_END)
            state.push(fire)

    def _add_card(self, state: GloryState, effect: Effect, due: list["Fire"]) -> None:
        attached = effect.kind == fx.ATTACHED
        if attached and effect.value == state.turn and self.moment <= RESOLUTION:
            return  # R44: it has acted this turn already, on attaching.
        for index, trigger in enumerate(state.rules.cards[effect.card].script.triggers):
            if effect.kind == fx.DELAYED:
                fires = index == effect.value and effect.until == state.clock()
            else:
                fires = not trigger.once
            if fires and trigger.moment == self.moment:
                cast = Cast(effect.seat, effect.card, effect.source, trigger.routine)
                due.append(Fire(cast, attached))

    def _add_jarl(self, state: GloryState, seat: int, due: list["Fire"]) -> None:
        side = state.sides[seat]
        for trigger in side.jarl.script.triggers:
            if trigger.moment == self.moment and trigger.level <= side.unlocked:
                source = jarl_cast(state, seat).source
                due.append(Fire(Cast(seat, side.jarl.number, source, trigger.routine), False))


@final
class Fire(Rule[GloryState]):
    NAME: ClassVar[str] = "fire"

    def __init__(self, cast: Cast, needs_host: bool) -> None:
        self.cast: Final = cast
        self.needs_host: Final = needs_host

    def fields(self) -> tuple[object, ...]:
        return self.cast, self.needs_host

    def run(self, state: GloryState) -> None:
        cast = self.cast
        if self.needs_host and cast.host(state) == 0:
            return  # An earlier trigger of this moment removed it.
        opening = cast.lines(state)[0]
        if all_hold(opening.guards, state, cast) and opening.verb.stops(state, cast):
            if cast.source > 0:
                log.fizzled(state, cast.seat, cast.printed(state))
            return
        log.acts(state, cast.seat, cast.printed(state))
        state.push(cast)


def expire(state: GloryState) -> None:
    """End every effect whose last phase is the present one."""
    now = state.clock()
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
