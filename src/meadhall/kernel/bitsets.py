"""A set of small numbers, such as cards or spaces, as one integer with a bit for each.

It never changes, so a copy of a state shares it, and `&`, `|` and `^` act on a whole set at once.
"""


def only(number: int) -> int:
    return 1 << number


def set_of(numbers: list[int]) -> int:
    found = 0
    for number in numbers:
        found |= 1 << number
    return found


def has(bits: int, number: int) -> bool:
    return bits >> number & 1 != 0


def lowest(bits: int) -> int:
    """Return the smallest member, or -1. Hot loops walk a set with this, to build no list."""
    return (bits & -bits).bit_length() - 1


def members(bits: int) -> list[int]:
    """List the members in rising order."""
    listed: list[int] = []
    while bits:
        listed.append(lowest(bits))
        bits &= bits - 1
    return listed
