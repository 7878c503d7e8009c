"""Puts the server together, and says what each failure means to a client."""

import asyncio
from collections.abc import Collection
from importlib.metadata import version

import sqlalchemy as sa
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import MAX_BODY_SIZE_SCOPE_KEY, RequestBodyLimitMiddleware
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from meadhall.kernel.errors import IllegalMove, InputError, PackError
from meadhall.packs import places
from meadhall.server.errors import Forbidden, Refused
from meadhall.server.limits import MAX_BODY_BYTES, MAX_PAUSE_SECONDS, Limits, Meter
from meadhall.server.origins import check_sender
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
    # With no-referrer, some browsers give our own pages' Origin as "null".
    (b"referrer-policy", b"same-origin"),
]
_ADVICE = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "60"}}


def create_app(
    engine: sa.Engine, limits: Limits | None = None, host_names: Collection[str] | None = ()
) -> FastAPI:
    """It answers to IP addresses, localhost and `host_names`, or with None to any name."""
    server = Server(Store(engine), limits or Limits())
    app = FastAPI(
        title="Meadhall",
        version=version("meadhall"),
        description="The WebSocket at `/api/tables/{table_id}/socket` is sent a `Hello` first:"
        ' `{"token", "frames"}`. It then pushes a `WholeTable`, each `Update`, and who is present.',
        lifespan=lambda _: server.steward.on_duty(),
        # These two pages fetch scripts from another host.
        docs_url=None,
        redoc_url=None,
    )
    app.state.server = server
    for routes in (play, people, desk, records, counsel, packs, trials, printing, tools, socket):
        app.include_router(routes.router)
    app.include_router(tools.pages)
    add_pages(app)
    # Inside the door, which rewords its refusals. A route may raise the limit.
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)
    app.add_middleware(_Door, requests=server.requests, host_names=host_names)
    for failure in (StaleRequest, InputError, RequestValidationError, Refused):
        app.add_exception_handler(failure, _explain)
    app.add_exception_handler(400, _explain_unreadable)
    return app


class _Door:
    """Checks and counts each request, and puts the safety headers on its response."""

    def __init__(self, app: ASGIApp, requests: Meter, host_names: Collection[str] | None) -> None:
        self._app = app
        self._requests = requests
        self._host_names = host_names

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, _with_headers(scope, send))
        elif scope["type"] == "websocket":
            await self._socket(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        try:
            check_sender(request.headers, self._host_names)
            self._requests.count(address_of(request))
        except Refused as refusal:
            return await _problem(refusal.status, str(refusal))(scope, receive, send)
        await self._app(
            scope, _without_long_pauses(receive), _naming_size_limit(scope, receive, send)
        )

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            check_sender(HTTPConnection(scope).headers, self._host_names)
        except Forbidden:
            return await WebSocketClose()(scope, receive, send)
        await self._app(scope, receive, send)


def _with_headers(scope: Scope, send: Send) -> Send:
    async def send_safely(message: Message) -> None:
        if message["type"] == "http.response.start":
            caching = _caching(scope["path"], message["status"])
            message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", caching)]
        await send(message)

    return send_safely


def _without_long_pauses(receive: Receive) -> Receive:
    has_more = True

    async def receive_in_time() -> Message:
        nonlocal has_more
        try:
            async with asyncio.timeout(MAX_PAUSE_SECONDS if has_more else None):
                message = await receive()
        except TimeoutError:
            detail = f"Nothing more of the request came for {MAX_PAUSE_SECONDS} seconds."
            raise HTTPException(408, detail) from None
        has_more = message.get("more_body", False)
        return message

    return receive_in_time


def _naming_size_limit(scope: Scope, receive: Receive, send: Send) -> Send:
    """Starlette's own 413 says only "Content Too Large"."""
    is_replaced = False

    async def send_or_replace(message: Message) -> None:
        nonlocal is_replaced
        if message.get("status") == 413:
            is_replaced = True
            detail = f"That is too large: the limit is {scope[MAX_BODY_SIZE_SCOPE_KEY]:,} bytes."
            await _problem(413, detail)(scope, receive, send)
        elif not is_replaced:
            await send(message)

    return send_or_replace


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


async def _explain_unreadable(request: Request, failure: Exception) -> Response:
    """FastAPI's own 400 says only that the body could not be parsed."""
    match failure.__cause__:
        case UnicodeError():
            why = "it is not UTF-8 text"
        case RecursionError():
            why = "it is nested too deeply"
        case ValueError():
            why = "it has a number with too many digits"
        case _:
            why = "it did not arrive whole"
    return _problem(400, f"The request's body cannot be read: {why}.")


def _problem(status: int, detail: str, **more: object) -> Response:
    # The detail may quote a request, whose JSON can hold half of a surrogate pair.
    response = reply({"detail": detail.encode(errors="replace").decode(), **more}, status)
    response.headers.update(_ADVICE.get(status, {}))
    return response
