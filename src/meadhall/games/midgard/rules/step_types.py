"""Every step by its stored name, and the ranges of the steps' fields in a snapshot."""

from meadhall.games.midgard.model import constants
from meadhall.games.midgard.model.config import Config
from meadhall.games.midgard.model.constants import CARGO, FIRST_SHORE, NONE, POSTS, SHORES
from meadhall.games.midgard.rules import (
    assignment,
    blame,
    dice,
    draws,
    fights,
    goods,
    harbour,
    hunts,
    losses,
    placement,
    questions,
    rerolls,
    rounds,
    runes,
    sage,
    scoring,
    setup,
    shops,
    voyages,
)
from meadhall.games.midgard.rules.losses import LoseCargo
from meadhall.kernel.snapshot.fields import (
    COUNT,
    Field,
    bitset,
    index,
    step,
    tuple_of,
    whole,
)
from meadhall.kernel.snapshot.steps import step_types
from meadhall.kernel.steps import Choice

STEP_TYPES = step_types(
    *(questions, assignment, blame, dice, draws, fights, goods, harbour, hunts, losses),
    *(setup, placement, rerolls, rounds, runes, sage, scoring, shops, voyages),
)
_CAUSES_OF_LOSS = 4


def step_fields(config: Config) -> dict[str, list[Field]]:
    """Return, by a step's name, the checks on its fields."""
    catalogue, seat, post = config.cards, index(range(config.seats)), index(POSTS)
    shore = whole(FIRST_SHORE, len(POSTS) - 1)
    return {
        **{name: [seat] for name in ("draw-rune", "draw-destiny", "equip", "next-worker", "hunt")},
        **{name: [shore] for name in ("sail", "weather", "feed")},
        "ask": [step(Choice)],
        "reveal-enemy": [post],
        "reveal-rune": [whole(0, config.numbers.rune_spaces - 1)],
        "reveal-merchant": [whole(NONE, NONE)],
        "deal-journey": [index(range(SHORES))],
        "toll": [post, COUNT, bitset(range(CARGO)), index(range(_CAUSES_OF_LOSS))],
        "rune": [seat, whole(constants.FREE, constants.ON_A_WIN)],
        "engage": [post, index(catalogue.enemies)],
        "come-home": [post],
        "keep-warrior": [seat, tuple_of(COUNT, constants.WARRIORS)],
        "course": [seat, index(catalogue.ships)],
        "lose": [seat, step(LoseCargo)],
        "draw-stall": [index(config.stalls)],
        "gift": [seat, COUNT],
        "pay": [seat, index(catalogue.locations)],
        "swap": [seat, tuple_of(COUNT, 3)],
    }
