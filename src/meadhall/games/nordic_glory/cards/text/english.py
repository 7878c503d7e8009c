"""The English grammar that card text needs: articles, plurals, verbs and sentences."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from meadhall.kernel.phrases import capital

_PLURAL_VERBS = {"is": "are", "has": "have", "does": "do"}
_GAME_TERMS = {
    "base attack": "base attack",
    "defense gem": "defense gem",
    "defense": "Defense",
    "dr": "DR",
    "second element": "second Base Element",
    "sub-element": "Sub-element",
    "element": "Base Element",
}


class Noun(NamedTuple):
    """A noun phrase, and whether its verb is plural."""

    text: str
    is_plural: bool = False

    def does(self, predicate: str) -> str:
        """A clause with this as its subject. The predicate is given in the singular."""
        subject = "they" if self.text == "them" else self.text
        return f"{subject} {plural_verb(predicate) if self.is_plural else predicate}"

    def its(self, thing: str) -> str:
        """Something that belongs to this: "its attack", or "the attack of an enemy shield"."""
        if self.text in ("it", "them"):
            return f"{'their' if self.is_plural else 'its'} {thing}"
        if re.fullmatch(r"(this|that|the|your)( \w+){1,2}", self.text) and not self.is_plural:
            return f"{self.text}'s {thing}"
        return f"the {thing} of {self.text}"


class Clause(NamedTuple):
    """A sentence without its capital or its full stop.

    An order is in the imperative, so it can follow "you may". A compound one has a condition or
    a loop, so whatever followed it in the same sentence would seem to be part of that.
    """

    text: str
    is_order: bool = True
    is_compound: bool = False


def a(noun: str) -> str:
    """A noun with its indefinite article."""
    return f"an {noun}" if re.match(r"[aeio]|u(?!ni)|8|1[18]\b", noun.lower()) else f"a {noun}"


def plural(noun: str) -> str:
    return f"{noun[:-3]}dice" if noun.endswith("die") else f"{noun}s"


def some(count: str, noun: str) -> str:
    """So many of a thing, as in "a card" or "2 cards"."""
    return a(noun) if count == "1" else f"{count} {plural(noun)}"


def term(word: str) -> str:
    """A word of the card language as the rulebook prints it, such as "DR" for "dr"."""
    return _GAME_TERMS.get(word, word)


def name(word: str) -> str:
    """A name from the pack, with a capital for each of its words."""
    return " ".join(map(capital, word.split()))


def plural_verb(predicate: str) -> str:
    """Turn "has +2 attack" into "have +2 attack"."""
    verb, space, rest = predicate.partition(" ")
    return _PLURAL_VERBS.get(verb, re.sub(r"(?<=ss)es$|s$", "", verb)) + space + rest


def third_person(order: str) -> str:
    """Turn "search a deck, then shuffle it" into "searches a deck, then shuffles it"."""

    def conjugate(found: re.Match[str]) -> str:
        verb = found[0]
        return "has" if verb == "have" else verb + ("es" if verb.endswith(("ch", "ss")) else "s")

    return re.sub(r"^[\w-]+|(?:(?<=, )|(?<=then ))(?:put|discard|show|shuffle)\b", conjugate, order)


def run_on(clauses: Sequence[Clause]) -> str:
    """Join clauses into one, in their order."""
    text = clauses[0].text
    for before, clause in pairwise(clauses):
        if clause.text.startswith(("otherwise", "if you do", "if they do")):
            text += f"; {clause.text}"
        elif before.is_compound:
            text += f"; then, in any case, {clause.text}"
        elif clause.is_compound:
            text += f"; {clause.text}" if clause.text.startswith("if ") else f"; then {clause.text}"
        elif clause.is_order:
            is_listed = before.is_order and all(each.is_order for each in clauses)
            text += f", {'' if is_listed and clause is not clauses[-1] else 'then '}{clause.text}"
        else:
            text += f", and {clause.text}"
    return text


def sentence(text: str) -> str:
    return f"{capital(text)}."
