"""Takes a browser's move straight to its route's function.

FastAPI's routing and dependencies cost more than playing the move and storing it. So the one form
of request that a browser sends skips them. Anything else, or anything malformed, goes on to them.
"""

import re

from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from meadhall.server.api.dependencies import RequestContext
from meadhall.server.api.error_responses import REFUSALS, error_response, response_for
from meadhall.server.api.moves import make_move, router
from meadhall.server.api.schemas.moves import Answer
from meadhall.server.limits import MAX_BODY_BYTES

_QUERY = b"wait=false&brief=true"
_PATH = re.compile(r"/api/tables/(\w+)/moves")
_BEARER = re.compile(rb"Bearer ([\w-]+)")
_ROUTE = next(route for route in router.routes if getattr(route, "endpoint", None) is make_move)


class MoveShortcutMiddleware:
    """Answers `POST T/moves?wait=false&brief=true` exactly as the route would."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        target = _table_and_token(scope)
        if target is None:
            return await self._app(scope, receive, send)
        try:
            first = await receive()
        except HTTPException as late:
            return await error_response(late.status_code, late.detail)(scope, receive, send)
        answer = _answer_in(first)
        if answer is None:
            return await self._app(scope, _starting_with(first, receive), send)
        scope["route"] = _ROUTE  # As the router would. The metrics are labelled by it.
        table_id, token = target
        context = RequestContext(Request(scope), token)
        try:
            response = await make_move(table_id, answer, context, wait=False, brief=True)
        except REFUSALS as failure:
            response = response_for(failure)
        await response(scope, receive, send)


def _table_and_token(scope: Scope) -> tuple[str, str] | None:
    if scope.get("query_string") != _QUERY or scope.get("method") != "POST":
        return None
    # Reversed, because the first of a repeated header is the one that counts.
    path, headers = _PATH.fullmatch(scope["path"]), dict(reversed(scope["headers"]))
    bearer = _BEARER.fullmatch(headers.get(b"authorization", b""))
    if path and bearer and headers.get(b"content-type") == b"application/json":
        return path[1], bearer[1].decode()
    return None


def _answer_in(message: Message) -> Answer | None:
    body = message.get("body", b"")
    if message.get("more_body") or len(body) > MAX_BODY_BYTES:
        return None
    try:
        return Answer.model_validate_json(body)
    except ValidationError:
        return None


def _starting_with(first: Message, receive: Receive) -> Receive:
    """Put back a message that has been received."""
    unread = [first]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
