"""Checks each request before its route, and adds the security headers to each response."""

import asyncio
from collections.abc import Collection

from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import MAX_BODY_SIZE_SCOPE_KEY
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from meadhall.server.api.dependencies import address_of
from meadhall.server.api.error_responses import error_response
from meadhall.server.api.origins import check_sender
from meadhall.server.limits import MAX_PAUSE_SECONDS, RateLimiter
from meadhall.tables.errors import Forbidden, Refused

_POLICY = (
    b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
    b" form-action 'self'; frame-ancestors 'none'"
)
_POLICY_HEADER = b"content-security-policy"
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    # With no-referrer, some browsers give our own pages' Origin as "null".
    (b"referrer-policy", b"same-origin"),
]


class HeadersAndLimitsMiddleware:
    """Checks and counts each request, and puts the safety headers on its response."""

    def __init__(
        self, app: ASGIApp, requests: RateLimiter, host_names: Collection[str] | None
    ) -> None:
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
            return await error_response(refusal.status, str(refusal))(scope, receive, send)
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
            headers = [*message["headers"], *_HEADERS, (b"cache-control", caching)]
            # A lab report has a policy of its own.
            if all(name != _POLICY_HEADER for name, _ in message["headers"]):
                headers.append((_POLICY_HEADER, _POLICY))
            message["headers"] = headers
        await send(message)

    return send_safely


def _without_long_pauses(receive: Receive) -> Receive:
    """Wrap `receive` so that a long pause in a request's body gives a 408."""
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
    """Wrap `send` so that a 413 names the limit, which Starlette's own does not."""
    is_replaced = False

    async def send_or_replace(message: Message) -> None:
        nonlocal is_replaced
        if message.get("status") == 413:
            is_replaced = True
            detail = f"That is too large: the limit is {scope[MAX_BODY_SIZE_SCOPE_KEY]:,} bytes."
            await error_response(413, detail)(scope, receive, send)
        elif not is_replaced:
            await send(message)

    return send_or_replace


def _caching(path: str, status: int) -> bytes:
    if path.startswith("/api/pictures/") and status == 200:  # Each is named by its contents.
        return b"private, max-age=86400"
    # A seat's view must not be kept, and a page must not outlive an upgrade.
    return b"no-store" if path.startswith("/api/") else b"no-cache"
