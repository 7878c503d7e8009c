"""Prunes the legal options to those that are worth comparing."""

from meadhall.games.nordic_glory.cards.effects.picking import PickTrollSlot
from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.constants import NONE
from meadhall.games.nordic_glory.model.spots import SPOTS, column_of, row_of, seat_of
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import abilities
from meadhall.games.nordic_glory.rules.movement import Movement


def distinct_options(state: GloryState, seat: int) -> list[int]:
    """The legal options, without moves that only reorder a row or repeat another's result."""
    return distinct_among(state, seat, state.options(seat))


def distinct_among(state: GloryState, seat: int, options: list[int]) -> list[int]:
    """`distinct_options`, for a caller that has the legal ones."""
    step = state.steps[-1]
    if isinstance(step, PickTrollSlot):
        return [
            option for option in options if not _is_useless_troll_gift(state, seat, option)
        ] or options
    if not isinstance(step, Movement):
        return options
    kept: list[int] = []
    changes = [NONE]
    for option in options:
        if option == keys.DONE or abilities.is_activation(option):
            kept.append(option)
        elif (change := _row_change_id(state, step, option)) not in changes:
            changes.append(change)
            kept.append(option)
    return kept


def _is_useless_troll_gift(state: GloryState, seat: int, option: int) -> bool:
    """Whether a troll would go to the enemy without ending the game in the giver's favour.

    The evaluation prizes the shield that such a gift destroys, but `bench/trolls.py` finds that
    the gift wins no more games than keeping the troll.
    """
    if seat_of(keys.pick_in(option, seat)) == seat:
        return False
    after = state.clone()
    after.apply(seat, option)
    return after.result is None or after.result[seat] < 1


def _row_change_id(state: GloryState, step: Movement, option: int) -> int:
    """An id shared by moves that put the same shields in each row, or NONE for no change."""
    column = keys.use_in(option) - keys.PLACE
    if column >= 0:
        return (SPOTS + keys.card_in(option)) * SPOTS + state.height(step.seat, column)
    start, end = step.ends(state, option)
    if state.grid[end] is not None:
        return NONE if row_of(start) == row_of(end) else min(start, end) * SPOTS + max(start, end)
    remaining = state.height(step.seat, column_of(start)) - 1
    landing_row = (
        remaining if column_of(start) == column_of(end) else state.height(step.seat, column_of(end))
    )
    return NONE if row_of(start) == remaining == landing_row else -2 - (start * SPOTS + landing_row)
