"""The schemas of logs, replays and uploaded records."""

from typing import Any

from pydantic import BaseModel, Field

from meadhall.server.api.schemas.tables import AnyView, CreatedTable, Event, EventWithView


class Log(BaseModel):
    log: list[Event]


class ReplayFrame(EventWithView):
    picture: str | None = Field(description="The view, or all the views, as text, if asked for.")
    exact: bool = Field(
        description="False if the rules have changed, and the view is an older one."
    )
    views: list[AnyView] | None = Field(description="With seat=all, every seat's view.")


class ReplayPage(BaseModel):
    length: int = Field(description="How many events this point of view has.")
    start: int
    frames: list[ReplayFrame]


class ResumedPosition(BaseModel):
    text: str
    status: str = Field(description="Where play resumes, which may be before the step.")
    is_guessed: bool = Field(description="Whether what the viewer could not see was dealt again.")


class OpenedExcerpt(BaseModel):
    game: str
    seat: int | None
    log: list[Event]
    view: AnyView
    picture: str
    seats: list[str] = Field(description="The game's names for the seats.")
    reference: dict[str, Any]


class OpenedRecord(BaseModel):
    table: CreatedTable | None
    differs_from: int | None = Field(
        description="The first move that today's rules play otherwise."
    )
    excerpt: OpenedExcerpt | None = Field(
        description="In place of a table, if it was saved during play."
    )
