"""Every step by its stored name, and the ranges of the steps' fields in a snapshot."""

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.config import Config
from meadhall.games.helheim.rules import intel, placement, rounds, setup, stability
from meadhall.games.helheim.rules.combat import battles, convoys, land, sea
from meadhall.games.helheim.rules.diplomacy import phase
from meadhall.games.helheim.rules.economy import resources, supply
from meadhall.games.helheim.rules.hidden import pending_chance
from meadhall.games.helheim.rules.orders import mobilization
from meadhall.kernel.snapshot.fields import Field, index, whole
from meadhall.kernel.snapshot.steps import step_types

STEP_TYPES = step_types(
    *(battles, convoys, phase, intel, land, mobilization, placement),
    *(setup, pending_chance, resources, rounds, sea, stability, supply),
)


def step_fields(config: Config) -> dict[str, list[Field]]:
    """Return, by a step's name, the checks on its fields."""
    seat = index(range(config.seats))
    return {
        "draw-card": [seat],
        "draw-initiative": [seat],
        "convene": [index(constants.PHASES)],
        "board": [whole(0, 1)],
    }
