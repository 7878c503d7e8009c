"""Routes that use the expert's search: a hint during play, and an analysis afterwards."""

from collections.abc import Callable
from random import Random
from typing import Annotated, TypeVar, TypeVarTuple

from anyio import BrokenWorkerProcess
from fastapi import Query

from meadhall.bots.base import Sight
from meadhall.bots.hints import top_options
from meadhall.bots.search.budget import Budget
from meadhall.kernel.pack import digest
from meadhall.kernel.state import State
from meadhall.match.analysis import AnalysisPage, RatedOption, analyse
from meadhall.server.api.dependencies import RequestContext, TableConflict, WithToken, new_router
from meadhall.server.api.schemas.moves import Hint
from meadhall.server.errors import TooMany
from meadhall.tables.errors import Forbidden

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

HINTS = 3
HINT_BUDGET = Budget(simulations=2000.0, seconds=1.0)
ANALYSIS_PAGE_SECONDS = 1.0

router = new_router()


@router.get("/tables/{table_id}/hint")
async def get_hint(table_id: str, context: WithToken) -> Hint:
    """The best few answers to the seat's prompt, judged from what that seat knows."""
    table = await context.tables.load(table_id)
    match, seat = table.match, table.seating.seat_of(context.token)
    if not table.seating.allows_hints():
        raise Forbidden("This table is played without hints.")
    if seat not in match.state.waiting:
        raise TableConflict("You are not being asked anything.", await context.full_table(table_id))
    options = await _run_search(
        context, _hint, match.state, seat, digest([match.bot_seed(seat), "hint"])
    )
    results = context.services.players.results
    await context.threads.write(results.store.mark_unrated, table_id, "hints")
    return Hint(prompt=match.prompt_id(seat), options=options)


def _hint(state: State, seat: int, seed: str) -> list[RatedOption]:
    estimates = top_options(Sight(state, seat), HINT_BUDGET, Random(seed))
    return [RatedOption.recommended(state, seat, estimate) for estimate in estimates[:HINTS]]


@router.get("/tables/{table_id}/analysis")
async def get_analysis(
    table_id: str, context: WithToken, start: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> AnalysisPage:
    """About a second's worth of a finished game's analysis. Ask again from `next` for the rest."""
    table = await context.tables.load(table_id, history=True)
    game, people = table.match.state.game, list(table.seating.people())
    if not table.match.state.over:
        raise Forbidden("A game can be analysed only when it is over.")
    # With many seats, the bots' moves would take most of the time, and teach nobody.
    judged = people if people and game.seats > 2 else range(game.seats)
    return await _run_search(
        context, analyse, game, table.history, judged, start, ANALYSIS_PAGE_SECONDS
    )


async def _run_search(
    context: RequestContext, work: Callable[[*Arguments], T], *arguments: *Arguments
) -> T:
    context.rates.hints.count(context.address)
    try:
        return await context.services.pools.hints.run(work, *arguments)
    except (TimeoutError, BrokenWorkerProcess):
        raise TooMany("That takes longer than this server allows a bot to think.") from None
