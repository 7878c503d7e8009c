"""The course of a search for decks: a survey, pairs, generations of decks, a final, and scores."""

from collections.abc import Callable, Sequence
from itertools import chain, combinations, product
from random import Random
from typing import Any

from meadhall.kernel.capabilities import DeckLists
from meadhall.kernel.errors import InputError
from meadhall.lab.deck_search import reporting
from meadhall.lab.deck_search.games import Pairings, RandomDecks
from meadhall.lab.deck_search.regression import Array, Regression, game_rows
from meadhall.lab.deck_search.sampling import Deck, DeckSampler
from meadhall.lab.report.experiment import experiment_report
from meadhall.lab.run.experiment import Experiment, PlannedStage, Report, Stages
from meadhall.lab.run.seating import Lineup
from meadhall.lab.run.study import Batch, Study
from meadhall.lab.stats.estimates import Estimate, Proportion, ratio
from meadhall.lab.stats.moments import SCALE, Tally
from meadhall.packs.deck_building import DeckBuilding

FEWEST_GAMES, MOST_GAMES = 20, 200_000
MOST_KEPT = _FINALISTS = 8

# Each stage's share of the games.
_SURVEY, _PAIRS, _IMPROVING, _FINAL = 0.4, 0.1, 0.3, 0.1
_PAIRS_TESTED = 6
# How often a deck is given a card of a pair that is being tested, or a pair that was confirmed.
_CHANCE = 0.5
_GENERATIONS = 10
# A generation multiplies a card's weight by e for each 4 points of its effect.
_STEP = 25


class DeckSearch(Experiment):
    """Looks for the strongest legal decks in `games` games, and keeps the best `keep` of them."""

    def __init__(self, lineup: Lineup, games: int, keep: int = 3) -> None:
        super().__init__()
        game = lineup.game
        if not game.has(DeckBuilding):
            raise InputError(f"{game.title} has no decks to search for.")
        if not (FEWEST_GAMES <= games <= MOST_GAMES and 1 <= keep <= MOST_KEPT):
            raise InputError(
                f"A search plays from {FEWEST_GAMES} to {MOST_GAMES:,} games, and keeps from 1 to"
                f" {MOST_KEPT} decks."
            )
        self.lineup, self.games, self.keep = lineup, games, keep
        self._sampler = DeckSampler(game.require(DeckBuilding).deck_rules(game))
        self._cards = list(self._sampler.rules.names)
        self._rivals = list(game.require(DeckLists).pack_decks(game))
        self._logits = dict.fromkeys(self._cards, 0.0)
        self._sampler.typical(self._logits)  # A pack that has no legal deck is refused at once.
        self._activity, self._planned, self._played = "Starting", 0, 0
        self._surveyed: list[Array] = []
        # Each pair that stood out in the survey, with its effect on fresh seeds once that is known.
        self._pairs: dict[tuple[int, int], Estimate | None] = {}
        # The decks that are kept, each with its score in the final.
        self._kept: list[tuple[Deck, Estimate | None]] = []
        self._fresh = Tally()

    def stages(self) -> Stages:
        yield from self._survey()
        yield from self._test_pairs()
        yield from self._improve()
        yield from self._hold_final()
        yield from self._score()

    def _survey(self) -> Stages:
        """Play decks in which every card is as likely as any other."""
        stage = RandomDecks(self.lineup, {})
        yield self._stage("Surveying", stage, _SURVEY, _adding_rows(self._surveyed))
        if survey := self._regression(self._surveyed):
            self._pairs = dict.fromkeys(survey.best_pairs(_PAIRS_TESTED))
            self._reweigh(survey)

    def _test_pairs(self) -> Stages:
        """Play on fresh seeds, with decks that often have the cards of the pairs that stood out."""
        rows: list[Array] = []
        cards = [[self._cards[place]] for place in dict.fromkeys(chain(*self._pairs))]
        stage = RandomDecks(self.lineup, {}, cards, _CHANCE)
        yield self._stage("Testing pairs", stage, _PAIRS, _adding_rows(rows))
        if fresh := self._regression(rows):
            self._pairs = {pair: fresh.pair_effect(*pair) for pair in self._pairs}

    def _improve(self) -> Stages:
        """Move the weights toward the cards that win among the decks that those weights give.

        This is exponentiated gradient ascent in self-play. As the decks grow alike, a card's effect
        comes to include how well it works with the rest.
        """
        generations = min(_GENERATIONS, int(_IMPROVING * self.games))
        for _ in range(generations):
            rows: list[Array] = []
            stage = RandomDecks(self.lineup, self._logits, self._confirmed(), _CHANCE)
            yield self._stage("Improving", stage, _IMPROVING / generations, _adding_rows(rows))
            if generation := self._regression(rows):
                self._reweigh(generation)

    def _hold_final(self) -> Stages:
        """Play the finalists against each other, since the pack's decks may lose to them all."""
        decks, tally = self._finalists(), Tally()
        if pairings := list(combinations(range(len(decks)), 2)):
            stage = Pairings(self.lineup, decks, pairings)
            yield self._stage("Choosing", stage, _FINAL, lambda batch: tally.merge(batch.tally))
        scored = [(deck, _score_of(tally, place)) for place, deck in enumerate(decks)]
        self._kept = sorted(scored, key=lambda each: -each[1].value if each[1] else 0)[: self.keep]

    def _score(self) -> Stages:
        """Play the kept decks against the pack's own, in games that decide nothing."""
        kept = [deck for deck, _ in self._kept]
        rivals = range(len(kept), len(kept) + len(self._rivals))
        pairings = [(own, rival) for rival, own in product(rivals, range(len(kept)))]
        stage = Pairings(self.lineup, [*kept, *self._rivals], pairings)
        yield self._stage("Scoring", stage, 1, lambda batch: self._fresh.merge(batch.tally))

    def _stage(
        self, activity: str, stage: Study, share: float, store: Callable[[Batch], None]
    ) -> PlannedStage:
        """A stage for a share of the games, or for all that are left. No two share a seed."""

        def count(batch: Batch) -> None:
            self._played += batch.tally.games
            store(batch)

        start, self._activity = self._planned, activity
        self._planned = min(self.games, start + max(1, int(share * self.games + 1e-9)))
        return stage, range(start, self._planned), count

    def _regression(self, rows: Sequence[Array]) -> Regression | None:
        sections = enumerate(self._sampler.rules.sections)
        section_of = {card: index for index, section in sections for card in section.cards}
        return Regression(rows, [section_of[card] for card in self._cards]) if rows else None

    def _reweigh(self, regression: Regression) -> None:
        # Rounding keeps the decks the same on any machine.
        self._logits = {
            card: round(self._logits[card] + _STEP * float(effect), 3)
            for card, effect in zip(self._cards, regression.effects, strict=True)
        }

    def _confirmed(self) -> list[list[str]]:
        return [
            [self._cards[place] for place in pair]
            for pair in self._pairs
            if self._is_confirmed(pair)
        ]

    def _is_confirmed(self, pair: tuple[int, int]) -> bool:
        fresh = self._pairs.get(pair)
        return fresh is not None and fresh.interval(len(self._pairs))[0] > 0

    def _finalists(self) -> list[Deck]:
        """The typical deck; that deck with each pair, and with each Jarl; and then random ones."""
        sampler, rng = self._sampler, Random(f"{self.lineup.seed}/finalists")
        singles = [card for each in sampler.rules.sections if each.size == 1 for card in each.cards]
        singles.sort(key=lambda card: -self._logits[card])
        wanted = [[], *self._confirmed(), *([card] for card in singles[: _FINALISTS // 2])]
        decks = [sampler.typical(self._logits, cards) for cards in wanted]
        decks += [sampler.sample(self._logits, rng) for _ in range(_FINALISTS)]
        return [deck for place, deck in enumerate(decks) if deck not in decks[:place]][:_FINALISTS]

    def activity(self) -> str:
        return self._activity

    def progress(self) -> tuple[int, int | None]:
        return self._played, self.games

    def report(self) -> dict[str, Any]:
        survey = self._regression(self._surveyed)
        decks = self._kept
        if not decks and any(self._logits.values()):
            # A run that was stopped before its final has only the deck that its weights point to.
            decks = [(self._sampler.typical(self._logits), None)]
        found = {
            "games": self._played,
            "definitions": reporting.DEFINITIONS,
            "decks": [self._deck_entry(n, *each) for n, each in enumerate(decks)],
            "pairs": self._pair_entries(survey) if survey else [],
            "cards": self._card_entries(survey) if survey else [],
        }
        return experiment_report("deck search", self, self.lineup, found, reporting.findings(found))

    def _deck_entry(self, place: int, deck: Deck, final: Estimate | None) -> dict[str, Any]:
        game, name = self.lineup.game, f"Found {place + 1}"
        built = game.require(DeckBuilding).build(game, name, deck)
        against = {
            rival: _score_of(self._fresh, place, number)
            for number, rival in enumerate(self._rivals, len(self._kept))
        }
        return {
            "name": name,
            "cards": dict(deck),
            "list": game.require(DeckLists).report(game, built, None)["text"],
            "score": _as_json(_score_of(self._fresh, place)),
            "against": {rival: _as_json(score) for rival, score in against.items()},
            "final": _as_json(final),
        }

    def _pair_entries(self, survey: Regression) -> list[dict[str, Any]]:
        """The pairs that stood out: the confirmed ones, then the rest, each from the largest."""
        pairs = self._pairs or dict.fromkeys(survey.best_pairs(_PAIRS_TESTED))

        def rank(pair: tuple[int, int]) -> tuple[bool, float]:
            fresh = pairs[pair]
            return not self._is_confirmed(pair), -fresh.value if fresh else 0

        return [
            {
                "cards": [self._card(place) for place in pair],
                "effect": _as_json(survey.pair_effect(*pair)),
                "fresh_effect": _as_json(pairs[pair]),
                "confirmed": self._is_confirmed(pair),
            }
            for pair in sorted(pairs, key=rank)
        ]

    def _card_entries(self, survey: Regression) -> list[dict[str, Any]]:
        ranked = sorted(enumerate(survey.card_effects()), key=lambda each: -each[1].value)
        return [self._card(place) | {"effect": effect.as_json()} for place, effect in ranked]

    def _card(self, place: int) -> dict[str, Any]:
        return {"id": self._cards[place], "name": self._sampler.rules.names[self._cards[place]]}

    def as_text(self, report: Report) -> str:
        return reporting.as_text(report)

    def as_html(self, report: Report) -> str:
        return reporting.as_html(report, self.lineup.game.title)


def _adding_rows(rows: list[Array]) -> Callable[[Batch], None]:
    return lambda batch: rows.extend(game_rows(batch.lines))


def _score_of(tally: Tally, deck: int, rival: int | None = None) -> Estimate | None:
    """A deck's score in the games of `Pairings`, against one rival or against all."""
    rivals = tally.topics.get(str(deck), {})
    parts = [each for place, each in rivals.items() if rival is None or place == str(rival)]
    if not parts:
        return None
    whole = parts[0].model_copy()
    for part in parts[1:]:
        whole.merge(part)
    return ratio(Proportion, whole, SCALE)


def _as_json(estimate: Estimate | None) -> dict[str, Any] | None:
    return estimate.as_json() if estimate else None
