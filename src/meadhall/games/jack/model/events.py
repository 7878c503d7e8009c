"""The types of the events' data. `EVENTS` has the type for each kind of event."""

from typing import Final, Literal

from typing_extensions import TypedDict

Outlook = Literal["kills", "guardable", "shatters", "ties", "short", "gone"]


class Strike(TypedDict):
    target: str
    offset: int
    share: int
    arms: list[str]
    strength: int
    defence: int | None
    guards: list[str]
    guarded: int
    outlook: Outlook
    """What would come of the strike if nothing more were done."""


class Arrival(TypedDict):
    """A character who joins the line, as it is printed."""

    attack: int
    defence: int
    reach: list[int]


class After(TypedDict, total=False):
    """What an event has changed, as it stands afterwards."""

    actions: int
    line: list[str]
    joined: Arrival
    tokens: int
    scores: list[int]
    strikes: list[Strike]
    draw_pile: int
    hand: list[str]
    """For the seat that holds it."""
    last_turn: int


class BoardChanges(TypedDict, total=False):
    """What a board needs to animate an event without a view. Older stored events lack it.

    It is a mapping, which a replay leaves out when it compares two events.
    """

    after: After


class TurnData(BoardChanges):
    turn: int


class CardData(BoardChanges):
    card: str


class TargetData(BoardChanges):
    target: str


class KillData(TargetData):
    points: int


class MoveData(BoardChanges, total=False):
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
    **dict.fromkeys(["closing", "draw", "foiled", "merge"], BoardChanges),
}
