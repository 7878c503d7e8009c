"""Every step of the game: those of the rules, and those that the cards' effects add."""

from meadhall.games.nordic_glory.cards.effects import (
    card_moves,
    detaching,
    dice,
    modes,
    picking,
    shield_moves,
)
from meadhall.games.nordic_glory.model.config import Config
from meadhall.games.nordic_glory.model.snapshot import SEAT
from meadhall.games.nordic_glory.rules import step_types as rule_steps
from meadhall.games.nordic_glory.rules.step_types import FRAME
from meadhall.kernel.snapshot.fields import (
    COUNT,
    Field,
    index,
)
from meadhall.kernel.snapshot.steps import step_types

STEP_TYPES = step_types(
    *rule_steps.MODULES, card_moves, detaching, dice, modes, picking, shield_moves
)


def step_fields(config: Config) -> dict[str, list[Field]]:
    """The range of each of a step's `fields()`, by the step's name."""
    questions = ("predict", "battle-reroll", "way", "pick-shield", "pick-host")
    return rule_steps.step_fields(config) | {
        **{name: [SEAT, FRAME] for name in questions},
        **{name: [SEAT, FRAME, COUNT] for name in ("pick-card", "destination", "burn")},
        "column": [SEAT, FRAME, index(config.cards)],
        "card-roll": [FRAME, COUNT],
    }
