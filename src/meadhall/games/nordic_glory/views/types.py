"""The types of the view and the reference.

The board's own types are generated from `View`, `Reference` and `EVENTS`.
"""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from meadhall.games.nordic_glory.model.events import EVENTS as EVENTS
from meadhall.games.nordic_glory.model.events import Outcome, RuneRoll, Sheet
from meadhall.games.nordic_glory.model.prompts import Detail
from meadhall.kernel.view_types import Pictured, Question, Viewpoint

# The core: the part of a view that is quick to build. A slot is named as its owner sees it.


class Pile(TypedDict):
    count: int
    cards: list[str]
    """Those that the viewer knows."""


class Hand(TypedDict):
    shields: Pile
    rituals: Pile


class Deck(TypedDict):
    count: int
    top: list[str | None]
    bottom: list[str | None]


class Attachment(TypedDict):
    card: str
    seat: int


class CoreEffect(TypedDict):
    card: str | None


class PieceNumbers(TypedDict):
    card: str
    attack: int
    damage: int
    fresh: bool
    rune: NotRequired[str]
    """The rune that it bears, if a card has replaced the printed one."""
    token: NotRequired[bool]
    owner: NotRequired[int]
    """The seat whose card it is, if that is the other side."""
    copy_by: NotRequired[str]
    """The card that it really is, if it has become a copy of `card`."""


class CorePiece(PieceNumbers, total=False):
    """Only a piece that something acts on has these two fields."""

    attachment: Attachment | None
    effects: list[CoreEffect]


class CoreJarl(TypedDict):
    card: str
    defense: int
    elements: dict[str, int]


class CounterPile(TypedDict):
    """The counters of one name on a Jarl, a piece or a ritual that is in force."""

    card: str
    slot: str | None
    """That of the piece, or of the ritual's host, on this side."""
    name: str
    count: int


class SideExtras(TypedDict, total=False):
    """Each of these is there only while it is not empty."""

    face_down: Pile
    set_aside: Pile
    """The seen cards of the rituals that another card has interrupted."""
    interrupted: list[str]
    """This side's rituals that are under way beneath `playing`, outermost first."""
    shuffled_in: list[str]
    """Cards that everyone knows to be somewhere in this side's decks."""
    counters: list[CounterPile]


class SideZones(SideExtras):
    hand: Hand
    looking: Pile
    valhalla: Pile
    discard: Pile
    playing: str | None
    shield_deck: Deck
    ritual_deck: Deck
    dice: list[int]


class TurnStatus(TypedDict):
    turn: int
    phase: str
    first: int | None
    rune: RuneRoll | None
    last_face: int | None
    battle: Outcome | None


# The view


class Effect(CoreEffect):
    text: str


class Piece(PieceNumbers):
    """A shield or troll on the battlefield, with its current numbers."""

    id: int
    slot: str
    troll: bool
    defense: int
    full: int
    dr: int
    cap: int | None
    elements: list[str]
    enhancement: str | None
    pinned: bool
    caged: bool
    rune_live: bool
    attachment: Attachment | None
    effects: list[Effect]


class JarlPiece(CoreJarl):
    full: int


class DeckName(TypedDict):
    id: str
    name: str
    # The copies of each card of a built deck, for those who may know its list (R49).
    cards: NotRequired[dict[str, int]]


class PublicSide(TypedDict):
    name: str
    jarl: JarlPiece
    grid: list[Piece | None]
    effects: list[Effect]
    dice_due: int
    sheet: Sheet


class Side(SideZones, PublicSide):
    deck: DeckName


class Position(TurnStatus):
    status: str
    sides: list[Side]


class Asking(Question, Detail): ...


class View(Viewpoint, Position):
    asking: Asking | None


# The reference


class Named(Pictured):
    id: str
    name: str
    stand_in: bool
    note: str
    table_only: NotRequired[bool]
    """Whether it is printed, and left out of play."""
    keywords: NotRequired[list[str]]
    """As they are printed, such as "Regenerate 2"."""
    tags: NotRequired[list[str]]


class Token(Named):
    kind: Literal["token"]
    attack: int
    defense: int
    element: str | None
    rune: str | None
    enhancement: str | None
    text: str


class Shield(Named):
    kind: Literal["shield"]
    attack: int
    defense: int
    element: str
    sub_elements: list[str]
    attack_gem: str
    defense_gem: str
    rune: str
    enhancement: str | None
    symbol: str
    text: str


class Ritual(Named):
    kind: Literal["ritual"]
    symbol: str | None
    attachment: bool
    text: str


class Troll(Named):
    kind: Literal["troll"]
    attack: int
    element: str
    text: str


class ElementCard(Named):
    kind: Literal["element"]
    element: str
    text: str


class Jarl(Named):
    kind: Literal["jarl"]
    defense: int
    abilities: list[str]
    text: str


Card = TypeAliasType("Card", Shield | Ritual | Troll | ElementCard | Jarl)


class Rune(TypedDict):
    id: str
    face: int | None
    text: str


class Enhancement(TypedDict):
    id: str
    text: str


class Reference(TypedDict):
    name: str
    stand_in: bool
    gems: list[str]
    symbols: list[str]
    names_stand_in: bool
    elements: list[str]
    slider: int
    runes: list[Rune]
    enhancements: list[Enhancement]
    cards: dict[str, Card]
    tokens: NotRequired[dict[str, Token]]
    """A piece's `card` may be one of these."""
    keywords: NotRequired[list[Enhancement]]
    """What each of the pack's keywords does, with N for its number."""
