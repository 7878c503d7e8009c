"""How an ablation spends its games and judges its parts, on made-up results."""

from random import Random

import pytest

import meadhall
from meadhall.kernel.errors import InputError
from meadhall.lab.ablation import effects
from meadhall.lab.ablation.paired_games import PARTS, SIDES
from meadhall.lab.ablation.race import AblationRace
from meadhall.lab.run.seating import Lineup
from meadhall.lab.stats.estimates import Estimate
from meadhall.lab.stats.moments import Moments
from tests.lab.made_up import MadeUpGames

LINEUP = Lineup.of(meadhall.load("midgard"), ["random"], 0)


def worth(**planted):
    """Games in which each part comes up half the time, and is then worth this much, or nothing."""

    def invent(stage, number):
        own = Random(number).random() < 0.5
        samples = {(SIDES, "Red"): (2 * own, 2)}
        for part in stage.ids:
            rng = Random(f"{number}/{part}")
            other = rng.random() < 0.5 - planted.get(part, 0)
            samples[PARTS, part] = effects.pair_sample((own, other) if rng.random() < 0.5 else None)
        return samples, []

    return invent


def finished(invent, workers=1):
    race, executor = AblationRace(LINEUP, 200), MadeUpGames(invent, workers)
    race.play(executor)
    assert executor.played == list(range(len(executor.played)))  # No seed is used twice.
    return race.report()


def test_planted_parts_are_found_with_most_games_spent_on_them_whatever_the_workers():
    report = finished(worth(ullr=0.5, gifts=-0.5))
    first, *others, last = report["parts"]

    assert [(each["id"], each["verdict"]) for each in (first, last)] == [
        ("ullr", "strong"),
        ("gifts", "harmful"),
    ]
    assert first["fresh_effect"]["low"] < 0.25 < first["fresh_effect"]["high"]
    assert first["effect_when_up"]["low"] < 0.5 < first["effect_when_up"]["high"]
    assert {part["verdict"] for part in others} == {"too few games"}
    assert sum(part["effect"]["count"] for part in others) / len(others) < 70
    assert report["findings"][0].startswith("Strong: Ullr the Berserker is worth +")
    assert report == finished(worth(ullr=0.5, gifts=-0.5), workers=5)


def test_the_cause_of_a_lead_is_a_part_of_the_side_that_is_ahead():
    def lopsided(stage, number):
        jack = number % 4 > 0
        gains = {"j1": (jack, number % 4 > 1), **{f"g{n}": (1, 0) for n in range(1, 7)}}
        samples = {(PARTS, part): effects.pair_sample(gains.get(part)) for part in stage.ids}
        return samples | {(SIDES, "Jack"): (2 * jack, 2), (SIDES, "Graidon"): (2 - 2 * jack, 2)}, []

    race = AblationRace(Lineup.of(meadhall.load("jack"), ["random"], 0), 80)
    race.play(MadeUpGames(lopsided))
    report = race.report()

    assert (report["parts"][0]["id"], report["cause"]) == ("g1", "j1")
    assert report["findings"][0].endswith("would score about 50%, and not 75%.")


def test_a_part_that_leads_only_in_the_race_is_not_confirmed():
    def lucky(stage, number):
        return (worth(ullr=0.5) if number < 200 else worth())(stage, number)

    findings = finished(lucky)["findings"]

    assert findings[0].startswith("No part is confirmed")
    assert any(
        line.startswith("Fresh seeds did not confirm") and "Ullr" in line for line in findings
    )


@pytest.mark.parametrize("last", [0, 30, 380])
def test_a_stopped_race_reports_what_it_has_and_confirms_nothing(last):
    race = AblationRace(LINEUP, 200)

    def stopping(stage, number):
        if number == last:
            race.stop.set()
        return worth(ullr=0.5)(stage, number)

    race.play(MadeUpGames(stopping))
    report = race.report()

    assert report["partial"]
    assert "Partial: this run was stopped" in race.as_text(report)
    assert len(report["parts"]) == (len(race.parts) if last else 0)
    assert not any(part["fresh_effect"] for part in report["parts"])


def test_games_that_crash_are_reported():
    race = AblationRace(LINEUP, 3)
    race.play(MadeUpGames(lambda *_: 1 / 0))

    assert race.report()["findings"][0].startswith("3 games crashed")


def test_a_part_with_few_games_comes_back_before_one_that_is_known_to_be_small():
    known = {"small": Estimate(0.05, 0.02, 400, 400), "doubtful": Estimate(-0.02, 0.1, 20, 20)}

    assert effects.most_promising(known, 1) == ["doubtful"]


@pytest.mark.parametrize(
    ("scores", "games", "verdict"),
    [((1, 1), 10, "too few games"), ((1, 1), 100, "minor"), (None, 100, "never came up")],
)
def test_games_that_all_agree_rule_out_an_effect_only_if_there_are_enough(scores, games, verdict):
    assert effects.verdict(Moments.of([effects.pair_sample(scores)] * games), None, 0) == verdict


def test_a_game_without_parts_is_refused():
    with pytest.raises(InputError, match="Valhalla has no cards or abilities"):
        AblationRace(Lineup.of(meadhall.load("valhalla"), ["random"], 0), 10)
