"""What the API takes and gives. A response is built for one viewer, from what that viewer knows."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from meadhall.match.match import HUMAN
from meadhall.match.moves import log_for
from meadhall.server.store import Table

Short = Annotated[str, Field(max_length=200)]


class Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewTable(Request):
    game: Short
    seats: Annotated[list[Short], Field(max_length=11, description='"human" or the name of a bot')]
    options: dict[Short, Any] = {}


class Answer(Request):
    prompt: int
    key: Short


class SeatToken(BaseModel):
    token: str | None


class CreatedTable(BaseModel):
    id: str
    seats: list[SeatToken]


class Option(BaseModel):
    key: str
    label: str


class Prompt(BaseModel):
    id: int
    kind: str
    text: str
    options: list[Option]


class Seat(BaseModel):
    name: str
    player: str


class Result(BaseModel):
    scores: list[float]
    reason: str


class Event(BaseModel):
    kind: str
    text: str
    seat: int | None
    data: dict[str, Any]


class Frame(Event):
    view: dict[str, Any] | None = Field(description="The board after this event, if asked for.")


class TableState(BaseModel):
    id: str
    game: str
    options: dict[str, Any]
    seats: list[Seat]
    hot_seat: bool = Field(description="Whether one person holds several seats.")
    seat: int | None
    view: dict[str, Any]
    over: bool
    result: Result | None
    waiting: list[int]
    can_undo: bool
    prompt: Prompt | None


class TableWithLog(TableState):
    log: list[Event]


class TableAfterMove(TableState):
    events: list[Frame] = Field(description="What this move led to.")


class Problem(BaseModel):
    detail: str


class Refusal(Problem):
    rule: str | None = None


class Conflict(Problem):
    table: TableWithLog


def _state(table: Table, viewer: int | None) -> dict[str, Any]:
    match, state, game = table.match, table.match.state, table.match.state.game
    seats = zip(game.seat_names, match.players, strict=True)
    return {
        "id": table.id,
        "game": game.id,
        "options": game.options,
        "seats": [{"name": name, "player": player} for name, player in seats],
        "hot_seat": match.players.count(HUMAN) > 1,
        "seat": viewer,
        "view": state.view(viewer),
        "over": state.over,
        "result": state.result and {"scores": state.result, "reason": state.ending},
        "waiting": state.waiting,
        "can_undo": match.can_undo(viewer),
        "prompt": match.prompt(viewer),
    }


def with_log(table: Table, viewer: int | None) -> TableWithLog:
    log = [line.as_told() for line in log_for(table.history, viewer)]
    return TableWithLog.model_validate(_state(table, viewer) | {"log": log})


def after_move(table: Table, viewer: int, frames: bool) -> TableAfterMove:
    events = [
        line.as_told() | {"view": position.view(viewer) if frames else None}
        for line, position in table.match.frames
        if line.reaches(viewer)
    ]
    return TableAfterMove.model_validate(_state(table, viewer) | {"events": events})
