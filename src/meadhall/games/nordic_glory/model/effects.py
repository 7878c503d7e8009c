"""Lasting effects: what a card or rune leaves in force until it expires (R41, R42)."""

from typing import Final, final

# Snapshots store these numbers: add to the list, and never renumber it.
# On one shield:
SET_ATTACK: Final = 0
DOUBLE_ATTACK: Final = 1
HALVE_ATTACK: Final = 2
ADD_ATTACK: Final = 3
SET_DEFENSE: Final = 4
DOUBLE_DEFENSE: Final = 5
HALVE_DEFENSE: Final = 6
ADD_DEFENSE: Final = 7
SET_ELEMENT: Final = 8
SECOND_ELEMENT: Final = 9
SET_ENHANCEMENT: Final = 10
DR: Final = 11
CAP: Final = 12
CAGED: Final = 13
GRANT: Final = 14  # The value is how far the granted move reaches.
ATTACHED: Final = 15  # The card itself lies on the shield. The value is the turn it was played.
COURAGEOUS: Final = 16
LOVED: Final = 17
AT_PEACE: Final = 18
STRONG: Final = 19
# On one side:
TOTAL: Final = 20
EXTRA_DICE: Final = 21
DOUBLE_DICE: Final = 22
RITUAL_PLAYS: Final = 23
ELEMENT_PLAYS: Final = 24
PREDICTION: Final = 25  # The value is 1 for higher and -1 for lower.
IN_FORCE: Final = 26  # A spent ritual whose standing lines and triggers still hold.
DELAYED: Final = 27  # The value says which of the card's triggers waits for its phase.

# More on one shield:
SET_RUNE: Final = 28
KEYWORD: Final = 29  # The value is a `keyword_value`.
SILENCED: Final = 30
EXCHANGED: Final = 31
CONTROLLED: Final = 32  # The value is the side that it goes back to.
UNPICKABLE: Final = 33
UNTARGETABLE: Final = 34
MUST_TARGET: Final = 35
NO_OVERFLOW: Final = 36
# More on one side:
NO_RITUALS: Final = 37
NO_ELEMENTS: Final = 38
NO_PLACING: Final = 39
ANY_ROW: Final = 40
LOWER_WINS: Final = 41
DOUBLE_TOTAL: Final = 42
LAST_KIND: Final = DOUBLE_TOTAL

# Time is counted in phases. These two are later than any game lasts.
WHILE_ATTACHED: Final = 1_000_000
FOR_GOOD: Final = 1_000_001

# Limits far past real play, which stop a card that reads its own result from growing for ever.
LARGEST: Final = 9_999
MOST_EFFECTS: Final = 300


def bounded(value: int) -> int:
    """Clamp a value to within `LARGEST` of zero."""
    return max(-LARGEST, min(LARGEST, value))


def keyword_value(keyword: int, number: int) -> int:
    """Combine a keyword and its N, as in Regenerate 2, into one number."""
    return keyword * (LARGEST + 1) + max(0, number)


def keyword_in(value: int) -> int:
    return value // (LARGEST + 1)


def number_in(value: int) -> int:
    return value % (LARGEST + 1)


@final
class Effect:
    """One lasting change to a shield or a side. It is immutable.

    `seat` is the side that it affects, or for an effect on a shield, who made it. `source`
    identifies one play of a card. `shield` is a piece's serial, or 0. It holds from the phase
    `since` to the end of the phase `until`. `row` limits DR to one row.
    """

    def __init__(
        self,
        kind: int,
        value: int,
        card: int,
        seat: int,
        source: int,
        shield: int,
        until: int,
        since: int = 0,
        row: int = -1,
    ) -> None:
        self.kind: Final = kind
        self.value: Final = value
        self.card: Final = card
        self.seat: Final = seat
        self.source: Final = source
        self.shield: Final = shield
        self.until: Final = until
        self.since: Final = since
        self.row: Final = row
