"""Setup (§3) and the order of a turn (§5, R6)."""

from typing import Any, ClassVar, Final, final

from meadhall.games.nordic_glory.model.config import Config, Numbers
from meadhall.games.nordic_glory.model.constants import (
    BATTLE,
    BATTLEFIELD,
    DRAW,
    END_OF_TURN,
    FIRST_ROLL,
    HAND,
    MOVEMENT,
    NONE,
    PEACE,
    RESOLUTION,
    RITUAL_DECK,
    RITUALS,
    RUNE_PHASE,
    SHIELD_DECK,
)
from meadhall.games.nordic_glory.model.spots import SPOTS
from meadhall.games.nordic_glory.model.state import NO_LOSSES, GloryState, Side
from meadhall.games.nordic_glory.rules.battle import DecideBattle, FirstRoll, UseLuck
from meadhall.games.nordic_glory.rules.draw import ChooseDeck, DrawCards
from meadhall.games.nordic_glory.rules.ending import CHECK_END
from meadhall.games.nordic_glory.rules.grid import RESETTLE, SETTLE
from meadhall.games.nordic_glory.rules.movement import Movement
from meadhall.games.nordic_glory.rules.rituals import Rituals
from meadhall.games.nordic_glory.rules.runes import RollRune, skip_rune_roll
from meadhall.games.nordic_glory.rules.triggers import QueueTriggers, expire
from meadhall.games.nordic_glory.rules.trolls import Upkeep
from meadhall.games.nordic_glory.text import log
from meadhall.kernel.chance import Chance
from meadhall.kernel.duel import DRAWN, opponent
from meadhall.kernel.game import Game
from meadhall.kernel.steps import Fate, Rule, Step

_COIN: Final = Chance("first-player", None, (0, 1), ("first:0", "first:1"))


def new_state(game: Game[GloryState], config: Config, sides: list[Side]) -> GloryState:
    """Start a game between these sides. It waits for the first card of the deal."""
    state = GloryState(game, [], config, sides, [None] * SPOTS)
    state.refresh_masks()
    state.schedule(_setup_steps(config.numbers))
    state.advance()
    return state


def _setup_steps(numbers: Numbers) -> list[Step[Any]]:
    steps: list[Step[Any]] = []
    for seat in range(2):
        steps.append(DrawCards(seat, SHIELD_DECK, numbers.opening_shields, BATTLEFIELD))
    for seat in range(2):
        steps.append(DrawCards(seat, RITUAL_DECK, numbers.hand_rituals, HAND))
        steps.append(DrawCards(seat, SHIELD_DECK, numbers.hand_shields, HAND))
        steps.append(LogOpeningCards(seat))
    return steps + [TossForFirst()]


@final
class LogOpeningCards(Rule[GloryState]):
    """Logs a side's opening shields and hand at once, rather than card by card."""

    NAME: ClassVar[str] = "dealt"

    def __init__(self, seat: int) -> None:
        self.seat: Final = seat

    def fields(self) -> tuple[object, ...]:
        return (self.seat,)

    def run(self, state: GloryState) -> None:
        log.dealt(state, self.seat)


@final
class TossForFirst(Fate[GloryState]):
    """Picks the first player of turn 1 at random."""

    NAME: ClassVar[str] = "toss"

    def request(self, state: GloryState) -> Chance | None:
        return _COIN

    def resolve(self, state: GloryState, outcome: int) -> None:
        state.first = outcome
        state.push(NextTurn())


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
            state.counters = state.counters.of_only(in_play + [e.source for e in state.effects])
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
