"""Routes for the open lobby: listing a table, and joining one that is listed."""

from contextlib import suppress

from fastapi import Response

from meadhall.server.api.dependencies import Anonymous, WithToken, new_router, reply
from meadhall.server.api.schemas.open_tables import Listing, OpenTable, SitRequest
from meadhall.server.api.schemas.seats import JoinedSeat
from meadhall.tables.errors import Forbidden, Refused
from meadhall.tables.open_seats import take_open_seat
from meadhall.tables.seats import CREATOR

router = new_router()


@router.get("/open-tables", response_model=list[OpenTable])
async def list_open_tables(context: Anonymous) -> Response:
    """The newest of the tables that are listed for anybody to join or watch."""
    return reply(await context.threads.run(context.services.players.open_tables.entries))


@router.get("/tables/{table_id}/listing")
async def get_listing(table_id: str, context: Anonymous) -> Listing:
    """Whether a table is listed, and which seats it offers."""
    offered_seats = context.services.players.open_tables.offered_seats
    table = await context.tables.load(table_id)
    return Listing(open_seats=await context.threads.run(offered_seats, table.id))


@router.post("/tables/{table_id}/listing", status_code=204)
async def set_listing(table_id: str, listing: Listing, context: WithToken) -> None:
    """List a table, which only its maker may do, or take it off the list, which any seat may."""
    table, open_tables = await context.tables.load(table_id), context.services.players.open_tables
    seat = table.seating.seat_of(context.token)
    if listing.open_seats is None:
        return await context.threads.write(open_tables.remove, table_id)
    if table.seating.people()[seat].person != CREATOR:
        raise Forbidden("Only the person who made a table can list it.")
    if table.match.state.over:
        raise Forbidden("A finished game cannot be listed.")
    context.rates.new_tables.count(context.address)
    await context.threads.write(open_tables.add, table, listing.open_seats)


@router.post("/tables/{table_id}/sit")
async def sit(table_id: str, body: SitRequest, context: Anonymous) -> JoinedSeat:
    """Take an open seat at a listed table."""
    context.rates.new_tables.count(context.address)
    offered = (await get_listing(table_id, context)).open_seats
    if offered is None:
        raise Forbidden("This table is not listed. A seat there needs an invitation.")
    update, (seat, token) = await context.tables.change(
        table_id, lambda tx: take_open_seat(tx, offered, body.name)
    )
    # The seat is taken, so its token must be returned whatever becomes of the listing.
    with suppress(Refused):
        note_arrival = context.services.players.open_tables.note_arrival
        await context.threads.write(note_arrival, update.table, offered)
    return JoinedSeat(seat=seat, token=token)
