"""The type of the details that a prompt carries beside its question."""

from typing_extensions import TypedDict


class Detail(TypedDict):
    number: int
    backward: bool
    is_remainder: bool
