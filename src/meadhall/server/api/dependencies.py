"""What every route needs: the running server, the caller's token, and a way to act for a seat."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar, TypeVarTuple

from anyio import BrokenWorkerProcess
from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPBearer
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from meadhall.match.state import StaleRequest
from meadhall.server.api.schemas.errors import ConflictResponse, ErrorResponse, RefusalResponse
from meadhall.server.errors import TooMany
from meadhall.server.push import messages
from meadhall.server.service.packs import PackService
from meadhall.server.service.services import Services
from meadhall.tables.errors import NoToken
from meadhall.tables.table import Table
from meadhall.tables.transaction import TableTransaction

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_ERROR_STATUSES = (400, 401, 403, 404, 408, 413, 429, 500, 503)


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


class TableConflict(Exception):
    """Its sender is told why, and is sent the table as it stands."""

    def __init__(self, detail: str, table: messages.Json) -> None:
        self.body = {"detail": detail, "table": table}


class RequestContext:
    """One request, made with a seat's token or with none."""

    def __init__(self, request: HTTPConnection, token: str | None) -> None:
        self.services: Services = request.app.state.services
        self.tables = self.services.tables
        self.threads = self.services.threads
        self.rates = self.services.rates
        self.address = address_of(request)
        self.token = token

    @property
    def packs(self) -> PackService:
        return PackService(self.services.pack_store, self.threads, self.run_job)

    async def run_job(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        self.rates.edits.count(self.address)
        try:
            return await self.services.workshop_pool.run(work, *arguments)
        except (TimeoutError, BrokenWorkerProcess):
            raise TooMany(
                "That takes longer than this server allows. A command can do it."
            ) from None

    async def full_table(self, table_id: str) -> messages.Json:
        table = await self.tables.load(table_id, history=True)
        return messages.full_message(table, table.seating.viewer(self.token))

    async def apply(
        self, table_id: str, command: Callable[[TableTransaction, int], T], *, history: bool = False
    ) -> tuple[messages.TableUpdate, T]:
        """Change a table for the caller's seat."""
        try:
            update, outcome = await self.tables.update(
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
    ) -> Response:
        await self.apply(table_id, command, history=history)
        return reply(await self.full_table(table_id))

    async def add_table(self, table: Table) -> None:
        await self.tables.add(table)
        self.services.scheduler.schedule(table)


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
    errors: dict[int | str, dict[str, Any]] = {
        **{status: {"model": ErrorResponse} for status in _ERROR_STATUSES},
        409: {"model": ConflictResponse},
        422: {"model": RefusalResponse},
    }
    return APIRouter(prefix="/api", responses=errors)
