"""The type of the details that a prompt carries beside its question."""

from typing import Literal

from typing_extensions import TypedDict


class Detail(TypedDict, total=False):
    """Each kind of prompt has the fields that it needs."""

    card: str
    """The card whose effect is asking."""
    zone: Literal["hand", "valhalla", "looking"]
    """The asked seat's own pile from which it picks."""
    pile: Literal["hand", "valhalla", "looking", "deck"]
    """In place of `zone`, a deck that is searched or a pile of the other seat's."""
    owner: int
    """The seat that `pile` belongs to, or whose die is picked."""
    picked: list[str]
    target: str
    rituals_left: int
    elements_left: int
    placed: bool
    swapped: bool
    has_abilities: bool
    """There while the seat may have an ability to activate, as far as everybody can tell."""
