"""The data that each kind of event in the log carries.

A field that is `NotRequired` is there for the board's animation, and older stored events lack it.
Each is a list or a mapping, which a replay does not compare.
"""

from typing import NotRequired

from typing_extensions import TypeAliasType, TypedDict

from meadhall.kernel.view_types import NoData

# Amounts by the keys of their goods.
Goods = TypeAliasType("Goods", dict[str, int])


class Die(TypedDict):
    kind: str
    face: str | None
    picked: bool


class DiceTotals(TypedDict):
    """The totals of the dice as they stand."""

    damage: int
    shields: int
    losses: int


class RoundData(TypedDict):
    round: int


class PhaseData(TypedDict):
    phase: str


class CardData(TypedDict):
    card: str


class PostData(TypedDict):
    post: str


class EncounterData(PostData, CardData): ...


class VictoryData(EncounterData):
    gained: Goods


class SailData(PostData):
    ship: NotRequired[CardData]


class AssignData(PostData):
    crew: NotRequired[Goods]


class Laid(TypedDict):
    """What lies on the board once a round is prepared."""

    enemies: list[str | None]
    rune_spaces: list[str | None]
    merchant: str
    crafted: Goods
    supply: Goods


class PrepareData(TypedDict):
    laid: NotRequired[Laid]


class PlaceData(TypedDict):
    location: str


class GoodsData(TypedDict, total=False):
    """Goods that changed hands. A hunt that catches nothing has neither field."""

    paid: Goods
    gained: Goods
    held: Goods
    """What the Market's visitor leaves with. A view may have shown some of the swaps already."""


class GloryData(TypedDict):
    glory: int


class SuccessData(CardData, GloryData): ...


class RollData(TypedDict, total=False):
    dice: list[Die]
    showing: DiceTotals


class RerollData(TypedDict):
    dice: int
    picked: NotRequired[list[int]]


class StrikeData(TypedDict):
    damage: int
    shields: int
    showing: NotRequired[DiceTotals]


class LossData(PostData):
    lost: Goods
    cause: str


class BlameData(TypedDict, total=False):
    rival: int


_PLAIN = (
    *("clean-up", "destiny", "hunt", "keep", "marker", "note", "peek", "reshuffle"),
    *("short", "stalls", "worker"),
)

EVENTS: dict[str, object] = {
    "turn": RoundData,
    "phase": PhaseData,
    "place": PlaceData,
    "goods": GoodsData,
    "power": GloryData,
    "success": SuccessData,
    "prepare": PrepareData,
    "sail": SailData,
    "assign": AssignData,
    "feed": PostData,
    "roll": RollData,
    "reroll": RerollData,
    "strike": StrikeData,
    "lose": LossData,
    "victory": VictoryData,
    "blame": BlameData,
    **dict.fromkeys(["build", "buy", "leader", "rune"], CardData),
    **dict.fromkeys(["defeat", "fight", "journey"], EncounterData),
    **dict.fromkeys(_PLAIN, NoData),
}
