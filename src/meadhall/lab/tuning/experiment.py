"""`Tuning`: measures a pack, searches for the smallest change, and confirms it on fresh seeds."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from meadhall.kernel.errors import InputError, PackError
from meadhall.lab.pack_numbers import with_numbers
from meadhall.lab.report.data import REPORT_FORMAT
from meadhall.lab.report.findings import caveat
from meadhall.lab.run.experiment import Experiment, Report, Stages
from meadhall.lab.run.seating import Lineup
from meadhall.lab.tuning import findings, formats
from meadhall.lab.tuning.goals import Goal, Reading, read_goals
from meadhall.lab.tuning.ranges import Values, read_ranges
from meadhall.lab.tuning.search import UNPLAYABLE, ChangeSearch, Score
from meadhall.lab.tuning.trials import Trial, TrialGames

USUAL_GAMES = 1000
USUAL_TRIALS = 20
# A trial may be dropped after each of these shares of its games.
_CHECKS = (1 / 8, 1 / 4, 1 / 2)
_FEWEST_TO_JUDGE = 20


class Tuning(Experiment):
    """Finds the smallest change to some numbers that meets some goals.

    `numbers` are like `battle-cry.bonus=1..6`, and `goals` like `decks=50%`. Every trial plays the
    same `games`, or fewer if it is plainly no good. By default, twice as many confirm the proposal.
    """

    def __init__(
        self,
        lineup: Lineup,
        numbers: Sequence[str],
        goals: Sequence[str],
        games: int = USUAL_GAMES,
        trials: int = USUAL_TRIALS,
        confirming_games: int | None = None,
    ) -> None:
        super().__init__()
        self._lineup, self._games = lineup, games
        self._confirming_games = 2 * games if confirming_games is None else confirming_games
        if min(games, trials, self._confirming_games) < 1:
            raise InputError("Tuning needs at least one trial, one game and one game to confirm.")
        self._goals = read_goals(lineup, goals)
        self._ranges = read_ranges([pairing.game for pairing in lineup.pairings()], numbers)
        self._search = ChangeSearch(self._ranges, trials, lineup.seed)
        # Each goal's items, which are fixed by the games of the pack as it stands.
        self._items: dict[Goal, list[str]] = {}
        self._trials: dict[Values, Trial] = {}
        # The values that the pack does not allow, each with its first problem.
        self._refused: dict[Values, str] = {}
        self._confirmation: Trial | None = None

    def proposal(self) -> dict[str, int]:
        """The numbers that the best change so far moves, with their new values."""
        return self._moved(self._search.best())

    def _moved(self, values: Values) -> dict[str, int]:
        pairs = zip(self._ranges, values, strict=True)
        return {each.name: value for each, value in pairs if value != each.now}

    # Playing

    def stages(self) -> Stages:
        for values in self._search.candidates():
            if values == self._search.now:
                yield from self._measure_pack()
            else:
                yield from self._try(values)
        trial = self._confirmation = self._new_trial(self._search.best())
        # No trial has played these numbers, and so none has had their seeds.
        yield trial.games, range(self._games, self._games + self._confirming_games), trial.count

    def _new_trial(self, values: Values) -> Trial:
        game = with_numbers(self._lineup.game, self._moved(values))
        return Trial(TrialGames(replace(self._lineup, game=game), tuple(self._goals)))

    def _measure_pack(self) -> Stages:
        now = self._search.now
        trial = self._trials[now] = self._new_trial(now)
        yield trial.games, range(self._games), trial.count
        if trial.tally.crashed() == self._games:
            raise InputError(f"Every game crashed, so nothing can be tuned. {min(self.crashes)}")
        self._items = {goal: goal.items_among(trial.items(goal)) for goal in self._goals}
        self._search.scores[now] = self._score(trial)

    def _try(self, values: Values) -> Stages:
        try:
            trial = self._trials[values] = self._new_trial(values)
        except PackError as error:
            self._refused[values], self._search.scores[values] = error.problems[0], UNPLAYABLE
            return
        checks = [int(share * self._games) for share in _CHECKS]
        for end in [*(end for end in checks if end >= _FEWEST_TO_JUDGE), self._games]:
            yield trial.games, range(trial.tally.games, end), trial.count
            if self._is_hopeless(trial):
                break
        self._search.scores[values] = self._score(trial)

    def _readings(self, trial: Trial) -> list[Reading]:
        """Every goal's readings, or none if the trial lacks a figure."""
        found = [trial.readings(goal, items) for goal, items in self._items.items()]
        return [reading for each in found for reading in each] if all(found) else []

    def _brings_crashes(self, trial: Trial) -> bool:
        return bool(trial.tally.crashes) and not self._trials[self._search.now].tally.crashes

    def _is_hopeless(self, trial: Trial) -> bool:
        readings, limit = self._readings(trial), self._search.distance_to_beat()
        is_far = any(each.least_distance(len(readings)) > limit for each in readings)
        return is_far or self._brings_crashes(trial)

    def _score(self, trial: Trial) -> Score:
        readings = self._readings(trial)
        if not readings or self._brings_crashes(trial):
            return UNPLAYABLE
        worst = max(readings, key=Reading.distance)
        error = worst.estimate.half_width() / 2 / worst.tolerance
        return Score(worst.distance(), error, trial.tally.games == self._games)

    def activity(self) -> str:
        if self._confirmation:
            return "Confirming"
        return f"Trial {len(self._trials) - 1}" if len(self._trials) > 1 else "Measuring"

    def progress(self) -> tuple[int, int | None]:
        """The games played and expected. A trial to come is taken to be as long as those so far."""
        played = sum(trial.tally.games for trial in self._trials.values())
        if self._confirmation:
            return played + self._confirmation.tally.games, played + self._confirming_games
        ended = [self._trials[each] for each in self._search.scores if each in self._trials]
        so_far = sum(trial.tally.games for trial in ended)
        mean = so_far // len(ended) if ended else self._games
        expected = max(played, (so_far or self._games) + mean * self._search.trials_left)
        return played, expected + self._confirming_games

    # Reporting

    def report(self) -> dict[str, Any]:
        best = self._search.best()
        fresh = self._confirmation if self.is_done else None
        report = {"format": REPORT_FORMAT, "study": "tuning"} | self._lineup.describe()
        report |= {
            "games": self.progress()[0],
            "games_a_trial": self._games,
            "confirming_games": fresh.tally.games if fresh else 0,
            "partial": not self.is_done,
            "verdict": findings.verdict(self._readings(fresh)) if fresh else None,
            "settings": _as_settings(self.proposal()),
            "numbers": [
                {"name": each.name, "low": each.values[0], "high": each.values[-1]}
                | {"now": each.now, "proposed": value, "stand_in": each.is_stand_in}
                for each, value in zip(self._ranges, best, strict=True)
            ],
            "goals": [self._goal_report(goal, fresh) for goal in self._items],
            "trials": [self._trial_report(values) for values in self._search.scores],
            "crashes": self._crash_reports(),
        }
        found = list(findings.tuning_findings(report))
        return report | {"findings": found, "caveat": caveat(self._lineup)}

    def _goal_report(self, goal: Goal, fresh: Trial | None) -> dict[str, Any]:
        trials = {
            "before": self._trials[self._search.now],
            "in_search": self._trials[self._search.best()],
            "on_fresh_seeds": fresh,
        }
        items: dict[str, dict[str, Any]] = {
            item: dict.fromkeys(trials) for item in self._items[goal]
        }
        # Even items have their own mean as a target, so the last stage's is the one reported.
        target = tolerance = None
        for name, trial in trials.items():
            for each in trial.readings(goal, self._items[goal]) if trial else []:
                target, tolerance = round(each.target, 5), round(each.tolerance, 5)
                distance = {"distance": round(each.distance(), 5)}
                items[each.item][name] = each.estimate.as_json() | distance
        described = {"goal": goal.text, "topic": goal.topic, "kind": goal.kind}
        return described | {"target": target, "tolerance": tolerance, "items": items}

    def _trial_report(self, values: Values) -> dict[str, Any]:
        score, trial = self._search.scores[values], self._trials.get(values)
        return {
            "values": list(values),
            "settings": _as_settings(self._moved(values)),
            "size": round(self._search.size(values), 5),
            "games": trial.tally.games if trial else 0,
            "distance": round(score.distance, 5) if math.isfinite(score.distance) else None,
            "is_proposed": values == self._search.best(),
            "refusal": self._refused.get(values),
        }

    def _crash_reports(self) -> list[dict[str, Any]]:
        trials = [*self._trials.items()]
        trials += [(self._search.best(), self._confirmation)] if self._confirmation else []
        return [
            {"error": error, "seed": self._lineup.seed, "games": numbers}
            | {"settings": _as_settings(self._moved(values))}
            for values, trial in trials
            for error, numbers in sorted(trial.tally.crashes.items())
        ]

    def as_text(self, report: Report) -> str:
        return formats.as_text(report)

    def as_html(self, report: Report) -> str:
        return formats.as_html(report, self._lineup.game.title)


def _as_settings(numbers: dict[str, int]) -> str:
    """Write changed numbers as `meadhall compare` takes them."""
    return ",".join(f"{name}={value}" for name, value in numbers.items())
