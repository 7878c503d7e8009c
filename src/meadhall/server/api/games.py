"""Routes that describe the games on offer."""

from functools import cache
from typing import Any

from fastapi import Response

from meadhall import games
from meadhall.bots import bot_labels
from meadhall.kernel.capabilities import PositionWriter, TypedDice
from meadhall.kernel.game import Game
from meadhall.match.tutorial.file import has_tutorial
from meadhall.packs.capabilities import Sheets
from meadhall.server.api.dependencies import Anonymous, new_router, reply
from meadhall.server.api.schemas.games import Game as GameEntry
from meadhall.server.api.tools import tools_of

router = new_router()


def _describe(game: Game[Any]) -> dict[str, Any]:
    bots = [{"name": name, "label": label} for name, label in bot_labels().items()]
    extras = {
        "tools": tools_of(game.id),
        "has_sheets": game.has(Sheets),
        "has_tutorial": has_tutorial(type(game)),
        "has_typed_dice": game.has(TypedDice),
        "can_play_on": game.has(PositionWriter),
    }
    return game.describe() | {"bots": bots} | extras


@cache
def _catalogue() -> list[dict[str, Any]]:
    return [_describe(games.load(game)) for game in games.game_ids()]


@router.get("/games", response_model=list[GameEntry])
def list_games() -> Response:
    """The games on offer, with their options, bots and tools."""
    return reply(_catalogue())


@router.get("/packs/{pack}/game", response_model=GameEntry)
async def get_game(pack: str, context: Anonymous) -> Response:
    """A game as `/api/games` lists it, but with a stored pack's decks and names."""
    version = await context.packs.find(pack)
    return reply(
        _describe(await context.packs.game(version.game, str(version))) | {"pack": str(version)}
    )
