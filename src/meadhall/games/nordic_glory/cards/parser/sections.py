"""Parses a card's sections to trees: it gathers lines into blocks, and under headings."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from meadhall.games.nordic_glory.cards.parser.line_parser import Lexicon, Names, parse_line, tidy
from meadhall.games.nordic_glory.cards.syntax.tree import (
    FAULTY,
    LineError,
    Node,
    Routine,
    Sections,
    SourceLine,
)

SECTIONS = ("play", "lasts", "standing", "trigger", "upkeep")
MAX_BLOCKS = 8

_HEADING_WORDS = ("in", "each", "after", "at", "when", "whenever", "once", "the", "answer", "face")


def parse_sections(texts: Mapping[str, str], lexicon: Lexicon, errors: list[LineError]) -> Sections:
    """Parse the text of each section. A faulty line adds to `errors`, and the rest are read."""
    play, lasts, standing, trigger, upkeep = (
        _SectionParser(name, texts.get(name, ""), lexicon, errors) for name in SECTIONS
    )
    return Sections(
        play.actions(), lasts.duration(), standing.actions(), trigger.routines(), upkeep.actions()
    )


class _SectionParser:
    def __init__(self, name: str, text: str, lexicon: Lexicon, errors: list[LineError]) -> None:
        typed = (line.strip().replace("\t", " ") for line in text.splitlines())
        self._lines = [SourceLine(name, n, line) for n, line in enumerate(typed, 1) if tidy(line)]
        self._lexicon, self._errors = lexicon, errors
        self._names: Names = frozenset()

    def duration(self) -> Node | None:
        nodes = [self._take("duration") for _ in list(self._lines)]
        return nodes[-1] if nodes and nodes[-1].kind != FAULTY else None

    def routines(self) -> tuple[Routine, ...]:
        routines = []
        while self._lines:
            self._names = frozenset()  # A trigger picks when it acts (R41).
            heading = self._take("heading")
            inline = heading["then"].each("line") if "then" in heading else ()
            first = self._closed(inline[0], 0).each("actions") if inline else ()
            bare = {name: nodes for name, nodes in heading.slots.items() if name != "then"}
            routines.append(Routine(replace(heading, slots=bare), self.actions(first)))
        return tuple(routines)

    def actions(self, first: Sequence[Node] = (), depth: int = 0) -> tuple[Node, ...]:
        """The actions up to the next heading, or within a block, up to its "end" or "otherwise"."""
        actions = list(first)
        while self._lines and not self._sees_heading():
            start = tidy(self._lines[0].text)
            can_join = bool(actions) and _joined(actions[-1], actions[-1]) is not None
            if depth and start == "end":
                self._lines.pop(0)
                break
            if depth and re.match(r"(otherwise|else)\b", start) and not can_join:
                break
            line = self._take("line")
            line = self._closed(line, depth)
            for action in line.each("actions") or (line,):
                is_else = action.kind == "otherwise" and can_join
                joined = _joined(actions[-1], action["body"]) if is_else else None
                actions[len(actions) - bool(joined) :] = [joined or action]
        return tuple(actions)

    def _sees_heading(self) -> bool:
        line = self._lines[0]
        if line.section != "trigger":
            return False
        result = parse_line(line, "trigger-line", self._lexicon, self._names).result
        if isinstance(result, Node):
            return result.kind != "line"
        words = tidy(line.text)
        is_action = words.startswith(("each player", "at the same", "the enemy"))
        return words.split()[0] in (*_HEADING_WORDS, "activate") and not is_action

    def _take(self, category: str) -> Node:
        line = self._lines.pop(0)
        result, self._names = parse_line(line, category, self._lexicon, self._names)
        if isinstance(result, Node):
            return result
        self._errors.append(result)
        faulty = Node(FAULTY, tidy(line.text), line, 0, len(line.text))
        # The lines of a block that it may have opened are still read.
        is_open = category == "line" and faulty.text.endswith(":")
        return faulty.having("body", replace(faulty, kind="block")) if is_open else faulty

    def _closed(self, node: Node, depth: int) -> Node:
        """A line, with the lines that follow in place of the block that it ends with, if any."""
        if node.kind == "block":
            actions = self.actions((), depth + 1) if depth < MAX_BLOCKS else ()
            if not actions:
                message = (
                    'Write the lines that this covers below it, then "end". They nest '
                    f"{MAX_BLOCKS} deep at most."
                )
                self._errors.append(LineError.at(node, message))
            return replace(node, kind="line").having("actions", *actions)
        for slot in ("actions", "body"):
            if slot in node:
                *earlier, last = node.each(slot)
                return node.having(slot, *earlier, self._closed(last, depth))
        return node


def _joined(action: Node, otherwise: Node) -> Node | None:
    """An "if" or "may" with this as its last branch, or None if it can take no further one."""
    if action.kind not in ("if", "may", FAULTY):
        return None
    if "otherwise" not in action:
        return action.having("otherwise", otherwise)
    branch = action["otherwise"]
    if not branch.each("actions"):
        return None
    *earlier, last = branch.each("actions")
    joined = _joined(last, otherwise)
    return joined and action.having("otherwise", branch.having("actions", *earlier, joined))
