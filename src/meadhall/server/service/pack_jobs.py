"""The jobs that check, edit and merge packs.

They run in worker processes with a time limit, because their input is untrusted and may be large.
"""

import time
from base64 import b64encode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

from meadhall import games
from meadhall.kernel.errors import InputError, PackError
from meadhall.kernel.game import Game
from meadhall.packs import locations
from meadhall.packs.capabilities import CardFaces, CardLanguage, PrintedComponents
from meadhall.packs.checks.tables import CHECKS, CHECKS_SHEET, Check
from meadhall.packs.completion import Completion
from meadhall.packs.decks import as_pack_deck
from meadhall.packs.loader import PackSource, open_book, open_pack, sheets_of
from meadhall.packs.names import slug
from meadhall.packs.sheets.layout import CARDS, Sheet
from meadhall.packs.sheets.reader import write_book
from meadhall.server.storage.packs import StoredPack
from meadhall.workshop import help
from meadhall.workshop.artwork_column import (
    Artwork,
    artwork_by_new_id,
    card_ids,
    split_artwork,
    with_artwork,
)
from meadhall.workshop.checks.runner import run_checks
from meadhall.workshop.diff import sheet_changes
from meadhall.workshop.entries import ARTWORK, SheetRows, with_transliterated_ids
from meadhall.workshop.merge import Conflict, MergeResult, Resolution, merge, merge_files
from meadhall.workshop.printing.jobs import PrintSource, card_set_of

Json = dict[str, Any]

# The editor asks after each pause in typing, so it starts no check later than this.
_SECONDS_FOR_CHECKS = 2


class FailedMerge(NamedTuple):
    """A merge that has `conflicts`, or whose `sheets` have `problems`."""

    conflicts: Sequence[Conflict]
    problems: Sequence[str]
    sheets: SheetRows
    # The version that they were merged with.
    onto: int = 0


def built_in(game: str) -> StoredPack:
    """Load a game's built-in pack."""
    return stored_pack_of(open_pack(games.registration(game), None), {})


def from_sheets(base: StoredPack, sheets: SheetRows, artwork: Artwork) -> StoredPack:
    """Build a pack from edited sheets.

    A card's picture is in its Artwork cell, or in `artwork` under its id here or in `base`.
    """
    source = open_sheets(base.game, sheets)
    edited = stored_pack_of(source, {})
    artwork = {**_moved(base, sheets_in(edited), artwork), **artwork, **_artwork_in(source, sheets)}
    cards = source.files.get(CARDS, {})
    kept = {card: artwork[card] for card in cards if card in artwork}
    return edited._replace(artwork=kept, templates=base.templates)


def renamed(pack: StoredPack, name: str) -> StoredPack:
    return _with_file(pack, "pack", pack.files["pack"] | {"name": name})


def with_deck(pack: StoredPack, text: str) -> StoredPack:
    """Add a deck list to a pack's decks."""
    deck, table = as_pack_deck(pack.source().load(), text)
    return _with_file(pack, "decks", pack.files["decks"] | {deck: table})


def with_check(pack: StoredPack, check: Check) -> tuple[StoredPack, str]:
    """Add a check under a free name, unless the pack has its like. Also returns its id."""
    if CHECKS_SHEET not in _layout(pack):
        raise InputError("The packs of this game have no checks.")
    checks = pack.source().checks()
    for other_id, other in checks.items():
        if (other.position, other.moves, other.expect) == (
            check.position,
            check.moves,
            check.expect,
        ):
            return pack, other_id
    taken = {*checks, *(slug(other.name) for other in checks.values()), ""}
    names = (check.name if n == 1 else f"{check.name:.40} {n}" for n in count(1))
    name = next(name for name in names if slug(name) not in taken)
    table = check.model_dump(exclude_defaults=True) | {"name": name}
    return _with_file(pack, CHECKS, pack.files.get(CHECKS, {}) | {slug(name): table}), slug(name)


def merged(
    base: StoredPack, mine: StoredPack, theirs: StoredPack, choices: Mapping[str, Resolution]
) -> StoredPack | FailedMerge | None:
    """Merge two valid packs. Returns None if `theirs` already has every change."""
    result = merge(_layout(base), _editable(base), _editable(mine), _editable(theirs), choices)
    templates, clashes = merge_files(base.templates, mine.templates, theirs.templates, choices)
    if result.conflicts or clashes:
        return FailedMerge([*result.conflicts, *clashes], [], {})
    restyled = theirs._replace(templates=templates)
    if not result.is_changed:
        return None if restyled == theirs else restyled
    try:
        return from_sheets(restyled, result.sheets, {})
    except PackError as error:
        return FailedMerge([], error.problems, result.sheets)


def merged_draft(
    saved: StoredPack,
    base: SheetRows | None,
    sheets: SheetRows,
    artwork: Artwork,
    onto: StoredPack | SheetRows,
    choices: Mapping[str, Resolution],
) -> MergeResult:
    """Merge sheets that need not be valid. Without a `base`, they began from `saved`."""
    layout = _layout(saved)
    sheets = with_transliterated_ids(layout, sheets)
    if artwork:
        sheets = with_artwork(layout, sheets, {**_moved(saved, sheets, artwork), **artwork})
    theirs = _editable(onto) if isinstance(onto, StoredPack) else onto
    return merge(layout, base or _editable(saved), sheets, theirs, choices)


def for_editor(pack: StoredPack) -> Json:
    """Build what the editor needs: the sheets, their layout, the help and the options."""
    source = pack.source()
    game = source.load()
    card_set = card_set_of(game) if game.has(CardFaces) else None
    printing = {
        "cards": card_set is not None,
        "playmat": card_set is not None and card_set.playmat is not None,
        "box": game.has(PrintedComponents),
    }
    return {
        "layout": help.describe(source),
        "sheets": sheets_in(pack),
        "guide": help.as_html(source.kind),
        "options": game.describe()["options"],
        "printing": printing if any(printing.values()) else None,
    }


def check(
    saved: StoredPack,
    sheets: SheetRows,
    shown: tuple[str, int],
    picture: bytes,
    templates: Mapping[str, bytes],
) -> Json:
    """Find an edit's problems and changes, run its checks, and preview the card at `shown`.

    `picture` is that card's artwork.
    """
    # ReportLab would add a tenth to the time that the server takes to start.
    from meadhall.workshop.printing.preview import preview

    found: Json = {"problems": [], "changes": None, "card": None, "face": None, "flaw": None}
    found |= {"checks": [], "notes": [], "choices": {}, "wording": []}
    try:
        source = open_sheets(saved.game, sheets)
        game = source.load()
    except PackError as error:
        # Sheets or columns that are missing or unknown cannot be compared.
        with suppress(InputError):
            found["changes"] = _changes(saved, sheets)
        return found | {"problems": [locations.as_json(problem) for problem in error.problems]}
    has_column = any(ARTWORK in rows[0] for rows in sheets.values() if rows)
    artwork = _artwork_in(source, sheets) if has_column else saved.artwork
    found["changes"] = _changes(
        saved, _editable(saved._replace(files=source.files, artwork=artwork))
    )
    found["checks"] = _check_outcomes(
        source, game, shown[1] if shown[0] == CHECKS_SHEET.title else 0
    )
    found["notes"] = [locations.as_json(note) for note in source.text_notes(game)]
    found["choices"] = {
        column.heading: list(choices)
        for sheet in sheets_of(source.kind)
        for column in sheet.columns
        if sheet.title == shown[0] and (choices := help.choices_for(source, column))
    }
    for card in source.files.get(CARDS, {}):
        if source.parsed.cell_refs[CARDS, card][:2] != shown:
            continue
        if language := game.capability(CardLanguage):
            found["wording"] = list(language.describe_lines(game, card))
        # A row such as a keyword is among the cards, but has no face.
        if game.has(CardFaces) and card in (card_set := card_set_of(game)).faces:
            found["card"] = card
            printed = PrintSource(game, {}, templates, source.own_columns())
            try:
                jpeg, words = preview(printed.designed(card_set, [card]), card, picture)
                address = f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
                found["face"] = {"picture": address, "words": words}
            except InputError as error:
                found["flaw"] = str(error)
    return found


def complete(game: str, sheets: SheetRows, cell: tuple[str, int, str], before: str) -> Completion:
    """Find what may follow `before` in the cell with this sheet, row and heading."""
    source = open_sheets(game, sheets)
    language = source.kind.capability(CardLanguage)
    for field, ref in source.parsed.cell_refs.items():
        if (
            language
            and (ref.sheet, ref.row, ref.heading) == cell
            and help.has_lines(source.kind, field)
        ):
            return language.complete(source.game_files, field, before)
    return Completion(typed="", suggestions=[], also=[])


def open_sheets(game: str, sheets: SheetRows) -> PackSource:
    """Parse sheets as a pack, ignoring their Artwork column."""
    book = {title: rows.__iter__ for title, rows in split_artwork(sheets)[0].items()}
    return open_book(book, [games.registration(game)])


def stored_pack_of(source: PackSource, artwork: Artwork) -> StoredPack:
    """Validate a pack, and put it in the form in which it is stored."""
    game = source.load()
    sheets_of(source.kind)  # A game without sheets cannot be edited.
    return StoredPack(game.id, game.pack["pack"]["name"], game.fingerprint, source.files, artwork)


def sheets_in(pack: StoredPack) -> SheetRows:
    return write_book(pack.files, _layout(pack))


def _artwork_in(source: PackSource, sheets: SheetRows) -> Artwork:
    """Read each card's picture from the Artwork cells of the sheets that it was parsed from."""
    digests = split_artwork(sheets)[1]
    rows = {card: source.parsed.cell_refs[CARDS, card][:2] for card in source.files.get(CARDS, {})}
    return {card: digests[row] for card, row in rows.items() if row in digests}


def _check_outcomes(source: PackSource, game: Game[Any], first_row: int) -> list[Json]:
    """Run as many of a pack's checks as there is time for, starting with the one in this row."""
    outcomes, deadline = [], time.monotonic() + _SECONDS_FOR_CHECKS
    for outcome in run_checks(source, game, first_row):
        outcomes.append(outcome.as_json())
        if time.monotonic() > deadline:
            break
    return sorted(outcomes, key=lambda outcome: outcome["row"])


def _changes(saved: StoredPack, sheets: SheetRows) -> list[str]:
    return [str(change) for change in sheet_changes(_layout(saved), _editable(saved), sheets)]


def _editable(pack: StoredPack) -> SheetRows:
    """A pack's sheets with the Artwork column, as they are edited and merged."""
    return with_artwork(_layout(pack), sheets_in(pack), pack.artwork)


def _layout(pack: StoredPack) -> Sequence[Sheet]:
    return sheets_of(games.registration(pack.game))


def _with_file(pack: StoredPack, name: str, tables: dict[str, Any]) -> StoredPack:
    source = PackSource(games.registration(pack.game), pack.files | {name: tables})
    return stored_pack_of(source, pack.artwork)._replace(templates=pack.templates)


def _moved(base: StoredPack, sheets: SheetRows, artwork: Artwork) -> Artwork:
    """Find the new ids of the cards whose pictures are listed under an old one."""
    layout = _layout(base)
    cards = card_ids(layout, sheets)
    strays = {card: digest for card, digest in artwork.items() if card not in cards}
    return strays and artwork_by_new_id(layout, sheets_in(base), sheets, strays)
