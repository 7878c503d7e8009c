"""Armies, ships, agreements and Intel Cards. States share them, so change only copies."""

from typing import Final, final

from meadhall.games.helheim.model.constants import NONE, TRADE, TRIBUTE, Goods

# The `origin` of an army that has come ashore this round.
FROM_SEA: Final = -2


@final
class Army:
    """One land unit."""

    def __init__(self, seat: int, kind: int) -> None:
        self.seat: Final = seat
        self.kind: Final = kind
        self.unfed = False
        # These hold from the orders to the end of Combat: where it came from, whether it comes
        # without permission, and the coast on which it is to be landed.
        self.origin = NONE
        self.invading = False
        self.goal = NONE

    def settled(self) -> "Army":
        """Return a copy without this round's movement."""
        clone = Army(self.seat, self.kind)
        clone.unfed = self.unfed
        return clone

    def arriving(self, origin: int, invading: bool) -> "Army":
        """Return a copy that has just moved in from `origin`."""
        clone = self.settled()
        clone.origin, clone.invading = origin, invading
        return clone

    def rank(self) -> int:
        """Return the sort key that orders the armies in a territory."""
        return (self.seat * 4 + self.kind) * 2 + int(self.unfed)


@final
class Ship:
    """One naval unit, and the armies aboard it."""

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
        clone = Ship(self.seat, self.kind)
        clone.cargo = self.cargo
        clone.damaged = self.damaged
        clone.unfed = self.unfed
        clone.fresh = self.fresh
        clone.entered = self.entered
        clone.resting = self.resting
        return clone

    def carrying(self, cargo: list[Army]) -> "Ship":
        """Return a copy with this cargo."""
        clone = self.copy()
        clone.cargo = tuple(cargo)
        return clone

    def rank(self) -> int:
        """Return the sort key that orders the ships in a berth."""
        return (self.seat * 8 + self.kind) * 256 + len(self.cargo) * 2 + int(self.damaged)


@final
class Agreement:
    """A trade, NAP, alliance, passage or tribute between two parties (§6).

    `first` grants a passage and pays a tribute. Otherwise it is the lower-numbered party.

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

    def is_public(self) -> bool:
        """Whether everyone knows of it. Trades and tributes are private (§12)."""
        return self.kind not in (TRADE, TRIBUTE)

    def binds(self, party: int) -> bool:
        """Whether `party` is one of the two parties."""
        return party == self.first or party == self.second

    def joins(self, one: int, other: int) -> bool:
        """Whether these are exactly the two parties."""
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
        self, proposer: int, agreement: Agreement, dissolves: bool, awaited: int, numbers: Goods
    ) -> None:
        self.proposer: Final = proposer
        self.agreement: Final = agreement
        self.dissolves: Final = dissolves
        self.awaited: Final = awaited
        self.numbers: Final = numbers


@final
class Card:
    """An Intel Card: what was true of `subject` in `round`.

    The layout of `facts` depends on its kind.
    """

    def __init__(self, kind: int, dated: int, subject: int, facts: tuple[int, ...]) -> None:
        self.kind: Final = kind
        self.round: Final = dated
        self.subject: Final = subject
        self.facts: Final = facts

    def is_same_as(self, other: "Card") -> bool:
        """Whether the two cards say the same thing."""
        is_same_topic = self.kind == other.kind and self.subject == other.subject
        return is_same_topic and self.round == other.round and self.facts == other.facts
