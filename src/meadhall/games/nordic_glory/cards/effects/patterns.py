"""The patterns of the headings that speak of a change, such as `when this is damaged`."""

from typing import Final, final

from meadhall.games.nordic_glory.cards.effects.selectors import CardFilter, Targets
from meadhall.games.nordic_glory.model import changes
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.constants import NONE
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.script import Frame, Pattern

# Whose change it is, or who caused it
YOU: Final = 0
THE_ENEMY: Final = 1
EITHER: Final = 2
NEITHER: Final = 3


def _is_seat(who: int, frame: Frame, seat: int) -> bool:
    if who == NEITHER or seat == NONE:
        return who == NEITHER and seat == NONE
    return who == EITHER or seat == frame.side(who == THE_ENEMY)


@final
class ChangePattern(Pattern):
    """Matches the changes that meet each of its parts. A part that is None or NONE is not asked.

    `who` is the side that it happens to, and `by` the side that causes it. It must have `flags`.
    """

    def __init__(self, bit: int) -> None:
        super().__init__(bit)
        self.targets: Targets | None = None
        self.cards: CardFilter | None = None
        self.who = NONE
        self.by = NONE
        self.flags = 0
        self.amount = NONE
        self.is_lethal = False

    def matches(self, state: GloryState, frame: Frame, change: Change) -> bool:
        if self.who != NONE and not _is_seat(self.who, frame, change.seat):
            return False
        if self.amount not in (NONE, change.amount) or not self._has_cause(frame, change):
            return False
        if self.is_lethal and change.amount < state.sides[change.seat].defense:
            return False
        cards, targets = self.cards, self.targets
        if cards is not None and change.kind in (changes.PLAY, changes.PLACE):
            return cards.matches(state, frame, change.card)
        if cards is not None:
            return cards.back in (NONE, change.card)
        return targets is None or targets.includes(state, frame, change.subject)

    def _has_cause(self, frame: Frame, change: Change) -> bool:
        if self.by != NONE and not _is_seat(self.by, frame, change.by):
            return False
        # A card's hit has been replaced as a whole before any of it spills over (R55).
        if (
            self.bit == changes.before(changes.DAMAGE)
            and change.has(changes.OVERFLOW)
            and self.flags == changes.BY_CARD
        ):
            return False
        return change.flags & self.flags == self.flags
