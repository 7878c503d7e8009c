"""Words for amounts, and for the conditions that compare them."""

from typing import NamedTuple

from meadhall.games.nordic_glory.cards.effects import selectors
from meadhall.games.nordic_glory.cards.syntax.tree import Node
from meadhall.games.nordic_glory.cards.text.english import a, name, plural, some, term
from meadhall.games.nordic_glory.cards.text.nouns import NounWriter, is_bare, is_open_group

# A side's numbers that count something: the thing, and where. `{}` is the side's possessive.
_COUNTED = {
    "hand size": ("card", "in {} hand"),
    "valhalla size": ("shield", "in {} Valhalla"),
    "filled slots": ("filled slot", "on {} battlefield"),
    "element cards": ("Element card", "on {} Jarl"),
    "losses": ("shield", "destroyed on {} side this turn"),
    "rituals played": ("ritual", "played by {} side this game"),
    "rituals this turn": ("ritual", "played by {} side this turn"),
    "elements this turn": ("Element card", "played by {} side this turn"),
    "different elements": ("different Base Element", "on {} battlefield"),
    "different faces": ("different number", "on {} battle dice"),
    "shield deck size": ("card", "in {} Shield Deck"),
    "ritual deck size": ("card", "in {} Ritual Deck"),
    "discard size": ("card", "in {} Ritual Discard"),
    "dice count": ("battle die", "on {} side"),
}
_MEASURES = {
    "jarl defense": "{} Jarl's Defense",
    "dice sum": "the sum of {} battle dice",
    "total": "{} total",
}
_TERMS = {
    "rolled": "the roll",
    "margin": "the margin",
    "turn": "the turn's number",
    "keyword-number": "N",
}
_COUNTS = ("count-shields", "count-different", "count-cards", "counters-on")
_LETTERS = "XYZWVUTS"


class Rate(NamedTuple):
    """An amount that fits before a noun: a number, and what it is counted for, if anything."""

    number: str
    per: Node | None = None


def single(amount: Node) -> Node:
    """The term of an amount that has no arithmetic, or else the amount."""
    return amount["first"] if amount.kind == "amount" and "rest" not in amount else amount


def _is_count(node: Node) -> bool:
    return node.kind in _COUNTS or (node.kind == "of-side" and node["measure"].text in _COUNTED)


class AmountWriter(NounWriter):
    """Writes the amounts and conditions of one card."""

    def __init__(self, kind: str) -> None:
        super().__init__(kind)
        self._letters: dict[str, str] = {}
        # Who was last offered a "may", and who last chose among ways.
        self.asked, self.chooser = "you", "you"
        # What the heading's amount measures, and which battle a result is of.
        self.measured, self.battle = "that amount", "the last battle"

    def letter(self, remembered: Node) -> str:
        """The letter that stands for a remembered number."""
        count = len(self._letters)
        fresh = _LETTERS[count] if count < len(_LETTERS) else remembered.text.upper()
        return self._letters.setdefault(remembered.text, fresh)

    def rate(self, amount: Node) -> Rate | None:
        """An amount as a number or as "so much for each", or None if it is neither."""
        node = single(amount)
        if node.kind in ("number", "named-number", "keyword-number"):
            return Rate(self.amount(node))
        if node.kind == "per":
            return Rate(node["each"].text, node)
        if node.kind == "multiple" and _is_count(node["term"]):
            return Rate(node["each"].text, node["term"])
        return Rate("1", node) if _is_count(node) else None

    def for_each(self, rate: Rate) -> str:
        """The end of a sentence with this rate, as in " for each of your shields"."""
        if rate.per is None:
            return ""
        if rate.per.kind in ("per", "count-shields"):
            counted = self.target(rate.per["shields"]).text
            return f" for {counted}"
        return f" for each {self._counted(rate.per, False)}"

    def _counted(self, node: Node, is_plural: bool) -> str:
        """What a term counts, with no article."""
        match node.kind:
            case "per" | "count-shields":
                return self.target(node["shields"], "all").text.removeprefix("all ")
            case "count-cards":
                among = "among" if node["pile"].kind == "seen-cards" else "in"
                return f"{self.card(node, is_plural)} {among} {self.pile(node['pile'])}"
            case "count-different":
                noun = f"different {term(node['trait'].text.removesuffix('s'))}"
                place = f"among {self.target(node['shields'], 'all').text}"
            case "counters-on":
                noun = f"{node['counter'].text} counter"
                place = f"on {self.holder(node['holder'], 'all')}"
            case _:
                noun, place = _COUNTED[node["measure"].text]
                place = place.format(self.whose(node["side"]))
        return f"{plural(noun) if is_plural else noun} {place}"

    def amount(self, node: Node) -> str:
        if _is_count(node):
            return f"the number of {self._counted(node, True)}"
        match node.kind:
            case "number":
                return str(node.value)
            case "cause-amount":
                return self.measured
            case "named-number":
                return self.letter(node)
            case "amount":
                return self._arithmetic(node)
            case "per":
                return f"{_times(node['each'])}the number of {self._counted(node, True)}"
            case "multiple":
                return _times(node["each"]) + self.amount(node["term"])
            case "half":
                rounding = node["rounding"].text if "rounding" in node else "rounded up"
                return f"half of {self.amount(node['term'])} ({rounding})"
            case "combined":
                left = self.amount(node["left"])
                return f"the {node['how'].text} {left} and {self.amount(node['right'])}"
            case "of-shields":
                shields = self.target(node["shields"], "all")
                return shields.its("total " * shields.is_plural + term(node["number"].text))
            case "of-cards":
                return f"the total {term(node['number'].text)} of the revealed cards"
            case "of-side":
                words = _MEASURES[node["measure"].text].format(self.whose(node["side"]))
                return words.replace("enemy's Jarl", "enemy Jarl")
        return _TERMS[node.kind]

    def _arithmetic(self, node: Node) -> str:
        """Operations from left to right, with brackets where a reader would multiply first."""
        text, has_sum = self.amount(node["first"]), False
        for operation in node.each("rest"):
            operator = operation["operator"].text
            is_sum = operator in ("plus", "minus")
            text = f"({text})" if has_sum and not is_sum else text
            text += f" {operator} {self.amount(operation['term'])}"
            text += " (rounded up)" * (operator == "divided by")
            has_sum = is_sum
        return text

    def condition(self, node: Node) -> str:
        clauses = [clause.each("facts") for clause in node.each("clauses")]
        between = ", or if " if any(len(facts) > 1 for facts in clauses) else " or "
        return between.join(" and ".join(map(self._fact, facts)) for facts in clauses)

    def failure(self, node: Node) -> str:
        """A clause that starts with "if" or "unless", for when a condition is false."""
        facts = [fact for clause in node.each("clauses") for fact in clause.each("facts")]
        if len(facts) == 1:
            return f"if {self._fact(facts[0], True)}"
        return f"unless {self.condition(node).replace(', or if ', ', or ')}"

    def _fact(self, node: Node, is_denied: bool = False) -> str:
        is_denied ^= "is" in node and not node["is"].value
        verb = "is not" if is_denied else "is"
        match node.kind:
            case "not":
                return self._fact(node["fact"], not is_denied)
            case "result":
                result = node["result"].text
                denial = "did not " + {"won": "win", "lost": "lose", "tied": "tie"}[result]
                return f"you {denial if is_denied else result} {self.battle}"
            case "did":
                return f"{self.asked} do{' not' * is_denied}"
            case "chose":
                chose = "did not choose" if is_denied else "chose"
                return f"{self.chooser} {chose} {name(node['way'].text)}"
            case "prediction":
                return f"your prediction {verb} {node['outcome'].text}"
            case "phase-is":
                return f"it {verb} the {name(node['phase'].text)} phase"
            case "rune-is":
                return f"this turn's rune {verb} {name(node['rune'].text)}"
            case "none" | "exists":
                return self._exists(node["shields"], is_denied ^ (node.kind == "none"))
            case "compare":
                return self._compared(node, is_denied)
        raise KeyError(node.kind)

    def _exists(self, shields: Node, is_denied: bool) -> str:
        group, tests = shields["group"], shields.each("tests")
        if not is_open_group(shields):
            if is_bare(shields):
                there = "is not in play" if is_denied else "is in play"
                return self.one(group).does(there)
            return self.passes(self.target(shields.having("tests"), "a"), tests, is_denied)
        noun = self.described("shield", tests, "qualifying" * (group.kind == "qualifying"))
        self.mentions.last = None
        holder = "you have" if self.your == "your" else "they have"
        if group.kind == "battlefield" and group.value != selectors.OWN:
            holder = "the enemy has" if group.value == selectors.ENEMY else "there is"
        return f"{holder} {f'no {noun}' if is_denied else a(noun)}".replace("an other", "another")

    def _compared(self, node: Node, is_denied: bool) -> str:
        left, right = single(node["left"]), single(node["right"])
        sign = (
            node["comparison"].value
            ^ (selectors.LESS | selectors.EQUAL | selectors.MORE) * is_denied
        )
        if left.text == "own filled slots" and (sign, right.text) == (selectors.LESS, "9"):
            return f"{self.your} battlefield has an open slot"
        if left.text.endswith(" different faces") and (sign, right.text) == (selectors.EQUAL, "1"):
            return f"{self.whose(left['side'])} battle dice all show the same number"
        if _is_count(left) and left.kind != "count-shields" and right.kind == "number":
            if (sign, right.value) in ((selectors.EQUAL, 0), (selectors.LESS, 1)):
                return f"there are no {self._counted(left, True)}"
            if (sign, right.value) in ((selectors.MORE | selectors.EQUAL, 1), (selectors.MORE, 0)):
                return f"there is {some('1', self._counted(left, False))}"
            if (sign, right.value) == (selectors.EQUAL, 1):
                return f"there is just 1 {self._counted(left, False)}"
            bound = self.bound(sign, right).replace("less", "fewer")
            exactly = "exactly " if sign == selectors.EQUAL else ""
            return f"there are {exactly}{bound} {self._counted(left, True)}"
        return f"{self.amount(left)} is {self.bound(sign, right).replace('other than', 'not', 1)}"


def _times(factor: Node) -> str:
    return {1: "", 2: "twice "}.get(factor.value, f"{factor.value} times ")
