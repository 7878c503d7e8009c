"""The schemas of error responses."""

from pydantic import BaseModel, Field

from meadhall.server.api.schemas.tables import WholeTable
from meadhall.server.api.schemas.workshop import PackProblem


class ErrorResponse(BaseModel):
    detail: str


class RefusalResponse(ErrorResponse):
    rule: str | None = None
    problems: list[PackProblem] = Field([], description="For a pack.")


class ConflictResponse(ErrorResponse):
    table: WholeTable | None = Field(None, description="For a request about a table.")
