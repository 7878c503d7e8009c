"""A seat's view as numbers, which is all that PettingZoo and OpenSpiel need."""

from meadhall.plugin import BaseEncoder


class Encoder(BaseEncoder):
    def write(self, view, row):
        raiders = self.own_first(view, view["players"])
        row.numbers(view["night"], view["noise"], raiders[0]["omen"] or 0)
        for raider in raiders:
            row.numbers(raider["inside"], raider["sack"], raider["hoard"])
