"""Divides a side's battle total among the cards that changed it."""

from typing import Final, final

from meadhall.games.nordic_glory.model import effects
from meadhall.games.nordic_glory.model.spots import SLOTS, row_of
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import modifiers, scoring, stats
from meadhall.games.nordic_glory.rules.modifiers import Contribution
from meadhall.kernel.bitsets import set_of

_REPLACING: Final = [
    effects.SET_ATTACK,
    effects.DOUBLE_ATTACK,
    effects.HALVE_ATTACK,
    effects.EXCHANGED,
]
_ON_ATTACK: Final = set_of(_REPLACING + [effects.ADD_ATTACK])
_ON_DICE: Final = set_of([effects.EXTRA_DICE, effects.DOUBLE_DICE, effects.DOUBLE_TOTAL])
# The kinds of effect that `card_credits` accounts for.
ON_TOTAL: Final = _ON_ATTACK | _ON_DICE | set_of([effects.TOTAL])


@final
class Credit:
    """The points that one line of a card has added to a total. They may be negative."""

    def __init__(self, contribution: Contribution, points: float) -> None:
        self.contribution: Final = contribution
        self.points: Final = points


def shield_points(state: GloryState, spot: int) -> int:
    """What the piece on a spot adds by itself. Attack above its printed number is a card's."""
    piece, points = state.piece(spot), stats.enhancement_attack(state, spot)
    if row_of(spot) == 0:
        points += stats.gem_attack(state, spot)
    elif row_of(spot) == 2 or state.effect_on(piece, effects.COURAGEOUS) is None:
        return points
    return points + min(piece.card.attack, stats.base_attack(state, spot))


def card_credits(state: GloryState, seat: int, total: int) -> list[Credit]:
    """What the lines of either side's cards have added to a seat's total."""
    credits = [Credit(each, each.value) for each in modifiers.on_side(state, seat, effects.TOTAL)]
    if state.may_have(_ON_ATTACK):
        for spot in range(seat * SLOTS, seat * SLOTS + 3):
            if state.grid[spot] is not None:
                _credit_attack(state, spot, credits)
    if state.may_have(_ON_DICE):
        _credit_dice(state, seat, credits)
        doublers = modifiers.on_side(state, seat, effects.DOUBLE_TOTAL)
        undoubled = total >> min(len(doublers), scoring.MOST_DOUBLINGS)
        _share_equally(doublers, total - undoubled, credits)
    return credits


def _credit_attack(state: GloryState, spot: int, credits: list[Credit]) -> None:
    """Credit the difference between a shield's attack and its printed number."""
    change = stats.base_attack(state, spot) - state.piece(spot).card.attack
    if change == 0:
        return
    adding, added = modifiers.on_shield(state, spot, effects.ADD_ATTACK), 0
    for each in adding:
        added += each.value
    replacing: list[Contribution] = []
    for kind in _REPLACING:
        replacing += modifiers.on_shield(state, spot, kind)
    # An attack stops at 0, so a penalty may count for less than its number.
    scale = 1.0 if replacing or added == 0 else change / added
    for each in adding:
        credits.append(Credit(each, each.value * scale))
    _share_equally(replacing, change - added, credits)


def _credit_dice(state: GloryState, seat: int, credits: list[Credit]) -> None:
    dice = state.sides[seat].dice
    if not dice:
        return
    rolled: int = sum(dice)
    for each in modifiers.on_side(state, seat, effects.EXTRA_DICE):
        credits.append(Credit(each, each.value * rolled / len(dice)))
    gain = rolled * (scoring.dice_factor(state, seat) - 1)
    _share_equally(modifiers.on_side(state, seat, effects.DOUBLE_DICE), gain, credits)


def _share_equally(among: list[Contribution], points: int, credits: list[Credit]) -> None:
    for each in among:
        credits.append(Credit(each, points / len(among)))
