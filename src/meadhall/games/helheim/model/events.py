"""The data that each kind of event in the log carries."""

from typing import Final

from typing_extensions import TypedDict

from meadhall.kernel.view_types import NoData


class RoundData(TypedDict):
    round: int


class PhaseData(TypedDict):
    phase: str


class PlaceData(TypedDict):
    place: str


class RollsData(TypedDict, total=False):
    parts: list[str | list[int]]
    """The line's text, in which each list is a roll of dice. Older logs do not have it."""


class DiceData(PlaceData, RollsData): ...


class RevoltData(TypedDict, total=False):
    """A revolt. The private event that gives its cost omits the place."""

    place: str


class NoteData(TypedDict):
    topic: str
    """The heading that a board files the note under."""


_PLAIN = (
    *("act-of-war", "breach", "correction", "declare", "delivery", "eliminate", "expire", "feed"),
    *("gift", "income", "initiative", "intel", "ledger", "market", "nation", "offer"),
    *("order", "orders", "share", "sign"),
)

EVENTS: Final[dict[str, object]] = {
    "turn": RoundData,
    "phase": PhaseData,
    "note": NoteData,
    "revolt": RevoltData,
    "intercept": RollsData,
    **dict.fromkeys(["battle", "blockade", "capture", "outcome", "revert"], PlaceData),
    **dict.fromkeys(["board", "volley"], DiceData),
    **dict.fromkeys(_PLAIN, NoData),
}
