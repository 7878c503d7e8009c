"""The exact odds of a fight without rerolls, in which the weakest warriors fall first."""

import math
from typing import Final, final

from meadhall.games.midgard.model.config import Board
from meadhall.games.midgard.model.constants import (
    AXE,
    SPEAR,
    SWORD,
    WARRIORS,
    Goods,
    changed,
    warriors_in,
)

# A roll's damage, shields and probability.
Throw = tuple[int, int, float]

# Larger than any count, attack or defense that a pack may have.
_BASE: Final = 128


@final
class Prospect:
    """The chance of a win, and how many warriors will be left on average."""

    def __init__(self, win: float, survivors: float) -> None:
        self.win: Final = win
        self.survivors: Final = survivors


_WIPED_OUT: Final = Prospect(0.0, 0.0)


@final
class Odds:
    """Remembers what it has worked out. `edge` is the extra damage of a sword that hits."""

    def __init__(self, board: Board) -> None:
        self._board: Final = board
        self._throws: Final[dict[int, list[Throw]]] = {}
        self._prospects: Final[dict[int, Prospect]] = {}

    def mean_damage(self, kind: int, edge: int) -> float:
        throws = self.throws(changed((0, 0, 0), kind, 1), edge)
        return math.fsum([damage * chance for damage, _, chance in throws])

    def throws(self, crew: Goods, edge: int) -> list[Throw]:
        """Every total that these dice can show."""
        key = _key(crew, edge)
        known = self._throws.get(key)
        if known is None:
            known = self._throws[key] = self._add_up(crew, edge)
        return known

    def fight(self, crew: Goods, edge: int, attack: int, defense: int) -> Prospect:
        """`defense` is the damage that is still to be dealt."""
        if defense <= 0:
            return Prospect(1.0, float(warriors_in(crew)))
        if not warriors_in(crew):
            return _WIPED_OUT
        key = (_key(crew, edge) * _BASE + attack) * _BASE + defense
        known = self._prospects.get(key)
        if known is None:
            known = self._prospects[key] = self._play_out(crew, edge, attack, defense)
        return known

    def weakest(self, crew: Goods, edge: int) -> int:
        """The kind of warrior that a crew, which must have one, can best spare."""
        kinds = [kind for kind in range(WARRIORS) if crew[kind]]
        return min([(self.mean_damage(kind, edge), kind) for kind in kinds])[1]

    def thinned(self, crew: Goods, edge: int, losses: int) -> Goods:
        for _ in range(min(losses, warriors_in(crew))):
            crew = changed(crew, self.weakest(crew, edge), -1)
        return crew

    def _add_up(self, crew: Goods, edge: int) -> list[Throw]:
        if not warriors_in(crew):
            return [(0, 0, 1.0)]
        kind = SWORD if crew[SWORD] else SPEAR if crew[SPEAR] else AXE
        sides = self._board.sides[kind]
        totals: dict[tuple[int, int], float] = {}
        for side in sides:
            face = self._board.cards.faces[side]
            dealt = face.damage + edge if face.damage and kind == SWORD else face.damage
            for damage, shields, chance in self.throws(changed(crew, kind, -1), edge):
                total = (damage + dealt, shields + face.shields)
                totals[total] = totals.get(total, 0.0) + chance / len(sides)
        return [(total[0], total[1], chance) for total, chance in totals.items()]

    def _play_out(self, crew: Goods, edge: int, attack: int, defense: int) -> Prospect:
        left = [self.thinned(crew, edge, losses) for losses in range(attack + 1)]
        win = survivors = decisive = 0.0
        for damage, shields, chance in self.throws(crew, edge):
            losses = max(0, attack - shields)
            # A round in which nothing happens is simply fought again.
            if damage or losses:
                after = self.fight(left[losses], edge, attack, defense - damage)
                win += chance * after.win
                survivors += chance * after.survivors
                decisive += chance
        return Prospect(win / decisive, survivors / decisive)


def _key(crew: Goods, edge: int) -> int:
    return ((crew[SWORD] * _BASE + crew[SPEAR]) * _BASE + crew[AXE]) * _BASE + edge
