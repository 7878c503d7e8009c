"""The schemas of requests about stored packs. `workshop` has the responses."""

from typing import Annotated

from pydantic import Base64Bytes, Field

from meadhall.packs.formats.cells import MAX_COLUMNS, MAX_ROWS
from meadhall.packs.templates import MAX_FILES
from meadhall.server.api.schemas.common import LongText, PackName, RequestBody, ShortText
from meadhall.workshop.merge import Resolution

MAX_PICTURES = 2000
Row = Annotated[list[str | int], Field(max_length=MAX_COLUMNS)]
SentSheets = Annotated[
    dict[ShortText, Annotated[list[Row], Field(max_length=MAX_ROWS)]],
    Field(max_length=40, description="By title. Each sheet's first row is its headings."),
]
Files = Annotated[
    dict[ShortText, Annotated[Base64Bytes, Field(strict=False)]],
    Field(min_length=1, max_length=MAX_PICTURES, description="By name, in base 64."),
]
Templates = Annotated[
    dict[ShortText, Annotated[Base64Bytes, Field(strict=False)] | None],
    Field(
        min_length=1,
        max_length=MAX_FILES,
        description="By path, such as templates/card.svg, in base 64. Null removes a file.",
    ),
]
Artwork = Annotated[dict[ShortText, ShortText], Field(max_length=MAX_PICTURES)]
Choices = Annotated[
    dict[ShortText, Resolution],
    Field(max_length=MAX_ROWS, description="By the id of each conflict."),
]
Encoding = Annotated[ShortText | None, Field(description="Of files that are not Unicode.")]


class NewPack(RequestBody):
    """One of these: a game, for its built-in pack; a pack to copy; or files."""

    game: ShortText | None = None
    copy_of: PackName = None
    files: Files | None = None
    encoding: Encoding = None
    name: ShortText | None = Field(None, description="In place of the one that it has.")


class NewVersion(RequestBody):
    """One of these: sheets with their artwork; files; a version; a deck list; or templates."""

    after: int = Field(description="The version that the change began from.")
    sheets: SentSheets | None = None
    artwork: Artwork = Field({}, description="By card, the digest of its picture.")
    files: Files | None = None
    encoding: Encoding = None
    base: int | None = Field(
        None, description="The version that the files began from, whatever they or `after` say."
    )
    restore: int | None = None
    deck_list: LongText | None = None
    templates: Templates | None = None
    choices: Choices = Field({})


class MergeRequest(RequestBody):
    sheets: SentSheets
    artwork: Artwork = Field({})
    base: SentSheets | None = Field(None, description="What it began from, if not this version.")
    onto: int | SentSheets | None = Field(
        None, description="A version or a draft. Null is the latest."
    )
    choices: Choices = Field({})


class ReadFilesRequest(RequestBody):
    files: Files
    encoding: Encoding = None
    pack: PackName = Field(None, description="The stored pack that they are meant for.")


class NewKey(RequestBody):
    key: str | None = Field(
        None,
        pattern=r"^[A-Za-z0-9_-]{43,100}$",
        description="A random one of your own, so that a lost reply cannot lock you out.",
    )


class CompletionRequest(RequestBody):
    sheets: SentSheets
    sheet: ShortText
    row: int
    heading: ShortText
    before: str = Field(max_length=8000, description="The cell's text, up to the caret.")


class CheckRequest(RequestBody):
    sheets: SentSheets
    sheet: ShortText = Field("", description="With `row`, the card to preview.")
    row: int = 0
