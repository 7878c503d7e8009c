"""Creates new tables and rematches."""

import secrets
from collections.abc import Sequence
from typing import Any

from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.kernel.pack import digest
from meadhall.match.clock import Clock, Deadline
from meadhall.match.match import Match
from meadhall.match.state import HUMAN
from meadhall.tables.seats import CREATOR, Occupant, Seating
from meadhall.tables.table import INVITE, Table
from meadhall.tables.transaction import TableTransaction


def table_for(match: Match, deadline: Deadline | None = None) -> Table:
    """Create a table for a match. One person holds all its human seats, with no tokens yet."""
    sitters = [
        Occupant(person=CREATOR, arrived=True) if p == HUMAN else None for p in match.players
    ]
    clock, versions = Clock.new(len(sitters), deadline), [0] * (len(sitters) + 1)
    return Table(secrets.token_hex(12), match, Seating(sitters=sitters), clock, 0, versions)


def new_table(
    game: Game[Any],
    seats: Sequence[str],
    deadline: Deadline | None,
    position: str | None = None,
    typed_dice: bool = False,
) -> Table:
    """Create a table with a new match, and reserve each `invite` seat for another person."""
    if typed_dice and deadline:
        raise InputError("A table has typed dice or a deadline, not both.")
    players = [HUMAN if player == INVITE else player for player in seats]
    match = Match.start(game, players, plays_bots=False, position=position, typed_dice=typed_dice)
    table = table_for(match, deadline)
    for seat, player in enumerate(seats):
        if player == INVITE:
            table.seating.reserve(seat)
    return table


def issue_credentials(table: Table, name: str | None = None) -> list[dict[str, str | None]]:
    """Issue a token for each of the creator's seats, and an invitation for each reserved one."""
    credentials: list[dict[str, str | None]] = [{"token": None} for _ in table.seating.sitters]
    for seat, occupant in table.seating.people().items():
        if occupant.arrived:
            occupant.name, credentials[seat]["token"] = name, occupant.new_token()
        else:
            credentials[seat]["invitation"] = occupant.new_invitation()
    return credentials


def rematch_of(old: Table) -> Table:
    """Create a table with the same seats, tokens and settings. Its id is the same each time.

    It starts from the same position too, so `old` must have its history.
    """
    match, people = old.match, old.seating.people()
    position = next((move.key for move in old.history if move.type == "position"), None)
    players = [HUMAN if seat in people else player for seat, player in enumerate(match.players)]
    typed_dice = match.progress.typed_dice
    table = new_table(match.state.game, players, old.clock.deadline, position, typed_dice)
    table.id = digest([match.progress.seed, "rematch"])[:24]
    table.seating.patience, table.clock.schedule = old.seating.patience, old.clock.schedule
    table.seating.hints, table.seating.pack = old.seating.hints, old.seating.pack
    for seat, occupant in people.items():
        table.seating.sitters[seat] = Occupant(
            person=occupant.person,
            sponsor=occupant.sponsor,
            name=occupant.name,
            tokens=occupant.tokens,
        )
    return table


def offer_rematch(tx: TableTransaction, table_id: str) -> None:
    """Tell everybody at the old table the id of the new one."""
    tx.seating.rematch = table_id
    tx.notify_all()


def accept_rematch(tx: TableTransaction, seat: int) -> None:
    """At the new table, mark all of this person's seats as taken up."""
    for own in tx.seating.seats_with(seat):
        tx.seating.people()[own].arrived = True
    tx.notify_all()
