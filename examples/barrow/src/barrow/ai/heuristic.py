"""The heuristic bot's policy, which the search also follows in its rollouts."""

from random import Random

from barrow.model.state import Raid
from barrow.rules.turn import noise_of
from meadhall.plugin import Guide


class Greedy(Guide[Raid]):
    def pick(self, state: Raid, seat: int, rng: Random) -> int:
        """Take the richest treasure that seems safe, or else flee.

        A bot is given a resample, so the omens that it has not seen are guesses.
        """
        config, room = state.config, state.sleep() - state.noise()
        takes = [config.take.at(card) for card in state.heap.distinct()]
        safe = [option for option in takes if noise_of(state, option) <= room]
        return max(
            safe,
            key=lambda option: config.treasures[config.take.index(option)].gold,
            default=config.flee,
        )
