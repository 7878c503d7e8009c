"""The JSON routes."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from meadhall import games
from meadhall.bots import BOT_LABELS
from meadhall.match.match import Match, Stale
from meadhall.match.record import record_for
from meadhall.server import payloads
from meadhall.server.store import Overtaken, Store, Table


class StaleRequest(Exception):
    def __init__(self, conflict: payloads.Conflict) -> None:
        self.conflict = conflict


def _store(request: Request) -> Store:
    store: Store = request.app.state.store
    return store


def _token(
    request: Request,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    if bearer is None and "authorization" in request.headers:
        raise _unauthorized()
    return bearer.credentials if bearer else None


def _unauthorized() -> HTTPException:
    detail = 'Send your seat\'s token as "Authorization: Bearer TOKEN".'
    return HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})


Tables = Annotated[Store, Depends(_store)]
Token = Annotated[str | None, Depends(_token)]

_PROBLEMS: dict[int | str, dict[str, Any]] = {
    **{status: {"model": payloads.Problem} for status in (401, 403, 404, 500, 503)},
    413: {"description": "The body is too large."},
    409: {"model": payloads.Conflict},
    422: {"model": payloads.Refusal},
}
router = APIRouter(prefix="/api", responses=_PROBLEMS)


def _viewer(table: Table, token: str | None) -> int | None:
    seat = None if token is None else table.seat_of(token)
    if token is not None and seat is None:
        raise HTTPException(403, "That token belongs to no seat at this table.")
    return seat


def _act(
    store: Store, table_id: str, token: str | None, act: Callable[[Match, int], None]
) -> tuple[Table, int]:
    """Change a table for a seat. Of two requests at once, the later one starts again."""
    while True:
        table = store.load(table_id)
        seat = _viewer(table, token)
        if seat is None:
            raise _unauthorized()
        try:
            act(table.match, seat)
            store.save(table)
        except Overtaken:
            continue
        except Stale as stale:
            current = payloads.with_log(store.load(table_id, history=True), seat)
            raise StaleRequest(payloads.Conflict(detail=str(stale), table=current)) from None
        return table, seat


@cache
def _catalogue() -> list[dict[str, Any]]:
    bots = [{"name": name, "label": label} for name, label in BOT_LABELS.items()]
    return [games.load(game).describe() | {"bots": bots} for game in games.game_ids()]


@router.get("/games")
def list_games() -> list[dict[str, Any]]:
    """The games on offer, with their options and bots."""
    return _catalogue()


@router.post("/tables")
def create_table(new: payloads.NewTable, store: Tables) -> payloads.CreatedTable:
    """Open a table. Its creator gets the token of every `human` seat."""
    game = games.load_with(new.game, len(new.seats), None, new.options)
    table_id, tokens = store.create(Match.start(game, new.seats))
    return payloads.CreatedTable(id=table_id, seats=[payloads.SeatToken(token=t) for t in tokens])


@router.get("/tables/{table_id}")
def get_table(table_id: str, store: Tables, token: Token) -> payloads.TableWithLog:
    """The table as a seat sees it; without a token, as a spectator does."""
    table = store.load(table_id, history=True)
    return payloads.with_log(table, _viewer(table, token))


@router.get("/tables/{table_id}/reference")
def get_reference(table_id: str, store: Tables) -> dict[str, Any]:
    """The cards that this table is played with."""
    return store.load(table_id).match.state.game.reference()


@router.post("/tables/{table_id}/moves")
def make_move(
    table_id: str, answer: payloads.Answer, store: Tables, token: Token, frames: bool = False
) -> payloads.TableAfterMove:
    """Answer a prompt. The move is stored before this returns."""
    table, seat = _act(
        store, table_id, token, lambda match, seat: match.answer(seat, answer.prompt, answer.key)
    )
    return payloads.after_move(table, seat, frames)


@router.post("/tables/{table_id}/undo")
def undo(table_id: str, store: Tables, token: Token) -> payloads.TableWithLog:
    """Take back the seat's last move, while `can_undo` is true."""
    _act(store, table_id, token, Match.undo)
    return get_table(table_id, store, token)


@router.post("/tables/{table_id}/resign")
def resign(table_id: str, store: Tables, token: Token) -> payloads.TableWithLog:
    _act(store, table_id, token, Match.resign)
    return get_table(table_id, store, token)


@router.get("/tables/{table_id}/record")
def download_record(table_id: str, store: Tables, token: Token) -> Response:
    """The game's record. During play it holds only what the viewer may know."""
    table = store.load(table_id, history=True)
    state = table.match.state
    record = record_for(_viewer(table, token), state, table.match.players, table.history)
    headers = {"Content-Disposition": f'attachment; filename="{state.game.id}-{table.id}.json"'}
    return Response(record.dumps(), media_type="application/json", headers=headers)
