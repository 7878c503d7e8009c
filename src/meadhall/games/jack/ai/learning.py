"""How Jack O' the Green is learned."""

from typing import Protocol

from meadhall.games.jack.ai.featurizer import JackFeaturizer
from meadhall.games.jack.ai.values import held_value
from meadhall.games.jack.model import constants
from meadhall.games.jack.model.cards import Card
from meadhall.games.jack.model.config import Config
from meadhall.games.jack.model.state import JackState
from meadhall.kernel.card_columns import CardColumns
from meadhall.kernel.learning_settings import LearningSettings, Lookahead

# For each card in the draw pile. Without it, two careful bots merge the piles for a hundred turns.
_DELAY_COST = 0.0015


def _delay_cost(state: JackState) -> float:
    return _DELAY_COST * state.draw_pile.count()


SETTINGS = LearningSettings(
    temperature=0.005,
    lookahead_error=0.015,
    quick=Lookahead(width=4, margin=3.0, picks=1, moves=1, skipped=frozenset({"discard"})),
    expert=Lookahead(width=8, margin=5.0, picks=2, moves=2),
    rollout=Lookahead(width=2, margin=1.5, picks=0, skipped=frozenset({"discard"})),
    teacher=Lookahead(width=6, margin=3.0, picks=1, moves=1),
    horizon=2,
    breadth=4,
    position_share=0.5,
    decision_share=0.05,
    weight_spread=0.08,
    early_games=100,
    # Two learners soon stop placing characters, and would then never see a fight.
    heuristic_share=0.5,
    trace_decay=0.8,
    value_units=16,
    policy_units=16,
    delay_cost=_delay_cost,
)


class _Configured(Protocol):
    config: Config


def featurizer(game: _Configured) -> JackFeaturizer:
    cards = CardColumns((card.id, _traits(card)) for card in game.config.cards)
    return JackFeaturizer(game.config, cards)


def _traits(card: Card) -> dict[str, float]:
    """A card's kind, numbers, reach and power."""
    kind = constants.KINDS[card.kind]
    traits = {kind: 1.0, f"{kind} rank": card.rank / 7, "haste": float(card.haste > 0)}
    traits["rule of thumb"] = held_value(card.side, card) / 2
    for name, use, roles in (
        ("attack", card.attack, constants.ATTACK_ROLES),
        ("defence", card.defence, constants.DEFENCE_ROLES),
    ):
        role = name if use.role == constants.NONE else roles[use.role]
        traits[role] = float(use.role != constants.NONE)
        traits[f"{role} value"] = use.value / 7
        traits[f"{role} reach"] = use.reach.bit_count() / 3
        traits[f"{role} cost"] = use.cost / 2
        traits[f"{role} in one action"] = float(use.actions == 1)
    if card.power.kind != constants.NONE:
        traits[constants.POWERS[card.power.kind]] = 1.0
    return traits
