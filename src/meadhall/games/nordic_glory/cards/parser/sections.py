"""Turns a card's play, standing and trigger sections into a `Script`."""

from collections.abc import Callable, Mapping

from meadhall.games.nordic_glory.cards.effects import selectors
from meadhall.games.nordic_glory.cards.effects.amounts import is_fixed
from meadhall.games.nordic_glory.cards.effects.dice import Boost
from meadhall.games.nordic_glory.cards.effects.picking import Attach
from meadhall.games.nordic_glory.cards.effects.shields import Mark
from meadhall.games.nordic_glory.cards.parser import card_lines, phrases, shield_lines
from meadhall.games.nordic_glory.cards.parser.line_reader import MAX_LINE, LineError, Reader, tidy
from meadhall.games.nordic_glory.cards.parser.scope import PLAY, STANDING, Scope
from meadhall.games.nordic_glory.model import effects as fx
from meadhall.games.nordic_glory.model.constants import END_OF_TURN, FIRST_ROLL, PHASES, RITUALS
from meadhall.games.nordic_glory.rules.script import (
    THIS_TURN,
    WHILE_ATTACHED,
    Condition,
    Script,
    ScriptLine,
    Standing,
    Trigger,
)
from meadhall.games.nordic_glory.rules.triggers import RegisterEffects
from meadhall.kernel.steps import Reason
from meadhall.packs.locations import PackLocation

_VERBS = dict(sorted((shield_lines.VERBS | card_lines.VERBS).items()))
_MOMENTS = {"after the first roll": FIRST_ROLL, "at end of turn": END_OF_TURN}
_HEADINGS = ["in resolution", "each turn during rituals", *_MOMENTS]


class ScriptParser:
    """Adds sections to one script. Each faulty line adds to `problems`, and the rest are read."""

    def __init__(
        self, script: Script, scope: Scope, numbers: Mapping[str, int], where: PackLocation
    ) -> None:
        self._where = where
        self._script = script
        self._scope = scope
        self._numbers = numbers
        self.problems: list[str] = []

    def read(self, play: str = "", standing: str = "", trigger: str = "", lasts: str = "") -> None:
        """Parse the sections of a ritual, or of one ability of a Jarl."""
        script, scope = self._script, self._scope
        scope.begin(PLAY)
        self._section("play", play, self._play_line)
        script.attaches = scope.has_host
        if script.attaches:
            script.lasts = WHILE_ATTACHED
        self._section("lasts", lasts, self._lasts_line)
        scope.begin(STANDING)
        self._section("standing", standing, self._standing_line)
        self._section("trigger", trigger, self._trigger_line)
        script.reads_losses |= scope.reads_losses
        if not self.problems:
            self._check_whole()
        if scope.level == 0 and (script.standing or script.triggers or script.stays):
            script.routines[0].append(ScriptLine(RegisterEffects(), [], False))

    def _check_whole(self) -> None:
        """Report a script whose lines are each valid, but which could never act as it reads."""
        script = self._script
        if not all(script.routines[trigger.routine] for trigger in script.triggers):
            self._fault("trigger", "Each moment needs an instruction on the line below it.")
        if script.attaches or self._scope.level > 0:
            return
        repeating = [trigger.moment for trigger in script.triggers if not trigger.once]
        if script.lasts is THIS_TURN:
            if any(moment <= RITUALS for moment in repeating):
                self._fault(
                    "trigger", 'That phase next opens after the card has ended. Set "lasts".'
                )
        elif not (script.standing or repeating):
            self._fault(
                "lasts",
                "This is for attachments, standing lines and triggers that repeat."
                " Give any other line its length of time at the end of that line.",
            )

    def _section(self, name: str, text: str, read: Callable[[Reader], None]) -> None:
        for number, source in enumerate(text.splitlines(), 1):
            source = source.strip().replace("\t", " ")
            if not tidy(source):
                continue
            try:
                line = Reader(source, self._numbers)
                read(line)
                line.finish()
            except LineError as error:
                carets = " " * error.start + "^" * (error.end - error.start)
                quoted = f"    {source[:MAX_LINE]}\n    {carets}\n{error.message}"
                self._fault(name, quoted, f"{name} line {number}")

    def _fault(self, section: str, message: str, words: str | None = None) -> None:
        self.problems.append(self._where.at(section, words=words).problem(message))

    def _instruction(self, line: Reader) -> ScriptLine:
        guards: list[Condition] = []
        while line.accept("if"):
            guards.append(phrases.condition(line, self._scope)[0])
            line.expect(":")
        if line.sees("otherwise", "else"):
            line.fail('Write a second "if" line, with the opposite condition.')
        if line.sees("either", "or"):
            line.fail('Write a line such as "offer mend or study", then "if chose mend:" lines.')
        by_enemy = line.accept("have enemy")
        if line.sees("require", "stay"):
            line.fail('"require" goes at the top of play, and "stay while" under standing.')
        return ScriptLine(line.one_of(_VERBS, "a verb")(line, self._scope), guards, by_enemy)

    def _play_line(self, line: Reader) -> None:
        # R39: a play condition is kept apart from later tests, which never block the play.
        if not self._script.routines[0] and line.accept("require"):
            condition, needs = phrases.condition(line, self._scope)
            unmet = Reason(f"{self._scope.card} cannot be played now. It needs {needs}.", "R39")
            self._script.requires.append((condition, unmet))
            return
        instruction = self._instruction(line)
        if instruction.guards and isinstance(instruction.verb, Attach):
            line.fail('An attachment always attaches. Put its condition in a "require" line.', 0)
        self._script.routines[0].append(instruction)

    def _lasts_line(self, line: Reader) -> None:
        duration = phrases.duration(line)
        if duration is None:
            forms = ["this turn", "through next turn", "for 2 movement phases", "for good"]
            line.lacks("a length of time", forms)
        self._script.lasts = duration

    def _standing_line(self, line: Reader) -> None:
        if line.accept("stay while"):
            if not self._scope.has_host:
                line.fail("Only an attachment has a condition for staying.", 0)
            self._script.stays.append(phrases.condition(line, self._scope)[0])
            return
        instruction, level = self._instruction(line), self._scope.level
        verb = instruction.verb
        if isinstance(verb, Boost):
            standing = Standing(verb.kind, verb.amount, None, verb.enemy, level)
        elif isinstance(verb, Mark) and verb.kind in (fx.DR, fx.GRANT):
            standing = Standing(verb.kind, verb.amount, verb.shields, False, level)
            standing.row = verb.row
        elif isinstance(verb, Mark) and _changes_host(verb) and not instruction.guards:
            # These enter the host's layers, in play order (R27), as the card attaches.
            self._script.routines[0].append(instruction)
            return
        else:
            line.fail(
                "A standing line can change a side's total, dice or plays; give shields DR or"
                ' a move; or change the host, with a plain number and no "if" or "where". Put'
                " this one under play or trigger.",
                0,
            )
        standing.guards = instruction.guards
        self._script.standing.append(standing)

    def _trigger_line(self, line: Reader) -> None:
        if line.sees("in", "each", "after", "at"):
            self._heading(line)
        elif line.sees("when", "whenever"):
            self._script.routines.append([])
            self._scope.begin(END_OF_TURN)  # The lines below it are still read.
            line.fail(
                "Only a moment of the turn sets off a trigger. To answer a shield's fall, write"
                ' "at end of turn", and below it "stop unless own losses at least 1".'
            )
        elif self._scope.moment == STANDING:
            line.lacks("a moment, which a trigger starts with", _HEADINGS)
        else:
            self._script.routines[-1].append(self._instruction(line))

    def _heading(self, line: Reader) -> None:
        script, scope = self._script, self._scope
        script.routines.append([])
        scope.begin(FIRST_ROLL)  # If the heading is faulty, the lines below it are still read.
        once = line.accept("in")
        if once and scope.level > 0:
            line.fail('A Jarl is never played, so write "each turn during" a phase.', 0)
        if once or line.accept("each turn during"):
            scope.moment = line.one_of(phrases.numbered(PHASES), "a phase")
        elif (moment := line.maybe(_MOMENTS)) is not None:
            scope.moment = moment
        else:
            line.lacks("a moment", _HEADINGS)
        line.accept(":")
        script.triggers.append(Trigger(scope.moment, once, len(script.routines) - 1, scope.level))


def _changes_host(verb: Mark) -> bool:
    return verb.shields.group == selectors.HOST and not verb.shields.tests and is_fixed(verb.amount)
