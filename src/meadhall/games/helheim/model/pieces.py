"""Armies, ships, agreements and Intel Cards. States share them, so change only copies."""

from typing import Final, final

from meadhall.games.helheim.model.constants import NONE, Goods

# The `origin` of an army that has come ashore this round.
FROM_SEA: Final = -2


@final
class Army:
    def __init__(self, seat: int, kind: int) -> None:
        self.seat: Final = seat
        self.kind: Final = kind
        self.unfed = False
        # These hold from the orders to the end of Combat: where it came from, whether it comes
        # without leave, and the coast on which it is to be landed.
        self.origin = NONE
        self.invading = False
        self.goal = NONE

    def settled(self) -> "Army":
        """A copy that is going nowhere."""
        twin = Army(self.seat, self.kind)
        twin.unfed = self.unfed
        return twin

    def arriving(self, origin: int, invading: bool) -> "Army":
        twin = self.settled()
        twin.origin, twin.invading = origin, invading
        return twin

    def rank(self) -> int:
        return (self.seat * 4 + self.kind) * 2 + int(self.unfed)


@final
class Ship:
    def __init__(self, seat: int, kind: int) -> None:
        self.seat = seat
        self.kind: Final = kind
        self.cargo: tuple[Army, ...] = ()
        self.damaged = False
        self.unfed = False
        # For this round: it is newly built; it has entered its zone; it was put out of a Port.
        self.fresh = False
        self.entered = False
        self.resting = False

    def copy(self) -> "Ship":
        twin = Ship(self.seat, self.kind)
        twin.cargo = self.cargo
        twin.damaged = self.damaged
        twin.unfed = self.unfed
        twin.fresh = self.fresh
        twin.entered = self.entered
        twin.resting = self.resting
        return twin

    def carrying(self, cargo: list[Army]) -> "Ship":
        twin = self.copy()
        twin.cargo = tuple(cargo)
        return twin

    def rank(self) -> int:
        return (self.seat * 8 + self.kind) * 256 + len(self.cargo) * 2 + int(self.damaged)


@final
class Agreement:
    """`first` grants a passage and pays a tribute. Otherwise it is the lower-numbered party.

    It gives `goods[0]`, and `second` gives `goods[1]`. `zones` is a sea route, from `first`'s end.
    """

    def __init__(
        self,
        kind: int,
        first: int,
        second: int,
        goods: tuple[Goods, Goods],
        route: int,
        zones: tuple[int, ...],
        last_round: int,
        broker: int,
    ) -> None:
        self.kind: Final = kind
        self.first: Final = first
        self.second: Final = second
        self.goods: Final = goods
        self.route: Final = route
        self.zones: Final = zones
        self.last_round: Final = last_round
        self.broker: Final = broker

    def binds(self, party: int) -> bool:
        return party == self.first or party == self.second

    def joins(self, one: int, other: int) -> bool:
        return one != other and self.binds(one) and self.binds(other)

    def partner(self, party: int) -> int:
        return self.second if party == self.first else self.first

    def given_by(self, party: int) -> Goods:
        return self.goods[0] if party == self.first else self.goods[1]


@final
class Offer:
    """An agreement to sign, or to dissolve, once the set `awaited` has accepted.

    `numbers` has, by seat, the number under which a seat knows it, or 0. Each seat counts its own,
    so a number says nothing of anybody else's offers.
    """

    def __init__(
        self, proposer: int, deal: Agreement, dissolves: bool, awaited: int, numbers: Goods
    ) -> None:
        self.proposer: Final = proposer
        self.deal: Final = deal
        self.dissolves: Final = dissolves
        self.awaited: Final = awaited
        self.numbers: Final = numbers


@final
class Card:
    """What was true of `subject` in `round`. The layout of `facts` goes by its kind."""

    def __init__(self, kind: int, dated: int, subject: int, facts: tuple[int, ...]) -> None:
        self.kind: Final = kind
        self.round: Final = dated
        self.subject: Final = subject
        self.facts: Final = facts

    def is_like(self, other: "Card") -> bool:
        is_same_look = self.kind == other.kind and self.subject == other.subject
        return is_same_look and self.round == other.round and self.facts == other.facts
