"""The types of the views, the reference and the events' data.

The board's own types are generated from `View`, `Reference` and `EVENTS`.
"""

from typing import Final

from typing_extensions import TypeAliasType, TypedDict

from meadhall.kernel.view_types import Viewpoint

# The view


class Reason(TypedDict):
    text: str
    rule: str


class Voyage(TypedDict):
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


class OpenCourse(Voyage):
    key: str
    refusal: None
    sequel: list[str]


class BarredCourse(TypedDict):
    key: str
    refusal: Reason
    start: int
    end: int
    damaged: bool


Course = TypeAliasType("Course", OpenCourse | BarredCourse)


class Throw(TypedDict):
    seat: int
    face: int
    rune: str


class NoMove(TypedDict):
    number: int
    reason: Reason
    courses: list[Course]


class Stack(TypedDict):
    space: int
    sound: int
    damaged: int


class Side(TypedDict):
    name: str
    waiting: int
    home: int
    ships: list[Stack]
    blockades: list[list[int]]
    gate_is_shut: Reason | None


class Position(TypedDict):
    status: str
    turn: int
    throw: Throw | None
    """The latest one."""
    no_move: NoMove | None
    courses: list[Course]
    """What each ship of the asked seat could do, or why it cannot."""
    sides: list[Side]


class Detail(TypedDict):
    number: int
    backward: bool
    is_remainder: bool


class Asking(Detail):
    seat: int
    kind: str
    text: str


class View(Viewpoint, Position):
    asking: Asking | None


# The reference


class Die(TypedDict):
    faces: list[int]
    stand_in: bool


class Special(TypedDict):
    space: int
    kind: str
    rule: str
    brief: str
    text: str


class Reference(TypedDict):
    name: str
    stand_in: bool
    ships: int
    runes: list[str]
    """By their worth."""
    die: Die
    spaces_stand_in: bool
    spaces: list[Special]


# The events' data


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
    "move": Voyage,
    "blockade": BlockadeData,
}
