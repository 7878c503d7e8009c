"""One power's orders so far, and where they would leave its units and stock."""

from typing import Final, final

from meadhall.games.helheim.model.constants import ALL_GOODS, ARMY_KINDS, NONE, Goods
from meadhall.games.helheim.model.pieces import Army, Ship
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.text import refusals
from meadhall.kernel.steps import Reason

# Where a disbanded unit is.
GONE: Final = -3


@final
class Troop:
    """An army's orders. `at` is NONE while it is aboard `vessel`, a place in its plan's list."""

    def __init__(self, army: Army, start: int, vessel: int) -> None:
        self.army: Final = army
        self.start: Final = start
        self.at = start
        self.vessel = vessel
        self.path: tuple[int, ...] = ()
        self.goal = NONE
        # Whether it has no orders yet, and whether it can still march.
        self.is_idle = True
        self.can_march = start != NONE

    def copy(self) -> "Troop":
        twin = Troop(self.army, self.start, self.vessel)
        twin.at = self.at
        twin.path = self.path
        twin.goal = self.goal
        twin.is_idle = self.is_idle
        twin.can_march = self.can_march
        return twin


@final
class Vessel:
    """A ship's orders. `load` counts the armies that will be aboard."""

    def __init__(self, ship: Ship, start: int) -> None:
        self.ship = ship
        self.start: Final = start
        self.at = start
        self.path: tuple[int, ...] = ()
        self.load = len(ship.cargo)
        self.has_sailed = False
        self.can_move = not ship.fresh

    def copy(self) -> "Vessel":
        twin = Vessel(self.ship, self.start)
        twin.at = self.at
        twin.path = self.path
        twin.load = self.load
        twin.has_sailed = self.has_sailed
        twin.can_move = self.can_move
        return twin


@final
class Order:
    """`picks` is how many picks its draft had once this was whole."""

    def __init__(self, verb: int, args: list[int], picks: int) -> None:
        self.verb: Final = verb
        self.args: Final = args
        self.picks: Final = picks


@final
class Plan:
    """Copies of a state share it, so an order is carried out on a copy."""

    def __init__(self, seat: int, stock: list[int], points: int) -> None:
        self.seat: Final = seat
        self.stock: Final = stock
        self.points = points
        self.orders: list[Order] = []
        self.troops: list[Troop] = []
        self.vessels: list[Vessel] = []

    def copy(self) -> "Plan":
        twin = Plan(self.seat, self.stock.copy(), self.points)
        twin.orders = self.orders.copy()
        twin.troops = self.troops.copy()
        twin.vessels = self.vessels.copy()
        return twin

    def troop(self, index: int) -> Troop:
        """This troop, as a copy that no other plan shares."""
        self.troops[index] = self.troops[index].copy()
        return self.troops[index]

    def vessel(self, index: int) -> Vessel:
        self.vessels[index] = self.vessels[index].copy()
        return self.vessels[index]

    def given(self, verb: int) -> list[list[int]]:
        """The values of each order with this verb."""
        return [order.args for order in self.orders if order.verb == verb]

    def count(self, verb: int, first: int) -> int:
        """How many orders have this verb and this first value."""
        found = 0
        for order in self.orders:
            found += int(order.verb == verb and order.args[0] == first)
        return found

    def cannot_pay(self, cost: Goods, times: int) -> Reason | None:
        for good in range(ALL_GOODS):
            if self.stock[good] < cost[good] * times:
                return refusals.CANNOT_PAY[good]
        return None

    def pay(self, cost: Goods, times: int) -> None:
        for good in range(ALL_GOODS):
            self.stock[good] -= cost[good] * times

    def lacks_points(self) -> Reason | None:
        return None if self.points else refusals.NO_POINTS

    def marchers(self, land: int) -> list[int]:
        """How many of each kind could march from here."""
        counts = [0] * ARMY_KINDS
        for troop in self.troops:
            if troop.at == land and troop.can_march:
                counts[troop.army.kind] += 1
        return counts

    def upkeep(self) -> int:
        """The Food that the seat's units will eat, if every order holds."""
        places = [troop.at for troop in self.troops] + [vessel.at for vessel in self.vessels]
        return len(places) - places.count(GONE)

    def garrison(self, land: int) -> int:
        """How many armies will be here, if every order holds."""
        count = 0
        for troop in self.troops:
            count += int(troop.at == land or troop.goal == land)
        return count


def distinct(places: list[int]) -> list[int]:
    return sorted(set(places))


def muster(state: HelheimState, seat: int) -> Plan:
    """A plan with no orders, in which every unit holds."""
    power = state.powers[seat]
    plan = Plan(seat, power.stock.copy(), power.dealings.action_points)
    for land, armies in enumerate(state.world.armies):
        for army in armies:
            if army.seat == seat:
                plan.troops.append(Troop(army, land, NONE))
    for berth in range(state.atlas.size, state.atlas.places):
        for ship in state.world.ships[berth]:
            if ship.seat == seat:
                plan.troops.extend([Troop(army, NONE, len(plan.vessels)) for army in ship.cargo])
                plan.vessels.append(Vessel(ship, berth))
    return plan
