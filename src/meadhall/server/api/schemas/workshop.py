"""The schemas of the workshop's responses."""

from typing import Annotated, Literal, NotRequired

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from meadhall.server.api.schemas.games import RuleOption
from meadhall.workshop.merge import Conflict

Sheets = Annotated[
    dict[str, list[list[str | int]]],
    Field(description="By title. Each sheet's first row is its headings."),
]


class Version(TypedDict):
    number: int
    saved: float
    name: str
    fingerprint: str


class Column(TypedDict):
    heading: str
    form: Literal["text", "long", "number", "flag", "words"]
    hint: str
    required: bool
    choices: list[str]
    refers_to: Annotated[str | None, Field(description="The file of the row that it names.")]
    has_lines: Annotated[bool, Field(description="Whether `complete` has words for its cells.")]


class SheetLayout(TypedDict):
    title: str
    has_cards: bool
    file: str | None
    columns: list[Column]


class Printable(TypedDict):
    cards: bool
    playmat: bool
    box: bool


class Pack(TypedDict):
    id: str
    version: int
    versions: list[Version]
    can_edit: bool
    game: str
    name: str
    fingerprint: str
    artwork: Annotated[dict[str, str], Field(description="By card, the digest of its picture.")]
    templates: Annotated[list[str], Field(description="The paths of its design's files.")]
    layout: list[SheetLayout]
    sheets: Sheets
    guide: Annotated[str, Field(description="The game's own chapter, as HTML.")]
    options: list[RuleOption]
    printing: Printable | None


class PackProblem(TypedDict):
    """A problem, and its cell. Rows count from 1, as in a spreadsheet."""

    sheet: str | None
    row: int | None
    column: str | None
    heading: str | None
    message: str


class CheckOutcome(TypedDict):
    """A row of the Checks sheet that has been run. It passed if it has no failures."""

    id: str
    name: str
    row: int
    failures: list[PackProblem]


class SavedCheck(TypedDict):
    version: Annotated[int, Field(description="The pack's version that has the check.")]
    id: str


class CardPreview(TypedDict):
    picture: Annotated[str, Field(description="A JPEG, as a data: address.")]
    words: str


class CheckResult(TypedDict):
    problems: list[PackProblem]
    checks: Annotated[
        list[CheckOutcome],
        Field(description="Those that ran within 2 seconds. None runs while there are problems."),
    ]
    notes: Annotated[list[PackProblem], Field(description="What looks wrong in a valid pack.")]
    changes: list[str] | None
    choices: Annotated[
        dict[str, list[str]],
        Field(description="By heading, for the sheet that was asked about, if the pack is valid."),
    ]
    wording: Annotated[list[str], Field(description="What the lines in that row do, in words.")]
    card: Annotated[str | None, Field(description="The card in the row that was asked about.")]
    face: CardPreview | None
    flaw: Annotated[str | None, Field(description="Why that card cannot be printed.")]
    latest: Annotated[int, Field(description="The pack's latest version.")]


class Merged(TypedDict):
    version: Annotated[int | None, Field(description="What it was merged with. Null is a draft.")]
    sheets: Sheets
    conflicts: list[Conflict]
    is_changed: Annotated[bool, Field(description="Whether it differs from that version.")]
    places: Annotated[
        dict[str, list[int | None]], Field(description="Where each row that was sent has gone.")
    ]


class FileReading(TypedDict):
    """How some files would be read. The versions are given if the request names a pack.

    `origin` is the one that the files say they were downloaded from, `uploaded_as` the one that
    they were last uploaded as, and `base` the one that they most likely began from.
    """

    name: str | None
    refusal: str | None
    notes: list[str]
    encodings: Annotated[
        dict[str, str] | None, Field(description="To choose from, if one had to be guessed.")
    ]
    origin: NotRequired[int | None]
    uploaded_as: NotRequired[int | None]
    base: NotRequired[int]
    latest: NotRequired[int]


class SavedVersion(BaseModel):
    id: str
    version: int
    key: str | None = Field(description="Given once. Send it as a bearer token to edit.")
    notes: list[str] = Field([], description="Of files: what was guessed, and what was not read.")
