"""Puts the server together, and says what each failure means to a client."""

import logging
from collections.abc import Awaitable, Callable
from importlib.metadata import version

import sqlalchemy as sa
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from meadhall.kernel.errors import IllegalMove, InputError
from meadhall.server import api
from meadhall.server.pages import add_pages
from meadhall.server.store import DamagedTable, NoSuchTable, Store

MAX_BODY_BYTES = 64_000

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}

_log = logging.getLogger(__name__)


def create_app(engine: sa.Engine) -> FastAPI:
    app = FastAPI(
        title="Meadhall",
        version=version("meadhall"),
        max_body_size=MAX_BODY_BYTES,
        # These two pages fetch scripts from another host.
        docs_url=None,
        redoc_url=None,
    )
    app.state.store = Store(engine)
    app.include_router(api.router)
    add_pages(app)
    app.middleware("http")(_add_headers)
    for failure in (
        *(api.StaleRequest, InputError, RequestValidationError),
        *(NoSuchTable, DamagedTable, sa.exc.OperationalError),
    ):
        app.add_exception_handler(failure, _explain)
    return app


async def _add_headers(
    request: Request, call_next: Callable[[Request], Awaitable[Response]]
) -> Response:
    response = await call_next(request)
    response.headers.update(_HEADERS)
    # A seat's view must not be kept, and a page must not outlive an upgrade.
    is_api = request.url.path.startswith("/api/")
    response.headers["Cache-Control"] = "no-store" if is_api else "no-cache"
    return response


def _explain(request: Request, failure: Exception) -> Response:
    match failure:
        case api.StaleRequest():
            return JSONResponse(failure.conflict.model_dump(), 409)
        case IllegalMove():
            return _problem(422, failure.reason, rule=failure.rule or None)
        case InputError():
            return _problem(422, str(failure), rule=None)
        case RequestValidationError():
            faults = [f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in failure.errors()[:5]]
            return _problem(422, f"The request is malformed. {'; '.join(faults)}.", rule=None)
        case NoSuchTable():
            return _problem(404, "There is no such table.")
        case DamagedTable():
            _log.error("%r cannot be read: %s", request.url.path, failure)
            return _problem(
                500, "This table's stored data is damaged. Other tables are unaffected."
            )
        case _:
            _log.error("The database failed: %s", getattr(failure, "orig", failure))
            return _problem(503, "The database cannot be used right now. Try again.")


def _problem(status: int, detail: str, **more: object) -> Response:
    # The detail may quote a request, whose JSON can hold half of a surrogate pair.
    return JSONResponse({"detail": detail.encode(errors="replace").decode(), **more}, status)
