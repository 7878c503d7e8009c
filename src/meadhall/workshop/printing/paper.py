"""Where cards and cut marks go on a page. Lengths are points, from the bottom left corner."""

from collections.abc import Iterator
from itertools import product

from reportlab.lib.pagesizes import A4, LETTER

from meadhall.workshop.printing.shapes import HEIGHT, WIDTH

_SIZES = {"a4": A4, "letter": LETTER}
# A quarter of an inch, which home printers can reach, and an eighth.
_MARGIN, _BLEED = 18, 9
_CUT_MARK, _CROSS = 12, 2.5

Point = tuple[float, float]
Segment = tuple[float, float, float, float]


class PageGrid:
    """The positions of the cards on a page. It is centred, so that fronts and backs line up."""

    def __init__(self, paper: str, bleed: bool) -> None:
        self.page = _SIZES[paper]
        self.bleed = _BLEED * bleed
        # With bleed, only four cards would fit upright. Six or eight fit on their sides.
        self.turn = 90 * bleed
        card = (HEIGHT, WIDTH) if bleed else (WIDTH, HEIGHT)
        columns, rows = map(self._middles, self.page, card)
        self.places = [(x, y) for y in reversed(rows) for x in columns]
        self._xs, self._ys = map(_edges, (columns, rows), card)

    def _middles(self, page: float, card: float) -> list[float]:
        pitch = card + 2 * self.bleed
        count = int((page - 2 * _MARGIN) // pitch)
        return [page / 2 + (place - (count - 1) / 2) * pitch for place in range(count)]

    def behind(self, place: Point) -> Point:
        """The same place on the back of a sheet that is flipped on its long edge."""
        return self.page[0] - place[0], place[1]

    def cut_marks(self) -> Iterator[Segment]:
        """Lines in the margins, in line with the edges of the cards."""
        for x in self._xs:
            for start, end in self._beyond(self._ys):
                yield x, start, x, end
        for y in self._ys:
            for start, end in self._beyond(self._xs):
                yield start, y, end, y

    def crosses(self) -> Iterator[Segment]:
        """Crosses at the cards' corners, for when the margins have been cut off."""
        for x, y in product(self._xs, self._ys):
            yield x - _CROSS, y, x + _CROSS, y
            yield x, y - _CROSS, x, y + _CROSS

    def _beyond(self, edges: list[float]) -> list[Point]:
        low, high = edges[0] - self.bleed - 1, edges[-1] + self.bleed + 1
        return [(low - _CUT_MARK, low), (high, high + _CUT_MARK)]


def _edges(middles: list[float], size: float) -> list[float]:
    return sorted({round(middle + way * size / 2, 4) for middle in middles for way in (-1, 1)})
