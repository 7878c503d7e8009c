"""Splits a check's cells into lines, whose errors point at the wrong words."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NoReturn

from meadhall.kernel.errors import InputError

MAX_LINE = 2000

# Text with one of these would be split or cut short when it is read back.
SEPARATORS = re.compile(r"[;#\n]")
_BULLET = re.compile(r"\s*(?:[-*•]|[0-9]{1,3}[.)])\s+")


class CheckFailure(InputError):
    """Why a check fails: a line that cannot be read or played, or a value that differs."""


@dataclass(frozen=True)
class Span:
    """A run of characters within one line of a check."""

    line: str
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.line[self.start : self.end]

    def part(self, start: int, end: int | None = None) -> "Span":
        """A slice of this span, without the spaces at its ends."""
        text = self.text[start:end]
        first = self.start + start + len(text) - len(text.lstrip())
        return Span(self.line, first, first + len(text.strip()))

    def through(self, last: "Span") -> "Span":
        """The span from the start of this one to the end of a later one."""
        return Span(self.line, self.start, last.end)

    def items(self) -> list["Span"]:
        """The parts between commas."""
        parts = [self.part(*found.span()) for found in re.finditer("[^,]+", self.text)]
        return [part for part in parts if part.text]

    def words(self) -> list["Span"]:
        return [self.part(*found.span()) for found in re.finditer(r"\S+", self.text)]

    def fail(self, message: str) -> NoReturn:
        """Raise a `CheckFailure` that quotes the line and points at this span."""
        carets = " " * self.start + "^" * max(1, self.end - self.start)
        raise CheckFailure(f"    {self.line}\n    {carets}\n{message}")


def lines_of(cell: str) -> list[Span]:
    """A cell's lines, less their comments, bullets and full stops. A semicolon ends one too."""
    spans = []
    for row in unicodedata.normalize("NFKC", cell).splitlines():
        for text in row.partition("#")[0].split(";"):
            bullet = _BULLET.match(text)
            line = text[bullet.end() if bullet else 0 :].strip().removesuffix(".")
            if len(line) > MAX_LINE:
                Span(f"{line:.60}...", 0, 1).fail(f"A line can have {MAX_LINE:,} characters.")
            if line:
                spans.append(Span(line, 0, len(line)))
    return spans
