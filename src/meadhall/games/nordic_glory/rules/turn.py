"""The order of a turn (§5, R6)."""

from typing import Any, ClassVar, Final, final

from meadhall.games.nordic_glory.model.constants import (
    BATTLE,
    DRAW,
    END_OF_TURN,
    FIRST_ROLL,
    MOVEMENT,
    NONE,
    PEACE,
    RESOLUTION,
    RITUALS,
    RUNE_PHASE,
)
from meadhall.games.nordic_glory.model.spots import SPOTS
from meadhall.games.nordic_glory.model.state import NO_LOSSES, GloryState
from meadhall.games.nordic_glory.rules.battle import DecideBattle, FirstRoll, UseLuck
from meadhall.games.nordic_glory.rules.draw import ChooseDeck
from meadhall.games.nordic_glory.rules.ending import CHECK_END
from meadhall.games.nordic_glory.rules.grid import RESETTLE, SETTLE
from meadhall.games.nordic_glory.rules.movement import Movement
from meadhall.games.nordic_glory.rules.rituals import Rituals
from meadhall.games.nordic_glory.rules.runes import RollRune, skip_rune_roll
from meadhall.games.nordic_glory.rules.triggers import QueueTriggers, expire
from meadhall.games.nordic_glory.rules.trolls import Upkeep
from meadhall.games.nordic_glory.text import log
from meadhall.kernel.duel import DRAWN, opponent
from meadhall.kernel.steps import Rule, Step


@final
class NextTurn(Rule[GloryState]):
    """Starts the next turn, or ends the game at the turn limit."""

    NAME: ClassVar[str] = "next-turn"

    def run(self, state: GloryState) -> None:
        if state.turn >= state.config.numbers.turn_limit:
            state.finish(DRAWN, f"Turn {state.turn} ended with no winner: a draw.")
            return
        if state.winner != NONE:
            state.first = state.winner
        state.turn += 1
        state.phase = DRAW
        state.last_face, state.face, state.rune = state.face, 0, NONE
        state.rerolled = state.fought = False
        state.losses, state.departed = NO_LOSSES, ()
        if state.counters.rows:
            in_play = [piece.serial for piece in state.grid if piece is not None]
            in_play += [effect.source for effect in state.effects]
            state.counters = state.counters.for_next_turn(in_play)
        for side in state.sides:
            side.dice = ()
        for spot in range(SPOTS):
            piece = state.grid[spot]
            if piece is not None and (piece.fresh or piece.taken > 0):
                state.grid[spot] = piece.with_damage(piece.damage, 0, False)
        log.turn_began(state)
        if state.turn == 1:
            log.table_only(state)
        state.push(OpenPhase(DRAW))


@final
class OpenPhase(Rule[GloryState]):
    """Starts a phase, and schedules its steps."""

    NAME: ClassVar[str] = "open-phase"

    def __init__(self, phase: int) -> None:
        self.phase: Final = phase

    def fields(self) -> tuple[object, ...]:
        return (self.phase,)

    def run(self, state: GloryState) -> None:
        state.phase, state.work = self.phase, 0
        log.phase_opened(state)
        steps = _PHASE_STEPS[state.first][self.phase]
        if state.config.has_defense_auras:
            steps = [each for step in steps for each in (RESETTLE, step)]
        state.schedule(steps)
        if self.phase == RUNE_PHASE and state.rune != NONE:
            skip_rune_roll(state)
        if self.phase == BATTLE and state.rune == PEACE:
            state.schedule([SETTLE, CHECK_END])  # Peace can break an attachment's condition.


@final
class ClosePhase(Rule[GloryState]):
    """Expires the effects that end with this phase, and goes on to the next."""

    NAME: ClassVar[str] = "close-phase"

    def run(self, state: GloryState) -> None:
        state.push(NextTurn() if state.phase == RESOLUTION else OpenPhase(state.phase + 1))
        expire(state)


def _phase_steps(phase: int, first: int) -> list[Step[Any]]:
    """A phase's steps. The second player's come after all of the first's (R5)."""
    second = opponent(first)
    steps: list[Step[Any]] = [QueueTriggers(phase)]
    if phase == DRAW:
        steps += [ChooseDeck(first), ChooseDeck(second)]
    elif phase == MOVEMENT:
        steps += [Movement(first), Movement(second)]
    elif phase == RITUALS:
        steps += [Rituals(first), Rituals(second)]
    elif phase == RUNE_PHASE:
        steps += [RollRune()]
    elif phase == BATTLE:
        steps += [
            FirstRoll(),
            QueueTriggers(FIRST_ROLL),
            UseLuck(first),
            UseLuck(second),
            DecideBattle(),
        ]
    else:
        steps += [CHECK_END, Upkeep(first), Upkeep(second), CHECK_END, QueueTriggers(END_OF_TURN)]
    return steps + [ClosePhase()]


_PHASE_STEPS: Final = [[_phase_steps(phase, first) for phase in range(6)] for first in range(2)]
