"""A shared draw pile, and what may be guessed about the hands that draw from it."""

from itertools import product
from random import Random

import pytest

from meadhall.kernel.bitsets import members, set_of
from meadhall.kernel.hidden.shared_deck import EMPTY_HAND, SharedDeck, redeal_hands
from meadhall.kernel.hidden.zones import RevealCounter


def test_a_card_arrives_when_it_was_last_shuffled_in():
    deck = SharedDeck((0, 1), ()).shuffled_with(set_of([2, 3])).after_drawing(2, 0, None)
    deck = deck.shuffled_with(set_of([2]))
    assert deck.pool == (0, 1, 2, 3)
    assert [deck.last_returned(card) for card in deck.pool] == [0, 0, 2, 1]


def test_a_shown_card_is_never_dealt_again():
    deck = SharedDeck((0, 1, 2), ())
    hand = EMPTY_HAND.plus_drawn(0, deck).plus_shown(7)
    deals = {
        redeal_hands(deck.after_drawing(0, 0, None), [hand], Random(n))[1][0].cards
        for n in range(40)
    }
    assert deals == {set_of([card, 7]) for card in range(3)}
    rest = hand.minus(7, deck, 0, None)
    assert (rest.shown, rest.draws) == (0, (0,))


def test_a_draw_is_a_reveal_for_its_seat_and_playing_that_card_for_all_others():
    deck, counter = SharedDeck((0, 1, 2), ()), RevealCounter()
    hand = EMPTY_HAND.plus_drawn(0, deck).plus_shown(7)

    deck = deck.after_drawing(0, 1, counter)
    hand = hand.minus(7, deck, 1, counter)
    assert [counter.reveals(viewer) for viewer in (0, 1, None)] == [0, 1, 0]

    hand.minus(0, deck, 1, counter)
    assert [counter.reveals(viewer) for viewer in (0, 1, None)] == [1, 1, 1]


def history(seed):
    """Two hands draw and play, and the cards played are shuffled back now and then.

    Beside the zones, it keeps every pair of hands that agrees with all that was seen.
    """
    rng, deck, hands = Random(seed), SharedDeck(tuple(range(6)), ()), [EMPTY_HAND, EMPTY_HAND]
    played, worlds = 0, {(0, 0)}
    for _ in range(14):
        owner, deed = rng.randrange(2), rng.choice(["draw", "draw", "play", "play", "merge"])
        hand = hands[owner]
        if deed == "draw" and deck.pool and hand.count < 2:
            card = rng.choice(deck.pool)
            hands[owner], deck = (
                hand.plus_drawn(card, deck),
                deck.after_drawing(card, owner, None),
            )
            worlds = {
                toggled(world, owner, drawn)
                for world, drawn in product(worlds, range(6))
                if not (world[0] | world[1] | played) >> drawn & 1
            }
        elif deed == "play" and hand.count:
            card = rng.choice(members(hand.cards))
            hands[owner], played = hand.minus(card, deck, owner, None), played | 1 << card
            worlds = {toggled(world, owner, card) for world in worlds if world[owner] >> card & 1}
        elif deed == "merge":
            deck, played = deck.shuffled_with(played), 0
    return deck, hands, worlds


def toggled(world, owner, card):
    return tuple(cards ^ (seat == owner) << card for seat, cards in enumerate(world))


@pytest.mark.parametrize("seed", range(30))
def test_a_redeal_gives_every_deal_that_is_possible_and_no_other(seed):
    deck, hands, worlds = history(seed)
    rng, dealt = Random(seed), set()
    for _ in range(25 * len(worlds)):
        pile, guesses = redeal_hands(deck, hands, rng)
        dealt.add(tuple(guess.cards for guess in guesses))
        assert pile.count() == deck.count()
    assert dealt == worlds


@pytest.mark.parametrize("seed", range(10))
def test_a_redeal_does_not_depend_on_the_true_deal(seed):
    deck, hands, _ = history(seed)
    twins = [(deck, hands), redeal_hands(deck, hands, Random(seed))]
    ours, theirs = (redeal_hands(*twin, Random(-1)) for twin in twins)
    assert ours[0].pool == theirs[0].pool
    assert [hand.cards for hand in ours[1]] == [hand.cards for hand in theirs[1]]
