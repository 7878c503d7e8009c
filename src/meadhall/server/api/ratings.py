"""Routes for a player's history, and for each game's ratings."""

from functools import partial
from typing import Annotated

from fastapi import Query, Response

from meadhall.games import game_ids
from meadhall.server.api.dependencies import new_router, reply
from meadhall.server.api.player_key import WithKey
from meadhall.server.api.schemas.players import HistoryPage, Standing
from meadhall.server.errors import NotFound

router = new_router()


@router.get("/player/history", response_model=HistoryPage)
async def get_history(
    context: WithKey,
    start: Annotated[int, Query(ge=0, le=10**9)] = 0,
    game: str | None = None,
    table: Annotated[str | None, Query(pattern=r"^[0-9a-f]{24}$")] = None,
) -> Response:
    """The player's finished games, newest first: all, those of one `game`, or one `table`."""
    if game is not None:
        _check_game(game)
    player = await context.player()
    history = partial(context.players.results.history, player.id, start, game, table)
    return reply(await context.threads.write(history))


@router.get("/ratings/{game}", response_model=list[Standing])
async def get_ratings(game: str, context: WithKey) -> Response:
    """The ratings of the bots, of the best players who wish to be shown, and of the caller."""
    _check_game(game)
    player = await context.player() if context.token else None
    return reply(await context.threads.run(context.players.results.standings, game, player))


def _check_game(game: str) -> None:
    if game not in game_ids():
        raise NotFound("There is no such game.")
