"""The fields of a snapshot, and their ranges. Changing a name or a row needs a migration."""

from collections.abc import Callable, Sequence
from typing import Any

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.config import Rules
from meadhall.games.helheim.model.constants import NEUTRAL, NONE
from meadhall.games.helheim.model.pieces import FROM_SEA, Agreement, Army, Card, Offer, Ship
from meadhall.games.helheim.model.powers import Dealings, Power
from meadhall.games.helheim.model.state import Battle, HelheimState, World
from meadhall.games.helheim.rules import rounds, setup, stability
from meadhall.games.helheim.rules.combat import battles, convoys, land, sea
from meadhall.games.helheim.rules.diplomacy import phase
from meadhall.games.helheim.rules.economy import resources, supply
from meadhall.games.helheim.rules.hidden import intel, pending_chance
from meadhall.games.helheim.rules.orders import mobilization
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
from meadhall.kernel.snapshot.steps import step_types
from meadhall.kernel.steps import Step

STEP_TYPES = step_types(
    *(battles, convoys, phase, intel, land, mobilization),
    *(setup, pending_chance, resources, rounds, sea, stability, supply),
)
MIGRATIONS = (drop_field("moments"),)

_GOODS = tuple_of(COUNT, constants.ALL_GOODS)

# Makes a state from its steps, its powers and its world.
NewState = Callable[[list[Step[Any]], list[Power], World], HelheimState]


def state_fields(rules: Rules, new_state: NewState) -> StateFields[HelheimState]:
    return _Tables(rules, new_state).state()


class _Tables:
    """A method for each class's table. They share the ranges that depend on the map and seats."""

    def __init__(self, rules: Rules, new_state: NewState) -> None:
        self._rules, self._new_state = rules, new_state
        self._atlas = atlas = rules.atlas
        self._seats, self._lands = range(rules.seats), range(atlas.size)
        self._parties = [*self._seats, *range(NEUTRAL, NEUTRAL + len(atlas.nations))]
        self._seat, self._party = index(self._seats), one_of(self._parties)
        self._place, self._zone = index(range(atlas.places)), one_of(atlas.zones)
        self._seat_set = bitset(self._seats)

    def state(self) -> StateFields[HelheimState]:
        atlas, seat, party, seats = self._atlas, self._seat, self._party, self._seats
        lands, nations, sites = self._lands, atlas.nations, atlas.first_port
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
            steps={
                "draw-card": [seat],
                "draw-initiative": [seat],
                "convene": [index(constants.PHASES)],
                "board": [whole(0, 1)],
            },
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
        state = self._new_state(steps, powers, World(control, walls, armies, ships, blockaders))
        for place, seat in enumerate(control):
            if seat != NONE and self._atlas.is_land(place):
                powers[seat].lands |= 1 << place
        state.set_agreements(agreements)
        return state

    def _power(self) -> Field:
        numbers = self._rules.numbers
        most_stability = max(constants.MOST_STABILITY, numbers.stability, numbers.after_revolt)
        return as_object(
            Power,
            arguments={"stock": list_of(NUMBER, constants.ALL_GOODS), "dealings": self._dealings()},
            attributes={
                "nation": index(self._atlas.nations, NONE),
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

    def _dealings(self) -> Field:
        stance = whole(0, constants.PROBE + constants.NO_BOARDING)
        return as_row(
            Dealings,
            attributes={
                "actions": COUNT,
                "approaches": tuple_of(row(index(constants.TERMS), self._party)),
                "inbox": COUNT,
                "has_brokered": FLAG,
                "was_brokered": FLAG,
                "has_traded_with_neutral": FLAG,
                "gifted": self._seat_set,
                "briefed": self._seat_set,
                "ledger": tuple_of(row(index(constants.CAUSES), NUMBER)),
                "penalties": tuple_of(row(self._party, NUMBER)),
                "action_points": NUMBER,
                "stances": tuple_of(row(self._place, stance)),
                "blockading": tuple_of(self._zone),
                "opened": self._seat_set,
            },
        )

    def _card(self) -> Field:
        def build(kind: int, dated: int, subject: int, facts: tuple[int, ...]) -> Card:
            if not self._fits(kind, subject, facts):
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

    def _fits(self, kind: int, subject: int, facts: tuple[int, ...]) -> bool:
        """Whether an Intel Card's subject and facts are those of its kind."""
        seats, atlas, length = self._seats, self._atlas, len(facts)
        match kind:
            case constants.MUSTER:
                return subject in self._lands and _are_pairs(
                    facts, seats, range(constants.ARMY_KINDS)
                )
            case constants.SAILS:
                ships = range(constants.GALLEY, constants.ALL_UNITS)
                return subject in atlas.zones and _are_pairs(facts, seats, ships)
            case constants.LEDGER:
                return subject in seats and length == constants.ALL_GOODS
            case constants.SURVEY if 0 <= subject < len(atlas.nations):
                return length == constants.ALL_GOODS * len(atlas.nations[subject].lands)
            case constants.HOST:
                return subject in seats and length == 3 and NONE <= facts[2] < atlas.size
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
                "origin": index(range(self._atlas.places), FROM_SEA),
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
        places = range(self._atlas.places)

        def read(rows: list[tuple[int, Ship, tuple[Army, ...]]]) -> list[tuple[Ship, ...]]:
            fleets: list[tuple[Ship, ...]] = [()] * len(places)
            for place, ship, cargo in rows:
                ship.cargo = cargo
                fleets[place] += (ship,)
            return fleets

        def write(fleets: list[tuple[Ship, ...]]) -> list[tuple[int, Ship, tuple[Army, ...]]]:
            return [(place, ship, ship.cargo) for place in places for ship in fleets[place]]

        stored = row(index(places, self._atlas.size), self._ship(), tuple_of(self._army()))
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
                "deal": self._agreement(),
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
