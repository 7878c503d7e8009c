"""Changes: the game events that cards can replace, answer and react to (R53 to R57)."""

from typing import Any, ClassVar, Final, final

from meadhall.games.nordic_glory.model.constants import NONE
from meadhall.kernel.steps import Step

# Snapshots store these numbers: add to the list, and never renumber it.
DAMAGE: Final = 0
HEAL: Final = 1
DESTROY: Final = 2
RETURN: Final = 3
PLACE: Final = 4
MOVE: Final = 5
PICK: Final = 6
PLAY: Final = 7
DRAW: Final = 8
DISCARD: Final = 9
DIE: Final = 10
RUNE_ROLL: Final = 11
RUNE: Final = 12
BATTLE: Final = 13

# Flags
BY_CARD: Final = 1
IN_BATTLE: Final = 2
IGNORES_DR: Final = 4
OVERFLOW: Final = 8
DEPLETED: Final = 16
CANCELLED: Final = 32
SENT_BACK: Final = 64  # A card whose play was cancelled returns to the hand.

# A listener mask has a bit before each kind of change, a bit after it, and these three.
MOMENTS: Final = 1 << 32
LAST_ROLL_MOMENT: Final = 1 << 33
ABILITIES: Final = 1 << 34


def before(kind: int) -> int:
    """The bit of the listeners that hear of a change while it can still be altered."""
    return 1 << kind


def after(kind: int) -> int:
    """The bit of the listeners that hear of a change once it has happened."""
    return 1 << (16 + kind)


def jarl_entity(seat: int) -> int:
    """The number that stands for a Jarl where a serial stands for a piece."""
    return -1 - seat


@final
class Change(Step[Any]):
    """One event, proposed or done. It is immutable, and holds only public facts.

    `seat` is the side that it happens to, and `by` the side that causes it or NONE. `subject` is a
    piece's serial, a `jarl_entity` or 0. `card` is the card that is played or about to be placed,
    or the back of one that is drawn or has been discarded. It is a `Step` only so that steps can
    hold it in a snapshot.
    """

    NAME: ClassVar[str] = "change"

    def __init__(
        self,
        kind: int,
        seat: int,
        subject: int = 0,
        amount: int = 0,
        by: int = NONE,
        flags: int = 0,
        card: int = NONE,
    ) -> None:
        self.kind: Final = kind
        self.seat: Final = seat
        self.subject: Final = subject
        self.amount: Final = amount
        self.by: Final = by
        self.flags: Final = flags
        self.card: Final = card

    def fields(self) -> tuple[object, ...]:
        return self.kind, self.seat, self.subject, self.amount, self.by, self.flags, self.card

    def has(self, flags: int) -> bool:
        return self.flags & flags != 0

    def is_void(self) -> bool:
        """Whether nothing is left of it to replace or answer."""
        is_nothing = self.amount <= 0 and self.kind in (DAMAGE, HEAL, DRAW, DISCARD)
        return is_nothing or self.has(CANCELLED)

    def with_flags(self, flags: int) -> "Change":
        flags |= self.flags
        return Change(self.kind, self.seat, self.subject, self.amount, self.by, flags, self.card)

    def with_amount(self, amount: int) -> "Change":
        return Change(self.kind, self.seat, self.subject, amount, self.by, self.flags, self.card)

    def with_subject(self, seat: int, subject: int) -> "Change":
        return Change(self.kind, seat, subject, self.amount, self.by, self.flags, self.card)
