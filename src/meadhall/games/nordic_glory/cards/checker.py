"""Checks a card's tree for what the grammar alone cannot see: scope, placement and meaning."""

from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from meadhall.games.nordic_glory.cards.effects import amounts, selectors
from meadhall.games.nordic_glory.cards.syntax.grammar import FORMS, GRAMMAR, NEEDS
from meadhall.games.nordic_glory.cards.syntax.tree import FAULTY, LineError, Node, Sections
from meadhall.games.nordic_glory.model import effects, keys
from meadhall.games.nordic_glory.model.constants import (
    BATTLEFIELD,
    BOTTOM,
    DISCARD,
    ELEMENT,
    HAND,
    IN_DECK,
    LOOKING,
    NONE,
    ON_JARL,
    RITUALS,
    SHIELD,
    SHIELD_DECK,
    TOP,
)
from meadhall.kernel.bitsets import only

# What is in scope on each kind of card before its first line. See `NEEDS`.
_PIECE = {"piece"}
_OF_KIND = {
    "ritual": {"ritual", "played"},
    "jarl": {"jarl"},
    "element": set(),
    "shield": _PIECE | {"shield"},
    "keyword": _PIECE | {"keyword"},
}
# What a play section leaves in scope for the card's other sections.
_LASTING = {"host", "prediction"}
_TRANSFERS = ("discard", "keep", "place", "return-cards", "shuffle-cards", "attach-cards")
_ON_A_SIDE = ("shift-side", "double-side", "any-row", "lower-wins", "forbid-side")
# What may stand under "at the same time", besides damage: nothing that changes the board.
_GATHERING = ("damage", "choose", "remember", "roll", "roll-one", "if", "for-each", "repeat")
_STARTED_BY_A_PLAYER = ("answer", "activate", "activate-from-valhalla")
_ANSWERS = ("answer", "face-down")
_LONE_EXTREME = '"Highest" and "lowest" cannot be joined to another test by "or" or "not".'


class Subject(NamedTuple):
    """What the lines are on: the kind of card or definition, and whether it has a symbol."""

    kind: str
    has_symbol: bool = False


def check(sections: Sections, subject: Subject) -> list[LineError]:
    """Every fault in the lines, each of which has been parsed or else is FAULTY."""
    checker = _Checker(subject)
    checker.check(sections)
    return checker.errors


def whole_card_problems(sections: Sections, subject: Subject) -> Iterator[tuple[str, str]]:
    """The section and message for lines that are each valid, but could never act as they read."""
    headings = [routine.heading for routine in sections.trigger]
    kinds = [heading.kind for heading in headings]
    if not all(routine.actions for routine in sections.trigger):
        yield "trigger", "Each moment needs an instruction on the line below it."
    if kinds.count("activate-from-valhalla") > 1:
        yield "trigger", "A shield has at most one ability from Valhalla."
    if "face-down" in kinds and (sections.play or sections.standing or {*kinds} != {"face-down"}):
        yield "trigger", 'A face-down card does nothing else: all its headings are "face down".'
    if subject.kind != "ritual" or any(node.kind == "attach" for node in sections.walk()):
        return
    lasts = sections.lasts
    if (lasts is None and "next-time" not in kinds) or (lasts and lasts.kind == "this-turn"):
        phases = [
            heading["phase"] for heading in headings if heading.kind in ("each-turn", "activate")
        ]
        if any(p.value < RITUALS or (p.value == RITUALS and p.kind == "phase") for p in phases):
            yield "trigger", 'That phase next opens after the card has ended. Set "lasts".'
    elif not sections.standing and {*kinds} <= {"in-phase", "in-turns", *_ANSWERS}:
        yield (
            "lasts",
            (
                "This is for attachments, standing lines and triggers that repeat."
                " Give any other line its length of time at the end of that line."
            ),
        )


def starting_scope(subject: Subject, section: str, from_play: Set[str] = frozenset()) -> set[str]:
    """The keys of `NEEDS` in scope as a section starts, given those at the end of play."""
    scope = _OF_KIND.get(subject.kind, _PIECE) | {"board"} | (_LASTING & from_play)
    scope |= {"symbol"} if subject.has_symbol else set()
    if section == "play":
        return (
            scope | {"total"} | {"ritual": {"playing"}, "rune": {"rune"}}.get(subject.kind, set())
        )
    return scope | ({"rune"} if section == "standing" else {"total", "rune", "dice"})


def is_this(target: Node) -> bool:
    """Whether a target is a bare "this"."""
    return target.kind == "shields" and target["group"].kind == "this" and "tests" not in target


def is_on_host(action: Node) -> bool:
    """Whether an action changes only the host, and by no more than a plain number."""
    if "shields" not in action or action["shields"].text.removeprefix("every ") != "host":
        return False
    return "amount" not in action or action["amount"].text.isdecimal()


def _refuse_if(is_wrong: object, node: Node, message: str) -> None:
    if is_wrong:
        raise LineError.at(node, message)


def _is_hidden_test(cards: Node) -> bool:
    return "tests" in cards or ("kind" in cards and cards["kind"].value not in _BY_BACK)


_BY_BACK = frozenset(GRAMMAR["back-kind"].words.values())


class _Checker:
    def __init__(self, subject: Subject) -> None:
        self.errors: list[LineError] = []
        self._from_play: set[str] = set()
        self._subject = subject
        self._scope: set[str] = set()
        self._section = ""
        # The names given so far, each with its category, and those that stand for several shields.
        self._names: dict[str, str] = {}
        self._several: set[str] = set()
        self._ways: set[str] = set()
        self._is_lenient = False

    def check(self, sections: Sections) -> None:
        self._routine("play", sections.play, self._subject.kind != "jarl")
        self._from_play = self._scope
        if sections.lasts and sections.lasts.kind == "next-turn":
            self.errors.append(LineError.at(sections.lasts, 'Write "through next turn" here.'))
        self._routine("standing", sections.standing, False)
        for heading, actions in sections.trigger:
            self._begin("trigger")
            self._action(heading, ())
            self._lines(actions, heading.kind in (*_STARTED_BY_A_PLAYER, FAULTY))
        self._routine("upkeep", sections.upkeep, False, ("pay",))

    def _begin(self, section: str) -> None:
        self._section, self._is_lenient = section, False
        self._scope = starting_scope(self._subject, section, self._from_play)
        self._names, self._several, self._ways = {}, set(), set()

    def _routine(
        self,
        section: str,
        actions: Sequence[Node],
        may_require: bool,
        within: tuple[str, ...] = (),
    ) -> None:
        self._begin(section)
        self._lines(actions, may_require, within)

    def _lines(self, actions: Sequence[Node], at_top: bool, within: tuple[str, ...] = ()) -> None:
        for action in actions:
            at_top &= action.kind in ("require", "pay", FAULTY)
            self._action(action, ("top",) if at_top else within)

    def _action(self, action: Node, within: tuple[str, ...]) -> None:
        """Check an action and its body. `within` has the kinds of the actions that it is under."""
        try:
            self._phrase(action)
            if action.kind != FAULTY:
                self._placement(action, within)
        except LineError as error:
            self.errors.append(error)
        self._give(action)
        inner = (*(kind for kind in within if kind != "top"), action.kind)
        for branch in (*action.each("body"), *action.each("otherwise")):
            for index, each in enumerate(branch.each("actions")):
                is_price = action.kind == "may" and index == 0 and branch is action["body"]
                self._action(each, (*inner, "pay") if is_price else inner)

    def _give(self, action: Node) -> None:
        """Bring into scope what an action or heading gives, even if it is at fault."""
        if action.kind == FAULTY:  # It might have given anything, so later lines are not blamed.
            self._scope |= set(NEEDS)
            self._is_lenient = True
            return
        self._scope |= set(FORMS[action.kind].gives.split())
        self._scope |= (
            set(FORMS[action["event"].kind].gives.split()) if "event" in action else set()
        )
        self._ways |= {way.text for way in action.each("ways")}
        for name in action.each("name"):
            self._names[name.text] = GRAMMAR[name.kind].declares
            if action.kind == "choose" and "count" in action and action["count"].value > 1:
                self._several.add(name.text)

    def _phrase(self, node: Node) -> None:
        """Check a phrase and those within it, but not the actions of its body."""
        form = FORMS.get(node.kind)
        for need in form.needs.split() if form else ():
            _refuse_if(need not in self._scope, node, NEEDS[need])
        if node.kind in ("named-shields", "named-number") and not self._is_lenient:
            is_known = self._names.get(node.text) == node.kind
            _refuse_if(not is_known, node, f'"{node.text}" is not {GRAMMAR[node.kind].noun} here.')
        scope = self._scope
        if node.kind in ("all-cards", "some-cards", "filter", "count-cards"):
            self._scope = scope - {"board"}
        elif node.kind == "shields":
            self._scope = scope | {"board"}
        try:
            for slot, children in node.slots.items():
                for child in children if slot not in ("body", "otherwise") else ():
                    if slot != "holder" or not is_this(child):
                        self._phrase(child)
                if slot == "event":  # The heading's condition may speak of it.
                    self._scope = scope | set(FORMS[children[0].kind].gives.split())
            self._meaning(node)
        finally:
            self._scope = scope

    def _meaning(self, node: Node) -> None:
        """The checks that belong to single forms."""
        match node.kind:
            case "of-side" if node["measure"].value == amounts.TOTAL:
                _refuse_if("total" not in self._scope, node["measure"], NEEDS["total"])
            case "number-test" | "counter-test":
                self._limit(node)
            case "shields":
                extremes = [test for test in node.walk() if test.kind == "extreme"]
                message = 'A group can have only one "highest" or "lowest".'
                _refuse_if(len(extremes) > 1, extremes[-1] if extremes else node, message)
            case "alternatives" | "not-test" if (
                node.kind == "not-test" or len(node.each("tests")) > 1
            ):
                for test in node.walk():
                    _refuse_if(test.kind == "extreme", test, _LONE_EXTREME)
            case "swap-rows":
                is_same = node["one"].value == node["other"].value
                _refuse_if(is_same, node["other"], "Name two different rows.")
            case "swap":
                for shields in (node["one"], node["other"]):
                    group = shields["group"]
                    is_group = (
                        group.kind in ("battlefield", "qualifying") or group.text in self._several
                    )
                    message = (
                        'A swap takes two single shields, each picked with "choose", or the host.'
                    )
                    _refuse_if(is_group, shields, message)
            case "offer":
                self._offer(node.each("ways"))
            case "attach":
                _refuse_if(
                    "host" in self._scope and not self._is_lenient,
                    node,
                    "A card attaches once, in its play section.",
                )
            case "predict":
                _refuse_if(
                    "prediction" in self._scope and not self._is_lenient,
                    node,
                    "A card predicts once, as it is played (R26).",
                )
            case "shift-shield" if "row" in node:
                _refuse_if(node["stat"].value != effects.DR, node["row"], "Only DR can name a row.")
            case "shift-side" if node["stat"].value == effects.TOTAL and "playing" in self._scope:
                term = node["amount"]["first"]
                message = "Shields are counted for a total at scoring: put this under standing."
                _refuse_if(term.kind in ("per", "count-shields"), term, message)
            case "search":
                self._transfer(node, IN_DECK, node["place"].value)
            case kind if kind in _TRANSFERS:
                self._transfer(node, start_of(node["pile"]), end_of(node))
        for name in node.each("name"):
            other = self._names.get(name.text, GRAMMAR[name.kind].declares)
            message = f'"{name.text}" is already the name of something else.'
            _refuse_if(other != GRAMMAR[name.kind].declares, name, message)

    def _limit(self, test: Node) -> None:
        limit = test["limit"]
        # Each test would ask the one within it of every shield, so the cost would multiply.
        for inner in limit.walk():
            message = 'A test cannot hold another "where". Give that a name first, with "remember".'
            _refuse_if("tests" in inner, inner, message)
        number = test["number"].value if "number" in test else NONE
        if number in (selectors.DAMAGE, selectors.ROW, selectors.COLUMN):
            _refuse_if("board" not in self._scope, test, NEEDS["board"])
        if number in (selectors.ROW, selectors.COLUMN) and limit.kind == "number":
            message = f"This number must be from 1 to 3, not {limit.value}."
            _refuse_if(not 1 <= limit.value <= 3, limit, message)

    def _offer(self, ways: Sequence[Node]) -> None:
        message = 'Expected "or" here. Each way is one word, as in "offer mend or study".'
        _refuse_if(len(ways) == 1, ways[0], message)
        _refuse_if(
            len(ways) > keys.WAY.size, ways[-1], f"An offer has at most {keys.WAY.size} ways."
        )
        for index, way in enumerate(ways):
            is_taken = way.text in self._ways or way.text in [w.text for w in ways[:index]]
            _refuse_if(is_taken, way, GRAMMAR["new-way"].error)

    def _transfer(self, node: Node, start: int, end: int) -> None:
        cards = node["cards"]
        place = node["place"] if "place" in node else node["pile"]
        is_to_deck = end in (TOP, BOTTOM, IN_DECK)
        message = "Nothing goes back to a deck from Valhalla (§5.1)."
        _refuse_if(start == DISCARD and is_to_deck, place, message)
        is_across = node.kind == "keep" and "side" in node["pile"] and node["pile"]["side"].value
        _refuse_if(start == end and not is_across, place, "Those cards are there already.")
        message = "Only shields lie in Valhalla, or are placed."
        if end == ON_JARL:
            message = "Only Element cards go on a Jarl."
        elif start == IN_DECK and end != BATTLEFIELD:
            message = "That deck holds no such cards."
        _refuse_if(kinds_of(node, start, end) == 0, place, message)
        message = 'A search is not random. Write "reveal from" the deck "until" a card instead.'
        _refuse_if(start == IN_DECK and "random" in cards, cards, message)
        _refuse_if("name" in node and end != BATTLEFIELD, place, 'Only what is placed has an "as".')

    def _placement(self, action: Node, within: tuple[str, ...]) -> None:
        """The checks on where an action stands."""
        kind, is_standing = action.kind, self._section == "standing"
        message = (
            '"require" goes at the top of play or of an ability, and "stay while" under standing.'
        )
        _refuse_if(kind == "require" and within != ("top",), action, message)
        _refuse_if(kind == "stay" and (within or not is_standing), action, message)
        message = "Only an attachment has a condition for staying."
        _refuse_if(kind == "stay" and "host" not in self._scope, action, message)
        message = 'Write "otherwise" at the start of the line after an "if" or a "may".'
        _refuse_if(kind == "otherwise", action, message)
        message = 'An attachment always attaches. Put its condition in a "require" line.'
        _refuse_if(kind == "attach" and set(within) - {"have-enemy"}, action, message)
        message = 'Only damage, and picking what it hits, can go under "at the same time".'
        _refuse_if("together" in within and kind not in _GATHERING, action, message)
        message = 'This is already under "each player".'
        _refuse_if(kind == "each-player" and kind in within, action, message)
        if "pay" in within and "cards" in action and "up-to" not in action["cards"]:
            is_hidden = (
                kind == "search" or _is_hidden_test(action["cards"]) or kind == "attach-cards"
            )
            message = (
                'A price, or the first thing after "may", cannot depend on what hidden cards are.'
                ' Write "up to" before the number, or leave out "may".'
            )
            _refuse_if(
                is_hidden and (kind == "search" or start_of(action["pile"]) != DISCARD),
                action["cards"],
                message,
            )
        for duration in action.each("duration"):
            message = 'A standing line holds for as long as its card does: set "lasts".'
            _refuse_if(is_standing, duration, message)
            message = 'Only what a side has can wait for next turn. Write "through next turn".'
            _refuse_if(duration.kind == "next-turn" and kind not in _ON_A_SIDE, duration, message)
        if is_standing:
            self._standing(action, within)

    def _standing(self, action: Node, within: tuple[str, ...]) -> None:
        allowed = FORMS[action.kind].standing
        _refuse_if(
            allowed == "no" or (allowed == "host" and ("if" in within or not is_on_host(action))),
            action,
            "A standing line can raise or lower a number, ban something or grant a move. It can"
            ' set, double or halve only for the host, with a plain number and no "if" or "where".'
            " Put this one under play or trigger.",
        )


def start_of(pile: Node) -> int:
    """The place that a pile phrase names."""
    return LOOKING if pile.kind == "seen-cards" else pile["place"].value


def end_of(transfer: Node) -> int:
    """The place that an action puts its cards in."""
    ends = {"discard": DISCARD, "keep": HAND, "place": BATTLEFIELD}
    ends |= {"shuffle-cards": IN_DECK, "attach-cards": ON_JARL}
    return ends[transfer.kind] if transfer.kind in ends else transfer["place"].value


def kinds_of(transfer: Node, start: int, end: int) -> int:
    """The bitset of the kinds of card that an action names, and that can go from and to there."""
    cards = transfer["cards"]
    kinds = cards["kind"].value if "kind" in cards else only(SHIELD) | selectors.RITUAL_DECK_KINDS
    if start == IN_DECK:
        is_shields = transfer["deck"]["back"].value == SHIELD_DECK
        kinds &= only(SHIELD) if is_shields else selectors.RITUAL_DECK_KINDS
    if start == DISCARD or end == BATTLEFIELD:
        kinds &= only(SHIELD)
    return kinds & only(ELEMENT) if end == ON_JARL else kinds
