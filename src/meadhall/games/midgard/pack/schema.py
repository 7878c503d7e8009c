"""The shape of a Champions of Midgard pack's tables."""

from typing import Annotated

from pydantic import AfterValidator, Field

from meadhall.games.midgard.model import constants
from meadhall.kernel.errors import unknown
from meadhall.packs.schema import Name, PackHeading, PackModel, Tunable, Tunables, Whole, Word

Amount = Annotated[Whole, Field(ge=0, le=99)]
PositiveCount = Annotated[Whole, Field(ge=1, le=99)]
Digit = Annotated[Whole, Field(ge=0, le=9)]

# Views and bots work out a fight's exact odds, at a cost that grows steeply with each of these.
MAX_WARRIORS = 12
MAX_ATTACK = 9
MAX_DEFENSE = 20
MAX_DAMAGE = 4
MAX_SHIELDS = 2

# The locations that every game has. A stall or a public longship is a location too.
VILLAGE = {
    "swordsmith": "Swordsmith",
    "hafter": "Hafter",
    "blacksmith": "Blacksmith",
    "smokehouse": "Smokehouse",
    "longhouse": "Jarl's Longhouse",
    "runesmith": "Runesmith",
    "stave-church": "Stave Church",
    "sages-house": "Sage's House",
    "market": "Market",
    "merchant-ship": "Merchant Ship",
    "worker-huts": "Worker Huts",
    "shipwright": "Shipwright",
    "own-longship": "Your own longship",
    "troll": "Troll",
    "draugr-left": "Left Draugr",
    "draugr-right": "Right Draugr",
    "hunting-grounds": "Hunting Grounds",
    "begging": "Begging",
}


def _one_of(what: str, known: tuple[str, ...]) -> AfterValidator:
    def check(word: str) -> str:
        if word not in known:
            raise ValueError(unknown(what, word, known))
        return word

    return AfterValidator(check)


class Price(PackModel):
    """The goods that can be paid."""

    food: Amount = 0
    wood: Amount = 0
    coin: Amount = 0
    favor: Amount = 0

    def amounts(self) -> constants.Goods:
        return tuple(getattr(self, good, 0) for good in constants.GOODS)


class Wares(Price):
    """The goods that can be gained."""

    sword: Amount = 0
    spear: Amount = 0
    axe: Amount = 0
    glory: Amount = 0
    blame: Amount = 0


class TradeTable(PackModel):
    pay: Price = Price()
    gain: Wares


Trades = Annotated[list[TradeTable], Field(min_length=1, max_length=10)]


class CardTable(PackModel):
    kind: Word
    name: Name
    stand_in: bool = False


class TrollTable(CardTable):
    """An enemy. Only a Troll has no colour."""

    count: PositiveCount = 1
    attack: Annotated[Whole, Field(ge=0, le=MAX_ATTACK)]
    defense: Annotated[Whole, Field(ge=1, le=MAX_DEFENSE)]
    glory: Amount
    reward: Price = Price()
    bans: Annotated[
        list[Annotated[Word, _one_of("warrior", constants.GOODS[: constants.WARRIORS])]],
        AfterValidator(lambda bans: sorted(set(bans))),
    ] = []


class ColouredTable(TrollTable):
    """A Draugr or a Monster."""

    colour: Annotated[Word, _one_of("colour", constants.COLOURS)]


class JourneyTable(CardTable):
    count: PositiveCount = 1
    food: Amount = 0
    warriors: Amount = 0
    items: Amount = 0
    attack: Annotated[Whole, Field(ge=0, le=MAX_ATTACK)] = 0
    defense: Annotated[Whole, Field(ge=0, le=MAX_DEFENSE)] = 0
    glory: Amount = 0


class RuneTable(CardTable):
    glory: Amount
    effect: Annotated[Word, _one_of("effect", constants.EFFECTS)]
    amount: Annotated[Whole, Field(ge=0, le=100)] = 0


class DestinyTable(CardTable):
    most: Annotated[Word, _one_of("measure", constants.MEASURES)]
    sole: Amount
    shared: Amount


class MerchantTable(CardTable):
    count: PositiveCount = 1
    goods: Wares


class ShipTable(CardTable):
    capacity: PositiveCount
    cost: Price = Price()


class PrivateShipTable(ShipTable):
    glory: Amount
    players: Annotated[Whole, Field(ge=2, le=4)] = 2


class StallTable(CardTable):
    trades: Trades


class LeaderTable(CardTable):
    power: Annotated[Word, _one_of("power", constants.POWERS)]
    amount: Digit


SHAPES: dict[str, type[CardTable]] = {
    "troll": TrollTable,
    "draugr": ColouredTable,
    "monster": ColouredTable,
    "journey": JourneyTable,
    "rune": RuneTable,
    "destiny": DestinyTable,
    "merchant ship": MerchantTable,
    "public longship": ShipTable,
    "private longship": PrivateShipTable,
    "military stall": StallTable,
    "economic stall": StallTable,
    "leader": LeaderTable,
}


class Small(Tunable):
    value: Annotated[Whole, Field(ge=1, le=20)]


class WarriorLimit(Tunable):
    value: Annotated[Whole, Field(ge=1, le=MAX_WARRIORS)]


class NumbersTable(Tunables):
    rounds: Small
    warrior_limit: WarriorLimit
    hunt_limit: Tunable
    rune_spaces: Small
    rune_price: Tunable
    merchant_price: Tunable
    set_glory: Tunable
    favor_glory: Tunable
    coins_per_glory: Small


class BoardTable(PackModel):
    starting_goods: Wares
    begging: Wares
    longhouse: Wares
    church: Trades
    worker_prices: Annotated[list[Amount], Field(min_length=4, max_length=4)]
    warriors_fed: Annotated[list[PositiveCount], Field(min_length=4, max_length=4)]
    blame_penalties: Annotated[list[Amount], Field(min_length=1, max_length=20)]


class SizeTable(PackModel):
    """The setup for one player count."""

    workers: Annotated[Whole, Field(ge=1, le=9)]
    shores: Annotated[Whole, Field(ge=1, le=constants.SHORES)]
    military_stalls: Digit
    economic_stalls: Digit


class PlayersTable(PackModel):
    two: SizeTable
    three: SizeTable
    four: SizeTable

    def of(self, players: int) -> SizeTable:
        return (self.two, self.three, self.four)[players - 2]


class FaceTable(PackModel):
    damage: Annotated[Whole, Field(ge=0, le=MAX_DAMAGE)] = 0
    shields: Annotated[Whole, Field(ge=0, le=MAX_SHIELDS)] = 0


FaceName = Annotated[str, Field(pattern=r"^[a-z][a-z-]{0,19}$")]


class DieTable(PackModel):
    count: Amount
    faces: Annotated[list[Word], Field(min_length=1, max_length=20), AfterValidator(sorted)]
    stand_in: bool = False


class DiceTable(PackModel):
    sword: DieTable
    spear: DieTable
    axe: DieTable


class Heading(PackHeading):
    """The tables of pack.toml."""

    numbers: NumbersTable
    board: BoardTable
    players: PlayersTable
    faces: Annotated[dict[FaceName, FaceTable], Field(max_length=20)]
    dice: DiceTable
