"""What only a person in the Game Master's seat may do to a table."""

from meadhall.kernel.capabilities import Correction, GameMaster
from meadhall.kernel.errors import InputError
from meadhall.kernel.game import is_game_master
from meadhall.match.match import Stale
from meadhall.server.errors import Forbidden
from meadhall.server.table import Table


def extend(table: Table, seat: int, seconds: float) -> None:
    _check_master(table, seat)
    if table.clock.allowed() is None:
        raise InputError("This table has no deadlines to extend.")
    if not table.clock.running:
        raise Stale("The clock starts when everybody has arrived.")
    table.match.note("extension", seat)
    table.clock.put_back(seconds)


def corrections(table: Table, seat: int) -> list[Correction]:
    _check_master(table, seat)
    state = table.match.state
    return state.game.require(GameMaster).correction_forms(state)


def correct(table: Table, seat: int, correction: str) -> None:
    _check_master(table, seat)
    table.match.correct(seat, correction)


def _check_master(table: Table, seat: int) -> None:
    if not is_game_master(table.match.state.game, seat):
        raise Forbidden("Only a Game Master can do that.")
