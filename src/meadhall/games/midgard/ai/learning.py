"""How Champions of Midgard is learned."""

from typing import Protocol

from meadhall.games.midgard.ai.featurizer import MidgardFeaturizer
from meadhall.games.midgard.model.cards import Location
from meadhall.games.midgard.model.config import Config
from meadhall.games.midgard.model.constants import GOODS, LOCATION_KINDS
from meadhall.games.midgard.rules.odds import Odds
from meadhall.kernel.card_columns import CardColumns
from meadhall.kernel.learning_settings import LearningSettings, Lookahead

# A position is valued only between rounds, so an option's rating is a rollout of the round.
SETTINGS = LearningSettings(
    temperature=0.015,
    lookahead_error=0.025,
    teacher=Lookahead(width=3),
    horizon=1,
    breadth=3,
    position_share=1.0,
    decision_share=0.12,
    trace_decay=0.6,
    learns_bonus=True,
)


class _Loaded(Protocol):
    config: Config
    odds: Odds


def featurizer(game: _Loaded) -> MidgardFeaturizer:
    cards = game.config.cards
    locations = CardColumns((each.id, _location_traits(each)) for each in cards.locations)
    runes = CardColumns(
        (rune.id, {f"effect {rune.effect}": 1.0, "glory": rune.glory / 2}) for rune in cards.runes
    )
    return MidgardFeaturizer(game.odds, locations, runes)


def _location_traits(location: Location) -> dict[str, float]:
    """A location's kind, and the goods that its first trade gives and takes."""
    traits = {LOCATION_KINDS[location.kind]: 1.0}
    for trade in location.trades[:1]:
        changes = zip(GOODS, trade.gain, trade.pay, strict=True)
        traits |= {good: (gained - paid) / 2 for good, gained, paid in changes}
    return traits
