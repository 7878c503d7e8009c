"""A proposal that the people at a table vote on. `voting` has the rules."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Motion = Literal["pause", "resume", "cancel"]
ProposalKind = Literal["take-back", "hand-over", Motion]


class Proposal(BaseModel):
    """A change that needs every person's agreement, apart from one whom it would replace."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    id: int
    kind: ProposalKind
    by: int
    seat: int
    player: str | None = None
    awaited: list[int]
    seconded: bool = Field(default=False, description="Whether a second person has agreed.")
