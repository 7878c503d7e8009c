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
class ArmyPlan:
    """One army's orders.

    While it is aboard, `at` is NONE and `carrier` indexes the plan's ships.
    """

    def __init__(self, army: Army, start: int, carrier: int) -> None:
        self.army: Final = army
        self.start: Final = start
        self.at = start
        self.carrier = carrier
        self.path: tuple[int, ...] = ()
        self.goal = NONE
        # Whether it has no orders yet, and whether it can still march.
        self.is_idle = True
        self.can_march = start != NONE

    def copy(self) -> "ArmyPlan":
        clone = ArmyPlan(self.army, self.start, self.carrier)
        clone.at = self.at
        clone.path = self.path
        clone.goal = self.goal
        clone.is_idle = self.is_idle
        clone.can_march = self.can_march
        return clone


@final
class ShipPlan:
    """One ship's orders. `load` counts the armies that will be aboard."""

    def __init__(self, ship: Ship, start: int) -> None:
        self.ship = ship
        self.start: Final = start
        self.at = start
        self.path: tuple[int, ...] = ()
        self.load = len(ship.cargo)
        self.has_sailed = False
        self.can_move = not ship.fresh

    def copy(self) -> "ShipPlan":
        clone = ShipPlan(self.ship, self.start)
        clone.at = self.at
        clone.path = self.path
        clone.load = self.load
        clone.has_sailed = self.has_sailed
        clone.can_move = self.can_move
        return clone


@final
class Order:
    """One complete action. `picks` is the length of the draft once it was complete."""

    def __init__(self, verb: int, args: list[int], picks: int) -> None:
        self.verb: Final = verb
        self.args: Final = args
        self.picks: Final = picks


@final
class Plan:
    """A seat's orders, and its stock, points and units after them.

    Copies of a state share it, so an order is carried out on a copy.
    """

    def __init__(self, seat: int, stock: list[int], points: int) -> None:
        self.seat: Final = seat
        self.stock: Final = stock
        self.points = points
        self.orders: list[Order] = []
        self.armies: list[ArmyPlan] = []
        self.ships: list[ShipPlan] = []

    def copy(self) -> "Plan":
        clone = Plan(self.seat, self.stock.copy(), self.points)
        clone.orders = self.orders.copy()
        clone.armies = self.armies.copy()
        clone.ships = self.ships.copy()
        return clone

    def edit_army(self, index: int) -> ArmyPlan:
        """Return this army's orders as a copy that no other plan shares (copy on write)."""
        self.armies[index] = self.armies[index].copy()
        return self.armies[index]

    def edit_ship(self, index: int) -> ShipPlan:
        """Return this ship's orders as a copy that no other plan shares (copy on write)."""
        self.ships[index] = self.ships[index].copy()
        return self.ships[index]

    def given(self, verb: int) -> list[list[int]]:
        """List the values of each order with this verb."""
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
        """Count the armies of each kind that could march from here."""
        counts = [0] * ARMY_KINDS
        for army_plan in self.armies:
            if army_plan.at == land and army_plan.can_march:
                counts[army_plan.army.kind] += 1
        return counts

    def upkeep(self) -> int:
        """The Food that the seat's units will eat, if every order holds."""
        places = [army_plan.at for army_plan in self.armies] + [
            ship_plan.at for ship_plan in self.ships
        ]
        return len(places) - places.count(GONE)

    def garrison(self, land: int) -> int:
        """How many armies will be here, if every order holds."""
        count = 0
        for army_plan in self.armies:
            count += int(army_plan.at == land or army_plan.goal == land)
        return count


def distinct(places: list[int]) -> list[int]:
    """Sort the values, without duplicates."""
    return sorted(set(places))


def initial_plan(state: HelheimState, seat: int) -> Plan:
    """Create a plan with no orders, in which every unit holds."""
    power = state.powers[seat]
    plan = Plan(seat, power.stock.copy(), power.this_round.action_points)
    for land, armies in enumerate(state.world.armies):
        for army in armies:
            if army.seat == seat:
                plan.armies.append(ArmyPlan(army, land, NONE))
    for berth in range(state.map.size, state.map.places):
        for ship in state.world.ships[berth]:
            if ship.seat == seat:
                plan.armies.extend([ArmyPlan(army, NONE, len(plan.ships)) for army in ship.cargo])
                plan.ships.append(ShipPlan(ship, berth))
    return plan
