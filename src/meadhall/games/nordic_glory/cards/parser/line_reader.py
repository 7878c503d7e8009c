"""The tokenizer: reads the words of one line, and reports errors with their position."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NoReturn, TypeVar

from meadhall.kernel.errors import did_you_mean
from meadhall.packs.schema import MAX_NUMBER

T = TypeVar("T")

MAX_LINE = 400

_WORD = re.compile(r"\{[^{}\s]*\}|[^\s:{}]+|\S")
_DIGITS = re.compile(r"[0-9]+")
_NAME = re.compile(r"[^\W\d][\w-]*")


@dataclass
class LineError(Exception):
    """A syntax error, with the span of characters that it points at."""

    message: str
    start: int
    end: int


def tidy(line: str) -> str:
    """Normalize a line: remove its comment, its case and its extra spaces."""
    return " ".join(_WORD.findall(line.partition("#")[0].lower())).replace(" :", ":")


class Reader:
    """A cursor over the words of one line. `at` is the index of the next word."""

    def __init__(self, line: str, numbers: Mapping[str, int]) -> None:
        if len(line) > MAX_LINE:
            raise LineError(f"A line can have at most {MAX_LINE} characters.", 0, 1)
        found = list(_WORD.finditer(line.partition("#")[0]))
        self._words = [match.group().lower() for match in found]
        self._spans = [match.span() for match in found]
        self._numbers = numbers
        self.at = 0

    def peek(self, ahead: int = 0) -> str:
        index = self.at + ahead
        return self._words[index] if index < len(self._words) else ""

    def sees(self, *phrases: str, ahead: int = 0) -> bool:
        """Whether one of these phrases comes next. Nothing is consumed."""
        start = self.at + ahead
        return any(self._words[start : start + len(p.split())] == p.split() for p in phrases)

    def ends_with(self, *phrases: str) -> bool:
        return " ".join(self._words).endswith(phrases)

    def accept(self, *phrases: str) -> bool:
        """Consume the first of these phrases that comes next, and say whether any did."""
        for phrase in phrases:
            if self.sees(phrase):
                self.at += len(phrase.split())
                return True
        return False

    def expect(self, phrase: str) -> None:
        """Consume this phrase, or fail."""
        if not self.accept(phrase):
            self.fail(f'Expected "{phrase}" here.')

    def maybe(self, choices: Mapping[str, T]) -> T | None:
        """Consume the longest of these phrases that comes next, and return its value or None."""
        for phrase in sorted(choices, key=len, reverse=True):
            if self.accept(phrase):
                return choices[phrase]
        return None

    def one_of(self, choices: Mapping[str, T], what: str) -> T:
        """Like `maybe`, but fails if none comes next. `what` names them in the error."""
        found = self.maybe(choices)
        if found is None:
            self.lacks(what, list(choices))
        return found

    def lacks(self, what: str, choices: list[str]) -> NoReturn:
        """Fail because `what` was expected, and list the choices."""
        word = self.peek()
        wrong = f'"{word}" is not {what}.' if word else f"The line ends before {what}."
        self.fail(f"{wrong}{did_you_mean(word, choices)}\nYou can write: {', '.join(choices)}.")

    def word(self) -> str:
        """Consume and return the next word."""
        self.at += 1
        return self.peek(-1)

    def sees_name(self) -> bool:
        return bool(_NAME.fullmatch(self.peek()))

    def sees_number(self) -> bool:
        return bool(_DIGITS.fullmatch(self.peek())) or self.peek().startswith("{")

    def number(self, least: int = 0, most: int = MAX_NUMBER) -> int:
        """Consume a whole number, or one of the card's numbers in braces."""
        word = self.peek()
        if not self.sees_number():
            self.fail("Expected a whole number here, such as 3, or one of the card's, in {braces}.")
        if word.startswith("{") and word[1:-1] not in self._numbers:
            hint = did_you_mean(word, [f"{{{name}}}" for name in self._numbers])
            self.fail(f"The card's numbers do not include {word}.{hint}")
        value = self._numbers[word[1:-1]] if word.startswith("{") else int(word)
        if not least <= value <= most:
            self.fail(f"This number must be from {least} to {most}, not {value}.")
        self.at += 1
        return value

    def since(self, start: int) -> str:
        """The words read since `start`, with the card's numbers filled in."""
        words = self._words[start : self.at]
        return " ".join(str(self._numbers[w[1:-1]]) if w.startswith("{") else w for w in words)

    def finish(self) -> None:
        """Fail if any word is left."""
        if self.peek():
            self.fail(f'The instruction is complete before "{self.peek()}". Write one to a line.')

    def fail(self, message: str, at: int | None = None) -> NoReturn:
        """Raise a `LineError` that points at the word `at`, or else at the next one."""
        index = self.at if at is None else at
        if index < len(self._spans):
            raise LineError(message, *self._spans[index])
        end = self._spans[-1][1] if self._spans else 0
        raise LineError(message, end + 1, end + 2)
