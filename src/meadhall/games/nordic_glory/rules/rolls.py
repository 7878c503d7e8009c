"""Lets cards replace, answer and react to the battle dice that have just been rolled (R55)."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import changes
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.proposals import Commit, propose
from meadhall.games.nordic_glory.rules.reactions import announce

_LISTENERS: Final = changes.before(changes.DIE) | changes.after(changes.DIE)


def propose_roll(state: GloryState, seat: int) -> None:
    """Offer cards all of a side's dice. They are off the table until the cards have acted."""
    if state.hears(_LISTENERS):
        side = state.sides[seat]
        batch = [Change(changes.DIE, seat, amount=face) for face in side.dice]
        side.dice = ()
        propose(state, KeepDice(seat, 0, 0), batch)


def propose_reroll(state: GloryState, seat: int, index: int, old_face: int) -> None:
    """Like `propose_roll`, for the one die at `index`."""
    if state.hears(_LISTENERS):
        side = state.sides[seat]
        change = Change(changes.DIE, seat, amount=side.dice[index])
        side.dice = side.dice[:index] + side.dice[index + 1 :]
        propose(state, KeepDice(seat, index, old_face), [change])


@final
class KeepDice(Commit):
    """Puts rolled dice among a side's, at `index`.

    A die whose roll was cancelled shows `old_face` again, or is dropped if that is 0.
    """

    NAME: ClassVar[str] = "keep-dice"

    def __init__(self, seat: int, index: int, old_face: int) -> None:
        self.seat: Final = seat
        self.index: Final = index
        self.old_face: Final = old_face

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.index, self.old_face

    def apply(self, state: GloryState, batch: tuple[Change, ...]) -> None:
        side = state.sides[self.seat]
        faces = [self.old_face if change.is_void() else change.amount for change in batch]
        kept = tuple([face for face in faces if face > 0])
        side.dice = side.dice[: self.index] + kept + side.dice[self.index :]
        for change in batch:
            if not change.is_void():
                announce(state, change)
