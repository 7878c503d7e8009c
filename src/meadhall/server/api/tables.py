"""Routes that open a table or a rematch, read a table, and list tables for the lobby."""

from contextlib import suppress
from functools import partial
from typing import Any

from fastapi import Response

from meadhall import games
from meadhall.kernel.capabilities import Schedules
from meadhall.kernel.errors import InputError, unknown
from meadhall.kernel.game import Game
from meadhall.match.state import HUMAN
from meadhall.packs.decks import with_lists
from meadhall.packs.positions.text import settings_in
from meadhall.server.api.dependencies import Anonymous, TableConflict, WithToken, new_router, reply
from meadhall.server.api.schemas.tables import (
    CreatedTable,
    LobbyRequest,
    NewTable,
    Rematch,
    Summary,
    TableCredentials,
    TextView,
    Unreadable,
    WholeTable,
)
from meadhall.server.errors import NoSuchTable
from meadhall.server.limits import MAX_POSITION_BYTES
from meadhall.server.push import messages
from meadhall.server.storage.database import WriteConflict
from meadhall.tables import creation
from meadhall.tables.errors import Refused
from meadhall.tables.open_seats import check_open_seats
from meadhall.tables.table import Table

router = new_router()


@router.post("/tables", response_model=CreatedTable, max_body_size=MAX_POSITION_BYTES)
async def create_table(new: NewTable, context: Anonymous, wait: bool = True) -> Response:
    """Open a table. Its creator gets each `human` seat's token and each `invite` seat's invitation.

    With `wait`, it returns when a person is asked, or after 20 seconds.
    """
    context.admit_table()
    players = games.players_in(new.game, len(new.seats))
    pack = None if new.pack is None else str(await context.packs.find(new.pack))
    if new.pack_of is not None and new.position is None:
        raise InputError("Another table's pack can be used only with a position.")
    asked = await context.threads.run(settings_in, new.position, new.game) if new.position else None
    options = asked.options | new.options if asked else new.options
    game = await context.game(new.game, pack, new.pack_of, players, options)
    _check_schedule(game, new)
    if new.deck_lists:
        game = await context.threads.run(with_lists, game, new.deck_lists)
    create = partial(
        creation.new_table, game, new.seats, new.deadline, new.position, new.typed_dice
    )
    # Reading a long position would hold up every other request.
    table = create() if new.position is None else await context.threads.run(create)
    table.seating.patience, table.clock.schedule = new.patience, new.schedule
    table.seating.hints, table.seating.pack = new.hints, pack
    credentials = creation.issue_credentials(table, new.name)
    check_open_seats(table, new.open_seats or [])
    await context.add_table(table)
    if new.open_seats is not None:
        await context.threads.write(context.services.players.open_tables.add, table, new.open_seats)
    if wait and all(table.match.players[seat] != HUMAN for seat in table.match.waiting):
        await context.services.scheduler.wait_for_bots(table)
    return reply({"id": table.id, "seats": credentials})


def _check_schedule(game: Game[Any], new: NewTable) -> None:
    if new.schedule is None:
        return
    schedules = game.capability(Schedules)
    if schedules is None:
        raise InputError(f"{game.title} has no schedules. Give a deadline instead.")
    if new.schedule not in schedules.SCHEDULES:
        raise InputError(unknown("schedule", new.schedule, list(schedules.SCHEDULES)))
    if new.deadline is not None:
        raise InputError("A table has a schedule or a deadline, not both.")
    if new.typed_dice:
        raise InputError("A table has typed dice or a schedule, not both.")


@router.get("/tables/{table_id}", response_model=WholeTable)
async def get_table(table_id: str, context: WithToken) -> Response:
    """The table as a seat sees it; without a token, as a spectator does."""
    return reply(await context.full_table(table_id))


@router.get("/tables/{table_id}/picture")
async def get_picture(table_id: str, context: WithToken) -> TextView:
    """The caller's view, as text."""
    table = await context.tables.load(table_id)
    viewer = table.seating.viewer(context.token)
    state = table.match.state_for(viewer)
    return TextView(text=state.game.picture(state.view(viewer)))


@router.get("/tables/{table_id}/reference", response_model=dict[str, Any])
async def get_reference(table_id: str, context: Anonymous) -> Response:
    """The cards that this table is played with."""
    table = await context.tables.load(table_id)
    game, pack = table.match.state.game, table.seating.pack
    return reply(await context.packs.reference(game, pack, table_id))


@router.post("/lobby", response_model=list[Summary | Unreadable])
async def list_tables(body: LobbyRequest, context: Anonymous) -> Response:
    """Where each of these tables stands, in the order asked. It changes nothing."""

    def summaries() -> list[messages.Json]:
        found = context.tables.store.load_many([entry.id for entry in body.tables])
        return [_summary(entry, found.get(entry.id, NoSuchTable())) for entry in body.tables]

    return reply(await context.threads.run(summaries))


def _summary(entry: TableCredentials, table: Table | Refused) -> messages.Json:
    try:
        if isinstance(table, Refused):
            raise table
        return messages.summary(table, table.seating.viewer(entry.token))
    except Refused as refusal:
        return {"id": entry.id, "error": refusal.status, "detail": str(refusal)}


@router.post("/tables/{table_id}/rematch")
async def rematch(table_id: str, context: WithToken) -> Rematch:
    """Offer or accept a rematch. Everybody gets the same new table, and keeps seat and token."""
    table = await context.tables.load(table_id, history=True)
    table.seating.seat_of(context.token)
    if not table.match.state.over:
        raise TableConflict(
            "A rematch must wait until this game is over.", await context.full_table(table_id)
        )
    new = creation.rematch_of(table)
    if table.seating.rematch is None:
        context.admit_table()
        with suppress(WriteConflict):
            await context.add_table(new)
        await context.apply(table_id, lambda tx, _: creation.offer_rematch(tx, new.id))
    await context.apply(new.id, creation.accept_rematch)
    return Rematch(id=new.id)
