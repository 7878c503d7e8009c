"""A verdict on a card is printed only if it holds: planted effects are found, and no others."""

from random import Random

import pytest

from meadhall.kernel.observer import CardUse, Draws
from meadhall.lab.report.data import build_report
from meadhall.lab.report.page import as_html
from meadhall.lab.report.text import as_text
from meadhall.lab.run.checkpoint import Checkpointer
from meadhall.lab.run.runner import Run
from meadhall.lab.stats.card_effects import card_reports, doubted, games_to_confirm
from meadhall.lab.stats.moments import Moments
from meadhall.lab.stats.samples import card_sample
from tests.lab.equal_cards import WINNING, SameProcess, count_false_alarms, equal_cards, finished

CARDS = 10
FACES = {str(card): {"name": str(card)} for card in range(CARDS)}


def played(games, seed, boost=0.0, unplayed=None, delay=0):
    """A side that wins long games, and so draws more of every card in the games that it wins."""
    rng, rows = Random(seed), [[] for _ in range(CARDS)]
    for _ in range(games):
        draws, deck, is_long = Draws(CARDS), list(range(CARDS)), rng.random() < 0.5
        for _ in range(8 if is_long else 2):
            card = rng.choice(deck)
            draws.draw(card, deck)
            deck.remove(card)
        draws.played = draws.drawn - {unplayed}
        score = rng.random() < (0.65 if is_long else 0.35) + boost * (0 in draws.drawn)
        length = (30 if is_long else 10) + delay * (0 in draws.drawn)
        for card in range(CARDS):
            rows[card].append(card_sample(draws.use(card, False), score, length))
    return {("side", str(card)): Moments.of(own) for card, own in enumerate(rows)}


def judged(cards, fresh=None):
    return {report["id"]: report for report in card_reports(cards, fresh or {}, FACES)}


def verdicts(cards, fresh=None):
    return {card: report["verdict"] for card, report in judged(cards, fresh).items()}


def test_a_card_is_not_flagged_for_being_drawn_in_long_games():
    cards = played(8000, seed=1)
    assert all(
        c["score_drawn"]["low"] > c["score_not_drawn"]["high"] for c in judged(cards).values()
    )
    assert games_to_confirm(cards) == 0
    assert set(verdicts(cards).values()) == {"usual"}
    assert not any(card["changes_length"] for card in judged(cards).values())


def test_a_card_that_lengthens_games_is_found():
    found = judged(played(1000, seed=1, delay=5))
    assert [card for card in found if found[card]["changes_length"]] == ["0"]
    # A draw adds less than the whole delay, since the card might have come later anyway.
    assert 0 < found["0"]["length_effect"]["low"] < found["0"]["length_effect"]["value"] < 5


@pytest.mark.parametrize("games", [1, 20, 300])
def test_no_card_is_usual_while_a_large_effect_could_hide(games):
    assert set(verdicts(played(games, seed=3, boost=0.05)).values()) == {"too few games"}


def test_a_short_run_of_wins_alone_rules_nothing_out():
    drawn, missed = CardUse(0.5, True, True, False), CardUse(-0.5, False, False, False)
    rows = [card_sample(drawn, 1, 9), card_sample(missed, 1, 9)] * 30
    assert verdicts({("side", "0"): Moments.of(rows)}) == {"0": "too few games"}


def test_few_runs_of_plain_cards_need_any_confirming():
    """Each by itself at 95%, one of 10 plain cards would stand out in 40% of the runs."""
    assert sum(games_to_confirm(played(150, seed)) > 0 for seed in range(40)) <= 6


@pytest.mark.parametrize(
    ("first", "again", "verdict"),
    [
        (0.3, 0.3, "strong"),
        (-0.3, -0.3, "weak"),
        (0.3, 0.0, "too few games"),
        (0.3, -0.3, "too few games"),
        (0.0, 0.3, "too few games"),
    ],
)
def test_a_verdict_needs_the_same_effect_on_fresh_seeds(first, again, verdict):
    cards = played(500, seed=2, boost=first)
    assert verdicts(cards)["0"] == "too few games"
    assert verdicts(cards, played(500, seed=4, boost=again))["0"] == verdict


def test_a_plain_effect_takes_few_games_to_confirm():
    assert 0 < games_to_confirm(played(2000, seed=2, boost=0.3)) < 500


def test_a_card_that_is_never_played_is_not_judged():
    cards = played(500, seed=2, boost=0.3, unplayed=0)
    assert (verdicts(cards)["0"], games_to_confirm(cards)) == ("unmeasured", 0)
    assert doubted(cards, {}, set()) == [("side", "0")]


@pytest.mark.slow
def test_at_most_one_run_in_twenty_names_a_card_among_equals():
    _, named = count_false_alarms(runs=20, games=60)
    assert named <= 1


@pytest.mark.slow
def test_a_planted_card_is_named_only_once_confirmed_and_a_stop_changes_nothing(tmp_path):
    unplayable = {"play": "require own shield where attack is 0"}
    whole = finished(equal_cards(ritual0=WINNING, ritual1=unplayable), 400, seed=0)
    stopped, resumed = Run(whole.study, 400), Run(whole.study, 400)
    kept = []

    stopped.play(SameProcess(), kept.append, lambda: stopped.tally.fresh and stopped.stop.set())
    Checkpointer(stopped, tmp_path, None).save()
    Checkpointer(resumed, tmp_path, None).resume()
    resumed.play(SameProcess(), kept.append)

    early, late = (build_report(run, "", {}) for run in (stopped, resumed))
    assert (early["partial"], late["partial"]) == (True, False)
    assert 400 < stopped.progress()[0] < stopped.progress()[1] == whole.progress()[0] <= 800
    assert "No card is shown to be strong or weak." in as_text(early)
    assert not any(card["verdict"] in ("strong", "weak") for card in early["cards"]["items"])
    assert late == build_report(whole, "", {})
    assert [line[0] for batch in kept for line in batch.lines] == list(range(400))
    found = {(card["id"], card["verdict"]) for card in late["cards"]["items"]}
    assert {pair for pair in found if pair[1] != "too few games"} == {
        ("ritual0", "strong"),
        ("ritual1", "unmeasured"),
    }
    assert "confirmed on fresh seeds" in as_html(late, "Nordic Glory", "turns")
