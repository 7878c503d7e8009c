"""Piles and decks remember who has seen each card, and a redeal changes only the others."""

from random import Random

import pytest

from meadhall.kernel.hidden.zones import (
    EMPTY_PILE,
    EVERYONE,
    NOBODY,
    VACANT,
    CardRow,
    Redeal,
    RevealCounter,
    faces,
    held_card,
    shuffled,
    viewer_bit,
)

OWNER, RIVAL = 0, 1
# Cards 0 to 5 have one back, and 6 to 9 another.
BACKS = (0,) * 6 + (1,) * 4


def hand(secret, shown=()):
    pile = EMPTY_PILE
    for card in secret:
        pile = pile.plus(card, viewer_bit(OWNER))
    for card in shown:
        pile = pile.plus(card, EVERYONE)
    return pile


def redealt(pile, deck, viewer, seed):
    deal = Redeal(viewer, Random(seed), BACKS, [pile], [deck])
    return deal.pile(pile), deal.deck(deck)


def test_a_pile_forgets_the_order_of_arrival():
    pile = hand([4, 1, 4])
    assert (pile.cards(), pile.distinct(), pile.count()) == ([1, 4, 4], [1, 4], 3)
    assert (pile.has(4), pile.has(2)) == (True, False)


def test_each_viewer_knows_its_own_part_of_a_pile():
    pile = hand([1], shown=[2]).plus(3, viewer_bit(RIVAL))
    assert [pile.known(viewer) for viewer in (OWNER, RIVAL, None)] == [[1, 2], [2, 3], [2]]


def test_the_copy_that_was_seen_is_the_one_that_leaves():
    assert hand([2], shown=[2]).minus(2, EVERYONE, None).known(RIVAL) == []
    with pytest.raises(LookupError):
        hand([2]).minus(3, EVERYONE, None)


def test_concealing_hides_only_the_cards_with_that_back():
    pile = hand([], shown=[2, 7]).concealed(OWNER, BACKS, 0)
    assert (pile.known(RIVAL), pile.known(OWNER)) == ([7], [2, 7])


def test_a_deck_gives_its_top_then_its_pool_then_its_bottom():
    deck = shuffled([3, 2]).bottomed(4, NOBODY).bottomed(5, NOBODY).topped(1, viewer_bit(OWNER))
    assert (deck.next_is_known(OWNER), deck.next_is_known(RIVAL)) == (True, False)
    assert (faces(deck.top, OWNER), faces(deck.top, RIVAL)) == ([1], [None])
    for possible in [(1,), (2, 3), (3,), (4,), (5,)]:
        assert deck.next_cards() == possible
        deck = deck.after_drawing(possible[0], NOBODY, None)
    assert (deck.next_cards(), deck.count()) == ((), 0)


ON_TOP = shuffled([2]).topped(1, viewer_bit(OWNER))
PEEKED = CardRow((held_card(0, viewer_bit(OWNER)),))


@pytest.mark.parametrize(
    ("show", "owner", "rival", "spectator"),
    [
        (lambda counter: hand([1]).minus(1, EVERYONE, counter), 0, 1, 1),
        (lambda counter: hand([1]).minus(1, viewer_bit(OWNER), counter), 0, 0, 0),
        (lambda counter: hand([1], shown=[1]).minus(1, EVERYONE, counter), 0, 0, 0),
        (lambda counter: hand([1, 2], shown=[3]).shown(viewer_bit(RIVAL), counter), 0, 2, 0),
        (lambda counter: shuffled([2]).after_drawing(2, viewer_bit(OWNER), counter), 1, 0, 0),
        (lambda counter: shuffled([2]).after_drawing(2, NOBODY, counter), 0, 0, 0),
        (lambda counter: ON_TOP.after_drawing(1, EVERYONE, counter), 0, 1, 1),
        (lambda counter: PEEKED.shown(0, viewer_bit(OWNER), counter), 0, 0, 0),
        (lambda counter: PEEKED.shown(0, viewer_bit(RIVAL), counter), 0, 1, 0),
    ],
)
def test_a_zone_counts_a_reveal_for_each_viewer_who_learns_a_card(show, owner, rival, spectator):
    counter = RevealCounter()
    show(counter)
    assert [counter.reveals(viewer) for viewer in (OWNER, RIVAL, None)] == [owner, rival, spectator]


def test_a_redeal_keeps_what_was_seen_and_each_cards_back():
    pile, deck = hand([0, 6], shown=[1]), shuffled([2, 3]).topped(4, viewer_bit(RIVAL))
    deals = [redealt(pile, deck, RIVAL, seed) for seed in range(30)]
    assert {tuple(pile.cards()) for pile, _ in deals} == {(0, 1, 6), (1, 2, 6), (1, 3, 6)}
    for pile, deck in deals:
        assert faces(deck.top, RIVAL) == [4]
        assert sorted(pile.cards() + deck.cards()) == [0, 1, 2, 3, 4, 6]


def test_a_redeal_leaves_the_owners_hand_alone():
    assert redealt(hand([0, 1]), shuffled([2, 3]), OWNER, 0)[0].cards() == [0, 1]


def test_positions_that_look_alike_are_redealt_alike():
    twins = [(hand([0, 5]), shuffled([1, 2, 3])), (hand([2, 3]), shuffled([0, 1, 5]))]
    for seed in range(10):
        ours, theirs = (redealt(pile, deck, RIVAL, seed) for pile, deck in twins)
        assert (ours[0].held, ours[1].pool) == (theirs[0].held, theirs[1].pool)


def test_a_redeal_keeps_a_peeked_card_in_its_place_for_the_seat_that_peeked():
    row = CardRow((held_card(0, NOBODY), VACANT, held_card(1, NOBODY))).shown(
        2, viewer_bit(OWNER), None
    )
    deck = shuffled([2, 3])

    def deals(viewer):
        redeals = [Redeal(viewer, Random(seed), BACKS, [], [deck], (row,)) for seed in range(60)]
        return [redeal.row(row) for redeal in redeals]

    assert {(dealt.card(0), dealt.card(2)) for dealt in deals(OWNER)} == {(0, 1), (2, 1), (3, 1)}
    assert {dealt.card(2) for dealt in deals(RIVAL)} == {0, 1, 2, 3}
    assert all(dealt.is_vacant(1) and dealt.is_known(2, OWNER) for dealt in deals(RIVAL))
