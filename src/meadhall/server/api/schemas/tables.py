"""The shapes of what the API takes and gives, for checking requests and for OpenAPI."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from meadhall.match.analysis import Rated
from meadhall.match.clock import Deadline
from meadhall.packs.short_texts import MAX_TEXT
from meadhall.server.api.schemas.workshop import PackProblem
from meadhall.tables.channels import MAX_PRESS, Remark
from meadhall.tables.seats import Motion, Proposal

# Control characters, and those that would reorder the text around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def _printable(text: str) -> str:
    if _UNPRINTABLE.search(text) or text.isspace():
        raise ValueError("write one line of visible text")
    return text.strip()


def _paragraphs(text: str) -> str:
    if _UNPRINTABLE.search(text.replace("\n", "")) or text.isspace():
        raise ValueError("write visible text")
    return text.strip()


Short = Annotated[str, Field(max_length=200)]
Name = Annotated[str, Field(min_length=1, max_length=40), AfterValidator(_printable)]
PackName = Annotated[
    Short | None,
    Field(description="A stored pack, as ID or ID.VERSION. Null is the built-in one."),
]
Typed = Annotated[str, Field(max_length=MAX_TEXT)]
Time = Annotated[float, Field(description="Seconds since 1970, by the server's clock.")]
Channel = Annotated[
    list[int] | None,
    Field(max_length=11, description="The seats of a private channel. Null is the public one."),
]


# Requests


class Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewTable(Request):
    game: Short
    seats: list[Short] = Field(max_length=11, description='"human", "invite" or the name of a bot')
    options: dict[Short, Any] = {}
    pack: PackName = None
    name: Name | None = Field(None, description="The creator's name.")
    deadline: Deadline | None = None
    schedule: Short | None = Field(None, description="One of the game's, in place of a deadline.")
    patience: Annotated[float, Field(ge=1, le=1e9)] | None = Field(
        900,
        description="Without a deadline: how many seconds the game must have waited for a seat"
        " before the others may give it away. Null is never.",
    )
    hints: bool = Field(False, description="One person among bots has them in any case.")
    deck_lists: list[Typed | None] = Field(
        [], max_length=11, description="By seat: a deck list, in place of one of the pack's decks."
    )
    position: Typed | None = Field(None, description="The text of a position to start from.")
    typed_dice: bool = Field(False, description="Whether a person is asked what each die shows.")


class ToolRequest(Request):
    pack: PackName = None
    query: dict[Short, Any] = Field({}, description="Its fields are the tool's own.")


class Answer(Request):
    prompt: int
    key: Short
    then: list[Short] = Field(
        [],
        max_length=100,
        description="More picks of the same move. Those past its end are unused.",
    )


class Strike(Request):
    prompt: int
    key: Short = Field(description="The entry, as the game names it.")


class Arrival(Request):
    invitation: Short
    name: Name | None = None


class Naming(Request):
    name: Name


class Saying(Request):
    text: Annotated[str, Field(min_length=1, max_length=MAX_PRESS), AfterValidator(_paragraphs)]
    to: Channel = None
    voice: Short | None = Field(None, description="One of the seat's `voices`.")


class Reading(Request):
    to: Channel = None
    number: int = Field(description="The last remark that has been read there.")


class Moving(Request):
    kind: Motion


class Extension(Request):
    seconds: float = Field(ge=1, le=30 * 86_400)


class Correcting(Request):
    text: Annotated[str, Field(min_length=1, max_length=500), AfterValidator(_printable)]


class Successor(Request):
    player: Short = Field(description='"invite" or the name of a bot')


class Vote(Request):
    proposal: int
    agree: bool


class Held(Request):
    id: Short
    token: Short | None = None


class Holdings(Request):
    tables: list[Held] = Field(max_length=100)


class Hello(Request):
    """The first message on a socket."""

    token: Short | None = None
    frames: bool = False


# Responses


class SeatPass(BaseModel):
    token: str | None
    invitation: str | None = None


class CreatedTable(BaseModel):
    id: str
    seats: list[SeatPass]


class Admission(BaseModel):
    seat: int
    token: str


class Invitation(BaseModel):
    invitation: str | None


class Rematch(BaseModel):
    id: str


class Option(BaseModel):
    key: str = Field(description="What to send in order to pick it.")
    label: str = Field(description="Words for a person. They may change, so do not parse them.")
    verb: str = Field(description="The kind of move. With `args`, it is what the key means.")
    args: dict[str, str | int] = Field(description="What the verb acts on, by name.")
    preview: dict[str, Any] = Field(description="What it would lead to now, if the game says.")


class Prompt(BaseModel):
    id: int
    kind: str
    text: str
    options: list[Option]


class Seat(BaseModel):
    name: str = Field(description="The game's name for the seat.")
    player: str = Field(description='"human", "invite" while it is empty, or the name of a bot.')
    nickname: str | None
    person: int | None = Field(description="The same for all the seats that one person holds.")
    arrived: bool = Field(description="False until an invitation or a rematch is taken up.")
    due: Time | None = Field(description="When this seat's time runs out.")
    reminder: Time | None = Field(description="Under a schedule, when a quarter of it is left.")
    away: bool = Field(description="Whether a bot minds it until its person returns.")
    out: bool = Field(description="Whether it has been eliminated, and so has no vote.")
    inviters: list[int] = Field(
        description="The seats that may make a link to it if it is empty, or else ask to open it."
    )
    replaceable_at: Time | None = Field(description="From when the others may replace it.")


class Result(BaseModel):
    scores: list[float]
    reason: str


class AnyView(BaseModel):
    """Every view has a status. Its other fields are the game's own."""

    model_config = ConfigDict(extra="allow")

    status: str


class Event(BaseModel):
    kind: str
    text: str
    seat: int | None
    data: dict[str, Any]


class Frame(Event):
    view: AnyView | None = Field(description="The board after this event, if asked for.")


class Unread(BaseModel):
    to: Channel
    count: int


class Outline(BaseModel):
    id: str
    game: str
    seats: list[Seat]
    hot_seat: bool = Field(description="Whether one person holds several seats.")
    seat: int | None
    over: bool
    result: Result | None
    waiting: list[int] = Field(description="In some steps a viewer learns only of its own seats.")
    paused: bool
    unread: list[Unread] = Field(description="In a game with press, by channel.")
    proposal: Proposal | None
    rematch: str | None = Field(description="The id of the next table, once anybody asks for it.")


class Summary(Outline):
    status: str
    your_move: bool


class Unreadable(BaseModel):
    id: str
    error: int = Field(description="The status that fetching this table would give.")
    detail: str


class TableState(Outline):
    version: int = Field(description="Rises with each change that this viewer may know of.")
    options: dict[str, Any]
    deadline: Deadline | None
    schedule: str | None
    hints: bool = Field(description="Whether the people at this table may ask for hints.")
    voices: list[str] = Field(description="Whom else this seat may speak for.")
    view: AnyView
    can_undo: bool
    can_clear: bool
    prompt: Prompt | None


class WholeTable(TableState):
    type: Literal["table"]
    log: list[Event]
    chat: list[Remark]


class Update(TableState):
    type: Literal["update"]
    follows: int = Field(description="The version that these events and remarks come after.")
    events: list[Frame]
    said: list[Remark]


class Presence(BaseModel):
    """Who is connected. Only the WebSocket sends it."""

    type: Literal["presence"]
    seats: list[int]
    spectators: int
    now: Time


class Hint(BaseModel):
    prompt: int
    options: list[Rated] = Field(description="The best first.")


class Picture(BaseModel):
    text: str


class Log(BaseModel):
    log: list[Event]


class ReplayFrame(Frame):
    picture: str | None = Field(description="The view, or all the views, as text, if asked for.")
    exact: bool = Field(
        description="False if the rules have changed, and the view is an older one."
    )
    views: list[AnyView] | None = Field(description="With seat=all, every seat's view.")


class Replay(BaseModel):
    length: int = Field(description="How many events this point of view has.")
    start: int
    frames: list[ReplayFrame]


class Excerpt(BaseModel):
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
    excerpt: Excerpt | None = Field(description="In place of a table, if it was saved during play.")


class Problem(BaseModel):
    detail: str


class Refusal(Problem):
    rule: str | None = None
    problems: list[PackProblem] = Field([], description="For a pack.")


class Conflict(Problem):
    table: WholeTable | None = Field(None, description="For a request about a table.")
