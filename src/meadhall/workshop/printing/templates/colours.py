"""Reads CSS's colours."""

from functools import lru_cache

from tinycss2.color3 import RGBA, parse_color

Colour = tuple[float, float, float, float]


@lru_cache(maxsize=1_000)
def read_colour(text: str) -> Colour | None:
    """A plain colour's red, green, blue and opacity, from 0 to 1. None for anything else."""
    colour = parse_color(text[:100])
    if not isinstance(colour, RGBA):
        return None
    red, green, blue, opacity = (min(max(level, 0), 1) for level in colour)
    return red, green, blue, opacity


def as_hex(colour: Colour) -> str:
    levels = colour[:3] if colour[3] == 1 else colour
    return "#" + bytes(round(level * 255) for level in levels).hex()
