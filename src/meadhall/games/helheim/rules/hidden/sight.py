"""What a power can see (§12). Allies share their sight."""

from meadhall.games.helheim.model.state import HelheimState
from meadhall.kernel.bitsets import members


def lands_in_sight(state: HelheimState, seat: int) -> int:
    """The territories whose armies it sees."""
    viewer_bit, world, held = state.powers[seat].allies | 1 << seat, state.world, 0
    for each in members(viewer_bit):
        held |= state.powers[each].lands
    for land, armies in enumerate(world.armies):
        if armies and world.present(land) & viewer_bit:
            held |= 1 << land
    seen = state.atlas.around(held)
    for zone in state.atlas.zones:
        if world.afloat(zone) & viewer_bit:
            seen |= state.atlas.shores[zone]
    return seen


def zones_in_sight(state: HelheimState, seat: int) -> list[int]:
    """The zones whose ships it sees, at sea and in their Ports."""
    viewer_bit, atlas, held = state.powers[seat].allies | 1 << seat, state.atlas, 0
    for each in members(viewer_bit):
        held |= state.powers[each].lands
    for land in members(state.world.ports):
        if state.world.afloat(atlas.port(land)) & viewer_bit:
            held |= 1 << land
    return [z for z in atlas.zones if atlas.shores[z] & held or state.world.afloat(z) & viewer_bit]
