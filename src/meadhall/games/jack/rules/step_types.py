"""The steps of the rules by their stored names, and the ranges of their fields in a snapshot."""

from meadhall.games.jack.model.config import Config
from meadhall.games.jack.model.snapshot import SEAT
from meadhall.games.jack.rules import abilities, attack, defence, piles, turn
from meadhall.kernel.snapshot.fields import COUNT, Field, index, whole
from meadhall.kernel.snapshot.steps import step_types

STEP_TYPES = step_types(abilities, attack, defence, piles, turn)


def step_fields(config: Config) -> dict[str, list[Field]]:
    """The range of each of a step's `fields()`, by the step's name."""
    card = index(config.cards)
    return {
        "discard": [SEAT, whole(0, len(config.cards))],
        "charge": [SEAT, COUNT],
        "draw": [SEAT, COUNT, COUNT],
        "salvage": [SEAT, card],
        "spend-spell": [card],
        "react": [SEAT],
    }
