"""Measures one lineup over many games: who wins, how, and with which cards."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from meadhall.kernel.observer import HOLDERS, Topic
from meadhall.lab.report import findings
from meadhall.lab.run.seating import Lineup
from meadhall.lab.run.study import CsvRow, Samples, Study
from meadhall.lab.stats import card_effects
from meadhall.lab.stats.estimates import Estimate, Proportion, ratio, sparse_ratio
from meadhall.lab.stats.moments import SCALE, Tally
from meadhall.packs.capabilities import left_out_of_play

_WHOLES = "wholes"
_CARDS = "cards of "


@dataclass(frozen=True)
class Simulation(Study):
    """A study of one lineup, which estimates every topic and each card's effect."""

    lineup: Lineup

    def describe(self) -> dict[str, Any]:
        return self.lineup.describe()

    def headings(self) -> list[str]:
        seats = self.lineup.game.seat_names
        each = [f"{seat} {what}" for seat in seats for what in ("bot", "side", "score")]
        return ["seed", *each, f"{self.lineup.observer().unit}s", "decisions", "ending"]

    @cached_property
    def _topics(self) -> dict[str, Topic]:
        return self.lineup.topics()

    def play(self, number: int) -> tuple[Samples, CsvRow]:
        played = self.lineup.play(number)
        notes, wholes = played.notes, Counter[str]()
        items = {key: item for key, item in notes.items.items() if key[0] != HOLDERS}
        for (topic, _), (part, _) in items.items():
            if self._topics[topic].kind in ("split", "share"):
                wholes[topic] += round(part * SCALE)
        rows: Samples = {(_WHOLES, topic): (whole,) for topic, whole in wholes.items()}
        for key, (part, whole) in items.items():
            rows[key] = round(part * SCALE), wholes.get(key[0], round(whole * SCALE))
        for (seat, card), use in notes.cards.items():
            rows[_CARDS + notes.sides[seat], card] = card_effects.card_sample(
                use, notes.result[seat]
            )
        line: CsvRow = [self.lineup.seed]
        for seated in zip(notes.bots, notes.sides, notes.result, strict=True):
            line += seated
        return rows, [*line, played.length, played.decisions, played.ending]

    def target_estimates(self, tally: Tally) -> list[Estimate]:
        return [each for topic in ("sides", "bots") for each in self._items(tally, topic).values()]

    def games_to_confirm(self, tally: Tally) -> int:
        return card_effects.games_to_confirm(_cards(tally))

    def report(self, tally: Tally) -> dict[str, Any]:
        estimates = {topic: self._items(tally, topic) for topic in self._topics}
        judged = self._judged(tally)
        return {
            "findings": [
                *left_out_of_play(self.lineup.game),
                *findings.simulation_findings(self.lineup, estimates, judged),
            ],
            "topics": {
                name: topic._asdict()
                | {"items": {item: each.as_json() for item, each in estimates[name].items()}}
                for name, topic in self._topics.items()
                if estimates[name]
            },
            "cards": {"definitions": card_effects.DEFINITIONS, "items": judged} if judged else None,
        }

    def _judged(self, tally: Tally) -> list[dict[str, Any]]:
        if not (counted := _cards(tally)):
            return []
        is_confirmed = tally.confirming_games() >= self.games_to_confirm(tally)
        fresh = _cards(tally.fresh) if tally.fresh and is_confirmed else {}
        return card_effects.card_reports(counted, fresh, self.lineup.game.reference()["cards"])

    def _items(self, tally: Tally, topic: str) -> dict[str, Estimate]:
        items, kind = tally.topics.get(topic, {}), self._topics[topic].kind
        estimate = Estimate if kind in ("mean", "share") else Proportion
        names = sorted(items, key=_natural)
        if kind not in ("split", "share"):
            return {name: ratio(estimate, items[name], SCALE) for name in names}
        wholes = tally.topics.get(_WHOLES, {}).get(topic)
        if wholes is None or not wholes.sums[0]:
            return {}
        return {name: sparse_ratio(estimate, items[name], wholes, SCALE) for name in names}


def _cards(tally: Tally) -> card_effects.Cards:
    return {
        (topic.removeprefix(_CARDS), card): moments
        for topic, items in tally.topics.items()
        if topic.startswith(_CARDS)
        for card, moments in items.items()
    }


def _natural(name: str) -> str:
    """A key for natural sorting, in which 6 comes before 11."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), name)
