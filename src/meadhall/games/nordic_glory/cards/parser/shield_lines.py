"""Parses the lines that pick, harm, move or change shields, or change a side's numbers.

`VERBS` has the function for each first word.
"""

from collections.abc import Callable
from functools import partial

from meadhall.games.nordic_glory.cards.effects.amounts import Fixed, Negative, PerShield
from meadhall.games.nordic_glory.cards.effects.detaching import Burn, Strip
from meadhall.games.nordic_glory.cards.effects.dice import Boost
from meadhall.games.nordic_glory.cards.effects.picking import Attach, Choose
from meadhall.games.nordic_glory.cards.effects.selectors import Selector
from meadhall.games.nordic_glory.cards.effects.shield_moves import Move, Swap, SwapRows
from meadhall.games.nordic_glory.cards.effects.shields import ChangeJarl, Damage, Heal, Mark, Remove
from meadhall.games.nordic_glory.cards.parser import phrases
from meadhall.games.nordic_glory.cards.parser.line_reader import Reader
from meadhall.games.nordic_glory.cards.parser.phrases import SIDES, numbered
from meadhall.games.nordic_glory.cards.parser.scope import PLAY, STANDING, Scope
from meadhall.games.nordic_glory.model import constants
from meadhall.games.nordic_glory.model import effects as fx
from meadhall.games.nordic_glory.rules import script
from meadhall.games.nordic_glory.rules.script import Amount, Duration, Instruction
from meadhall.kernel.steps import Reason

_JARLS = {"own jarl": False, "enemy jarl": True}
_RAISABLE = {"attack of": fx.ADD_ATTACK, "defense of": fx.ADD_DEFENSE, "dr of": fx.DR}
_OF_A_SIDE = {
    "total": fx.TOTAL,
    "dice count": fx.EXTRA_DICE,
    "ritual plays": fx.RITUAL_PLAYS,
    "element plays": fx.ELEMENT_PLAYS,
}
_SETTABLE = {
    "attack of": fx.SET_ATTACK,
    "defense of": fx.SET_DEFENSE,
    "damage cap of": fx.CAP,
    "element of": fx.SET_ELEMENT,
    "second element of": fx.SECOND_ELEMENT,
    "enhancement of": fx.SET_ENHANCEMENT,
}
_REACHES = {"one step": constants.ONE_STEP, "anywhere": constants.ANYWHERE}
_GRANTS = {
    "swap with a neighbour": constants.SWAP_ADJACENT,
    "swap with a neighbor": constants.SWAP_ADJACENT,
}


def _mismatch(scope: Scope, shields: Selector) -> Reason:
    return Reason(f"{scope.card} needs {shields.words}.", "§9")


def choose(line: Reader, scope: Scope) -> Instruction:
    up_to = line.accept("up to")
    count = line.number(1, 18) if up_to or line.sees_number() else 1
    if line.peek() in phrases.RESERVED or not line.sees_name():
        line.fail('Give the pick a name of your own here, as in "choose victim from".')
    name = line.word()
    try:
        line.expect("from")
        shields = phrases.shields(line, scope)
    finally:  # Even after a fault here, later lines that use the name are sound.
        scope.names.setdefault(name, scope.next_place())
    verb = Choose(scope.names[name], count, up_to, shields, _mismatch(scope, shields))
    scope.choices.append(verb)
    return verb


def attach(line: Reader, scope: Scope) -> Instruction:
    if scope.moment != PLAY or scope.has_host:
        line.fail("A card attaches once, in its play section.", line.at - 1)
    try:
        line.expect("to")
        shields = phrases.shields(line, scope)
    finally:
        scope.has_host = True
    return Attach(shields, _mismatch(scope, shields))


def _by(line: Reader, scope: Scope) -> Amount:
    line.expect("by")
    return phrases.amount(line, scope)


def damage(line: Reader, scope: Scope) -> Instruction:
    if (enemy := line.maybe(_JARLS)) is not None:
        return ChangeJarl(enemy, Negative(_by(line, scope)))
    shields = phrases.shields(line, scope)
    scope.use(shields, "damage")
    return Damage(shields, _by(line, scope), line.accept("ignoring dr"))


def heal(line: Reader, scope: Scope) -> Instruction:
    if (enemy := line.maybe(_JARLS)) is not None:
        return ChangeJarl(enemy, _by(line, scope))
    shields = phrases.shields(line, scope)
    scope.use(shields, "heal", partial=True)
    return Heal(shields, _by(line, scope))


def destroy(line: Reader, scope: Scope) -> Instruction:
    shields = phrases.shields(line, scope)
    scope.use(shields, "destroy", partial=True)
    return Remove(shields, constants.DISCARD)


def strip(line: Reader, scope: Scope) -> Instruction:
    shields = phrases.shields(line, scope)
    scope.use(shields, "strip of its attachment")
    return Strip(shields)


def burn(line: Reader, scope: Scope) -> Instruction:
    amount = phrases.amount(line, scope)
    line.accept("elements", "element")
    line.expect("from")
    return Burn(line.one_of(_JARLS, "a Jarl"), amount)


def withdraw(line: Reader, scope: Scope) -> Instruction:
    """Parse `SHIELDS to hand`, after `return`."""
    shields = phrases.shields(line, scope)
    line.expect("to hand")
    scope.use(shields, "return to hand", partial=True)
    return Remove(shields, constants.HAND)


def _mover(line: Reader, scope: Scope, purpose: str) -> Selector:
    shields = phrases.shields(line, scope)
    scope.use(shields, purpose, partial=True, moves=True)
    return shields


def move(line: Reader, scope: Scope) -> Instruction:
    return Move(_mover(line, scope, "move"), line.one_of(_REACHES, "how far it moves"))


def swap(line: Reader, scope: Scope) -> Instruction:
    if line.sees("rows", ahead=1):
        enemy = line.one_of(SIDES, "a side")
        line.expect("rows")
        one = line.number(1, 3)
        line.expect("and")
        other = line.number(1, 3)
        if one == other:
            line.fail("Name two different rows.", line.at - 1)
        return SwapRows(enemy, one - 1, other - 1)
    first = _single(line, scope)
    line.expect("with")
    return Swap(first, _single(line, scope))


def _single(line: Reader, scope: Scope) -> Selector:
    places = [choice.name for choice in scope.choices if choice.count > 1]
    several = [name for name, place in scope.names.items() if place in places]
    if not line.sees("host", *scope.names) or line.sees(*several):
        line.fail('A swap takes two single shields, each picked with "choose", or the host.')
    return _mover(line, scope, "swap")


def _duration(line: Reader, scope: Scope) -> Duration:
    start, duration = line.at, phrases.duration(line)
    if duration is None:
        return script.WHILE_ATTACHED if scope.has_host else script.THIS_TURN  # R42
    if scope.moment == STANDING:
        line.fail('A standing line holds for as long as its card does: set "lasts".', start)
    return duration


def _mark(line: Reader, scope: Scope, kind: int, shields: Selector, amount: Amount) -> Instruction:
    scope.use(shields, "")
    row = line.number(1, 3) - 1 if kind == fx.DR and line.accept("in row") else constants.NONE
    return Mark(kind, shields, amount, _duration(line, scope), row)


def _boost(line: Reader, scope: Scope, kind: int, enemy: bool, amount: Amount) -> Instruction:
    if scope.moment != STANDING and line.accept("next turn"):
        return Boost(kind, enemy, amount, script.THROUGH_NEXT_TURN, True)
    return Boost(kind, enemy, amount, _duration(line, scope), False)


def _shift(down: bool, line: Reader, scope: Scope) -> Instruction:
    """Parse the rest of a `raise` line, or of a `lower` line."""
    if (enemy := line.maybe(SIDES)) is not None:
        kind = line.one_of(_OF_A_SIDE, "something of a side's that can change")
        start, amount = line.at + 1, _by(line, scope)
        if kind == fx.TOTAL and isinstance(amount, PerShield) and scope.moment == PLAY:
            line.fail("Shields are counted for a total at scoring: put this under standing.", start)
        return _boost(line, scope, kind, enemy, Negative(amount) if down else amount)
    if not line.sees(*_RAISABLE):
        line.lacks("something that can change", [*_RAISABLE, *(f"own {x}" for x in _OF_A_SIDE)])
    kind = line.one_of(_RAISABLE, "")
    shields, amount = phrases.shields(line, scope), _by(line, scope)
    return _mark(line, scope, kind, shields, Negative(amount) if down else amount)


def replace(line: Reader, scope: Scope) -> Instruction:
    """Parse the rest of a `set` line."""
    kind = line.one_of(_SETTABLE, "something that can be set")
    shields = phrases.shields(line, scope)
    line.expect("to")
    value: Amount
    if kind == fx.SET_ENHANCEMENT:
        value = Fixed(line.one_of(numbered(constants.ENHANCEMENTS), "an enhancement"))
    elif kind in (fx.SET_ELEMENT, fx.SECOND_ELEMENT):
        value = Fixed(line.one_of(numbered(constants.ELEMENTS), "an element"))
    else:
        value = phrases.amount(line, scope)
    return _mark(line, scope, kind, shields, value)


def double(line: Reader, scope: Scope) -> Instruction:
    if (enemy := line.maybe(SIDES)) is not None:
        line.expect("dice sum")
        return _boost(line, scope, fx.DOUBLE_DICE, enemy, Fixed(1))
    return _scale(fx.DOUBLE_ATTACK, fx.DOUBLE_DEFENSE, line, scope)


def _scale(attack: int, defense: int, line: Reader, scope: Scope) -> Instruction:
    kind = line.one_of({"attack of": attack, "defense of": defense}, "a shield's number")
    return _mark(line, scope, kind, phrases.shields(line, scope), Fixed(1))


def cage(line: Reader, scope: Scope) -> Instruction:
    return _mark(line, scope, fx.CAGED, phrases.shields(line, scope), Fixed(1))


def let(line: Reader, scope: Scope) -> Instruction:
    shields = phrases.shields(line, scope)
    reaches = _GRANTS | {f"move {how}": reach for how, reach in _REACHES.items()}
    return _mark(line, scope, fx.GRANT, shields, Fixed(line.one_of(reaches, "a kind of move")))


VERBS: dict[str, Callable[[Reader, Scope], Instruction]] = {
    "attach": attach,
    "burn": burn,
    "cage": cage,
    "choose": choose,
    "damage": damage,
    "destroy": destroy,
    "double": double,
    "halve": partial(_scale, fx.HALVE_ATTACK, fx.HALVE_DEFENSE),
    "heal": heal,
    "let": let,
    "lower": partial(_shift, True),
    "move": move,
    "raise": partial(_shift, False),
    "set": replace,
    "strip": strip,
    "swap": swap,
}
