"""Battles at sea, with their retreats and boarding (§8)."""

from typing import ClassVar, Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import GALLEY, NONE
from meadhall.games.helheim.model.pieces import Ship
from meadhall.games.helheim.model.state import Battle, HelheimState
from meadhall.games.helheim.rules.combat.battles import HITS_ON, Field, largest, record, stance_of
from meadhall.games.helheim.rules.territory import end_blockade, end_lost_blockades
from meadhall.games.helheim.text import log
from meadhall.kernel.bitsets import has, members, set_of
from meadhall.kernel.chance import Chance, die
from meadhall.kernel.steps import Fate, Rule


def _ships(state: HelheimState, zone: int, seats: int) -> list[Ship]:
    return [ship for ship in state.world.ships[zone] if has(seats, ship.seat) and not ship.resting]


def _side(state: HelheimState, side: int) -> list[Ship]:
    battle = state.ongoing()
    return _ships(state, battle.place, battle.sides[side])


def _remove(state: HelheimState, zone: int, gone: list[Ship]) -> None:
    state.world.set_ships(zone, [ship for ship in state.world.ships[zone] if ship not in gone])


def _price(state: HelheimState, kind: int) -> int:
    return -1 if kind == NONE else sum(state.rules.units[kind].cost)


def _with(pair: tuple[int, ...], side: int, value: int) -> tuple[int, ...]:
    return pair[:side] + (value,) + pair[side + 1 :]


def nearest_port(state: HelheimState, zone: int, seat: int) -> int:
    """A Port of the seat's own or an ally's, its own first on a tie; or NONE."""
    atlas = state.atlas
    ranked = [
        (atlas.distance[zone][atlas.coast[land]], int(state.world.control[land] != seat), land)
        for land in members(state.world.ports)
        if state.is_shelter(seat, land)
    ]
    return atlas.port(min(ranked)[2]) if ranked else NONE


@final
class SeaField(Field):
    NAME: ClassVar[str] = "sea-volley"

    def owners(self, state: HelheimState, side: int) -> list[int]:
        return [ship.seat for ship in _side(state, side)]

    def dice(self, state: HelheimState, side: int) -> int:
        total = 0
        for ship in _side(state, side):
            total += max(0, state.rules.units[ship.kind].dice - int(ship.damaged) - int(ship.unfed))
        return total

    def weakened(self, state: HelheimState, seat: int) -> list[tuple[str, int]]:
        own = _ships(state, state.ongoing().place, 1 << seat)
        unfed, damaged = [s for s in own if s.unfed], [s for s in own if s.damaged]
        return [("hunger", len(unfed)), ("damage", len(damaged))]

    def lose(self, state: HelheimState, side: int, seat: int) -> None:
        """The damaged sink first, then the empty by kind, then the most lightly loaded."""
        battle, own = state.ongoing(), [ship for ship in _side(state, side) if ship.seat == seat]
        order = [(0 if s.damaged else 1000) + len(s.cargo) * 10 + s.kind for s in own]
        ship = own[order.index(min(order))]
        _remove(state, battle.place, [ship])
        log.units_lost(state, seat, [army.kind for army in ship.cargo], "with a sinking ship")
        battle.sunk = _with(battle.sunk, side, battle.sunk[side] + 1)
        if _price(state, ship.kind) > _price(state, battle.wrecks[side]):
            battle.wrecks = _with(battle.wrecks, side, ship.kind)

    def can_retreat(self, state: HelheimState, side: int) -> bool:
        zone = state.ongoing().place
        return NONE not in [nearest_port(state, zone, seat) for seat in self.owners(state, side)]

    def conclude(self, state: HelheimState, winner: int) -> None:
        if winner != NONE and _boarder(state, winner) is not None:
            state.push(Board(winner))
        else:
            _disperse(state, winner)


_FIELD: Final = SeaField()


def _boarder(state: HelheimState, winner: int) -> Ship | None:
    """The ship whose army would board: one of the largest member that has any."""
    battle, loser = state.ongoing(), 1 - winner
    if not has(battle.attackers, winner) or stance_of(state, winner) >= constants.NO_BOARDING:
        return None
    loaded = [ship for ship in _side(state, winner) if ship.cargo and ship.kind != GALLEY]
    if not loaded or not (_side(state, loser) or battle.wrecks[loser] != NONE):
        return None
    able = set_of([ship.seat for ship in loaded])
    seat = largest(state, [ship.seat for ship in _side(state, winner) if has(able, ship.seat)])
    return [ship for ship in loaded if ship.seat == seat][0]  # noqa: RUF015


@final
class Board(Fate[HelheimState]):
    NAME: ClassVar[str] = "board"

    def __init__(self, winner: int) -> None:
        self.winner: Final = winner

    def fields(self) -> tuple[object, ...]:
        return (self.winner,)

    def request(self, state: HelheimState) -> Chance | None:
        return die("boarding", state.ongoing().leaders[self.winner], 6)

    def resolve(self, state: HelheimState, outcome: int) -> None:
        battle, boarder = state.ongoing(), _boarder(state, self.winner)
        assert boarder is not None
        state.count_reveal()
        kind = self._seize(state) if outcome >= HITS_ON else NONE
        if kind != NONE:
            prize = Ship(boarder.seat, kind)
            prize.damaged, prize.cargo = True, boarder.cargo[:1]
            _remove(state, battle.place, [boarder])
            state.world.add_ships(battle.place, [prize, boarder.carrying(list(boarder.cargo[1:]))])
        log.boarded(state, battle, boarder.seat, outcome, kind)
        _disperse(state, self.winner)

    def _seize(self, state: HelheimState) -> int:
        """Take the costliest ship that retreats, or else the costliest just lost."""
        battle, loser = state.ongoing(), 1 - self.winner
        fleeing = _side(state, loser)
        if not fleeing:
            battle.sunk = _with(battle.sunk, loser, battle.sunk[loser] - 1)
            return battle.wrecks[loser]
        prices = [_price(state, ship.kind) for ship in fleeing]
        prize = fleeing[prices.index(max(prices))]
        _remove(state, battle.place, [prize])
        log.units_lost(state, prize.seat, [army.kind for army in prize.cargo], "with a taken ship")
        return prize.kind


def _disperse(state: HelheimState, winner: int) -> None:
    zone = state.ongoing().place
    fleeing = [] if winner == NONE else _side(state, 1 - winner)
    _remove(state, zone, fleeing)
    for ship in fleeing:
        state.world.add_ships(nearest_port(state, zone, ship.seat), [ship])
    record(state, winner)
    for ship in fleeing:
        end_blockade(state, zone, ship.seat)
    end_lost_blockades(state, zone)


@final
class SeaBattles(Rule[HelheimState]):
    """It finds the next hostile pair each time, until none is left."""

    NAME: ClassVar[str] = "sea-battles"

    def run(self, state: HelheimState) -> None:
        for zone in state.atlas.zones:
            afloat = set_of([ship.seat for ship in state.world.ships[zone] if not ship.resting])
            seats = [seat for seat in state.initiative if has(afloat, seat)]
            pairs = [
                (one, other) for one in seats for other in seats if state.is_hostile(one, other)
            ]
            if pairs:
                state.push(self)
                _FIELD.open(state, _line_up(state, zone, afloat, pairs[0][0], pairs[0][1]))
                _FIELD.volley(state)
                return


def _line_up(state: HelheimState, zone: int, afloat: int, one: int, other: int) -> Battle:
    """`one` is the earlier in initiative, so it checks its stance last unless it alone attacks."""
    powers = state.powers
    sides = [
        1 << seat | (afloat & powers[seat].allies & powers[foe].hostile)
        for seat, foe in [(other, one), (one, other)]
    ]
    attacks = [_attacks(state, zone, sides[side], sides[1 - side]) for side in range(2)]
    if attacks[1] and not attacks[0]:
        sides, attacks = sides[::-1], attacks[::-1]
    leaders = [largest(state, [ship.seat for ship in _ships(state, zone, side)]) for side in sides]
    battle = Battle(zone, False, sides, leaders)
    battle.attackers = int(attacks[0]) | int(attacks[1]) << 1
    return battle


def _attacks(state: HelheimState, zone: int, side: int, foes: int) -> bool:
    for ship in _ships(state, zone, side):
        if ship.entered or state.powers[ship.seat].dealings.opened & foes:
            return True
    return False
