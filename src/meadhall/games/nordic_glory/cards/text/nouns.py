"""Words for groups of shields, Jarls, cards and piles, with the tests that narrow them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from meadhall.games.nordic_glory.cards.effects import selectors
from meadhall.games.nordic_glory.cards.syntax.tree import Node
from meadhall.games.nordic_glory.cards.text.english import Noun, a, name, plural, plural_verb, term
from meadhall.games.nordic_glory.cards.text.mentions import Mentions, Referent

_BOUNDS = {
    selectors.EQUAL: ("{}", "{}"),
    selectors.LESS | selectors.MORE: ("other than {}", "other than {}"),
    selectors.LESS | selectors.EQUAL: ("{} or less", "at most {}"),
    selectors.MORE | selectors.EQUAL: ("{} or more", "at least {}"),
    selectors.LESS: ("less than {}", "less than {}"),
    selectors.MORE: ("more than {}", "more than {}"),
}
_KINDS = {
    "element": "Element card",
    "element card": "Element card",
    "ritual deck card": "Ritual Deck card",
}
_BEARINGS = {
    "adjacent to": "next to",
    "facing": "across from",
    "behind": "just behind",
    "in front of": "just in front of",
}
# What a shield "has", for each test that names one of the pack's words.
_HAS = {
    "sub-element-test": "the Sub-element {}",
    "enhancement-test": "{}",
    "rune-test": "the rune {}",
    "symbol-test": "the symbol {}",
    "attack-gem-test": "the attack gem {}",
    "defense-gem-test": "the defense gem {}",
    "keyword-test": "{}",
    "no-enhancement": "no enhancement",
    "bears-the-rune": "this turn's rune",
    "this-symbol": "this symbol",
}


class Quality(NamedTuple):
    """What a test asks: that a shield "is" or "has" something. Some fit before the noun."""

    verb: str
    what: str
    adjective: str = ""
    is_denied: bool = False

    def denied(self) -> "Quality":
        if self.what.startswith("no "):
            return Quality(self.verb, a(self.what.removeprefix("no ")))
        if self.what.endswith("damaged"):
            opposite = "damaged" if self.what == "undamaged" else "undamaged"
            return Quality("is", opposite, opposite)
        is_word = self.adjective.isalpha() and self.adjective != "other"
        adjective = f"non-{self.adjective}" if is_word else ""
        return Quality(self.verb, self.what, adjective, not self.is_denied)

    def predicate(self) -> str:
        denial = "is not" if self.verb == "is" else "does not have"
        return f"{denial if self.is_denied else self.verb} {self.what}"

    def modifier(self, is_plural: bool) -> str:
        """The words that follow a noun."""
        if self.verb == "has":
            return f"{'without' if self.is_denied else 'with'} {self.what}"
        if self.is_denied or self.adjective == self.what or self.what.startswith(("a ", "an ")):
            return f"that {plural_verb(self.predicate()) if is_plural else self.predicate()}"
        return self.what


def is_bare(shields: Node) -> bool:
    """Whether a phrase is a group of shields with no tests."""
    return shields.kind == "shields" and "tests" not in shields


def is_open_group(shields: Node) -> bool:
    """Whether a group is whatever passes its tests, and not shields that are already known."""
    return shields["group"].kind in ("battlefield", "qualifying")


class NounWriter(ABC):
    """Writes the noun phrases of one card."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.mentions = Mentions("this troll" if kind == "troll" else "this shield")
        # The possessives of the card's player, and of whoever carries out the present line.
        self.your, self.actors = "your", "your"
        # What the last "name" line asked for.
        self.named = "name"

    @abstractmethod
    def amount(self, node: Node) -> str:
        """An amount as a noun phrase."""

    def whose(self, side: Node) -> str:
        """The possessive for "own" or "enemy"."""
        if not side.value:
            return self.your
        return "their" if (self.your, self.actors) == ("your", "their") else "the enemy's"

    def bound(self, comparison: int, limit: Node) -> str:
        """A comparison with its limit, as in "7 or less"."""
        amount = self.amount(limit)
        return _BOUNDS[comparison][not amount.isdecimal()].format(amount)

    def referent(self, one: Node) -> Referent:
        """What a name, or a word such as "host", stands for."""
        key = f"name {one.text}" if one.kind == "named-shields" else one.kind
        return self.mentions.known[key]

    def one(self, node: Node) -> Noun:
        return self.mentions.mention(self.referent(node))

    def target(self, node: Node, quantity: str = "each") -> Noun:
        """Shields or Jarls. `quantity` is "each", "all", "a", or a count such as "up to 2"."""
        match node.kind:
            case "jarl":
                whose = self.whose(node["side"])
                jarl = self.mentions.known.setdefault(
                    whose, Referent(f"{whose} Jarl".replace("enemy's", "enemy"))
                )
                return self.mentions.mention(jarl)
            case "both-jarls":
                return self.mentions.other("a Jarl" if quantity == "a" else "each Jarl")
            case "anything":
                text = "a shield or Jarl" if quantity == "a" else "each shield and Jarl"
                return self.mentions.other(text)
            case "shields" if is_open_group(node):
                return self._open_group(node, quantity)
            case "shields":
                return self._known_group(node, quantity)
        return self.one(node)

    def holder(self, node: Node, quantity: str = "each") -> str:
        """What holds counters. Unless the card is a piece, a bare "this" is the card."""
        is_card = self.kind in ("ritual", "jarl", "element")
        if is_card and is_bare(node) and node["group"].kind == "this":
            return self.mentions.other("this card").text
        return self.target(node, quantity).text

    def _known_group(self, node: Node, quantity: str) -> Noun:
        noun = self.one(node["group"])
        if noun.is_plural and quantity != "all" and ("tests" in node or quantity != "each"):
            count = "one" if quantity == "a" else quantity
            noun = Noun(f"{count} of {noun.text}", quantity[-1].isdigit() and quantity[-2:] != " 1")
        if not node.each("tests"):
            return noun
        asked = Noun("them" if noun.is_plural else "it", noun.is_plural)
        return noun._replace(text=f"{noun.text} (if {self.passes(asked, node.each('tests'))})")

    def _open_group(self, node: Node, quantity: str) -> Noun:
        group, tests = node["group"], node.each("tests")
        is_own = group.kind == "battlefield" and group.value == selectors.OWN
        is_enemy = group.kind == "battlefield" and group.value == selectors.ENEMY
        if is_enemy and (self.your, self.actors) == ("your", "their"):
            is_own, is_enemy, your = True, False, "their"
        else:
            your = self.your
        side = "enemy" if is_enemy else "qualifying" if group.kind == "qualifying" else ""
        is_one = quantity in ("a", "each") or quantity.split()[-1] == "1"
        if quantity in ("a", "each", "all") and self._faces_one(tests):
            return self.mentions.other(
                f"the {self.described('shield', tests, side, your * is_own)}"
            )
        words = self.described("shield", tests, side, is_plural=is_own or not is_one)
        if is_own and quantity == "a" and words.startswith("other "):
            text = f"another of {your} {words.removeprefix('other ')}"
        elif is_own:
            count = "one" if quantity == "a" else quantity
            text = f"{your} {words}" if quantity == "all" else f"{count} of {your} {words}"
        elif quantity == "a":
            text = a(words).replace("an other ", "another ")
        else:
            text = f"{quantity} {words}"
        return self.mentions.other(text, not is_one)

    def _faces_one(self, tests: Sequence[Node]) -> bool:
        """Whether the only test is to face a single shield, which one shield at most can do."""
        only = [test for alternatives in tests for test in alternatives.each("tests")]
        if len(only) != 1 or only[0].kind != "relation" or only[0]["relation"].text != "facing":
            return False
        return not self.referent(only[0]["one"]).is_plural

    def described(
        self,
        noun: str,
        tests: Sequence[Node],
        side: str = "",
        owner: str = "",
        is_plural: bool = False,
    ) -> str:
        """A noun with its tests and no article, as in "damaged enemy Row 1 shield with Raven"."""
        # "Highest" is among those that pass the tests before it, so later ones are set apart.
        kinds = [alternatives["tests"].kind for alternatives in tests]
        end = kinds.index("extreme") + 1 if "extreme" in kinds else len(tests)
        qualities = [self._either(alternatives) for alternatives in tests[:end]]
        adjectives = [quality.adjective for quality in qualities if quality.adjective]
        words = [word for word in adjectives if word == "other"]
        words += [word for word in adjectives if word[0].islower() and word != "other"]
        words += [side, *(word for word in adjectives if not word[0].islower())]
        words += [plural(noun) if is_plural else noun, owner and f"of {owner}s"]
        after = [quality.modifier(is_plural) for quality in qualities if not quality.adjective]
        for before, modifier in zip(["", *after], after, strict=False):
            if before.startswith("with ") and modifier.startswith("with "):
                words.append(f"and {modifier.removeprefix('with ')}")
            else:
                words.append(f"and {modifier}" if before and modifier[:4] != "with" else modifier)
        if tests[end:]:
            asked = Noun("them" if is_plural else "it", is_plural)
            words.append(f"(if {self.passes(asked, tests[end:])})")
        return " ".join(filter(None, words))

    def passes(self, subject: Noun, tests: Sequence[Node], is_denied: bool = False) -> str:
        """A clause which says that something passes the tests, or that it fails one."""
        qualities = [self._either(alternatives) for alternatives in tests]
        predicates = [(each.denied() if is_denied else each).predicate() for each in qualities]
        rest = [plural_verb(each) if subject.is_plural else each for each in predicates[1:]]
        return (" or " if is_denied else " and ").join([subject.does(predicates[0]), *rest])

    def _either(self, alternatives: Node) -> Quality:
        first, *others = qualities = [self._quality(test) for test in alternatives.each("tests")]
        if not others:
            return first
        if all(each.verb == first.verb and not each.is_denied for each in qualities):
            is_short = all(each.adjective[:1].isupper() for each in qualities)
            adjective = " or ".join(each.adjective for each in qualities) * is_short
            return Quality(first.verb, " or ".join(each.what for each in qualities), adjective)
        states = [each.modifier(False).removeprefix("that is ") for each in qualities]
        return Quality("is", f"either {' or '.join(states)}")

    def _quality(self, test: Node) -> Quality:
        quality = self._asserted(test)
        return quality.denied() if "is" in test and not test["is"].value else quality

    def _asserted(self, test: Node) -> Quality:
        value = name(test["value"].text) if "value" in test else ""
        match test.kind:
            case "not-test":
                return self._quality(test["test"]).denied()
            case "element-test":
                return Quality("has", f"the Base Element {value}", value)
            case "tag-test":
                return Quality("has", f"the tag {value}", value)
            case "extreme":
                return Quality("has", f"the {test['extreme'].text} {term(test['number'].text)}")
            case "number-test":
                return self._number(test)
            case "counter-test":
                bound = self.bound(test["comparison"].value, test["limit"]).replace("less", "fewer")
                return Quality(
                    "has", f"{bound} {test['counter'].text} counter{'s' * (bound != '1')}"
                )
            case "named-test":
                return Quality("has", f"that {self.named}")
            case "sharing":
                trait = term(test["trait"].text)
                return Quality("has", f"{a(trait)} in common with {self.one(test['one']).text}")
            case "state-test" if test.text.endswith("attached"):
                return Quality("has", f"{'an' if test.text == 'attached' else 'no'} attachment")
            case "state-test":
                return Quality("is", "a token" if test.text == "token" else test.text, test.text)
            case "relation":
                return self._relation(test)
        return Quality("has", _HAS[test.kind].format(value))

    def _relation(self, test: Node) -> Quality:
        relation, referent = test["relation"].text, self.referent(test["one"])
        is_obvious = test["one"].kind == "this" or self.mentions.last is referent
        if relation == "other than" and is_obvious:
            return Quality("is", f"other than {referent.description}", "other")
        return Quality("is", f"{_BEARINGS.get(relation, relation)} {self.one(test['one']).text}")

    def _number(self, test: Node) -> Quality:
        number, limit, comparison = test["number"].text, test["limit"], test["comparison"]
        if number in ("row", "column") and limit.kind == "number":
            return _place(number.title(), comparison.value, limit.value)
        bound = self.bound(comparison.value, limit)
        if limit.kind == "number" and number in ("defense", "damage"):
            return Quality("has", f"{bound} {'Defense left' if number == 'defense' else number}")
        if limit.kind == "number":
            return Quality("has", f"{a(number)} of {bound}")
        return Quality(
            "has", f"{term(number)} {'equal to ' * (comparison.value == selectors.EQUAL)}{bound}"
        )

    def card(self, node: Node, is_plural: bool = False, usual: str = "card") -> str:
        """The kind of card that a phrase names, with its tests and no article."""
        kind = node["kind"].text.removesuffix("s") if "kind" in node else usual
        return self.described(_KINDS.get(kind, kind), node.each("tests"), is_plural=is_plural)

    def pile(self, node: Node) -> str:
        """A hand, a Valhalla, a deck or the seen cards."""
        if node.kind == "seen-cards":
            return "those cards"
        whose = self.whose(node["side"]) if "side" in node else self.actors
        place = node["back" if node.kind == "deck" else "place"].text
        return f"{whose} {place if place == 'hand' else place.title()}"


def _place(line: str, comparison: int, limit: int) -> Quality:
    """The rows or columns that pass a comparison."""
    signs = {
        n: selectors.LESS if n < limit else selectors.MORE if n > limit else selectors.EQUAL
        for n in (1, 2, 3)
    }
    passing = [str(n) for n, sign in signs.items() if sign & comparison]
    if len(passing) == 1:
        return Quality("is", f"in {line} {passing[0]}", f"{line} {passing[0]}")
    if len(passing) == 2:
        is_back = line == "Row" and passing == ["2", "3"]
        return Quality("is", "behind Row 1" if is_back else f"in {line} {' or '.join(passing)}")
    return Quality("is", f"in {'any' if passing else 'no'} {line.lower()}")
