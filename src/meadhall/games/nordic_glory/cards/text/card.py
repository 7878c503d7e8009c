"""Makes the whole text of a card from its sections, with the headings of its triggers."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from meadhall.games.nordic_glory.cards.syntax.tree import Node, Routine, Sections
from meadhall.games.nordic_glory.cards.text.actions import duration
from meadhall.games.nordic_glory.cards.text.english import (
    Clause,
    Noun,
    a,
    name,
    run_on,
    sentence,
)
from meadhall.games.nordic_glory.cards.text.mentions import Referent
from meadhall.games.nordic_glory.cards.text.nouns import is_bare, is_open_group
from meadhall.games.nordic_glory.cards.text.routines import RoutineWriter

# For each event: what its subject does, and what an action that alters it calls it.
_EVENTS = {
    "damaged": ("is damaged", ""),
    "would-be-damaged": ("would be damaged", "that damage"),
    "would-fall": ("would fall to 0 Defense", "that damage"),
    "healed": ("is healed", ""),
    "would-be-healed": ("would be healed", "that healing"),
    "destroyed": ("is destroyed", ""),
    "would-be-destroyed": ("would be destroyed", "that"),
    "returned": ("returns to its owner's hand", ""),
    "would-return": ("would return to its owner's hand", "that"),
    "placed": ("comes into play", ""),
    "would-place": ("would put {} into play", "that card"),
    "would-move": ("would move", "that move"),
    "moved": ("moves", ""),
    "picked": ("is picked", "that pick"),
    "plays": ("plays {}", "that card"),
    "draws": ("draws {}", ""),
    "would-draw": ("would draw {}", "that draw"),
    "discards": ("discards {} from hand", ""),
    "would-discard": ("would discard from hand", "that discard"),
    "wins": ("wins a battle", ""),
    "loses": ("loses a battle", ""),
    "rolls": ("rolls {}", ""),
    "would-roll": ("would roll {}", "that roll"),
    "tie": ("a battle is tied", ""),
    "rune-rolled": ("the rune die is rolled", ""),
    "rune-settled": ("the turn's rune is {}", ""),
}
# What the amount of an event measures, whether it has happened or would happen.
_MEASURED = {
    "damaged": "the damage",
    "fall": "the damage",
    "healed": "the healing",
    "draw": "the number to be drawn",
    "wins": "the margin",
    "loses": "the margin",
    "discard": "the number to be discarded",
    "roll": "that die's number",
    "rolls": "that die's number",
}
_MOMENTS = {
    "first-roll": "after the battle dice are first rolled",
    "last-roll": "just before the totals are compared",
    "turn-end": "at the end of each turn",
}
# The headings that act once, or when a player says so, whatever Lasts says.
_TIMELESS = ("in-phase", "in-turns", "answer", "face-down")
_ONCE_IN_PLAY = ("this is placed", "this is destroyed", "this returns", "host is destroyed")
_PLAYED = {"element": "when you play this", "rune": "when this rune is rolled"}


def make_text(sections: Sections, kind: str) -> str:
    """The text for checked lines on this kind of card or definition. It is empty for no lines."""
    return " ".join(_CardWriter(sections, kind).sentences())


def ability_text(sections: Sections, routine: Routine, kind: str) -> str:
    """The text for one of a card's triggers."""
    return " ".join(map(sentence, _CardWriter(sections, kind).trigger(routine)))


def offer_texts(sections: Sections, kind: str) -> dict[int, str]:
    """The words for each "may", each price and the upkeep, by the identity of its node or lines."""
    writer = _CardWriter(sections, kind)
    writer.sentences()
    return writer.offers


class _CardWriter(RoutineWriter):
    def __init__(self, sections: Sections, kind: str) -> None:
        super().__init__(kind)
        self._sections = sections
        self._attaches = any(node.kind == "attach" for node in sections.walk())
        self._unless_stated = "while this is attached" if self._attaches else "this turn"  # R42
        self._waits = any(routine.heading.kind == "next-time" for routine in sections.trigger)

    def sentences(self) -> list[str]:
        sections = self._sections
        parts = self._play(sections.play) + self._standing(sections.standing)
        for routine in sections.trigger:
            parts += self.trigger(routine)
        if self._attaches and sections.lasts:
            parts.append(f"this card stays {duration(sections.lasts)}")
        if sections.upkeep:
            self.offers[id(sections.upkeep)] = self._price(sections.upkeep)
            parts.append(f"upkeep: {self.offers[id(sections.upkeep)]}")
        return [sentence(part) for part in parts]

    def _in_force(self) -> str:
        """The opening words that say how long the standing lines and triggers last, if any."""
        if self.kind == "element":
            return "while this is on your Jarl, "
        if self.kind != "ritual" or self._attaches:
            return ""
        if self._sections.lasts:
            return f"{duration(self._sections.lasts)}, "
        return "while this card waits, " if self._waits else "this turn, "

    def _price(self, actions: Sequence[Node]) -> str:
        self.usual_duration = self._unless_stated
        self.begin(actions)
        with self._acting(self.your, self.actors):
            return run_on(self.clauses(actions))

    def _opening(self, actions: Sequence[Node]) -> tuple[list[str], list[str], Sequence[Node]]:
        """The conditions and the prices that some actions start with, and the other actions."""
        opening = list(takewhile(lambda action: action.kind in ("require", "pay"), actions))
        conditions = [self.condition(node["condition"]) for node in opening if "condition" in node]
        with self._acting(self.your, self.actors):
            prices = [run_on(self.clauses([node])) for node in opening if node.kind == "pay"]
        return conditions, prices, actions[len(opening) :]

    def _play(self, actions: Sequence[Node]) -> list[str]:
        if not actions:
            return []
        self.usual_duration = self._unless_stated
        self.begin(actions)
        if self.kind == "rune":
            return self._offered(f"{_PLAYED['rune']}, ", actions)
        conditions, prices, rest = self._opening(actions)
        parts = [f"play this only if {' and '.join(conditions)}"] * bool(conditions)
        parts += [f"to play this, {', and '.join(prices)}"] * bool(prices)
        clauses = self.clauses(rest, is_whole=True)
        if self.kind == "element" and clauses:
            return parts + _under(f"{_PLAYED['element']}, ", clauses)
        return parts + [clause.text for clause in clauses]

    def _standing(self, actions: Sequence[Node]) -> list[str]:
        self.usual_duration, start = "", self._in_force()
        clauses = self.clauses(actions)
        moods = {(clause.is_order, clause.is_compound) for clause in clauses}
        if start and moods in ({(True, False)}, {(False, False)}):
            return [start + ", and ".join(clause.text for clause in clauses)]
        return [start * (not each.text.startswith("otherwise")) + each.text for each in clauses]

    def trigger(self, routine: Routine) -> list[str]:
        heading = routine.heading
        actions: Sequence[Node] = routine.actions
        self.usual_duration = self._unless_stated
        self.is_triggered = True
        is_after = "phase" in heading and heading["phase"].text == "resolution"
        self.battle = "the battle" if is_after else "the last battle"
        self.begin(actions)
        if self.mentions.last is not self.mentions.known["host"]:
            self.mentions.last = None
        start = "" if heading.kind in _TIMELESS else self._in_force()
        limit = f"{heading['limit'].text}, " if "limit" in heading else ""
        if heading.kind.startswith("activate"):
            if heading.kind == "activate-from-valhalla":
                start += f"while {self.mentions.mention(self.mentions.known['this']).text}"
                start += " is in your Valhalla, "
            phase = f"in the {name(heading['phase'].text)} phase, "
            return self._offered(start + limit + phase, actions)
        if heading.kind == "answer":
            instead = "instead " * bool(self._sections.play or self._sections.standing)
            start = f"you may {instead}play this from your hand when {self._event(heading)}"
            conditions, prices, actions = self._opening(actions)
            start += "".join(f", if {each}" for each in conditions)
            parts = [start, *(f"to play it, {price}" for price in prices)]
            clauses = self.clauses(actions, is_whole=True)
            return parts + (_under("if you do, ", clauses) if clauses else [])
        if heading.kind == "face-down":
            start = f"when {self._event(heading)}, reveal this card and "
            self.mentions.last = None
            is_first = routine is self._sections.trigger[0]
            clauses = self.clauses(actions, is_whole=True)
            start = start if clauses[0].is_order else start.removesuffix(" and ") + ": "
            return ["play this face down"] * is_first + _under(start, clauses)
        moment = self._moment(heading)
        if heading.kind == "next-time" and not self._sections.lasts:
            start = ""
        elif heading.kind == "turn-end" and start == "this turn, ":
            start, moment = "", "at the end of this turn"
        return _under(f"{start}{limit}{moment}, ", self.clauses(actions, is_whole=True))

    def _offered(self, start: str, actions: Sequence[Node]) -> list[str]:
        """An ability that the player may use, for its price if it has one."""
        conditions, prices, actions = self._opening(actions)
        start += f"if {' and '.join(conditions)}, " * bool(conditions)
        with self._acting(self.your, self.actors):
            clauses = self.clauses(actions, is_whole=True)
        price = " and ".join(prices)
        if not clauses:
            return [f"{start}you may {price or 'use this, to no effect'}"]
        if price and clauses[0].is_order:
            return _under(f"{start}you may {price} to ", clauses)
        if price:
            return [f"{start}you may {price}", *_under("if you do, ", clauses)]
        return _under(f"{start}you may {'' if clauses[0].is_order else 'use this: '}", clauses)

    def _moment(self, heading: Node) -> str:
        phase = f"{name(heading['phase'].text)} phase" if "phase" in heading else ""
        match heading.kind:
            case "in-turns":
                count = heading["count"].value
                return f"{'next turn' if count == 1 else f'in {count} turns'}, as the {phase} opens"
            case "in-phase" if heading["phase"].text == "resolution":
                return "in Resolution"
            case "in-phase":
                return f"as the next {phase} opens"
            case "each-turn" if self._attaches:
                return f"now, and as each later turn's {phase} opens"
            case "each-turn":
                return f"as each {phase} opens"
            case "when":
                is_once = "limit" in heading or heading["event"].text.startswith(_ONCE_IN_PLAY)
                return f"{'when' if is_once else 'whenever'} {self._event(heading)}"
            case "next-time":
                return f"the next time that {self._event(heading)}"
        return _MOMENTS[heading.kind]

    def _event(self, heading: Node) -> str:
        """A heading's event, with its condition."""
        event = heading["event"]
        predicate, self.pending = _EVENTS[event.kind]
        self.measured = _MEASURED.get(event.kind.removeprefix("would-").removeprefix("be-"), "")
        text = predicate.format(self._object(event))
        if "who" in event:
            text = self.player(event["who"]).does(text)
        elif "target" in event or "side" in event:
            text = self._subject(event).does(text)
        for cause in map(self._cause, event.each("cause")):
            is_discard = event.kind == "would-discard"
            text += f" {cause.replace('by ', 'because of ', 1) if is_discard else cause}"
        return text + "".join(f", if {self.condition(c)}" for c in heading.each("condition"))

    def _subject(self, event: Node) -> Noun:
        """What an event happens to, which the lines then call "it"."""
        target = event["target"] if "target" in event else replace(event, kind="jarl")
        noun = self.target(target, "a")
        is_known = target.kind == "jarl" or (is_bare(target) and not is_open_group(target))
        if not is_known or self.mentions.last is None or self.mentions.last.is_plural:
            what = {"both-jarls": "Jarl", "anything": "shield or Jarl"}.get(target.kind, "shield")
            self.mentions.last = Referent(f"that {what}")
        self.mentions.known["it"] = self.mentions.last
        return noun

    def _object(self, event: Node) -> str:
        if "filter" in event or "kind" in event:
            self.mentions.last = None
            return a(self.card(next(iter(event.each("filter")), event)))
        if "face" in event:
            face = event["face"].text
            return "a battle die" if face == "die" else f"a {face} on a battle die"
        return name(event["rune"].text) if "rune" in event else ""

    def _cause(self, cause: Node) -> str:
        match cause.kind:
            case "by-cards":
                whose = {"own": "one of your cards", "enemy": "an enemy card"}
                return f"by {whose.get(cause['side'].text, 'a card')}"
            case "by-player":
                return f"by {self.player(cause['player']).text}"
        return cause.text


def _under(start: str, clauses: Sequence[Clause]) -> list[str]:
    """Sentences for the clauses under a heading. Those that can share its sentence do."""
    plain = list(takewhile(lambda clause: not clause.is_compound, clauses)) or clauses[:1]
    rest = ["then " * (not each.is_compound) + each.text for each in clauses[len(plain) :]]
    return [start + run_on(plain), *rest]
