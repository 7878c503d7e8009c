"""The shape of a pack's tables. Each field of a card becomes a column of its sheet."""

from typing import Annotated

from pydantic import Field

from meadhall.plugin import Name, Number, PackHeading, PackModel, Tunable, Tunables, Whole, Word

DRAWINGS = ("coins", "ring", "cup", "sword", "crown")


class Card(PackModel):
    name: Name
    kind: Word
    copies: Annotated[Whole, Field(ge=1, le=20)] = 1


class Omen(Card):
    sleep: Number


class Treasure(Card):
    gold: Number
    noise: Number
    art: Word = DRAWINGS[0]


class Numbers(Tunables):
    treasures_each: Tunable
    spy_noise: Tunable


class Heading(PackHeading):
    numbers: Numbers
