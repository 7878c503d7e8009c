"""The data that each kind of event in the log carries."""

from typing import Final

from typing_extensions import TypeAliasType, TypedDict

from meadhall.kernel.view_types import NoData

# Amounts by the keys of their goods.
Goods = TypeAliasType("Goods", dict[str, int])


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


class PlaceData(TypedDict):
    location: str


class GoodsData(TypedDict, total=False):
    """Goods that changed hands. A hunt that catches nothing has neither field."""

    paid: Goods
    gained: Goods


class GloryData(TypedDict):
    glory: int


class SuccessData(CardData, GloryData): ...


class RerollData(TypedDict):
    dice: int


class StrikeData(TypedDict):
    damage: int
    shields: int


class LossData(PostData):
    lost: Goods
    cause: str


class BlameData(TypedDict, total=False):
    rival: int


_PLAIN = (
    *("clean-up", "destiny", "hunt", "keep", "marker", "note", "peek", "prepare", "reshuffle"),
    *("roll", "short", "stalls", "worker"),
)

EVENTS: Final[dict[str, object]] = {
    "turn": RoundData,
    "phase": PhaseData,
    "place": PlaceData,
    "goods": GoodsData,
    "power": GloryData,
    "success": SuccessData,
    "reroll": RerollData,
    "strike": StrikeData,
    "lose": LossData,
    "victory": VictoryData,
    "blame": BlameData,
    **dict.fromkeys(["build", "buy", "leader", "rune"], CardData),
    **dict.fromkeys(["assign", "feed", "sail"], PostData),
    **dict.fromkeys(["defeat", "fight", "journey"], EncounterData),
    **dict.fromkeys(_PLAIN, NoData),
}
