"""Finds a number in which a designer's text and the card's lines disagree.

A text may leave numbers out, and may add some as a reminder. So a disagreement takes two: a number
of the text that the lines lack, and one of the lines that the text lacks.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from meadhall.games.nordic_glory.cards.syntax.grammar import GRAMMAR
from meadhall.games.nordic_glory.cards.syntax.tree import Sections

_SPELLED = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_WORDS = {word: number for number, word in enumerate(_SPELLED.split())}
_NUMBER = rf"(?<![\w§/.])(?:[0-9]{{1,4}}|{'|'.join(_WORDS)})(?![\w/])"
# Words that account for a number of the lines, but claim none.
_IMPLIED = {
    1: r"a|an|one|once|each|every|per|another|next",
    2: r"twice|doubled?s?|half|halve[sd]?|both|second|pair|next turn",
    3: r"thrice|triple[sd]?|third",
}
_PLACES = re.compile(r"\b(?:row|column)s? [0-9](?:(?:,| or| and| to) [0-9]\b)*")
# "Swap two shields" counts what the lines pick one at a time.
_PARTIES = re.compile(rf"({_NUMBER}) (?:of your )?(?:shields|jarls|players|sides|decks)\b")
# Numbers that say what they measure. Each is compared with its like in the made text.
_MEASURED = [
    re.compile(pattern.replace("#", f"({_NUMBER})"))
    for pattern in (
        r"(?:deals?|takes?) # damage",
        r"[+-]# attack",
        r"[+-]# defense",
        r"[+-]# dr\b",
        r"draws? # cards?",
        r"adds? # to your total",
        r"heals? [^.,]*?by #",
        r"(?<!behind )(?<!not in )(?<!leaves )\brow #(?! or| and)",
    )
]


class Disagreement(NamedTuple):
    in_text: int
    in_lines: int


def disagreement(
    text: str, made: str, sections: Sections, printed: Iterable[int]
) -> Disagreement | None:
    """The first disagreement between a text and the lines, whose own text is `made`.

    `printed` has the card's other numbers, such as its attack, which the text may repeat.
    """
    text, made = _plain(text), _plain(made)
    # A text may give the sum of what a loop does, as in "6 damage, divided as you choose".
    has_loop = any(node.kind == "repeat" for node in sections.walk())
    for pattern in () if has_loop else _MEASURED:
        said, meant = _values(pattern.findall(text)), _values(pattern.findall(made))
        if found := _first_of_each(said, meant, meant, said):
            return found
    said, in_made = (_values(re.findall(_NUMBER, _PLACES.sub("", each))) for each in (text, made))
    implied = [n for n, words in _IMPLIED.items() if re.search(rf"\b({words})\b", text)]
    meant, places = _numbers_in(sections)
    # A limit may be given from its other side: "less than 5" is "4 or less".
    said_too, meant_too = _inclusive_limits(text), _inclusive_limits(made)
    allowed = [*meant, *places, *printed, *in_made, *meant_too.values(), 0, 1]
    allowed += [number for number, limit in said_too.items() if limit in meant]
    if not any(node.kind == "choose" and "count" in node for node in sections.walk()):
        allowed += _values(_PARTIES.findall(text))
    shown = [*said, *implied, *said_too.values(), 0]
    shown += [number for number, limit in meant_too.items() if limit in said]
    return _first_of_each(said, allowed, meant, shown)


def _inclusive_limits(text: str) -> dict[int, int]:
    """For each number after words such as "less than", the nearest number that passes."""
    found = re.findall(rf"\b(less than|fewer than|under|more than|over) ({_NUMBER})", text)
    numbers = _values([number for _, number in found])
    steps = [1 if words in ("more than", "over") else -1 for words, _ in found]
    return {number: number + step for number, step in zip(numbers, steps, strict=True)}


def _first_of_each(
    said: list[int], allowed: list[int], meant: list[int], shown: list[int]
) -> Disagreement | None:
    """The first number said that is not allowed, with the first one meant that is not shown."""
    strays, unsaid = [n for n in said if n not in allowed], [n for n in meant if n not in shown]
    return Disagreement(strays[0], unsaid[0]) if strays and unsaid else None


def _plain(text: str) -> str:
    """Lower case, with "a card" as a number, and no size of die: "2d6" is two dice."""
    text = re.sub(r"\b([0-9]*)d[0-9]+\b", r"\1 dice", text.lower().replace("\u2212", "-"))
    return re.sub(r"\ba card\b", "1 card", text)


def _values(numbers: list[str]) -> list[int]:
    return [_WORDS[number] if number in _WORDS else int(number) for number in numbers]


def _numbers_in(sections: Sections) -> tuple[list[int], list[int]]:
    """The numbers that the lines have for amounts, and those for rows, columns and slots."""
    in_places: set[int] = set()
    amounts, places = list[int](), list[int]()
    for node in sections.walk():
        is_place = "number" in node and node["number"].text in ("row", "column")
        if "comparison" in node and (is_place or "filled slots" in node.text):
            in_places |= {id(inner) for inner in node.walk()}
        if node.kind in GRAMMAR and GRAMMAR[node.kind].numbers and node.text.isdecimal():
            (places if node.kind == "row" or id(node) in in_places else amounts).append(node.value)
    return amounts, places
