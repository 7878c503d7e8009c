"""The types of the events' data. `EVENTS` has the type for each kind of event."""

from typing import Final

from typing_extensions import TypedDict

from meadhall.kernel.view_types import NoData


class TurnData(TypedDict):
    turn: int


class CardData(TypedDict):
    card: str


class TargetData(TypedDict):
    target: str


class KillData(TargetData):
    points: int


class MoveData(TypedDict, total=False):
    """The cards that a move names."""

    card: str
    target: str


_MOVES = (
    *("banish", "curse", "destroy", "discard", "draw-two", "equip", "hasten", "lift", "move"),
    *("petrify", "raise", "resurrect", "transform", "use"),
)

EVENTS: Final[dict[str, object]] = {
    "turn": TurnData,
    "kill": KillData,
    **dict.fromkeys(_MOVES, MoveData),
    **dict.fromkeys(["attack", "place", "salvage", "spent"], CardData),
    **dict.fromkeys(["guard", "turn-back", "unsaved", "withstand"], TargetData),
    **dict.fromkeys(["closing", "draw", "foiled", "merge"], NoData),
}
