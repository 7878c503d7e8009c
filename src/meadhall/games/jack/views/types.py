"""The types of the view and the reference.

The board's own types are generated from `View`, `Reference` and `EVENTS`.
"""

from typing_extensions import TypedDict

from meadhall.games.jack.model.events import EVENTS as EVENTS
from meadhall.games.jack.model.events import Strike
from meadhall.games.jack.model.prompts import Detail
from meadhall.kernel.view_types import Pictured, Question, Viewpoint

# The view


class Piece(TypedDict):
    card: str
    seat: int
    attack: int
    defence: int
    own_reach: list[int]
    reach: list[int]
    """With its weapons."""
    gear: list[str]
    stone: str | None
    tokens: int
    wraith: bool
    shielded: bool
    defenceless: bool
    actions: int
    rests_until: int | None


class Cost(TypedDict):
    actions: int
    cards: int


class Attack(TypedDict):
    attacker: str
    cost: Cost | None
    """Null once the attack is confirmed."""
    foiled: bool
    strikes: list[Strike]


class Hand(TypedDict):
    count: int
    cards: list[str]
    """Those that the viewer knows."""


class Side(TypedDict):
    name: str
    score: int
    hand: Hand
    kills: list[str]
    curse: str | None


class Position(TypedDict):
    status: str
    turn: int
    mover: int | None
    actions: int
    last_turn: int
    closing: bool
    line: list[Piece]
    sides: list[Side]
    draw_pile: int
    discards: list[str]
    top_discard: str | None
    attack: Attack | None


class Asking(Question, Detail): ...


class View(Viewpoint, Position):
    asking: Asking | None


# The reference


class Use(TypedDict):
    """How a card attacks or defends."""

    role: str | None
    value: int | None
    reach: list[int]
    """Offsets along the line, negative to the left."""
    actions: int
    cost: int


class Paragraph(TypedDict):
    lead: str
    text: str


class Card(Pictured):
    name: str
    kind: str
    rank: int
    art: str
    stand_in: bool
    note: str
    id: str
    side: int | None
    power: str | None
    haste: int
    actions: int
    """What it takes to play it."""
    attack: Use
    defence: Use
    lines: list[str]
    paragraphs: list[Paragraph]
    text: str


class Reference(TypedDict):
    name: str
    numbers: dict[str, int]
    actions_per_draw: int
    stand_ins: list[str]
    """The names of the numbers that are stand-ins."""
    cards: dict[str, Card]
