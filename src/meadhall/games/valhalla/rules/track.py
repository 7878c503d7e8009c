"""The 36 spaces (§3). A set of spaces is a whole number, with bit n standing for space n."""

from typing import Final

ROW: Final = 12
# Where a ship is before it enters, and where it leaves. No ship is ever on either.
SHORE: Final = 0
GATE: Final = 36


def only(space: int) -> int:
    return 1 << space


def stretch(first: int, last: int) -> int:
    return (2 << last) - (1 << first)


def has(spaces: int, space: int) -> bool:
    return spaces >> space & 1 != 0


def lowest(spaces: int) -> int:
    return (spaces & -spaces).bit_length() - 1


def listed(spaces: int) -> list[int]:
    return [space for space in range(1, GATE) if has(spaces, space)]


def first_run(spaces: int) -> int:
    """The lowest space, and those that follow it without a gap."""
    return spaces & ~(spaces + (spaces & -spaces))


def runs(spaces: int) -> list[list[int]]:
    found = []
    while spaces != 0:
        run = first_run(spaces)
        found.append(listed(run))
        spaces -= run
    return found


FIRST_ROW: Final = stretch(1, ROW)
THIRD_ROW: Final = stretch(2 * ROW + 1, GATE - 1)
