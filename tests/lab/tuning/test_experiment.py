"""Tuning from its goals to its report, on made-up games whose true rates are known."""

import json
from functools import cache

import pytest

import meadhall
from meadhall.kernel.errors import InputError
from meadhall.lab.pack_numbers import number
from meadhall.lab.run.seating import Lineup
from meadhall.lab.simulation import Simulation
from meadhall.lab.tuning.experiment import Tuning
from meadhall.lab.tuning.goals import read_goals
from meadhall.lab.tuning.trials import Trial, TrialGames
from tests.lab.made_up import MadeUpGames

MIDGARD = Lineup.of(meadhall.load("midgard"), ["random"], 0)
GAMES = 200


def wolf_wins(chance):
    """Make up games in which Wolf wins with `chance(the Kraken's attack, the game's number)`."""
    attack = cache(lambda game: number(game, "kraken.attack"))

    def invent(stage, game_number):
        # Multiples of the golden ratio are spread so evenly that a rate has next to no noise.
        luck = game_number * 0.618034 % 1
        has_won = luck < chance(attack(stage.lineup.game), game_number)
        return {("sides", "Wolf"): (2 * has_won, 2), ("sides", "Bear"): (2 - 2 * has_won, 2)}, []

    return invent


def tuned(chance, numbers="kraken.attack=2..6", workers=1, confirm=800):
    tuning = Tuning(MIDGARD, [numbers], ["decks=50%"], GAMES, confirming_games=confirm)
    executor = MadeUpGames(wolf_wins(chance), workers)
    tuning.play(executor)
    return tuning.report(), executor.played


def falling(attack, _):
    """Wolf wins 90% with the Kraken as it is, and 50% at an attack of 4."""
    return 1.3 - 0.2 * attack


def test_the_smallest_change_is_confirmed_on_games_that_no_trial_played():
    report, played = tuned(falling)

    assert (report["settings"], report["verdict"]) == ("kraken.attack=4", "reached")
    assert played[-800:] == list(range(GAMES, GAMES + 800))
    assert max(played[:-800]) == GAMES - 1
    assert (report["games"], report["partial"]) == (len(played), False)
    assert json.dumps(report) == json.dumps(tuned(falling, workers=7)[0])


def test_a_change_that_is_plainly_worse_gets_few_games():
    report, _ = tuned(lambda attack, _: 0.6 if attack == 2 else 1.0, "kraken.attack=2..3")
    assert [trial["games"] for trial in report["trials"]] == [GAMES, GAMES // 8]
    assert (report["settings"], report["verdict"]) == ("", "not reached")


def test_a_change_that_was_only_lucky_is_reported_as_a_miss():
    report, _ = tuned(lambda attack, n: falling(attack, n) if n < GAMES else 0.9)

    assert report["verdict"] == "not reached"
    assert report["findings"][0].startswith("Not reached: on 800 games with fresh seeds, Bear is")
    assert "45.0% to 55.0% is wanted" in report["findings"][0]
    assert report["findings"][2].endswith("which chance alone could explain.")
    assert any("partly by luck" in finding for finding in report["findings"])


def test_a_goal_out_of_range_gives_the_closest_change_and_says_so():
    report, _ = tuned(falling, "kraken.attack=2..3")
    assert (report["settings"], report["verdict"]) == ("kraken.attack=3", "not reached")
    assert "A wider range may help for kraken.attack, or else other numbers." in report["findings"]


def test_too_few_fresh_games_confirm_nothing():
    assert tuned(falling, confirm=100)[0]["verdict"] == "unconfirmed"


def test_trials_too_short_for_the_tolerance_are_pointed_out():
    """200 games give 7 points either way at 50%, and under 5 at 90%."""
    noted = [
        any("wider than the goal" in finding for finding in tuned(chance, confirm=1)[0]["findings"])
        for chance in (lambda *_: 0.5, falling)
    ]
    assert noted == [True, False]


def test_values_that_crash_or_that_the_pack_refuses_are_reported_and_not_proposed():
    def chance(attack, game_number):
        assert (attack, game_number) != (4, 7), "Broken."
        return falling(attack, game_number)

    report, _ = tuned(chance, "kraken.attack=4,9999")

    assert report["settings"] == ""
    assert report["findings"][1].startswith("With kraken.attack=4, 1 game crashed")
    assert report["findings"][-1].startswith("The pack does not allow 1 of the changes")


@pytest.mark.parametrize("games", [1, GAMES + 10, 3 * GAMES + 10])
def test_a_stopped_run_reports_what_it_has_and_gives_no_verdict(games):
    tuning = Tuning(MIDGARD, ["kraken.attack=2..6"], ["sides=even"], GAMES)

    def after_batch():
        played, expected = tuning.progress()
        assert played < expected
        if played >= games:
            tuning.stop.set()

    tuning.play(MadeUpGames(wolf_wins(falling)), after_batch)
    report = tuning.report()

    assert (report["partial"], report["verdict"], report["confirming_games"]) == (True, None, 0)
    assert "* Partial: " in tuning.as_text(report)


def test_goals_are_measured_as_a_simulation_measures_them():
    lineup = Lineup.of(meadhall.load("valhalla"), ["random"], 3)
    goals = read_goals(lineup, ["sides=even", "length=20", "lengths=10%"])
    trial, simulation = Trial(TrialGames(lineup, tuple(goals))), Simulation(lineup)
    trial.count(trial.games.batch(range(3)))
    topics = simulation.report(simulation.batch(range(3)).tally)["topics"]

    for goal in goals:
        items = trial.items(goal)
        found = {each.item: each.estimate.as_json() for each in trial.readings(goal, items)}
        assert found == topics[goal.topic]["items"]


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("decks=50%", ("sides", None, 0.5, None)),
        ("Leaders = even ± 3%", ("leaders", None, None, 0.03)),
        ("leaders.Dagrun=25%+-2.5%", ("leaders", "Dagrun", 0.25, 0.025)),
        ("length=7.5+-1", ("length", "rounds", 7.5, 1)),
        ("glory.Blame=-3", ("glory", "Blame", -3, None)),
    ],
)
def test_a_goal_names_a_topic_an_item_a_target_and_a_tolerance(text, read):
    [goal] = read_goals(MIDGARD, [text])
    assert (goal.topic, goal.item, goal.target, goal.tolerance) == read


@pytest.mark.parametrize(
    ("numbers", "goal", "message"),
    [
        ("ullr.amount=0..2", "fair", "Write a goal as"),
        ("ullr.amount=0..2", "leader=even", 'Did you mean "leaders"'),
        ("ullr.amount=0..2", "leaders.dagrn=25%", 'Did you mean "dagrun"'),
        ("ullr.amount=0..2", "decks=50", "from 0% to 100%"),
        ("ullr.amount=0..2", "length=50%", "without a percent sign"),
        ("ullr.amount=0..2", "length=even", "only a topic's several items"),
        ("ullr.amount=0..2", "bots=even", "too few items"),
        ("ullr.amount=0..2", "decks=50%+-0%", "tolerance above 0"),
        ("ullr.amount", "decks=50%", "Write a range as"),
        ("ullr.amount=1", "decks=50%", "no value to try"),
        ("ullr.amount=3..2", "decks=50%", "no value to try"),
        ("skald.glory=1..3 skald.gain.glory=0..1", "decks=50%", "given twice"),
    ],
)
def test_a_bad_goal_or_range_is_refused_before_any_game(numbers, goal, message):
    with pytest.raises(InputError, match=message):
        Tuning(MIDGARD, numbers.split(), [goal])


def test_an_item_that_no_game_has_is_refused():
    tuning = Tuning(MIDGARD, ["kraken.attack=2..3"], ["glory.Rune=3"], games=2)
    with pytest.raises(InputError, match='Did you mean "Runes"'):
        tuning.play(MadeUpGames(lambda *_: ({("glory", "Runes"): (2, 2)}, [])))
