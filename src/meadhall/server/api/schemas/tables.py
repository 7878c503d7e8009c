"""The schemas of tables: creating one, its state, its updates and its entry in the lobby."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from meadhall.match.clock import Deadline
from meadhall.server.api.schemas.chat import Unread
from meadhall.server.api.schemas.common import (
    LongText,
    PackName,
    PackOfTable,
    PositionText,
    RequestBody,
    ShortText,
)
from meadhall.server.api.schemas.moves import Prompt
from meadhall.server.api.schemas.seats import Seat, SeatCredentials
from meadhall.server.user_text import Name
from meadhall.tables.channels import ChatMessage
from meadhall.tables.proposals import Proposal

ListedSeats = Annotated[
    Annotated[list[Annotated[int, Field(ge=0, le=10)]], Field(max_length=11)] | None,
    Field(
        description="Lists the table in the open lobby, where anybody may watch it and take these"
        " `invite` seats. Null keeps it private."
    ),
]


class NewTable(RequestBody):
    game: ShortText
    seats: list[ShortText] = Field(
        max_length=11, description='"human", "invite" or the name of a bot'
    )
    options: dict[ShortText, Any] = Field({})
    pack: PackName = None
    pack_of: PackOfTable = None
    name: Name | None = Field(None, description="The creator's name.")
    deadline: Deadline | None = None
    schedule: ShortText | None = Field(
        None, description="One of the game's, in place of a deadline."
    )
    patience: Annotated[float, Field(ge=1, le=1e9)] | None = Field(
        900,
        description="Without a deadline: how many seconds the game must have waited for a seat"
        " before the others may give it away. Null is never.",
    )
    hints: bool = Field(False, description="One person among bots has them in any case.")
    deck_lists: list[LongText | None] = Field(
        [], max_length=11, description="By seat: a deck list, in place of one of the pack's decks."
    )
    position: PositionText | None = Field(None, description="The text of a position to start from.")
    typed_dice: bool = Field(False, description="Whether a person is asked what each die shows.")
    open_seats: ListedSeats = None


class NewTutorial(RequestBody):
    game: ShortText
    name: Name | None = Field(None, description="The learner's name.")


class TableCredentials(RequestBody):
    id: ShortText
    token: ShortText | None = None


class LobbyRequest(RequestBody):
    tables: list[TableCredentials] = Field(max_length=100)


class CreatedTable(BaseModel):
    id: str
    seats: list[SeatCredentials]


class Rematch(BaseModel):
    id: str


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


class EventWithView(Event):
    view: AnyView | None = Field(description="The board after this event, if asked for.")


class TableOutline(BaseModel):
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


class Summary(TableOutline):
    status: str
    your_move: bool


class Unreadable(BaseModel):
    id: str
    error: int = Field(description="The status that fetching this table would give.")
    detail: str


class TableState(TableOutline):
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
    tried_pack: Annotated[
        str | None, Field(description="The pack in which the viewer may save this game as a check.")
    ]


class WholeTable(TableState):
    type: Literal["table"]
    log: list[Event]
    chat: list[ChatMessage]


class Update(TableState):
    type: Literal["update"]
    follows: int = Field(description="The version that these events and messages come after.")
    events: list[EventWithView]
    said: list[ChatMessage]


class Receipt(BaseModel):
    """The `brief` reply, for a client whose socket brings it the change."""

    version: int


class TextView(BaseModel):
    text: str
