"""What every route needs: the running server, the caller's token, and a way to act for a seat."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Annotated, Any, TypeVar, TypeVarTuple

from anyio import BrokenWorkerProcess
from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPBearer
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from meadhall.kernel.game import Game
from meadhall.match.state import StaleRequest
from meadhall.server.api.schemas.errors import ConflictResponse, ErrorResponse, RefusalResponse
from meadhall.server.errors import TooMany
from meadhall.server.limits import Limits, RateLimiter
from meadhall.server.push import messages
from meadhall.server.service.process_pool import ProcessPool
from meadhall.server.service.scheduler import Scheduler
from meadhall.server.service.tables import TableService
from meadhall.server.storage.packs import PackStore
from meadhall.server.storage.tables import TableStore
from meadhall.tables.errors import NoToken
from meadhall.tables.table import Table
from meadhall.tables.transaction import TableTransaction

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_PROBLEMS = (400, 401, 403, 404, 408, 413, 429, 500, 503)


class Server:
    def __init__(self, store: TableStore, limits: Limits) -> None:
        self.limits = limits
        self.hall = TableService(store, limits)
        self.workers = ProcessPool(limits.workers, limits.bot_seconds)
        # A queue of its own, so that no bot waits for a designer.
        self.workshop = ProcessPool(limits.workshop_workers, limits.workshop_seconds)
        self.shelf = PackStore(store)
        self.steward = Scheduler(self.hall, self.workers)
        self.requests = RateLimiter(limits.requests_per_minute, "requests")
        self.new_tables = RateLimiter(limits.tables_per_minute, "new tables")
        self.remarks = RateLimiter(limits.chat_per_minute, "messages")
        self.counsel = RateLimiter(limits.counsel_per_minute, "requests for hints and analysis")
        self.prints = RateLimiter(limits.prints_per_minute, "requests to print")
        self.edits = RateLimiter(limits.edits_per_minute, "requests of the workshop")
        self.saves = RateLimiter(limits.saves_per_minute, "packs and pictures")
        self.sockets: Counter[str] = Counter()


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


class TableConflict(Exception):
    """Its sender is told why, and is sent the table as it stands."""

    def __init__(self, detail: str, table: messages.Json) -> None:
        self.body = {"detail": detail, "table": table}


class RequestContext:
    """One request, made with a seat's token or with none."""

    def __init__(self, request: HTTPConnection, token: str | None) -> None:
        self.server: Server = request.app.state.server
        self.hall: TableService = self.server.hall
        self.shelf: PackStore = self.server.shelf
        self.address = address_of(request)
        self.token = token

    async def game(
        self,
        game: str,
        pack: str | None = None,
        players: int | None = None,
        options: Mapping[str, object] | None = None,
    ) -> Game[Any]:
        return await self.hall.run(self.shelf.game, game, pack, players, options or {})

    async def artwork(self, pack: str | None) -> dict[str, bytes]:
        """A stored pack's pictures, by card."""
        if pack is None:
            return {}
        shelf = self.shelf
        return await self.hall.run(lambda: shelf.pictures(shelf.artwork(shelf.find(pack))))

    async def reference(self, game: Game[Any], pack: str | None) -> messages.Json:
        """The game's own, in which a card gains the address of any `artwork`."""
        reference, shelf = dict(game.reference()), self.shelf
        artwork = await self.hall.run(lambda: shelf.artwork(shelf.find(pack))) if pack else {}
        for card, digest in artwork.items():
            reference["cards"][card]["artwork"] = f"/api/pictures/{digest}"
        return reference

    async def in_workshop(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        self.server.edits.count(self.address)
        try:
            return await self.server.workshop.run(work, *arguments)
        except (TimeoutError, BrokenWorkerProcess):
            raise TooMany(
                "That takes longer than this server allows. A command can do it."
            ) from None

    async def look(self, table_id: str) -> messages.Json:
        table = await self.hall.load(table_id, history=True)
        return messages.whole(table, table.seating.viewer(self.token))

    async def act(
        self, table_id: str, command: Callable[[TableTransaction, int], T], *, history: bool = False
    ) -> tuple[messages.TableUpdate, T]:
        """Change a table for the caller's seat."""
        try:
            change, outcome = await self.hall.change(
                table_id, lambda tx: command(tx, tx.seating.seat_of(self.token)), history=history
            )
        except StaleRequest as stale:
            raise TableConflict(str(stale), await self.look(table_id)) from None
        self.server.steward.attend(change.table)
        return change, outcome

    async def act_and_look(
        self,
        table_id: str,
        command: Callable[[TableTransaction, int], None],
        *,
        history: bool = False,
    ) -> Response:
        await self.act(table_id, command, history=history)
        return reply(await self.look(table_id))

    async def add(self, table: Table) -> None:
        await self.hall.add(table)
        self.server.steward.attend(table)


class _BearerContext(HTTPBearer):
    """One dependency that is also the security scheme: FastAPI's work grows with each one."""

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
    """Views are large, and are sent as they are built, without being checked against a model."""
    body = payload if isinstance(payload, bytes) else to_json(payload)
    return Response(body, status, media_type="application/json")


def new_router() -> APIRouter:
    problems: dict[int | str, dict[str, Any]] = {
        **{status: {"model": ErrorResponse} for status in _PROBLEMS},
        409: {"model": ConflictResponse},
        422: {"model": RefusalResponse},
    }
    return APIRouter(prefix="/api", responses=problems)
