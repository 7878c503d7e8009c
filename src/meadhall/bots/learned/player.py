"""Picks options by the policy, and checks the close ones against the value of where they lead."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Any, Final, final

from meadhall.bots.base import Sight
from meadhall.bots.learned.network import OptionScorer, PositionScorer, ScoredOption
from meadhall.bots.search.shared_random import CommonRandomNumbers
from meadhall.kernel.guide import Guide, logistic
from meadhall.kernel.learning import NO_OPTION, Featurizer
from meadhall.kernel.learning_settings import Lookahead
from meadhall.kernel.state import State

if TYPE_CHECKING:
    from meadhall.bots.learned.binding import BoundModel

# In the policy's logits: a move must gain this much to beat passing.
_MIN_GAIN: Final = 0.05
# The most options that are compared at a later pick or move.
_LATER_WIDTH: Final = 3


@final
class Player:
    """Plays by one model. It has running sums, so threads cannot share it."""

    def __init__(self, model: "BoundModel", guide: Guide[Any]) -> None:
        self.featurizer: Final[Featurizer[Any]] = model.featurizer
        self.guide: Final = guide
        self.temperature: Final[float] = model.settings.temperature
        self._learns_bonus: Final[bool] = model.settings.learns_bonus
        self._delay_cost: Final[Callable[[Any], float] | None] = model.settings.delay_cost
        self._sample_weight: Final[float] = model.settings.sample_weight
        self._value: Final = PositionScorer(model.value)
        self._bonus: Final = PositionScorer(model.bonus)
        self._policy: Final = OptionScorer(model.policy)

    def chance(self, state: State, seat: int) -> float:
        """The seat's chance to win, by the value. A seat that may pass is assumed to."""
        return logistic(self._output(self._value, state, seat))

    def bonus(self, state: State, seat: int) -> float:
        """The guide's bonus, less any cost of delay, plus what the model expects it to gain."""
        bonus = self.guide.bonus(state, seat)
        if self._delay_cost is not None:
            bonus -= self._delay_cost(state)
        if self._learns_bonus and not state.over:
            return bonus + self._output(self._bonus, state, seat)
        return bonus

    def worth(self, state: State, seat: int) -> float:
        """The seat's chance, or its result if the game is over, plus its bonus."""
        chance = self.chance(state, seat) if state.result is None else state.result[seat]
        return chance + self.bonus(state, seat)

    def _output(self, scorer: PositionScorer, state: State, seat: int) -> float:
        scorer.reset()
        self.featurizer.position(state, seat, scorer)
        return scorer.output()

    def may_pass(self, state: State, seat: int) -> bool:
        """Whether the seat is asked for one more move, and may end its run of moves instead."""
        featurizer = self.featurizer
        has_pass = featurizer.passive_option(state) != NO_OPTION and featurizer.is_settled(state)
        return has_pass and state.waiting[0] == seat

    def ranking(self, guess: State, seat: int, rng: Random) -> list[ScoredOption]:
        """The policy's options in a determinization, from the best down."""
        legal = guess.options(seat)
        if len(legal) == 1:
            return [ScoredOption(legal[0], 0.0, False)]
        self._policy.reset()
        self.featurizer.options(guess, seat, legal, rng, self._policy)
        return self._policy.ranking()

    def ranking_seen(self, sight: Sight, rng: Random) -> list[ScoredOption]:
        """The policy's ranking from a seat's sight, which often needs no determinization."""
        self._policy.reset()
        sight.describe_options(rng, self._policy)
        return self._policy.ranking()

    def decide(self, sight: Sight, lookahead: Lookahead, rng: Random) -> int:
        """Choose an option from a seat's sight, as a bot does."""
        close = _to_check(self.ranking_seen(sight, rng), sight.question(), lookahead)
        if len(close) == 1:
            return close[0].option
        return self._best(sight.sample(rng), sight.seat, close, lookahead, rng)

    def pick(self, guess: State, seat: int, lookahead: Lookahead, rng: Random) -> int:
        """Choose an option in a determinization, as a rollout does."""
        close = _to_check(self.ranking(guess, seat, rng), guess.steps[-1].NAME, lookahead)
        if len(close) == 1:
            return close[0].option
        return self._best(guess, seat, close, lookahead, rng)

    def _best(
        self, guess: State, seat: int, close: list[ScoredOption], lookahead: Lookahead, rng: Random
    ) -> int:
        worths = self.estimates(guess, seat, close, lookahead, rng)
        return close[worths.index(max(worths))].option

    def estimates(
        self, guess: State, seat: int, close: list[ScoredOption], lookahead: Lookahead, rng: Random
    ) -> list[float]:
        """Estimate each option's worth. One that met chance is drawn toward the policy's view."""
        trials = OptionTrials(self, guess, seat, lookahead, rng)
        worths: list[float] = []
        is_exact: list[bool] = []
        for scored in close:
            worths.append(trials.worth_of(scored.option))
            is_exact.append(not trials.has_met_chance)
        if False not in is_exact:
            return worths
        # The policy knows only differences, so the exact estimates, if any, give it a level.
        anchors = [n for n in range(len(close)) if is_exact[n]] or list(range(len(close)))
        level = sum([worths[n] - self.temperature * close[n].logit for n in anchors]) / len(anchors)
        for n, scored in enumerate(close):
            if not is_exact[n]:
                expected = level + self.temperature * scored.logit
                worths[n] = expected + self._sample_weight * (worths[n] - expected)
        return worths


def _to_check(
    ranking: list[ScoredOption], question: str, lookahead: Lookahead
) -> list[ScoredOption]:
    """List the options to try out. At a skipped question, no trailing option is close enough."""
    if len(ranking) == 1:
        return ranking
    margin = -1.0 if question in lookahead.skipped else lookahead.margin
    return shortlist(ranking, lookahead.width, margin)


def shortlist(ranking: list[ScoredOption], width: int, margin: float) -> list[ScoredOption]:
    """List up to `width` options that are within `margin` of the best.

    With a width above 1, every option that is new to the policy is listed too. If the best is new,
    its logit cannot be trusted, and so the margin is ignored.
    """
    close = [ranking[0]]
    if width > 1:
        least = ranking[0].logit - margin
        for place in range(1, len(ranking)):
            scored = ranking[place]
            if scored.is_new or (place < width and (scored.logit >= least or ranking[0].is_new)):
                close.append(scored)
    return close


@final
class OptionTrials:
    """Makes options in one determinization, with the same luck, and values where they settle."""

    def __init__(
        self, player: Player, guess: State, seat: int, lookahead: Lookahead, rng: Random
    ) -> None:
        self._player: Final = player
        self._guess: Final = guess
        self._seat: Final = seat
        self._lookahead: Final = lookahead
        self._rng: Final = rng
        self._clock: Final = player.guide.clock(guess)
        self._luck: Final = CommonRandomNumbers(rng)
        # Whether the latest estimate depends on a roll or a draw.
        self.has_met_chance = False

    def worth_of(self, option: int) -> float:
        """Estimate the seat's worth after an option."""
        player, guess, seat = self._player, self._guess, self._seat
        self.has_met_chance = False
        if option == player.featurizer.passive_option(guess) and player.may_pass(guess, seat):
            return player.worth(guess, seat) + _MIN_GAIN * player.temperature
        return self._after(guess, seat, option, self._lookahead.picks, self._lookahead.moves)

    def _after(self, before: State, actor: int, option: int, picks: int, moves: int) -> float:
        """Make an option and play on until the position is settled, or the clock has advanced."""
        player, featurizer, seat = self._player, self._player.featurizer, self._seat
        state = before.clone()
        state.apply(actor, option)
        self._luck.rewind()
        while not state.over and player.guide.clock(state) == self._clock:
            if featurizer.is_settled(state):
                return self._with_further_moves(state, moves)
            if state.chance is not None:
                self.has_met_chance = True
                state.resolve(self._luck.outcome(state.chance, self._clock))
                continue
            actor = seat if seat in state.waiting else state.waiting[0]
            if actor != seat and (passive := featurizer.passive_option(state)) != NO_OPTION:
                state.apply(actor, passive)
                continue
            close = self._shortlist(state, actor, _LATER_WIDTH if picks > 0 else 1)
            if len(close) > 1:
                worths = [self._after(state, actor, one.option, picks - 1, moves) for one in close]
                return max(worths) if actor == seat else min(worths)
            state.apply(actor, close[0].option)
        return player.worth(state, seat)

    def _with_further_moves(self, state: State, moves: int) -> float:
        """Value a settled position by the best of passing and of up to `moves` further moves."""
        player, seat = self._player, self._seat
        worth = player.worth(state, seat)
        if moves > 0 and player.may_pass(state, seat):
            passive, picks = player.featurizer.passive_option(state), self._lookahead.picks
            for scored in self._shortlist(state, seat, _LATER_WIDTH):
                if scored.option != passive:
                    later = self._after(state, seat, scored.option, min(picks, 1), moves - 1)
                    worth = max(worth, later - _MIN_GAIN * player.temperature)
        return worth

    def _shortlist(self, state: State, actor: int, width: int) -> list[ScoredOption]:
        ranking = self._player.ranking(state, actor, self._rng)
        # With a pack of new cards, every option would otherwise be tried at every level.
        return shortlist(ranking, width, self._lookahead.margin)[: 2 * width]
