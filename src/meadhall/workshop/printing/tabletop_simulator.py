"""The export for Tabletop Simulator: deck sheets, and the saved object that loads them.

Sizes and fields follow its knowledge base: "Custom Deck", "Asset Creation" and "Save File Format".
"""

import json
import math
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any

from meadhall.kernel.errors import InputError
from meadhall.workshop.printing.jobs import PrintJob
from meadhall.workshop.printing.picture_files import PictureFile, Tile
from meadhall.workshop.printing.templates.raster import PRINT_WIDTH

MAX_COLUMNS, MAX_ROWS, MAX_SIDE = 10, 7, 4096

_FOLDER = re.compile(r"/|[A-Za-z]:[/\\]")
_ADDRESS = re.compile(r"(https?|file)://\S")
# The distance between piles, in the table's units.
_ACROSS, _DOWN = 3, 4
# Its labels read [b] and the like as markup.
_NO_MARKUP = str.maketrans("[]", "()")

Json = dict[str, Any]


def grid_for(count: int) -> tuple[int, int]:
    """The columns and rows of a sheet that is nearly square, which gives the largest cards."""
    columns = min(MAX_COLUMNS, max(2, math.ceil(math.sqrt(count * 7 / 5))))
    return columns, max(2, math.ceil(count / columns))


def _tile_width(columns: int, rows: int) -> int:
    """The widest card that fits, in fives of pixels so that its height is whole too."""
    return 5 * min(PRINT_WIDTH // 5, MAX_SIDE // columns // 5, MAX_SIDE // rows // 7)


class TabletopSimulatorExport:
    """`location` is where the pictures will be: a web address, or the whole path of a folder."""

    def __init__(self, job: PrintJob, location: str) -> None:
        if _FOLDER.match(location):
            location = f"file:///{location.lstrip('/')}".replace("\\", "/")
        if not _ADDRESS.match(location):
            raise InputError(
                "Say where the pictures will be: an address that begins with https://,"
                " or the whole path of a folder."
            )
        self._job, self._location = job, location.rstrip("/")
        self._backs = job.designed.back_names()
        self.pictures: list[PictureFile] = []
        # For each card: its sheet's number, that sheet, and its place there.
        self._places: dict[str, tuple[int, PictureFile, int]] = {}
        for back, cards in self._by_back([*job.faces]).items():
            self._add_sheets(back, cards)

    def _by_back(self, cards: Sequence[str]) -> dict[str, list[str]]:
        groups = defaultdict(list)
        for card in cards:
            groups[self._backs[card]].append(card)
        return groups

    def _add_sheets(self, back: str, cards: Sequence[str]) -> None:
        designed, most = self._job.designed, MAX_COLUMNS * MAX_ROWS
        for first in range(0, len(cards), most):
            some = cards[first : first + most]
            grid = grid_for(len(some))
            tiles = [Tile(designed.faces[card], card, _tile_width(*grid)) for card in some]
            sheet = PictureFile(f"{back}-{first // most + 1}", tiles, grid)
            self.pictures.append(sheet)
            self._places |= {c: (len(self.pictures), sheet, place) for place, c in enumerate(some)}
        tile = Tile(designed.backs[cards[0]], None)
        self.pictures.append(PictureFile(f"{back}-back", [tile], (1, 1)))

    def file_name(self, picture: PictureFile, contents: bytes) -> str:
        # The game keeps a copy of whatever an address gave, so a changed sheet needs a new name.
        return f"{picture.name}-{sha256(contents).hexdigest()[:8]}.jpg"

    def index(self, written: Mapping[str, str]) -> tuple[str, bytes]:
        """The saved object. Each deck lies in a row, with a pile for each kind of back."""
        piles = [
            self._pile(cards, _transform(column * _ACROSS, -row * _DOWN), written)
            for row, deck in enumerate(self._job.piles)
            for column, cards in enumerate(self._by_back(deck).values())
        ]
        saved = {"SaveName": _label(self._job.title), "ObjectStates": piles}
        return f"{self._job.game}.json", json.dumps(saved, indent=1).encode()

    def _pile(self, cards: Sequence[str], transform: Json, written: Mapping[str, str]) -> Json:
        states = [self._card(card, transform, written) for card in cards]
        if len(states) == 1:  # A deck must hold at least two.
            return states[0]
        return {
            "Name": "DeckCustom",
            "Transform": transform,
            "Nickname": _label(self._job.faces[cards[0]].back.title),
            "DeckIDs": [state["CardID"] for state in states],
            "CustomDeck": {k: v for state in states for k, v in state["CustomDeck"].items()},
            "ContainedObjects": states,
        }

    def _card(self, card: str, transform: Json, written: Mapping[str, str]) -> Json:
        number, sheet, place = self._places[card]
        columns, rows = grid_for(len(sheet.tiles))
        custom = {
            "FaceURL": f"{self._location}/{written[sheet.name]}",
            "BackURL": f"{self._location}/{written[f'{self._backs[card]}-back']}",
            "NumWidth": columns,
            "NumHeight": rows,
            # Otherwise the sheet's last place would stand for a card in somebody else's hand.
            "BackIsHidden": True,
            "UniqueBack": False,
        }
        return {
            "Name": "Card",
            "Transform": transform,
            "Nickname": _label(self._job.faces[card].name),
            "Hands": True,
            "HideWhenFaceDown": True,
            "CardID": 100 * number + place,
            "CustomDeck": {str(number): custom},
        }


def _label(text: str) -> str:
    return text.translate(_NO_MARKUP)


def _transform(x: float, z: float) -> Json:
    """A place on the table, face down."""
    place = {"posX": x, "posY": 1, "posZ": z, "rotX": 0, "rotY": 180, "rotZ": 180}
    return place | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
