"""Our own cards keep to what the rulebook says of all cards."""

import re

import pytest

import meadhall
from meadhall.games.nordic_glory.model.constants import DRAW, RITUAL_DECK
from tests.games.nordic_glory.position_builder import CARDS
from tests.playing import positions

RITUALS = {card: table for card, table in CARDS.items() if table["kind"] == "ritual"}


def test_no_card_reaches_into_the_ritual_deck_or_allows_another_element():
    """§8."""
    breaking = [
        card
        for card, table in CARDS.items()
        for part in [table, *table.get("abilities", [])]
        for section in ("play", "standing", "trigger")
        if re.search("from ritual deck|element plays", part.get(section, ""))
    ]
    assert breaking == []


@pytest.mark.parametrize("seed", range(10))
def test_a_turn_gives_a_side_at_most_one_ritual_deck_card_and_one_element(seed):
    """§8: the third ability is three turns away at best."""
    for state in positions(meadhall.load("nordic-glory"), seed):
        for side in state.sides:
            assert side.deck(RITUAL_DECK).count() >= 45 - 7 - state.turn
            assert sum(side.elements) <= state.turn - (state.turn > 0 and state.phase == DRAW)


def test_a_text_says_if_only_for_a_condition_of_play():
    """§9: a card whose "if" is false cannot be played."""
    for card, table in RITUALS.items():
        conditions = table.get("play", "").count("require ")
        assert len(re.findall(r"\bif\b", table["text"], re.IGNORECASE)) == conditions, card
