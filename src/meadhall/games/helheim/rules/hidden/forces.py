"""Resamples the armies and ships that a viewer cannot see (§12).

A sample agrees with this round's Intel Cards, and in the first round with the public setup.
"""

from typing import Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import INFANTRY, NONE
from meadhall.games.helheim.model.pieces import FROM_SEA, Army, Ship
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.hidden.evidence import Evidence
from meadhall.games.helheim.rules.sight import lands_in_sight, zones_in_sight
from meadhall.games.helheim.rules.territory import needs_garrison, take_aboard
from meadhall.kernel.bitsets import has, members


def resample_forces(state: HelheimState, evidence: Evidence) -> None:
    """Replace every unit that the viewer cannot see with a sampled one."""
    forces = _ForceSampler(state, evidence)
    lands, berths = forces.clear_lands(), forces.clear_berths()
    aboard = forces.place_armies(lands)
    forces.place_ships(berths, len(aboard) > 0)
    for berth in range(state.map.size, state.map.places):
        if aboard:
            aboard = take_aboard(state, berth, aboard)


@final
class _ForceSampler:
    """Clears the unseen places of one state, and fills them again."""

    def __init__(self, state: HelheimState, evidence: Evidence) -> None:
        self._state: Final = state
        self._evidence: Final = evidence
        self._gm: Final = state.config.gm
        self._is_opening: Final = state.round <= 1 and not evidence.have_units_moved
        # Where the viewer is fighting, if it is.
        self._battle_place: Final = NONE if state.battle is None else state.battle.place
        self._host_card: Final = evidence.fresh_card(constants.HOST, NONE)

    # Armies

    def clear_lands(self) -> list[int]:
        """Leave only the armies that are known, and list the territories that are unknown."""
        world, viewer = self._state.world, self._evidence.viewer
        seen = 0 if viewer == NONE else lands_in_sight(self._state, viewer)
        unknown: list[int] = []
        for land, armies in enumerate(world.armies):
            if has(seen, land) or land == self._battle_place:
                if armies:
                    known = [a if a.seat == viewer else self._army_seen(a, land) for a in armies]
                    world.set_armies(land, known)
                continue
            shown = self._shown(constants.MUSTER, land)
            world.armies[land] = tuple([Army(seat, kind) for seat, kind in shown])
            if not shown:
                unknown.append(land)
        return unknown

    def _army_seen(self, army: Army, land: int) -> Army:
        """Copy an army without its secrets: hunger and origin. A battle shows who attacks."""
        seen = Army(army.seat, army.kind)
        if land == self._battle_place:
            seen.invading = army.invading
            has_landed = self._state.current_battle().is_landing and army.origin == FROM_SEA
            seen.origin = FROM_SEA if has_landed else NONE
        elif self._evidence.have_units_moved:
            seen.invading = not self._state.is_welcome(army.seat, land)
        return seen

    def _shown(self, kind: int, place: int) -> list[tuple[int, int]]:
        """List the seat and kind of each unit that a card shows here."""
        card = self._evidence.fresh_card(kind, place)
        if card is None:
            return []
        return [(card.facts[n], card.facts[n + 1]) for n in range(0, len(card.facts), 2)]

    def place_armies(self, unknown: list[int]) -> list[Army]:
        """Fill the unknown territories, and return Ĉiaro's armies that must be aboard ships."""
        state, world = self._state, self._state.world
        is_counted = self._is_opening or self._host_card is not None
        for land in unknown:
            seat = world.control[land]
            if seat != NONE and not (seat == self._gm and is_counted):
                world.set_armies(land, [Army(seat, kind) for kind in self._garrison(land, seat)])
        if not is_counted:
            return []
        pool = [kind for kinds in state.config.ciaro.start_forces.armies for kind in kinds]
        if self._host_card is not None and not self._is_opening:
            pool = [INFANTRY] * self._host_card.facts[0]
        for armies in world.armies:
            for army in armies:
                if army.seat == self._gm and pool:
                    pool.remove(army.kind if army.kind in pool else pool[0])
        self._place_ciaro_armies(pool, unknown)
        return [Army(self._gm, kind) for kind in pool]

    def _garrison(self, land: int, seat: int) -> list[int]:
        state = self._state
        own = state.map.nations[state.powers[seat].nation].lands
        if self._is_opening and land in own:
            return state.config.start_forces.armies[own.index(land)]
        most = 3 + (state.round // 2 if seat == self._gm else 0)
        return [INFANTRY] * self._evidence.between(int(needs_garrison(state, land)), most)

    def _place_ciaro_armies(self, pool: list[int], unknown: list[int]) -> None:
        """Place Ĉiaro's armies, so that its largest stack is where a Host card says."""
        state, world = self._state, self._state.world
        peak = NONE if self._host_card is None else self._host_card.facts[2]
        lands = [land for land in unknown if world.control[land] == self._gm or land == peak]
        stacks = [world.garrison(land, self._gm) for land in range(state.map.size)]
        to_garrison = [land for land in lands if self._is_opening or needs_garrison(state, land)]
        while pool:
            if to_garrison:
                land = to_garrison.pop()
            elif peak in lands and stacks.index(max(stacks)) != peak:
                land = peak
            else:
                with_room = [each for each in lands if _has_room(stacks, each, peak)]
                if not with_room:
                    return
                land = self._evidence.pick(with_room)
            stacks[land] += 1
            world.add_armies(land, [Army(self._gm, self._evidence.take(pool))])

    # Ships

    def clear_berths(self) -> list[int]:
        """Leave only the ships that are known, and list the zones and Ports that are unknown."""
        state, viewer = self._state, self._evidence.viewer
        seen = [] if viewer == NONE else zones_in_sight(state, viewer)
        unknown: list[int] = []
        for berth in range(state.map.size, state.map.places):
            ships = state.world.ships[berth]
            if state.map.zone_of(berth) in seen or berth == self._battle_place:
                if ships:
                    known = [s if s.seat == viewer else self._ship_seen(s, berth) for s in ships]
                    state.world.set_ships(berth, known)
                continue
            shown = self._shown(constants.SAILS, berth)
            state.world.ships[berth] = tuple([Ship(seat, kind) for seat, kind in shown])
            if not shown:
                unknown.append(berth)
        return unknown

    def _ship_seen(self, ship: Ship, berth: int) -> Ship:
        """Copy a ship without its cargo or condition. A battle shows whether it takes part."""
        seen = Ship(ship.seat, ship.kind)
        seen.resting = berth == self._battle_place and ship.resting
        return seen

    def place_ships(self, unknown: list[int], needs_transport: bool) -> None:
        state, gm = self._state, self._gm
        if self._is_opening:
            zone = state.map.coast[state.config.capital]
            if zone in unknown:
                state.world.set_ships(
                    zone, [Ship(gm, k) for k in state.config.ciaro.start_forces.ships]
                )
            return
        viewer = self._evidence.viewer
        friends = 0 if viewer == NONE else state.powers[viewer].allies | 1 << viewer
        for berth in unknown:
            # A zone keeps its holder until Combat ends, but a friend's ships would give sight.
            for seat in self._owners(berth):
                if not has(friends, seat):
                    self._add_ship(berth, seat, needs_transport)
        if self._host_card is None:
            return
        hiding_places = [berth for berth in unknown if self._could_hide_ciaro(berth)]
        afloat = [ship for ships in state.world.ships for ship in ships if ship.seat == gm]
        for _ in range(self._host_card.facts[1] - len(afloat) if hiding_places else 0):
            self._add_ship(self._evidence.pick(hiding_places), gm, needs_transport)

    def _add_ship(self, berth: int, seat: int, needs_transport: bool) -> None:
        kind = self._evidence.between(constants.GALLEY, constants.WARSHIP)
        is_transport = needs_transport and seat == self._gm
        self._state.world.add_ships(
            berth, [Ship(seat, constants.CARRACK if is_transport else kind)]
        )

    def _owners(self, berth: int) -> list[int]:
        """List an owner for each ship to place here.

        A holder or a blockader has ships there, and a Port may have one.
        """
        world, game_map = self._state.world, self._state.map
        # Ĉiaro gets as few as can be, if the rest are to be counted out.
        counted = NONE if self._host_card is None else self._gm
        if game_map.is_zone(berth):
            holder, blockaders = world.control[berth], members(world.blockaders[berth])
            owners = blockaders + [seat for seat in blockaders if seat != counted]
            return owners if holder == NONE or holder in owners else owners + [holder]
        land = game_map.port_land(berth)
        is_used = has(world.ports, land) and world.control[land] not in (NONE, counted)
        return [world.control[land]] if is_used and not self._evidence.between(0, 3) else []

    def _could_hide_ciaro(self, berth: int) -> bool:
        """Whether unseen ships of Ĉiaro's here would agree with the public holders of zones."""
        world, game_map = self._state.world, self._state.map
        own_ports = world.ports & self._state.powers[self._gm].lands
        if not game_map.is_zone(berth):
            return has(own_ports, game_map.port_land(berth))
        holder = world.control[berth]
        return holder == self._gm or (holder == NONE and not own_ports & game_map.shores[berth])


def _has_room(stacks: list[int], land: int, peak: int) -> bool:
    """Whether `peak` would still be the first of the largest stacks, with one more in `land`."""
    return peak in (NONE, land) or stacks[land] + int(land < peak) < stacks[peak]
