"""Compiles the phrases that actions are made of: shields, cards, amounts and conditions."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from meadhall.games.nordic_glory.cards.checker import is_this, start_of
from meadhall.games.nordic_glory.cards.effects import amounts, patterns, predicates, selectors
from meadhall.games.nordic_glory.cards.effects.amounts import (
    Arithmetic,
    Bound,
    Different,
    Fixed,
    OfCards,
    OfShields,
    OfSide,
    PerShield,
    Reading,
)
from meadhall.games.nordic_glory.cards.effects.conditions import (
    AnyOf,
    BattleWas,
    Compare,
    Exists,
    Not,
    NowIs,
    PredictionWas,
)
from meadhall.games.nordic_glory.cards.effects.counters import CountersOn, Holders
from meadhall.games.nordic_glory.cards.effects.flow import way_number
from meadhall.games.nordic_glory.cards.effects.patterns import ChangePattern
from meadhall.games.nordic_glory.cards.effects.predicates import (
    AnyTest,
    CounterTest,
    ExtremeTest,
    NotTest,
    NumberTest,
    RelationTest,
    SharingTest,
    StateTest,
    TraitTest,
)
from meadhall.games.nordic_glory.cards.effects.selectors import CardFilter, Selector, Targets, Test
from meadhall.games.nordic_glory.cards.syntax.tree import Node
from meadhall.games.nordic_glory.model import changes
from meadhall.games.nordic_glory.model.constants import LOOKING, NONE, SHIELD, TOKEN
from meadhall.games.nordic_glory.rules.script import (
    FOR_GOOD,
    THIS_TURN,
    THROUGH_NEXT_TURN,
    Amount,
    Condition,
    Duration,
    Script,
)
from meadhall.kernel.bitsets import has, only

_NAMED_GROUPS = {
    "host": selectors.HOST,
    "this": selectors.THIS,
    "it": selectors.SUBJECT,
    "marked": selectors.MARKED_SHIELDS,
}
_TRAIT_TESTS = {
    "element-test": predicates.BASE_ELEMENT,
    "sub-element-test": predicates.SUB_ELEMENT,
    "enhancement-test": predicates.ENHANCEMENT,
    "no-enhancement": predicates.ENHANCEMENT,
    "rune-test": predicates.RUNE,
    "symbol-test": predicates.SYMBOL,
    "this-symbol": predicates.SYMBOL,
    "attack-gem-test": predicates.ATTACK_GEM,
    "defense-gem-test": predicates.DEFENSE_GEM,
    "tag-test": predicates.TAG,
    "keyword-test": predicates.KEYWORD,
}
_MIRRORED = {
    selectors.OWN: selectors.ENEMY,
    selectors.ENEMY: selectors.OWN,
    selectors.ANY: selectors.ANY,
}
_OTHER_PLAYER = {patterns.YOU: patterns.THE_ENEMY, patterns.THE_ENEMY: patterns.YOU}
_CAUSE_FLAGS = {"in-battle": changes.IN_BATTLE, "by-cards": changes.BY_CARD}
# What is named before anything is. It is not NONE, which a shield with no enhancement has.
_NOTHING_NAMED = NONE - 1
_NEGATED_STATES = ("undamaged", "unattached")
_READINGS = {
    "rolled": amounts.ROLL,
    "margin": amounts.MARGIN,
    "turn": amounts.TURN,
    "cause-amount": amounts.CAUSE_AMOUNT,
    "keyword-number": amounts.KEYWORD_NUMBER,
}
# Each event's bit in a listener mask.
_EVENT_BITS = {
    "damaged": changes.after(changes.DAMAGE),
    "would-be-damaged": changes.before(changes.DAMAGE),
    "would-fall": changes.before(changes.DAMAGE),
    "healed": changes.after(changes.HEAL),
    "would-be-healed": changes.before(changes.HEAL),
    "destroyed": changes.after(changes.DESTROY),
    "would-be-destroyed": changes.before(changes.DESTROY),
    "returned": changes.after(changes.RETURN),
    "would-return": changes.before(changes.RETURN),
    "placed": changes.after(changes.PLACE),
    "would-place": changes.before(changes.PLACE),
    "would-move": changes.before(changes.MOVE),
    "moved": changes.after(changes.MOVE),
    "picked": changes.before(changes.PICK),
    "plays": changes.before(changes.PLAY),
    "draws": changes.after(changes.DRAW),
    "would-draw": changes.before(changes.DRAW),
    "would-discard": changes.before(changes.DISCARD),
    "discards": changes.after(changes.DISCARD),
    **dict.fromkeys(["wins", "loses", "tie"], changes.after(changes.BATTLE)),
    "would-roll": changes.before(changes.DIE),
    "rolls": changes.after(changes.DIE),
    "rune-rolled": changes.after(changes.RUNE_ROLL),
    "rune-settled": changes.after(changes.RUNE),
}
_DURATIONS = {
    "this-turn": THIS_TURN,
    "through-next-turn": THROUGH_NEXT_TURN,
    "next-turn": THROUGH_NEXT_TURN,
    "for-good": FOR_GOOD,
}
# The key of the binding that holds what a player has named. No name of a card's has a space.
NAMED = "the named"


@dataclass
class CardContext:
    """What the compiler needs to know of the card and its pack.

    `level` is that of a Jarl's ability. `counters` grows by each new name of a counter.
    `offers` is what `wording.offers` gives for the sections that are being compiled.
    """

    name: str
    kind: str
    counters: list[str]
    tokens: Sequence[int]
    symbol: int = NONE
    symbol_name: str = ""
    level: int = 0
    full_effect: bool = False
    offers: dict[int, str] = field(default_factory=dict)


def duration_of(node: Node) -> Duration:
    if node.kind == "for-turns":
        return Duration(NONE, node["count"].value - 1)
    if node.kind == "for-phases":
        return Duration(node["phase"].value, node["count"].value)
    return _DURATIONS[node.kind]


class PhraseCompiler:
    """Compiles the phrases of one routine, and numbers the names that it binds."""

    def __init__(self, script: Script, card: CardContext) -> None:
        self.script, self.card = script, card
        # Whether the enemy carries out the present action, and whether "own" means the enemy's.
        self.by_enemy = self.is_mirrored = False
        self.seen_is_enemy: bool | None = None
        self.named_trait = NONE
        self.last_may = NONE
        self.ways: dict[str, tuple[int, int]] = {}
        self._names: dict[str, int] = {}

    def slot(self, name: str = "") -> int:
        """The index of a name among a frame's bindings. With no name, a new index."""
        return self._names.setdefault(name or f"unnamed {len(self._names)}", len(self._names))

    def is_enemy(self, side: Node | None = None) -> bool:
        """Whether a side is the enemy of the card's player. By default, that of "own"."""
        return bool(side and side.value) != self.is_mirrored

    def is_enemy_zone(self, zone: Node) -> bool:
        """Whether a pile or deck is the enemy's."""
        if zone.kind == "seen-cards" and self.seen_is_enemy is not None:
            return self.seen_is_enemy
        return self.is_enemy(zone["side"]) if "side" in zone else self.by_enemy

    def counter(self, node: Node) -> int:
        names = self.card.counters
        if node.text not in names:
            names.append(node.text)
        return names.index(node.text)

    # Shields and cards

    def group(self, node: Node, tests: list[Test] | None = None) -> Selector:
        tests = tests or []
        if node.kind == "battlefield":
            return Selector(_MIRRORED[node.value] if self.is_mirrored else node.value, 0, tests)
        if node.kind == "named-shields":
            return Selector(selectors.PICKED, self.slot(node.text), tests)
        return Selector(_NAMED_GROUPS.get(node.kind, selectors.QUALIFYING), self.card.level, tests)

    def shields(self, node: Node) -> Selector:
        tests: list[Test] = []
        for alternatives in node.each("tests"):
            first = alternatives["tests"]
            if first.kind == "extreme":
                rivals = self.group(node["group"], tests.copy())
                tests.append(ExtremeTest(first["number"].value, first["extreme"].value, rivals))
            else:
                tests.append(self._alternatives(alternatives))
        return self.group(node["group"], tests)

    def targets(self, node: Node) -> Targets:
        if node.kind == "shields":
            return Targets(self.shields(node), [])
        if node.kind == "jarl":
            return Targets(None, [self.is_enemy(node["side"])])
        return Targets(
            Selector(selectors.ANY, 0, []) if node.kind == "anything" else None, [False, True]
        )

    def holders(self, node: Node) -> Holders:
        return Holders(None if is_this(node) else self.targets(node))

    def cards(self, node: Node, kinds: int | None = None) -> CardFilter:
        tests = [self._alternatives(alternatives) for alternatives in node.each("tests")]
        return CardFilter(node["kind"].value if kinds is None else kinds, tests)

    def _alternatives(self, node: Node) -> Test:
        tests = [self._test(test) for test in node.each("tests")]
        return tests[0] if len(tests) == 1 else AnyTest(tests)

    def _test(self, node: Node) -> Test:
        is_negated = ("is" in node and not node["is"].value) or node.text in _NEGATED_STATES
        return NotTest(self._positive_test(node)) if is_negated else self._positive_test(node)

    def _positive_test(self, node: Node) -> Test:
        match node.kind:
            case "number-test":
                limit = self.term(node["limit"])
                return NumberTest(node["number"].value, node["comparison"].value, limit)
            case "counter-test":
                name, limit = self.counter(node["counter"]), self.term(node["limit"])
                return CounterTest(name, node["comparison"].value, limit)
            case "state-test":
                return StateTest(node["state"].value)
            case "bears-the-rune":
                return StateTest(predicates.BEARS_THE_RUNE)
            case "relation":
                return RelationTest(node["relation"].value, self.group(node["one"]))
            case "sharing":
                return SharingTest(node["trait"].value, self.group(node["one"]))
            case "named-test":
                return TraitTest(self.named_trait, Bound(self.slot(NAMED), _NOTHING_NAMED))
            case "not-test":
                return NotTest(self._test(node["test"]))
        unwritten = self.card.symbol if node.kind == "this-symbol" else NONE
        value = node["value"].value if "value" in node else unwritten
        return TraitTest(_TRAIT_TESTS[node.kind], Fixed(value))

    # Amounts and conditions

    def amount(self, node: Node) -> Amount:
        amount = self.term(node["first"])
        for operation in node.each("rest"):
            amount = Arithmetic(amount, operation["operator"].value, self.term(operation["term"]))
        return amount

    def term(self, node: Node) -> Amount:
        match node.kind:
            case "number":
                return Fixed(node.value)
            case "named-number":
                return Bound(self.slot(node.text))
            case "per" | "count-shields":
                each = node["each"].value if "each" in node else 1
                return PerShield(each, self.shields(node["shields"]))
            case "multiple":
                return Arithmetic(Fixed(node["each"].value), amounts.TIMES, self.term(node["term"]))
            case "half":
                operator = node["rounding"].value if "rounding" in node else amounts.OVER
                return Arithmetic(self.term(node["term"]), operator, Fixed(2))
            case "combined":
                left, right = self.amount(node["left"]), self.term(node["right"])
                return Arithmetic(left, node["how"].value, right)
            case "count-different":
                return Different(node["trait"].value, self.shields(node["shields"]))
            case "count-cards":
                return OfCards(
                    self.cards(node), self.is_enemy_zone(node["pile"]), start_of(node["pile"])
                )
            case "of-cards":
                enemy = self.by_enemy if self.seen_is_enemy is None else self.seen_is_enemy
                cards = CardFilter(only(SHIELD) | selectors.RITUAL_DECK_KINDS, [])
                return OfCards(cards, enemy, LOOKING, node["number"].value)
            case "of-shields":
                return OfShields(node["number"].value, self.shields(node["shields"]))
            case "counters-on":
                return CountersOn(self.counter(node["counter"]), self.holders(node["holder"]))
            case "of-side":
                measure = node["measure"].value
                self.script.reads_losses |= measure == amounts.LOSSES
                self.script.reads_plays |= measure in amounts.PLAY_COUNTERS
                return OfSide(measure, self.is_enemy(node["side"]))
        return Reading(_READINGS[node.kind])

    def condition(self, node: Node) -> Condition:
        clauses = [[*map(self._fact, clause.each("facts"))] for clause in node.each("clauses")]
        return clauses[0][0] if [*map(len, clauses)] == [1] else AnyOf(clauses)

    def _fact(self, node: Node) -> Condition:
        match node.kind:
            case "result":
                return BattleWas(node["result"].value, self.is_mirrored)
            case "did":
                return Compare(Bound(self.last_may), selectors.EQUAL, Fixed(1))
            case "chose":
                name, way = self.ways[node["way"].text]
                return Compare(Bound(name), selectors.EQUAL, Fixed(way_number(way)))
            case "prediction":
                return PredictionWas(bool(node["outcome"].value))
            case "phase-is" | "rune-is":
                of_phase = node.kind == "phase-is"
                now = NowIs(of_phase, node["phase" if of_phase else "rune"].value)
                return now if node["is"].value else Not(now)
            case "exists" | "none":
                exists = Exists(self.shields(node["shields"]))
                return exists if node.kind == "exists" else Not(exists)
            case "not":
                return Not(self._fact(node["fact"]))
        left, right = self.amount(node["left"]), self.amount(node["right"])
        return Compare(left, node["comparison"].value, right)

    # Events

    def pattern(self, event: Node) -> ChangePattern:
        pattern = ChangePattern(_EVENT_BITS[event.kind])
        if "target" in event:
            pattern.targets = self.targets(event["target"])
        if "kind" in event:
            pattern.cards = self.cards(event)
        for cards in event.each("filter"):
            kinds = cards["kind"].value  # What places a shield may place a token.
            pattern.cards = self.cards(cards, kinds | only(TOKEN) if has(kinds, SHIELD) else kinds)
        if "who" in event:
            who = event["who"].value
            # A battle's change is on the winner's side, so a loss is the other player's win.
            pattern.who = _OTHER_PLAYER.get(who, who) if event.kind == "loses" else who
        if event.kind == "tie":
            pattern.who = patterns.NEITHER
        if event.kind == "would-fall":
            pattern.targets, pattern.is_lethal = Targets(None, [self.is_enemy(event["side"])]), True
        for number in event.each("face") + event.each("rune"):
            pattern.amount = number.value
        for cause in event.each("cause"):
            pattern.flags = _CAUSE_FLAGS.get(cause.kind, 0)
            for by in cause.each("side") + cause.each("player"):
                pattern.by = by.value
        return pattern
