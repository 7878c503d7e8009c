"""The types of the views, the reference and the events' data.

The board's own types are generated from `View`, `Reference` and `EVENTS`.
"""

from typing import Final, Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from meadhall.kernel.view_types import NoData, Pictured, Question, Viewpoint

Goods = TypeAliasType("Goods", dict[str, int])

# The view


class HeldRune(TypedDict):
    card: str
    spent: bool


class HeldDestiny(TypedDict):
    card: str
    have: int | None
    glory: int | None
    """It depends on the rivals' piles, so it is null until the end."""
    shown: bool


class Sheet(TypedDict):
    """A score. Until the end, the total leaves out Destinies."""

    earned: int
    sets: int
    runes: int
    ship: int
    favor: int
    coins: int
    blame: int
    destinies: int | None
    total: int


class Player(TypedDict):
    name: str
    leader: str | None
    goods: Goods
    workers: int
    idle: int
    ship: str | None
    runes: list[HeldRune]
    destiny_count: int
    destinies: list[HeldDestiny]
    defeated: list[str] | None
    sealed: bool
    sheet: Sheet | None


class Closure(TypedDict):
    reason: str
    rule: str
    brief: str


class Site(TypedDict):
    """A location as it stands."""

    id: str
    workers: list[int]
    summary: str | None
    closed: Closure | None


class Journey(TypedDict):
    card: str | None
    face_up: bool
    peeked_by: list[int]


class Post(TypedDict):
    """Where an enemy stands and a crew is sent."""

    id: str
    enemy: str | None
    coins: int
    seat: int | None
    ship: str | None
    crew: Goods
    journey: Journey | None


class Outlook(TypedDict):
    id: str
    crew: Goods
    room: int | None
    unfed: int
    banned: int
    chance: float
    """That of a win with no Journey, reroll or Rune."""


class Order(TypedDict):
    confirmed: bool
    left: Goods
    hunts: bool
    posts: list[Outlook]


class Die(TypedDict):
    kind: str
    face: str | None
    picked: bool


class Showing(TypedDict):
    """What the dice come to."""

    damage: int
    shields: int
    losses: int


class Fight(TypedDict):
    """A hunt has neither post nor enemy."""

    seat: int
    post: str | None
    enemy: str | None
    damage: int
    struck: bool
    """Whether `damage` includes what the dice show."""
    showing: Showing | None
    dice: list[Die]


class Discards(TypedDict):
    enemies: list[str]
    journeys: list[str]
    merchants: list[str]


class Position(TypedDict):
    status: str
    round: int
    rounds: int
    phase: str
    marker: int | None
    players: list[Player]
    locations: list[Site]
    posts: list[Post]
    crafted: Goods
    supply: Goods
    rune_spaces: list[str | None]
    merchant: str | None
    merchant_price: int
    """What the viewer would pay."""
    worker_price: int
    ships_on_sale: list[str]
    decks: dict[str, int]
    discards: Discards
    offer: list[str]
    put_back: list[str]
    order: Order | None
    voyage: str | None
    fight: Fight | None


class Detail(TypedDict, total=False):
    """Each kind of prompt has the fields that it needs."""

    location: str
    offered: Goods
    ship: str
    post: str
    count: int


class Asking(Question, Detail): ...


class View(Viewpoint, Position):
    asking: Asking | None


# The reference


class Face(TypedDict):
    damage: int
    shields: int


class Dice(TypedDict):
    count: int
    faces: list[str]
    stand_in: bool


class Trade(TypedDict):
    pay: Goods
    gain: Goods


class Location(TypedDict):
    id: str
    name: str
    kind: str
    good: str | None
    trades: list[Trade]
    stand_in: bool
    text: str


class Named(Pictured):
    id: str
    name: str
    text: str
    stand_in: bool


class EnemyCard(Named):
    kind: Literal["troll", "draugr", "monster"]
    count: int
    attack: int
    defense: int
    glory: int
    reward: Goods
    bans: list[str]
    colour: NotRequired[str]
    """A Troll has none."""


class JourneyCard(Named):
    kind: Literal["journey"]
    count: int
    food: int
    warriors: int
    items: int
    attack: int
    defense: int
    glory: int


class RuneCard(Named):
    kind: Literal["rune"]
    glory: int
    effect: str
    amount: int


class DestinyCard(Named):
    kind: Literal["destiny"]
    most: str
    sole: int
    shared: int


class MerchantCard(Named):
    kind: Literal["merchant ship"]
    count: int
    goods: Goods


class PublicShipCard(Named):
    kind: Literal["public longship"]
    capacity: int
    cost: Goods


class PrivateShipCard(Named):
    kind: Literal["private longship"]
    capacity: int
    cost: Goods
    glory: int
    players: int


class StallCard(Named):
    kind: Literal["military stall", "economic stall"]


class LeaderCard(Named):
    kind: Literal["leader"]
    power: str
    amount: int


Card = TypeAliasType(
    "Card",
    EnemyCard
    | JourneyCard
    | RuneCard
    | DestinyCard
    | MerchantCard
    | PublicShipCard
    | PrivateShipCard
    | StallCard
    | LeaderCard,
)


class Reference(TypedDict):
    name: str
    numbers: dict[str, int]
    stand_ins: list[str]
    worker_prices: list[int]
    warriors_fed: list[int]
    blame_penalties: list[int]
    faces: dict[str, Face]
    dice: dict[str, Dice]
    locations: dict[str, Location]
    cards: dict[str, Card]


# The events' data


class RoundData(TypedDict):
    round: int


class PhaseData(TypedDict):
    phase: str


class CardData(TypedDict):
    card: str


class PostData(TypedDict):
    post: str


class EncounterData(PostData, CardData): ...


class VictoryData(EncounterData):
    gained: Goods


class PlaceData(TypedDict):
    location: str


class GoodsData(TypedDict, total=False):
    """A hunt that catches nothing has neither field."""

    paid: Goods
    gained: Goods


class GloryData(TypedDict):
    glory: int


class SuccessData(CardData, GloryData): ...


class RerollData(TypedDict):
    dice: int


class StrikeData(TypedDict):
    damage: int
    shields: int


class LossData(PostData):
    lost: Goods
    cause: str


class BlameData(TypedDict, total=False):
    rival: int


_PLAIN = (
    *("clean-up", "destiny", "hunt", "keep", "marker", "note", "peek", "prepare", "reshuffle"),
    *("roll", "short", "stalls", "worker"),
)

EVENTS: Final[dict[str, object]] = {
    "turn": RoundData,
    "phase": PhaseData,
    "place": PlaceData,
    "goods": GoodsData,
    "power": GloryData,
    "success": SuccessData,
    "reroll": RerollData,
    "strike": StrikeData,
    "lose": LossData,
    "victory": VictoryData,
    "blame": BlameData,
    **dict.fromkeys(["build", "buy", "leader", "rune"], CardData),
    **dict.fromkeys(["assign", "feed", "sail"], PostData),
    **dict.fromkeys(["defeat", "fight", "journey"], EncounterData),
    **dict.fromkeys(_PLAIN, NoData),
}
