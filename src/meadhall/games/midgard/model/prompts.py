"""The data that a prompt carries besides its options."""

from typing_extensions import TypedDict

from meadhall.games.midgard.model.events import Goods


class Detail(TypedDict, total=False):
    """A prompt's details. Each kind of prompt has only the fields that it needs."""

    location: str
    offered: Goods
    ship: str
    post: str
    count: int
