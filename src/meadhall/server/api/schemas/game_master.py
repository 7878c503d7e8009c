"""The schemas of a Game Master's requests."""

from typing import Annotated

from pydantic import AfterValidator, Field

from meadhall.server.api.schemas.common import RequestBody
from meadhall.server.user_text import one_visible_line


class ExtensionRequest(RequestBody):
    seconds: float = Field(ge=1, le=30 * 86_400)


class CorrectionRequest(RequestBody):
    text: Annotated[str, Field(min_length=1, max_length=500), AfterValidator(one_visible_line)]
