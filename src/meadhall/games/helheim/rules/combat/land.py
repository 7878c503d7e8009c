"""Landings, and the contest for each territory that has been entered without leave (§8)."""

from typing import ClassVar, Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import NONE
from meadhall.games.helheim.model.pieces import FROM_SEA, Army, Ship
from meadhall.games.helheim.model.state import Battle, HelheimState
from meadhall.games.helheim.rules.combat.battles import HITS_ON, Field, largest, record
from meadhall.games.helheim.rules.territory import capture, room_aboard, take_aboard
from meadhall.kernel.bitsets import has, members, set_of
from meadhall.kernel.steps import Rule

_FORT_HITS_ON: Final = 3
# By kind: Infantry fall first, then Siege Trains, then Cavalry.
_FALL_ORDER: Final = [0, 2, 1]


def _fights(battle: Battle, army: Army, side: int) -> bool:
    if not has(battle.sides[side], army.seat) or army.invading != (side == 0):
        return False
    return side == 1 or not battle.is_landing or army.origin == FROM_SEA


def _side(state: HelheimState, side: int) -> list[Army]:
    battle = state.ongoing()
    return [army for army in state.world.armies[battle.place] if _fights(battle, army, side)]


def _remove(state: HelheimState, land: int, gone: list[Army]) -> None:
    state.world.set_armies(land, [army for army in state.world.armies[land] if army not in gone])


def _settle(state: HelheimState, land: int, armies: list[Army]) -> None:
    """They stay where they are, and attack no more."""
    _remove(state, land, armies)
    state.world.add_armies(land, [army.settled() for army in armies])


def _is_safe(state: HelheimState, seat: int, land: int) -> bool:
    return not state.world.present(land) & state.powers[seat].hostile


def _is_contested(state: HelheimState, seat: int, land: int) -> bool:
    invaders = [army for army in state.world.armies[land] if army.invading]
    return len(invaders) > 0 or not _is_safe(state, seat, land)


def _refuges(state: HelheimState, land: int, armies: list[Army]) -> list[int]:
    """Where each would fall back to: a territory, FROM_SEA for its ships, or NONE."""
    refuges: list[int] = []
    boarding: list[int] = []
    for army in armies:
        has_landed = army.invading and army.origin == FROM_SEA
        room = room_aboard(state, state.atlas.coast[land], army.seat) if has_landed else 0
        if boarding.count(army.seat) < room:
            boarding.append(army.seat)
            refuges.append(FROM_SEA)
        else:
            refuges.append(_refuge_on_land(state, land, army))
    return refuges


def _refuge_on_land(state: HelheimState, land: int, army: Army) -> int:
    seat, origin = army.seat, army.origin if army.invading else NONE
    if origin >= 0 and state.is_welcome(seat, origin) and not _is_contested(state, seat, origin):
        return origin
    for hosts in (1 << seat, state.powers[seat].allies):
        for near in state.atlas.links[land]:
            host = state.world.control[near]
            if host != NONE and has(hosts, host) and _is_safe(state, seat, near):
                return near
    return NONE


def _fall_back(state: HelheimState, land: int, armies: list[Army]) -> None:
    """Those with nowhere to go stay, and stand aside. This is never an Act of War (R13)."""
    refuges = _refuges(state, land, armies)
    _remove(state, land, armies)
    for index, army in enumerate(armies):
        refuge = refuges[index]
        if refuge == FROM_SEA:
            take_aboard(state, state.atlas.coast[land], [army])
        else:
            state.world.add_armies(land if refuge == NONE else refuge, [army.settled()])


def _take(state: HelheimState, land: int, armies: list[Army]) -> None:
    _settle(state, land, armies)
    capture(state, land, largest(state, [army.seat for army in armies]))


@final
class LandField(Field):
    NAME: ClassVar[str] = "land-volley"

    def owners(self, state: HelheimState, side: int) -> list[int]:
        return [army.seat for army in _side(state, side)]

    def dice(self, state: HelheimState, side: int) -> int:
        battle, total = state.ongoing(), 0
        walls = state.world.walls[battle.place]
        for army in _side(state, side):
            is_besieging = side == 0 and walls > 0 and army.kind == constants.SIEGE
            total += max(0, state.rules.units[army.kind].dice + int(is_besieging) - int(army.unfed))
        return total + (int(walls == constants.CITADEL) + int(battle.is_landing) if side else 0)

    def hits_on(self, state: HelheimState, side: int) -> int:
        walls = state.world.walls[state.ongoing().place]
        return _FORT_HITS_ON if side and walls else HITS_ON

    def advantages(self, state: HelheimState) -> list[str]:
        battle, told = state.ongoing(), []
        walls = state.world.walls[battle.place]
        if walls:
            name, die = constants.WALLS[walls].capitalize(), " and have a die more"
            extra = die if walls == constants.CITADEL else ""
            told.append(f"Behind the {name}, the defenders hit on {_FORT_HITS_ON}{extra}.")
        if walls and [army for army in _side(state, 0) if army.kind == constants.SIEGE]:
            told.append("Each attacking Siege Train has a die more.")
        if battle.is_landing:
            told.append("The shore gives the defenders a die more.")
        return told

    def weakened(self, state: HelheimState, seat: int) -> list[tuple[str, int]]:
        own = [army for army in _side(state, 0) + _side(state, 1) if army.seat == seat]
        return [("hunger", len([army for army in own if army.unfed]))]

    def lose(self, state: HelheimState, side: int, seat: int) -> None:
        own = [army for army in _side(state, side) if army.seat == seat]
        order = [(0 if a.unfed else 3) + _FALL_ORDER[a.kind] for a in own]
        _remove(state, state.ongoing().place, [own[order.index(min(order))]])

    def can_retreat(self, state: HelheimState, side: int) -> bool:
        return NONE not in _refuges(state, state.ongoing().place, _side(state, side))

    def conclude(self, state: HelheimState, winner: int) -> None:
        land, attackers = state.ongoing().place, _side(state, 0)
        _fall_back(state, land, _side(state, 1) if winner == 0 else attackers)
        record(state, winner)
        if winner == 0:
            _take(state, land, attackers)


_FIELD: Final = LandField()


def _defenders(state: HelheimState, land: int, attackers: int) -> list[Army]:
    """The controller, and those of its allies that have no pact with an attacker."""
    host, seats = state.world.control[land], 0
    if host != NONE:
        allies = members(state.powers[host].allies)
        seats = 1 << host | set_of([a for a in allies if not state.powers[a].pacts & attackers])
    return [
        army for army in state.world.armies[land] if has(seats, army.seat) and not army.invading
    ]


def _assault(state: HelheimState, land: int, group: list[Army], is_landing: bool) -> None:
    """After a capture, only those who are hostile to the new controller go on."""
    host = state.world.control[land]
    if has(state.world.captured, land):
        _settle(state, land, [army for army in group if army.seat == host])
        group = [army for army in group if army.seat != host]
        _fall_back(state, land, [army for army in group if not state.is_hostile(army.seat, host)])
        group = [army for army in group if state.is_hostile(army.seat, host)]
    if not group:
        return
    attackers = [army.seat for army in group]
    defenders = [army.seat for army in _defenders(state, land, set_of(attackers))]
    if not defenders:  # R6.
        _take(state, land, group)
        return
    leaders = [largest(state, attackers), largest(state, defenders)]
    _FIELD.open(state, Battle(land, is_landing, [set_of(attackers), set_of(defenders)], leaders))
    if is_landing:
        _FIELD.fire(state, (len(state.world.fleet(state.atlas.coast[land], attackers[0])), 0))
    else:
        _FIELD.volley(state)


@final
class Landings(Rule[HelheimState]):
    """Step 7 of the orders' resolution. It finds the next one each time, until none is left."""

    NAME: ClassVar[str] = "landings"

    def run(self, state: HelheimState) -> None:
        for seat in state.alive():
            for zone in state.atlas.zones:
                fleet = state.world.fleet(zone, seat)
                party = [army for ship in fleet for army in ship.cargo if army.goal != NONE]
                if party:
                    state.push(self)
                    _land(state, zone, party)
                    return


def _land(state: HelheimState, zone: int, party: list[Army]) -> None:
    """Leave is read as it was when the ships moved, unless the coast has been captured since."""
    world, coast, is_invading = state.world, party[0].goal, party[0].invading
    if has(world.captured, coast):
        is_invading = not state.is_welcome(party[0].seat, coast)
    ashore: list[Army] = []
    ships: list[Ship] = []
    for ship in world.ships[zone]:
        # R33: a prize crew stays on its Galley.
        can_land = ship.kind != constants.GALLEY or not is_invading
        leaving = [army for army in ship.cargo if can_land and army in party]
        ashore.extend([army.arriving(FROM_SEA, is_invading) for army in leaving])
        staying = [army for army in ship.cargo if army not in leaving]
        ships.append(ship.carrying([a.settled() if a in party else a for a in staying]))
    world.set_ships(zone, ships)
    world.add_armies(coast, ashore)
    # On a neutral coast they wait for Combat, and the race for it.
    if is_invading and world.control[coast] != NONE:
        _assault(state, coast, ashore, True)


@final
class LandBattles(Rule[HelheimState]):
    """It finds the next group of invaders each time, until none is left."""

    NAME: ClassVar[str] = "land-battles"

    def run(self, state: HelheimState) -> None:
        for land, armies in enumerate(state.world.armies):
            invaders = [army for army in armies if army.invading]
            if invaders:
                state.push(self)
                _assault(state, land, _first_group(state, invaders), False)
                return


def _first_group(state: HelheimState, invaders: list[Army]) -> list[Army]:
    """Each joins the first group that is wholly of its allies, and the largest group acts first."""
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
