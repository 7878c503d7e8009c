"""The 36 spaces (§3). A set of spaces is a bitset."""

from typing import Final

from meadhall.kernel.bitsets import members

ROW: Final = 12
# Where a ship is before it enters, and where it leaves. No ship is ever on either.
SHORE: Final = 0
GATE: Final = 36


def space_range(first: int, last: int) -> int:
    """The bitset of the spaces from `first` to `last`, both included."""
    return (2 << last) - (1 << first)


def first_run(spaces: int) -> int:
    """The bitset of the lowest space, and of those that follow it without a gap."""
    return spaces & ~(spaces + (spaces & -spaces))


def runs(spaces: int) -> list[list[int]]:
    """Split a bitset into its runs of consecutive spaces."""
    found = []
    while spaces != 0:
        run = first_run(spaces)
        found.append(members(run))
        spaces -= run
    return found


FIRST_ROW: Final = space_range(1, ROW)
THIRD_ROW: Final = space_range(2 * ROW + 1, GATE - 1)
