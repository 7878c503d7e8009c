"""The heuristic bot's policy, which the search also follows in its rollouts."""

from random import Random
from statistics import median_low

from barrow.model.state import Raid
from meadhall.plugin import Guide


class Caution(Guide[Raid]):
    def pick(self, state: Raid, seat: int, rng: Random) -> int:
        """Take as much as the dragon will bear, if the unseen omens are a little low."""
        config, omens = state.config, state.omens
        guess = median_low(config.omens)
        seats = range(state.game.seats)
        sleep = sum(omens.card(each) if omens.is_known(each, seat) else guess for each in seats)
        room = sleep - state.noise

        loudest = {take: max(way.die) for take, way in zip(config.takes, config.ways, strict=True)}
        quiet_first = sorted(loudest, key=loudest.__getitem__)
        if room < loudest[quiet_first[0]] and state.raiders[seat].sack:
            return config.flee
        # It will risk a die's highest side.
        bearable = [take for take in quiet_first if loudest[take] <= room + 1]
        return bearable[-1] if bearable else quiet_first[0]
