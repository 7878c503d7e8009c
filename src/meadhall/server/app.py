"""Puts the server together, and says what each failure means to a client."""

from importlib.metadata import version

import sqlalchemy as sa
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from meadhall.kernel.errors import IllegalMove, InputError, PackError
from meadhall.packs import places
from meadhall.server.errors import Refused, TooMany
from meadhall.server.limits import MAX_BODY_BYTES, Limits, Meter
from meadhall.server.pages import add_pages
from meadhall.server.routes import (
    counsel,
    desk,
    packs,
    people,
    play,
    printing,
    records,
    socket,
    tools,
    trials,
)
from meadhall.server.routes.common import Server, StaleRequest, address_of, reply
from meadhall.server.store import Store

_POLICY = (
    b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
    b" form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]
_ADVICE = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "60"}}


def create_app(engine: sa.Engine, limits: Limits | None = None) -> FastAPI:
    server = Server(Store(engine), limits or Limits())
    app = FastAPI(
        title="Meadhall",
        version=version("meadhall"),
        description="The WebSocket at `/api/tables/{table_id}/socket` is sent a `Hello` first:"
        ' `{"token", "frames"}`. It then pushes a `WholeTable`, each `Update`, and who is present.',
        lifespan=lambda _: server.steward.on_duty(),
        max_body_size=MAX_BODY_BYTES,
        # These two pages fetch scripts from another host.
        docs_url=None,
        redoc_url=None,
    )
    app.state.server = server
    for routes in (play, people, desk, records, counsel, packs, trials, printing, tools, socket):
        app.include_router(routes.router)
    app.include_router(tools.pages)
    add_pages(app)
    app.add_middleware(_Door, requests=server.requests)
    for failure in (StaleRequest, InputError, RequestValidationError, Refused):
        app.add_exception_handler(failure, _explain)
    return app


class _Door:
    """Counts each request, and puts the safety headers on its response."""

    def __init__(self, app: ASGIApp, requests: Meter) -> None:
        self._app = app
        self._requests = requests

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = _caching(scope["path"], message["status"])
                message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", caching)]
            await send(message)

        try:
            self._requests.count(address_of(HTTPConnection(scope)))
        except TooMany as refusal:
            return await _problem(429, str(refusal))(scope, receive, send_safely)
        await self._app(scope, receive, send_safely)


def _caching(path: str, status: int) -> bytes:
    if path.startswith("/api/pictures/") and status == 200:  # Each is named by its contents.
        return b"private, max-age=86400"
    # A seat's view must not be kept, and a page must not outlive an upgrade.
    return b"no-store" if path.startswith("/api/") else b"no-cache"


async def _explain(request: Request, failure: Exception) -> Response:
    match failure:
        case StaleRequest():
            return reply(failure.body, 409)
        case Refused():
            return _problem(failure.status, str(failure))
        case IllegalMove():
            return _problem(422, failure.reason, rule=failure.rule or None)
        case PackError():
            problems = [places.as_json(problem) for problem in failure.problems]
            return _problem(422, str(failure), rule=None, problems=problems)
        case RequestValidationError():
            faults = [f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in failure.errors()[:5]]
            return _problem(422, f"The request is malformed. {'; '.join(faults)}.", rule=None)
        case _:
            return _problem(422, str(failure), rule=None)


def _problem(status: int, detail: str, **more: object) -> Response:
    # The detail may quote a request, whose JSON can hold half of a surrogate pair.
    response = reply({"detail": detail.encode(errors="replace").decode(), **more}, status)
    response.headers.update(_ADVICE.get(status, {}))
    return response
