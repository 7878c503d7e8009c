"""Several variants of a game, each played on the same luck as the first."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from meadhall.kernel.errors import InputError, unknown
from meadhall.lab.estimates import Difference, Estimate, Proportion, error_of, ratio
from meadhall.lab.findings import figure
from meadhall.lab.lineup import Lineup
from meadhall.lab.study import SCALE, Line, Rows, Study
from meadhall.lab.tally import Moments, Tally

# The smallest difference in score that is worth suggesting more games for.
_WORTHWHILE = 0.01
_ENOUGH_TO_PLAN = 20


class Variant(NamedTuple):
    name: str
    lineup: Lineup
    # The topic and the item whose score is compared.
    followed: tuple[str, str]

    @classmethod
    def of(cls, name: str, lineup: Lineup, side: str | None) -> "Variant":
        """`side` is a deck, seat, bot or the like. By default it is the first deck or seat."""
        roles = {"sides": lineup.sides(), "seats": lineup.game.seat_names, "bots": lineup.bots}
        roles |= lineup.observer().roles()
        known = {item.lower(): (topic, item) for topic in roles for item in roles[topic]}
        wanted = side or lineup.sides()[0]
        if wanted.lower() not in known:
            raise InputError(unknown("side", wanted, [item for _, item in known.values()]))
        return cls(name, lineup, known[wanted.lower()])

    def measures(self) -> dict[str, tuple[str, str]]:
        length = ("length", f"{self.lineup.observer().unit}s")
        return {"score": self.followed, "length": length, "draws": ("draws", "drawn")}


@dataclass(frozen=True)
class Comparison(Study):
    variants: tuple[Variant, ...]
    # In a sweep: the number that is changed, and its value in each variant.
    number: str = ""
    values: tuple[int, ...] = ()

    def describe(self) -> dict[str, Any]:
        variants = [
            {"name": each.name, "side": each.followed[1]} | each.lineup.describe()
            for each in self.variants
        ]
        sweep = {"number": self.number, "values": list(self.values)} if self.number else None
        shared = {part: variants[0][part] for part in ("game", "bots", "seed")}
        return shared | {"sweep": sweep, "variants": variants}

    def headings(self) -> list[str]:
        return [f"{each.name} {measure}" for each in self.variants for measure in each.measures()]

    def play(self, number: int) -> tuple[Rows, Line]:
        rows: Rows = {}
        line: Line = []
        for index, variant in enumerate(self.variants):
            items = variant.lineup.play(number).notes.items
            for measure, key in variant.measures().items():
                part, whole = items.get(key, (0, 0))
                own = round(part * SCALE), round(whole * SCALE)
                rows[measure, str(index)] = own + rows.get((measure, "0"), own)[:2]
                line.append(part / whole if whole else "")
        return rows, line

    def answers(self, tally: Tally) -> list[Estimate]:
        changes = [self._change(tally, "score", n) for n in range(1, len(self.variants))]
        return [change for change in changes if change]

    def report(self, tally: Tally) -> dict[str, Any]:
        results = [
            {"name": variant.name}
            | {measure: self._figures(tally, measure, index) for measure in variant.measures()}
            for index, variant in enumerate(self.variants)
        ]
        return {"findings": self._findings(tally, results), "results": results}

    def _figures(self, tally: Tally, measure: str, index: int) -> dict[str, Any] | None:
        moments = tally.topics.get(measure, {}).get(str(index))
        if moments is None or not moments.sums[1]:
            return None
        own = Moments(rows=moments.rows, sums=moments.sums[:2], products=moments.products[:2])
        figures = ratio(Estimate if measure == "length" else Proportion, own, SCALE).as_json()
        change = self._change(tally, measure, index) if index else None
        if change is None:
            return figures | {"difference": None}
        is_shown = change.differs_from(0, len(self.variants) - 1)
        needed = None
        if not is_shown and measure == "score" and moments.rows >= _ENOUGH_TO_PLAN:
            needed = change.games_to_show(max(_WORTHWHILE, abs(change.value)))
        verdict = {"shown": is_shown, "games_needed": needed}
        return figures | {"difference": change.as_json() | verdict}

    def _change(self, tally: Tally, measure: str, index: int) -> Estimate | None:
        moments = tally.topics.get(measure, {}).get(str(index))
        if moments is None or not (moments.sums[1] and moments.sums[3]):
            return None
        part, whole, old_part, old_whole = moments.sums
        weights = [1 / whole, -part / whole**2, -1 / old_whole, old_part / old_whole**2]
        # As if one more pair had differed, or a few games that all agree would seem a certainty.
        squares = moments.square(weights) + (SCALE / whole) ** 2
        difference = part / whole - old_part / old_whole
        kind = Estimate if measure == "length" else Difference
        return kind(difference, error_of(squares, moments.rows), moments.rows, moments.rows)

    def _findings(self, tally: Tally, results: Sequence[dict[str, Any]]) -> list[str]:
        old, found = results[0], []
        for variant, new in zip(self.variants[1:], results[1:], strict=True):
            if new["score"] and new["score"]["difference"]:
                found.append(_verdict(variant.followed[1], old, new))
            elif tally.games > tally.crashed():
                found.append(f"{variant.followed[1]} played in none of these games.")
            if new["length"] and new["length"]["difference"]["shown"]:
                change = figure(new["length"]["difference"], "+.1f")
                found.append(f"With {new['name']}, games change by {change} {self.unit()}.")
        return found

    def unit(self) -> str:
        return self.variants[0].measures()["length"][1]


def _verdict(side: str, old: dict[str, Any], new: dict[str, Any]) -> str:
    change = new["score"]["difference"]
    facts = (
        f"{side} scores {new['score']['value']:.1%} with {new['name']}, against"
        f" {old['score']['value']:.1%} with {old['name']}: a difference of {figure(change, '+.1%')}"
    )
    if change["shown"]:
        return f"{'Higher' if change['value'] > 0 else 'Lower'}: {facts}."
    size, needed = max(_WORTHWHILE, abs(change["value"])), change["games_needed"]
    advice = f" A true {size:.1%} would take about {needed:,} games to show." if needed else ""
    return f"Cannot tell: {facts}.{advice}"
