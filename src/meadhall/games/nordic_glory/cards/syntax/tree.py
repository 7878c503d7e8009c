"""The syntax tree. Each node is a phrase of one of the grammar's forms, or a word or number."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

# The kind of the node that stands in for a line which could not be parsed.
FAULTY = "faulty"


class SourceLine(NamedTuple):
    """One line of a section as it was typed. Its `number` counts from 1."""

    section: str
    number: int
    text: str


@dataclass(frozen=True)
class Node:
    """A phrase. `kind` is the id of its form, or for a word or number, its category.

    `slots` has the phrases that fill each of the form's slots, in the pattern's order. `text` is
    the phrase in lower case, with the card's numbers filled in, and `value` is what a word or
    number stands for. `start` and `end` are its characters in the line.
    """

    kind: str
    text: str
    line: SourceLine
    start: int
    end: int
    value: int = 0
    slots: Mapping[str, tuple["Node", ...]] = field(default_factory=dict)

    def __getitem__(self, slot: str) -> "Node":
        return self.slots[slot][0]

    def __contains__(self, slot: str) -> bool:
        return slot in self.slots

    def each(self, slot: str) -> tuple["Node", ...]:
        """The phrases in a slot, of which there are none if it was left out."""
        return self.slots.get(slot, ())

    def having(self, slot: str, *nodes: "Node") -> "Node":
        return replace(self, slots={**self.slots, slot: nodes})

    def walk(self) -> Iterator["Node"]:
        """This node and all within it, from left to right."""
        yield self
        for nodes in self.slots.values():
            for node in nodes:
                yield from node.walk()


class Routine(NamedTuple):
    """A heading of the trigger section, and the actions under it."""

    heading: Node
    actions: tuple[Node, ...]


@dataclass(frozen=True)
class Sections:
    """The parsed lines of one card, of one ability of a Jarl, or of one definition."""

    play: tuple[Node, ...] = ()
    lasts: Node | None = None
    standing: tuple[Node, ...] = ()
    trigger: tuple[Routine, ...] = ()
    upkeep: tuple[Node, ...] = ()

    def walk(self) -> Iterator[Node]:
        """Every node of every section."""
        triggers = [node for heading, actions in self.trigger for node in (heading, *actions)]
        lasts = [self.lasts] if self.lasts else []
        for node in (*self.play, *lasts, *self.standing, *triggers, *self.upkeep):
            yield from node.walk()


@dataclass
class LineError(Exception):
    """A fault in a line, with the characters that it points at."""

    message: str
    line: SourceLine
    start: int
    end: int

    @classmethod
    def at(cls, node: Node, message: str) -> "LineError":
        return cls(message, node.line, node.start, node.end)
