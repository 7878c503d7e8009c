"""What things are worth to one seat, in Glory. It never counts a rival's pile of enemies."""

from typing import Final, final

from meadhall.games.midgard.ai.destinies import forecast
from meadhall.games.midgard.model import constants
from meadhall.games.midgard.model.constants import (
    ALL_GOODS,
    BLAME,
    COIN,
    FAVOR,
    FOOD,
    GLORY,
    NONE,
    WARRIORS,
)
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules.scoring import (
    blame_penalty,
    colour_sets,
    count_measure,
    destiny_glory,
)

# A round's use of a worker, and of a ship.
WORKER_VALUE: Final = 2.6
SHIP_VALUE: Final = 0.6
# For Food, Wood and Coins: how many a player has a use for, and the worth of those and of more.
_USEFUL_COUNTS: Final = [5, 3, 6]
_USEFUL_VALUE: Final = 0.9
_SPARE_VALUE: Final = 0.35


@final
class Values:
    """The value of goods, enemies and Destinies to one seat, at one point in the game."""

    def __init__(self, state: MidgardState, seat: int, played: int = NONE) -> None:
        """`played` is the last round that will be over by then; as a rule, the present one."""
        self.state: Final = state
        self.seat: Final = seat
        self.rounds_left: Final = state.config.numbers.rounds - (
            state.round if played == NONE else played
        )
        self.warrior: Final = (
            0.0 if self.rounds_left == 0 else 1.2 if self.rounds_left == 1 else 1.7
        )
        # What each thing that a Destiny counts adds to its expected score.
        self._destiny_values: Final = [0.0] * len(constants.MEASURES)
        for card in state.players[seat].destinies.cards():
            destiny = state.config.cards.destinies[card]
            if destiny.measure < constants.MOST_WARRIORS:
                gain = forecast(state, seat, card, 1) - forecast(state, seat, card)
            else:
                gain = destiny.sole * (0.02 if self.rounds_left else 0.17)
            self._destiny_values[destiny.measure] += gain

    def holding(self, good: int, count: int) -> float:
        """Value all of a player's stock of one good, once this round's fights are over."""
        numbers = self.state.config.numbers
        if good < WARRIORS:
            return count * (self.warrior + self._destiny_values[constants.MOST_WARRIORS])
        if good == GLORY:
            return float(count)
        if good == BLAME:
            # More is likely to come, and each costs more than the last.
            return -float(blame_penalty(self.state, count + min(2, self.rounds_left // 2)))
        for_destinies = count * self._destiny_values[constants.MOST_FOOD + good - FOOD]
        if good == FAVOR:
            return for_destinies + count * (
                numbers.favor_glory + (0.3 if self.rounds_left else 0.0)
            )
        if self.rounds_left == 0:
            return for_destinies + (count / numbers.coins_per_glory if good == COIN else 0.0)
        useful = min(count, _USEFUL_COUNTS[good - FOOD])
        return for_destinies + useful * _USEFUL_VALUE + (count - useful) * _SPARE_VALUE

    def one_more(self, good: int) -> float:
        """Return the marginal value of a good."""
        held = self.state.players[self.seat].goods[good]
        return self.holding(good, held + 1) - self.holding(good, held)

    def prize(self, post: int, card: int) -> float:
        """Value slaying this enemy at this post."""
        state, enemy = self.state, self.state.enemy(card)
        prize = 0.0
        for good in range(ALL_GOODS):
            if enemy.reward[good]:
                prize += enemy.reward[good] * self.one_more(good)
        if enemy.kind == constants.JOURNEYS:
            return prize
        prize += state.posts[post].coins * self.one_more(COIN)
        prize += self._destiny_values[constants.MOST_TROLLS + enemy.kind]
        if enemy.kind == constants.TROLLS:
            # Everyone is spared a Blame, and one of the slayer's moves to a rival.
            return prize - self.one_more(BLAME)
        prize += self._destiny_values[enemy.colour]
        if count_measure(state, self.seat, enemy.colour) == colour_sets(state, self.seat):
            prize += state.config.numbers.set_glory * 0.45
        return prize

    def destiny(self, card: int) -> float:
        """Estimate what a Destiny would score in the present position."""
        destiny = self.state.config.cards.destinies[card]
        if destiny.measure >= constants.MOST_WARRIORS:
            return float(destiny_glory(self.state, self.seat, card))
        own = count_measure(self.state, self.seat, destiny.measure)
        return destiny.sole * own / (own + self.state.round / 3)
