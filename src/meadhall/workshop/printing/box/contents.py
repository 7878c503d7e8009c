"""The first page of a box: what is in it, on which pages, and how it is put together."""

from collections import Counter
from collections.abc import Iterator, Sequence

from meadhall.kernel.phrases import counted
from meadhall.packs.components import (
    HANDOUT,
    Area,
    Board,
    ComponentSet,
    Cutouts,
    Group,
    Handout,
    Label,
    Part,
    Polyline,
    Shape,
    Table,
    Text,
)
from meadhall.packs.faces import INK, Paragraph
from meadhall.workshop.printing.box.aids import table_shapes
from meadhall.workshop.printing.box.pages import CONTENT, Page, titled
from meadhall.workshop.printing.jobs import PrintJob
from meadhall.workshop.printing.text_fitting import TextBlock

_PRINTING = Paragraph(
    "Choose actual size, not “fit to page”, and check the ruler below. Thick paper suits the cards"
    " and the pieces.",
    "Printing.",
)
_JOINING = Paragraph(
    "Trim each of its pages at the corner marks, and tape them edge to edge from behind. The small"
    " grid at the foot of a page shows where it goes.",
    "The board.",
)
_STAND_INS = Paragraph(
    "Where a rulebook left a gap, we invented something to fill it. Such a value has an asterisk,"
    " and such a card or page says “stand-in”.",
    "Stand-ins.",
)
_ADVICE_SIZE, _RULER, _GAP, _CENTIMETRE = 10.5, 24, 14, 72 / 2.54
# The least height at which a board's miniature is of any use.
_LEAST_OVERVIEW = 100


def contents_page(job: PrintJob, components: ComponentSet, pages: Sequence[Page]) -> Page:
    """The page that goes before `pages`. The job's cards and playmat follow them."""
    tiles = [page.tile for page in pages if page.tile]
    is_tiled = any(tile.across * tile.down > 1 for tile in tiles)
    needs = Paragraph(f"Scissors, tape and glue. {components.also_needed}", "You also need:")
    advice = [needs, _PRINTING, *[_JOINING] * is_tiled, _STAND_INS]
    advice_height = TextBlock(advice).height(HANDOUT.width, _ADVICE_SIZE)
    room = HANDOUT.height - advice_height - _RULER - 2 * _GAP
    table = Table(["Part", "Page", "What it is"], list(_rows(job, components, pages)))
    height, shapes = _fitted(table, room, components.paint)
    words, rest = HANDOUT.split_top(height, _GAP)[1].split_top(advice_height, _GAP)
    ruler, rest = rest.split_top(_RULER, _GAP)
    shapes += [Text(advice, words, _ADVICE_SIZE), *_ruler(ruler)]
    page = Page([], titled(components, "What is in the box", job.title, Group(shapes)))
    if tiles and rest.height >= _LEAST_OVERVIEW:
        page.overview = tiles[0].board, rest._replace(y=CONTENT.bottom - rest.height)
    return page


def _fitted(table: Table, room: float, paint: str) -> tuple[float, list[Shape]]:
    size = 11.0
    while (laid_out := table_shapes(table, HANDOUT.width, size, paint))[0] > room:
        size *= 0.96
    return laid_out


def _rows(job: PrintJob, components: ComponentSet, pages: Sequence[Page]) -> Iterator[list[str]]:
    def number(place: int) -> int:
        """The number in the file of one of `pages`. With backs, a blank page follows each."""
        return (place + 1) * (1 + job.settings.backs) + 1

    for part in components.parts:
        found = [n for n, page in enumerate(pages) if any(each is part for each in page.parts)]
        if found:
            span = "\N{EN DASH}".join(map(str, sorted({number(found[0]), number(found[-1])})))
            yield [part.name, span, f"{_amount(part)} {part.note}"]
    if job.cards:
        backs = Counter(job.faces[card].back.title for card in job.cards)
        kinds = ", ".join(f"{title} {count}" for title, count in backs.items())
        yield ["Cards", f"From {number(len(pages))}", f"{len(job.cards)} in all: {kinds}."]
    if job.playmat:
        yield ["Playmat", "At the end", "Each player's sheets, and the track that they share."]


def _amount(part: Part) -> str:
    match part:
        case Board():
            width, height = (round(side / _CENTIMETRE) for side in (part.width, part.height))
            return f"{width} by {height} cm."
        case Cutouts():
            return f"{counted(sum(piece.copies for piece in part.pieces), 'piece')}."
        case Handout():
            return f"{counted(part.copies, 'sheet')}."
    return "Rules on one page."


def _ruler(area: Area) -> Iterator[Shape]:
    """A scale of 10 cm and one of 3 inches."""
    scales = [(10, _CENTIMETRE, "cm"), (3, 72.0, "inches")]
    for x, (count, unit, name) in zip((area.x, area.right - 216), scales, strict=True):
        yield Polyline([(x, area.y + 8), (x + count * unit, area.y + 8)], INK, 0.6)
        for step in range(count + 1):
            yield Polyline([(x + step * unit, area.y), (x + step * unit, area.y + 8)], INK, 0.6)
        yield Label(f"{count} {name}", Area(x, area.y + 10, count * unit, 14), 9)
