"""What each power has, apart from the map."""

from typing import Final, final

from meadhall.games.helheim.model.constants import NONE
from meadhall.games.helheim.model.pieces import Card


@final
class RoundRecord:
    """What a power has done this round. Nobody else knows it."""

    def __init__(self) -> None:
        self.actions = 0
        # Each of its proposals as terms and then party, and how many offers it has had a part in.
        self.proposals: tuple[tuple[int, int], ...] = ()
        self.offers_seen = 0
        self.has_brokered = False
        self.was_brokered = False
        self.has_traded_with_neutral = False
        # The seats to which it has given Gold or shown a card.
        self.gifted = 0
        self.shared_with = 0
        # Lines of (cause, change), and of (party, the largest penalty paid for a breach with it).
        self.ledger: tuple[tuple[int, int], ...] = ()
        self.penalties: tuple[tuple[int, int], ...] = ()
        self.action_points = 0
        # Each as (place, stance).
        self.stances: tuple[tuple[int, int], ...] = ()
        # The zones where it means to start a blockade, and the seats on which it has opened war.
        self.blockading: tuple[int, ...] = ()
        self.new_enemies = 0

    def copy(self) -> "RoundRecord":
        clone = RoundRecord()
        clone.actions = self.actions
        clone.proposals = self.proposals
        clone.offers_seen = self.offers_seen
        clone.has_brokered = self.has_brokered
        clone.was_brokered = self.was_brokered
        clone.has_traded_with_neutral = self.has_traded_with_neutral
        clone.gifted = self.gifted
        clone.shared_with = self.shared_with
        clone.ledger = self.ledger
        clone.penalties = self.penalties
        clone.action_points = self.action_points
        clone.stances = self.stances
        clone.blockading = self.blockading
        clone.new_enemies = self.new_enemies
        return clone

    def add_to_ledger(self, cause: int, change: int) -> None:
        """Add a line to the Stability ledger."""
        self.ledger += ((cause, change),)


@final
class Power:
    """A player's nation or Ĉiaro: its stock, Stability, cards and relations."""

    def __init__(self, stock: list[int], this_round: RoundRecord) -> None:
        self.stock: Final = stock
        self.this_round = this_round
        self.nation = NONE
        self.stability = 0
        self.cards: tuple[Card, ...] = ()
        # The territories whose yields it knows.
        self.surveyed = 0
        self.takes_defaults = False
        # The rest is public. `victories` counts the battles that it has won against Ĉiaro.
        self.is_out = False
        self.is_merchant = False
        self.victories = 0
        self.hostile = 0
        # These follow from control and from the agreements: its territories, its allies, those
        # with whom it has a NAP or an alliance, and those whose land it may enter.
        self.lands = 0
        self.allies = 0
        self.pacts = 0
        self.hosts = 0

    def copy(self) -> "Power":
        clone = Power(self.stock.copy(), self.this_round.copy())
        clone.nation = self.nation
        clone.stability = self.stability
        clone.cards = self.cards
        clone.surveyed = self.surveyed
        clone.is_out = self.is_out
        clone.is_merchant = self.is_merchant
        clone.takes_defaults = self.takes_defaults
        clone.victories = self.victories
        clone.hostile = self.hostile
        clone.lands = self.lands
        clone.allies = self.allies
        clone.pacts = self.pacts
        clone.hosts = self.hosts
        return clone
