"""Paints a card's drawing into a PDF.

Plain boxes, text and artwork stay as they are, so that they are sharp and the file is small. resvg
renders the rest, and each such picture is stored once, however many cards share it.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import partial
from hashlib import sha256
from io import BytesIO
from itertools import groupby

from PIL import Image
from reportlab.lib.colors import Color
from reportlab.lib.utils import ImageReader

from meadhall.packs.components.shapes import Area
from meadhall.workshop.printing.fonts import loaded_font
from meadhall.workshop.printing.painter import Painter, pdf_rectangle
from meadhall.workshop.printing.shapes import CARD, PictureMark, icon
from meadhall.workshop.printing.sprites import greyed
from meadhall.workshop.printing.templates.colours import as_hex, read_colour
from meadhall.workshop.printing.templates.drawing import (
    BLEED,
    Artwork,
    Drawing,
    Layer,
    Shape,
    Symbol,
)
from meadhall.workshop.printing.templates.geometry import IDENTITY, length
from meadhall.workshop.printing.templates.raster import DPI, render_area, render_card
from meadhall.workshop.printing.text_layout import Run
from meadhall.workshop.printing.typefaces import Outline

_PIXELS_A_POINT = DPI / 72
# An icon is rendered at the first of these sizes that gives it twice that resolution.
_ICON_SIZES = (128, 256, 512, 1024)
# ReportLab's number for the fill rule that fonts are drawn for.
_NON_ZERO = 1
# With any other value for one of these, a box is not plain.
_PLAIN = {"stroke-dasharray": "none", "stroke-linejoin": "miter", "paint-order": "normal"}


class CardPainter:
    """Paints cards within `Painter.placed`. With `grey`, nothing has a colour."""

    def __init__(self, painter: Painter, game: str, bleed: bool, grey: bool) -> None:
        self._painter, self._canvas = painter, painter.canvas
        self._game, self._grey = game, grey
        self._page = CARD.inset(-BLEED * bleed)
        self._forms: dict[Hashable, str] = {}

    def paint(self, drawing: Drawing, artwork: bytes = b"") -> None:
        self._painter.clip(self._page)
        bleed = self._page != CARD
        # Blending reads what lies below it, and a bleed that was not drawn repeats the edge.
        effects = [effect for layer in drawing.layers for effect in layer.effects]
        if (bleed and not drawing.has_bleed) or any("style" in e.attributes for e in effects):
            self._picture(drawing, artwork, partial(render_card, drawing, artwork, bleed=bleed))
            return
        for layers in _batches(drawing.layers):
            if all(map(_is_plain, layers)):
                for layer in layers:
                    self._layer(layer, artwork)
            else:
                part, size = drawing._replace(layers=layers), _pixels(self._page)
                self._picture(part, artwork, partial(render_area, part, self._page, size, artwork))

    def _picture(self, drawing: Drawing, artwork: bytes, render: Callable[[], Image.Image]) -> None:
        key = sha256(drawing.markup(artwork).encode()).digest(), drawing.view
        self._shared(key, self._page, lambda: self._image(render(), self._page))

    def _shared(self, key: Hashable, bounds: Area, draw: Callable[[], None]) -> None:
        """Draw something through a form XObject, which stores it only once."""
        if key not in self._forms:
            self._forms[key] = f"part{len(self._forms)}"
            x, y, width, height = pdf_rectangle(bounds)
            self._canvas.beginForm(self._forms[key], x, y, x + width, y + height)
            draw()
            self._canvas.endForm()
        self._canvas.doForm(self._forms[key])

    def _image(self, image: Image.Image, area: Area) -> None:
        if (box := image.getbbox() if image.mode == "RGBA" else (0, 0, *image.size)) is None:
            return
        across, down = area.width / image.width, area.height / image.height
        image = image.crop(box)
        x, y = area.x + box[0] * across, area.y + box[1] * down
        place = pdf_rectangle(Area(x, y, image.width * across, image.height * down))
        if self._grey:
            image = image.convert("LA").convert("RGBA")
        if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255):
            self._canvas.drawImage(ImageReader(image), *place, mask="auto")
        else:
            jpeg = BytesIO()
            image.convert("RGB").save(jpeg, "JPEG", quality=92, subsampling=0)
            self._canvas.drawImage(ImageReader(jpeg), *place)

    def _layer(self, layer: Layer, artwork: bytes) -> None:
        content, (a, b, c, d, e, f), _ = layer
        self._canvas.saveState()
        if layer.matrix != IDENTITY:
            self._canvas.transform(a, -b, -c, d, e, -f)
        if isinstance(content, Shape):
            self._box(content)
        elif isinstance(content, Run):
            self._text(content)
        elif isinstance(content, Artwork):
            self._painter.paint([PictureMark(mark="picture", area=content.area)], artwork)
        else:
            self._symbol(content, layer.matrix.scale)
        self._canvas.restoreState()

    def _colour(self, paint: Mapping[str, str], name: str) -> Color | None:
        colour = _colour_of(paint, name)
        return greyed(colour) if colour and self._grey else colour

    def _box(self, shape: Shape) -> None:
        canvas, given = self._canvas, shape.attributes
        fill, stroke = self._colour(given, "fill"), self._colour(given, "stroke")
        if fill:
            canvas.setFillColor(fill)
        if stroke:
            canvas.setStrokeColor(stroke)
            canvas.setLineWidth(length(given.get("stroke-width", "1")))
        if not (fill or stroke):
            return
        if shape.tag == "circle":
            x, y, radius = (float(given.get(name, 0)) for name in ("cx", "cy", "r"))
            canvas.circle(x, -y, radius, bool(stroke), bool(fill))
            return
        area = Area(*(float(given.get(name, 0)) for name in Area._fields))
        if radius := min(_radii(given)):
            canvas.roundRect(*pdf_rectangle(area), radius, bool(stroke), bool(fill))
        else:
            canvas.rect(*pdf_rectangle(area), bool(stroke), bool(fill))

    def _text(self, run: Run) -> None:
        canvas, font = self._canvas, run.font
        if (colour := self._colour(dict(run.style.paint), "fill")) is None:
            return
        canvas.setFillColor(colour)
        if font.built_in:
            line = canvas.beginText()
            line.setTextTransform(1, 0, font.slant, 1, run.x, -run.y)
            line.setFont(loaded_font(font.built_in).fontName, run.size)
            line.setCharSpace(run.style.spacing * run.size)
            line.textOut(run.text)
            canvas.drawText(line)
            return
        # ReportLab cannot embed most OpenType fonts, and would drop their kerning.
        canvas.transform(run.size, 0, 0, run.size, run.x, -run.y)
        for number, x, y in run.glyphs():
            if (outline := font.outline(number)).commands:
                canvas.saveState()
                canvas.translate(x, y)
                self._shared((font, number), Area(-9, -9, 18, 18), partial(self._glyph, outline))
                canvas.restoreState()

    def _glyph(self, outline: Outline) -> None:
        path, last = self._canvas.beginPath(), (0.0, 0.0)
        for command, points in zip(*outline, strict=True):
            if command == "Q":
                # The same curve as a cubic, which is all that PDF has.
                (cx, cy), end = points
                points = [*(((x + 2 * cx) / 3, (y + 2 * cy) / 3) for x, y in (last, end)), end]
            step = {"M": path.moveTo, "L": path.lineTo, "Z": path.close}.get(command, path.curveTo)
            step(*(number for point in points for number in point))
            last = points[-1] if points else last
        self._canvas.drawPath(path, stroke=0, fill=1, fillMode=_NON_ZERO)

    def _symbol(self, symbol: Symbol, scale: float) -> None:
        drawn, (*_, wide, high) = symbol.icon, symbol.drawing.view
        fit = min(symbol.area.width / wide, symbol.area.height / high)
        (x, y), side = symbol.area.middle, fit * max(wide, high)
        if drawn.sprite:
            colour = as_hex(read_colour(drawn.colour) or (0, 0, 0, 1))[:7]
            area = Area(x - side / 2, y - side / 2, side, side)
            self._painter.paint([icon(self._game, drawn, area, colour)])
            return
        wanted, unit = 2 * side * scale * _PIXELS_A_POINT, Area(-0.5, -0.5, 1, 1)
        size = next((each for each in _ICON_SIZES if each >= wanted), _ICON_SIZES[-1])
        alone = Drawing([Layer(symbol._replace(area=unit), IDENTITY)], "", CARD)
        self._canvas.transform(side, 0, 0, side, x, -y)
        self._shared(
            (drawn, size), unit, lambda: self._image(render_area(alone, unit, (size, size)), unit)
        )


def _batches(layers: Sequence[Layer]) -> Iterator[list[Layer]]:
    """Group neighbours, keeping what many cards share apart from what is one card's own."""
    shared: list[Layer] = []
    for effects, group in groupby(layers, lambda layer: layer.effects[:1]):
        members = [*group]
        for unit in [members] if effects else [[layer] for layer in members]:
            if all(isinstance(layer.content, Shape) for layer in unit):
                shared += unit
            else:
                yield from filter(None, [shared, unit])
                shared = []
    yield from filter(None, [shared])


def _colour_of(paint: Mapping[str, str], name: str) -> Color | None:
    """A plain fill or stroke, or None for none. Raises `ValueError` for any other paint."""
    given = paint.get(name, "black" if name == "fill" else "none")
    if given == "none" or paint.get("visibility", "visible") != "visible":
        return None
    if name == "stroke" and length(paint.get("stroke-width", "1"), whole=1e9) <= 0:
        return None
    if (colour := read_colour(given)) is None:
        raise ValueError(given)
    opacity = min(max(length(paint.get(f"{name}-opacity", "1"), whole=1), 0), 1)
    return Color(*colour[:3], colour[3] * opacity)


def _radii(given: Mapping[str, str]) -> tuple[float, float]:
    across, down = given.get("rx", given.get("ry", 0)), given.get("ry", given.get("rx", 0))
    return float(across), float(down)


def _is_plain(layer: Layer) -> bool:
    """Whether PDF's own operators draw a layer just as resvg would."""
    content = layer.content
    if layer.effects or isinstance(content, Symbol | Artwork):
        return not layer.effects and not (isinstance(content, Artwork) and content.radius)
    paint = content.attributes if isinstance(content, Shape) else dict(content.style.paint)
    try:
        _, stroke = _colour_of(paint, "fill"), _colour_of(paint, "stroke")
        if isinstance(content, Run):
            return stroke is None
        if stroke and any(paint.get(name, usual) != usual for name, usual in _PLAIN.items()):
            return False
        if content.tag != "rect":
            return content.tag == "circle" and float(paint.get("r", 0)) > 0
        across, down = _radii(paint)
        shorter = min(float(paint.get(side, 0)) for side in ("width", "height"))
    except ValueError:
        return False
    return 0 <= across == down <= shorter / 2 and shorter > 0


def _pixels(area: Area) -> tuple[int, int]:
    return round(area.width * _PIXELS_A_POINT), round(area.height * _PIXELS_A_POINT)
