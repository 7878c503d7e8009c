"""Compiles the actions of one routine, turning branches and loops into jumps."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from typing import TypeVar

from meadhall.games.nordic_glory.cards.compiler import wording
from meadhall.games.nordic_glory.cards.compiler.actions import ActionCompiler
from meadhall.games.nordic_glory.cards.compiler.phrases import CardContext
from meadhall.games.nordic_glory.cards.effects.conditions import AnyOf, CanPay
from meadhall.games.nordic_glory.cards.effects.flow import (
    BindNumber,
    BindShields,
    CountDown,
    Jump,
    JumpBack,
    JumpUnless,
    May,
    NextShield,
    StopUnless,
)
from meadhall.games.nordic_glory.cards.effects.replacing import Cancel
from meadhall.games.nordic_glory.cards.effects.shields import DealBatch
from meadhall.games.nordic_glory.cards.syntax.tree import Node
from meadhall.games.nordic_glory.model import changes
from meadhall.games.nordic_glory.model.constants import NONE
from meadhall.games.nordic_glory.rules.script import Condition, Instruction, Script, ScriptLine

_SomeJump = TypeVar("_SomeJump", bound=Jump)


class RoutineCompiler(ActionCompiler):
    """Appends the instructions of some actions to one of a script's routines."""

    def __init__(self, script: Script, card: CardContext, routine: int) -> None:
        super().__init__(script, card)
        self.routine, self.code = routine, script.routines[routine]

    def started_by_a_player(self, actions: Sequence[Node]) -> None:
        """Compile actions whose opening conditions and prices must be met before they start."""
        opening = list(takewhile(lambda action: action.kind in ("require", "pay"), actions))
        for action in opening:
            if action.kind == "pay":
                self.price(action["body"].each("actions"), self.card.offers[id(action)])
            else:
                needs = wording.needs(action["condition"], self.card.symbol_name)
                self._require(self.condition(action["condition"]), f"It needs {needs}.")
        if self.routine == 0:
            self.script.effect_start = len(self.code)
        self.actions(actions[len(opening) :])

    def price(self, actions: Sequence[Node], words: str) -> None:
        """Compile a price that a player must be able to pay before the routine starts."""
        self._require(self._paid(actions), f"Its price cannot be paid: {words}.")

    def _require(self, condition: Condition, why: str) -> None:
        verb = "played" if self.routine == 0 or self.card.kind == "ritual" else "used"
        reason = wording.refusal(f"{self.card.name} cannot be {verb} now. {why}", "R39")
        self.script.requires.setdefault(self.routine, []).append((condition, reason))

    def _paid(self, actions: Sequence[Node]) -> Condition:
        """Compile actions that are carried out in full. Returns whether they could be."""
        checks: list[Condition] = []
        was_price, self.is_price = self.is_price, True
        # What acts on a pick of the price's own cannot be judged before that is made.
        picked: set[str] = set()
        for action in actions:
            start = len(self.code)
            self._action(action)
            uses = {node.text for node in action.walk() if node.kind == "named-shields"}
            if _is_single(action) and action.kind != "if" and picked.isdisjoint(uses):
                checks.append(CanPay(self.code[start].verb))
            picked |= {name.text for name in action.each("name")}
        self.is_price = was_price
        return AnyOf([checks])

    def actions(self, actions: Sequence[Node]) -> None:
        for action in actions:
            self._action(action)

    def emit(self, verb: Instruction, guards: Sequence[Condition] = ()) -> None:
        self.code.append(ScriptLine(verb, list(guards), self.by_enemy))

    def _jump(self, jump: _SomeJump) -> _SomeJump:
        self.emit(jump)
        return jump

    def _land(self, jump: Jump) -> None:
        """Aim a jump at the next instruction to be emitted."""
        jump.target = len(self.code)

    def _loop_to(self, start: int) -> None:
        self._jump(JumpBack()).target = start

    @contextmanager
    def acting(self, by_enemy: bool, is_mirrored: bool) -> Iterator[None]:
        before = self.by_enemy, self.is_mirrored
        self.by_enemy, self.is_mirrored = by_enemy, is_mirrored
        yield
        self.by_enemy, self.is_mirrored = before

    def _action(self, node: Node, guards: Sequence[Condition] = ()) -> None:
        if "body" not in node:
            self.emit(self.instruction(node), guards)
            return
        body = node["body"].each("actions")
        match node.kind:
            case "if" if _is_single(node):  # The instruction carries the condition, with no jump.
                self._action(body[0], [*guards, self.condition(node["condition"])])
            case "if":
                skip = self._jump(JumpUnless(self.condition(node["condition"])))
                self.actions(body)
                self._otherwise(node, skip)
            case "have-enemy":
                with self.acting(not self.is_mirrored, self.is_mirrored):
                    for action in body:
                        self._action(action, guards)
            case "must":
                was_forced, self.is_forced = self.is_forced, True
                with self.acting(self.is_enemy(node["player"]), self.is_mirrored):
                    for action in body:
                        self._action(action, guards)
                self.is_forced = was_forced
            case "each-player":
                for is_mirrored in (False, True):
                    with self.acting(is_mirrored, is_mirrored):
                        self.actions(body)
            case "may":
                self._may(node, body)
            case "pay":
                stop = len(self.code)
                self.emit(Instruction())
                self.code[stop] = ScriptLine(StopUnless(self._paid(body)), [], self.by_enemy)
            case "instead":
                self.emit(Cancel(changes.CANCELLED))
                self.actions(body)
            case "together":
                self.batch = self.slot()
                self.actions(body)
                self.emit(DealBatch(self.batch))
                self.batch = NONE
            case _:
                self._loop(node, body)

    def _otherwise(self, node: Node, skip: Jump) -> None:
        if "otherwise" in node:
            end = self._jump(Jump())
            self._land(skip)
            self.actions(node["otherwise"].each("actions"))
            skip = end
        self._land(skip)

    def _may(self, node: Node, body: Sequence[Node]) -> None:
        name, is_enemy = self.slot(), self.is_enemy(node["player"])
        self.last_may = name
        with self.acting(is_enemy, self.is_mirrored):
            skip = self._jump(May(name, self.card.offers[id(node)]))
            self._paid(body[:1])
            self.actions(body[1:])
        self.last_may = name  # After the body, "you do" means this one and not one within it.
        self._otherwise(node, skip)

    def _loop(self, node: Node, body: Sequence[Node]) -> None:
        state = self.slot()
        if node.kind == "for-each":
            self.emit(BindShields(state, self.shields(node["shields"])))
        elif node.kind == "repeat":
            self.emit(BindNumber(state, self.amount(node["amount"])))
        start = len(self.code)
        end: Jump
        if node.kind == "repeat-at-will":
            self.actions(body)
            end = self._jump(May(state, "go again"))
        else:
            is_counted = node.kind == "repeat"
            end = (
                CountDown(state) if is_counted else NextShield(self.slot(node["name"].text), state)
            )
            self.emit(end)
            self.actions(body)
        self._loop_to(start)
        self._land(end)


def _is_single(action: Node) -> bool:
    """Whether an action compiles to one instruction."""
    if "body" not in action:
        return True
    body = action["body"].each("actions")
    is_plain = action.kind in ("if", "have-enemy", "must") and "otherwise" not in action
    return is_plain and len(body) == 1 and _is_single(body[0])
