"""Asks a stronger bot about the usual bots' use of some cards, to tell weak from misplayed.

Each game gives, for one card, a random turn in which it was played, one in which it was held
back, and one of the picks that followed its play. The stronger bot is asked there twice, with
different seeds, and objects only if both answers go against the usual bot. So options that are as
good as each other, between which a search picks by chance, seldom count.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from meadhall.bots import bot
from meadhall.kernel.chance import below
from meadhall.kernel.observer import Observer
from meadhall.kernel.state import State
from meadhall.lab.run.experiment import Stage
from meadhall.lab.run.seating import Lineup
from meadhall.lab.run.study import CsvRow, Samples
from meadhall.lab.stats.estimates import Estimate, share
from meadhall.lab.stats.moments import Example, Tally

# Its budget is in simulations, so that a seed repeats its answers.
STRONGER_BOT = "expert:16"
# The games for each card that is asked about.
GAMES = 120
# The share of objections that marks a card as misplayed, and the most that a sound play may hide.
_MISPLAYED = 0.2
_SOUND = 1 / 3
_ASKINGS = 2
_MOST_PICKS = 40

QUESTIONS = {
    "plays": "Of the turns in which the bots played it, those in which the stronger bot would not.",
    "holds": "Of the turns in which they could have played it and did not, those in which the"
    " stronger bot would.",
    "picks": "Of the choices that came with its play, such as a target, those that the stronger"
    " bot would make differently.",
}


class Decision(NamedTuple):
    """A position in which a seat could play a card or had just done so, and what it picked."""

    state: State
    seat: int
    option: int


@dataclass(frozen=True)
class SecondOpinion(Stage):
    """A study of how often the stronger bot objects to the way that some cards are played."""

    lineup: Lineup
    # Each is a side and a card's id.
    cards: tuple[tuple[str, str], ...]

    def games(self) -> int:
        """How many games give each card its `GAMES`."""
        return round(GAMES * self.lineup.games_for_each())

    def play(self, number: int) -> tuple[Samples, CsvRow]:
        return self.play_in_full(number)[:2]

    def play_in_full(self, number: int) -> tuple[Samples, CsvRow, Example | None]:
        game, _, sides = self.lineup.seating(number)
        asked = [(sides.index(side), card) for side, card in self.cards if side in sides]
        finder = _DecisionFinder(self.lineup.observer(game), asked)
        example = Example(number, [], [], [])
        if asked:
            self.lineup.play_observed(number, finder, example.inputs)
        samples: Samples = {}
        for seat, card in asked:
            rng = Random(f"{self.lineup.seed}/{number}/opinion/{seat}/{card}")
            for question, decisions in finder.decisions(seat, card).items():
                if decisions:
                    decision = decisions[below(len(decisions), rng)]
                    objects = _objects(finder.rules, question, decision, card, rng)
                    samples[f"{question} of {sides[seat]}", card] = (int(objects),)
                    if objects:
                        example.shows.append((f"{question} of {sides[seat]}", card))
                        example.turns.append(game.guide.clock(decision.state))
        return samples, [], example

    def opinions(self, tally: Tally) -> dict[tuple[str, str], dict[str, Any]]:
        """For each side and card, the objections, the verdict and the games that show them."""
        first = {
            shown: {"number": example.number, "turn": turn}
            for example in reversed(tally.examples)
            for shown, turn in zip(example.shows, example.turns, strict=True)
        }
        opinions = {}
        for side, card in self.cards:
            keys = {question: (f"{question} of {side}", card) for question in QUESTIONS}
            rates = {question: _rate(tally, *key) for question, key in keys.items()}
            games = [
                {"question": question, **first[key]}
                for question, key in keys.items()
                if key in first
            ]
            opinions[side, card] = {
                **{question: rate and rate.as_json() for question, rate in rates.items()},
                "verdict": verdict(rates),
                "misplayed": _misplayed(rates),
                "games": games,
            }
        return opinions


def verdict(objections: Mapping[str, Estimate | None]) -> str:
    """Judge a card's play from the rate of objections to each question that came up."""
    if not any(objections.values()):
        return "never playable"
    if _misplayed(objections):
        return "misplayed"
    # A question that seldom came up, such as the plays of an unplayed card, says little.
    most = max(rate.count for rate in objections.values() if rate)
    common = [rate for rate in objections.values() if rate and 2 * rate.count >= most]
    return "not misplayed" if all(rate.interval()[1] < _SOUND for rate in common) else "unclear"


def _misplayed(objections: Mapping[str, Estimate | None]) -> list[str]:
    """The questions on which the stronger bot surely objects too often."""
    return [name for name, rate in objections.items() if rate and rate.interval()[0] > _MISPLAYED]


def _rate(tally: Tally, topic: str, card: str) -> Estimate | None:
    moments = tally.topics.get(topic, {}).get(card)
    return share(moments.sums[0], moments.rows) if moments else None


class _DecisionFinder(Observer[State]):
    """Keeps the positions in which some seats could play some cards."""

    def __init__(self, rules: Observer[Any], asked: Sequence[tuple[int, str]]) -> None:
        super().__init__(rules.game)
        self.rules = rules
        # By seat and card: each turn's first chance to play it, the turns in which it was played,
        # and the picks that followed.
        self._chances: dict[tuple[int, str], dict[int, Decision]] = {key: {} for key in asked}
        self._plays: dict[tuple[int, str], set[int]] = {key: set() for key in asked}
        self._picks: dict[tuple[int, str], list[Decision]] = {key: [] for key in asked}
        self._under_way: tuple[int, str] | None = None

    def before_pick(self, state: State, seat: int, option: int) -> None:
        options, turn = state.options(seat), state.game.guide.clock(state)
        if not _continues(state, seat):
            self._under_way = None
        elif self._under_way and self._under_way[0] == seat and len(options) > 1:
            self._picks[self._under_way].append(Decision(state.clone(), seat, option))
        for each in options:
            key = seat, self.rules.card_played(state, each) or ""
            if key in self._chances and turn not in self._chances[key]:
                self._chances[key][turn] = Decision(state.clone(), seat, option)
            if key in self._chances and each == option:
                self._plays[key].add(turn)
                self._under_way = key

    def decisions(self, seat: int, card: str) -> dict[str, list[Decision]]:
        """The decisions for each of `QUESTIONS`."""
        chances, plays = self._chances[seat, card].items(), self._plays[seat, card]
        return {
            "plays": [decision for turn, decision in chances if turn in plays],
            "holds": [decision for turn, decision in chances if turn not in plays],
            "picks": self._picks[seat, card],
        }


def _objects(
    rules: Observer[Any], question: str, decision: Decision, card: str, rng: Random
) -> bool:
    """Whether the stronger bot goes against the usual one, in the same way at every asking."""
    answers = set()
    for _ in range(_ASKINGS):
        choose = bot(STRONGER_BOT, str(rng.random())).choose
        if question == "picks":
            answers.add(choose(decision.state, decision.seat))
        else:
            answers.add(_would_play(rules, choose, decision, card, rng))
        usual = decision.option if question == "picks" else question == "plays"
        if usual in answers or len(answers) > 1:
            return False
    return True


def _would_play(
    rules: Observer[Any],
    choose: Callable[[State, int], int],
    decision: Decision,
    card: str,
    rng: Random,
) -> bool:
    """Whether a bot plays the card in this turn, which may be after some other moves."""
    state, seat, guide = decision.state.clone(), decision.seat, decision.state.game.guide
    turn = guide.clock(state)
    for _ in range(_MOST_PICKS):
        while state.chance is not None:
            state.resolve(state.chance.sample(rng))
        if state.over or guide.clock(state) != turn:
            break
        asked = state.waiting[0]
        if asked != seat or _continues(state, seat):
            state.apply(asked, guide.pick(state.resample(asked, rng), asked, rng))
            continue
        if all(rules.card_played(state, option) != card for option in state.options(seat)):
            break
        option = choose(state, seat)
        if rules.card_played(state, option) == card:
            return True
        state.apply(seat, option)
    return False


def _continues(state: State, seat: int) -> bool:
    choice = state.choice(seat)
    return choice is not None and choice.continues(state)
