"""A pack's look: which template draws each side of each card."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from itertools import count
from pathlib import PurePosixPath
from typing import Any

from meadhall.kernel.game import Game
from meadhall.packs.capabilities import Sheets
from meadhall.packs.faces import CardSet
from meadhall.packs.formats.cells import normalized
from meadhall.packs.loader import sheets_of
from meadhall.packs.names import slug
from meadhall.packs.sheets.layout import CARDS
from meadhall.packs.sheets.own_columns import OwnColumns, card_sheets
from meadhall.workshop.printing.templates.values import Side, back_values, face_values

TEMPLATE_COLUMN = normalized("Template")


@dataclass(frozen=True)
class Design:
    """A pack's templates, fonts and icons by their paths, and the headings of its columns."""

    game: str
    files: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    headings: Sequence[str] = ()

    @cached_property
    def digest(self) -> bytes:
        hashes = {name: sha256(contents).digest() for name, contents in self.files.items()}
        return sha256(ascii((self.game, hashes, self.headings)).encode()).digest()

    @cached_property
    def templates(self) -> dict[str, str]:
        """The path of each template, by its name as an id."""
        paths = map(PurePosixPath, self.files)
        svgs = [path for path in paths if len(path.parts) == 2 and path.suffix.lower() == ".svg"]
        return {slug(path.stem): str(path) for path in svgs}


@dataclass(frozen=True)
class DesignedCards:
    """A design, with the face and the back of some cards by their ids. It is plain data."""

    design: Design
    faces: Mapping[str, Side]
    backs: Mapping[str, Side]

    def back_names(self) -> dict[str, str]:
        """For each card, a name that it shares with just those cards that have the same back."""
        named: dict[str, Side] = {}
        names = {}
        for card, back in self.backs.items():
            stem = back.kind or "back"
            free = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
            names[card] = next(name for name in free if named.setdefault(name, back) == back)
        return names


def designed_cards(
    game: Game[Any],
    card_set: CardSet,
    files: Mapping[str, bytes],
    own: OwnColumns,
    cards: Iterable[str],
) -> DesignedCards:
    """Gather what a pack's templates can show of some of its cards."""
    headings: list[str] = []
    cells: dict[str, dict[str, str]] = {}
    if files and game.has(Sheets):
        headings = [c.heading for each in card_sheets(sheets_of(type(game))) for c in each.columns]
        cells = dict(_cells(game))
    headings += [heading for row in own.values() for heading in row]
    tables, faces, backs = game.pack.get(CARDS, {}), {}, {}
    for card in cards:
        face = card_set.faces[card]
        kind = str(tables.get(card, {}).get("kind") or face.kind.partition("·")[0].strip().lower())
        values = face_values(game.title, card, kind, face)
        mine = {normalized(heading): cell for heading, cell in own.get(card, {}).items() if cell}
        # A cell such as Text may be empty or unfinished, so the face's value comes first.
        shared = {key: cell for key, cell in cells.get(card, {}).items() if key not in values}
        chosen = mine.get(TEMPLATE_COLUMN, "")
        faces[card] = Side(face.name, slug(kind), False, values, shared | mine, chosen)
        back = face.back
        backs[card] = Side(back.title, slug(back.title), True, back_values(game.title, back))
    return DesignedCards(Design(game.id, files, [*dict.fromkeys(headings)]), faces, backs)


def _cells(game: Game[Any]) -> Iterator[tuple[str, dict[str, str]]]:
    for sheet in card_sheets(sheets_of(type(game))):
        keys = [normalized(column.heading) for column in sheet.columns]
        for row in sheet.write(game.pack):
            cells = dict(zip(keys, map(str, row), strict=True))
            yield cells.get("id") or cells["name"], cells
