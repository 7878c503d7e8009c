"""Parses one line by the grammar's table, or says which word is wrong and what would work.

It is a memoizing top-down parser that keeps one reading for each place where a phrase can end.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple, cast

from meadhall.games.nordic_glory.cards.syntax.forms import (
    Category,
    Form,
    Keyword,
    Option,
    Part,
    Slot,
)
from meadhall.games.nordic_glory.cards.syntax.grammar import GRAMMAR, GUESSES, RESERVED
from meadhall.games.nordic_glory.cards.syntax.tree import LineError, Node, SourceLine
from meadhall.kernel.errors import did_you_mean

MAX_LINE = 400
_MAX_DEPTH = 120
_LIKELY_SLIP = 0.75

WORD = re.compile(r"\{[^{}\s]*\}|[^\s:{}]+|\S")
_DIGITS = re.compile(r"[0-9]+")
NAME = re.compile(r"[^\W\d][\w-]*")

Slots = dict[str, tuple[Node, ...]]
# Each word of a line that an earlier one gave as a name, with the category that it is of.
Names = frozenset[tuple[str, str]]


def tidy(line: str) -> str:
    """Normalize a line: remove its comment, its case and its extra spaces."""
    return " ".join(WORD.findall(line.partition("#")[0].lower())).replace(" :", ":")


class Lexicon(NamedTuple):
    """The words that a card brings to the grammar: its pack's, by category, and its numbers."""

    pack: tuple[tuple[str, tuple[str, ...]], ...]
    numbers: tuple[tuple[str, int], ...] = ()


class _Expected(NamedTuple):
    """What would have let the parser go on: a category or a word."""

    is_optional: bool
    depth: int
    category: str = ""
    word: str = ""
    fault: str = ""


def _likelihood(expected: _Expected) -> tuple[bool, int, bool]:
    """Sorts first what the writer most likely meant: a required part of the outermost phrase."""
    return expected.is_optional, expected.depth, not expected.category


class Parsed(NamedTuple):
    """A line's tree or else its error, and the names that it gives even so."""

    result: Node | LineError
    names: Names


@lru_cache(maxsize=4096)
def parse_line(line: SourceLine, category: str, lexicon: Lexicon, names: Names) -> Parsed:
    """Parse a whole line as one phrase of a category."""
    if len(line.text) > MAX_LINE:
        return Parsed(
            LineError(f"A line can have at most {MAX_LINE} characters.", line, 0, 1), names
        )
    parser = LineParser(line, lexicon, names)
    try:
        node = parser.parse(category)
    except LineError as error:
        return Parsed(error, frozenset(parser.names))
    given = [(GRAMMAR[n.kind].declares, n.text) for n in node.walk() if n.kind.startswith("new-")]
    return Parsed(node, names.union(given))


class LineParser:
    """The state of parsing one line. Positions are indices of its words."""

    def __init__(self, line: SourceLine, lexicon: Lexicon, names: Names) -> None:
        found = list(WORD.finditer(line.text.partition("#")[0]))
        self.names = set(names)
        self._line = line
        self._words = [match.group().lower() for match in found]
        self._spans = [match.span() for match in found]
        self._pack, self._numbers = dict(lexicon.pack), dict(lexicon.numbers)
        self._filled = [
            str(self._numbers.get(w[1:-1], w)) if w[0] == "{" else w for w in self._words
        ]
        self._memo: dict[tuple[str, int], dict[int, Node]] = {}
        self._furthest, self._expected = 0, list[_Expected]()

    def parse(self, category: str) -> Node:
        """The line's tree, or raise `LineError`."""
        readings = self._phrase(category, 0, 1, False)
        if len(self._words) in readings:
            return readings[len(self._words)]
        for end in readings:
            self._expect(end, _Expected(False, 0))
        raise self._error()

    def choices(self, category: str) -> list[str]:
        """What a phrase of a category can begin with, for an error or for completion."""
        kind = GRAMMAR[category]
        if kind.hints:
            return list(kind.hints)
        found = [*self._phrases(category, kind)] if kind.source else [*kind.words]
        found += [choice for other in kind.includes for choice in self.choices(other)]
        starts = {start for form in kind.forms for start in self._starts(form.parts)}
        return list(dict.fromkeys(found + sorted(starts)))

    def _starts(self, parts: Sequence[Part]) -> list[str]:
        first = parts[0]
        if isinstance(first, Option):
            return self._starts(parts[1:])
        if isinstance(first, Slot):
            return self.choices(first.category)
        following = parts[1] if len(parts) > 1 else None
        is_pair = isinstance(following, Keyword) and following.spellings[0] != ":"
        return [
            first.spellings[0] + (f" {cast(Keyword, following).spellings[0]}" if is_pair else "")
        ]

    def _word(self, at: int) -> str:
        return self._words[at] if at < len(self._words) else ""

    def _node(
        self, kind: str, at: int, end: int, value: int = 0, slots: Slots | None = None
    ) -> Node:
        text = " ".join(self._filled[at:end]).replace(" :", ":")
        start, stop = self._spans[min(at, end - 1)][0], self._spans[end - 1][1]
        return Node(kind, text, self._line, start, stop, value, slots or {})

    def _phrase(self, category: str, at: int, depth: int, is_optional: bool) -> dict[int, Node]:
        """Every reading of a category that starts at a word, by where it ends, longest first."""
        kind = GRAMMAR[category]
        if kind.noun:
            self._expect(at, _Expected(is_optional, depth, category))
        if (category, at) not in self._memo:
            if depth > _MAX_DEPTH:
                raise self._fault(at, "This line has too many phrases within each other.")
            readings: dict[int, Node] = {}
            for end, node in self._readings(category, kind, at, depth + 1, is_optional):
                readings.setdefault(end, node)
            self._memo[category, at] = dict(sorted(readings.items(), reverse=True))
        return self._memo[category, at]

    def _readings(
        self, category: str, kind: Category, at: int, depth: int, is_optional: bool
    ) -> Iterator[tuple[int, Node]]:
        word = self._word(at)
        if category == "block" and not word and self._words[-1] == ":":
            yield at, self._node("block", at, at)
        # Names come before all else, so that a card may use any word as one.
        for other in kind.includes:
            yield from self._phrase(other, at, depth, is_optional).items()
        for form in _forms_from(category, word):
            for end, slots in self._sequence(form.parts, {at: {}}, depth, is_optional).items():
                yield end, self._node(form.id, at, end, slots=slots)
        if kind.words or kind.source:
            yield from self._listed(category, kind, at, depth)
        if kind.numbers and (_DIGITS.fullmatch(word) or word.startswith("{")):
            yield from self._number(category, kind.numbers, at)

    def _phrases(self, category: str, kind: Category) -> Mapping[str, int]:
        if kind.source == "pack":
            return {phrase: value for value, phrase in enumerate(self._pack[category])}
        if kind.source:
            return {name: 0 for of, name in sorted(self.names) if of == category}
        return _fixed_phrases(category)

    def _listed(
        self, category: str, kind: Category, at: int, depth: int
    ) -> Iterator[tuple[int, Node]]:
        """The readings of a category of words or names."""
        word = self._word(at)
        is_counted = kind.source == "counter" and self._word(at + 1) in ("counter", "counters")
        if is_counted and NAME.fullmatch(word):
            yield at + 1, self._node(category, at, at + 1)
        is_free = word not in RESERVED or kind.declares == "way"
        if kind.source == "new-name" and NAME.fullmatch(word) and is_free:
            self.names.add((kind.declares, word))
            yield at + 1, self._node(category, at, at + 1)
        for phrase, value in self._phrases(category, kind).items():
            if word and phrase.startswith(word):
                parts = phrase.split()
                wrong = [n for n, part in enumerate(parts) if part != self._word(at + n)]
                if not wrong:
                    yield at + len(parts), self._node(category, at, at + len(parts), value)
                elif wrong[0] > 0 and phrase in kind.words:
                    self._expect(at + wrong[0], _Expected(True, depth, word=parts[wrong[0]]))

    def _number(
        self, category: str, bounds: tuple[int, int], at: int
    ) -> Iterator[tuple[int, Node]]:
        word, (least, most) = self._filled[at], bounds
        if word.startswith("{"):
            hint = did_you_mean(word, [f"{{{name}}}" for name in self._numbers])
            fault = f"The card's numbers do not include {word}.{hint}"
        elif least <= int(word) <= most:
            yield at + 1, self._node(category, at, at + 1, int(word))
            return
        else:
            fault = f"This number must be from {least} to {most}, not {int(word)}."
        self._expect(at, _Expected(False, -1, fault=fault))

    def _sequence(
        self, parts: Sequence[Part], readings: dict[int, Slots], depth: int, is_optional: bool
    ) -> dict[int, Slots]:
        """Extend each reading by these parts. `is_optional` holds for the first of them."""
        for part in parts:
            extended: dict[int, Slots] = {}
            for at, slots in readings.items():
                for end, more in self._part(part, at, depth, is_optional):
                    extended.setdefault(end, slots | more)
            readings, is_optional = extended, is_optional and isinstance(part, Option)
            if not readings:
                break
        return readings

    def _part(
        self, part: Part, at: int, depth: int, is_optional: bool
    ) -> Iterator[tuple[int, Slots]]:
        if isinstance(part, Keyword):
            if self._word(at) in part.spellings:
                yield at + 1, {}
            else:
                self._expect(at, _Expected(is_optional, depth, word=part.spellings[0]))
        elif isinstance(part, Option):
            yield from self._sequence(part.parts, {at: {}}, depth, True).items()
            yield at, {}
        else:
            for end, nodes in self._slot(part, at, depth, is_optional).items():
                yield end, {part.name: nodes}

    def _slot(
        self, slot: Slot, at: int, depth: int, is_optional: bool
    ) -> dict[int, tuple[Node, ...]]:
        """A slot's readings. Of those that end alike, the one with the fewest phrases is kept."""
        first = self._phrase(slot.category, at, depth, is_optional)
        readings: dict[int, tuple[Node, ...]] = {end: (node,) for end, node in first.items()}
        queue = list(readings) if slot.separator is not None else []
        for end in queue:
            if slot.separator and self._word(end) != slot.separator:
                self._expect(end, _Expected(True, depth, word=slot.separator))
                continue
            start = end + bool(slot.separator)
            for further, node in self._phrase(slot.category, start, depth, start == end).items():
                if further not in readings:
                    readings[further] = (*readings[end], node)
                    queue.append(further)
        return dict(sorted(readings.items(), key=lambda reading: -reading[0]))

    def _expect(self, at: int, expected: _Expected) -> None:
        if at > self._furthest:
            self._furthest, self._expected = at, []
        if at == self._furthest:
            self._expected.append(expected)

    def _error(self) -> LineError:
        """Explain the furthest word that any reading reached."""
        text = " ".join(self._words)
        for pattern, message in GUESSES.items():
            if found := re.search(pattern, text):
                return self._fault(len(text[: found.start()].split()), message)
        word, ranked = self._word(self._furthest), sorted(self._expected, key=_likelihood)
        near = [one for one in ranked if one.fault or self._is_slip(word, one)]
        return self._fault(self._furthest, self._message(word, (near or ranked)[0], ranked))

    def _is_slip(self, word: str, expected: _Expected) -> bool:
        choices = self.choices(expected.category) if expected.category else [expected.word]
        starts = {choice.partition(" ")[0] for choice in choices} - {word}
        return bool(get_close_matches(word, starts, 1, _LIKELY_SLIP))

    def _message(self, word: str, expected: _Expected, rivals: list[_Expected]) -> str:
        if expected.fault:
            return expected.fault
        if expected.word:
            alike = [one.word for one in rivals if one.word and one[:2] == expected[:2]]
            words = " or ".join(f'"{each}"' for each in dict.fromkeys(alike))
            return f"Expected {words} here."
        if not expected.category:
            return f'The instruction is complete before "{word}". Write one to a line.'
        kind, choices = GRAMMAR[expected.category], self.choices(expected.category)
        if kind.error and not kind.forms:
            return kind.error
        choices = sorted(choices) if kind.error else choices
        hint, listing = did_you_mean(word, choices), ", ".join(choices)
        if kind.error and word:
            return kind.error.format(word=word, hint=hint, choices=listing)
        wrong = f'"{word}" is not {kind.noun}.' if word else f"The line ends before {kind.noun}."
        return f"{wrong}{hint}\nYou can write: {listing}." if choices else f"{wrong} {kind.if_none}"

    def _fault(self, at: int, message: str) -> LineError:
        if at < len(self._spans):
            return LineError(message, self._line, *self._spans[at])
        return LineError(message, self._line, self._spans[-1][1] + 1, self._spans[-1][1] + 2)


@cache
def _fixed_phrases(category: str) -> dict[str, int]:
    return {**GRAMMAR[category].words, **GRAMMAR[category].synonyms}


@lru_cache(maxsize=4096)
def _forms_from(category: str, word: str) -> list[Form]:
    """The forms of a category that may begin with a word. A category of one form always tries."""
    forms = GRAMMAR[category].forms
    return [form for form in forms if len(forms) == 1 or _may_begin(form.parts[0], word)]


def _may_begin(part: Part, word: str) -> bool:
    if isinstance(part, Keyword):
        return word in part.spellings
    if (
        isinstance(part, Slot)
        and GRAMMAR[part.category].words
        and not GRAMMAR[part.category].includes
    ):
        return any(phrase.split()[0] == word for phrase in _fixed_phrases(part.category))
    return True
