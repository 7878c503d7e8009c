"""Plays games between two models, and records examples to learn from."""

import math
from random import Random
from typing import Final, final

from meadhall.bots.base import Sight
from meadhall.bots.learned.player import OptionTrials, Player
from meadhall.bots.search.shared_random import CommonRandomNumbers
from meadhall.kernel.chance import below
from meadhall.kernel.learning import NO_OPTION, Sink
from meadhall.kernel.learning_settings import LearningSettings
from meadhall.kernel.state import State

# This share of picks is drawn from a flattened policy, so that the value also learns from the
# moves that the policy avoids.
_EXPLORATION: Final = 0.04
_FLATTENING: Final = 4.0


@final
class SparseRows(Sink):
    """Stores vectors one after another, as a compressed sparse row matrix does."""

    def __init__(self) -> None:
        self.columns: Final[list[int]] = []
        self.values: Final[list[float]] = []
        self.ends: Final[list[int]] = []

    def add(self, column: int, value: float) -> None:
        if value != 0.0:
            self.columns.append(column)
            self.values.append(value)

    def end_row(self) -> None:
        self.ends.append(len(self.columns))

    def extend_row(self, other: "SparseRows") -> None:
        self.columns.extend(other.columns)
        self.values.extend(other.values)


@final
class _OptionRows(Sink):
    """Stores what all the options share, and what each of them adds."""

    def __init__(self) -> None:
        self.shared: Final = SparseRows()
        self.by_option: Final[dict[int, SparseRows]] = {}
        self._open = self.shared

    def add(self, column: int, value: float) -> None:
        self._open.add(column, value)

    def begin(self, option: int) -> None:
        self._open = self.by_option[option] = SparseRows()


@final
class Recording:
    """The examples of one game."""

    def __init__(self) -> None:
        # A row for each position and seat, with that seat and its bonus so far.
        self.positions: Final = SparseRows()
        self.seats: Final[list[int]] = []
        self.bonuses: Final[list[float]] = []
        # Each decision has as many rows as the teacher's width. A spare row has a worth of NaN.
        self.options: Final = SparseRows()
        self.worths: Final[list[float]] = []
        # By seat, at the end.
        self.results: Final[list[float]] = []
        self.final_bonuses: Final[list[float]] = []


@final
class SelfPlay:
    """Plays and records games. The `teacher` rates the options of some decisions."""

    def __init__(self, teacher: Player, settings: LearningSettings, rng: Random) -> None:
        self._teacher: Final = teacher
        self._settings: Final = settings
        self._rng: Final = rng

    def play(
        self, state: State, players: list[Player | None], luck: CommonRandomNumbers
    ) -> Recording:
        """Play a game to its end, with a player for each seat. None is the heuristic."""
        recording, teacher, clock = Recording(), self._teacher, -1
        decisions_left: int = state.game.max_decisions
        luck.rewind()
        while not state.over:
            before, clock = clock, teacher.guide.clock(state)
            is_settled = clock != before or teacher.featurizer.is_settled(state)
            is_example = is_settled and self._rng.random() < self._settings.position_share
            if state.chance is not None:
                if is_example:
                    self._record_position(state, NO_OPTION, recording)
                state.resolve(luck.outcome(state.chance, clock))
                continue
            seat = state.waiting[0]
            option = self._choose(Sight(state, seat), players[seat], recording)
            if is_example:
                self._record_position(state, option, recording)
            state.apply(seat, option)
            decisions_left -= 1
            if decisions_left < 0:
                raise RuntimeError(
                    f"It had not ended after {state.game.max_decisions:,} decisions."
                )
        assert state.result is not None
        recording.results.extend(state.result)
        recording.final_bonuses.extend([teacher.bonus(state, n) for n in range(len(players))])
        return recording

    def _choose(self, sight: Sight, player: Player | None, recording: Recording) -> int:
        rng = self._rng
        if len(sight.options) == 1:
            return sight.options[0]
        if rng.random() < self._settings.decision_share:
            self._record_decision(sight, recording)
        if player is None:
            option: int = sight.game().heuristic_action(sight.sample(rng), sight.seat, rng)
            return option
        if rng.random() >= _EXPLORATION:
            return player.decide(sight, self._settings.quick, rng)
        ranking = player.ranking_seen(sight, rng)
        odds = [math.exp((one.logit - ranking[0].logit) / _FLATTENING) for one in ranking]
        return rng.choices(ranking, odds)[0].option

    def _record_position(self, state: State, option: int, recording: Recording) -> None:
        """Record a position for each seat, but not for one that could pass and moves instead."""
        teacher = self._teacher
        is_pass = option == teacher.featurizer.passive_option(state)
        for seat in range(state.game.seats):
            if is_pass or not teacher.may_pass(state, seat):
                teacher.featurizer.position(state, seat, recording.positions)
                recording.positions.end_row()
                recording.seats.append(seat)
                recording.bonuses.append(teacher.guide.bonus(state, seat))

    def _record_decision(self, sight: Sight, recording: Recording) -> None:
        """Have the teacher rate the policy's best options, and one of the rest."""
        teacher, rng, lookahead = self._teacher, self._rng, self._settings.teacher
        guess, described = sight.sample(rng), _OptionRows()
        teacher.featurizer.options(guess, sight.seat, sight.options, rng, described)
        if len(described.by_option) < 2:
            return
        ranking = teacher.ranking(guess, sight.seat, rng)
        options = [scored.option for scored in ranking if scored.option in described.by_option]
        if len(options) > lookahead.width:
            best, rest = options[: lookahead.width - 1], options[lookahead.width - 1 :]
            options = best + [rest[below(len(rest), rng)]]
        trials = OptionTrials(teacher, guess, sight.seat, lookahead, rng)
        for place in range(lookahead.width):
            if place < len(options):
                recording.options.extend_row(described.shared)
                recording.options.extend_row(described.by_option[options[place]])
            recording.options.end_row()
            recording.worths.append(
                trials.worth_of(options[place]) if place < len(options) else math.nan
            )
