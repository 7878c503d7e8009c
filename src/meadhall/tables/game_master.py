"""Commands that only a person in the Game Master's seat may give."""

from meadhall.kernel.capabilities import GameMaster
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import is_game_master
from meadhall.kernel.view_types import Correction
from meadhall.match.state import StaleRequest
from meadhall.tables.errors import Forbidden
from meadhall.tables.table import Table
from meadhall.tables.transaction import TableTransaction


def extend(tx: TableTransaction, seat: int, seconds: float) -> None:
    """Extend the open deadline for everybody."""
    _check_game_master(tx.table, seat)
    if tx.clock.allowed() is None:
        raise InputError("This table has no deadlines to extend.")
    if not tx.clock.running:
        raise StaleRequest("The clock starts when everybody has arrived.")
    tx.record(tx.match.note("extension", seat))
    tx.clock.extend(seconds)


def corrections(table: Table, seat: int) -> list[Correction]:
    """List the edits that the Game Master may make now."""
    _check_game_master(table, seat)
    state = table.match.state
    return state.game.require(GameMaster).correction_forms(state)


def correct(tx: TableTransaction, seat: int, correction: str) -> None:
    """Edit the position."""
    _check_game_master(tx.table, seat)
    tx.record(tx.match.correct(seat, correction))


def _check_game_master(table: Table, seat: int) -> None:
    if not is_game_master(table.match.state.game, seat):
        raise Forbidden("Only a Game Master can do that.")
