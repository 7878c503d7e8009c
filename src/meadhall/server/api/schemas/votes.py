"""The schemas of proposals and votes."""

from meadhall.server.api.schemas.common import RequestBody
from meadhall.tables.proposals import Motion


class MotionRequest(RequestBody):
    kind: Motion


class Vote(RequestBody):
    proposal: int
    agree: bool
