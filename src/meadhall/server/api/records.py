"""Routes for a game's log, its replay and its record."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, Literal, Self

from anyio import BrokenWorkerProcess
from fastapi import Query, Request, Response

from meadhall.kernel.capabilities import DeckLists, PositionWriter
from meadhall.kernel.errors import InputError
from meadhall.match.history import Input, StoredEvent
from meadhall.match.play_on import as_known_to, resumable_state
from meadhall.match.record import record_for
from meadhall.match.replay import watch
from meadhall.server.api.dependencies import Anonymous, RequestContext, WithToken, new_router, reply
from meadhall.server.api.schemas.records import Log, OpenedRecord, ReplayPage, ResumedPosition
from meadhall.server.limits import MAX_UPLOAD_BYTES
from meadhall.server.push import messages
from meadhall.server.service.record_import import UNPLAYABLE, check_upload
from meadhall.tables.errors import Forbidden
from meadhall.tables.table import Table

router = new_router()


ViewerParameter = Annotated[
    int | Literal["spectator", "all"] | None,
    Query(description="By default the caller's. Another seat's, or all, must wait for the end."),
]


@dataclass
class PointOfView:
    """A table's history as one viewer saw it, or with everything shown."""

    table: Table
    viewer: int | None
    sees_all: bool

    @classmethod
    async def of(cls, table_id: str, context: RequestContext, seat: ViewerParameter) -> Self:
        table = await context.tables.load(table_id, history=True)
        own = table.seating.viewer(context.token)
        if not (table.match.state.over or seat in (None, own, "spectator")):
            raise Forbidden("Until the game is over, you can replay only what you saw.")
        if isinstance(seat, int):
            table.check_seat(seat)
            return cls(table, seat, False)
        return cls(table, own if seat is None else None, seat == "all")

    def history(self) -> Sequence[Input]:
        return self.table.match.history_for(self.viewer, self.table.history)

    def shows(self, event: StoredEvent) -> bool:
        return not event.is_redacted() if self.sees_all else event.is_visible_to(self.viewer)

    def log(self) -> list[StoredEvent]:
        return [event for move in self.history() for event in move.events if self.shows(event)]

    def frames(self, steps: range, pictures: bool) -> list[messages.Json]:
        game, frames = self.table.match.state.game, []
        for event, position, exact in watch(game, self.history(), self.shows, steps):
            view = position.view(self.viewer)
            views = list(map(position.view, range(game.seats))) if self.sees_all else None
            picture = "\n\n".join(map(game.picture, views or [view])) if pictures else None
            shown = {"view": view, "views": views, "picture": picture, "exact": exact}
            frames.append(event.as_json() | shown)
        return frames

    def position(self, step: int) -> ResumedPosition:
        """Write the position at a step, with nothing in it that this viewer could not know."""
        game = self.table.match.state.game
        writer = game.require(PositionWriter)
        self._check_decks_are_open()
        state = resumable_state(game, self.history(), self.shows, step)
        status, is_guessed = state.view(None)["status"], game.has_secrets and not self.sees_all
        if is_guessed:
            state = as_known_to(state, self.viewer, Random())
        return ResumedPosition(text=writer.write(state), status=status, is_guessed=is_guessed)

    def _check_decks_are_open(self) -> None:
        """Refuse where dealing again would show which cards a position's author gave a seat."""
        table, state = self.table, self.table.match.state
        is_laid_out = any(move.type == "position" for move in table.history[:1])
        is_secret = is_laid_out and state.game.has(DeckLists) and not state.over
        if is_secret and not table.is_creator_alone(self.viewer):
            raise Forbidden(
                "This game began from a position, whose decks are hidden until it ends."
            )


@router.get("/tables/{table_id}/log", response_model=Log)
async def get_log(table_id: str, context: WithToken, seat: ViewerParameter = None) -> Response:
    """The whole of one log, without views."""
    perspective = await PointOfView.of(table_id, context, seat)
    return reply({"log": [event.as_json() for event in perspective.log()]})


@router.get("/tables/{table_id}/replay", response_model=ReplayPage)
async def replay(
    table_id: str,
    context: WithToken,
    seat: ViewerParameter = None,
    start: Annotated[int, Query(ge=0, le=10**9)] = 0,
    count: Annotated[int, Query(ge=0, le=100)] = 50,
    pictures: bool = False,
) -> Response:
    """Events `start` and on of one log, counted from 0, each with the view just after it."""
    perspective = await PointOfView.of(table_id, context, seat)
    frames = await context.threads.run(perspective.frames, range(start, start + count), pictures)
    return reply({"length": len(perspective.log()), "start": start, "frames": frames})


@router.get("/tables/{table_id}/position")
async def get_position(
    table_id: str,
    context: WithToken,
    seat: ViewerParameter = None,
    step: Annotated[
        int, Query(ge=1, le=10**9, description="How many events of that log. By default, all.")
    ] = 10**9,
) -> ResumedPosition:
    """A position from which to play on. Unless `seat` is all, its secrets are dealt again."""
    perspective = await PointOfView.of(table_id, context, seat)
    return await context.threads.run(perspective.position, step)


@router.get("/tables/{table_id}/record", response_model=dict[str, Any])
async def download_record(table_id: str, context: WithToken) -> Response:
    """The game's record. During play it holds only what the viewer may know."""
    table = await context.tables.load(table_id, history=True)
    match, viewer = table.match, table.seating.viewer(context.token)
    state, history = match.state_for(viewer), match.history_for(viewer, table.history)
    record = record_for(viewer, state, match.players, history)
    record.names = [occupant.name if occupant else None for occupant in table.seating.sitters]
    headers = {"Content-Disposition": f'attachment; filename="{state.game.id}-{table.id}.json"'}
    text = await context.threads.run(record.dumps)
    return Response(text, media_type="application/json", headers=headers)


_RECORD_BODY = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.post(
    "/records",
    response_model=OpenedRecord,
    max_body_size=MAX_UPLOAD_BYTES,
    openapi_extra={"requestBody": _RECORD_BODY},
)
async def open_record(request: Request, context: Anonymous) -> Response:
    """Make a table of a record, to replay it or to play on. The sender holds its human seats."""
    context.admit_table()
    try:
        checked = await context.services.pools.records.run(check_upload, await request.body())
    except TimeoutError:
        raise InputError("This record takes too long to check.") from None
    except BrokenWorkerProcess:
        raise InputError(UNPLAYABLE) from None
    if isinstance(checked, dict):
        return reply({"table": None, "differs_from": None, "excerpt": checked})
    table, credentials = await context.threads.run(checked.table)
    await context.add_table(table)
    results = context.services.players.results
    await context.threads.write(results.store.mark_unrated, table.id, "record")
    created = {"id": table.id, "seats": credentials}
    return reply({"table": created, "differs_from": checked.differs_from, "excerpt": None})
