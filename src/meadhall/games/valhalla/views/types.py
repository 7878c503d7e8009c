"""The types of the view and the reference.

The board's own types are generated from `View`, `Reference` and `EVENTS`.
"""

from typing_extensions import TypeAliasType, TypedDict

from meadhall.games.valhalla.model.events import EVENTS as EVENTS
from meadhall.games.valhalla.model.events import MoveData
from meadhall.games.valhalla.model.prompts import Detail
from meadhall.kernel.view_types import Viewpoint

# The view


class Reason(TypedDict):
    text: str
    rule: str


class OpenCourse(MoveData):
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


class SpecialSpace(TypedDict):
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
    spaces: list[SpecialSpace]
