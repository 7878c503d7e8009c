"""The types of the events' data. `EVENTS` has the type for each kind of event."""

from typing import Final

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


class CardData(TypedDict):
    card: str


class SlotData(TypedDict):
    """The slot is on the side of the event's seat."""

    slot: str


class PieceData(SlotData, CardData): ...


class EffectData(TypedDict, total=False):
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
    **dict.fromkeys(["cards", "cut", "draw", "face-down", "note", "pass", "setup"], NoData),
}
