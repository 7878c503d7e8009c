"""Builds the FastAPI app from its routes, middleware and error handlers."""

from collections.abc import Collection
from importlib.metadata import version

import sqlalchemy as sa
from fastapi import FastAPI
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from meadhall.server.api import (
    chat,
    checks,
    game_master,
    games,
    health,
    hints,
    lab,
    lab_runs,
    moves,
    notices,
    open_tables,
    packs,
    players,
    printing,
    ratings,
    records,
    seats,
    tables,
    tools,
    tutorials,
    votes,
    websocket,
)
from meadhall.server.api.error_responses import add_error_handlers
from meadhall.server.api.middleware import HeadersAndLimitsMiddleware
from meadhall.server.api.move_shortcut import MoveShortcutMiddleware
from meadhall.server.api.pages import add_pages
from meadhall.server.limits import MAX_BODY_BYTES, Limits
from meadhall.server.service.services import Services

# A request is matched against each route in turn, so moves come first.
_ROUTES = (
    moves,
    games,
    tables,
    tutorials,
    seats,
    chat,
    checks,
    votes,
    game_master,
    records,
    hints,
    players,
    ratings,
    notices,
    open_tables,
    packs,
    lab,
    lab_runs,
    printing,
    tools,
    websocket,
    health,
)


def create_app(
    engine: sa.Engine,
    limits: Limits | None = None,
    host_names: Collection[str] | None = (),
    push_services: Collection[str] = (),
) -> FastAPI:
    """Build the app. It answers to IP addresses, localhost and `host_names`; with None, to all.

    It posts notices to the known push services, and to the origins in `push_services`.
    """
    services = Services(engine, limits or Limits(), push_services)
    app = FastAPI(
        title="Meadhall",
        version=version("meadhall"),
        description="The WebSocket at `/api/tables/{table_id}/socket` is sent a `Hello` first:"
        ' `{"token", "frames", "patches"}`. It then pushes a `WholeTable`, each `Update` or'
        " `Patch`, and who is present.",
        lifespan=lambda _: services.running(),
        # These two pages fetch scripts from another host.
        docs_url=None,
        redoc_url=None,
    )
    app.state.services = services
    for routes in _ROUTES:
        app.include_router(routes.router)
    app.include_router(tools.pages)
    add_pages(app)
    # Added first, so that an outer middleware can reword its 413. A route may raise the limit.
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)
    app.add_middleware(MoveShortcutMiddleware)
    app.add_middleware(
        HeadersAndLimitsMiddleware, requests=services.rates.requests, host_names=host_names
    )
    add_error_handlers(app)
    return app
