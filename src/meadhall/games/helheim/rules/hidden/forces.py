"""Guesses at the armies and ships that a viewer cannot see (§12).

A guess agrees with this round's Intel Cards, and in the first round with the public setup.
"""

from typing import Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import INFANTRY, NONE
from meadhall.games.helheim.model.pieces import FROM_SEA, Army, Ship
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.hidden.evidence import Guesser
from meadhall.games.helheim.rules.hidden.sight import lands_in_sight, zones_in_sight
from meadhall.games.helheim.rules.territory import needs_garrison, take_aboard
from meadhall.kernel.bitsets import has, members


def guess_forces(state: HelheimState, guesser: Guesser) -> None:
    forces = Forces(state, guesser)
    lands, berths = forces.clear_lands(), forces.clear_berths()
    aboard = forces.guess_armies(lands)
    forces.guess_ships(berths, len(aboard) > 0)
    for berth in range(state.atlas.size, state.atlas.places):
        if aboard:
            aboard = take_aboard(state, berth, aboard)


@final
class Forces:
    def __init__(self, state: HelheimState, guesser: Guesser) -> None:
        self._state: Final = state
        self._guesser: Final = guesser
        self._gm: Final = state.rules.gm
        self._is_opening: Final = state.round <= 1 and not guesser.have_units_moved
        # Where the viewer is fighting, if it is.
        self._field: Final = NONE if state.battle is None else state.battle.place
        self._host: Final = guesser.news(constants.HOST, NONE)

    # Armies

    def clear_lands(self) -> list[int]:
        """Leave only the armies that are known, and list the territories that are a blank."""
        world, viewer = self._state.world, self._guesser.viewer
        seen = 0 if viewer == NONE else lands_in_sight(self._state, viewer)
        blanks: list[int] = []
        for land, armies in enumerate(world.armies):
            if has(seen, land) or land == self._field:
                if armies:
                    known = [a if a.seat == viewer else self._army_seen(a, land) for a in armies]
                    world.set_armies(land, known)
                continue
            shown = self._shown(constants.MUSTER, land)
            world.armies[land] = tuple([Army(seat, kind) for seat, kind in shown])
            if not shown:
                blanks.append(land)
        return blanks

    def _army_seen(self, army: Army, land: int) -> Army:
        """Its hunger and the way that it came are not seen, but a battle shows who attacks."""
        seen = Army(army.seat, army.kind)
        if land == self._field:
            seen.invading = army.invading
            has_landed = self._state.ongoing().is_landing and army.origin == FROM_SEA
            seen.origin = FROM_SEA if has_landed else NONE
        elif self._guesser.have_units_moved:
            seen.invading = not self._state.is_welcome(army.seat, land)
        return seen

    def _shown(self, kind: int, place: int) -> list[tuple[int, int]]:
        """The seat and kind of each unit that a card shows here."""
        card = self._guesser.news(kind, place)
        if card is None:
            return []
        return [(card.facts[n], card.facts[n + 1]) for n in range(0, len(card.facts), 2)]

    def guess_armies(self, blanks: list[int]) -> list[Army]:
        """Returns those of Ĉiaro's that must be aboard its ships."""
        state, world = self._state, self._state.world
        is_counted = self._is_opening or self._host is not None
        for land in blanks:
            seat = world.control[land]
            if seat != NONE and not (seat == self._gm and is_counted):
                world.set_armies(land, [Army(seat, kind) for kind in self._garrison(land, seat)])
        if not is_counted:
            return []
        pool = [kind for kinds in state.rules.ciaro.outfit.armies for kind in kinds]
        if self._host is not None and not self._is_opening:
            pool = [INFANTRY] * self._host.facts[0]
        for armies in world.armies:
            for army in armies:
                if army.seat == self._gm and pool:
                    pool.remove(army.kind if army.kind in pool else pool[0])
        self._spread(pool, blanks)
        return [Army(self._gm, kind) for kind in pool]

    def _garrison(self, land: int, seat: int) -> list[int]:
        state = self._state
        own = state.atlas.nations[state.powers[seat].nation].lands
        if self._is_opening and land in own:
            return state.rules.outfit.armies[own.index(land)]
        most = 3 + (state.round // 2 if seat == self._gm else 0)
        return [INFANTRY] * self._guesser.between(int(needs_garrison(state, land)), most)

    def _spread(self, pool: list[int], blanks: list[int]) -> None:
        """Deal out Ĉiaro's armies, so that its largest stack is where a Host card says."""
        state, world = self._state, self._state.world
        peak = NONE if self._host is None else self._host.facts[2]
        lands = [land for land in blanks if world.control[land] == self._gm or land == peak]
        stacks = [world.garrison(land, self._gm) for land in range(state.atlas.size)]
        manned = [land for land in lands if self._is_opening or needs_garrison(state, land)]
        while pool:
            if manned:
                land = manned.pop()
            elif peak in lands and stacks.index(max(stacks)) != peak:
                land = peak
            else:
                roomy = [each for each in lands if _has_room(stacks, each, peak)]
                if not roomy:
                    return
                land = self._guesser.pick(roomy)
            stacks[land] += 1
            world.add_armies(land, [Army(self._gm, self._guesser.take(pool))])

    # Ships

    def clear_berths(self) -> list[int]:
        """Leave only the ships that are known, and list the zones and Ports that are a blank."""
        state, viewer = self._state, self._guesser.viewer
        seen = [] if viewer == NONE else zones_in_sight(state, viewer)
        blanks: list[int] = []
        for berth in range(state.atlas.size, state.atlas.places):
            ships = state.world.ships[berth]
            if state.atlas.zone_of(berth) in seen or berth == self._field:
                if ships:
                    known = [s if s.seat == viewer else self._ship_seen(s, berth) for s in ships]
                    state.world.set_ships(berth, known)
                continue
            shown = self._shown(constants.SAILS, berth)
            state.world.ships[berth] = tuple([Ship(seat, kind) for seat, kind in shown])
            if not shown:
                blanks.append(berth)
        return blanks

    def _ship_seen(self, ship: Ship, berth: int) -> Ship:
        """Its cargo and its state are not seen, but a battle shows whether it takes part."""
        seen = Ship(ship.seat, ship.kind)
        seen.resting = berth == self._field and ship.resting
        return seen

    def guess_ships(self, blanks: list[int], needs_holds: bool) -> None:
        state, gm = self._state, self._gm
        if self._is_opening:
            zone = state.atlas.coast[state.rules.capital]
            if zone in blanks:
                state.world.set_ships(zone, [Ship(gm, k) for k in state.rules.ciaro.outfit.ships])
            return
        viewer = self._guesser.viewer
        friends = 0 if viewer == NONE else state.powers[viewer].allies | 1 << viewer
        for berth in blanks:
            # A zone keeps its holder until Combat ends, but a friend's ships would give sight.
            for seat in self._owners(berth):
                if not has(friends, seat):
                    self._launch(berth, seat, needs_holds)
        if self._host is None:
            return
        havens = [berth for berth in blanks if self._could_hide_ciaro(berth)]
        afloat = [ship for ships in state.world.ships for ship in ships if ship.seat == gm]
        for _ in range(self._host.facts[1] - len(afloat) if havens else 0):
            self._launch(self._guesser.pick(havens), gm, needs_holds)

    def _launch(self, berth: int, seat: int, needs_holds: bool) -> None:
        kind = self._guesser.between(constants.GALLEY, constants.WARSHIP)
        is_transport = needs_holds and seat == self._gm
        self._state.world.add_ships(
            berth, [Ship(seat, constants.CARRACK if is_transport else kind)]
        )

    def _owners(self, berth: int) -> list[int]:
        """A holder or a blockader has ships there, and a Port may have one."""
        world, atlas = self._state.world, self._state.atlas
        # Ĉiaro gets as few as can be, if the rest are to be counted out.
        counted = NONE if self._host is None else self._gm
        if atlas.is_zone(berth):
            holder, blockaders = world.control[berth], members(world.blockaders[berth])
            owners = blockaders + [seat for seat in blockaders if seat != counted]
            return owners if holder == NONE or holder in owners else owners + [holder]
        land = atlas.port_land(berth)
        is_used = has(world.ports, land) and world.control[land] not in (NONE, counted)
        return [world.control[land]] if is_used and not self._guesser.between(0, 3) else []

    def _could_hide_ciaro(self, berth: int) -> bool:
        """Not a zone that it would then hold but does not, nor one that another holds."""
        world, atlas = self._state.world, self._state.atlas
        harbours = world.ports & self._state.powers[self._gm].lands
        if not atlas.is_zone(berth):
            return has(harbours, atlas.port_land(berth))
        holder = world.control[berth]
        return holder == self._gm or (holder == NONE and not harbours & atlas.shores[berth])


def _has_room(stacks: list[int], land: int, peak: int) -> bool:
    """Whether `peak` would still be the first of the largest stacks, with one more in `land`."""
    return peak in (NONE, land) or stacks[land] + int(land < peak) < stacks[peak]
