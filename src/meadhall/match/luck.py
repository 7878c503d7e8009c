"""Measures a turn's luck, and finds the roll or draw that brought it.

Luck is the lead of what happened over reruns of the turn, which have the same picks and other
random outcomes.
"""

from collections import defaultdict
from random import Random
from statistics import fmean
from typing import NamedTuple

from meadhall.bots.learned.bots import best_guide
from meadhall.bots.search.bot import expectation
from meadhall.kernel.phrases import listed
from meadhall.kernel.state import State
from meadhall.match.history import Input

_RERUNS = 24
_HEADINGS = ("turn", "phase")


class Pick(NamedTuple):
    """An option that was picked, with the seat and the kind of question that it answered."""

    seat: int
    kind: str
    option: int


class RandomEvent(NamedTuple):
    """A roll or a draw as the log has it: a run of chance inputs that ends with a line."""

    before: State
    # How many of the turn's picks came before it.
    picks_made: int
    # The index in the history just after its last input.
    end: int
    # What each of its inputs was for.
    purposes: tuple[str, ...] = ()


class PlayedTurn:
    """One turn as it was played. Its inputs are added in order, and then it can be rated."""

    def __init__(self, start: State, seed: int) -> None:
        self._start = start
        self._seed = seed
        self._picks: list[Pick] = []
        self._random_events: list[RandomEvent] = []
        self._is_rolling = False

    def add_pick(self, pick: Pick) -> None:
        self._picks.append(pick)
        self._is_rolling = False

    def add_chance(self, before: State, move: Input, index: int) -> None:
        """Add the chance input at this index of the history, with the position before it."""
        assert before.chance is not None
        if not self._is_rolling:
            self._random_events.append(RandomEvent(before.clone(), len(self._picks), index))
        rolling = self._random_events[-1]
        purposes = (*rolling.purposes, before.chance.purpose)
        self._random_events[-1] = rolling._replace(end=index + 1, purposes=purposes)
        self._is_rolling = not any(event.text for event in move.events)

    def expected(self, settled: int = 0) -> list[float]:
        """Each seat's chances at the turn's end, given only its first `settled` random events."""
        event = self._random_events[settled] if settled else RandomEvent(self._start, 0, 0)
        reruns = [chances(self._rerun(event, number)) for number in range(_RERUNS)]
        return [fmean(column) for column in zip(*reruns, strict=True)]

    def luckiest(self, seat: int, expected: float, actual: float) -> RandomEvent | None:
        """Find by bisection the random event that did most to lead from one chance to the other."""
        if not self._random_events:
            return None
        low, high, sign = 0, len(self._random_events), 1 if actual > expected else -1
        while high - low > 1:
            middle = (low + high) // 2
            between = self.expected(middle)[seat]
            if sign * (between - expected) >= sign * (actual - between):
                high, actual = middle, between
            else:
                low, expected = middle, between
        return self._random_events[low]

    def _rerun(self, event: RandomEvent, number: int) -> State:
        """Play on from just before a random event, with the same picks while they are legal."""
        state, guide = event.before.clone(), self._start.game.guide
        left: dict[tuple[int, str], list[int]] = defaultdict(list)
        for pick in reversed(self._picks[event.picks_made :]):
            left[pick.seat, pick.kind].append(pick.option)
        # With a stream for each purpose, reruns of one number share their later rolls wherever
        # they start, so the differences that `luckiest` compares have little noise.
        streams: dict[str, Random] = {}

        def stream(name: str) -> Random:
            if name not in streams:
                streams[name] = Random(f"{self._seed}/{number}/{name}")
            return streams[name]

        while not state.over and guide.clock(state) == guide.clock(self._start):
            if chance := state.chance:
                state.resolve(chance.sample(stream(f"{chance.purpose}/{chance.seat}")))
                continue
            seat = state.waiting[0]
            question = state.choice(seat)
            assert question is not None
            options = left[seat, question.NAME]
            if not options or (option := options.pop()) not in state.options(seat):
                option = guide.pick(state, seat, stream("picks"))
            state.apply(seat, option)
        return state


def chances(state: State) -> list[float]:
    """The result that each seat can expect from a position, by the expert's value."""
    guide = best_guide(state.game)
    return [expectation(guide, state, seat) for seat in range(state.game.seats)]


def words_for(random_event: RandomEvent, last: Input) -> str:
    """Describe a roll or draw, which ends with this input, and the first thing that it caused."""
    lines = [event for event in last.events if event.text and not event.is_redacted()]
    if not lines:
        return f"Chance settles the {listed(list(dict.fromkeys(random_event.purposes)))}."
    effects = [event for event in lines[1:2] if event.kind not in _HEADINGS]
    return " ".join(event.text for event in [lines[0], *effects])
