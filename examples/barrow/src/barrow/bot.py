"""A bot is offered at every game's tables, so it must be able to play any."""

from meadhall.plugin import Bot, Sight


class Hasty(Bot):
    label = "Hasty bot (takes the last option)"

    def decide(self, sight: Sight) -> int:
        return sight.options[-1]
