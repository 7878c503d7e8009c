"""The schemas of a game's tools, and of reading a text file for them."""

from typing import Annotated, Any

from pydantic import Base64Bytes, BaseModel, Field

from meadhall.server.api.schemas.common import PackName, PackOfTable, RequestBody, ShortText


class ToolRequest(RequestBody):
    pack: PackName = None
    pack_of: PackOfTable = None
    query: dict[ShortText, Any] = Field({}, description="Its fields are the tool's own.")


class TextFile(RequestBody):
    name: ShortText
    contents: Annotated[Base64Bytes, Field(strict=False, description="In base 64.")]
    encoding: ShortText | None = Field(None, description="If it is not Unicode.")
    is_position: bool = Field(False, description="A position may be longer than a deck list.")


class FileText(BaseModel):
    text: str | None = Field(description="Null if the file could not be read.")
    message: str | None = Field(description="Why not; or what it was read as, if not Unicode.")
    encodings: dict[str, str] | None = Field(description="To choose from, if that could help.")
