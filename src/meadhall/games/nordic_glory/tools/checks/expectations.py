"""Tests one line of an Expect cell against a state's facts, and writes such lines."""

import operator
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from meadhall.games.nordic_glory.model.config import Glossary
from meadhall.games.nordic_glory.model.constants import PHASES, SEAT_NAMES
from meadhall.games.nordic_glory.tools.checks.facts import Facts, Traits
from meadhall.games.nordic_glory.tools.checks.statements import ROWS, Statement
from meadhall.games.nordic_glory.tools.checks.values import (
    EMPTY,
    NONE_WORD,
    CardWords,
    is_nothing,
    read_number,
    read_word,
    read_words,
)
from meadhall.games.nordic_glory.tools.positions.fields import SEATS
from meadhall.packs.checks.lines import Span

_COMPARISONS: Mapping[str, Callable[[Any, Any], bool]] = {
    "is": operator.eq,
    "is not": operator.ne,
    "is at least": operator.ge,
    "is at most": operator.le,
    "is more than": operator.gt,
    "is less than": operator.lt,
}
_EQUALITY = ("is", "is not")
_SLOT = re.compile(r"row ?([1-3]),? column ?([1-3])|r([1-3])c([1-3])", re.IGNORECASE)
# A saved check leaves these out, since others that it has say the same.
_IMPLIED = ("hand size", "valhalla size", "discard size", "battlefield", "battlefield size")
_IMPLIED_OF_PIECE = ("row", "column")


class Expectations:
    """Reads and writes the expectations of one pack."""

    def __init__(self, cards: CardWords, glossary: Glossary) -> None:
        self._cards = cards
        # The traits that list words rather than cards, with the words that they may hold.
        self._word_lists = {
            "element": glossary.elements,
            "elements": glossary.elements,
            "counters": glossary.counters,
        }
        self._choices: dict[str, Sequence[str]] = {
            "phase": PHASES,
            "first": SEATS,
            "rune": [*glossary.runes, NONE_WORD],
            "enhancement": [*glossary.enhancements, NONE_WORD],
            "battle winner": [*SEATS, NONE_WORD],
            "winner": [*SEATS, "draw", NONE_WORD],
            "caged": ["yes", "no"],
            "pinned": ["yes", "no"],
        }

    def verify(self, said: Statement, facts: Facts) -> None:
        """Fail with the expected and the actual value, unless the statement holds."""
        traits = self._traits(said, facts)
        if said.trait not in traits:
            advice = f' Test its "{said.trait} size", or draw from it.' * ("deck" in said.trait)
            said.subject.fail(f"Only a position can give this.{advice}")
        actual = traits[said.trait]
        if not self._holds(said, actual):
            wanted = {
                "is": "",
                "has": "it to have ",
                "lacks": "it to lack ",
                "is not": "anything but ",
            }
            words = wanted.get(said.comparison, f"{said.comparison.removeprefix('is ')} ")
            shown = self._spell(said.trait, actual)
            said.value.fail(f"Expected {words}{said.value.text}, but it is {shown}.")

    def changes(self, before: Facts, after: Facts) -> Iterator[str]:
        """A line for each value that differs."""
        yield from map(str.capitalize, self._differing(before.game, after.game, ()))
        for seat, side in enumerate(SEAT_NAMES):
            lines = [*self._differing(before.sides[seat], after.sides[seat], _IMPLIED)]
            pieces = after.pieces[seat]
            copies = Counter(piece["card"] for piece in pieces.values())
            for serial, piece in pieces.items():
                name = self._cards.spell(piece["card"])
                if copies[piece["card"]] > 1 or name.lower() == "jarl":
                    name = f"row {piece['row']} column {piece['column']}"
                # Of a piece that has just arrived, the main numbers are enough.
                was = before.pieces[seat].get(serial, piece | {"attack": None, "defense": None})
                lines += [
                    f"{name} {line}" for line in self._differing(was, piece, _IMPLIED_OF_PIECE)
                ]
            yield from (f"{side} {line}" for line in lines)

    def _differing(self, was: Traits, now: Traits, skipped: Sequence[str]) -> Iterator[str]:
        for trait, value in now.items():
            if trait not in (*skipped, "card") and value != was[trait]:
                yield f"{trait} is {self._spell(trait, value)}"

    def _traits(self, said: Statement, facts: Facts) -> Traits:
        if said.seat is None:
            return facts.game
        if said.piece is None:
            return facts.sides[said.seat]
        pieces = list(facts.pieces[said.seat].values())
        if slot := _SLOT.fullmatch(said.piece.text):
            place = [int(number) for number in slot.groups() if number]
            found = [piece for piece in pieces if [piece["row"], piece["column"]] == place]
        else:
            ids = [card.id for card in self._cards.matches(self._without_possessive(said.piece))]
            found = [piece for piece in pieces if piece["card"] in ids]
        side = SEAT_NAMES[said.seat]
        if len(found) > 1:
            said.piece.fail(f'{side} has {len(found)} of these. Write a slot: "row 1 column 2".')
        if not found:
            there = self._cards.spell_all(piece["card"] for piece in pieces)
            said.piece.fail(f"Expected to find this, but {side}'s battlefield is {there}.")
        return found[0]

    def _without_possessive(self, name: Span) -> Span:
        has_one = name.text[-2:] in ("'s", "\u2019s") and not self._cards.names.matches(name.text)
        return name.part(0, -2) if has_one else name

    def _holds(self, said: Statement, actual: Any) -> bool:
        if isinstance(actual, list):
            return self._list_holds(said, actual)
        if isinstance(actual, str):
            compare = _COMPARISONS[_comparison(said, _EQUALITY)]
            return compare(actual, read_word(said.value, self._choices[said.trait]))
        if is_nothing(said.value):
            return _COMPARISONS[_comparison(said, _EQUALITY)](actual, None)
        comparison, number = _comparison(said, [*_COMPARISONS]), read_number(said.value)
        if actual is None:
            return comparison == "is not"
        return _COMPARISONS[comparison](actual, number)

    def _list_holds(self, said: Statement, actual: list[str | None]) -> bool:
        comparison = _comparison(said, [*_EQUALITY, "has", "lacks"])
        if said.trait in ROWS and comparison in _EQUALITY:
            items = self._cards.items(said.value)
            row = [None if is_nothing(item) else self._cards.card(item).id for item in items]
            return _COMPARISONS[comparison](actual, row + [None] * (len(actual) - len(row)))
        held, named = Counter(filter(None, actual)), Counter(self._listed(said))
        if comparison in _EQUALITY:
            return _COMPARISONS[comparison](held, named)
        if not named:
            said.value.fail(f'Name a card here, or write "is {EMPTY}".')
        return named <= held if comparison == "has" else not named & held

    def _listed(self, said: Statement) -> list[str]:
        if said.trait not in self._word_lists:
            return [card.id for card in self._cards.cards(said.value)]
        return read_words(said.value, self._word_lists[said.trait])

    def _spell(self, trait: str, value: Any) -> str:
        if trait in ROWS and any(value):
            return ", ".join(self._cards.spell(card) if card else EMPTY for card in value)
        if trait in self._word_lists:
            counts = Counter(map(str.title, value)).items()
            return ", ".join(name if n == 1 else f"{n} {name}" for name, n in counts) or EMPTY
        if isinstance(value, list):
            return self._cards.spell_all(filter(None, value))
        return NONE_WORD if value is None else str(value)


def _comparison(said: Statement, allowed: Sequence[str]) -> str:
    if said.comparison not in allowed:
        said.verb.fail(f'This does not fit "{said.trait}". You can write: {", ".join(allowed)}.')
    return said.comparison
