"""A filled template, as a flat list of layers, and its SVG. Its units are points on the card."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from meadhall.packs.components.shapes import Area
from meadhall.packs.faces import Icon
from meadhall.workshop.printing.templates.geometry import Matrix, fitting
from meadhall.workshop.printing.templates.resource_limits import limited_resources
from meadhall.workshop.printing.templates.sanitizer import data_address, tag
from meadhall.workshop.printing.text_layout import Run

# An eighth of an inch.
BLEED = 9
SMALL_TEXT = 5


class Shape(NamedTuple):
    """An element that holds no value, with all that it inherits."""

    tag: str
    attributes: Mapping[str, str]
    inside: str = ""


class IconDrawing(NamedTuple):
    """An icon's markup, and the area that it is drawn in."""

    markup: str
    view: Area


class Symbol(NamedTuple):
    """An icon, as large as fits an area. One of the pack's own has no `sprite`."""

    icon: Icon
    drawing: IconDrawing
    area: Area


class Artwork(NamedTuple):
    """The middle of the card's picture, scaled to cover an area."""

    area: Area
    radius: float = 0


@dataclass(frozen=True, eq=False)
class Effect:
    """A group's opacity, clip, mask, filter or blending, which acts on its layers together."""

    attributes: Mapping[str, str]
    matrix: Matrix
    # Which of `MOTIONS` it follows.
    motion: str = ""


class Layer(NamedTuple):
    content: Shape | Run | Symbol | Artwork
    matrix: Matrix
    # From the outermost in.
    effects: tuple[Effect, ...] = ()


class Drawing(NamedTuple):
    layers: Sequence[Layer]
    definitions: str
    # The template's own coordinates, which any percentage in its definitions is of.
    view: Area
    # Whether it reaches `BLEED` beyond the card.
    has_bleed: bool = False
    # Whether some text was made smaller than `SMALL_TEXT` points, in order to fit.
    is_cramped: bool = False

    def runs(self) -> Iterator[tuple[Run, float]]:
        """Each run of text, with its size in points."""
        for content, matrix, _ in self.layers:
            if isinstance(content, Run):
                yield content, content.size * matrix.scale

    def words(self) -> str:
        """Its text, for those who cannot see it."""
        parts, last = [], None
        for run, _ in self.runs():
            # Runs on one line follow each other, and have any space between them already.
            is_joined = (
                last is not None and last.y == run.y and 0 < run.x - last.x <= last.width + 0.01
            )
            parts += [run.text] if is_joined else [" ", run.text]
            last = run
        return " ".join("".join(parts).split())

    def markup(self, artwork: bytes = b"") -> str:
        with limited_resources():
            return f"<defs>{self.definitions}</defs>{_nested(self.layers, 0, artwork)}"

    def document(self, shown: Area, size: tuple[int, int], artwork: bytes = b"") -> str:
        """An SVG file of so many pixels that shows an area of the card."""
        view = self.view._replace(x=0, y=0)
        root = {"xmlns": "http://www.w3.org/2000/svg", "width": size[0], "height": size[1]}
        root |= {"viewBox": _spaced(view), "preserveAspectRatio": "none"}
        return tag("svg", root, tag("g", {"transform": fitting(shown, view)}, self.markup(artwork)))


def _spaced(area: Area) -> str:
    return " ".join(map(str, area))


def _nested(layers: Sequence[Layer], depth: int, artwork: bytes) -> str:
    parts = []
    for effects, group in groupby(layers, lambda layer: layer.effects[depth : depth + 1]):
        if effects:
            # Each layer's matrix leads all the way to the card, so the group's is undone for it.
            matrix, inside = effects[0].matrix, _nested([*group], depth + 1, artwork)
            undone = tag("g", {"transform": matrix.inverse()}, inside)
            parts.append(tag("g", {**effects[0].attributes, "transform": matrix}, undone))
        else:
            parts += [tag("g", {"transform": m}, _markup(c, artwork)) for c, m, _ in group]
    return "".join(parts)


def _markup(content: Shape | Run | Symbol | Artwork, artwork: bytes) -> str:
    if isinstance(content, Shape):
        return tag(*content)
    if isinstance(content, Run):
        return tag(
            "path", dict(content.style.paint) | {"d": _path(content), "fill-rule": "nonzero"}
        )
    box = content.area._asdict()
    if isinstance(content, Symbol):
        view = {"viewBox": _spaced(content.drawing.view), "color": content.icon.colour}
        return tag("svg", box | view, content.drawing.markup)
    box |= {"href": data_address(artwork), "preserveAspectRatio": "xMidYMid slice"}
    if not content.radius:
        return tag("image", box)
    name = "art" + "_".join(f"{number:.2f}" for number in (*content.area, content.radius))
    window = tag("rect", content.area._asdict() | {"rx": content.radius})
    clipped = tag("g", {"clip-path": f"url(#{name})"}, tag("image", box))
    return tag("clipPath", {"id": name}, window) + clipped


def _path(run: Run) -> str:
    """A run's outlines, so that the renderer needs no font."""
    steps, size = [], run.size
    for glyph in run.glyphs():
        left, base = run.x + glyph.x * size, run.y - glyph.y * size
        for command, points in zip(*run.font.outline(glyph.number), strict=True):
            steps.append(command)
            steps += [f"{left + x * size:.6g} {base - y * size:.6g}" for x, y in points]
    return " ".join(steps)
