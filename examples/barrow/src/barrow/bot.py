"""A bot is offered at every game's tables, so it must be able to play any."""

from meadhall.plugin import Bot


class Hasty(Bot):
    label = "Hasty bot (takes the last option)"

    def decide(self, sight):
        return sight.options[-1]
