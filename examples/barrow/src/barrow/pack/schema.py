"""The shape of a pack's tables. Each field of a card becomes a column of its sheet."""

from typing import Annotated

from pydantic import Field

from meadhall.plugin import Name, Number, PackHeading, PackModel, Positive, Tunable, Tunables, Word

DRAWINGS = ("coins", "spade", "crown")


class Card(PackModel):
    name: Name
    kind: Word


class Omen(Card):
    sleep: Number
    copies: Positive = 1


class Way(Card):
    """A way to take gold. Every side of its die makes noise, so that each night ends."""

    die: Annotated[list[Positive], Field(min_length=1, max_length=20)]
    deed: Name
    art: Word = DRAWINGS[0]

    def amounts(self) -> str:
        """What the die can show, in words: "1 or 2", or "1 to 6"."""
        sides = sorted(set(self.die))
        is_run = len(sides) > 2 and sides[-1] - sides[0] == len(sides) - 1
        return f"{sides[0]} to {sides[-1]}" if is_run else " or ".join(map(str, sides))


class Numbers(Tunables):
    spy_noise: Tunable


class Heading(PackHeading):
    numbers: Numbers
