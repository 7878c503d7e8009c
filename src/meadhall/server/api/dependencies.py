"""What every route needs: the request's context, a router, and a fast JSON response."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, TypeVar, TypeVarTuple

from anyio import BrokenWorkerProcess
from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPBearer
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.match.state import StaleRequest
from meadhall.server.api.schemas.errors import ConflictResponse, ErrorResponse, RefusalResponse
from meadhall.server.errors import TooMany
from meadhall.server.limits import RateLimiters
from meadhall.server.push import messages
from meadhall.server.push.updates import TableUpdate
from meadhall.server.service.packs import PackService
from meadhall.server.service.services import Services
from meadhall.server.service.tables import TableService
from meadhall.server.service.threads import ThreadPools
from meadhall.tables.errors import NoToken
from meadhall.tables.table import Table
from meadhall.tables.transaction import TableTransaction

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_ERROR_STATUSES = (400, 401, 403, 404, 408, 413, 429, 500, 503)


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


class TableConflict(Exception):
    """A stale request. Its 409 response has the reason, and the table as it stands."""

    def __init__(self, detail: str, table: messages.Json) -> None:
        self.body = {"detail": detail, "table": table}


class RequestContext:
    """One request's token and address, and its access to the server's services."""

    def __init__(self, request: HTTPConnection, token: str | None) -> None:
        self.services: Services = request.app.state.services
        self.tables: TableService = self.services.tables
        self.threads: ThreadPools = self.services.threads
        self.rates: RateLimiters = self.services.rates
        self.address = address_of(request)
        self.token = token

    @property
    def packs(self) -> PackService:
        return PackService(self.services.pack_store, self.threads, self.run_job)

    async def run_job(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Run work in one of the workshop's processes, within the caller's rate limit."""
        self.rates.edits.count(self.address)
        return await self.run_step(work, *arguments)

    async def run_step(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """The same for one of the many steps of a request that has been counted as a whole."""
        try:
            return await self.services.pools.workshop.run(work, *arguments)
        except (TimeoutError, BrokenWorkerProcess):
            raise TooMany(
                "That takes more time or memory than this server allows. Try it as a command."
            ) from None

    async def game(
        self,
        game: str,
        pack: str | None,
        pack_of: str | None,
        players: int | None = None,
        options: Mapping[str, object] | None = None,
    ) -> Game[Any]:
        """Load a game with a stored pack, or with the pack of the table `pack_of`.

        Anybody may download a table's pack in its record, but may not learn the pack's id.
        """
        if pack_of is None:
            return await self.packs.game(game, pack, players, options)
        played = (await self.tables.load(pack_of)).match.state.game
        if pack is not None or played.id != game:
            raise InputError('"pack_of" names a table of the same game, in place of a "pack".')
        load = self.tables.store.games.with_base_pack
        return await self.threads.run(load, played, players, options or {})

    async def full_table(self, table_id: str) -> messages.Json:
        """Load the whole table, as the caller may see it."""
        table = await self.tables.load(table_id, history=True)
        return messages.full_message(table, table.seating.viewer(self.token))

    async def apply(
        self, table_id: str, command: Callable[[TableTransaction, int], T], *, history: bool = False
    ) -> tuple[TableUpdate, T]:
        """Apply a command for the caller's seat, and start any bots that are then to move."""
        try:
            update, outcome = await self.tables.change(
                table_id, lambda tx: command(tx, tx.seating.seat_of(self.token)), history=history
            )
        except StaleRequest as stale:
            raise TableConflict(str(stale), await self.full_table(table_id)) from None
        self.services.scheduler.schedule(update.table)
        return update, outcome

    async def apply_and_reply(
        self,
        table_id: str,
        command: Callable[[TableTransaction, int], None],
        *,
        history: bool = False,
        brief: bool = False,
    ) -> Response:
        """Apply a command for the caller's seat. Respond with the whole table, or its version."""
        update, _ = await self.apply(table_id, command, history=history)
        if brief:
            return receipt(update, update.before.seating.seat_of(self.token))
        return reply(await self.full_table(table_id))

    def admit_table(self) -> None:
        """Refuse a new table before any work on it, under overload or past the caller's rate."""
        self.tables.overload.check()
        self.rates.new_tables.count(self.address)

    async def add_table(self, table: Table) -> None:
        """Store a new table, and start any bots that are to move."""
        await self.tables.add(table)
        self.services.scheduler.schedule(table)


class _BearerContext(HTTPBearer):
    """Reads the bearer token and builds the context. One dependency is faster than two."""

    async def __call__(self, request: HTTPConnection) -> Any:
        bearer = await super().__call__(request)
        if bearer is None and "authorization" in request.headers:
            raise NoToken
        return RequestContext(request, bearer.credentials if bearer else None)


async def _anonymous_context(request: Request) -> RequestContext:
    return RequestContext(request, None)


WithToken = Annotated[
    RequestContext, Depends(_BearerContext(scheme_name="SeatToken", auto_error=False))
]
# For the routes that take no token.
Anonymous = Annotated[RequestContext, Depends(_anonymous_context)]


def reply(payload: object, status: int = 200) -> Response:
    """Build a JSON response without validating it against a model, since views are large."""
    body = payload if isinstance(payload, bytes) else to_json(payload)
    return Response(body, status, media_type="application/json")


def receipt(update: TableUpdate, seat: int) -> Response:
    """Build the brief reply to a change, which is only the version that a seat has reached."""
    return reply({"version": update.table.version(seat)})


def new_router() -> APIRouter:
    """Create a router under /api that declares the usual error responses."""
    errors: dict[int | str, dict[str, Any]] = {
        **{status: {"model": ErrorResponse} for status in _ERROR_STATUSES},
        409: {"model": ConflictResponse},
        422: {"model": RefusalResponse},
    }
    return APIRouter(prefix="/api", responses=errors)
