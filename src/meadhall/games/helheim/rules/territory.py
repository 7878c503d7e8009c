"""Changes of control, and what follows from them for buildings and ships."""

from meadhall.games.helheim.model.constants import CARRACK, NEUTRAL, NONE, WARSHIP
from meadhall.games.helheim.model.pieces import Army, Ship
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.text import labels, log
from meadhall.kernel.bitsets import has, lowest, members


def change_hands(
    state: HelheimState, land: int, seat: int, kind: str, actor: int, text: str
) -> None:
    """Give a territory to a seat, or to NONE, and destroy its buildings.

    `kind`, `actor` and `text` are for the log's line, which goes on to name those buildings.
    """
    world = state.world
    merchants = [power.is_merchant for power in state.powers]
    losses = labels.buildings_lost(world.walls[land], has(world.ports, land))
    before = world.control[land]
    state.set_control(land, seat)
    world.walls[land] = 0
    world.ports &= ~(1 << land)
    evict_ships(state)
    log.control_changed(state, kind, actor, f"{text}.{losses}", land, before)
    log.merchants_changed(state, merchants)


def capture(state: HelheimState, land: int, seat: int) -> None:
    state.world.captured |= 1 << land
    change_hands(state, land, seat, "capture", seat, "{who} captures {where}")


def evict_ships(state: HelheimState) -> None:
    """Put to sea the ships in Ports that no longer shelter them.

    They do not fight this round (R9).
    """
    world, game_map = state.world, state.map
    for land in range(game_map.size):
        ships = world.ships[game_map.port(land)]
        if not ships:
            continue
        evicted = [ship.copy() for ship in ships if not state.is_shelter(ship.seat, land)]
        for ship in evicted:
            ship.resting = True
        if evicted:
            world.set_ships(
                game_map.port(land), [s for s in ships if state.is_shelter(s.seat, land)]
            )
            world.add_ships(game_map.coast[land], evicted)


def needs_garrison(state: HelheimState, land: int) -> bool:
    """Whether a territory is a neutral nation's, and so is held only by an army (R37)."""
    return state.party(state.map.nation_of[land]) >= NEUTRAL


def release_neutrals(state: HelheimState) -> None:
    """Free each neutral territory whose controller has no army there (§10)."""
    for land in range(state.map.size):
        seat = state.world.control[land]
        if seat != NONE and not state.world.garrison(land, seat) and needs_garrison(state, land):
            text = "{where} has no garrison, and is free again"
            change_hands(state, land, NONE, "revert", seat, text)


def update_holders(state: HelheimState) -> None:
    """Set each zone's holder: the only power at sea there, if it has a Port on it (§7)."""
    world = state.world
    for zone in state.map.zones:
        afloat, ports = world.afloat(zone), world.ports & state.map.shores[zone]
        is_held = afloat.bit_count() == 1 and ports & state.powers[lowest(afloat)].lands != 0
        before, world.control[zone] = world.control[zone], lowest(afloat) if is_held else NONE
        if world.control[zone] != before:
            log.holder_changed(state, zone, before)


def end_blockade(state: HelheimState, zone: int, seat: int) -> None:
    if has(state.world.blockaders[zone], seat):
        state.world.blockaders[zone] ^= 1 << seat
        log.announce(state, "blockade", seat, "{who}'s blockade of {where} ends.", zone)


def end_lost_blockades(state: HelheimState, zone: int) -> None:
    """End the blockades of powers that have no ship left in the zone."""
    for seat in members(state.world.blockaders[zone] & ~state.world.afloat(zone)):
        end_blockade(state, zone, seat)


def take_aboard(state: HelheimState, zone: int, armies: list[Army]) -> list[Army]:
    """Put armies on their owners' ships at sea, Carracks first. Returns those that find no room."""
    ships: list[Ship] = list(state.world.ships[zone])
    left: list[Army] = []
    for army in armies:
        index = _room_for(state, ships, army.seat)
        if index == NONE:
            left.append(army)
        else:
            ships[index] = ships[index].carrying(list(ships[index].cargo) + [army.settled()])
    state.world.set_ships(zone, ships)
    return left


def _room_for(state: HelheimState, ships: list[Ship], seat: int) -> int:
    for kind in (CARRACK, WARSHIP):
        for index, ship in enumerate(ships):
            is_own = ship.seat == seat and ship.kind == kind
            if is_own and len(ship.cargo) < state.config.units[kind].carries:
                return index
    return NONE


def room_aboard(state: HelheimState, zone: int, seat: int) -> int:
    """Count the armies that the seat's ships in a zone could still take on."""
    room = 0
    for ship in state.world.fleet(zone, seat):
        room += max(0, state.config.units[ship.kind].carries - len(ship.cargo))
    return room
