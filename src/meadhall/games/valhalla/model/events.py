"""The types of the events' data. `EVENTS` has the type for each kind of event."""

from typing import Final

from typing_extensions import TypedDict


class MoveData(TypedDict):
    """A move that was made, or could be."""

    start: int
    end: int
    damaged: bool
    """Whether the ship sets out damaged."""
    rests: int
    """Where the ship is afterwards. Only the shoal makes this differ from `end`."""
    swaps: bool
    damages: bool
    """Whether the ship ends up damaged."""
    remainder: int


class TurnData(TypedDict):
    turn: int
    face: int


class NoMoveData(TypedDict):
    number: int
    rule: str


class DeclineData(TypedDict):
    number: int


class BlockadeData(TypedDict):
    spaces: list[int]
    stands: bool


EVENTS: Final[dict[str, object]] = {
    "turn": TurnData,
    "no-move": NoMoveData,
    "decline": DeclineData,
    "move": MoveData,
    "blockade": BlockadeData,
}
