"""Shields that change sides (R61)."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import changes, keys
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import NONE
from meadhall.games.nordic_glory.model.spots import SLOTS, seat_of
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.grid import REMOVE_PIECES, SETTLE, column_refusal
from meadhall.games.nordic_glory.rules.proposals import propose
from meadhall.games.nordic_glory.text import labels, log, refusals
from meadhall.kernel.duel import opponent
from meadhall.kernel.steps import Choice, Reason, Rule


@final
class ChangeSides(Choice[GloryState]):
    """Asks for the column of a shield that comes over to the seat's side, as for a placement."""

    NAME: ClassVar[str] = "control"

    def __init__(self, seat: int, serial: int) -> None:
        super().__init__(seat)
        self.serial: Final = serial

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.serial

    def is_due(self, state: GloryState) -> bool:
        return _is_across(state, self.seat, self.serial) and state.filled(self.seat) < SLOTS

    def continues(self, state: GloryState) -> bool:
        return True

    def candidates(self, state: GloryState) -> list[int]:
        return keys.COLUMN.every()

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if not keys.COLUMN.has(option):
            return refusals.wrong_kind_of_option(option)
        return column_refusal(state, self.seat, keys.COLUMN.index(option))

    def answer(self, state: GloryState, option: int) -> None:
        start = state.find(self.serial)
        end = state.next_open_spot(self.seat, keys.COLUMN.index(option))
        state.grid[end], state.grid[start] = state.grid[start], None
        log.changed_sides(state, end)
        state.push(SETTLE)

    def _card(self, state: GloryState) -> Card:
        return state.piece(state.find(self.serial)).card

    def question(self, state: GloryState) -> str:
        return f"{self._card(state).name} comes to your side. Pick a column for it."

    def label(self, state: GloryState, option: int) -> str:
        return labels.placing(state, self.seat, self._card(state).number, keys.COLUMN.index(option))


@final
class GiveBack(Rule[GloryState]):
    """Sends a borrowed shield back to a side, or if that is full, to its owner's hand."""

    NAME: ClassVar[str] = "give-back"

    def __init__(self, seat: int, serial: int) -> None:
        self.seat: Final = seat
        self.serial: Final = serial

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.serial

    def run(self, state: GloryState) -> None:
        if state.filled(self.seat) < SLOTS:
            state.push(ChangeSides(self.seat, self.serial))
        elif _is_across(state, self.seat, self.serial):
            propose(
                state, REMOVE_PIECES, [Change(changes.RETURN, opponent(self.seat), self.serial)]
            )


def _is_across(state: GloryState, seat: int, serial: int) -> bool:
    """Whether a piece is in play, on the other side from the seat."""
    spot = state.find(serial)
    return spot != NONE and seat_of(spot) != seat
