"""The course of an ablation: rounds for fewer and fewer parts, then fresh seeds for the best."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise
from statistics import fmean
from typing import Any

from meadhall.kernel.errors import InputError
from meadhall.kernel.phrases import counted
from meadhall.lab.ablation import effects, reporting
from meadhall.lab.ablation.paired_games import PARTS, SIDES, PairedGames
from meadhall.lab.report.experiment import experiment_report
from meadhall.lab.run.experiment import Experiment, PlannedStage, Report, Stages
from meadhall.lab.run.seating import Lineup
from meadhall.lab.run.study import Batch
from meadhall.lab.stats.estimates import Estimate, Proportion, ratio
from meadhall.lab.stats.moments import SCALE, Moments, Tally
from meadhall.packs.ablation import Ablation, Part
from meadhall.packs.capabilities import left_out_of_play

_ROUNDS = 10
# How often a part is taken to come up, for the progress line, before any game has been played.
_USUAL_RATE = 0.7


class AblationRace(Experiment):
    """Ranks a game's parts by what each adds to its holder's score.

    Every part plays a tenth of `games`. The most promising play them all, and as many again on
    fresh seeds.
    """

    def __init__(self, lineup: Lineup, games: int) -> None:
        super().__init__()
        game, ablation = lineup.game, lineup.game.capability(Ablation)
        self.parts = list(ablation.parts(game)) if ablation else []
        if not self.parts:
            raise InputError(f"{game.title} has no cards or abilities that can be switched off.")
        self.lineup, self.games = lineup, games
        rounds = min(_ROUNDS, games)
        ends = [games * index // rounds for index in range(rounds + 1)]
        self._rounds = [range(*pair) for pair in pairwise(ends)]
        self._race, self._fresh = Tally(), Tally()
        # None until the race has ended.
        self._leaders: list[str] | None = None
        self._played = self._expected = 0

    def stages(self) -> Stages:
        field = [part.id for part in self.parts]
        for index, numbers in enumerate(self._rounds):
            if known := self._effects():
                field = effects.most_promising(known, effects.field_size(len(self.parts), index))
            yield self._stage(field, numbers, self._race)
        ahead = self._side_ahead()
        suspects = [part.id for part in self.parts if ahead and self._side(part) == ahead]
        self._leaders = effects.leaders(self._effects(), suspects)
        if self._leaders:
            yield self._stage(self._leaders, range(self.games, 2 * self.games), self._fresh)

    def _stage(self, ids: Sequence[str], numbers: range, tally: Tally) -> PlannedStage:
        self._expected = self._played + self._games_left(ids, numbers)
        return PairedGames(self.lineup, tuple(ids)), numbers, partial(self._store, tally)

    def _games_left(self, ids: Sequence[str], numbers: range) -> int:
        """Estimate the games of this stage and all later ones, from how often its parts come up."""
        known = [moments for part, moments in _sums(self._race).items() if part in ids]
        rate = fmean([effects.replays(each) / each.rows for each in known] or [_USUAL_RATE])
        stages = [(len(ids), len(numbers))] + [
            (effects.field_size(len(self.parts), index), len(later))
            for index, later in enumerate(self._rounds)
            if later.start > numbers.start
        ]
        if self._leaders is None:
            stages.append((effects.MOST_LEADERS, self.games))
        return round(sum(games * (1 + rate * parts) for parts, games in stages))

    def _store(self, tally: Tally, batch: Batch) -> None:
        self._played += batch.tally.games + sum(map(effects.replays, _sums(batch.tally).values()))
        tally.merge(batch.tally)

    def _effects(self) -> dict[str, Estimate]:
        return {part: effects.effect(moments) for part, moments in _sums(self._race).items()}

    def _side(self, part: Part) -> str | None:
        return None if part.seat is None else self.lineup.sides()[part.seat]

    def _scores(self) -> dict[str, Estimate]:
        sides = self._race.topics.get(SIDES, {})
        return {side: ratio(Proportion, moments, SCALE) for side, moments in sides.items()}

    def _side_ahead(self) -> str | None:
        """In a duel that is shown not to be even, the side that is ahead."""
        scores = self._scores()
        ahead = [side for side, score in scores.items() if score.interval()[0] > 0.5]
        return ahead[0] if ahead and len(scores) == 2 else None

    def activity(self) -> str:
        if not self._played:  # Each worker's first game loads these packs, which takes a while.
            return f"Loading a pack without each of {counted(len(self.parts), 'part')}"
        return "Racing" if self._leaders is None else "Confirming"

    def progress(self) -> tuple[int, int | None]:
        return self._played, self._played if self.is_done else max(self._played, self._expected)

    def report(self) -> dict[str, Any]:
        parts, ahead = self._ranking(), self._side_ahead()
        # It need not be first in the ranking, since the other side may lean on a part even more.
        causes = [p["id"] for p in parts if p["side"] == ahead and p["verdict"] == effects.STRONG]
        found = {
            "games": self._race.games,
            "confirming_games": self._fresh.games,
            "games_played": self._played,
            "sides": {side: score.as_json() for side, score in self._scores().items()},
            "cause": causes[0] if ahead and causes else None,
            "definitions": reporting.DEFINITIONS,
            "parts": parts,
        }
        findings = [*reporting.findings(found), *left_out_of_play(self.lineup.game)]
        return experiment_report("ablation", self, self.lineup, found, findings)

    def _ranking(self) -> list[dict[str, Any]]:
        """The parts that have been played, by verdict and then by the gain that is assured."""
        race, fresh = _sums(self._race), _sums(self._fresh) if self.is_done else {}

        def rank(entry: Mapping[str, Any]) -> tuple[int, float, float]:
            best = effects.effect(fresh.get(entry["id"]) or race[entry["id"]])
            order = {effects.STRONG: -1, effects.HARMFUL: 1}.get(entry["verdict"], 0)
            return order, -effects.assured(best), -best.value

        played = [part for part in self.parts if part.id in race]
        return sorted((self._entry(p, race[p.id], fresh.get(p.id)) for p in played), key=rank)

    def _entry(self, part: Part, race: Moments, fresh: Moments | None) -> dict[str, Any]:
        figures = {
            "effect": effects.effect(race),
            "fresh_effect": effects.effect(fresh) if fresh else None,
            "came_up": effects.came_up(race),
            "effect_when_up": effects.effect_when_up(fresh or race),
        }
        return (
            {name: getattr(part, name) for name in ("id", "name", "kind", "text", "blank")}
            | {"side": self._side(part)}
            | {name: each and each.as_json() for name, each in figures.items()}
            | {"verdict": effects.verdict(race, fresh, len(self._leaders or ()))}
        )

    def as_text(self, report: Report) -> str:
        return reporting.as_text(report)

    def as_html(self, report: Report) -> str:
        return reporting.as_html(report, self.lineup.game.title)


def _sums(tally: Tally) -> Mapping[str, Moments]:
    return tally.topics.get(PARTS, {})
