"""The exact odds of a fight without rerolls, in which the weakest warriors fall first."""

import math
from typing import Final, final

from meadhall.games.midgard.model.config import Config
from meadhall.games.midgard.model.constants import (
    AXE,
    FIRST_SHORE,
    FOOD,
    SPEAR,
    SWORD,
    SWORDMAIDEN,
    WARRIORS,
    Goods,
    changed,
    warriors_in,
)
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules.voyages import unfed
from meadhall.kernel.bitsets import has

# A roll's damage, shields and probability.
RollTotal = tuple[int, int, float]

# Larger than any count, attack or defense that a pack may have.
_BASE: Final = 128


@final
class FightOdds:
    """The odds of a fight: the chance of a win, and the expected number of survivors."""

    def __init__(self, win: float, survivors: float) -> None:
        self.win: Final = win
        self.survivors: Final = survivors


_WIPED_OUT: Final = FightOdds(0.0, 0.0)


@final
class Odds:
    """Computes and caches the odds. `sword_bonus` is the extra damage of a sword that hits."""

    def __init__(self, config: Config) -> None:
        self._config: Final = config
        self._roll_totals: Final[dict[int, list[RollTotal]]] = {}
        self._fights: Final[dict[int, FightOdds]] = {}

    def mean_damage(self, kind: int, sword_bonus: int) -> float:
        roll_totals = self.roll_totals(changed((0, 0, 0), kind, 1), sword_bonus)
        return math.fsum([damage * chance for damage, _, chance in roll_totals])

    def roll_totals(self, crew: Goods, sword_bonus: int) -> list[RollTotal]:
        """Return the probability distribution of these dice's damage and shields."""
        key = _key(crew, sword_bonus)
        known = self._roll_totals.get(key)
        if known is None:
            known = self._roll_totals[key] = self._convolve(crew, sword_bonus)
        return known

    def fight(self, crew: Goods, sword_bonus: int, attack: int, defense: int) -> FightOdds:
        """Return the odds of a fight, where `defense` is the damage that is still to be dealt."""
        if defense <= 0:
            return FightOdds(1.0, float(warriors_in(crew)))
        if not warriors_in(crew):
            return _WIPED_OUT
        key = (_key(crew, sword_bonus) * _BASE + attack) * _BASE + defense
        known = self._fights.get(key)
        if known is None:
            known = self._fights[key] = self._solve(crew, sword_bonus, attack, defense)
        return known

    def weakest(self, crew: Goods, sword_bonus: int) -> int:
        """Return the kind with the least mean damage in a crew, which must have a warrior."""
        kinds = [kind for kind in range(WARRIORS) if crew[kind]]
        return min([(self.mean_damage(kind, sword_bonus), kind) for kind in kinds])[1]

    def after_losses(self, crew: Goods, sword_bonus: int, losses: int) -> Goods:
        """Return the crew after so many losses, the weakest first."""
        for _ in range(min(losses, warriors_in(crew))):
            crew = changed(crew, self.weakest(crew, sword_bonus), -1)
        return crew

    def _convolve(self, crew: Goods, sword_bonus: int) -> list[RollTotal]:
        if not warriors_in(crew):
            return [(0, 0, 1.0)]
        kind = SWORD if crew[SWORD] else SPEAR if crew[SPEAR] else AXE
        sides = self._config.sides[kind]
        totals: dict[tuple[int, int], float] = {}
        for side in sides:
            face = self._config.cards.faces[side]
            dealt = face.damage + sword_bonus if face.damage and kind == SWORD else face.damage
            for damage, shields, chance in self.roll_totals(changed(crew, kind, -1), sword_bonus):
                total = (damage + dealt, shields + face.shields)
                totals[total] = totals.get(total, 0.0) + chance / len(sides)
        return [(total[0], total[1], chance) for total, chance in totals.items()]

    def _solve(self, crew: Goods, sword_bonus: int, attack: int, defense: int) -> FightOdds:
        left = [self.after_losses(crew, sword_bonus, losses) for losses in range(attack + 1)]
        win = survivors = decisive = 0.0
        for damage, shields, chance in self.roll_totals(crew, sword_bonus):
            losses = max(0, attack - shields)
            # A round in which nothing happens is simply fought again.
            if damage or losses:
                after = self.fight(left[losses], sword_bonus, attack, defense - damage)
                win += chance * after.win
                survivors += chance * after.survivors
                decisive += chance
        return FightOdds(win / decisive, survivors / decisive)


def _key(crew: Goods, sword_bonus: int) -> int:
    return ((crew[SWORD] * _BASE + crew[SPEAR]) * _BASE + crew[AXE]) * _BASE + sword_bonus


def win_chance(state: MidgardState, odds: Odds, post: int, crew: Goods) -> float:
    """The chance that this crew slays the post's enemy, after hunger and bans."""
    post_state = state.posts[post]
    enemy, sword_bonus = state.enemy(post_state.enemy), state.power(post_state.seat, SWORDMAIDEN)
    able = tuple([0 if has(enemy.bans, kind) else crew[kind] for kind in range(WARRIORS)])
    if post >= FIRST_SHORE:
        able = odds.after_losses(able, sword_bonus, unfed(state, post, able + (crew[FOOD],)))
    return odds.fight(able, sword_bonus, enemy.attack, enemy.defense).win
