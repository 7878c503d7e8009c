"""The types of the events' data. `EVENTS` has the type for each kind of event."""

from typing import Final, NotRequired

from typing_extensions import TypedDict

from meadhall.kernel.view_types import NoData


class RuneRoll(TypedDict):
    face: int
    rune: str


class Outcome(TypedDict):
    winner: int | None
    margin: int


class ItemLine(TypedDict):
    text: str
    value: int
    slots: list[str]


class Item(TypedDict):
    number: int
    name: str
    value: int
    compared: bool
    stand_in: bool
    lines: list[ItemLine]


class Sheet(TypedDict):
    total: int
    items: list[Item]


class TurnData(TypedDict):
    turn: int


class PhaseData(TypedDict):
    phase: str


class CardMove(TypedDict):
    """A card's move from one zone to another, each named as a side of the view names it."""

    deck: str
    """The card's back: "shield" or "ritual"."""
    start: str
    end: str
    seats: list[int]
    """Whose zone it leaves, and whose it reaches."""
    card: NotRequired[str]
    """For the viewers who see it."""


class Arrival(TypedDict):
    """A piece that enters the battlefield, as it is printed."""

    id: int
    attack: int
    defense: int
    fresh: bool


class BoardChanges(TypedDict, total=False):
    """What a board needs to animate an event without a view. Older stored events lack these.

    Each is a list or a mapping, which a replay leaves out when it compares two events.
    """

    moved: CardMove
    piece: Arrival
    ids: list[int]
    """The piece in each slot of the event's side afterwards, or 0."""
    elements: dict[str, int]
    """How many cards of an element the Jarl of the event's side holds afterwards."""
    outcome: Outcome
    """The battle's result, once a card has changed it."""


class CardData(BoardChanges):
    card: str


class SlotData(BoardChanges):
    """The slot is on the side of the event's seat."""

    slot: str


class PieceData(SlotData, CardData): ...


class EffectData(BoardChanges, total=False):
    slot: str
    card: str


class MoveData(TypedDict):
    slots: list[str]


class RollData(TypedDict):
    face: int


class DiceData(TypedDict):
    dice: list[int]


class AmountData(TypedDict):
    amount: int


class SlotAmountData(SlotData, AmountData): ...


class CounterData(EffectData):
    name: str
    count: int


class Battle(Outcome):
    sheets: list[Sheet]
    dice: list[list[int]]


EVENTS: Final[dict[str, object]] = {
    "turn": TurnData,
    "phase": PhaseData,
    "move": MoveData,
    "rune": RuneRoll,
    "roll": RollData,
    "dice": DiceData,
    "battle": Battle,
    "jarl": AmountData,
    "counters": CounterData,
    **dict.fromkeys(["acts", "play", "replace"], CardData),
    **dict.fromkeys(["rune-use", "target"], SlotData),
    **dict.fromkeys(["attach", "control", "leave", "place"], PieceData),
    **dict.fromkeys(["effect", "settle"], EffectData),
    **dict.fromkeys(["damage", "heal"], SlotAmountData),
    **dict.fromkeys(["cards", "draw", "face-down"], BoardChanges),
    **dict.fromkeys(["cut", "note", "pass", "setup"], NoData),
}
