"""Battles at sea, with their retreats and boarding (§8)."""

from typing import ClassVar, Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import GALLEY, NONE
from meadhall.games.helheim.model.pieces import Ship
from meadhall.games.helheim.model.state import Battle, HelheimState
from meadhall.games.helheim.rules.combat.battles import (
    HITS_ON,
    Battlefield,
    largest_owner,
    record_outcome,
    stance_of,
)
from meadhall.games.helheim.rules.territory import end_blockade, end_lost_blockades
from meadhall.games.helheim.text import log
from meadhall.kernel.bitsets import has, members, set_of
from meadhall.kernel.chance import Chance, die
from meadhall.kernel.steps import Fate, Rule


def _ships(state: HelheimState, zone: int, seats: int) -> list[Ship]:
    return [ship for ship in state.world.ships[zone] if has(seats, ship.seat) and not ship.resting]


def _side(state: HelheimState, side: int) -> list[Ship]:
    battle = state.current_battle()
    return _ships(state, battle.place, battle.sides[side])


def _remove(state: HelheimState, zone: int, gone: list[Ship]) -> None:
    state.world.set_ships(zone, [ship for ship in state.world.ships[zone] if ship not in gone])


def _price(state: HelheimState, kind: int) -> int:
    return -1 if kind == NONE else sum(state.config.units[kind].cost)


def _replaced(pair: tuple[int, ...], side: int, value: int) -> tuple[int, ...]:
    return pair[:side] + (value,) + pair[side + 1 :]


def nearest_port(state: HelheimState, zone: int, seat: int) -> int:
    """Find the nearest Port of the seat or an ally, its own first on a tie; or NONE."""
    game_map = state.map
    ranked = [
        (
            game_map.distance[zone][game_map.coast[land]],
            int(state.world.control[land] != seat),
            land,
        )
        for land in members(state.world.ports)
        if state.is_shelter(seat, land)
    ]
    return game_map.port(min(ranked)[2]) if ranked else NONE


@final
class SeaBattlefield(Battlefield):
    """A battle at sea."""

    NAME: ClassVar[str] = "sea-volley"

    def owners(self, state: HelheimState, side: int) -> list[int]:
        return [ship.seat for ship in _side(state, side)]

    def dice(self, state: HelheimState, side: int) -> int:
        total = 0
        for ship in _side(state, side):
            total += max(
                0, state.config.units[ship.kind].dice - int(ship.damaged) - int(ship.unfed)
            )
        return total

    def weakened(self, state: HelheimState, seat: int) -> list[tuple[str, int]]:
        own = _ships(state, state.current_battle().place, 1 << seat)
        unfed, damaged = [s for s in own if s.unfed], [s for s in own if s.damaged]
        return [("hunger", len(unfed)), ("damage", len(damaged))]

    def lose(self, state: HelheimState, side: int, seat: int) -> None:
        """Sink one ship: the damaged first, then the empty by kind, then the least loaded."""
        battle, own = (
            state.current_battle(),
            [ship for ship in _side(state, side) if ship.seat == seat],
        )
        order = [(0 if s.damaged else 1000) + len(s.cargo) * 10 + s.kind for s in own]
        ship = own[order.index(min(order))]
        _remove(state, battle.place, [ship])
        log.units_lost(state, seat, [army.kind for army in ship.cargo], "with a sinking ship")
        battle.sunk = _replaced(battle.sunk, side, battle.sunk[side] + 1)
        if _price(state, ship.kind) > _price(state, battle.wrecks[side]):
            battle.wrecks = _replaced(battle.wrecks, side, ship.kind)

    def can_retreat(self, state: HelheimState, side: int) -> bool:
        zone = state.current_battle().place
        return NONE not in [nearest_port(state, zone, seat) for seat in self.owners(state, side)]

    def conclude(self, state: HelheimState, winner: int) -> None:
        if winner != NONE and _boarder(state, winner) is not None:
            state.push(BoardingRoll(winner))
        else:
            _end_battle(state, winner)


_BATTLEFIELD: Final = SeaBattlefield()


def _boarder(state: HelheimState, winner: int) -> Ship | None:
    """Find the ship whose army would board, from the largest member that has a loaded ship."""
    battle, loser = state.current_battle(), 1 - winner
    if not has(battle.attackers, winner) or stance_of(state, winner) >= constants.NO_BOARDING:
        return None
    loaded = [ship for ship in _side(state, winner) if ship.cargo and ship.kind != GALLEY]
    if not loaded or not (_side(state, loser) or battle.wrecks[loser] != NONE):
        return None
    able = set_of([ship.seat for ship in loaded])
    seat = largest_owner(
        state, [ship.seat for ship in _side(state, winner) if has(able, ship.seat)]
    )
    return [ship for ship in loaded if ship.seat == seat][0]  # noqa: RUF015


@final
class BoardingRoll(Fate[HelheimState]):
    """Rolls the winner's attempt to board (R33), and ends the battle."""

    NAME: ClassVar[str] = "board"

    def __init__(self, winner: int) -> None:
        self.winner: Final = winner

    def fields(self) -> tuple[object, ...]:
        return (self.winner,)

    def request(self, state: HelheimState) -> Chance | None:
        return die("boarding", state.current_battle().leaders[self.winner], 6)

    def resolve(self, state: HelheimState, outcome: int) -> None:
        battle, boarder = state.current_battle(), _boarder(state, self.winner)
        assert boarder is not None
        state.count_reveal()
        kind = self._seize(state) if outcome >= HITS_ON else NONE
        if kind != NONE:
            prize = Ship(boarder.seat, kind)
            prize.damaged, prize.cargo = True, boarder.cargo[:1]
            _remove(state, battle.place, [boarder])
            state.world.add_ships(battle.place, [prize, boarder.carrying(list(boarder.cargo[1:]))])
        log.boarded(state, battle, boarder.seat, outcome, kind)
        _end_battle(state, self.winner)

    def _seize(self, state: HelheimState) -> int:
        """Take the costliest ship that retreats, or else the costliest just lost."""
        battle, loser = state.current_battle(), 1 - self.winner
        fleeing = _side(state, loser)
        if not fleeing:
            battle.sunk = _replaced(battle.sunk, loser, battle.sunk[loser] - 1)
            return battle.wrecks[loser]
        prices = [_price(state, ship.kind) for ship in fleeing]
        prize = fleeing[prices.index(max(prices))]
        _remove(state, battle.place, [prize])
        log.units_lost(state, prize.seat, [army.kind for army in prize.cargo], "with a taken ship")
        return prize.kind


def _end_battle(state: HelheimState, winner: int) -> None:
    """End the battle: the loser retreats to Port, and its blockades end."""
    zone = state.current_battle().place
    fleeing = [] if winner == NONE else _side(state, 1 - winner)
    _remove(state, zone, fleeing)
    for ship in fleeing:
        state.world.add_ships(nearest_port(state, zone, ship.seat), [ship])
    record_outcome(state, winner)
    for ship in fleeing:
        end_blockade(state, zone, ship.seat)
    end_lost_blockades(state, zone)


@final
class SeaBattles(Rule[HelheimState]):
    """Resolves each hostile pair of fleets in turn, until none is left."""

    NAME: ClassVar[str] = "sea-battles"

    def run(self, state: HelheimState) -> None:
        for zone in state.map.zones:
            afloat = set_of([ship.seat for ship in state.world.ships[zone] if not ship.resting])
            seats = [seat for seat in state.initiative if has(afloat, seat)]
            pairs = [
                (one, other) for one in seats for other in seats if state.is_hostile(one, other)
            ]
            if pairs:
                state.push(self)
                _BATTLEFIELD.open(state, _form_sides(state, zone, afloat, pairs[0][0], pairs[0][1]))
                _BATTLEFIELD.volley(state)
                return


def _form_sides(state: HelheimState, zone: int, afloat: int, one: int, other: int) -> Battle:
    """Form the two sides of a battle.

    `one` is the earlier in initiative, so it checks its stance last unless it alone attacks.
    """
    powers = state.powers
    sides = [
        1 << seat | (afloat & powers[seat].allies & powers[foe].hostile)
        for seat, foe in [(other, one), (one, other)]
    ]
    attacks = [_attacks(state, zone, sides[side], sides[1 - side]) for side in range(2)]
    if attacks[1] and not attacks[0]:
        sides, attacks = sides[::-1], attacks[::-1]
    leaders = [
        largest_owner(state, [ship.seat for ship in _ships(state, zone, side)]) for side in sides
    ]
    battle = Battle(zone, False, sides, leaders)
    battle.attackers = int(attacks[0]) | int(attacks[1]) << 1
    return battle


def _attacks(state: HelheimState, zone: int, side: int, foes: int) -> bool:
    """Whether a side is an attacker: it has just come, or has just opened the war (R32)."""
    for ship in _ships(state, zone, side):
        if ship.entered or state.powers[ship.seat].this_round.new_enemies & foes:
            return True
    return False
