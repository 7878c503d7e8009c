"""The type of the details that a prompt carries beside its question."""

from typing_extensions import TypedDict


class Detail(TypedDict, total=False):
    left: int
    """How many cards are still to be paid."""
