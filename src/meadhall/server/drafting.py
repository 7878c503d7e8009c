"""The workshop's slow work, for worker processes: what is sent may be large, or anything at all."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from typing import Any

from meadhall import games
from meadhall.kernel.errors import InputError, PackError
from meadhall.packs import places
from meadhall.packs.artwork import artwork_in
from meadhall.packs.cells import Cell
from meadhall.packs.files import Source, open_book, open_files, open_pack, sheets_of, unzipped
from meadhall.packs.layout import CARDS
from meadhall.packs.sheets import write_book
from meadhall.server.shelf import Manuscript, digest_of
from meadhall.workshop import guide
from meadhall.workshop.diff import changes
from meadhall.workshop.export import Form, exported
from meadhall.workshop.printing.jobs import box_of
from meadhall.workshop.printing.preview import card_marks

Json = dict[str, Any]
Sheets = Mapping[str, Sequence[Sequence[Cell]]]


def from_nothing(game: str) -> Manuscript:
    return _manuscript(open_pack(games.registration(game), None), {})


def from_sheets(game: str, sheets: Sheets, artwork: Mapping[str, str]) -> Manuscript:
    return _manuscript(opened(game, sheets), artwork)


def from_files(
    game: str | None, files: Mapping[str, bytes], earlier: Mapping[str, str]
) -> tuple[Manuscript, list[bytes]]:
    """With the pictures among the files. A card that gets none keeps its `earlier` one."""
    files = unzipped(files)
    kinds = [games.registration(each) for each in ([game] if game else games.game_ids())]
    source = open_files(files, kinds)
    pictures = artwork_in(files, source.load().pack.get(CARDS, {}))
    artwork = {**earlier, **{card: digest_of(jpeg) for card, jpeg in pictures.items()}}
    manuscript = _manuscript(source, artwork)
    return manuscript, [jpeg for card, jpeg in pictures.items() if card in manuscript.artwork]


def for_editor(manuscript: Manuscript) -> Json:
    source = manuscript.source()
    game = source.load()
    box = box_of(game) if game.extra("faces") else None
    return {
        "layout": guide.describe(source),
        "sheets": write_book(source.files, sheets_of(source.kind)),
        "guide": guide.as_html(source.kind),
        "options": game.describe()["options"],
        "printing": box and {"playmat": box.playmat is not None},
    }


def check(
    saved: Manuscript, sheets: Sheets, shown: tuple[str, int], pictured: Sequence[str]
) -> Json:
    """`shown` is the sheet and row of the card to preview."""
    found: Json = {"problems": [], "changes": None, "card": None, "marks": None, "flaw": None}
    try:
        source = opened(saved.game, sheets)
        game = source.load()
    except PackError as error:
        return found | {"problems": [places.as_json(problem) for problem in error.problems]}
    found["changes"] = [str(change) for change in changes(saved.source().load(), game)]
    for card in source.files.get(CARDS, {}):
        if source.draft.spots[CARDS, card][:2] == shown and game.extra("faces"):
            found["card"] = card
            try:
                found["marks"] = card_marks(game, card, card in pictured)
            except InputError as error:
                found["flaw"] = str(error)
    return found


def download(manuscript: Manuscript, form: Form, pictures: Mapping[str, bytes]) -> bytes:
    """A workbook; or a zip of a folder, with the pictures."""
    files = exported(manuscript.source(), form)
    if form == "xlsx":
        return next(iter(files.values()))
    files |= {f"art/{card}.jpg": jpeg for card, jpeg in pictures.items()}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return packed.getvalue()


def opened(game: str, sheets: Sheets) -> Source:
    book = {title: rows.__iter__ for title, rows in sheets.items()}
    return open_book(book, [games.registration(game)])


def _manuscript(source: Source, artwork: Mapping[str, str]) -> Manuscript:
    game = source.load()
    sheets_of(source.kind)  # A game without sheets cannot be edited.
    kept = {card: artwork[card] for card in game.pack.get(CARDS, {}) if card in artwork}
    return Manuscript(game.id, game.pack["pack"]["name"], game.fingerprint, source.files, kept)
