"""Land battles (§8): landings, and each territory that has been entered without permission."""

from typing import ClassVar, Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import NONE
from meadhall.games.helheim.model.pieces import FROM_SEA, Army, Ship
from meadhall.games.helheim.model.state import Battle, HelheimState
from meadhall.games.helheim.rules.combat.battles import (
    HITS_ON,
    Battlefield,
    largest_owner,
    record_outcome,
)
from meadhall.games.helheim.rules.territory import capture, room_aboard, take_aboard
from meadhall.kernel.bitsets import has, members, set_of
from meadhall.kernel.steps import Rule

_FORT_HITS_ON: Final = 3
# By kind: Infantry fall first, then Siege Trains, then Cavalry.
_CASUALTY_ORDER: Final = [0, 2, 1]


def _fights(battle: Battle, army: Army, side: int) -> bool:
    """Whether an army is on this side of the battle."""
    if not has(battle.sides[side], army.seat) or army.invading != (side == 0):
        return False
    return side == 1 or not battle.is_landing or army.origin == FROM_SEA


def _side(state: HelheimState, side: int) -> list[Army]:
    battle = state.current_battle()
    return [army for army in state.world.armies[battle.place] if _fights(battle, army, side)]


def _remove(state: HelheimState, land: int, gone: list[Army]) -> None:
    state.world.set_armies(land, [army for army in state.world.armies[land] if army not in gone])


def _stop_attacking(state: HelheimState, land: int, armies: list[Army]) -> None:
    """Leave these armies where they are, no longer attacking."""
    _remove(state, land, armies)
    state.world.add_armies(land, [army.settled() for army in armies])


def _is_safe(state: HelheimState, seat: int, land: int) -> bool:
    return not state.world.present(land) & state.powers[seat].hostile


def _is_contested(state: HelheimState, seat: int, land: int) -> bool:
    invaders = [army for army in state.world.armies[land] if army.invading]
    return len(invaders) > 0 or not _is_safe(state, seat, land)


def _retreat_places(state: HelheimState, land: int, armies: list[Army]) -> list[int]:
    """List where each army would retreat to: a territory, FROM_SEA for its ships, or NONE."""
    destinations: list[int] = []
    boarding: list[int] = []
    for army in armies:
        has_landed = army.invading and army.origin == FROM_SEA
        room = room_aboard(state, state.map.coast[land], army.seat) if has_landed else 0
        if boarding.count(army.seat) < room:
            boarding.append(army.seat)
            destinations.append(FROM_SEA)
        else:
            destinations.append(_retreat_on_land(state, land, army))
    return destinations


def _retreat_on_land(state: HelheimState, land: int, army: Army) -> int:
    seat, origin = army.seat, army.origin if army.invading else NONE
    if origin >= 0 and state.is_welcome(seat, origin) and not _is_contested(state, seat, origin):
        return origin
    for hosts in (1 << seat, state.powers[seat].allies):
        for near in state.map.links[land]:
            host = state.world.control[near]
            if host != NONE and has(hosts, host) and _is_safe(state, seat, near):
                return near
    return NONE


def _retreat(state: HelheimState, land: int, armies: list[Army]) -> None:
    """Retreat these armies, which is never an Act of War (R13).

    Those with nowhere to go stay, and take no part.
    """
    destinations = _retreat_places(state, land, armies)
    _remove(state, land, armies)
    for index, army in enumerate(armies):
        destination = destinations[index]
        if destination == FROM_SEA:
            take_aboard(state, state.map.coast[land], [army])
        else:
            state.world.add_armies(land if destination == NONE else destination, [army.settled()])


def _occupy(state: HelheimState, land: int, armies: list[Army]) -> None:
    """Capture a territory for the power with the most of these armies."""
    _stop_attacking(state, land, armies)
    capture(state, land, largest_owner(state, [army.seat for army in armies]))


@final
class LandBattlefield(Battlefield):
    """A battle on land."""

    NAME: ClassVar[str] = "land-volley"

    def owners(self, state: HelheimState, side: int) -> list[int]:
        return [army.seat for army in _side(state, side)]

    def dice(self, state: HelheimState, side: int) -> int:
        battle, total = state.current_battle(), 0
        walls = state.world.walls[battle.place]
        for army in _side(state, side):
            is_besieging = side == 0 and walls > 0 and army.kind == constants.SIEGE
            total += max(
                0, state.config.units[army.kind].dice + int(is_besieging) - int(army.unfed)
            )
        return total + (int(walls == constants.CITADEL) + int(battle.is_landing) if side else 0)

    def hits_on(self, state: HelheimState, side: int) -> int:
        walls = state.world.walls[state.current_battle().place]
        return _FORT_HITS_ON if side and walls else HITS_ON

    def advantages(self, state: HelheimState) -> list[str]:
        battle, sentences = state.current_battle(), []
        walls = state.world.walls[battle.place]
        if walls:
            name, die = constants.WALLS[walls].capitalize(), " and have a die more"
            extra = die if walls == constants.CITADEL else ""
            sentences.append(f"Behind the {name}, the defenders hit on {_FORT_HITS_ON}{extra}.")
        if walls and [army for army in _side(state, 0) if army.kind == constants.SIEGE]:
            sentences.append("Each attacking Siege Train has a die more.")
        if battle.is_landing:
            sentences.append("The shore gives the defenders a die more.")
        return sentences

    def weakened(self, state: HelheimState, seat: int) -> list[tuple[str, int]]:
        own = [army for army in _side(state, 0) + _side(state, 1) if army.seat == seat]
        return [("hunger", len([army for army in own if army.unfed]))]

    def lose(self, state: HelheimState, side: int, seat: int) -> None:
        own = [army for army in _side(state, side) if army.seat == seat]
        order = [(0 if a.unfed else 3) + _CASUALTY_ORDER[a.kind] for a in own]
        _remove(state, state.current_battle().place, [own[order.index(min(order))]])

    def can_retreat(self, state: HelheimState, side: int) -> bool:
        return NONE not in _retreat_places(state, state.current_battle().place, _side(state, side))

    def conclude(self, state: HelheimState, winner: int) -> None:
        land, attackers = state.current_battle().place, _side(state, 0)
        _retreat(state, land, _side(state, 1) if winner == 0 else attackers)
        record_outcome(state, winner)
        if winner == 0:
            _occupy(state, land, attackers)


_BATTLEFIELD: Final = LandBattlefield()


def _defenders(state: HelheimState, land: int, attackers: int) -> list[Army]:
    """List the controller's armies, and those of its allies that have no pact with an attacker."""
    host, seats = state.world.control[land], 0
    if host != NONE:
        allies = members(state.powers[host].allies)
        seats = 1 << host | set_of([a for a in allies if not state.powers[a].pacts & attackers])
    return [
        army for army in state.world.armies[land] if has(seats, army.seat) and not army.invading
    ]


def _assault(state: HelheimState, land: int, group: list[Army], is_landing: bool) -> None:
    """Attack a territory with one group.

    After a capture, only those who are hostile to the new controller go on.
    """
    host = state.world.control[land]
    if has(state.world.captured, land):
        _stop_attacking(state, land, [army for army in group if army.seat == host])
        group = [army for army in group if army.seat != host]
        _retreat(state, land, [army for army in group if not state.is_hostile(army.seat, host)])
        group = [army for army in group if state.is_hostile(army.seat, host)]
    if not group:
        return
    attackers = [army.seat for army in group]
    defenders = [army.seat for army in _defenders(state, land, set_of(attackers))]
    if not defenders:  # R6.
        _occupy(state, land, group)
        return
    leaders = [largest_owner(state, attackers), largest_owner(state, defenders)]
    _BATTLEFIELD.open(
        state, Battle(land, is_landing, [set_of(attackers), set_of(defenders)], leaders)
    )
    if is_landing:
        _BATTLEFIELD.fire(state, (len(state.world.fleet(state.map.coast[land], attackers[0])), 0))
    else:
        _BATTLEFIELD.volley(state)


@final
class Landings(Rule[HelheimState]):
    """Resolves the landings one by one, which is step 7 of the orders' resolution."""

    NAME: ClassVar[str] = "landings"

    def run(self, state: HelheimState) -> None:
        for seat in state.alive():
            for zone in state.map.zones:
                fleet = state.world.fleet(zone, seat)
                landing_force = [army for ship in fleet for army in ship.cargo if army.goal != NONE]
                if landing_force:
                    state.push(self)
                    _land(state, zone, landing_force)
                    return


def _land(state: HelheimState, zone: int, landing_force: list[Army]) -> None:
    """Put armies ashore.

    Permission is as it was when the ships moved, unless the coast has been captured since.
    """
    world, coast, is_invading = state.world, landing_force[0].goal, landing_force[0].invading
    if has(world.captured, coast):
        is_invading = not state.is_welcome(landing_force[0].seat, coast)
    ashore: list[Army] = []
    ships: list[Ship] = []
    for ship in world.ships[zone]:
        # R33: a prize crew stays on its Galley.
        can_land = ship.kind != constants.GALLEY or not is_invading
        leaving = [army for army in ship.cargo if can_land and army in landing_force]
        ashore.extend([army.arriving(FROM_SEA, is_invading) for army in leaving])
        staying = [army for army in ship.cargo if army not in leaving]
        ships.append(ship.carrying([a.settled() if a in landing_force else a for a in staying]))
    world.set_ships(zone, ships)
    world.add_armies(coast, ashore)
    # On a neutral coast they wait for Combat, and the race for it.
    if is_invading and world.control[coast] != NONE:
        _assault(state, coast, ashore, True)


@final
class LandBattles(Rule[HelheimState]):
    """Resolves each group of invaders in turn, until none is left."""

    NAME: ClassVar[str] = "land-battles"

    def run(self, state: HelheimState) -> None:
        for land, armies in enumerate(state.world.armies):
            invaders = [army for army in armies if army.invading]
            if invaders:
                state.push(self)
                _assault(state, land, _first_group(state, invaders), False)
                return


def _first_group(state: HelheimState, invaders: list[Army]) -> list[Army]:
    """Return the largest group of invaders. Each joins the first group that is all its allies."""
    entrants = set_of([army.seat for army in invaders])
    groups: list[int] = []
    for seat in state.initiative:
        if has(entrants, seat):
            friendly = [
                n for n, group in enumerate(groups) if not group & ~state.powers[seat].allies
            ]
            if friendly:
                groups[friendly[0]] |= 1 << seat
            else:
                groups.append(1 << seat)
    forces = [[army for army in invaders if has(group, army.seat)] for group in groups]
    sizes = [len(force) for force in forces]
    return forces[sizes.index(max(sizes))]
