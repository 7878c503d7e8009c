"""The kinds of printed part: boards, pieces to cut out, forms and player aids."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

from meadhall.packs.components.shapes import Area, Shape
from meadhall.packs.faces import Face, Icon, Paragraph

# The room under a page's title, on A4 and on Letter. No piece may be larger.
HANDOUT = Area(0, 0, 552, 682)
# How far a board is printed past each cut, so that a slip of the scissors shows no white.
BLEED = 3


@dataclass(frozen=True)
class _Named:
    name: str
    _: KW_ONLY
    # A sentence on how it is put together or used.
    note: str = ""
    # A sentence that says what was invented, if anything was. It is printed on each page.
    stand_in: str = ""


@dataclass(frozen=True)
class Board(_Named):
    """A drawing of any size. It is divided into equal tiles of up to 540 by 720 points."""

    width: float
    height: float
    shapes: Sequence[Shape]


@dataclass(frozen=True)
class Piece:
    """A token, a die or a small mat."""

    name: str
    width: float
    height: float
    shapes: Sequence[Shape]
    copies: int = 1


@dataclass(frozen=True)
class Cutouts(_Named):
    """Pieces that are printed in rows. With no gap between them, one cut serves two."""

    pieces: Sequence[Piece]
    gap: float = 0


@dataclass(frozen=True)
class Handout(_Named):
    """A whole page, such as a form to fill in. Its shapes lie within `HANDOUT`."""

    shapes: Sequence[Shape]
    copies: int = 1


@dataclass(frozen=True)
class Table:
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Paragraph | Table]


@dataclass(frozen=True)
class Aid(_Named):
    """A summary of rules, set in two columns at the largest size that fits one page."""

    sections: Sequence[Section]


Part = Aid | Board | Cutouts | Handout


@dataclass(frozen=True)
class ComponentSet:
    """A game's parts, in printing order. `paint` and `emblem` go in each page's title."""

    paint: str
    emblem: Icon
    parts: Sequence[Part]
    # A sentence on what cannot be printed, such as pencils.
    also_needed: str = ""
    # Cards that are no part of the pack, such as reminders. One of each is printed.
    cards: Mapping[str, Face] = field(default_factory=dict)
    # The ids of the decks that are printed unless others are chosen.
    decks: Sequence[str] = ()
