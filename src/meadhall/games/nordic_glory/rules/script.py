"""A card's parsed script, and the `Frame` that runs it one line at a time.

The verbs, amounts and conditions that scripts are made of are in `cards/effects`.
"""

from typing import ClassVar, Final, cast, final

from meadhall.games.nordic_glory.model import effects as fx
from meadhall.games.nordic_glory.model.config import Card, ScriptSummary
from meadhall.games.nordic_glory.model.constants import BOTTOM, LOOKING, NONE
from meadhall.games.nordic_glory.model.state import PHASES_A_TURN, GloryState
from meadhall.games.nordic_glory.rules.zones import transfer_all
from meadhall.games.nordic_glory.text import log
from meadhall.kernel.duel import opponent
from meadhall.kernel.steps import Reason, Rule


class Amount:
    """A number that is read from the position when it is needed."""

    def value(self, state: GloryState, frame: "Frame") -> int:
        raise NotImplementedError

    def counted(self, state: GloryState, frame: "Frame") -> list[int]:
        """The shields that it came from, for the score sheet."""
        return []


class Condition:
    """A test of the position. It reads only public facts, so a refusal reveals nothing."""

    def holds(self, state: GloryState, frame: "Frame") -> bool:
        raise NotImplementedError


class ShieldGroup:
    """A set of shields that a card's line refers to."""

    def matches(self, state: GloryState, frame: "Frame", spot: int) -> bool:
        raise NotImplementedError


class Instruction:
    """What one line of a card does."""

    def perform(self, state: GloryState, frame: "Frame") -> None:
        """Push the card's next line, and then act. A verb that branches overrides this."""
        state.push(frame.onward())
        self.act(state, frame)

    def act(self, state: GloryState, frame: "Frame") -> None:
        """Change the state. Steps pushed here run before the card's next line."""
        raise NotImplementedError

    def stops(self, state: GloryState, frame: "Frame") -> bool:
        """Whether this line would end the card here and now."""
        return False


@final
class ScriptLine:
    """One line of a script: a verb, the `if` conditions on it, and whether the enemy acts."""

    def __init__(self, verb: Instruction, guards: list[Condition], by_enemy: bool) -> None:
        self.verb: Final = verb
        self.guards: Final = guards
        self.by_enemy: Final = by_enemy


@final
class Duration:
    """How long an effect lasts: to the end of the `count`-th next `phase`.

    With no phase, it lasts to the end of the turn that is `count` turns from now.
    """

    def __init__(self, phase: int, count: int) -> None:
        self.phase: Final = phase
        self.count: Final = count

    def until(self, state: GloryState) -> int:
        """The index of the last phase of an effect that starts now."""
        if self.count >= fx.WHILE_ATTACHED:
            return self.count
        if self.phase == NONE:
            return state.turn_end() + self.count * PHASES_A_TURN
        return state.next_phase_start(self.phase) + (self.count - 1) * PHASES_A_TURN


THIS_TURN: Final = Duration(NONE, 0)
THROUGH_NEXT_TURN: Final = Duration(NONE, 1)
WHILE_ATTACHED: Final = Duration(NONE, fx.WHILE_ATTACHED)
FOR_GOOD: Final = Duration(NONE, fx.FOR_GOOD)


@final
class Standing:
    """A modifier that is read afresh for as long as its card is in force.

    It is an effect of `kind` on some `shields`, or else on a side. A Jarl's line has the `level`
    of its ability.
    """

    def __init__(
        self, kind: int, amount: Amount, shields: ShieldGroup | None, enemy: bool, level: int
    ) -> None:
        self.kind: Final = kind
        self.amount: Final = amount
        self.shields: Final = shields
        self.enemy: Final = enemy
        self.level: Final = level
        self.row = NONE
        self.guards: list[Condition] = []


@final
class Trigger:
    """A routine that runs at a moment of the turn: once, or whenever the card is in force."""

    def __init__(self, moment: int, once: bool, routine: int, level: int) -> None:
        self.moment: Final = moment
        self.once: Final = once
        self.routine: Final = routine
        self.level: Final = level


@final
class Script(ScriptSummary):
    """Everything that a card does. Routine 0 is what it does when played."""

    def __init__(self) -> None:
        super().__init__()
        self.requires: Final[list[tuple[Condition, Reason]]] = []
        self.routines: Final[list[list[ScriptLine]]] = [[]]
        self.triggers: Final[list[Trigger]] = []
        self.standing: Final[list[Standing]] = []
        self.stays: Final[list[Condition]] = []
        self.lasts = THIS_TURN

    def standing_kinds(self) -> list[int]:
        return [line.kind for line in self.standing]

    def trigger_count(self) -> int:
        return len(self.triggers)


def script_of(card: Card) -> Script:
    """A card's whole script. The model knows it only as a `ScriptSummary`."""
    return cast(Script, card.script)


@final
class Frame(Rule[GloryState]):
    """A running card: who played it, which line is next, and what it has picked and rolled.

    `picks` holds the serials of the shields under each name that the card has given so far. An
    offer has a place there too, for the way that was chosen. A frame is immutable.
    """

    NAME: ClassVar[str] = "cast"

    def __init__(
        self,
        seat: int,
        card: int,
        source: int,
        routine: int = 0,
        line: int = 0,
        roll: int = 0,
        picks: tuple[tuple[int, ...], ...] = (),
    ) -> None:
        self.seat: Final = seat
        self.card: Final = card
        self.source: Final = source
        self.routine: Final = routine
        self.line: Final = line
        self.roll: Final = roll
        self.picks: Final = picks

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.card, self.source, self.routine, self.line, self.roll, self.picks

    def run(self, state: GloryState) -> None:
        lines = self.lines(state)
        if self.line >= len(lines):
            self.end(state)
        elif all_hold(lines[self.line].guards, state, self):
            lines[self.line].verb.perform(state, self)
        else:
            state.push(self.onward())

    def end(self, state: GloryState) -> None:
        """Finish the card. Cards that it looked at and left go under their decks."""
        for seat in range(2):
            transfer_all(state, seat, NONE, LOOKING, BOTTOM)

    def printed(self, state: GloryState) -> Card:
        """The card that is running."""
        return state.config.cards[self.card]

    def lines(self, state: GloryState) -> list[ScriptLine]:
        return script_of(self.printed(state)).routines[self.routine]

    def verb(self, state: GloryState) -> Instruction:
        return self.lines(state)[self.line].verb

    def actor(self, state: GloryState) -> int:
        """Who carries out this line. "Own" and "enemy" stay as the card's player sees them."""
        return self.side(self.lines(state)[self.line].by_enemy)

    def side(self, enemy: bool) -> int:
        """The seat of the card's player, or of the enemy."""
        return opponent(self.seat) if enemy else self.seat

    def host(self, state: GloryState) -> int:
        """The serial of the shield that this card lies on, or 0."""
        for effect in state.effects:
            if effect.kind == fx.ATTACHED and effect.source == self.source:
                return effect.shield
        return 0

    def can_add(self, state: GloryState, until: int) -> bool:
        """Whether the card may add an effect: it still has any host, and there is room."""
        if until == fx.WHILE_ATTACHED and self.host(state) == 0:
            return False
        return len(state.effects) < fx.MOST_EFFECTS

    def onward(self) -> "Frame":
        """The frame for the next line."""
        return self._with(self.line + 1, self.roll, self.picks)

    def having_rolled(self, roll: int) -> "Frame":
        return self._with(self.line, roll, self.picks)

    def having_picked(self, name: int, serials: tuple[int, ...]) -> "Frame":
        picks = list(self.picks)
        while len(picks) <= name:
            picks.append(())
        picks[name] = serials
        return self._with(self.line, self.roll, tuple(picks))

    def picked(self, name: int) -> tuple[int, ...]:
        """The serials of the shields that were picked under a name."""
        return self.picks[name] if name < len(self.picks) else ()

    def _with(self, line: int, roll: int, picks: tuple[tuple[int, ...], ...]) -> "Frame":
        return Frame(self.seat, self.card, self.source, self.routine, line, roll, picks)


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


def all_hold(conditions: list[Condition], state: GloryState, frame: Frame) -> bool:
    for condition in conditions:
        if not condition.holds(state, frame):
            return False
    return True
