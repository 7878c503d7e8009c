"""A designer's own columns, such as Flavour or Artist, which templates print and games never see.

They are kept in a file of their own, with a table of text for each card.
"""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy

from meadhall.kernel.errors import did_you_mean
from meadhall.kernel.pack import PackFiles
from meadhall.packs.formats.cells import BadCell, Cell, normalized, tidy
from meadhall.packs.locations import PackLocation
from meadhall.packs.schema import tidy_lines
from meadhall.packs.sheets.cell_formats import TextFormat
from meadhall.packs.sheets.layout import CARDS, ListSheet, Sheet
from meadhall.packs.sheets.source_map import Column, ParsedPack, SheetRow
from meadhall.packs.warnings import WarningHandler

OWN_COLUMNS = "columns"
MAX_OWN_COLUMNS = 20
MAX_HEADING = 40
MAX_CELL = 1_000

# By card, and then by heading.
OwnColumns = Mapping[str, Mapping[str, str]]

_RESERVED = ("", "kind", "artwork")


def has_cards(sheet: Sheet) -> bool:
    return isinstance(sheet, ListSheet) and sheet.key_path == (CARDS,)


def card_sheets(sheets: Iterable[Sheet]) -> list[ListSheet]:
    return [sheet for sheet in sheets if isinstance(sheet, ListSheet) and has_cards(sheet)]


def own_headings(sheet: Sheet, cells: Iterable[Cell]) -> dict[str, int]:
    """Those of a row of headings that can be the designer's own, each with its index."""
    taken = {*_RESERVED, *(normalized(column.heading) for column in sheet.columns)}
    own: dict[str, int] = {}
    for index, cell in enumerate(cells if has_cards(sheet) else []):
        heading = " ".join(str(tidy(cell)).split())
        key, is_text = normalized(heading), not isinstance(tidy(cell), BadCell)
        is_fit = is_text and heading.isprintable() and len(heading) <= MAX_HEADING
        if is_fit and key not in taken and not sheet.why_refused(key):
            taken.add(key)
            own[heading] = index
    return dict([*own.items()][:MAX_OWN_COLUMNS])


def widened(sheet: Sheet, *books: Mapping[str, Sequence[Sequence[Cell]]]) -> Sheet:
    """A sheet with a column for each heading of the designer's that any of these copies has."""
    tops = [rows[0] for book in books if (rows := book.get(sheet.title))]
    headings = dict.fromkeys(heading for top in tops for heading in own_headings(sheet, top))
    wide = copy(sheet)
    wide.columns = [*sheet.columns, *(Column(heading, TextFormat(), ()) for heading in headings)]
    return wide


def read_own_columns(rows: Sequence[SheetRow], parsed: ParsedPack, warn: WarningHandler) -> None:
    """Keep the designer's cells of the cards that have just been read from these rows."""
    if not rows or not rows[0].own:
        return
    places = {parsed.cell_refs[CARDS, card][:2]: card for card in parsed.files.get(CARDS, {})}
    unread = []
    for row in rows:
        if (card := places.get((parsed.sheet.sheet, row.number))) is None:
            continue
        for heading, index in row.own.items():
            try:
                text = _text(row.cells[index] if index < len(row.cells) else "")
            except ValueError as error:
                cell = parsed.sheet._replace(row=row.number, column=index + 1, heading=heading)
                unread.append(cell.problem(f"{error} It counts as empty."))
                text = ""
            # The first card keeps its empty cells too, and with them the columns and their order.
            if text or row is rows[0]:
                parsed.files.setdefault(OWN_COLUMNS, {}).setdefault(card, {})[heading] = text
    if unread:
        warn(unread[0] + f" So do {len(unread) - 1:,} more such cells." * (len(unread) > 1))


def _text(cell: object) -> str:
    cell = tidy(cell) if isinstance(cell, str) else cell
    if isinstance(cell, BadCell):
        raise ValueError(cell.why)
    if isinstance(cell, bool) or not isinstance(cell, str | int | float):
        raise ValueError("This must be text or a number.")
    if len(str(cell)) > MAX_CELL:
        raise ValueError(f"This has more than {MAX_CELL:,} characters.")
    return tidy_lines(str(cell))


def own_columns_of(files: PackFiles) -> OwnColumns:
    """The designer's cells in a valid pack."""
    tables = files.get(OWN_COLUMNS, {}).items()
    return {card: {heading: _text(cell) for heading, cell in row.items()} for card, row in tables}


def with_own_columns(sheet: Sheet, rows: list[list[Cell]], own: OwnColumns) -> list[list[Cell]]:
    """Add the designer's columns to a sheet's rows, of which the first is its headings."""
    if not own or not has_cards(sheet):
        return rows
    top, *body = rows
    key = top.index("Id" if "Id" in top else "Name")
    cells = [own.get(str(row[key]), {}) for row in body]
    headings = dict.fromkeys(heading for each in cells for heading in each)
    filled = zip(body, cells, strict=True)
    return [[*top, *headings], *([*row, *(c.get(h, "") for h in headings)] for row, c in filled)]


def own_column_problems(
    files: PackFiles, cards: Mapping[str, Mapping[str, object]], sheets: Sequence[Sheet]
) -> list[str]:
    """Find what a TOML file of such columns has that no sheet could hold."""
    problems: list[str] = []
    by_kind = {normalized(sheet.kind): sheet for sheet in card_sheets(sheets)}
    headings: dict[Sheet, dict[str, None]] = {}
    for card, table in files.get(OWN_COLUMNS, {}).items():
        where = PackLocation(f'{OWN_COLUMNS}.toml: "{card:.80}"', (OWN_COLUMNS, card))
        if card not in cards or not isinstance(table, dict):
            hint = did_you_mean(card[:60], cards) if len(problems) < 10 else ""
            problems.append(where.problem(f"This must be a table, under a card's id.{hint}"))
            continue
        if home := by_kind.get(normalized(cards[card].get("kind", "")), by_kind.get("")):
            headings.setdefault(home, {}).update(dict.fromkeys(table))
        for heading, cell in table.items():
            try:
                _text(cell)
            except ValueError as error:
                problems.append(where.at(heading).problem(str(error)))
    for sheet, given in headings.items():
        if refused := [*given.keys() - own_headings(sheet, given)]:
            known = {normalized(column.heading): column.heading for column in sheet.columns}
            alike = known.get(normalized(min(refused)))
            why = f'"{min(refused):.60}" cannot head a column of {sheet.title}. ' + (
                f'It is too like "{alike}".'
                if alike
                else f"It can have {MAX_OWN_COLUMNS} of yours, each with a heading of its own of up"
                f" to {MAX_HEADING} characters, other than Kind and Artwork."
            )
            problems.append(PackLocation.file(OWN_COLUMNS).problem(why))
    return problems
