"""The shape of a Shadow of Helheim pack's tables."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from meadhall.games.helheim.model import constants
from meadhall.packs.schema import Name, PackHeading, PackModel, Tunable, Tunables, Whole, Word

Amount = Annotated[Whole, Field(ge=0, le=99)]
Digit = Annotated[Whole, Field(ge=0, le=9)]
PositiveCount = Annotated[Whole, Field(ge=1, le=20)]
Hex = Annotated[list[Amount], Field(min_length=2, max_length=2)]
Ids = Annotated[list[Word], Field(max_length=20), AfterValidator(lambda ids: sorted(set(ids)))]


def _check_id(text: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9-]{0,29}", text):
        raise ValueError("An id is up to 30 small letters, digits and dashes, with a letter first.")
    if text == "none" or text.startswith("port-"):
        raise ValueError('The game keeps "none" and ids that begin with "port-" for itself.')
    return text


def _check_coast(coast: object) -> object:
    if not isinstance(coast, list):
        return coast
    if len(coast) > 1:
        raise ValueError(f"It has a coast on {' and '.join(map(str, coast))}: write just one zone.")
    return coast[0] if coast else ""


Id = Annotated[str, AfterValidator(_check_id)]
Coast = Annotated[Word, BeforeValidator(_check_coast)]


def _check_range(ends: list[int]) -> list[int]:
    if not 0 <= ends[1] - ends[0] < 20:
        raise ValueError("A range is [lowest, highest], with at most 20 values in it.")
    return ends


Range = Annotated[
    list[Annotated[Whole, Field(ge=1, le=99)]],
    Field(min_length=2, max_length=2),
    AfterValidator(_check_range),
]


class Goods(PackModel):
    food: Amount = 0
    iron: Amount = 0
    stone: Amount = 0
    timber: Amount = 0
    luxury: Amount = 0
    gold: Amount = 0

    def amounts(self) -> constants.Goods:
        return tuple(getattr(self, good) for good in constants.GOODS)


class Force(PackModel):
    """A count of units by kind."""

    def kinds(self) -> list[int]:
        """List the kind of each unit."""
        return [constants.UNITS.index(name) for name, count in self for _ in range(count)]


class Armies(Force):
    infantry: Digit = 0
    cavalry: Digit = 0
    siege: Digit = 0


class Ships(Force):
    galley: Digit = 0
    carrack: Digit = 0
    warship: Digit = 0


class StandInFlag(PackModel):
    """A table that can be flagged as a stand-in, which is a value that we made up."""

    stand_in: bool = False


class Positive(Tunable):
    value: Annotated[Whole, Field(ge=1, le=99)]


class Small(Tunable):
    value: Annotated[Whole, Field(ge=0, le=10)]


class Limit(Tunable):
    value: PositiveCount


class NumbersTable(Tunables):
    stability: Small
    intel_cards: Small
    merchant_luxury: Positive
    building_stone: Tunable
    repair_timber: Tunable
    action_points: Limit
    large_realm: Positive
    unrest: Small
    turmoil: Small
    after_revolt: Small
    actions: Positive
    proposals: Small
    trades: Small
    alliances: Small
    bundle: Limit
    neutral_bundle: Limit
    tribute: Limit
    land_route: Small
    territory_prestige: Tunable
    home_prestige: Tunable
    capital_prestige: Tunable
    gold_per_prestige: Positive
    most_gold_prestige: Tunable
    victory_prestige: Tunable
    most_victory_prestige: Tunable


class StartTable(StandInFlag):
    nations: Annotated[list[Word], Field(min_length=10, max_length=10)]
    goods: Goods
    home: Armies
    march: Armies


class ArmyTable(StandInFlag):
    cost: Goods
    dice: Annotated[Whole, Field(ge=1, le=5)]


class ShipTable(ArmyTable):
    carries: Digit = 0


class UnitsTable(PackModel):
    infantry: ArmyTable
    cavalry: ArmyTable
    siege: ArmyTable
    galley: ArmyTable
    carrack: ShipTable
    warship: ShipTable


class AgreementTable(StandInFlag):
    shortest: PositiveCount
    longest: PositiveCount
    penalty: Digit


class AgreementsTable(PackModel):
    trade: AgreementTable
    nap: AgreementTable
    alliance: AgreementTable
    passage: AgreementTable
    tribute: AgreementTable


class IntelTable(StandInFlag):
    muster: Digit
    ledger: Digit
    survey: Digit
    host: Digit
    court: Digit
    sails: Digit
    design: Digit
    omen: Digit


class StageTable(PackModel):
    action_points: PositiveCount
    income: Goods
    # More for each player beyond the seventh.
    income_per_player: Goods = Goods()
    targets: PositiveCount


class CiaroTable(StandInFlag):
    nation: Word
    goods: Goods
    armies: dict[Word, Armies]
    ships: Ships
    levy: PositiveCount
    war_round: Range
    last_round: Range
    target: Range
    war_length: PositiveCount
    courting: StageTable
    war: StageTable
    surge: StageTable
    home_guard: PositiveCount
    reserve: Digit
    navy: Amount
    ultimatum_gold: PositiveCount
    ultimatum_rounds: PositiveCount


class Heading(PackHeading):
    """The tables of pack.toml."""

    numbers: NumbersTable
    start: StartTable
    units: UnitsTable
    agreements: AgreementsTable
    intel: IntelTable
    ciaro: CiaroTable


class ZoneTable(PackModel):
    name: Name
    adjacent: Ids
    merges_into: Word = ""
    waters: Annotated[list[Hex], Field(min_length=1, max_length=500), AfterValidator(sorted)]


class NationTable(PackModel):
    name: Name
    lands: Annotated[list[Word], Field(min_length=1, max_length=20)]


class TerritoryTable(PackModel):
    name: Name
    at: Hex
    coast: Coast = ""
    yields: Goods = Goods()
    borders: Ids


class MapTable(StandInFlag):
    """The tables of map.toml."""

    zones: Annotated[dict[Id, ZoneTable], Field(min_length=1, max_length=20)]
    nations: Annotated[dict[Id, NationTable], Field(min_length=11, max_length=29)]
    territories: Annotated[dict[Id, TerritoryTable], Field(max_length=80)]
