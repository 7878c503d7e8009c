"""The schema of a Jack O' the Green pack's tables. Every card is one flat row."""

from typing import Annotated

from pydantic import Field

from meadhall.packs.schema import (
    Name,
    PackHeading,
    PackModel,
    Positive,
    Prose,
    Tunable,
    Tunables,
    Whole,
    Word,
)

Small = Annotated[Whole, Field(ge=0, le=20)]
Rank = Annotated[Whole, Field(ge=1, le=40)]


class CardTable(PackModel):
    name: Name
    kind: Word
    rank: Rank
    side: Word = ""
    art: Word = ""

    attack: Word = ""
    attack_bonus: Small = 0
    attack_direction: Word = ""
    attack_range: Word = ""
    attack_actions: Small = 0
    attack_cost: Small = 0

    defence: Word = ""
    defence_bonus: Small = 0
    defence_direction: Word = ""
    defence_range: Word = ""
    defence_cost: Small = 0

    haste_cost: Small = 0

    power: Word = ""
    power_actions: Small = 0
    power_cost: Small = 0
    power_rank: Annotated[Whole, Field(ge=0, le=40)] = 0
    power_turns: Small = 0
    power_gain: Small = 0

    stand_in: bool = False
    note: Prose = ""


class OneToTen(Tunable):
    value: Annotated[Whole, Field(ge=1, le=10)]


class PositiveTunable(Tunable):
    value: Positive


class NumbersTable(Tunables):
    hand: OneToTen
    actions: OneToTen
    closing_turns: Tunable
    turn_limit: PositiveTunable


class Heading(PackHeading):
    numbers: NumbersTable
