"""What three pieces would be worth as Row 1, from their printed numbers and their damage."""

from typing import Final, final

from meadhall.games.nordic_glory.model.config import Numbers
from meadhall.games.nordic_glory.model.constants import NONE
from meadhall.games.nordic_glory.model.side import Side
from meadhall.games.nordic_glory.model.spots import SLOTS
from meadhall.games.nordic_glory.model.state import GloryState, Piece

_MEAN_DIE: Final = 3.5
# More Defense than this makes the weakest shield no safer.
_SAFE_DEFENSE: Final = 20


@final
class FrontRow:
    """A quick estimate that ignores effects. Scoring each option in full would take far longer.

    `total` is without the Jarl's abilities, and `qualifying` counts the shields for each of them.
    """

    def __init__(self, numbers: Numbers, side: Side, pieces: list[Piece | None]) -> None:
        self.total = 0.0
        self.defense = self.resistance = 0
        self.weakest = _SAFE_DEFENSE
        self.qualifying_1 = self.qualifying_2 = self.qualifying_3 = 0
        attack_pairs = defense_pairs = element_pairs = icon_pairs = 0
        for index in range(3):
            piece = pieces[index]
            if piece is None:
                continue
            card = piece.card
            self._add_alone(side, piece)
            for before in range(index):
                other = pieces[before]
                if other is None:
                    continue
                element_pairs += _is_match(card.element, other.card.element)
                attack_pairs += _is_match(card.attack_gem, other.card.attack_gem)
                defense_pairs += _is_match(card.defense_gem, other.card.defense_gem)
                for icon in card.sub_elements:
                    for other_icon in other.card.sub_elements:
                        icon_pairs += int(icon == other_icon)
        attackers, defenders = _group_size(attack_pairs), _group_size(defense_pairs)
        self.resistance = defenders * numbers.defense_gems[defenders]
        self.total += attackers * numbers.attack_gems[attackers]
        self.total += numbers.base_elements[_group_size(element_pairs)]
        self.total += icon_pairs * numbers.sub_elements[2]

    def _add_alone(self, side: Side, piece: Piece) -> None:
        card = piece.card
        self.total += card.attack + _MEAN_DIE
        if not card.is_troll:
            left, level = card.defense - piece.damage, elements_for(side, card.element)
            self.defense += left
            self.weakest = min(self.weakest, left)
            self.qualifying_1 += int(level >= 1)
            self.qualifying_2 += int(level >= 2)
            self.qualifying_3 += int(level >= 3)


def front_pieces(state: GloryState, seat: int) -> list[Piece | None]:
    first = seat * SLOTS
    return [state.grid[first], state.grid[first + 1], state.grid[first + 2]]


def front_row(state: GloryState, seat: int) -> FrontRow:
    return FrontRow(state.config.numbers, state.sides[seat], front_pieces(state, seat))


def elements_for(side: Side, element: int) -> int:
    """How many cards of an element lie on a Jarl. A token may have no element."""
    return 0 if element == NONE else side.elements[element]


def _is_match(one: int, other: int) -> int:
    return int(one == other and one != NONE)


def _group_size(pairs: int) -> int:
    """The size of the group among three shields that has this many matching pairs."""
    return 2 if pairs == 1 else pairs
