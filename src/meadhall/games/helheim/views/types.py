"""The types of the views, the reference and the events' data.

The board's own types are generated from `View`, `Reference` and `EVENTS`.
"""

from typing_extensions import TypeAliasType, TypedDict

from meadhall.games.helheim.model.events import EVENTS as EVENTS
from meadhall.kernel.view_types import Question, Viewpoint

# Goods or units, by their ids.
Amounts = TypeAliasType("Amounts", dict[str, int])

# The view


class Stack(TypedDict):
    seat: int
    unfed: int | None
    infantry: int
    cavalry: int
    siege: int


class Ship(TypedDict):
    """Another power's ship is seen without its cargo or its state."""

    seat: int
    kind: str
    cargo: Amounts | None
    damaged: bool | None
    unfed: bool | None


class Territory(TypedDict):
    """Its yields, armies and docked ships are null when the viewer cannot know them."""

    id: str
    controller: int | None
    walls: str
    port: bool
    yields: Amounts | None
    armies: list[Stack] | None
    docked: list[Ship] | None


class Zone(TypedDict):
    id: str
    holder: int | None
    blockaders: list[int]
    ships: list[Ship] | None


class LedgerEntry(TypedDict):
    cause: str
    change: int


class PrivateFacts(TypedDict):
    """What only the power itself, and the Game Master, may know."""

    stock: Amounts
    income: Amounts
    upkeep: int
    stability: int
    ledger: list[LedgerEntry]
    prestige: Amounts | None
    takes_defaults: bool
    proposals_made: int | None


class Power(TypedDict):
    name: str
    nation: str | None
    out: bool
    merchant: bool
    territories: int
    hostile: list[int]
    allies: list[int]
    ready: bool | None
    private: PrivateFacts | None


class Convoy(TypedDict):
    parties: list[str]
    """The two nations."""
    zones: list[str]


class Agreement(Convoy):
    """The first party grants a passage or pays a tribute."""

    kind: str
    seats: list[int | None]
    """Null for a neutral."""
    goods: list[Amounts]
    """What each party gives."""
    route: str | None
    last_round: int
    broker: int | None
    text: str


class SignedAgreement(Agreement):
    renouncing: str | None
    """The warning for renouncing it, if the viewer is a party."""


class Offer(TypedDict):
    number: int
    proposer: int
    dissolves: bool
    awaited: list[int]
    agreement: Agreement
    text: str


class Card(TypedDict):
    number: int
    kind: str
    round: int
    place: str | None
    text: str


class Plot(TypedDict):
    agenda: str
    war_round: int
    last_round: int
    target: int
    stage: str
    mark: int | None


class Battle(TypedDict):
    place: str
    landing: bool
    sides: list[list[int]]
    volley: int
    """Volley 0 is covering fire."""
    rolls: list[list[int]]
    """Each side's dice in the latest volley."""


class Picks(TypedDict):
    """An action, as its verb and the picks that have answered its slots."""

    verb: str
    picks: list[list[str]]
    """Pairs of a slot's name and the key that answered it."""
    warning: str


class Order(Picks):
    text: str


class Unfinished(Picks):
    """An action that still has a slot to answer."""

    slot: str | None
    answers: dict[str, str]
    """Each key that the slot would take, with the warning that goes with it."""


class Group(TypedDict):
    """The units that a move could take from its place."""

    counts: list[int]
    """How many could go, for each of the order's counts in turn."""
    room: int
    """How many could go in all."""


class Opening(Unfinished):
    """An action with only its first pick made."""

    group: Group | None


class Draft(TypedDict):
    """The viewer's own orders in the open phase."""

    ready: bool
    action_points: int | None
    stock: Amounts
    shortfall: int | None
    warning: str
    """What being ready now would cost, if anything."""
    orders: list[Order]
    under_way: Unfinished | None
    openings: list[Opening]
    upkeep: int | None
    abandoned: list[str]
    trespass: list[str]
    """By seat, the warning for entering its land or waters. Empty unless the viewer has ships."""


class Meaning(TypedDict):
    """The verb and arguments that a key stands for, as an option in a prompt has them."""

    verb: str
    args: dict[str, str | int]


class Position(TypedDict):
    status: str
    over: bool
    round: int
    phase: str
    gm: int
    initiative: list[int]
    powers: list[Power]
    territories: list[Territory]
    zones: list[Zone]
    exports: dict[str, str]
    agreements: list[SignedAgreement]
    offers: list[Offer]
    convoys: list[Convoy]
    cards: list[Card]
    plot: Plot | None
    gm_speaks: bool
    corrections: list[str]
    battle: Battle | None
    draft: Draft | None
    draft_keys: dict[str, Meaning]
    """The meaning of each key among the draft's picks and answers."""
    champions: list[int]


class View(Viewpoint, Position):
    asking: Question | None


# The reference

# A hex of the map, as its column and its row.
Cell = TypeAliasType("Cell", list[int])


class Land(TypedDict):
    name: str
    at: Cell
    nation: str
    coast: str | None
    borders: list[str]


class Sea(TypedDict):
    name: str
    adjacent: list[str]
    waters: list[Cell]


class Nation(TypedDict):
    name: str
    lands: list[str]


class Unit(TypedDict):
    name: str
    carries: int
    stand_in: bool
    cost: Amounts
    dice: int


class AgreementRules(TypedDict):
    stand_in: bool
    shortest: int
    longest: int
    penalty: int


class Ciaro(TypedDict):
    nation: str
    stand_in: bool
    goods: Amounts
    ships: Amounts
    armies: Amounts


class Reference(TypedDict):
    name: str
    numbers: Amounts
    rates: Amounts
    """The costs and gains that no pack changes."""
    stand_ins: list[str]
    map_stand_in: bool
    territories: dict[str, Land]
    zones: dict[str, Sea]
    nations: dict[str, Nation]
    units: dict[str, Unit]
    agreements: dict[str, AgreementRules]
    ciaro: Ciaro
