"""A card's compiled script, and the `Frame` that runs it one instruction at a time.

The verbs, amounts and conditions that scripts are made of are in `cards/effects`.
"""

from typing import ClassVar, Final, cast, final

from meadhall.games.nordic_glory.model import changes, effects
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.config import Card, ScriptSummary
from meadhall.games.nordic_glory.model.constants import BOTTOM, LOOKING, NONE
from meadhall.games.nordic_glory.model.state import PHASES_A_TURN, GloryState
from meadhall.games.nordic_glory.rules.zones import transfer_all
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


class Pattern:
    """The changes that a heading speaks of. `bit` is its bit in a listener mask."""

    def __init__(self, bit: int) -> None:
        self.bit: Final = bit

    def matches(self, state: GloryState, frame: "Frame", change: Change) -> bool:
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

    def can_pay(self, state: GloryState, frame: "Frame") -> bool:
        """Whether it could be carried out in full, as a price must be. It reads public facts."""
        return True


@final
class ScriptLine:
    """One instruction: a verb, the `if` conditions on it, and whether the enemy acts."""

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
        if self.count >= effects.WHILE_ATTACHED:
            return self.count
        if self.phase == NONE:
            return state.turn_end() + self.count * PHASES_A_TURN
        return state.next_phase_start(self.phase) + (self.count - 1) * PHASES_A_TURN


THIS_TURN: Final = Duration(NONE, 0)
THROUGH_NEXT_TURN: Final = Duration(NONE, 1)
WHILE_ATTACHED: Final = Duration(NONE, effects.WHILE_ATTACHED)
FOR_GOOD: Final = Duration(NONE, effects.FOR_GOOD)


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
    """A routine that runs at a moment of the turn: once, or whenever the card is in force.

    One that runs once does so `delay` turns from now, or with no delay, as soon as it can.
    """

    def __init__(self, moment: int, once: bool, routine: int, level: int, delay: int = 0) -> None:
        self.moment: Final = moment
        self.once: Final = once
        self.routine: Final = routine
        self.level: Final = level
        self.delay: Final = delay


# How often a listener or an ability may act
UNLIMITED: Final = 0
ONCE_A_TURN: Final = 1
ONCE_A_GAME: Final = 2
NEXT_TIME: Final = 3  # Once, and a ritual that is not attached then ends.


@final
class Listener:
    """A routine that replaces, answers or reacts to the changes that match its pattern."""

    def __init__(
        self, pattern: Pattern, guards: list[Condition], limit: int, routine: int, level: int
    ) -> None:
        self.pattern: Final = pattern
        self.guards: Final = guards
        self.limit: Final = limit
        self.routine: Final = routine
        self.level: Final = level

    def hears(self, state: GloryState, frame: "Frame", change: Change) -> bool:
        return self.pattern.matches(state, frame, change) and all_hold(self.guards, state, frame)


@final
class Ability:
    """A routine that its player may activate in a phase. `words` describe it in a label."""

    def __init__(self, phase: int, limit: int, routine: int, level: int, words: str) -> None:
        self.phase: Final = phase
        self.limit: Final = limit
        self.routine: Final = routine
        self.level: Final = level
        self.words: Final = words


@final
class Script(ScriptSummary):
    """Everything that a card does. Routine 0 is what it does when played."""

    def __init__(self) -> None:
        super().__init__()
        self.routines: Final[list[list[ScriptLine]]] = [[]]
        # By routine: what must be true before a player may start it, and the refusal if it is not.
        self.requires: Final[dict[int, list[tuple[Condition, Reason]]]] = {}
        self.triggers: Final[list[Trigger]] = []
        self.listeners: Final[list[Listener]] = []
        self.answers: Final[list[Listener]] = []
        self.abilities: Final[list[Ability]] = []
        self.standing: Final[list[Standing]] = []
        self.stays: Final[list[Condition]] = []
        self.valhalla_ability: Ability | None = None
        self.upkeep = NONE
        # The first instruction of routine 0 after its price.
        self.effect_start = 0
        self.lasts = THIS_TURN

    def trigger_count(self) -> int:
        return len(self.triggers)

    def level_of(self, routine: int) -> int:
        """The Jarl's ability that a routine belongs to. For any other card it is 0."""
        for trigger in self.triggers:
            if trigger.routine == routine:
                return trigger.level
        for listener in self.listeners:
            if listener.routine == routine:
                return listener.level
        for ability in self.abilities:
            if ability.routine == routine:
                return ability.level
        return 0


def script_of(card: Card) -> Script:
    """A card's whole script. The model knows it only as a `ScriptSummary`."""
    return cast(Script, card.script)


@final
class Frame(Rule[GloryState]):
    """A running card: whose it is, which instruction is next, and what it has bound. Immutable.

    `source` is the serial of a ritual's play or of a piece, or a `jarl_entity`. `script` is the
    card's own, unless the routine is a keyword's, whose N is then `number`. `bindings` has a tuple
    for each name: the serials of shields, or a number. `cause` is the change that set it off.
    """

    NAME: ClassVar[str] = "cast"

    def __init__(
        self,
        seat: int,
        card: int,
        source: int,
        routine: int = 0,
        pc: int = 0,
        roll: int = 0,
        bindings: tuple[tuple[int, ...], ...] = (),
        script: int = NONE,
        number: int = 0,
        cause: Change | None = None,
    ) -> None:
        self.seat: Final = seat
        self.card: Final = card
        self.source: Final = source
        self.routine: Final = routine
        self.pc: Final = pc
        self.roll: Final = roll
        self.bindings: Final = bindings
        self.script: Final = card if script == NONE else script
        self.number: Final = number
        self.cause: Final = cause

    def fields(self) -> tuple[object, ...]:
        place = self.seat, self.card, self.source, self.routine, self.pc
        return (*place, self.roll, self.bindings, self.script, self.number, self.cause)

    def run(self, state: GloryState) -> None:
        lines = self.lines(state)
        if self.pc >= len(lines):
            self.end(state)
        elif all_hold(lines[self.pc].guards, state, self):
            lines[self.pc].verb.perform(state, self)
        else:
            state.push(self.onward())

    def end(self, state: GloryState) -> None:
        """Finish the card. Cards that it looked at and left go under their decks."""
        for seat in range(2):
            transfer_all(state, seat, NONE, LOOKING, BOTTOM)

    def printed(self, state: GloryState) -> Card:
        """The card that is running."""
        return state.config.cards[self.card]

    def filled_in(self, words: str) -> str:
        """Words that quote the card's lines, with a keyword's number in its place."""
        return words.replace("{n}", str(self.number))

    def code(self, state: GloryState) -> Script:
        return cast(Script, state.config.scripts[self.script])

    def lines(self, state: GloryState) -> list[ScriptLine]:
        return self.code(state).routines[self.routine]

    def verb(self, state: GloryState) -> Instruction:
        return self.lines(state)[self.pc].verb

    def actor(self, state: GloryState) -> int:
        """Who carries out this line. "Own" and "enemy" stay as the card's player sees them."""
        return self.side(self.lines(state)[self.pc].by_enemy)

    def side(self, enemy: bool) -> int:
        """The seat of the card's player, or of the enemy."""
        return opponent(self.seat) if enemy else self.seat

    def host(self, state: GloryState) -> int:
        """The serial of the shield that this card lies on, or 0."""
        for effect in state.effects:
            if effect.kind == effects.ATTACHED and effect.source == self.source:
                return effect.shield
        return 0

    def can_add(self, state: GloryState, until: int) -> bool:
        """Whether the card may add an effect: it still has any host, and there is room."""
        if until == effects.WHILE_ATTACHED and self.host(state) == 0:
            return False
        return len(state.effects) < effects.MOST_EFFECTS

    def unmet(self, state: GloryState) -> Reason | None:
        """Why a player may not start this routine now, or None."""
        requires = self.code(state).requires
        if self.routine in requires:
            for condition, reason in requires[self.routine]:
                if not condition.holds(state, self):
                    return reason
        return None

    def change(self, kind: int, seat: int, subject: int, amount: int = 0, flags: int = 0) -> Change:
        """A change that this card causes."""
        return Change(kind, seat, subject, amount, self.seat, flags | changes.BY_CARD)

    def starting(self, routine: int, cause: Change | None = None) -> "Frame":
        """A frame for the start of one of the same script's routines."""
        seat, card, source = self.seat, self.card, self.source
        return Frame(seat, card, source, routine, 0, 0, (), self.script, self.number, cause)

    def onward(self) -> "Frame":
        """The frame for the next instruction."""
        return self._with(self.pc + 1, self.roll, self.bindings)

    def at(self, pc: int) -> "Frame":
        return self._with(pc, self.roll, self.bindings)

    def having_rolled(self, roll: int) -> "Frame":
        return self._with(self.pc, roll, self.bindings)

    def binding(self, name: int, values: tuple[int, ...]) -> "Frame":
        bindings = list(self.bindings)
        while len(bindings) <= name:
            bindings.append(())
        bindings[name] = values
        return self._with(self.pc, self.roll, tuple(bindings))

    def bound(self, name: int) -> tuple[int, ...]:
        return self.bindings[name] if name < len(self.bindings) else ()

    def _with(self, pc: int, roll: int, bindings: tuple[tuple[int, ...], ...]) -> "Frame":
        seat, card, source, script = self.seat, self.card, self.source, self.script
        return Frame(
            seat, card, source, self.routine, pc, roll, bindings, script, self.number, self.cause
        )


# The `pc` of a frame that reads a standing change of attack or Defense, and so ignores those (R59).
IN_AURA: Final = -1


def all_hold(conditions: list[Condition], state: GloryState, frame: Frame) -> bool:
    for condition in conditions:
        if not condition.holds(state, frame):
            return False
    return True
