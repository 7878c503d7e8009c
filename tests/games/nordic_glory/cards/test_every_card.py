"""Each card's effect has a test that fails without it. Branch coverage cannot see into a card."""

from functools import partial

import pytest

from meadhall import IllegalMove
from tests.games.nordic_glory.cards import (
    test_cards_invented,
    test_cards_named,
    test_cards_seid,
    test_cards_varg,
)
from tests.games.nordic_glory.position_builder import CARDS, ritual

pytestmark = pytest.mark.slow

TESTS = (
    vars(test_cards_named)
    | vars(test_cards_invented)
    | vars(test_cards_seid)
    | vars(test_cards_varg)
)
RITUALS = [card for card, table in CARDS.items() if table["kind"] == "ritual"]
ABILITIES = [
    (card, index)
    for card, table in CARDS.items()
    for index in range(len(table.get("abilities", [])))
]


def cases_of(card):
    """A call for each case of each test that is named after the card."""
    stem = "test_" + ("shield-maiden" if card.startswith("shield-maiden-") else card)
    for name, test in TESTS.items():
        if name.partition("__")[0] == stem.replace("-", "_"):
            marks = [mark for mark in getattr(test, "pytestmark", []) if mark.name == "parametrize"]
            for row in marks[0].args[1] if marks else [()]:
                yield partial(test, *(row if isinstance(row, tuple) else [row]))


def is_noticed(card):
    try:
        for case in cases_of(card):
            case()
    except (AssertionError, IllegalMove, pytest.fail.Exception):
        return True
    return False


@pytest.mark.parametrize("card", RITUALS)
def test_a_ritual_that_does_nothing_fails_its_tests(card, monkeypatch):
    monkeypatch.setitem(CARDS, card, ritual("raise own total by 0"))
    assert is_noticed(card)


@pytest.mark.parametrize(("card", "index"), ABILITIES)
def test_a_jarls_ability_that_does_nothing_fails_its_tests(card, index, monkeypatch):
    abilities = list(CARDS[card]["abilities"])
    abilities[index] = {"text": "It does nothing."}
    monkeypatch.setitem(CARDS[card], "abilities", abilities)
    assert is_noticed(card)


def test_an_unchanged_card_passes_its_tests():
    assert not is_noticed("warden")
