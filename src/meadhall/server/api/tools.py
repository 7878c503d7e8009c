"""Routes for a game's tools, such as a battle calculator. Each has a page and one query.

A tool's page is the script and the styles of the tool's name in the game's `web/`.
"""

from typing import Any, NamedTuple

from fastapi import APIRouter, HTTPException, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from pydantic import ValidationError
from pydantic_core import PydanticSerializationError, to_json

from meadhall.games import game_ids, registration
from meadhall.kernel.capabilities import Calculator, DeckLists, Positions, Tool
from meadhall.kernel.errors import InputError
from meadhall.packs.formats.text import encodings_to_offer, without_option
from meadhall.packs.positions.format import PositionQuery
from meadhall.packs.positions.text import Settings, settings_in, settings_of
from meadhall.packs.short_texts import MAX_POSITION, MAX_TEXT, decode_short_text
from meadhall.server.api.dependencies import Anonymous, new_router, reply
from meadhall.server.api.pages import WEB
from meadhall.server.api.schemas.common import PackName, PackOfTable
from meadhall.server.api.schemas.tools import FileText, TextFile, ToolRequest
from meadhall.server.limits import MAX_POSITION_BYTES


class ToolPage(NamedTuple):
    label: str
    protocol: type[Tool[Any, Any]]


_TOOLS = {
    "calculator": ToolPage("Battle calculator", Calculator),
    "deck-builder": ToolPage("Deck builder", DeckLists),
    "position": ToolPage("Position editor", Positions),
}

router = new_router()
pages = APIRouter(include_in_schema=False)


def tools_of(game: str) -> list[dict[str, str]]:
    kind = registration(game)
    # Where players build decks, a position is mostly a way to try one card.
    labels = {"position": "Try a card"} if kind.has(DeckLists) else {}
    return [
        {"id": name, "label": labels.get(name, tool.label), "path": f"/tools/{game}/{name}"}
        for name, tool in _TOOLS.items()
        if kind.has(tool.protocol)
    ]


def _module(game: str, tool: str) -> Tool[Any, Any]:
    if game in game_ids() and tool in _TOOLS:
        module = registration(game).capability(_TOOLS[tool].protocol)
        if module is not None:
            return module
    raise HTTPException(404, "There is no such tool.")


@pages.get("/tools/{game}/{tool}")
def page(game: str, tool: str) -> FileResponse:
    _module(game, tool)
    return FileResponse(WEB / "pages/tools/page.html")


@router.post("/text", max_body_size=MAX_POSITION_BYTES)
def read_text(file: TextFile) -> FileText:
    """Turn the file of a deck list or a position into text. Nothing is stored."""
    notes: list[str] = []
    try:
        limit = MAX_POSITION if file.is_position else MAX_TEXT
        text = decode_short_text(file.name, file.contents, file.encoding, notes.append, limit)
    except InputError as error:
        text, notes = None, [str(error)]
    message = without_option(" ".join(notes)) or None
    return FileText(text=text, message=message, encodings=encodings_to_offer(notes))


@router.get("/tools/{game}", response_model=dict[str, Any])
async def get_cards(
    game: str, context: Anonymous, pack: PackName = None, pack_of: PackOfTable = None
) -> Response:
    """What a tool's page draws with: the game's `options` and `reference`, for this pack."""
    loaded = await context.game(game, pack, pack_of)
    reference = await context.packs.reference(loaded, pack)
    return reply({"options": loaded.describe()["options"], "reference": reference})


@router.post(
    "/tools/{game}/{tool}", response_model=dict[str, Any], max_body_size=MAX_POSITION_BYTES
)
async def ask(game: str, tool: str, asked: ToolRequest, context: Anonymous) -> Response:
    """Ask one of the `tools` that `/api/games` lists for the game. Nothing is stored."""
    module = _module(game, tool)
    try:
        query = module.Query.model_validate_json(to_json(asked.query), strict=True)
    except PydanticSerializationError:
        raise InputError("The query is not Unicode text, or is nested too deeply.") from None
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None
    players, options = await context.threads.run(_settings, game, query)
    loaded = await context.game(game, asked.pack, asked.pack_of, players, options)
    return reply(await context.threads.run(module.answer, loaded, query))


def _settings(game: str, query: object) -> Settings:
    """The player count and options to load the game with. Only a position has any."""
    if not isinstance(query, PositionQuery):
        return Settings(None, {})
    return settings_of(query.layout or {}) if query.text is None else settings_in(query.text, game)
