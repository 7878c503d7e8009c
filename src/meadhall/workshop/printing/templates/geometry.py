"""SVG's lengths and transforms."""

import math
import re
from typing import NamedTuple

from meadhall.packs.components.shapes import Area

NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
LARGEST = 1e7

_LENGTH = re.compile(rf"({NUMBER})(px|pt|pc|mm|cm|in|em|%|)")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_FUNCTION = re.compile(r"(?<![A-Za-z])([A-Za-z]+)\s*\(([^()]*)\)")


class Matrix(NamedTuple):
    """An affine transform, in the order of SVG's `matrix`."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def __matmul__(self, inner: "Matrix") -> "Matrix":
        """The transform that applies `inner`, and then this one."""
        a, b, c, d, *_ = self
        return Matrix(
            a * inner.a + c * inner.b,
            b * inner.a + d * inner.b,
            a * inner.c + c * inner.d,
            b * inner.c + d * inner.d,
            *self.apply(inner.e, inner.f),
        )

    def apply(self, x: float, y: float) -> tuple[float, float]:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    @property
    def scale(self) -> float:
        """By how much it enlarges a length, on average. Zero if it has no inverse."""
        return math.sqrt(abs(self.a * self.d - self.b * self.c))

    def inverse(self) -> "Matrix":
        a, b, c, d, e, f = self
        terms = d, -b, -c, a, c * f - d * e, b * e - a * f
        return Matrix(*(term / (a * d - b * c) for term in terms))

    def bounds(self, area: Area) -> Area:
        """The upright box around a transformed area."""
        x, y, width, height = area
        corners = [self.apply(x + w, y + h) for w in (0, width) for h in (0, height)]
        xs, ys = zip(*corners, strict=True)
        return Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def __str__(self) -> str:
        return f"matrix({' '.join(f'{term:.7g}' for term in self)})"


IDENTITY = Matrix()


def translation(x: float, y: float) -> Matrix:
    return Matrix(e=x, f=y)


def fitting(source: Area, target: Area) -> Matrix:
    """The transform that stretches one area onto another."""
    across, down = target.width / source.width, target.height / source.height
    return Matrix(across, 0, 0, down, target.x - across * source.x, target.y - down * source.y)


def length(text: str, whole: float = 0, em: float = 16) -> float:
    """Read a length in user units, or raise `ValueError`. A percentage is of `whole`."""
    if found := _LENGTH.fullmatch(text.strip().lower()):
        value = float(found[1]) * {**_PIXELS, "em": em, "%": whole / 100}[found[2]]
        if abs(value) < LARGEST:
            return value
    raise ValueError(f'"{text:.40}" is not a length that can be used.')


def numbers(text: str) -> list[float]:
    return [length(number) for number in re.findall(NUMBER, text)]


def read_transform(text: str) -> Matrix:
    """Read a `transform` attribute, or raise `ValueError`."""
    matrix = IDENTITY
    for name, arguments in _FUNCTION.findall(text):
        match name, numbers(arguments):
            case "matrix", terms if len(terms) == 6:
                matrix @= Matrix(*terms)
            case "translate", [x, *y]:
                matrix @= translation(x, sum(y))
            case "scale", [x, *y]:
                matrix @= Matrix(a=x, d=y[0] if y else x)
            case "rotate", [degrees, *centre] if len(centre) in (0, 2):
                across, down = centre or (0, 0)
                cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
                matrix @= Matrix(cos, sin, -sin, cos, across, down) @ translation(-across, -down)
            case "skewX", [degrees]:
                matrix @= Matrix(c=math.tan(math.radians(degrees)))
            case "skewY", [degrees]:
                matrix @= Matrix(b=math.tan(math.radians(degrees)))
            case _:
                raise ValueError(f'Its transform "{text:.60}" cannot be read.')
    return matrix
