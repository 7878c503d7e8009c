"""Steps 3 to 5 of the orders' resolution (§7): every ship and army moves at once."""

from typing import Final, final

from meadhall.games.helheim.model.constants import GALLEY, NONE
from meadhall.games.helheim.model.pieces import Army, Ship
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.drafting.plans import GONE, ArmyPlan, Plan, ShipPlan
from meadhall.games.helheim.rules.orders.sea import BLOCKADERS
from meadhall.kernel.bitsets import has


@final
class Marcher:
    """An army's progress along its ordered path."""

    def __init__(self, army_plan: ArmyPlan) -> None:
        self.army: Final = army_plan.army
        self.path: Final = army_plan.path
        self.at = army_plan.start
        self.origin = NONE
        self.is_halted = False


@final
class Movement:
    """Moves all the units of all the plans, and collects the Acts of War.

    `hosts` has, by seat, the powers whose land it could enter when the phase opened.
    """

    def __init__(self, state: HelheimState, plans: list[Plan], hosts: list[int]) -> None:
        self._state: Final = state
        self._plans: Final = plans
        self._hosts: Final = hosts
        self._afloat: Final = [state.world.afloat(place) for place in range(state.map.first_port)]
        # For each seat, those against whom it commits an Act of War.
        self.victims: Final = [0] * len(plans)
        # As (seat, berth), for each ship that was there as the phase opened.
        self._left: Final[list[tuple[int, int]]] = []
        self._stayed: Final[list[tuple[int, int]]] = []

    def apply(self) -> None:
        world = self._state.world
        berths: dict[int, list[Ship]] = {}
        for plan in self._plans:
            for index, ship_plan in enumerate(plan.ships):
                if ship_plan.at != GONE:
                    self._sail(plan, index, berths)
        for berth in range(self._state.map.size, self._state.map.places):
            if world.ships[berth] or berth in berths:
                world.set_ships(berth, berths.get(berth, []))

        army_plans = [army_plan for plan in self._plans for army_plan in plan.armies]
        marchers = [Marcher(army_plan) for army_plan in army_plans if army_plan.at >= 0]
        for leg in range(2):
            self._march([one for one in marchers if leg < len(one.path) and not one.is_halted], leg)
        lands: list[list[Army]] = [[] for _ in world.armies]
        for marcher in marchers:
            lands[marcher.at].append(self._arrive(marcher))
        for land, armies in enumerate(lands):
            world.set_armies(land, armies)

    def withdrawals(self, plan: Plan) -> list[int]:
        """List the zones that ships have left, and where too few stay for a blockade (R34)."""
        zones = [zone for seat, zone in self._left if seat == plan.seat]
        zones.extend([ship_plan.start for ship_plan in plan.ships if ship_plan.at == GONE])
        stayed = [zone for seat, zone in self._stayed if seat == plan.seat]
        return [z for z in zones if self._state.map.is_zone(z) and stayed.count(z) < BLOCKADERS]

    def _trespass(self, seat: int, place: int) -> None:
        """Record an Act of War, if the seat has no permission to be here."""
        host = self._state.world.control[place]
        if host != NONE and not self._state.is_welcome(seat, place):
            self.victims[seat] |= 1 << host

    # Ships

    def _sail(self, plan: Plan, index: int, berths: dict[int, list[Ship]]) -> None:
        ship_plan = plan.ships[index]
        ship = ship_plan.ship.copy()
        at = self._follow_path(ship_plan, ship)
        if at != ship_plan.start:
            self._left.append((plan.seat, ship_plan.start))
        elif not ship.fresh:
            self._stayed.append((plan.seat, ship_plan.start))
        aboard = [army_plan for army_plan in plan.armies if army_plan.carrier == index]
        ship.cargo = tuple([self._as_cargo(army_plan, ship, at) for army_plan in aboard])
        berths.setdefault(at, []).append(ship)

    def _follow_path(self, ship_plan: ShipPlan, ship: Ship) -> int:
        """Return where a ship ends. It stops where hostile ships lay when the phase opened."""
        state, at = self._state, ship_plan.start
        power = state.powers[ship.seat]
        for berth in ship_plan.path:
            if not state.map.is_zone(berth):
                if state.is_shelter(ship.seat, state.map.port_land(berth)):
                    at = berth
                continue
            if berth == at:
                continue  # Its docking has lapsed, so it has no Port to leave.
            at, ship.entered, ship.resting = berth, True, False
            if not state.map.shores[berth] & power.lands:
                self._trespass(ship.seat, berth)
            if self._afloat[berth] & power.hostile:
                break
        return at

    def _as_cargo(self, army_plan: ArmyPlan, ship: Ship, at: int) -> Army:
        """Return an army as cargo, marked with its landing if the ship has reached that coast."""
        army, state = army_plan.army.settled(), self._state
        if army_plan.goal == NONE or state.map.coast[army_plan.goal] != at:
            return army
        if ship.kind != GALLEY or state.is_welcome(ship.seat, army_plan.goal):
            army.goal = army_plan.goal
            army.invading = not state.is_welcome(ship.seat, army_plan.goal)
            self._trespass(ship.seat, army_plan.goal)
        return army

    # Armies

    def _march(self, marchers: list[Marcher], leg: int) -> None:
        state = self._state
        moving = [one for one in marchers if not leg or state.is_welcome(one.army.seat, one.at)]
        halted = [one for one in moving if self._loses_head_on(one, moving, leg)]
        for one in halted:
            one.is_halted = True
        for one in moving:
            if not one.is_halted:
                one.origin, one.at = one.at, one.path[leg]

    def _loses_head_on(self, marcher: Marcher, moving: list[Marcher], leg: int) -> bool:
        """Whether a group stays: of two that cross into each other's land, the smaller does."""
        state, seat, start, goal = self._state, marcher.army.seat, marcher.at, marcher.path[leg]
        foe = state.world.control[goal]
        if foe == NONE or state.world.control[start] != seat:
            return False
        if state.is_welcome(seat, goal) or state.is_welcome(foe, start):
            return False
        own = theirs = 0
        for one in moving:
            own += int(one.army.seat == seat and one.at == start and one.path[leg] == goal)
            theirs += int(one.army.seat == foe and one.at == goal and one.path[leg] == start)
        is_later = state.initiative.index(seat) > state.initiative.index(foe)
        return theirs > own or (theirs == own and is_later)

    def _arrive(self, marcher: Marcher) -> Army:
        """Return the army at the end of its march.

        A guest whose permission ended before this phase, and who stays, is an invader too (R10).
        """
        seat, host = marcher.army.seat, self._state.world.control[marcher.at]
        has_grace = marcher.origin == NONE and host != NONE and has(self._hosts[seat], host)
        is_invading = not has_grace and not self._state.is_welcome(seat, marcher.at)
        if is_invading:
            self._trespass(seat, marcher.at)
        return marcher.army.arriving(marcher.origin, is_invading)
