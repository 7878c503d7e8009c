"""Paints marks with ReportLab. Text is only ever drawn as it is, and never read as markup."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from io import BytesIO
from typing import Any, cast

from PIL import Image
from reportlab import rl_config
from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing
from reportlab.lib.colors import Color, HexColor
from reportlab.pdfgen.canvas import Canvas

from meadhall.packs.components.shapes import Area
from meadhall.packs.faces import Icon
from meadhall.workshop.printing.fonts import font, runs
from meadhall.workshop.printing.paper import Point
from meadhall.workshop.printing.shapes import BoxMark, IconMark, Mark, PathMark, TextMark
from meadhall.workshop.printing.sprites import drawing, greyed, is_translucent

# Encoding the pictures in ASCII85 would take longer than everything else.
rl_config.useA85 = 0
# PDF's number for round ends and corners of lines.
_ROUND = 1


class _Jpeg:
    """An image source that ReportLab embeds as it is, and only once for each `str` of it.

    ReportLab's own `ImageReader` decodes the whole picture, only to tell it from others.
    """

    def __init__(self, jpeg: bytes) -> None:
        self._jpeg = jpeg

    def __str__(self) -> str:
        return sha256(self._jpeg).hexdigest()

    def jpeg_fh(self) -> BytesIO:
        return BytesIO(self._jpeg)


class Painter:
    """Draws marks on a ReportLab canvas."""

    def __init__(self, page: Point, title: str, grey: bool) -> None:
        # Any, since its stubs lack or mistake some of what is used here.
        self.canvas: Any = Canvas(BytesIO(), page, initialFontName=cast(Any, font(False).fontName))
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setCreator("Meadhall")
        # A viewer that fits the page to the printer's margins would shrink the cards.
        self.canvas.setViewerPreference("PrintScaling", "None")
        self._grey = grey
        self._forms: dict[Icon, str] = {}

    @contextmanager
    def placed(
        self, area: Area, middle: Point, turn: float = 0, scale: float = 1
    ) -> Iterator[None]:
        """Centre `area` on a point of the page, turned by some degrees, for the block's marks."""
        self.canvas.saveState()
        self.canvas.translate(*middle)
        self.canvas.rotate(turn)
        self.canvas.scale(scale, scale)
        self.canvas.translate(-area.middle[0], area.middle[1])
        yield
        self.canvas.restoreState()

    def clip(self, area: Area) -> None:
        """Hide whatever is painted outside an area, until the `placed` block ends."""
        window = self.canvas.beginPath()
        window.rect(*pdf_rectangle(area))
        self.canvas.clipPath(window, stroke=0)

    def paint(self, marks: Sequence[Mark | PathMark], artwork: bytes = b"") -> None:
        for mark in marks:
            if mark["mark"] == "box":
                self._box(mark)
            elif mark["mark"] == "text":
                self._text(mark)
            elif mark["mark"] == "icon":
                self._icon(mark)
            elif mark["mark"] == "path":
                self._path(mark)
            else:
                self._picture(mark["area"], artwork)

    def _colour(self, colour: str) -> Color:
        return greyed(HexColor(colour)) if self._grey else HexColor(colour)

    def _box(self, mark: BoxMark) -> None:
        canvas, fill, stroke = self.canvas, mark["fill"], mark["stroke"]
        if fill:
            canvas.setFillColor(self._colour(fill))
        if stroke:
            canvas.setStrokeColor(self._colour(stroke))
            canvas.setLineWidth(mark["line"])
        if mark["radius"]:
            canvas.roundRect(*pdf_rectangle(mark["area"]), mark["radius"], bool(stroke), bool(fill))
        else:
            canvas.rect(*pdf_rectangle(mark["area"]), bool(stroke), bool(fill))

    def _path(self, mark: PathMark) -> None:
        canvas, fill, stroke = self.canvas, mark["fill"], mark["stroke"]
        (x, y), *others = mark["points"]
        path = canvas.beginPath()
        path.moveTo(x, -y)
        for x, y in others:
            path.lineTo(x, -y)
        canvas.saveState()
        if fill:
            path.close()
            canvas.setFillColor(self._colour(fill))
        if stroke:
            canvas.setStrokeColor(self._colour(stroke))
            canvas.setLineWidth(mark["line"])
            canvas.setLineJoin(_ROUND)
            if mark["dash"]:
                canvas.setDash([mark["dash"], mark["dash"] * 0.7])
            else:
                canvas.setLineCap(_ROUND)
        canvas.drawPath(path, bool(stroke), bool(fill))
        canvas.restoreState()

    def _text(self, mark: TextMark) -> None:
        self.canvas.setFillColor(self._colour(mark["colour"]))
        line = self.canvas.beginText(mark["x"], -mark["y"])
        for each, run in runs(mark["text"], mark["bold"]):
            line.setFont(each.fontName, mark["size"])
            line.textOut(run)
        self.canvas.drawText(line)

    def _icon(self, mark: IconMark) -> None:
        canvas, icon = self.canvas, Icon(mark["symbol"], mark["colour"], mark["sprite"])
        drawn = drawing(mark["game"], icon, self._grey)
        canvas.saveState()
        x, y = mark["area"].middle
        canvas.translate(x, -y)
        scale = mark["area"].width / max(drawn.width, drawn.height)
        canvas.scale(scale, scale)
        canvas.translate(-drawn.width / 2, -drawn.height / 2)
        if is_translucent(drawn):
            # ReportLab leaves transparency out of a form's resources.
            renderPDF.draw(drawn, canvas, 0, 0)
        else:
            canvas.doForm(self._form(icon, drawn))
        canvas.restoreState()

    def _form(self, icon: Icon, drawn: Drawing) -> str:
        """The name of a form XObject, which stores an icon once however often it is drawn."""
        if icon not in self._forms:
            self._forms[icon] = f"icon{len(self._forms)}"
            self.canvas.beginForm(self._forms[icon], 0, 0, drawn.width, drawn.height)
            renderPDF.draw(drawn, self.canvas, 0, 0)
            self.canvas.endForm()
        return self._forms[icon]

    def _picture(self, area: Area, artwork: bytes) -> None:
        canvas, picture = self.canvas, _Jpeg(artwork)
        wide, high = Image.open(picture.jpeg_fh()).size
        scale = max(area.width / wide, area.height / high)
        x, y = area.middle
        canvas.saveState()
        self.clip(area)
        width, height = wide * scale, high * scale
        canvas.drawImage(picture, x - width / 2, -y - height / 2, width, height)
        canvas.restoreState()


def pdf_rectangle(area: Area) -> tuple[float, float, float, float]:
    """Convert an area to a PDF rectangle, whose y runs upward."""
    return area.x, -area.y - area.height, area.width, area.height
