"""The seats of a listed table that anybody may take without an invitation."""

from collections.abc import Sequence

from meadhall.kernel.errors import InputError
from meadhall.tables import seat_changes
from meadhall.tables.errors import Forbidden
from meadhall.tables.table import Table
from meadhall.tables.transaction import TableTransaction


def open_seats(table: Table) -> list[int]:
    """The empty seats that may be offered to everybody.

    One that was opened among several people may not: any of them could take it for its secrets.
    """
    people = table.seating.people().items()
    return [seat for seat, occupant in people if not occupant.tokens and occupant.sponsor is None]


def check_open_seats(table: Table, seats: Sequence[int]) -> None:
    """Raise `InputError` unless the table can be listed with these seats."""
    for seat in seats:
        if seat not in open_seats(table):
            raise InputError(
                f"Seat {seat} cannot be offered to everybody. Only an empty seat can, and not one"
                " that was opened during a game with other people, since it has secrets."
            )


def take_open_seat(
    tx: TableTransaction, offered: Sequence[int], name: str | None
) -> tuple[int, str]:
    """Take the first of the offered seats that is still open. Returns it with its token."""
    seats = [seat for seat in open_seats(tx.table) if seat in offered]
    if not seats or tx.match.state.over:
        raise Forbidden("This table has no open seat left. You can watch.")
    return seat_changes.join(tx, tx.seating.people()[seats[0]].new_invitation(), name)
