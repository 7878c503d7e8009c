"""Words for a run of actions: its conditions and loops, and the picks that are folded in."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile

from meadhall.games.nordic_glory.cards.syntax.tree import Node
from meadhall.games.nordic_glory.cards.text.actions import ActionWriter
from meadhall.games.nordic_glory.cards.text.addressing import addressed
from meadhall.games.nordic_glory.cards.text.english import Clause, Noun, run_on, third_person
from meadhall.games.nordic_glory.cards.text.mentions import Referent
from meadhall.games.nordic_glory.cards.text.nouns import is_bare

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
# The slots in which an action has the shields that it acts on.
_OBJECTS = ("shields", "target", "one", "other", "holder")


def _body(node: Node, slot: str = "body") -> tuple[Node, ...]:
    return node[slot].each("actions")


def _uses(action: Node, name: str) -> bool:
    return any(node.kind == "named-shields" and node.text == name for node in action.walk())


def _can_fold(name: str, rest: Sequence[Node]) -> bool:
    """Whether the next action acts on this pick and on those between, in the order of picking."""
    picks = list(takewhile(lambda action: action.kind == "choose", rest))
    if len(picks) == len(rest) or "body" in rest[len(picks)]:
        return False
    # "Another" needs no name for the earlier pick, but any other test of it does.
    if any(_uses(pick, name) and not pick.text.endswith(f"other than {name}") for pick in picks):
        return False
    slots = rest[len(picks)].slots
    objects = [slots[slot][0] for slot in slots if slot in _OBJECTS]
    groups = [node["group"] if is_bare(node) else node for node in objects]
    names = [name, *(pick["name"].text for pick in picks)]
    return [g.text for g in groups if g.kind == "named-shields" and g.text in names] == names


def _without_idle_stops(actions: Sequence[Node]) -> list[Node]:
    """Leave out "stop unless NAME" where all that follows needs that pick anyway."""
    picks = {action["name"].text for action in actions if action.kind == "choose"}

    def is_idle(index: int, action: Node) -> bool:
        name = action["condition"].text if action.kind == "stop" else ""
        rest = [each for each in actions[index + 1 :] if each.kind not in ("roll-one", "choose")]
        return bool(rest) and name in picks and all(_uses(each, name) for each in rest)

    return [action for index, action in enumerate(actions) if not is_idle(index, action)]


class RoutineWriter(ActionWriter):
    """Writes runs of actions as clauses."""

    def __init__(self, kind: str) -> None:
        super().__init__(kind)
        self._picks: list[str] = []
        # What each "may" offers and each price asks, to that player, by the identity of its node.
        self.offers: dict[int, str] = {}

    def begin(self, actions: Sequence[Node]) -> None:
        """Start a section or a trigger, which has names of its own."""
        nodes = [node for action in actions for node in action.walk() if node.kind == "choose"]
        self._picks = list(dict.fromkeys(node["name"].text for node in nodes))

    def clauses(self, actions: Sequence[Node], is_whole: bool = False) -> list[Clause]:
        """Write some actions. `is_whole` says that nothing follows them in their section."""
        actions, clauses = _without_idle_stops(actions), list[Clause]()
        for index, action in enumerate(actions):
            rest = actions[index + 1 :]
            if action.kind == "stop" and is_whole and rest and all("body" not in n for n in rest):
                condition = self._if(action["condition"])
                text = f"{condition}, {run_on(self.clauses(rest, True))}"
                return [*clauses, Clause(text, False, True)]
            if action.kind == "choose":
                clauses += self._choose(action, rest)
            elif "body" in action:
                clauses += self._control(action)
            else:
                self._add(clauses, self._single(action))
        if is_whole and (leftovers := self.leftovers()):
            clauses.append(Clause(leftovers))
        return clauses

    def _add(self, clauses: list[Clause], clause: Clause) -> None:
        """Append a clause, or merge it into the one before if both say what a shield has."""
        before = clauses[-1] if clauses else Clause("")
        subject, has, gained = clause.text.partition(" has ")
        is_alike = has and has in before.text and not (before.is_order or before.is_compound)
        if is_alike and (subject == "it" or before.text.startswith(subject + has)):
            lasts = f" {self.usual_duration}"
            is_shared = before.text.endswith(lasts) and clause.text.endswith(lasts)
            start = before.text.removesuffix(lasts) if is_shared else before.text
            comma = "," * (" in place of " in start or " as a " in start)
            clauses[-1] = Clause(f"{start}{comma} and {gained}", False)
        else:
            clauses.append(clause)

    def _if(self, condition: Node) -> str:
        if condition.text in self._picks:
            self.mentions.last = self.mentions.known[f"name {condition.text}"]
            return "if one was picked"
        return f"if {self.condition(condition)}"

    def _single(self, node: Node) -> Clause:
        match node.kind:
            case "stop":
                return Clause(f"stop here {self.failure(node['condition'])}", not self.wants_order)
            case "require":
                verb = "play" if self.kind in ("ritual", "element") else "use"
                return Clause(f"{verb} this only if {self.condition(node['condition'])}", False)
            case "stay":
                return Clause(f"discard this card {self.failure(node['condition'])}", False)
        clause = self.action(node)
        if node.kind == "mark" and is_bare(node["shields"]) and self.mentions.last:
            is_plural = self.mentions.last.is_plural
            self.mentions.known["marked"] = Referent(
                "the marked shield" + "s" * is_plural, is_plural
            )
        if "name" in node and node.kind != "remember":
            counted = next(iter(node.each("cards")), node)
            is_plural = counted.kind == "all-cards" or any(
                amount.text != "1" for amount in counted.each("amount")
            )
            self.mentions.last = self._bind(node, "the new shield" + "s" * is_plural, is_plural)
        return clause

    def _bind(self, node: Node, description: str, is_plural: bool = False) -> Referent:
        referent = Referent(description, is_plural)
        self.mentions.known[f"name {node['name'].text}"] = referent
        return referent

    def _choose(self, node: Node, rest: Sequence[Node]) -> list[Clause]:
        """Write a pick, unless the action that follows it can say it."""
        name, count = node["name"].text, node["count"].value if "count" in node else 1
        quantity = f"up to {count}" if "up-to" in node else "a" if count == 1 else str(count)
        picked = self.target(node["shields"], quantity)
        if "random" in node and picked.text.startswith(("a ", "an ")):
            picked = Noun(f"a random {picked.text.partition(' ')[2]}")
        elif "random" in node:
            picked = Noun(f"{picked.text} (picked at random)", picked.is_plural)
        order = self._picks.index(name)
        which = "picked" if len(self._picks) == 1 else name
        which = _ORDINALS[order] if 1 < len(self._picks) <= len(_ORDINALS) else which
        referent = self._bind(node, f"the {which} shield{'s' * (count > 1)}", count > 1)
        referent.has_rivals, self.mentions.last = len(self._picks) > 1, referent
        if _can_fold(name, rest):
            referent.introduction = picked
            return []
        return [Clause(f"pick {picked.text.replace('(picked at random)', 'at random')}")]

    @contextmanager
    def _acting(self, your: str, actors: str) -> Iterator[None]:
        """Write what follows as orders to a player, with these possessives."""
        before = self.your, self.actors, self.wants_order
        self.your, self.actors, self.wants_order = your, actors, True
        yield
        self.your, self.actors, self.wants_order = before

    def _control(self, node: Node) -> list[Clause]:
        body = _body(node)
        match node.kind:
            case "if":
                start = self._if(node["condition"])
                if not self.usual_duration and start.startswith("if "):
                    start = start.replace("if ", "while ")
                clause = Clause(f"{start}, {run_on(self.clauses(body))}", False, True)
                return [clause, *self._otherwise(node, "otherwise")]
            case "may":
                return self._may(node)
            case "must":
                return [self._must(node)]
            case "pay":
                with self._acting(self.your, self.actors):
                    price = self.offers[id(node)] = run_on(self.clauses(body))
                if self.wants_order:
                    return [Clause(price)]
                return [Clause(f"{price} (if you cannot, stop here)")]
            case "have-enemy":
                with self._acting(self.your, "their"):
                    return [_done_by("the enemy", self.clauses(body))]
            case "each-player":
                with self._acting("their", "their"):
                    return [_done_by("each player", self.clauses(body))]
            case "instead":
                clauses = self.clauses(body)
                if len(clauses) == 1 and not clauses[0].is_compound:
                    return [clauses[0]._replace(text=f"{clauses[0].text} instead")]
                return [Clause(f"instead {run_on(clauses)}", False, True)]
            case "together":
                text = run_on(self.clauses(body)).replace(", then deal", " and deal")
                return [Clause(f"{text}; all this damage is dealt at once", False, True)]
        return [Clause(self._loop(node), False, True)]

    def _loop(self, node: Node) -> str:
        match node.kind:
            case "for-each":
                start = f"for {self.target(node['shields']).text}"
                self.mentions.last = self._bind(node, "that shield")
                return f"{start}, {run_on(self.clauses(_body(node)))}"
            case "repeat-at-will":
                start = "do this once, and again as often as you like"
            case "repeat":
                times = self.so_many(node["amount"], "time")
                start = f"do this {times.replace('a time', 'once', times.startswith('a time'))}"
            case _:
                raise KeyError(node.kind)
        self.mentions.last = None
        return f"{start}: {run_on(self.clauses(_body(node)))}"

    def _may(self, node: Node) -> list[Clause]:
        player = self.player(node["player"]).text
        self.asked = asked = "you" if player == "you" else "they"
        with self._acting(self.your, "your" if player == "you" else "their"):
            clauses = self.clauses(_body(node))
        first, *others = clauses
        words = run_on(clauses) if first.is_order else f"choose this: {run_on(clauses)}"
        self.offers[id(node)] = addressed(words, asked == "they", self.your == "their")
        offer = first.text if first.is_order else f"choose this: {first.text}"
        written = [Clause(f"{player} may {offer}", False, not first.is_order)]
        if others:
            then = run_on(others) if asked == "you" else _done_by("the enemy", others).text
            written.append(Clause(f"if {asked} do, {then}", False, True))
        return written + self._otherwise(node, f"if {asked} do not")

    def _must(self, node: Node) -> Clause:
        player = self.player(node["player"]).text
        with self._acting(self.your, "your" if player == "you" else "their"):
            clauses = self.clauses(_body(node))
        if all(clause.is_order for clause in clauses):
            return Clause(f"{player} must {run_on(clauses)}", False)
        return Clause(f"{player} must do this: {run_on(clauses)}", False, True)

    def _otherwise(self, node: Node, start: str) -> list[Clause]:
        if "otherwise" not in node:
            return []
        self.mentions.last = None
        return [Clause(f"{start}, {run_on(self.clauses(_body(node, 'otherwise')))}", False, True)]


def _done_by(player: str, clauses: Sequence[Clause]) -> Clause:
    if len(clauses) == 1 and clauses[0].text.startswith(
        ("they may ", "they must ", "they cannot ")
    ):
        return Clause(player + clauses[0].text.removeprefix("they"), False)
    if all(clause.is_order for clause in clauses):
        done = [Clause(third_person(clause.text)) for clause in clauses]
        return Clause(f"{player} {run_on(done)}", False)
    return Clause(f"for {player}: {run_on(clauses)}", False, True)
