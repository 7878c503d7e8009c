"""Parses an untrusted SVG file into elements, keeping only what an allow-list has."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple
from xml.parsers import expat

import tinycss2

from meadhall.kernel.errors import InputError

MAX_ELEMENTS = 20_000
MAX_DEPTH = 40
MAX_STYLE_CHARACTERS = 100_000


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


SHAPES = _words("rect circle ellipse line polyline polygon path image use svg")
_TAGS = SHAPES | _words(
    """g a defs symbol style text tspan flowRoot flowRegion flowPara flowSpan flowDiv clipPath mask
    pattern marker linearGradient radialGradient stop filter feBlend feColorMatrix
    feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap
    feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage
    feMerge feMergeNode feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile
    feTurbulence"""
)
_SKIPPED_TAGS = _words("metadata title desc")
# The properties that an element inherits: those of shapes, and those of text.
PAINT = _words(
    """color fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-linecap
    stroke-linejoin stroke-miterlimit stroke-dasharray stroke-dashoffset paint-order marker-start
    marker-mid marker-end visibility shape-rendering image-rendering"""
)
TYPE = _words(
    """font-family font-size font-weight font-style letter-spacing line-height text-align
    text-anchor text-transform white-space writing-mode font-stretch font-variant font-variant-caps
    baseline-shift text-decoration text-decoration-line"""
)
# The properties that act on an element as a whole.
EFFECTS = _words("opacity clip-path mask filter mix-blend-mode isolation")
_PROPERTIES = (PAINT | TYPE | EFFECTS) | _words(
    """display overflow clip-rule mask-type stop-color stop-opacity flood-color flood-opacity
    lighting-color color-interpolation-filters shape-inside shape-padding inline-size"""
)
_ATTRIBUTES = _PROPERTIES | _words(
    """href transform viewBox preserveAspectRatio x y dx dy z width height rx ry cx cy r x1 y1 x2 y2
    fx fy fr d points offset gradientUnits gradientTransform spreadMethod patternUnits
    patternContentUnits patternTransform clipPathUnits maskUnits maskContentUnits markerUnits
    markerWidth markerHeight refX refY orient filterUnits primitiveUnits in in2 result mode type
    values operator k1 k2 k3 k4 stdDeviation radius scale xChannelSelector yChannelSelector
    baseFrequency numOctaves seed stitchTiles tableValues slope intercept amplitude exponent order
    kernelMatrix divisor bias targetX targetY edgeMode preserveAlpha surfaceScale diffuseConstant
    specularConstant specularExponent azimuth elevation pointsAtX pointsAtY pointsAtZ
    limitingConeAngle"""
)
_SVG = "http://www.w3.org/2000/svg"
_XLINK_HREF = "http://www.w3.org/1999/xlink href"
_ROLE = "http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd role"
# Where Inkscape, Illustrator and Affinity keep the name that a designer types.
_LABELS = (
    "http://www.inkscape.org/namespaces/inkscape label",
    "data-name",
    "http://www.serif.com/ id",
)
_SELECTOR = re.compile(r"[.#]?[\w-]+")
_FONT = re.compile(r"(.*?)([\d.]+(?:px|pt|mm|em|%))(?:\s*/\s*(\S+))?\s+(.+)")


@dataclass(eq=False)
class Element:
    """An element, with its styles merged into its attributes."""

    file: str
    line: int
    tag: str
    id: str = ""
    label: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    content: list["Element | str"] = field(default_factory=list)
    # Whether Inkscape marks this tspan as a line of its own.
    is_line: bool = False

    @property
    def name(self) -> str:
        return self.label or self.id

    @property
    def children(self) -> list["Element"]:
        return [each for each in self.content if isinstance(each, Element)]

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def __str__(self) -> str:
        named = f' "{self.name:.60}"' if self.name else ""
        return f"{self.file}, line {self.line}, <{self.tag:.40}>{named}"

    def problem(self, message: str) -> InputError:
        return InputError(f"{self}\n{message}")

    @contextmanager
    def naming_in_errors(self) -> Iterator[None]:
        """Turn a plain `ValueError` into a problem that names this element."""
        try:
            yield
        except InputError:
            raise
        except ValueError as error:
            raise self.problem(str(error)) from None


def parse_svg(file: str, contents: bytes) -> Element:
    """Parse a file, or raise `InputError`. No entity is expanded, and nothing is fetched."""
    builder = _Builder(file)
    try:
        builder.parser.Parse(contents.lstrip(), True)
    except InputError:
        raise
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise InputError(f"{file}\nThis is not a valid SVG file: {error}.") from None
    return builder.finish()


class _Declaration(NamedTuple):
    # Its rule's place in the file.
    place: int
    name: str
    value: str


class _Builder:
    def __init__(self, file: str) -> None:
        self._file = file
        # None stands for an element that is left out, such as an editor's own settings.
        self._open: list[Element | None] = []
        self._styled: list[tuple[Element, list[str], str]] = []
        self.parser = expat.ParserCreate(namespace_separator=" ")
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = lambda _: self._open.pop()
        self.parser.CharacterDataHandler = self._text
        self.parser.EntityDeclHandler = self._entity

    def _entity(self, *_: object) -> None:
        where = f"{self._file}, line {self.parser.CurrentLineNumber}, <!ENTITY>"
        raise InputError(f"{where}\nA template cannot declare entities. Save it as plain SVG.")

    def _start(self, name: str, given: dict[str, str]) -> None:
        space, _, tag = name.rpartition(" ")
        label = next((given[key] for key in _LABELS if key in given), "").strip()
        line = self.parser.CurrentLineNumber
        element = Element(self._file, line, tag, given.get("id", ""), label)
        if tag == "script" or any(key.lower().startswith("on") for key in given):
            raise element.problem("A template cannot hold a script. Remove it.")
        if len(self._open) >= MAX_DEPTH:
            raise element.problem(f"Elements can be nested at most {MAX_DEPTH} deep.")
        if len(self._styled) >= MAX_ELEMENTS:
            raise element.problem(f"A template can have at most {MAX_ELEMENTS:,} elements.")
        parent = self._open[-1] if self._open else None
        if not self._open and (tag != "svg" or space not in ("", _SVG)):
            raise element.problem("This is not an SVG file.")
        if self._open and (parent is None or space not in ("", _SVG) or tag in _SKIPPED_TAGS):
            self._open.append(None)
            return
        if tag not in _TAGS:
            raise element.problem("A template cannot hold this. Remove it, or make it a path.")
        element.attributes = {key: given[key].strip() for key in given if key in _ATTRIBUTES}
        if _XLINK_HREF in given:
            element.attributes.setdefault("href", given[_XLINK_HREF].strip())
        element.is_line = given.get(_ROLE) == "line"
        self._styled.append((element, given.get("class", "").split(), given.get("style", "")))
        if parent:
            parent.content.append(element)
        self._open.append(element)

    def _text(self, text: str) -> None:
        if self._open and (element := self._open[-1]):
            element.content.append(text)

    def finish(self) -> Element:
        """Apply the style sheets and each element's own style, and return the root."""
        root = self._styled[0][0]
        rules = _rules([each for each in root.walk() if each.tag == "style"])
        for element, classes, style in self._styled:
            for selectors in ([element.tag], {f".{name}" for name in classes}, [f"#{element.id}"]):
                matching = [each for key in selectors for each in rules.get(key, {}).values()]
                element.attributes |= {name: value for _, name, value in sorted(matching)}
            with element.naming_in_errors():
                element.attributes |= _declarations(style)
        return root


def _rules(sheets: list[Element]) -> dict[str, dict[str, _Declaration]]:
    """By selector, the last declaration of each property."""
    rules: dict[str, dict[str, _Declaration]] = {}
    count, room = 0, MAX_STYLE_CHARACTERS
    for sheet in sheets:
        text = "".join(each for each in sheet.content if isinstance(each, str))
        if (room := room - len(text)) < 0:
            raise sheet.problem(f"Styles can have at most {MAX_STYLE_CHARACTERS:,} characters.")
        for rule in tinycss2.parse_stylesheet(text, skip_comments=True, skip_whitespace=True):
            if rule.type != "qualified-rule":
                raise sheet.problem("Only plain rules are read: no @import, @font-face or @media.")
            with sheet.naming_in_errors():
                selectors = _serialized(rule.prelude)
                given = _declarations(_serialized(rule.content))
            declarations = {name: _Declaration(count, name, given[name]) for name in given}
            for selector in map(str.strip, selectors.split(",")):
                if not _SELECTOR.fullmatch(selector):
                    raise sheet.problem(f'"{selector:.40}" is not a plain tag, class or id.')
                rules.setdefault(selector, {}).update(declarations)
            count += 1
    return rules


def _serialized(tokens: object) -> str:
    try:
        return str(tinycss2.serialize(tokens)).strip()
    except (RecursionError, TypeError):
        raise ValueError("This style cannot be read.") from None


@lru_cache(maxsize=256)
def _declarations(style: str) -> dict[str, str]:
    if len(style) > MAX_STYLE_CHARACTERS:
        raise ValueError(f"A style can have at most {MAX_STYLE_CHARACTERS:,} characters.")
    found = {}
    for each in tinycss2.parse_blocks_contents(style, skip_comments=True, skip_whitespace=True):
        if each.type != "declaration":
            continue
        name, value = each.lower_name, _serialized(each.value)
        if name in _PROPERTIES:
            found[name] = value
        elif name == "font" and (font := _FONT.fullmatch(value[:200])):
            found |= {"font-size": font[2], "font-family": font[4]}
            found["line-height"] = font[3] or "normal"
            found["font-weight"] = "".join(re.findall(r"bold|\d00", font[1])[:1]) or "normal"
            found["font-style"] = "italic" if re.search("italic|oblique", font[1]) else "normal"
    return found
