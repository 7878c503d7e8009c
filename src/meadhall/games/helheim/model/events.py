"""The data that each kind of event in the log carries.

Older logs lack the fields that are not required. Those are lists and dicts, which a replay does not
compare.
"""

from typing import Final

from typing_extensions import TypeAliasType, TypedDict

from meadhall.kernel.view_types import NoData

# The units at one place: for each seat, as a string, how many it has of each kind.
Units = TypeAliasType("Units", dict[str, dict[str, int]])


class RoundData(TypedDict):
    round: int


class PhaseData(TypedDict):
    phase: str


class PlaceData(TypedDict):
    place: str


class PartiesData(TypedDict, total=False):
    parties: list[int]
    """The seats that it concerns."""


class ControlData(PlaceData, PartiesData): ...


class RevoltData(PartiesData, total=False):
    """A revolt. The private event that gives its cost omits the place."""

    place: str


class Buildings(TypedDict):
    walls: str
    port: bool


class OrdersData(TypedDict, total=False):
    built: dict[str, Buildings]
    """The buildings of each territory in which something was built."""


class BattleStart(TypedDict):
    landing: bool
    sides: list[list[int]]
    units: Units


class BattleData(PlaceData, total=False):
    start: BattleStart


class RollsData(TypedDict, total=False):
    parts: list[str | list[int]]
    """The line's text, in which each list is a roll of dice."""


class DiceData(PlaceData, RollsData): ...


class VolleyData(DiceData, total=False):
    rolls: list[list[int]]
    """Each side's dice."""
    lost: Units


class Reply(TypedDict):
    accepts: bool


class OfferData(TypedDict, total=False):
    reply: Reply
    """Only where the offer is answered."""


class SharedCard(TypedDict):
    round: int
    text: str


class ShareData(PartiesData, total=False):
    card: SharedCard


class StabilityData(TypedDict, total=False):
    stability: list[int]
    """The Stability of the one seat that is told, before and after."""


class _Topic(TypedDict):
    topic: str
    """The heading that a board files the note under."""


class NoteData(_Topic, StabilityData, total=False):
    forces: dict[str, Units]
    """Every place in the seat's sight, just after the orders. That note has no text."""


_PLAIN = (
    *("correction", "eliminate", "feed", "gift", "income", "initiative", "intel", "market"),
    *("nation", "order"),
)

EVENTS: Final[dict[str, object]] = {
    "turn": RoundData,
    "phase": PhaseData,
    "note": NoteData,
    "revolt": RevoltData,
    "intercept": RollsData,
    "orders": OrdersData,
    "battle": BattleData,
    "volley": VolleyData,
    "board": DiceData,
    "offer": OfferData,
    "share": ShareData,
    "ledger": StabilityData,
    **dict.fromkeys(["blockade", "outcome"], PlaceData),
    **dict.fromkeys(["capture", "revert"], ControlData),
    **dict.fromkeys(["act-of-war", "breach", "declare", "delivery", "expire", "sign"], PartiesData),
    **dict.fromkeys(_PLAIN, NoData),
}
