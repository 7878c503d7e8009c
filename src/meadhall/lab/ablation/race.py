"""The course of an ablation: rounds for fewer and fewer parts, then fresh seeds for the best."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from meadhall.kernel.errors import InputError
from meadhall.lab.ablation import effects, reporting
from meadhall.lab.ablation.paired_games import PARTS, SIDES, PairedGames
from meadhall.lab.report.experiment import experiment_report
from meadhall.lab.run.experiment import Experiment, Report
from meadhall.lab.run.seating import Lineup
from meadhall.lab.run.study import Batch, Study
from meadhall.lab.stats.estimates import Estimate, Proportion, ratio
from meadhall.lab.stats.moments import SCALE, Moments, Tally
from meadhall.packs.ablation import Ablation, Part
from meadhall.packs.capabilities import left_out_of_play

_ROUNDS = 10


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
        self._pairs = self._played = 0

    def stages(self) -> Iterator[tuple[Study, range, Callable[[Batch], None]]]:
        field = [part.id for part in self.parts]
        for index, numbers in enumerate(self._rounds):
            if known := self._effects():
                field = effects.most_promising(known, effects.field_size(len(self.parts), index))
            yield self._stage(field, numbers, self._race)
        self._leaders = effects.leaders(self._effects())
        if self._leaders:
            yield self._stage(self._leaders, range(self.games, 2 * self.games), self._fresh)

    def _stage(
        self, ids: Sequence[str], numbers: range, tally: Tally
    ) -> tuple[Study, range, Callable[[Batch], None]]:
        return PairedGames(self.lineup, tuple(ids)), numbers, partial(self._store, tally, len(ids))

    def _store(self, tally: Tally, parts: int, batch: Batch) -> None:
        self._pairs += parts * batch.tally.games
        self._played += batch.tally.games + sum(map(effects.replays, _sums(batch.tally).values()))
        tally.merge(batch.tally)

    def _effects(self) -> dict[str, Estimate]:
        return {part: effects.effect(moments) for part, moments in _sums(self._race).items()}

    def activity(self) -> str:
        return "Racing" if self._leaders is None else "Confirming"

    def progress(self) -> tuple[int, int | None]:
        if not self._pairs:
            return 0, None
        leaders = effects.MOST_LEADERS if self._leaders is None else len(self._leaders)
        planned = leaders * self.games + sum(
            effects.field_size(len(self.parts), index) * len(numbers)
            for index, numbers in enumerate(self._rounds)
        )
        return self._played, self._played * planned // self._pairs

    def report(self) -> dict[str, Any]:
        sides = self._race.topics.get(SIDES, {})
        found = {
            "games": self._race.games,
            "confirming_games": self._fresh.games,
            "games_played": self._played,
            "sides": {name: ratio(Proportion, own, SCALE).as_json() for name, own in sides.items()},
            "definitions": reporting.DEFINITIONS,
            "parts": self._ranking(),
        }
        findings = [*reporting.findings(found), *left_out_of_play(self.lineup.game)]
        return experiment_report("ablation", self, self.lineup, found, findings)

    def _ranking(self) -> list[dict[str, Any]]:
        """The parts that have been played, by how much of a gain their intervals assure."""
        race, fresh = _sums(self._race), _sums(self._fresh) if self.is_done else {}

        def rank(part: Part) -> tuple[float, float]:
            best = effects.effect(fresh.get(part.id) or race[part.id])
            return -effects.assured(best), -best.value

        played = sorted((part for part in self.parts if part.id in race), key=rank)
        return [self._entry(part, race[part.id], fresh.get(part.id)) for part in played]

    def _entry(self, part: Part, race: Moments, fresh: Moments | None) -> dict[str, Any]:
        figures = {
            "effect": effects.effect(race),
            "fresh_effect": effects.effect(fresh) if fresh else None,
            "came_up": effects.came_up(race),
            "effect_when_up": effects.effect_when_up(fresh or race),
        }
        return (
            {name: getattr(part, name) for name in ("id", "name", "kind", "text", "blank")}
            | {"side": None if part.seat is None else self.lineup.sides()[part.seat]}
            | {name: each and each.as_json() for name, each in figures.items()}
            | {"verdict": effects.verdict(race, fresh, len(self._leaders or ()))}
        )

    def as_text(self, report: Report) -> str:
        return reporting.as_text(report)

    def as_html(self, report: Report) -> str:
        return reporting.as_html(report, self.lineup.game.title)


def _sums(tally: Tally) -> Mapping[str, Moments]:
    return tally.topics.get(PARTS, {})
