"""The stronger bot tells a card that is misplayed from one that is not worth playing."""

import pytest

import meadhall
from meadhall.bots import Bot
from meadhall.kernel.observer import CardUse
from meadhall.lab import second_opinion
from meadhall.lab.report.data import build_report
from meadhall.lab.run.runner import Run
from meadhall.lab.run.seating import Lineup
from meadhall.lab.second_opinion import verdict
from meadhall.lab.simulation import Simulation
from meadhall.lab.stats.estimates import share
from meadhall.lab.stats.moments import Moments, Tally
from meadhall.lab.stats.samples import card_sample
from tests.lab.equal_cards import SameProcess, equal_cards


@pytest.mark.parametrize(
    ("plays", "holds", "expected"),
    [
        ((34, 60), (0, 20), "misplayed"),
        ((0, 0), (30, 40), "misplayed"),
        ((3, 40), (2, 40), "not misplayed"),
        ((1, 2), (2, 40), "not misplayed"),
        ((10, 40), (2, 40), "unclear"),
        ((0, 3), (0, 0), "unclear"),
        ((0, 0), (0, 0), "never playable"),
    ],
)
def test_a_verdict_needs_evidence(plays, holds, expected):
    assert verdict({"plays": share(*plays), "holds": share(*holds)}) == expected


class Prefers(Bot):
    """Plays one card whenever it can, and no other."""

    card = ""

    def decide(self, sight):
        keys = {sight.key(option): option for option in sight.options}
        return keys.get(f"play:{self.card}", keys.get("done", sight.options[0]))


def test_objections_follow_the_stronger_bot_and_a_stop_changes_nothing(monkeypatch):
    monkeypatch.setattr(Prefers, "card", "ritual0")
    monkeypatch.setattr(second_opinion, "bot", lambda _, seed: Prefers(seed))
    monkeypatch.setattr(second_opinion, "GAMES", 14)
    game = equal_cards()
    study = Simulation.of(Lineup.of(game, ["random"], 0), game, ["Ritual0", "ritual1"])
    stopped = Run(study, 2)

    stopped.play(SameProcess(), len, lambda: stopped.tally.review and stopped.stop.set())
    early = build_report(stopped, "", {})
    resumed = Run(
        study, 2, tally=stopped.tally.model_validate_json(stopped.tally.model_dump_json())
    )
    resumed.play(SameProcess(), len)
    late = build_report(resumed, "", {})

    assert "before the stronger bot had answered" in early["findings"][0]
    assert not any(card["opinion"] for card in early["cards"]["items"])
    assert (late["partial"], late["games"], late["reviewing_games"]) == (False, 2, 14)
    rates = {
        (card["id"], question, card["opinion"][question]["value"])
        for card in late["cards"]["items"]
        for question in ("plays", "holds")
        if card["opinion"] and card["opinion"][question]
    }
    assert rates == {
        *[("ritual0", "plays", 0), ("ritual0", "holds", 1)],
        *[("ritual1", "plays", 1), ("ritual1", "holds", 0)],
    }
    answers = late["findings"][:4]
    assert all("the stronger bot" in answer for answer in answers)
    assert "ritual1 (thegn) is misplayed by being played too often" in " ".join(answers)


def test_a_long_run_asks_about_an_unplayed_card_only_if_its_side_may_play_it():
    jack = meadhall.load("jack")
    kinds = {card.get("side"): key for key, card in jack.pack["cards"].items()}
    unplayed = [card_sample(CardUse(luck, luck > 0, False, False), 1, 9) for luck in (0.5, -0.5)]
    cards = {card: Moments.of(unplayed * 250) for card in kinds.values()}
    study = Simulation(Lineup.of(jack, ["random"], 0))

    review, _ = study.review(Tally(games=500, topics={"cards of Jack": cards}))

    assert set(review.cards) == {("Jack", kinds["jack"]), ("Jack", kinds[None])}
    assert study.review(Tally(games=499, topics={"cards of Jack": cards})) is None
