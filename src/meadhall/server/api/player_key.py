"""Reads a request's player key, and keeps it in a cookie for a browser that loses its storage.

The cookie authorizes nothing. One route hands its key back, and only to this site's own pages.
"""

import re
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from meadhall.server.api.dependencies import RequestContext
from meadhall.server.api.schemas.players import KEY_PATTERN
from meadhall.server.service.players.keys import Player
from meadhall.tables.errors import Refused

# The longest that browsers keep a cookie. Each visit starts it again.
COOKIE_SECONDS = 400 * 86_400


class NoKey(Refused):
    status = 401

    def __init__(self) -> None:
        super().__init__('Send your player key as "Authorization: Bearer KEY".')


class PlayerContext(RequestContext):
    """The context of a request whose token, if it has one, is a player key."""

    def __init__(self, request: HTTPConnection, key: str | None) -> None:
        super().__init__(request, key)
        self.players = self.services.players

    @property
    def key(self) -> str:
        if self.token is None:
            raise NoKey
        return self.token

    async def player(self) -> Player:
        return await self.threads.run(self.players.keys.find, self.key)


class _KeyContext(HTTPBearer):
    async def __call__(self, request: HTTPConnection) -> Any:
        bearer = await super().__call__(request)
        key = _well_formed(bearer and bearer.credentials)
        if key is None and "authorization" in request.headers:
            raise NoKey
        context = PlayerContext(request, key)
        context.rates.players.count(context.address)
        return context


WithKey = Annotated[PlayerContext, Depends(_KeyContext(scheme_name="PlayerKey", auto_error=False))]


def key_in_cookie(request: Request) -> str | None:
    """The key in the cookie, if the request comes from one of this site's pages."""
    cookie = _cookie(request)
    return _well_formed(cookie and request.cookies.get(cookie["key"]))


def set_cookie(request: Request, response: Response, key: str | None) -> None:
    """Have a browser keep a key, or with None forget it."""
    if cookie := _cookie(request):
        seconds = COOKIE_SECONDS if key else 0
        response.set_cookie(
            value=key or "", max_age=seconds, httponly=True, samesite="strict", **cookie
        )


def _cookie(request: Request) -> dict[str, Any] | None:
    """The cookie's name and scope, or None unless one of this site's pages sent the request."""
    # A browser sends `Origin` with every POST, and the middleware has refused a foreign one.
    origin, site = request.headers.get("origin"), request.headers.get("sec-fetch-site")
    if origin is None or site not in (None, "same-origin"):
        return None
    if origin.startswith("https:"):
        # With this prefix, neither a sibling host nor a page on plain HTTP can plant the cookie.
        return {"key": "__Host-meadhall-key", "path": "/", "secure": True}
    return {"key": "meadhall-key", "path": "/api/player/sync"}


def _well_formed(key: object) -> str | None:
    return key if isinstance(key, str) and re.fullmatch(KEY_PATTERN, key) else None
