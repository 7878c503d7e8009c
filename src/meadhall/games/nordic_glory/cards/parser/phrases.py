"""Parses the phrases that lines are made of: shields, amounts, conditions and durations."""

from collections.abc import Sequence

from meadhall.games.nordic_glory.cards.effects import amounts
from meadhall.games.nordic_glory.cards.effects import selectors as sel
from meadhall.games.nordic_glory.cards.effects.modes import Chose
from meadhall.games.nordic_glory.cards.effects.selectors import Selector, Test
from meadhall.games.nordic_glory.cards.parser.line_reader import Reader
from meadhall.games.nordic_glory.cards.parser.scope import PLAY, STANDING, Scope
from meadhall.games.nordic_glory.model.constants import ELEMENTS, ENHANCEMENTS, NONE, PHASES, RUNES
from meadhall.games.nordic_glory.rules import script
from meadhall.games.nordic_glory.rules.script import Amount, Condition, Duration
from meadhall.kernel.errors import did_you_mean

SIDES = {"own": False, "enemy": True}

_GROUPS = {
    "own": (sel.OWN, "one of your shields"),
    "enemy": (sel.ENEMY, "an enemy shield"),
    "any": (sel.ANY, "a shield on either side"),
    "qualifying": (sel.QUALIFYING, "a qualifying shield"),
}
_NUMBERS = {
    "attack": sel.ATTACK,
    "base attack": sel.BASE_ATTACK,
    "defense": sel.DEFENSE,
    "damage": sel.DAMAGE,
    "row": sel.ROW,
    "column": sel.COLUMN,
}
_TRAITS = {
    "element": sel.ELEMENT,
    "sub-element": sel.SUB_ELEMENT,
    "enhancement": sel.ENHANCEMENT,
    "rune": sel.RUNE,
    "symbol": sel.SYMBOL,
    "attack gem": sel.ATTACK_GEM,
    "defense gem": sel.DEFENSE_GEM,
}
_STATES = {
    "damaged": (sel.DAMAGED, True),
    "undamaged": (sel.DAMAGED, False),
    "attached": (sel.ATTACHED, True),
    "unattached": (sel.ATTACHED, False),
}
_STATE_WORDS = {"attached": "with an attachment", "unattached": "with no attachment"}
_EXTREMES = {"is highest": sel.MORE, "is lowest": sel.LESS}
_RELATIONS = {"adjacent to": sel.ADJACENT_TO, "facing": sel.FACING, "other than": sel.OTHER_THAN}
_BOUNDS = {
    "at most": sel.LESS | sel.EQUAL,
    "at least": sel.MORE | sel.EQUAL,
    "less than": sel.LESS,
    "more than": sel.MORE,
}
_COMPARISONS = {"is": sel.EQUAL, "is not": sel.LESS | sel.MORE, **_BOUNDS}
_MEASURES = {
    "jarl defense": amounts.JARL_DEFENSE,
    "hand size": amounts.HAND_SIZE,
    "valhalla size": amounts.VALHALLA_SIZE,
    "filled slots": amounts.FILLED_SLOTS,
    "element cards": amounts.ELEMENT_CARDS,
    "dice sum": amounts.DICE_SUM,
    "total": amounts.TOTAL,
    "losses": amounts.LOSSES,
}
_RESULTS = {"you won": amounts.WON, "you lost": amounts.LOST, "you tied": amounts.TIED}
_DURATIONS = {
    "this turn": script.THIS_TURN,
    "through next turn": script.THROUGH_NEXT_TURN,
    "for good": script.FOR_GOOD,
}

_LONE_EXTREME = '"Highest" and "lowest" cannot be joined to another test by "or".'

# Words that begin a phrase, and so cannot be the name of a pick.
RESERVED = {phrase.split()[0] for phrase in [*_GROUPS, *_NUMBERS]} | {
    *("all", "chose", "every", "from", "host", "margin", "no", "number", "prediction", "roll"),
    *("up", "you"),
}


def numbered(names: Sequence[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names)}


def shields(line: Reader, scope: Scope) -> Selector:
    """Parse a selector: `own shield where row is 1 and damaged`, `host`, or a chosen name."""
    if line.accept("every shield"):
        group, index, words = sel.ANY, 0, _GROUPS["any"][1]
    else:
        line.accept("every")
        group, index, words = _group(line, scope)
    tests: list[Test] = []
    said: list[str] = []
    while line.accept("and" if tests else "where"):
        if line.sees(*(f"{number} {end}" for number in _NUMBERS for end in _EXTREMES)):
            test, saying = _extreme(line, Selector(group, index, tests.copy(), words))
        else:
            test, saying = _alternatives(line, scope)
        tests.append(test)
        said.append(saying)
    return Selector(group, index, tests, f"{words} {', '.join(said)}".strip())


def _group(line: Reader, scope: Scope) -> tuple[int, int, str]:
    if line.sees("qualifying") and scope.level == 0:
        line.fail("Only a Jarl's ability has qualifying shields.")
    if found := line.maybe(_GROUPS):
        if not line.accept("shields"):
            line.expect("shield")
        return found[0], scope.level, found[1]
    if not line.sees("host", *scope.names):
        known = [f"{side} shield" for side in ("own", "enemy", "any")] + [*scope.names]
        known += ["host"] * scope.has_host + ["qualifying shield"] * (scope.level > 0)
        line.lacks("a group of shields", known)
    named = _named(line, scope)
    return named.group, named.index, named.words


def _named(line: Reader, scope: Scope) -> Selector:
    if line.sees("host") and not scope.has_host:
        line.fail('There is a host only after an "attach to" line in play.')
    if line.accept("host"):
        return Selector(sel.HOST, 0, [], "the host")
    if not line.sees(*scope.names):
        line.lacks("a shield that was chosen earlier", [*scope.names, "host"])
    return Selector(sel.PICKED, scope.names[line.word()], [], "the shield picked before")


def _extreme(line: Reader, rivals: Selector) -> tuple[Test, str]:
    """Parse `attack is highest`, which compares the shields that pass the tests before it."""
    start = line.at
    # Each would ask the one before it of every rival, so the cost would multiply.
    if any(isinstance(test, sel.ExtremeTest) for test in rivals.tests):
        line.fail('A group can have only one "highest" or "lowest".')
    test = sel.ExtremeTest(line.one_of(_NUMBERS, ""), line.one_of(_EXTREMES, ""), rivals)
    if line.sees("or"):
        line.fail(_LONE_EXTREME)
    return test, f"whose {line.since(start)}"


def _alternatives(line: Reader, scope: Scope) -> tuple[Test, str]:
    """Parse tests joined by `or`. Returns the test, and its words for a prompt."""
    found = [_test(line, scope)]
    while line.accept("or"):
        found.append(_test(line, scope))
    if len(found) == 1:
        return found[0]
    return sel.AnyTest([test for test, _ in found]), " or ".join(words for _, words in found)


def _test(line: Reader, scope: Scope) -> tuple[Test, str]:
    start = line.at
    if found := line.maybe(_STATES):
        word = line.since(start)
        return sel.TraitTest(found[0], 0, found[1]), _STATE_WORDS.get(word, f"that is {word}")
    if (relation := line.maybe(_RELATIONS)) is not None:
        saying, others = line.since(start), _named(line, scope)
        return sel.RelationTest(relation, others), f"{saying} {others.words}"
    if (trait := line.maybe(_TRAITS)) is not None:
        wanted = line.one_of({"is": True, "is not": False}, "a comparison")
        if trait == sel.RUNE and line.accept("rolled"):
            if scope.moment == PLAY:
                line.fail('The rune is rolled after cards are played. Use "in battle".', start)
            return sel.TraitTest(sel.ROLLED_RUNE, 0, wanted), f"whose {line.since(start)}"
        saying, (value, name) = line.since(start), _trait_value(line, scope, trait)
        return sel.TraitTest(trait, value, wanted), f"whose {saying} {name.title()}"
    if (number := line.maybe(_NUMBERS)) is not None:
        if line.sees(*_EXTREMES):
            line.fail(_LONE_EXTREME)
        comparison = _comparison(line)
        test = sel.NumberTest(number, comparison, _limit(line, scope, number))
        return test, _say_number_test(line.since(start))
    known = sorted([*_NUMBERS, *_TRAITS, *_RELATIONS, *_STATES])
    word = line.peek()
    wrong = f'A shield has no "{word}".' if word else "The line ends before its test."
    line.fail(f"{wrong}{did_you_mean(word, known)}\nYou can test: {', '.join(known)}.")


def _say_number_test(words: str) -> str:
    if words.startswith(("row is", "column is")) and words.count(" ") == 2:
        return "in " + words.replace(" is", "").capitalize()
    return "behind Row 1" if words == "row at least 2" else f"with {words}"


def _trait_value(line: Reader, scope: Scope, trait: int) -> tuple[int, str]:
    if trait == sel.SYMBOL and line.sees("this symbol"):
        if scope.symbol == NONE:
            line.fail("This card has no symbol of its own.")
        line.accept("this symbol")
        return scope.symbol, scope.symbols[scope.symbol]
    if trait == sel.ENHANCEMENT and line.accept("none"):
        return NONE, "none"
    names, what = {
        sel.ENHANCEMENT: (ENHANCEMENTS, "an enhancement"),
        sel.RUNE: (RUNES, "a rune"),
        sel.SYMBOL: (scope.symbols, "a symbol"),
        sel.ATTACK_GEM: (scope.gems, "a gem"),
        sel.DEFENSE_GEM: (scope.gems, "a gem"),
    }.get(trait, (ELEMENTS, "an element"))
    value = line.one_of(numbered(names), what)
    return value, names[value]


def _comparison(line: Reader) -> int:
    if line.sees("is") and line.sees(*_BOUNDS, ahead=1):
        line.accept("is")
    return line.one_of(_COMPARISONS, "a comparison")


def _limit(line: Reader, scope: Scope, number: int) -> Amount:
    """Parse what a test compares with. It holds no further tests, so selectors never nest."""
    if line.sees("roll"):
        return _roll(line, scope)
    if (other := line.maybe(_NUMBERS)) is not None:
        line.expect("of")
        return amounts.OfShields(other, _named(line, scope))
    return amounts.Fixed(line.number(1, 3) if number in (sel.ROW, sel.COLUMN) else line.number())


def _roll(line: Reader, scope: Scope) -> Amount:
    if not scope.has_rolled:
        line.fail('There is a roll only after a line such as "roll a die".')
    line.expect("roll")
    return amounts.Rolled()


def amount(line: Reader, scope: Scope) -> Amount:
    """Parse an amount: `3`, `2 per own shield`, `roll`, `base attack of victim` and so on."""
    if line.sees_number():
        number = line.number()
        if line.accept("per"):
            if line.sees(*SIDES) and line.sees(*_MEASURES, ahead=1):
                line.fail('Only shields are counted with "per". Write "times" here.', line.at - 1)
            return amounts.PerShield(number, shields(line, scope))
        if line.accept("times"):
            return amounts.Scaled(amount(line, scope), number, 1)
        return amounts.Fixed(number)
    if line.accept("half of", "half"):
        return amounts.Scaled(amount(line, scope), 1, 2)
    if line.accept("turn number"):
        return amounts.TurnNumber()
    if line.sees("roll"):
        return _roll(line, scope)
    if line.accept("margin"):
        return amounts.Margin()
    if line.accept("number of"):
        return amounts.PerShield(1, shields(line, scope))
    if (of := line.maybe(_NUMBERS)) is not None:
        line.expect("of")
        return amounts.OfShields(of, shields(line, scope))
    if (enemy := line.maybe(SIDES)) is None:
        forms = ["3", "2 per own shield", "roll", "margin", "number of own shields"]
        line.lacks(
            "an amount",
            forms
            + ["attack of a name", "own hand size", "half roll", "2 times roll", "turn number"],
        )
    if line.sees("total") and scope.moment == STANDING:
        line.fail("A standing line cannot read a total, since totals are made from such lines.")
    scope.reads_losses |= line.sees("losses")
    return amounts.OfSide(line.one_of(_MEASURES, "something that a side has"), enemy)


def condition(line: Reader, scope: Scope) -> tuple[Condition, str]:
    """Parse a condition. Also returns the words for what it needs, for a refusal."""
    start = line.at
    if (result := line.maybe(_RESULTS)) is not None:
        return amounts.BattleWas(result), f"that {line.since(start)} the last battle"
    if line.sees("prediction"):
        if not scope.has_predicted:
            line.fail('There is a prediction only after a "predict dice" line in play.')
        line.expect("prediction is")
        return amounts.PredictionWas(line.one_of({"right": True, "wrong": False}, "a result")), ""
    if line.accept("chose"):
        if not scope.offers:
            line.fail('There is a way to choose only after a line such as "offer mend or study".')
        return Chose(*line.one_of(scope.ways(), "one of the ways on offer")), ""
    absent = line.accept("no")
    if absent or line.sees("shield", "shields", ahead=1) or line.sees("host", *scope.names):
        group = shields(line, scope)
        return amounts.Exists(group, not absent), "the absence of " * absent + group.words
    left, comparison = amount(line, scope), _comparison(line)
    return amounts.Compare(left, comparison, amount(line, scope)), line.since(start)


def duration(line: Reader) -> Duration | None:
    """Parse `this turn`, `through next turn`, `for good` or `for 2 movement phases`, if next."""
    if found := line.maybe(_DURATIONS):
        return found
    if not line.accept("for"):
        return None
    count, phase = line.number(1), line.one_of(numbered(PHASES), "a phase")
    if not line.accept("phase"):
        line.expect("phases")
    return Duration(phase, count)
