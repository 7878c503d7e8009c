"""Opening a table, and playing at it."""

from contextlib import suppress
from functools import cache
from typing import Any

from fastapi import Response

from meadhall import games
from meadhall.bots import bot_labels
from meadhall.kernel.capabilities import Schedules
from meadhall.kernel.errors import InputError, unknown
from meadhall.kernel.game import Game
from meadhall.match.state import HUMAN
from meadhall.packs.capabilities import Sheets
from meadhall.server.api.dependencies import Anonymous, WithToken, new_router, reply
from meadhall.server.api.schemas.games import Game as GameEntry
from meadhall.server.api.schemas.moves import Answer, StrikeRequest
from meadhall.server.api.schemas.tables import (
    CreatedTable,
    LobbyRequest,
    NewTable,
    Summary,
    TableCredentials,
    TextView,
    Unreadable,
    Update,
    WholeTable,
)
from meadhall.server.api.tools import tools_of
from meadhall.server.errors import NoSuchTable
from meadhall.server.push import messages
from meadhall.tables import creation, moves
from meadhall.tables.errors import Refused
from meadhall.tables.table import Table
from meadhall.workshop.decks import with_lists

router = new_router()


def _offer(game: Game[Any]) -> dict[str, Any]:
    bots = [{"name": name, "label": label} for name, label in bot_labels().items()]
    extras = {"tools": tools_of(game.id), "has_sheets": game.has(Sheets)}
    return game.describe() | {"bots": bots} | extras


@cache
def _catalogue() -> list[dict[str, Any]]:
    return [_offer(games.load(game)) for game in games.game_ids()]


@router.post("/tables/{table_id}/moves", response_model=Update | WholeTable)
async def make_move(
    table_id: str, answer: Answer, visit: WithToken, frames: bool = False, wait: bool = True
) -> Response:
    """Answer a prompt. The move is stored before this returns.

    If `key` or one of `then` is refused, nothing is stored.

    With `wait`, it returns when the bots have replied too, or after 20 seconds. With `frames`,
    each event has the view just after it.
    """
    change, _ = await visit.act(
        table_id, lambda tx, seat: moves.answer(tx, seat, answer.prompt, answer.key, answer.then)
    )
    table = change.table
    seat = table.seating.seat_of(visit.token)
    if wait and seat not in table.match.waiting and await visit.server.steward.replies(table):
        # The move itself is safe, so a failure from here on must not be reported as its own.
        with suppress(Refused):
            later = await visit.hall.catch_up(table)
            later.table.seating.seat_of(visit.token)
            change = change.and_then(later)
    return reply(change.message(seat, frames))


@router.get("/games", response_model=list[GameEntry])
def list_games() -> Response:
    """The games on offer, with their options, bots and tools."""
    return reply(_catalogue())


@router.get("/packs/{pack}/game", response_model=GameEntry)
async def get_game(pack: str, visit: Anonymous) -> Response:
    """A game as `/api/games` lists it, but with a stored pack's decks and names."""
    version = await visit.hall.run(visit.shelf.find, pack)
    return reply(_offer(await visit.game(version.game, str(version))) | {"pack": str(version)})


@router.post("/tables", response_model=CreatedTable)
async def create_table(new: NewTable, visit: Anonymous, wait: bool = True) -> Response:
    """Open a table. Its creator gets each `human` seat's token and each `invite` seat's invitation.

    With `wait`, it returns when a person is asked, or after 20 seconds.
    """
    visit.server.new_tables.count(visit.address)
    players = games.players_in(new.game, len(new.seats))
    pack = None if new.pack is None else str(await visit.hall.run(visit.shelf.find, new.pack))
    game = await visit.game(new.game, pack, players, new.options)
    _check_schedule(game, new)
    if new.deck_lists:
        game = await visit.hall.run(with_lists, game, new.deck_lists)
    table = creation.new_table(game, new.seats, new.deadline, new.position, new.typed_dice)
    table.seating.patience, table.clock.schedule = new.patience, new.schedule
    table.seating.hints, table.seating.pack = new.hints, pack
    passes = creation.issue_credentials(table, new.name)
    await visit.add(table)
    if wait and all(table.match.players[seat] != HUMAN for seat in table.match.waiting):
        await visit.server.steward.replies(table)
    return reply({"id": table.id, "seats": passes})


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


@router.get("/tables/{table_id}", response_model=WholeTable)
async def get_table(table_id: str, visit: WithToken) -> Response:
    """The table as a seat sees it; without a token, as a spectator does."""
    return reply(await visit.look(table_id))


@router.get("/tables/{table_id}/picture")
async def get_picture(table_id: str, visit: WithToken) -> TextView:
    """The caller's view, as text."""
    table = await visit.hall.load(table_id)
    viewer = table.seating.viewer(visit.token)
    state = table.match.state_for(viewer)
    return TextView(text=state.game.picture(state.view(viewer)))


@router.get("/tables/{table_id}/reference", response_model=dict[str, Any])
async def get_reference(table_id: str, visit: Anonymous) -> Response:
    """The cards that this table is played with."""
    table = await visit.hall.load(table_id)
    return reply(await visit.reference(table.match.state.game, table.seating.pack))


@router.post("/tables/{table_id}/undo", response_model=WholeTable)
async def undo(table_id: str, visit: WithToken) -> Response:
    """Take back the seat's last move, while `can_undo` is true."""
    return await visit.act_and_look(table_id, moves.undo)


@router.post("/tables/{table_id}/strike", response_model=WholeTable)
async def strike(table_id: str, entry: StrikeRequest, visit: WithToken) -> Response:
    """Take one entry out of the seat's open sealed order, and keep the rest."""
    return await visit.act_and_look(
        table_id, lambda tx, seat: moves.strike(tx, seat, entry.prompt, entry.key)
    )


@router.post("/tables/{table_id}/clear", response_model=WholeTable)
async def clear(table_id: str, visit: WithToken) -> Response:
    """Start the seat's sealed order again, while `can_clear` is true."""
    return await visit.act_and_look(table_id, moves.clear)


@router.post("/tables/{table_id}/resign", response_model=WholeTable)
async def resign(table_id: str, visit: WithToken) -> Response:
    """Lose the game. Where other people can play on, a bot takes the seat instead."""
    change, _ = await visit.act(table_id, moves.resign)
    if not change.table.match.state.over:
        visit.token = None
    return reply(await visit.look(table_id))


@router.post("/lobby", response_model=list[Summary | Unreadable])
async def list_tables(holdings: LobbyRequest, visit: Anonymous) -> Response:
    """Where each of these tables stands, in the order asked. It changes nothing."""

    def summaries() -> list[messages.Json]:
        found = visit.hall.store.load_many([held.id for held in holdings.tables])
        return [_summary(held, found.get(held.id, NoSuchTable())) for held in holdings.tables]

    return reply(await visit.hall.run(summaries))


def _summary(held: TableCredentials, table: Table | Refused) -> messages.Json:
    try:
        if isinstance(table, Refused):
            raise table
        return messages.summary(table, table.seating.viewer(held.token))
    except Refused as refusal:
        return {"id": held.id, "error": refusal.status, "detail": str(refusal)}
