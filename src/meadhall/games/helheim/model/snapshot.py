"""The fields of a snapshot, and their ranges. Changing a name or a row needs a migration."""

from collections.abc import Sequence
from typing import Any

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.config import Config
from meadhall.games.helheim.model.constants import NEUTRAL, NONE
from meadhall.games.helheim.model.keys import Keys
from meadhall.games.helheim.model.pieces import FROM_SEA, Agreement, Army, Card, Offer, Ship
from meadhall.games.helheim.model.powers import Power, RoundRecord
from meadhall.games.helheim.model.state import Battle, HelheimState, Resampler, World
from meadhall.kernel.game import Game
from meadhall.kernel.snapshot.checks import within
from meadhall.kernel.snapshot.classes import MappedField, StateFields, as_object, as_row
from meadhall.kernel.snapshot.fields import (
    COUNT,
    FLAG,
    NUMBER,
    TEXT,
    Field,
    bitset,
    converted,
    index,
    list_of,
    listed_bitset,
    maybe,
    one_of,
    row,
    tuple_of,
    whole,
)
from meadhall.kernel.snapshot.migrations import drop_field
from meadhall.kernel.steps import Step

MIGRATIONS = (drop_field("moments"),)

_GOODS = tuple_of(COUNT, constants.ALL_GOODS)


def state_fields(
    game: Game[HelheimState],
    resample: Resampler,
    config: Config,
    keys: Keys,
    step_fields: dict[str, list[Field]],
) -> StateFields[HelheimState]:
    """Build the table that writes a state to a snapshot, and reads it back with checks."""
    return _FieldTables(game, resample, config, keys).state(step_fields)


class _FieldTables:
    """Builds each class's table of fields, with the ranges that depend on the map and seats."""

    def __init__(
        self, game: Game[HelheimState], resample: Resampler, config: Config, keys: Keys
    ) -> None:
        self._game, self._resample, self._config, self._keys = game, resample, config, keys
        self._map = game_map = config.map
        self._seats, self._lands = range(config.seats), range(game_map.size)
        self._parties = [*self._seats, *range(NEUTRAL, NEUTRAL + len(game_map.nations))]
        self._seat, self._party = index(self._seats), one_of(self._parties)
        self._place, self._zone = index(range(game_map.places)), one_of(game_map.zones)
        self._seat_set = bitset(self._seats)

    def state(self, step_fields: dict[str, list[Field]]) -> StateFields[HelheimState]:
        game_map, seat, party, seats = self._map, self._seat, self._party, self._seats
        lands, nations, sites = self._lands, game_map.nations, game_map.first_port
        return StateFields(
            self._build_state,
            arguments={
                "powers": list_of(self._power(), len(seats)),
                "control": MappedField("world.control", list_of(index(seats, NONE), sites)),
                "walls": MappedField("world.walls", list_of(index(constants.WALLS), len(lands))),
                "armies": MappedField("world.armies", list_of(tuple_of(self._army()), len(lands))),
                "ships": MappedField("world.ships", self._fleets()),
                "blockaders": MappedField("world.blockaders", list_of(self._seat_set, sites)),
                "agreements": list_of(self._agreement()),
            },
            attributes={
                "ports": MappedField("world.ports", listed_bitset(lands)),
                "captured": MappedField("world.captured", listed_bitset(lands)),
                "round": COUNT,
                "phase": index(constants.PHASES),
                "initiative": tuple_of(seat, len(seats)),
                "offers": tuple_of(self._offer()),
                "plot": converted(tuple_of(COUNT, most=len(constants.PLOT)), _checked_plot, tuple),
                "mark": index(seats, NONE),
                "sources": tuple_of(index(nations), most=len(nations)),
                "busy_neutrals": bitset(nations),
                "gm_speaks": FLAG,
                "attempts": tuple_of(row(seat, party, party, FLAG)),
                "drawing": index(constants.CARDS, NONE),
                "battle": maybe(self._battle()),
                "corrections": tuple_of(TEXT),
            },
            steps=step_fields,
        )

    def _build_state(
        self,
        steps: list[Step[Any]],
        powers: list[Power],
        control: list[int],
        walls: list[int],
        armies: list[tuple[Army, ...]],
        ships: list[tuple[Ship, ...]],
        blockaders: list[int],
        agreements: list[Agreement],
    ) -> HelheimState:
        world = World(control, walls, armies, ships, blockaders)
        state = HelheimState(
            self._game, self._resample, steps, self._config, self._keys, powers, world
        )
        for place, seat in enumerate(control):
            if seat != NONE and self._map.is_land(place):
                powers[seat].lands |= 1 << place
        state.set_agreements(agreements)
        return state

    def _power(self) -> Field:
        numbers = self._config.numbers
        most_stability = max(constants.MOST_STABILITY, numbers.stability, numbers.after_revolt)
        return as_object(
            Power,
            arguments={
                "stock": list_of(NUMBER, constants.ALL_GOODS),
                "dealings": MappedField("this_round", self._round_record()),
            },
            attributes={
                "nation": index(self._map.nations, NONE),
                "stability": whole(0, most_stability),
                "cards": tuple_of(self._card()),
                "surveyed": listed_bitset(self._lands),
                "takes_defaults": FLAG,
                "is_out": FLAG,
                "is_merchant": FLAG,
                "victories": COUNT,
                "hostile": self._seat_set,
            },
        )

    def _round_record(self) -> Field:
        stance = whole(0, constants.PROBE + constants.NO_BOARDING)
        return as_row(
            RoundRecord,
            attributes={
                "actions": COUNT,
                "proposals": tuple_of(row(index(constants.TERMS), self._party)),
                "offers_seen": COUNT,
                "has_brokered": FLAG,
                "was_brokered": FLAG,
                "has_traded_with_neutral": FLAG,
                "gifted": self._seat_set,
                "shared_with": self._seat_set,
                "ledger": tuple_of(row(index(constants.CAUSES), NUMBER)),
                "penalties": tuple_of(row(self._party, NUMBER)),
                "action_points": NUMBER,
                "stances": tuple_of(row(self._place, stance)),
                "blockading": tuple_of(self._zone),
                "new_enemies": self._seat_set,
            },
        )

    def _card(self) -> Field:
        def build(kind: int, dated: int, subject: int, facts: tuple[int, ...]) -> Card:
            if not self._are_facts_valid(kind, subject, facts):
                raise ValueError("an Intel Card's facts are not those of its kind")
            return Card(kind, dated, subject, facts)

        return as_row(
            build,
            arguments={
                "kind": index(constants.CARDS),
                "round": COUNT,
                "subject": NUMBER,
                "facts": tuple_of(NUMBER),
            },
        )

    def _are_facts_valid(self, kind: int, subject: int, facts: tuple[int, ...]) -> bool:
        """Whether an Intel Card's subject and facts are those of its kind."""
        seats, game_map, length = self._seats, self._map, len(facts)
        match kind:
            case constants.MUSTER:
                return subject in self._lands and _are_pairs(
                    facts, seats, range(constants.ARMY_KINDS)
                )
            case constants.SAILS:
                ships = range(constants.GALLEY, constants.ALL_UNITS)
                return subject in game_map.zones and _are_pairs(facts, seats, ships)
            case constants.LEDGER:
                return subject in seats and length == constants.ALL_GOODS
            case constants.SURVEY if 0 <= subject < len(game_map.nations):
                return length == constants.ALL_GOODS * len(game_map.nations[subject].lands)
            case constants.HOST:
                return subject in seats and length == 3 and NONE <= facts[2] < game_map.size
            case constants.COURT if facts:
                kinds = range(len(constants.AGREEMENTS))
                return subject in seats and _are_pairs(facts[1:], kinds, self._parties)
            case constants.DESIGN:
                return 0 <= subject < len(constants.AGENDAS)
            case constants.OMEN:
                return NONE <= subject < len(seats)
        return False

    def _army(self) -> Field:
        return as_row(
            Army,
            arguments={"seat": self._seat, "kind": index(range(constants.ARMY_KINDS))},
            attributes={
                "unfed": FLAG,
                "origin": index(range(self._map.places), FROM_SEA),
                "invading": FLAG,
                "goal": index(self._lands, NONE),
            },
        )

    def _ship(self) -> Field:
        return as_row(
            Ship,
            arguments={"seat": self._seat, "kind": whole(constants.GALLEY, constants.WARSHIP)},
            attributes=dict.fromkeys(("damaged", "unfed", "fresh", "entered", "resting"), FLAG),
        )

    def _fleets(self) -> Field:
        """The ships by place. Each is stored as its place, itself and its cargo."""
        places = range(self._map.places)

        def read(rows: list[tuple[int, Ship, tuple[Army, ...]]]) -> list[tuple[Ship, ...]]:
            fleets: list[tuple[Ship, ...]] = [()] * len(places)
            for place, ship, cargo in rows:
                ship.cargo = cargo
                fleets[place] += (ship,)
            return fleets

        def write(fleets: list[tuple[Ship, ...]]) -> list[tuple[int, Ship, tuple[Army, ...]]]:
            return [(place, ship, ship.cargo) for place in places for ship in fleets[place]]

        stored = row(index(places, self._map.size), self._ship(), tuple_of(self._army()))
        return converted(list_of(stored), read, write)

    def _agreement(self) -> Field:
        return as_row(
            Agreement,
            arguments={
                "kind": index(constants.AGREEMENTS),
                "first": self._party,
                "second": self._party,
                "goods": tuple_of(_GOODS, 2),
                "route": index(constants.ROUTES, NONE),
                "zones": tuple_of(self._zone),
                "last_round": whole(NONE, 10**9),
                "broker": index(self._seats, NONE),
            },
        )

    def _offer(self) -> Field:
        return as_row(
            Offer,
            arguments={
                "proposer": self._seat,
                "agreement": self._agreement(),
                "dissolves": FLAG,
                "awaited": self._seat_set,
                "numbers": tuple_of(COUNT, len(self._seats)),
            },
        )

    def _battle(self) -> Field:
        return as_row(
            Battle,
            arguments={
                "place": self._place,
                "is_landing": FLAG,
                "sides": list_of(self._seat_set, 2),
                "leaders": list_of(self._seat, 2),
            },
            attributes={
                "attackers": bitset(range(2)),
                "volleys": COUNT,
                "dice": tuple_of(COUNT, 2),
                "rolls": tuple_of(whole(1, 6)),
                "sunk": tuple_of(COUNT, 2),
                "wrecks": tuple_of(index(constants.UNITS, NONE), 2),
            },
        )


def _checked_plot(plot: tuple[int, ...]) -> tuple[int, ...]:
    if plot:
        within(plot[constants.AGENDA], 0, len(constants.AGENDAS) - 1)
    return plot


def _are_pairs(facts: Sequence[int], firsts: range, seconds: Sequence[int]) -> bool:
    return (
        len(facts) % 2 == 0
        and all(fact in firsts for fact in facts[::2])
        and all(fact in seconds for fact in facts[1::2])
    )
