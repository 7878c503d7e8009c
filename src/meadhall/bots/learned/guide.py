"""The search's evaluation, priors and rollout policy, from a learned model."""

import math
from random import Random
from typing import TYPE_CHECKING, Any, Final, final

from meadhall.bots.learned.network import ScoredOption
from meadhall.bots.learned.player import Player, shortlist
from meadhall.bots.search.priors import GuideWithPriors
from meadhall.kernel.guide import Guide
from meadhall.kernel.learning import NO_OPTION
from meadhall.kernel.learning_settings import LearningSettings
from meadhall.kernel.state import State

if TYPE_CHECKING:
    from meadhall.bots.learned.binding import BoundModel


@final
class LearnedGuide(GuideWithPriors):
    """Stands in for a game's own guide, whose clock and bonus it keeps."""

    def __init__(self, model: "BoundModel", own: Guide[Any]) -> None:
        settings: LearningSettings = model.settings
        super().__init__(settings.horizon, settings.breadth, settings.lookahead_error)
        self.settings: Final = settings
        self.player: Final = Player(model, own)

    def clock(self, state: State) -> int:
        return self.player.guide.clock(state)

    def chance(self, state: State, seat: int) -> float:
        player = self.player
        if not self.settings.has_one_winner:
            return player.chance(state, seat)
        # The value assumes that a seat passes if it may, so that seat gets what the others leave.
        seats = range(state.game.seats)
        movers = [each for each in seats if player.may_pass(state, each)]
        chances = [0.0 if each in movers else player.chance(state, each) for each in seats]
        for mover in movers:
            chances[mover] = max(0.0, 1.0 - sum(chances))
        total = sum(chances)
        return chances[seat] / total if total > 0 else 1 / len(chances)

    def bonus(self, state: State, seat: int) -> float:
        return self.player.bonus(state, seat)

    def priors(self, state: State, seat: int, rng: Random, also: int) -> list[tuple[int, float]]:
        player, lookahead = self.player, self.settings.expert
        ranking = player.ranking(state, seat, rng)
        close = shortlist(ranking, max(lookahead.width, self.breadth), math.inf)
        if also != NO_OPTION and also not in [scored.option for scored in close]:
            ranked = [scored for scored in ranking if scored.option == also]
            close += ranked or [ScoredOption(also, ranking[-1].logit, True)]
        if lookahead.width > 1 and len(close) > 1:
            worths = player.estimates(state, seat, close, lookahead, rng)
        else:
            worths = [player.temperature * scored.logit for scored in close]
        return [(scored.option, worth) for scored, worth in zip(close, worths, strict=True)]

    def pick(self, state: State, seat: int, rng: Random) -> int:
        lookahead = self.settings.rollout
        if lookahead is None:
            return self.player.guide.pick(state, seat, rng)
        return self.player.pick(state, seat, lookahead, rng)
