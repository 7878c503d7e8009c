"""Where cards and cut marks go on a page. Lengths are points, from the bottom left corner."""

from collections.abc import Iterator

from reportlab.lib.pagesizes import A4, LETTER

from meadhall.workshop.printing.marks import HEIGHT, WIDTH

_SIZES = {"a4": A4, "letter": LETTER}
# A quarter of an inch, which home printers can reach, and an eighth.
_MARGIN, _BLEED = 18, 9
_CUT_MARK = 12

Point = tuple[float, float]


class Grid:
    """It is centred, so that a mirror image of it lines up with it from the other side."""

    def __init__(self, paper: str, bleed: bool) -> None:
        self.page = _SIZES[paper]
        self.bleed = _BLEED * bleed
        # With bleed, only four cards would fit upright. Six or eight fit on their sides.
        self.turn = 90 * bleed
        self._card = (HEIGHT, WIDTH) if bleed else (WIDTH, HEIGHT)
        self._columns, self._rows = map(self._middles, self.page, self._card)
        self.places = [(x, y) for y in reversed(self._rows) for x in self._columns]

    def _middles(self, page: float, card: float) -> list[float]:
        pitch = card + 2 * self.bleed
        count = int((page - 2 * _MARGIN) // pitch)
        return [page / 2 + (place - (count - 1) / 2) * pitch for place in range(count)]

    def behind(self, place: Point) -> Point:
        """On the other side of a sheet that is flipped on its long edge."""
        return self.page[0] - place[0], place[1]

    def cut_marks(self) -> Iterator[tuple[float, float, float, float]]:
        """Lines in the margins, in line with the edges of the cards."""
        xs, ys = map(_edges, (self._columns, self._rows), self._card)
        for x in xs:
            for start, end in self._beyond(ys):
                yield x, start, x, end
        for y in ys:
            for start, end in self._beyond(xs):
                yield start, y, end, y

    def _beyond(self, edges: list[float]) -> list[Point]:
        low, high = edges[0] - self.bleed - 1, edges[-1] + self.bleed + 1
        return [(low - _CUT_MARK, low), (high, high + _CUT_MARK)]


def _edges(middles: list[float], size: float) -> list[float]:
    return sorted({round(middle + way * size / 2, 4) for middle in middles for way in (-1, 1)})
