"""Every step of the game: those of the rules, and those that the cards' effects add."""

from meadhall.games.nordic_glory.cards.effects import (
    card_moves,
    decks,
    detaching,
    dice,
    flow,
    picking,
    pieces,
    shield_moves,
)
from meadhall.games.nordic_glory.model.config import Config
from meadhall.games.nordic_glory.model.snapshot import SEAT
from meadhall.games.nordic_glory.rules import step_types as rule_steps
from meadhall.games.nordic_glory.rules.step_types import FRAME
from meadhall.kernel.snapshot.fields import COUNT, Field, index, whole
from meadhall.kernel.snapshot.steps import step_types

STEP_TYPES = step_types(
    *rule_steps.MODULES, card_moves, decks, detaching, dice, flow, picking, pieces, shield_moves
)


def step_fields(config: Config) -> dict[str, list[Field]]:
    """The range of each of a step's `fields()`, by the step's name."""
    questions = ("predict", "battle-reroll", "way", "may", "name", "pick-die")
    picks = ("pick-shield", "pick-host", "troll-slot")
    counting = ("pick-card", "pick-deck", "destination", "burn")
    return rule_steps.step_fields(config) | {
        **{name: [SEAT, FRAME] for name in questions + picks},
        **{name: [SEAT, FRAME, COUNT] for name in counting},
        **{name: [FRAME, COUNT] for name in ("card-roll", "random-card", "resume-search")},
        **{name: [FRAME] for name in ("accept-pick", "random-shield")},
        "column": [SEAT, FRAME, index(config.cards)],
        "arrive": [FRAME, whole(0, 2)],
        "discard": [FRAME, COUNT, COUNT],
        "card-reroll": [FRAME, SEAT, COUNT],
    }
