"""What a line may refer to, given its card and the lines before it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from meadhall.games.nordic_glory.cards.effects import selectors
from meadhall.games.nordic_glory.cards.effects.picking import Choose
from meadhall.games.nordic_glory.cards.effects.selectors import Selector
from meadhall.games.nordic_glory.model.constants import NONE

# The moments of the two sections that wait for no trigger.
PLAY = -1
STANDING = -2


@dataclass
class Scope:
    """The parser's symbol table for one card, or for one ability of a Jarl."""

    card: str
    gems: Sequence[str]
    symbols: Sequence[str]
    symbol: int = NONE
    # A Jarl's ability, 1 to 3; 0 for a ritual.
    level: int = 0
    # The card's switch for R40.
    full_effect: bool = False
    moment: int = PLAY
    has_host: bool = False
    has_rolled: bool = False
    has_looked: bool = False
    has_predicted: bool = False
    reads_losses: bool = False
    # The place of each chosen name, and of each offer's ways, among a frame's picks.
    names: dict[str, int] = field(default_factory=dict)
    offers: dict[int, list[str]] = field(default_factory=dict)
    choices: list[Choose] = field(default_factory=list)

    def begin(self, moment: int) -> None:
        """Start a routine. It knows no earlier picks, since it picks when it acts (R41)."""
        self.moment = moment
        self.has_rolled = self.has_looked = False
        self.names, self.offers, self.choices = {}, {}, []

    def next_place(self) -> int:
        """The index among a frame's picks that the next name or offer gets."""
        return len(self.names) + len(self.offers)

    def ways(self) -> dict[str, tuple[int, int]]:
        """Each way on offer so far: its offer's place, and its number there."""
        offers = self.offers.items()
        return {way: (place, n) for place, ways in offers for n, way in enumerate(ways)}

    def use(
        self, shields: Selector, purpose: str, *, partial: bool = False, moves: bool = False
    ) -> None:
        """Record on the `choose` lines that picked these shields what they are used for.

        That decides the prompt's words, and whether the player may pick fewer (R40).
        """
        for choice in self.choices:
            if shields.group == selectors.PICKED and choice.name == shields.index:
                choice.purpose = choice.purpose or (purpose and f", to {purpose}")
                choice.partial |= partial and not self.full_effect
                choice.to_move |= moves
