"""Serves the browser's pages and static files from the package."""

import html
import mimetypes
import re
from functools import cache
from pathlib import Path

from fastapi import APIRouter, FastAPI, HTTPException
from fastapi.responses import FileResponse, HTMLResponse
from fastapi.staticfiles import StaticFiles
from markdown_it import MarkdownIt

from meadhall.games import game_ids, registration

WEB = Path(__file__).parents[2] / "web"

# A heading that starts with "§5.2", or bold text that starts with "R13".
_CITABLE = re.compile(r"<(h[1-6]|strong)>(?:§([0-9]+(?:\.[0-9]+)*)|(R[0-9]+)\b)")
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}

_router = APIRouter(include_in_schema=False)


@_router.get("/")
def lobby() -> FileResponse:
    return FileResponse(WEB / "pages/lobby/page.html")


@_router.get("/tables/{table_id}")
def table() -> FileResponse:
    return FileResponse(WEB / "pages/table/page.html")


@_router.get("/player")
def player() -> FileResponse:
    return FileResponse(WEB / "pages/player/page.html")


@_router.get("/service-worker.js")
def service_worker() -> FileResponse:
    """Serve the service worker, at the root because it controls only the pages under its path."""
    return FileResponse(WEB / "app/service-worker.js")


@_router.get("/workshop")
@_router.get("/workshop/{pack}")
def workshop() -> FileResponse:
    return FileResponse(WEB / "pages/workshop/page.html")


@_router.get("/rules/{game}")
def rules(game: str) -> HTMLResponse:
    if game not in game_ids():
        raise HTTPException(404, "There is no such game.")
    return HTMLResponse(_rules_page(game))


@cache
def _rules_page(game: str) -> str:
    kind = registration(game)
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    body = markdown.render(kind.rules_text())
    page = (WEB / "pages/rules/page.html").read_text(encoding="utf-8")
    page = page.replace("<!-- title -->", html.escape(kind.title))
    return page.replace("<!-- rules -->", _with_anchors(body))


def _with_anchors(body: str) -> str:
    """Give each section and ruling the id that a refusal links to: `s5-2` or `r13`."""
    given = set()

    def anchor(found: re.Match[str]) -> str:
        name = f"s{found[2].replace('.', '-')}" if found[2] else found[3].lower()
        if name in given:
            return found[0]
        given.add(name)
        return found[0].replace(">", f' id="{name}">', 1)

    return _CITABLE.sub(anchor, body)


def add_pages(app: FastAPI) -> None:
    # Starlette guesses from Windows' registry, where a script is often plain text, and a browser
    # then refuses to run it.
    for ending, kind in _MEDIA_TYPES.items():
        mimetypes.add_type(kind, ending)
    app.include_router(_router)
    # The modules in `web/plugin` are served directly under /static/, where plug-ins import them.
    app.mount("/static", StaticFiles(directory=WEB, packages=[("meadhall", "web/plugin")]))
    for game in game_ids():
        app.mount(f"/games/{game}", _board_files(registration(game).home / "web"))


def _board_files(own: Path) -> StaticFiles:
    """Serve a game's own files, and the default board's for any that it lacks."""
    default = ("meadhall", "web/board/default")
    return StaticFiles(directory=own if own.is_dir() else None, packages=[default])
