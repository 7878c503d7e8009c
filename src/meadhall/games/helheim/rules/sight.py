"""What a power can see (§12). Allies share their sight."""

from meadhall.games.helheim.model.state import HelheimState
from meadhall.kernel.bitsets import members


def lands_in_sight(state: HelheimState, seat: int) -> int:
    """Return the set of territories whose armies a seat sees."""
    observers, world, held = state.powers[seat].allies | 1 << seat, state.world, 0
    for each in members(observers):
        held |= state.powers[each].lands
    for land, armies in enumerate(world.armies):
        if armies and world.present(land) & observers:
            held |= 1 << land
    seen = state.map.around(held)
    for zone in state.map.zones:
        if world.afloat(zone) & observers:
            seen |= state.map.shores[zone]
    return seen


def zones_in_sight(state: HelheimState, seat: int) -> list[int]:
    """List the zones whose ships a seat sees, at sea and in their Ports."""
    observers, game_map, held = state.powers[seat].allies | 1 << seat, state.map, 0
    for each in members(observers):
        held |= state.powers[each].lands
    for land in members(state.world.ports):
        if state.world.afloat(game_map.port(land)) & observers:
            held |= 1 << land
    return [
        z for z in game_map.zones if game_map.shores[z] & held or state.world.afloat(z) & observers
    ]


def places_in_sight(state: HelheimState, seat: int) -> list[int]:
    """List the territories, zones and Ports whose units a seat sees. The Game Master sees all."""
    game_map, is_gm = state.map, seat == state.config.gm
    lands = list(range(game_map.size)) if is_gm else members(lands_in_sight(state, seat))
    zones = game_map.zones if is_gm else zones_in_sight(state, seat)
    ports = [land for land in members(state.world.ports) if game_map.coast[land] in zones]
    return lands + zones + [game_map.port(land) for land in ports]
