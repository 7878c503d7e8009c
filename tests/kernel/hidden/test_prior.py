"""The prior over hidden deck lists."""

from collections import Counter
from itertools import combinations_with_replacement
from random import Random

from meadhall.kernel.hidden.prior import UNLIMITED, Prior


def is_legal(cards, groups, limits):
    counts = Counter(group for card in cards for group in groups[card])
    return all(counts[group] <= most for group, most in limits.items())


def test_a_draw_is_legal_whenever_any_deck_is():
    rng, possible = Random(0), 0
    for _ in range(400):
        groups = {card: (rng.randint(1, 3), rng.choice([4, 5, 6, UNLIMITED])) for card in range(5)}
        limits = {group: rng.randint(1, 2) for group in range(1, 7)}
        known, count = [rng.randrange(5)], rng.randint(2, 4)
        decks = combinations_with_replacement(groups, count)
        exists = any(is_legal([*known, *deck], groups, limits) for deck in decks)

        drawn = Prior(groups, limits).draw(count, known, rng)

        assert (len(drawn), is_legal(known + drawn, groups, limits)) == (count, exists)
        possible += exists
    assert 100 < possible < 400


def test_cards_without_limits_are_equally_likely():
    drawn = Prior(dict.fromkeys(range(4), (UNLIMITED, UNLIMITED)), {}).draw(4000, [], Random(0))

    assert all(900 < Counter(drawn)[card] < 1100 for card in range(4))
