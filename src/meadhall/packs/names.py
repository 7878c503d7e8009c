"""Makes ids from names, and finds what a name means however it is spelt."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from typing import Generic, TypeVar

from anyascii import anyascii

T = TypeVar("T")

_LONGEST_ID = 60
_APOSTROPHES = re.compile("['`\u00b4\u02bc\u2018\u2019\u2032]")
_WORD = re.compile(r"[^\W_]+")
# difflib makes this many in under a second, even among names that are all alike.
_MOST_COMPARISONS = 30_000


def slug(name: str) -> str:
    """The id that a name makes: Þór gives `thor`. Symbols are left out."""
    return plain_slug(_in_latin(name)).rstrip("-")


def plain_slug(name: str) -> str:
    """The id that a name makes in sheets that do not ask for transliteration: Þór gives `or`."""
    plain = unicodedata.normalize("NFKD", re.sub("['\u2019]", "", name.casefold()))
    letters = "".join(letter for letter in plain if not unicodedata.combining(letter))
    return re.sub(r"[^a-z0-9]+", "-", letters).strip("-")[:_LONGEST_ID]


def fold(name: str) -> str:
    """A name without its case, accents, punctuation and any leading "The"."""
    return _words(name).removeprefix("the ")


def _words(name: str) -> str:
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", name)).casefold()
    if not letters.isascii():
        letters = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(_WORD.findall(letters))


def _in_latin(name: str) -> str:
    if name.isascii():
        return name
    letters = unicodedata.normalize("NFC", name)
    return "".join(anyascii(c) if unicodedata.category(c)[0] in "LMN" else c for c in letters)


def _spellings(name: str) -> Iterator[str]:
    """The forms in which names are compared, from the strictest to the loosest."""
    exact = unicodedata.normalize("NFC", name)
    yield from (exact, exact.casefold())
    words = _words(name)
    loose = [words, words if name.isascii() else _words(_in_latin(name))]
    yield from loose
    yield from (each.removeprefix("the ") for each in loose)


class NameIndex(Generic[T]):
    """Finds things by name, ignoring as little of the spelling as it can.

    So Søl and Sol stay apart where both exist, and either finds the other where only one does.
    """

    def __init__(self, named: Iterable[tuple[str, T]]) -> None:
        self._found: dict[tuple[int, str], list[T]] = defaultdict(list)
        for name, thing in named:
            for key in enumerate(_spellings(name)):
                self._found[key].append(thing)

    def matches(self, typed: str) -> list[T]:
        keys = (key for key in enumerate(_spellings(typed)) if key[1])
        return next((self._found[key] for key in keys if key in self._found), [])


class Hints:
    """Suggests the nearest known name, within one budget of comparisons for all its calls."""

    def __init__(self, known: Collection[str], shown: Mapping[str, str] = {}) -> None:
        """`shown` maps a known name to the words that are suggested for it, if they differ."""
        self._known, self._shown, self._left = known, shown, _MOST_COMPARISONS
        self._nearest: dict[str, list[str]] = {}

    def after(self, typed: str) -> str:
        """A "Did you mean" sentence with a space before it, or an empty string."""
        if typed not in self._nearest and self._left > 0:
            self._left -= len(self._known)
            self._nearest[typed] = get_close_matches(typed[:80], self._known, n=1)
        near = self._nearest.get(typed)
        return f' Did you mean "{self._shown.get(near[0], near[0])}"?' if near else ""
