"""Changes of control, and what follows from them for buildings and ships."""

from meadhall.games.helheim.model.constants import CARRACK, NEUTRAL, NONE, WARSHIP
from meadhall.games.helheim.model.pieces import Army, Ship
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.text import labels, log
from meadhall.kernel.bitsets import has, lowest, members


def change_hands(
    state: HelheimState, land: int, seat: int, kind: str, actor: int, news: str
) -> None:
    """Every building is lost, whether it is captured or turns neutral (NONE).

    `kind`, `actor` and `news` are for the log's line, which goes on to name those buildings.
    """
    world = state.world
    merchants = [power.is_merchant for power in state.powers]
    losses = labels.buildings_lost(world.walls[land], has(world.ports, land))
    state.set_control(land, seat)
    world.walls[land] = 0
    world.ports &= ~(1 << land)
    evict_ships(state)
    log.announce(state, kind, actor, f"{news}.{losses}", land)
    log.merchants_changed(state, merchants)


def capture(state: HelheimState, land: int, seat: int) -> None:
    state.world.captured |= 1 << land
    change_hands(state, land, seat, "capture", seat, "{who} captures {where}")


def evict_ships(state: HelheimState) -> None:
    """R9: ships in a Port that no longer shelters them put to sea, and do not fight this round."""
    world, atlas = state.world, state.atlas
    for land in range(atlas.size):
        ships = world.ships[atlas.port(land)]
        if not ships:
            continue
        evicted = [ship.copy() for ship in ships if not state.is_shelter(ship.seat, land)]
        for ship in evicted:
            ship.resting = True
        if evicted:
            world.set_ships(atlas.port(land), [s for s in ships if state.is_shelter(s.seat, land)])
            world.add_ships(atlas.coast[land], evicted)


def needs_garrison(state: HelheimState, land: int) -> bool:
    return state.party(state.atlas.nation_of[land]) >= NEUTRAL


def release_neutrals(state: HelheimState) -> None:
    """§10: a neutral nation's land is held only by an army."""
    for land in range(state.atlas.size):
        seat = state.world.control[land]
        if seat != NONE and not state.world.garrison(land, seat) and needs_garrison(state, land):
            news = "{where} has no garrison, and is free again"
            change_hands(state, land, NONE, "revert", seat, news)


def update_holders(state: HelheimState) -> None:
    """§7: a zone is held by the only power at sea there, if it has a Port on it."""
    world = state.world
    for zone in state.atlas.zones:
        afloat, harbours = world.afloat(zone), world.ports & state.atlas.shores[zone]
        is_held = afloat.bit_count() == 1 and harbours & state.powers[lowest(afloat)].lands != 0
        before, world.control[zone] = world.control[zone], lowest(afloat) if is_held else NONE
        if world.control[zone] != before:
            log.holder_changed(state, zone, before)


def end_blockade(state: HelheimState, zone: int, seat: int) -> None:
    if has(state.world.blockaders[zone], seat):
        state.world.blockaders[zone] ^= 1 << seat
        log.announce(state, "blockade", seat, "{who}'s blockade of {where} ends.", zone)


def end_lost_blockades(state: HelheimState, zone: int) -> None:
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
            if is_own and len(ship.cargo) < state.rules.units[kind].carries:
                return index
    return NONE


def room_aboard(state: HelheimState, zone: int, seat: int) -> int:
    room = 0
    for ship in state.world.fleet(zone, seat):
        room += max(0, state.rules.units[ship.kind].carries - len(ship.cargo))
    return room
