"""What each power has, apart from the map."""

from typing import Final, final

from meadhall.games.helheim.model.constants import NONE
from meadhall.games.helheim.model.pieces import Card


@final
class Dealings:
    """What a power has done this round. Nobody else knows it."""

    def __init__(self) -> None:
        self.actions = 0
        # Each of its proposals as terms and then party, and how many offers it has had a part in.
        self.approaches: tuple[tuple[int, int], ...] = ()
        self.inbox = 0
        self.has_brokered = False
        self.was_brokered = False
        self.has_traded_with_neutral = False
        # The seats to which it has given Gold or shown a card.
        self.gifted = 0
        self.briefed = 0
        # Lines of (cause, change), and of (party, the largest penalty paid for a breach with it).
        self.ledger: tuple[tuple[int, int], ...] = ()
        self.penalties: tuple[tuple[int, int], ...] = ()
        self.action_points = 0
        # Each as (place, stance).
        self.stances: tuple[tuple[int, int], ...] = ()
        # The zones where it means to start a blockade, and the seats on which it has opened war.
        self.blockading: tuple[int, ...] = ()
        self.opened = 0

    def copy(self) -> "Dealings":
        twin = Dealings()
        twin.actions = self.actions
        twin.approaches = self.approaches
        twin.inbox = self.inbox
        twin.has_brokered = self.has_brokered
        twin.was_brokered = self.was_brokered
        twin.has_traded_with_neutral = self.has_traded_with_neutral
        twin.gifted = self.gifted
        twin.briefed = self.briefed
        twin.ledger = self.ledger
        twin.penalties = self.penalties
        twin.action_points = self.action_points
        twin.stances = self.stances
        twin.blockading = self.blockading
        twin.opened = self.opened
        return twin

    def enter(self, cause: int, change: int) -> None:
        self.ledger += ((cause, change),)


@final
class Power:
    def __init__(self, stock: list[int], dealings: Dealings) -> None:
        self.stock: Final = stock
        self.dealings = dealings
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
        twin = Power(self.stock.copy(), self.dealings.copy())
        twin.nation = self.nation
        twin.stability = self.stability
        twin.cards = self.cards
        twin.surveyed = self.surveyed
        twin.is_out = self.is_out
        twin.is_merchant = self.is_merchant
        twin.takes_defaults = self.takes_defaults
        twin.victories = self.victories
        twin.hostile = self.hostile
        twin.lands = self.lands
        twin.allies = self.allies
        twin.pacts = self.pacts
        twin.hosts = self.hosts
        return twin
