"""Reads a template into a flat list of parts, each with its place and its instructions."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple

from meadhall.packs.components.shapes import Area
from meadhall.workshop.printing.shapes import CARD
from meadhall.workshop.printing.templates.drawing import (
    BLEED,
    Drawing,
    Effect,
    IconDrawing,
    Layer,
    Shape,
)
from meadhall.workshop.printing.templates.geometry import (
    IDENTITY,
    LARGEST,
    Matrix,
    fitting,
    length,
    numbers,
    read_transform,
    translation,
)
from meadhall.workshop.printing.templates.instructions import (
    MOTIONS,
    PLACEHOLDER,
    SEMICOLONS,
    Condition,
    Fields,
    Instructions,
    read_instructions,
)
from meadhall.workshop.printing.templates.sanitizer import Sanitizer, local_id
from meadhall.workshop.printing.templates.svg_parser import (
    EFFECTS,
    MAX_DEPTH,
    PAINT,
    SHAPES,
    TYPE,
    Element,
    parse_svg,
)
from meadhall.workshop.printing.templates.text_reader import Style, TextBox, inherit, read_text

_NO_EFFECT = ("1", "none", "normal", "auto")
_ACROSS, _DOWN = ("x", "cx", "x1", "x2", "width", "rx"), ("y", "cy", "y1", "y2", "height", "ry")
# A line that has no box of its own stays this far inside the card, in points.
_MARGIN = 6
# What a text or a place for a picture costs to draw, in elements.
_SLOT_COST = 50


class Window(NamedTuple):
    """A place for the artwork or an icon. `colour` is the element's fill."""

    area: Area
    radius: float
    colour: str


class Part(NamedTuple):
    content: Shape | TextBox | Window
    element: Element
    matrix: Matrix
    effects: tuple[Effect, ...]
    # Its own, together with the conditions, colours and motion of the groups that hold it.
    instructions: Instructions
    motion: str


class Template(NamedTuple):
    parts: Sequence[Part]
    definitions: str
    view: Area
    has_bleed: bool


class _Context(NamedTuple):
    """What an element gets from the groups that hold it."""

    matrix: Matrix
    style: Style = MappingProxyType({})
    effects: tuple[Effect, ...] = ()
    conditions: tuple[Condition, ...] = ()
    colours: Mapping[str, str] = {}
    motion: str = ""
    depth: int = 0


def read_template(name: str, files: Mapping[str, bytes], fields: Fields) -> Template:
    """Read one of these files as a card's face or back, or raise `InputError`."""
    root = parse_svg(name, files[name])
    reader = _Reader(root, files, fields, "t")
    shape = reader.view.width / reader.view.height
    pages = [CARD, CARD.inset(-BLEED)]
    page = min(pages, key=lambda each: abs(each.width / each.height - shape))
    # This admits a card of 64 by 89 mm, but not the A4 page that an editor starts with.
    if abs(page.width / page.height - shape) > 0.005:
        raise root.problem(
            "The page must have the shape of an upright card: 2.5 by 3.5 inches (63.5 by 88.9 mm),"
            " or 2.75 by 3.75 (69.85 by 95.25 mm) with bleed."
        )
    parts = [*reader.parts(root, _Context(fitting(reader.view, page)))]
    return Template(parts, reader.sanitizer.definitions, reader.view, page != CARD)


def read_icon(name: str, files: Mapping[str, bytes]) -> IconDrawing:
    """Read one of these files as an icon, or raise `InputError`."""
    root = parse_svg(name, files[name])
    reader, layers = _Reader(root, files, None, f"i{[*files].index(name)}-"), []
    for part in reader.parts(root, _Context(IDENTITY)):
        if not isinstance(part.content, Shape):
            raise part.element.problem("Text in an icon must be made a path.")
        layers.append(Layer(part.content, part.matrix, part.effects))
    drawing = Drawing(layers, reader.sanitizer.definitions, reader.view)
    return IconDrawing(drawing.markup(), reader.view)


class _Reader:
    """Walks one file. Without `fields`, its names are not read."""

    def __init__(
        self, root: Element, files: Mapping[str, bytes], fields: Fields | None, prefix: str
    ) -> None:
        self._root, self._fields = root, fields
        self.sanitizer = Sanitizer(root, files, prefix)
        with root.naming_in_errors():
            given = root.attributes
            view = numbers(given.get("viewBox", "")) or [
                *(0, 0),
                *(length(given.get(side, "0")) for side in ("width", "height")),
            ]
            if len(view) != 4 or min(view[2:]) < 0.001:
                raise ValueError("It needs a viewBox, or a width and a height.")
        self.view = Area(*view)

    def parts(self, element: Element, outer: _Context) -> Iterator[Part]:
        is_group = element.tag in ("g", "a") or element is self._root
        is_text = element.tag in ("text", "flowRoot")
        if not (is_group or is_text or element.tag in SHAPES):
            return
        self.sanitizer.charge(element)
        with element.naming_in_errors():
            instructions = Instructions()
            if self._fields and element is not self._root:
                instructions = read_instructions(element.name, element.tag, self._fields)
            # A designer hides all but one of several alternatives, to see what they are drawing.
            if element.attributes.get("display") == "none" and not instructions.conditions:
                return
            context = self._within(element, outer, instructions)
            if context.matrix.scale < 1 / LARGEST:
                return
            if instructions.key and not (is_text or element.tag in ("rect", "image")):
                raise ValueError("Only a text, a rectangle or an image can take a value.")
            contents: Sequence[Shape | TextBox | Window] = []
            if is_group:
                for child in element.children:
                    yield from self.parts(child, context)
            elif original := self._cloned(element):
                x, y, *_ = self._area(element)
                moved = context.matrix @ translation(x, y)
                yield from self.parts(original, context._replace(matrix=moved))
            elif is_text:
                contents = self._texts(element, context, instructions)
            else:
                contents = [
                    (self._window if instructions.key else self._shape)(element, context.style)
                ]
        instructions.conditions, instructions.colours = [*context.conditions], context.colours
        for content in contents:
            self.sanitizer.charge(element, 0 if isinstance(content, Shape) else _SLOT_COST)
            yield Part(
                content, element, context.matrix, context.effects, instructions, context.motion
            )

    def _within(self, element: Element, outer: _Context, instructions: Instructions) -> _Context:
        if outer.depth > MAX_DEPTH:
            raise ValueError("This refers to itself, or through too many other elements.")
        given = element.attributes
        matrix = outer.matrix @ read_transform(given.get("transform", ""))
        if not all(abs(term) < LARGEST for term in matrix):
            raise ValueError("Its transform makes it too large.")
        motion = next((each for each in MOTIONS if each in instructions.flags), outer.motion)
        own = {k: v for k, v in given.items() if k in EFFECTS and v not in _NO_EFFECT}
        effects = [Effect(self.sanitizer.attributes(element, own), matrix, motion)] if own else []
        return _Context(
            matrix,
            inherit(outer.style, element),
            (*outer.effects, *effects),
            (*outer.conditions, *instructions.conditions),
            {**outer.colours, **instructions.colours},
            motion,
            outer.depth + 1,
        )

    def _cloned(self, element: Element) -> Element | None:
        """What a `use` repeats, unless that has a viewport, which is left to the renderer."""
        address = element.attributes.get("href", "")
        if element.tag != "use" or not address.startswith("#"):
            return None
        original = self.sanitizer.by_id.get(address[1:])
        return original if original and original.tag not in ("symbol", "svg") else None

    def _lengths(self, element: Element) -> dict[str, float]:
        wholes = dict.fromkeys(_ACROSS, self.view.width) | dict.fromkeys(_DOWN, self.view.height)
        wholes["r"] = ((self.view.width**2 + self.view.height**2) / 2) ** 0.5
        given = element.attributes.items()
        return {k: length(v, wholes[k]) for k, v in given if k in wholes and v != "auto"}

    def _area(self, element: Element) -> Area:
        lengths = self._lengths(element)
        return Area(*(lengths.get(name, 0) for name in Area._fields))

    def _paint(self, element: Element, style: Style) -> dict[str, str]:
        return self.sanitizer.attributes(element, {k: v for k, v in style.items() if k in PAINT})

    def _shape(self, element: Element, style: Style) -> Shape:
        handled = PAINT | TYPE | EFFECTS | {"transform", "display"}
        own = {name: value for name, value in element.attributes.items() if name not in handled}
        own |= {name: str(value) for name, value in self._lengths(element).items()}
        attributes = self._paint(element, style) | self.sanitizer.attributes(element, own)
        return Shape(element.tag, attributes, self.sanitizer.inside(element))

    def _window(self, element: Element, style: Style) -> Window:
        lengths = self._lengths(element)
        radius = lengths.get("rx", lengths.get("ry", 0))
        return Window(_with_room(self._area(element)), radius, style.get("fill", "black"))

    def _texts(
        self, element: Element, context: _Context, instructions: Instructions
    ) -> list[TextBox]:
        self.sanitizer.charge(element, len([*element.walk()]) - 1)
        card = context.matrix.inverse().bounds(CARD.inset(_MARGIN))
        box = self._box_of(element, instructions.box)
        texts = [*read_text(element, context.style, box, card, lambda s: self._paint(element, s))]
        typed = [words.text for text in texts for words in text.words]
        names = [name for text in typed for name in PLACEHOLDER.findall(text)]
        if self._fields:
            for name in names:
                self._fields.key(name)
            # Some editors name a text by its words, so braces alone are no mistake.
            if "{" in element.name and not (names or instructions.key or instructions.colours):
                raise ValueError(f"Its name is not an instruction.{SEMICOLONS}")
        if instructions.key and not names:
            # What is typed there is only a sample.
            first = next((w for w in texts[0].words if w.text.strip()), texts[0].words[0])
            return [texts[0]._replace(words=[first._replace(text=f"{{{instructions.key}}}")])]
        return texts

    def _box_of(self, text: Element, name: str) -> Area | None:
        """The rectangle that a text flows in, in the text's own coordinates."""
        if name:
            for each, matrix in self._transforms.items():
                names = each.id.casefold(), each.label.partition(";")[0].strip().casefold()
                if each.tag == "rect" and name.casefold() in names and self._transforms[text].scale:
                    relative = self._transforms[text].inverse() @ matrix
                    return _with_room(relative.bounds(self._area(each)))
            raise ValueError(f'There is no rectangle called "{name:.60}".')
        shapes = [e for each in text.children if each.tag == "flowRegion" for e in each.children]
        if shape := self.sanitizer.by_id.get(
            local_id(text.attributes.get("shape-inside", "")) or ""
        ):
            shapes.append(shape)
        if not shapes:
            return None
        shape = self._cloned(shapes[0]) or shapes[0]
        if shape.tag != "rect":
            raise ValueError("Text can flow only into a rectangle.")
        area = read_transform(shape.attributes.get("transform", "")).bounds(self._area(shape))
        return _with_room(area.inset(length(text.attributes.get("shape-padding", "0"))))

    @cached_property
    def _transforms(self) -> dict[Element, Matrix]:
        """Each element's transform within the file."""
        matrices = {self._root: IDENTITY}
        for parent in self._root.walk():
            for child in parent.children:
                own = read_transform(child.attributes.get("transform", ""))
                matrices[child] = matrices[parent] @ own
        return matrices


def _with_room(area: Area) -> Area:
    if min(area.width, area.height) < 0.001:
        raise ValueError("Its box has no width or no height.")
    return area
