"""Words for the phrases that prompts and refusals quote."""

import re

from meadhall.games.nordic_glory.cards.effects import selectors
from meadhall.games.nordic_glory.cards.syntax.tree import Node, Routine, Sections
from meadhall.games.nordic_glory.cards.text.card import ability_text, offer_texts
from meadhall.games.nordic_glory.model.constants import (
    BATTLEFIELD,
    BOTTOM,
    DISCARD,
    ELEMENT,
    HAND,
    IN_DECK,
    ON_JARL,
    RITUAL,
    SHIELD,
    TOP,
    TROLL,
)
from meadhall.kernel.bitsets import only
from meadhall.kernel.steps import Reason

_GROUPS = {
    "qualifying": "a qualifying shield",
    "host": "the host",
    "this": "this shield",
    "it": "that shield",
    "marked": "the marked shield",
    "named-shields": "the shield picked before",
}
_BATTLEFIELDS = ["one of your shields", "an enemy shield", "a shield on either side"]
_STATES = {
    "attached": "with an attachment",
    "unattached": "with no attachment",
    "token": "that is a token",
}
_KINDS = {
    only(SHIELD): "a shield",
    only(TROLL): "a troll",
    only(ELEMENT): "an Element card",
    only(RITUAL) | only(TROLL): "a ritual",
    selectors.RITUAL_DECK_KINDS: "a Ritual Deck card",
}
_STARTS = {HAND: "hand", DISCARD: "Valhalla", IN_DECK: "deck"}
_ENDS = {
    HAND: "take into your hand",
    DISCARD: "discard",
    TOP: "put on top of its deck",
    BOTTOM: "put under its deck",
    BATTLEFIELD: "put into play",
    IN_DECK: "shuffle into its deck",
    ON_JARL: "put on your Jarl",
}


def shields(node: Node, symbol: str) -> str:
    """A group of shields. `symbol` is the name of the card's own."""
    return f"{_group(node['group'])} {_tests(node, symbol)}".strip()


def _group(group: Node) -> str:
    return _BATTLEFIELDS[group.value] if group.kind == "battlefield" else _GROUPS[group.kind]


def _tests(node: Node, symbol: str) -> str:
    return ", ".join(
        " or ".join(_test(test, symbol) for test in alternatives.each("tests"))
        for alternatives in node.each("tests")
    )


def _test(test: Node, symbol: str) -> str:
    words = test.text
    match test.kind:
        case "state-test":
            return _STATES.get(words, f"that is {words}")
        case "relation" | "sharing":
            return words.removesuffix(test["one"].text) + _group(test["one"])
        case "number-test" if words.startswith(("row is", "column is")) and words.count(" ") == 2:
            return "in " + words.replace(" is", "").capitalize()
        case "number-test" | "counter-test":
            return "behind Row 1" if words == "row at least 2" else f"with {words}"
        case "this-symbol" | "no-enhancement":
            return f"whose {words.replace('this symbol', symbol.title()).replace('none', 'None')}"
        case "tag-test" | "keyword-test" | "named-test" | "not-test":
            return f"that {words}" if test.kind == "keyword-test" else f"that is {words}"
    value = test["value"].text if "value" in test else ""
    return f"whose {words.removesuffix(value)}{value.title()}"


def needs(condition: Node, symbol: str) -> str:
    """What a condition asks for."""
    facts = [fact for clause in condition.each("clauses") for fact in clause.each("facts")]
    if len(facts) == 1 and facts[0].kind in ("exists", "none"):
        return "the absence of " * (facts[0].kind == "none") + shields(facts[0]["shields"], symbol)
    if len(facts) == 1 and facts[0].kind == "result":
        return f"that {condition.text} the last battle"
    return condition.text


def card_pick(cards: Node, kinds: int, start: int, end: int, is_own: bool, symbol: str) -> str:
    """What a player is asked to pick from a pile."""
    card = f"{_KINDS.get(kinds, 'a card')} {_tests(cards, symbol)}".strip()
    whose = "your" if is_own else "the enemy's"
    origin = f" from {whose} {_STARTS[start]}" if start in _STARTS else ""
    return f"{card}{origin} to {_ENDS[end]}"


def ability(sections: Sections, routine: Routine, kind: str) -> str:
    """An activated ability's made text."""
    return _with_placeholder(ability_text(sections, routine, kind).removesuffix("."), kind)


def offers(sections: Sections, kind: str) -> dict[int, str]:
    """The made text of each "may", each price and the upkeep, by the identity of its node."""
    if not sections.upkeep and all(node.kind not in ("may", "pay") for node in sections.walk()):
        return {}
    return {key: _with_placeholder(text, kind) for key, text in offer_texts(sections, kind).items()}


def _with_placeholder(text: str, kind: str) -> str:
    """Made text with {n} for a keyword's number, which its bearer fills in."""
    return re.sub(r"\bN\b", "{n}", text) if kind == "keyword" else text


def refusal(sentence: str, rule: str) -> Reason:
    """A refusal that quotes lines. All of a keyword's bearers share it, so it says N for {n}."""
    return Reason(sentence.replace("{n}", "N"), rule)
