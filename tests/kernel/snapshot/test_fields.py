"""The fields of a shared deck and its hands, which only plug-ins use."""

import json
from types import SimpleNamespace

import pytest

from meadhall.plugin import EMPTY_HAND, SharedDeck, StateFields, fields, members, set_of

CARDS = range(70)
TABLE = StateFields(
    lambda steps: SimpleNamespace(),
    arguments={},
    attributes={"deck": fields.shared_deck(CARDS), "hand": fields.hand(CARDS)},
    steps={},
)


def saved():
    deck = SharedDeck((1, 2), ()).shuffled_with(set_of([68]))
    hand = EMPTY_HAND.plus_shown(4).plus_drawn(69, deck)
    return json.loads(json.dumps(TABLE.write(SimpleNamespace(deck=deck, hand=hand))))


def test_a_shared_deck_and_a_hand_are_read_as_they_were_written():
    state = TABLE.read(saved(), [])

    deck, hand = state.deck, state.hand
    assert (deck.pool, deck.last_returned(68)) == ((1, 2, 68), 1)
    assert (members(hand.cards), members(hand.shown)) == ([4, 69], [4])
    assert (hand.count, hand.draws) == (2, (1,))


@pytest.mark.parametrize("hand", [[[4, 70], [4], [1]], [[4, 69], [5], [1]], [[4, 69], [4], []]])
def test_a_hand_that_cannot_be_is_refused_by_name(hand):
    with pytest.raises(ValueError, match=r"position\.hand"):
        TABLE.read(saved() | {"hand": hand}, [])
