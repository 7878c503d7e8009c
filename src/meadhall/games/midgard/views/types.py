"""The types of the views, the reference and the events' data.

The board's own types are generated from `View`, `Reference` and `EVENTS`.
"""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from meadhall.games.midgard.model.events import EVENTS as EVENTS
from meadhall.games.midgard.model.events import DiceTotals, Die, Goods
from meadhall.games.midgard.model.prompts import Detail
from meadhall.kernel.view_types import Pictured, Question, Viewpoint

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


class ScoreSheet(TypedDict):
    """A score, item by item. Until the end, the total leaves out Destinies."""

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
    sheet: ScoreSheet | None


class ClosedReason(TypedDict):
    """Why the viewer cannot place a worker at a location."""

    reason: str
    rule: str
    brief: str


class LocationState(TypedDict):
    """A location as it stands."""

    id: str
    workers: list[int]
    summary: str | None
    closed: ClosedReason | None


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


class CrewForecast(TypedDict):
    """What the viewer's order sends to one post, and what would come of it."""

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
    posts: list[CrewForecast]


class Fight(TypedDict):
    """The fight or hunt under way. A hunt has neither post nor enemy."""

    seat: int
    post: str | None
    enemy: str | None
    damage: int
    struck: bool
    """Whether `damage` includes what the dice show."""
    showing: DiceTotals | None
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
    locations: list[LocationState]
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
