"""The intervals cover the truth as often as they say, on data whose truth is known."""

from random import Random

import pytest
from scipy import stats

from meadhall.kernel.observer import Draws
from meadhall.lab.cards import card_reports, card_row
from meadhall.lab.estimates import Estimate, Proportion, portion, ratio, share
from meadhall.lab.tally import Moments


def covers(estimate, truth):
    return not estimate.differs_from(truth)


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (3, 10), (66, 100), (400, 400)])
def test_independent_games_get_scipys_exact_interval(wins, games):
    exact = stats.binomtest(wins, games).proportion_ci()
    assert share(wins, games).interval() == pytest.approx((exact.low, exact.high))


def test_a_mean_gets_students_interval():
    lengths = [12, 30, 22, 19, 41, 8]
    mean = ratio(Estimate, Moments.of([(length, 1) for length in lengths]), 1)
    expected = stats.ttest_1samp(lengths, 0).confidence_interval()
    assert (mean.value, *mean.interval()) == pytest.approx((22, expected.low, expected.high))


def test_things_that_go_together_within_a_game_are_not_counted_as_independent():
    """A game's 20 battles all go the same way, so 50 games tell only what 50 tosses do."""
    rng, hits = Random(1), 0
    for _ in range(400):
        rows = [(20 * (rng.random() < 0.3), 20) for _ in range(50)]
        hits += covers(ratio(Proportion, Moments.of(rows), 1), 0.3)
    assert 0.93 <= hits / 400 <= 0.99


def test_an_item_that_is_missing_from_some_games_counts_as_nothing_there():
    rows = [(2, 5), (0, 3), (4, 4), (0, 9)]
    present = Moments.of([row for row in rows if row[0]])
    wholes = Moments.of([row[1:] for row in rows])
    assert portion(Estimate, present, wholes, 1) == ratio(Estimate, Moments.of(rows), 1)


def test_sums_are_the_same_in_any_grouping():
    rows = [(n % 7, n % 3 + 1) for n in range(30)]
    merged = Moments.of(rows[17:])
    merged.merge(Moments.of(rows[:17]))
    assert merged.model_dump() == Moments.of(rows).model_dump()


def judged(games, seed, boost=0.0, unplayed=None):
    """A side that wins long games, and so draws more of every card in the games that it wins."""
    rng, rows = Random(seed), [[] for _ in range(20)]
    for _ in range(games):
        draws, deck, is_long = Draws(20), list(range(20)), rng.random() < 0.5
        for _ in range(16 if is_long else 4):
            card = rng.choice(deck)
            draws.draw(card, deck)
            deck.remove(card)
        draws.played = draws.drawn - {unplayed}
        score = rng.random() < (0.6 if is_long else 0.2) + boost * (0 in draws.drawn)
        for card in range(20):
            rows[card].append(card_row(draws.use(card, False), score))
    moments = {str(card): Moments.of(own) for card, own in enumerate(rows)}
    reports = card_reports({"side": moments}, {card: {"name": card} for card in moments})
    return {report["id"]: report for report in reports}


def test_a_card_is_not_flagged_for_being_drawn_in_long_games():
    cards = judged(2000, seed=1).values()
    assert all(c["score_drawn"]["low"] > c["score_not_drawn"]["high"] for c in cards)
    assert {card["verdict"] for card in cards} == {"usual"}


def test_flagging_allows_for_the_number_of_cards():
    """Each by itself at 95%, one of 20 plain cards would be flagged in 64% of the runs."""
    runs = [judged(150, seed) for seed in range(40)]
    flagged = sum(any(card["verdict"] != "usual" for card in run.values()) for run in runs)
    assert flagged <= 6


def test_a_card_that_helps_is_flagged_and_one_that_is_never_played_is_not_judged():
    cards = judged(2000, seed=2, boost=0.3, unplayed=1)
    assert {card: r["verdict"] for card, r in cards.items() if r["verdict"] != "usual"} == {
        "0": "strong",
        "1": "unmeasured",
    }
