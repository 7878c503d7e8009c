"""The type of the details that a prompt carries beside its question."""

from typing import Literal

from typing_extensions import TypedDict


class Detail(TypedDict, total=False):
    """Each kind of prompt has the fields that it needs."""

    card: str
    """The card whose effect is asking."""
    zone: Literal["hand", "valhalla", "looking"]
    picked: list[str]
    target: str
    rituals_left: int
    elements_left: int
    placed: bool
    swapped: bool
