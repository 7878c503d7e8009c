"""Writes parsed elements as SVG that is safe to render, since it refers to nothing outside it."""

import re
from base64 import b64decode, b64encode
from collections.abc import Mapping
from html import escape
from posixpath import dirname, join, normpath
from urllib.parse import unquote

from meadhall.packs.artwork import embeddable_picture
from meadhall.workshop.printing.templates.svg_parser import MAX_DEPTH, MAX_ELEMENTS, TYPE, Element

_ANY_URL = re.compile(r"url\s*\(", re.IGNORECASE)
_LOCAL_URL = re.compile(r"""url\(\s*["']?#([^"'()\s]+)["']?\s*\)[\w\s#]*""")
_DATA = re.compile(r"data:[^,]*;base64,", re.IGNORECASE)
_OUTSIDE = "A template cannot refer to a file or an address outside its pack"
# resvg reads these only from a `style`.
_ONLY_IN_STYLE = ("mix-blend-mode", "isolation")
# What costs as much to draw as one element.
_PIXELS, _CHARACTERS = 2_000, 1_000
TOO_COMPLEX = (
    f"With its clones and pictures, the template has more than {MAX_ELEMENTS:,} elements'"
    " worth to draw. Simplify it."
)


def tag(name: str, attributes: Mapping[str, object], inside: str = "") -> str:
    """Write one element."""
    written = "".join(f' {key}="{escape(str(value))}"' for key, value in attributes.items())
    return f"<{name}{written}>{inside}</{name}>"


def data_address(picture: bytes) -> str:
    kind = "png" if picture.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{b64encode(picture).decode()}"


def local_id(value: str) -> str | None:
    """The id in a value such as `url(#id)`."""
    found = _LOCAL_URL.fullmatch(value)
    return found[1] if found else None


class Sanitizer:
    """Rewrites one file's elements, and gathers the definitions that they refer to.

    Ids are replaced by ones that begin with `prefix`, so that two files' cannot clash.
    """

    def __init__(self, root: Element, files: Mapping[str, bytes], prefix: str) -> None:
        self.by_id = {each.id: each for each in reversed([*root.walk()]) if each.id}
        self._files = {name.casefold(): contents for name, contents in files.items()}
        self._prefix = prefix
        # By element: its new id, what it costs to draw, and its markup.
        self._defined: dict[Element, tuple[str, int, str]] = {}
        self._open: list[Element] = []
        self._cost = 0

    @property
    def definitions(self) -> str:
        return "".join(markup for *_, markup in self._defined.values())

    def charge(self, element: Element, cost: int = 1) -> None:
        """Count work toward the limit, which clones of clones would soon pass."""
        self._cost += cost
        if self._cost > MAX_ELEMENTS:
            raise element.problem(TOO_COMPLEX)

    def attributes(self, element: Element, given: Mapping[str, str]) -> dict[str, str]:
        """Rewrite some of an element's attributes."""
        safe, style = {}, []
        for name, value in given.items():
            if name == "href":
                safe[name] = self._address(element, value)
            elif _ANY_URL.search(value):
                if (target := local_id(value)) is None:
                    raise element.problem(f"{_OUTSIDE}: {name} is {value:.60}")
                defined = self._define(element, target)
                safe[name] = f"url(#{defined})" if defined else "none"
            elif name in _ONLY_IN_STYLE:
                style.append(f"{name}:{re.sub('[^a-z-]', '', value)}")
            elif name not in TYPE:
                safe[name] = value
                self.charge(element, len(value) // _CHARACTERS)
        return safe | ({"style": ";".join(style)} if style else {})

    def inside(self, element: Element) -> str:
        """The markup of an element's children."""
        return "".join(self._markup(child) for child in element.children if child.tag != "style")

    def _markup(self, element: Element, new_id: str = "") -> str:
        if element.tag in ("text", "flowRoot"):
            raise element.problem("Text in a clip, mask, pattern or symbol must be made a path.")
        if element in self._open or len(self._open) > MAX_DEPTH:
            raise element.problem("This refers to itself, or through too many other elements.")
        self.charge(element)
        self._open.append(element)
        is_link = element.tag == "a"
        given = {k: v for k, v in element.attributes.items() if not (is_link and k == "href")}
        attributes = self.attributes(element, given) | ({"id": new_id} if new_id else {})
        markup = tag("g" if is_link else element.tag, attributes, self.inside(element))
        self._open.pop()
        return markup

    def _define(self, user: Element, target: str) -> str:
        """Add an element to the definitions. Returns its new id, or nothing if there is none."""
        element = self.by_id.get(target)
        if element is None or element.tag == "style":
            return ""
        if element in self._defined:
            self.charge(user, self._defined[element][1])
        else:
            before, new_id = self._cost, f"{self._prefix}{len(self._defined)}-{len(self._open)}"
            markup = self._markup(element, new_id)
            self._defined[element] = new_id, self._cost - before, markup
        return self._defined[element][0]

    def _address(self, element: Element, address: str) -> str:
        if address.startswith("#") and element.tag != "image":
            return f"#{self._define(element, address[1:])}"
        if element.tag not in ("image", "feImage"):
            raise element.problem(f"{_OUTSIDE}: {address:.60}")
        try:
            picture, pixels = embeddable_picture(self._picture(element, address))
        except ValueError as error:
            raise element.problem(str(error)) from None
        self.charge(element, max(pixels // _PIXELS, len(picture) // _CHARACTERS))
        return data_address(picture)

    def _picture(self, element: Element, address: str) -> bytes:
        if start := _DATA.match(address):
            return b64decode(address[start.end() :])
        name = normpath(join(dirname(element.file), unquote(address).replace("\\", "/")))
        if name.casefold() not in self._files:
            advice = "Embed the picture, or put it in the templates folder and link to it there."
            raise ValueError(f"{_OUTSIDE}'s templates: {address:.60}\n{advice}")
        return self._files[name.casefold()]
