"""Routes that start a guided first game, and leave its guide."""

from fastapi import Response

from meadhall import games
from meadhall.match.match import Match
from meadhall.server.api.dependencies import Anonymous, WithToken, new_router, reply
from meadhall.server.api.schemas.tables import CreatedTable, NewTutorial, WholeTable
from meadhall.tables import creation, moves

router = new_router()


@router.post("/tutorials", response_model=CreatedTable)
async def start_tutorial(new: NewTutorial, context: Anonymous) -> Response:
    """Open a table for a guided first game, whose other seats are the Easy bot's.

    While the guide lasts, each prompt has a `tutorial`, and only the move that it teaches is taken.
    """
    context.admit_table()
    kind = games.registration(new.game)
    match = await context.threads.run(lambda: Match.start_tutorial(kind, plays_bots=False))
    table = creation.table_for(match)
    credentials = creation.issue_credentials(table, new.name)
    await context.add_table(table)
    return reply({"id": table.id, "seats": credentials})


@router.post("/tables/{table_id}/leave-tutorial", response_model=WholeTable)
async def leave_tutorial(table_id: str, context: WithToken) -> Response:
    """End the guide, and play on freely from the present position."""
    return await context.apply_and_reply(table_id, moves.leave_tutorial)
