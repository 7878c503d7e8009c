"""Measures one lineup over many games: who wins, how, and with which cards."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from meadhall.kernel.errors import InputError, did_you_mean
from meadhall.kernel.game import Game
from meadhall.kernel.observer import Observer, Topic
from meadhall.lab import second_opinion
from meadhall.lab.edits import Edit, own_changes
from meadhall.lab.report import card_findings, findings
from meadhall.lab.report.card_texts import card_texts
from meadhall.lab.report.changes import change_reports
from meadhall.lab.report.game_links import game_links
from meadhall.lab.run.round_robin import RoundRobin
from meadhall.lab.run.seating import Lineup
from meadhall.lab.run.study import CsvRow, Samples, Study
from meadhall.lab.second_opinion import SecondOpinion
from meadhall.lab.stats import card_effects
from meadhall.lab.stats.card_deeds import deed_figures
from meadhall.lab.stats.estimates import Estimate, Proportion, ratio
from meadhall.lab.stats.moments import Example, Tally
from meadhall.lab.stats.samples import CARDS, DEEDS, SCALE, game_samples, played_cards
from meadhall.lab.stats.topic_items import divided_topics, item_estimate
from meadhall.match.record import Record
from meadhall.packs.capabilities import left_out_of_play
from meadhall.packs.names import slug

# The topic of one deck's scores against the others, in a grid. Its name follows.
_AGAINST = "rivals of "
# The stronger bot is slow, so a run that names no cards asks about only a few, and only if long.
MOST_ASKED = 5
FEWEST_GAMES_TO_ASK = 500


@dataclass(frozen=True)
class Simulation(Study):
    """A study of one lineup, which estimates every topic and each card's effect."""

    lineup: Lineup
    # The designer's own changes, with which the report opens.
    changes: tuple[Edit, ...] = ()
    # The cards to ask the stronger bot about. With None, those that seem weak or go unplayed.
    asked: tuple[str, ...] | None = None

    @classmethod
    def of(
        cls, lineup: Lineup, earlier: Game[Any], asked: Sequence[str] | None = None
    ) -> "Simulation":
        """Study a lineup whose game the designer made from `earlier`. `asked` has ids or names."""
        cards = None if asked is None else tuple(_card_ids(lineup, asked))
        return cls(lineup, tuple(own_changes(earlier, lineup.game)), cards)

    def describe(self) -> dict[str, Any]:
        return self.lineup.describe() | {"asked": None if self.asked is None else list(self.asked)}

    def headings(self) -> list[str]:
        seats = self.lineup.game.seat_names
        each = [f"{seat} {what}" for seat in seats for what in ("bot", "side", "score")]
        return ["seed", *each, f"{self.lineup.observer().unit}s", "decisions", "ending"]

    @cached_property
    def _topics(self) -> dict[str, Topic]:
        return self.lineup.topics()

    @cached_property
    def _is_divided(self) -> dict[str, bool]:
        return divided_topics(self._topics)

    def play(self, number: int) -> tuple[Samples, CsvRow]:
        return self.play_in_full(number)[:2]

    def play_in_full(self, number: int) -> tuple[Samples, CsvRow, Example | None]:
        played = self.lineup.play(number, with_holders=False)
        notes = played.notes
        samples = game_samples(notes, played.length, self._is_divided)
        if isinstance(self.lineup, RoundRobin):
            rivals = notes.sides[::-1]
            for side, rival, score in zip(notes.sides, rivals, notes.result, strict=True):
                samples[_AGAINST + side, rival] = round(score * SCALE), SCALE
        line: CsvRow = [self.lineup.seed]
        for seated in zip(notes.bots, notes.sides, notes.result, strict=True):
            line += seated
        example = Example(number, played.inputs, played_cards(notes), [])
        return samples, [*line, played.length, played.decisions, played.ending], example

    def target_estimates(self, tally: Tally) -> list[Estimate]:
        scores = [self._items(tally, topic) for topic in ("sides", "bots")]
        return [each for items in [*scores, *self._grid(tally).values()] for each in items.values()]

    def games_to_confirm(self, tally: Tally) -> int:
        needed = card_effects.games_to_confirm(_by_side(tally, CARDS))
        return min(tally.games, round(needed * self.lineup.games_for_each()))

    def review(self, tally: Tally) -> tuple[SecondOpinion, int] | None:
        cards = tuple(self._doubted(tally))
        study = SecondOpinion(self.lineup, cards)
        return (study, study.games()) if cards else None

    def _doubted(self, tally: Tally) -> list[tuple[str, str]]:
        """The sides and cards to ask the stronger bot about."""
        counted = _by_side(tally, CARDS)
        if self.asked is not None:
            return [key for key in sorted(counted) if key[1] in self.asked]
        if tally.games < FEWEST_GAMES_TO_ASK or not can_ask(self.lineup):
            return []
        if any(name.startswith(("search", "expert")) for name in self.lineup.bots):
            return []
        changed = {edit.key for edit in self.changes}
        doubted = card_effects.doubted(counted, self._fresh(tally), changed)
        return [key for key in doubted if self.lineup.observer().may_play(*key)][:MOST_ASKED]

    def records(self, tally: Tally, report: Mapping[str, Any]) -> dict[int, Record]:
        cards = report["cards"]["items"] if report["cards"] else []
        linked = [*cards, *(card["opinion"] for card in cards if card["opinion"])]
        numbers = {game["number"] for each in linked for game in each["games"]}
        return {
            example.number: self.lineup.record_of(example.number, example.inputs)
            for example in [*tally.examples, *(tally.review.examples if tally.review else ())]
            if example.number in numbers
        }

    def report(self, tally: Tally) -> dict[str, Any]:
        estimates = {topic: self._items(tally, topic) for topic in self._topics}
        texts, grid = card_texts(self.lineup.game), self._grid(tally)
        found: dict[str, Any] = {
            "topics": {
                name: topic._asdict() | {"items": _as_json(estimates[name])}
                for name, topic in self._topics.items()
                if estimates[name]
            },
            "seat_names": list(self.lineup.game.seat_names),
            "subjects": self._subjects(estimates, texts),
            "grid": {side: _as_json(rivals) for side, rivals in grid.items()} or None,
            "cards": self._cards(tally, texts),
        }
        pairings = self.lineup.pairings()
        general = [
            *findings.simulation_findings(self.lineup, estimates, grid),
            *card_findings.card_findings(self.lineup, found["cards"]),
        ]
        opinions = [
            *card_findings.opinion_findings(found["cards"]),
            *(
                f"No deck here holds {texts[card]['name']}, so the stronger bot was not asked."
                for card in self.asked or ()
                if tally.topics and all(card != held for _, held in _by_side(tally, CARDS))
            ),
        ]
        words = [
            *dict.fromkeys(note for each in pairings for note in left_out_of_play(each.game)),
            # The answer to the designer's own question comes first.
            *(opinions + general if self.asked else general + opinions),
        ]
        return {"changes": change_reports(self.changes, texts, found), "findings": words} | found

    def _subjects(
        self, estimates: Mapping[str, Mapping[str, Estimate]], texts: Mapping[str, Any]
    ) -> dict[str, Any]:
        counted = {item for items in estimates.values() for item in items}
        return {
            item: {"card": card, "text": text or texts.get(card, {}).get("text", "")}
            for each in self.lineup.pairings()
            for item, (card, text) in each.observer().subjects(each.sides()).items()
            if item in counted
        }

    def _cards(self, tally: Tally, texts: Mapping[str, Any]) -> dict[str, Any] | None:
        if not (counted := _by_side(tally, CARDS)):
            return None
        items = card_effects.card_reports(counted, self._fresh(tally), texts)
        done, deeds = _by_side(tally, DEEDS), self.lineup.observer().deeds
        others = [
            {"side": side, "id": card, **texts[card]}
            for side, card in sorted(done.keys() - counted.keys())
        ]
        opinions, links = self._opinions(tally), game_links(self.lineup, tally.examples)
        for card in items + others:
            key = card["side"], card["id"]
            card |= {"deeds": deed_figures(done.get(key), deeds), "games": links.get(key, [])}
            card["opinion"] = opinions.get(key)
        return {
            "definitions": card_effects.DEFINITIONS | second_opinion.QUESTIONS,
            "deeds": {name: deed._asdict() for name, deed in deeds.items()},
            "stronger_bot": second_opinion.STRONGER_BOT,
            "items": items,
            "others": others,
        }

    def _fresh(self, tally: Tally) -> card_effects.Cards:
        """The cards' sums in the confirming games, once all of those have been played."""
        is_confirmed = tally.confirming_games() >= self.games_to_confirm(tally)
        return _by_side(tally.fresh, CARDS) if tally.fresh and is_confirmed else {}

    def _opinions(self, tally: Tally) -> dict[tuple[str, str], dict[str, Any]]:
        if tally.review is None or (review := self.review(tally)) is None:
            return {}
        study, games = review
        return study.opinions(tally.review) if tally.reviewing_games() >= games else {}

    def _grid(self, tally: Tally) -> dict[str, dict[str, Estimate]]:
        """Each deck's score against each other deck. It is empty unless there is a grid."""
        if not isinstance(self.lineup, RoundRobin):
            return {}
        decks = self.lineup.decks
        return {
            deck: {rival: ratio(Proportion, row[rival], SCALE) for rival in decks if rival in row}
            for deck in decks
            for row in [tally.topics.get(_AGAINST + deck, {})]
        }

    def _items(self, tally: Tally, topic: str) -> dict[str, Estimate]:
        names, kind = sorted(tally.topics.get(topic, {}), key=_natural), self._topics[topic].kind
        return {name: each for name in names if (each := item_estimate(tally, topic, kind, name))}


def can_ask(lineup: Lineup) -> bool:
    """Whether the game says which of its options play cards."""
    return type(lineup.observer()).card_played is not Observer.card_played


def _card_ids(lineup: Lineup, names: Sequence[str]) -> Iterator[str]:
    """The ids of the cards that have these ids or names, in any case."""
    if names and not can_ask(lineup):
        raise InputError(f"{lineup.game.title} has no cards in hand to ask a stronger bot about.")
    known = {card: (card, text["name"]) for card, text in card_texts(lineup.game).items()}
    for name in names:
        found = [card for card, words in known.items() if _folded(name) in map(_folded, words)]
        if not found:
            hint = did_you_mean(name, [word for words in known.values() for word in words])
            raise InputError(f'There is no card "{name:.80}".{hint}')
        yield from found


def _folded(name: str) -> str:
    return slug(name) or name


def _by_side(tally: Tally, prefix: str) -> card_effects.Cards:
    """The sums of the topics that have this prefix and a side's name, by side and card."""
    return {
        (topic.removeprefix(prefix), card): moments
        for topic, items in tally.topics.items()
        if topic.startswith(prefix)
        for card, moments in items.items()
    }


def _as_json(estimates: Mapping[str, Estimate]) -> dict[str, Any]:
    return {item: each.as_json() for item, each in estimates.items()}


def _natural(name: str) -> str:
    """A key for natural sorting, in which 6 comes before 11."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), name)
