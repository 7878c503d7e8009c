"""The geometry of the two battlefields (§4).

A slot is 0 to 8 on one battlefield, Row 1 first, from its owner's left. A spot is 0 to 17:
a slot on a given side. Rows and columns count from 0 here, and from 1 in words.
"""

from typing import Final

from meadhall.kernel.bitsets import has, set_of

SLOTS: Final = 9
SPOTS: Final = 18
SLOT_KEYS: Final = [f"r{row}c{column}" for row in (1, 2, 3) for column in (1, 2, 3)]


def spot_at(seat: int, slot: int) -> int:
    return seat * SLOTS + slot


def seat_of(spot: int) -> int:
    return 0 if spot < SLOTS else 1


def slot_of(spot: int) -> int:
    return spot if spot < SLOTS else spot - SLOTS


def row_of(spot: int) -> int:
    return slot_of(spot) // 3


def column_of(spot: int) -> int:
    return spot % 3


def in_front_row(spot: int) -> bool:
    return slot_of(spot) < 3


def facing(spot: int) -> int:
    """The spot across from one in Row 1. The mats face each other, so column 1 meets column 3."""
    return spot_at(1 - seat_of(spot), 2 - column_of(spot))


def _share_an_edge(one: int, other: int) -> bool:
    steps = abs(row_of(one) - row_of(other)) + abs(column_of(one) - column_of(other))
    return steps == 1 and seat_of(one) == seat_of(other)


NEIGHBOURS: Final = [
    set_of([other for other in range(SPOTS) if _share_an_edge(one, other)]) for one in range(SPOTS)
]


def adjacent(one: int, other: int) -> bool:
    return has(NEIGHBOURS[one], other)


def slot_key(spot: int) -> str:
    return SLOT_KEYS[slot_of(spot)]


def slot_words(spot: int) -> str:
    return f"Row {row_of(spot) + 1}, column {column_of(spot) + 1}"
