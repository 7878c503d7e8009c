"""Helpers for games of two seats."""

from typing import Final

# Of any length, since mypyc can take a final pair of floats for one that was never set.
DRAWN: Final[tuple[float, ...]] = (0.5, 0.5)


def opponent(seat: int) -> int:
    return 1 - seat


def won_by(seat: int) -> tuple[float, float]:
    return (1.0, 0.0) if seat == 0 else (0.0, 1.0)
