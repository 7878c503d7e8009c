"""Steps 3 to 5 of the orders' resolution (§7): every ship and army moves at once."""

from typing import Final, final

from meadhall.games.helheim.model.constants import GALLEY, NONE
from meadhall.games.helheim.model.pieces import Army, Ship
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.orders.plans import GONE, Plan, Troop, Vessel
from meadhall.games.helheim.rules.orders.sea import BLOCKADERS
from meadhall.kernel.bitsets import has


@final
class Marcher:
    def __init__(self, troop: Troop) -> None:
        self.army: Final = troop.army
        self.path: Final = troop.path
        self.at = troop.start
        self.origin = NONE
        self.is_halted = False


@final
class Movement:
    """`hosts` has, by seat, those whose land it was welcome in when the phase opened."""

    def __init__(self, state: HelheimState, plans: list[Plan], hosts: list[int]) -> None:
        self._state: Final = state
        self._plans: Final = plans
        self._hosts: Final = hosts
        self._afloat: Final = [state.world.afloat(place) for place in range(state.atlas.first_port)]
        # For each seat, those against whom it commits an Act of War.
        self.victims: Final = [0] * len(plans)
        # As (seat, berth), for each ship that was there as the phase opened.
        self._left: Final[list[tuple[int, int]]] = []
        self._stayed: Final[list[tuple[int, int]]] = []

    def apply(self) -> None:
        world = self._state.world
        berths: dict[int, list[Ship]] = {}
        for plan in self._plans:
            for index, vessel in enumerate(plan.vessels):
                if vessel.at != GONE:
                    self._sail(plan, index, berths)
        for berth in range(self._state.atlas.size, self._state.atlas.places):
            if world.ships[berth] or berth in berths:
                world.set_ships(berth, berths.get(berth, []))

        troops = [troop for plan in self._plans for troop in plan.troops]
        marchers = [Marcher(troop) for troop in troops if troop.at >= 0]
        for leg in range(2):
            self._march([one for one in marchers if leg < len(one.path) and not one.is_halted], leg)
        lands: list[list[Army]] = [[] for _ in world.armies]
        for marcher in marchers:
            lands[marcher.at].append(self._arrive(marcher))
        for land, armies in enumerate(lands):
            world.set_armies(land, armies)

    def withdrawals(self, plan: Plan) -> list[int]:
        """R34: the zones that ships have left, and where too few stay for a blockade."""
        zones = [zone for seat, zone in self._left if seat == plan.seat]
        zones.extend([vessel.start for vessel in plan.vessels if vessel.at == GONE])
        stayed = [zone for seat, zone in self._stayed if seat == plan.seat]
        return [z for z in zones if self._state.atlas.is_zone(z) and stayed.count(z) < BLOCKADERS]

    def _trespass(self, seat: int, place: int) -> None:
        host = self._state.world.control[place]
        if host != NONE and not self._state.is_welcome(seat, place):
            self.victims[seat] |= 1 << host

    # Ships

    def _sail(self, plan: Plan, index: int, berths: dict[int, list[Ship]]) -> None:
        vessel = plan.vessels[index]
        ship = vessel.ship.copy()
        at = self._voyage(vessel, ship)
        if at != vessel.start:
            self._left.append((plan.seat, vessel.start))
        elif not ship.fresh:
            self._stayed.append((plan.seat, vessel.start))
        aboard = [troop for troop in plan.troops if troop.vessel == index]
        ship.cargo = tuple([self._stow(troop, ship, at) for troop in aboard])
        berths.setdefault(at, []).append(ship)

    def _voyage(self, vessel: Vessel, ship: Ship) -> int:
        """Where it ends. It stops where hostile ships lay at sea when the phase opened."""
        state, at = self._state, vessel.start
        power = state.powers[ship.seat]
        for berth in vessel.path:
            if not state.atlas.is_zone(berth):
                if state.is_shelter(ship.seat, state.atlas.port_land(berth)):
                    at = berth
                continue
            if berth == at:
                continue  # Its docking has lapsed, so it has no Port to leave.
            at, ship.entered, ship.resting = berth, True, False
            if not state.atlas.shores[berth] & power.lands:
                self._trespass(ship.seat, berth)
            if self._afloat[berth] & power.hostile:
                break
        return at

    def _stow(self, troop: Troop, ship: Ship, at: int) -> Army:
        army, state = troop.army.settled(), self._state
        if troop.goal == NONE or state.atlas.coast[troop.goal] != at:
            return army
        if ship.kind != GALLEY or state.is_welcome(ship.seat, troop.goal):
            army.goal = troop.goal
            army.invading = not state.is_welcome(ship.seat, troop.goal)
            self._trespass(ship.seat, troop.goal)
        return army

    # Armies

    def _march(self, marchers: list[Marcher], leg: int) -> None:
        state = self._state
        riders = [one for one in marchers if not leg or state.is_welcome(one.army.seat, one.at)]
        halted = [one for one in riders if self._is_outfaced(one, riders, leg)]
        for one in halted:
            one.is_halted = True
        for one in riders:
            if not one.is_halted:
                one.origin, one.at = one.at, one.path[leg]

    def _is_outfaced(self, marcher: Marcher, riders: list[Marcher], leg: int) -> bool:
        """Of two groups that cross one border into each other's land, the smaller stays."""
        state, seat, start, goal = self._state, marcher.army.seat, marcher.at, marcher.path[leg]
        foe = state.world.control[goal]
        if foe == NONE or state.world.control[start] != seat:
            return False
        if state.is_welcome(seat, goal) or state.is_welcome(foe, start):
            return False
        own = theirs = 0
        for one in riders:
            own += int(one.army.seat == seat and one.at == start and one.path[leg] == goal)
            theirs += int(one.army.seat == foe and one.at == goal and one.path[leg] == start)
        is_later = state.initiative.index(seat) > state.initiative.index(foe)
        return theirs > own or (theirs == own and is_later)

    def _arrive(self, marcher: Marcher) -> Army:
        """R10: a guest whose leave ended before this phase, and who stays, is an invader too."""
        seat, host = marcher.army.seat, self._state.world.control[marcher.at]
        has_grace = marcher.origin == NONE and host != NONE and has(self._hosts[seat], host)
        is_invading = not has_grace and not self._state.is_welcome(seat, marcher.at)
        if is_invading:
            self._trespass(seat, marcher.at)
        return marcher.army.arriving(marcher.origin, is_invading)
