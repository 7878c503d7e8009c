"""The Game Master's corrections (§11), which are typed as `EDIT: REASON`."""

from collections.abc import Callable, Sequence

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import NONE
from meadhall.games.helheim.model.pieces import Army, Ship
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.diplomacy import offers
from meadhall.games.helheim.rules.territory import end_lost_blockades, evict_ships
from meadhall.kernel.errors import IllegalMove, unknown

MAX_LENGTH = 500
MAX_STOCK = 999
MAX_UNITS = 29
_FORMS = {
    "stock": "stock NATION GOOD COUNT",
    "units": "units NATION PLACE KIND COUNT",
    "control": "control TERRITORY NATION",
    "stability": "stability NATION COUNT",
}


def correct(state: HelheimState, seat: int, correction: str) -> None:
    """Apply a correction. Everyone learns the reason now, and the edit when the game ends."""
    if seat != state.config.gm:
        raise IllegalMove("Only the Game Master can make a correction.", "§11")
    if state.over or state.phase != constants.DIPLOMACY:
        raise IllegalMove(
            "Corrections are made during Diplomacy, when no orders are pending.", "R31"
        )
    edit, _, reason = (" ".join(part.split()) for part in correction.partition(":"))
    if not reason or len(correction) > MAX_LENGTH:
        raise IllegalMove(
            f"Write the edit, a colon and a reason, in {MAX_LENGTH} characters.", "§11"
        )
    verb, *values = edit.lower().split() or [""]
    if verb not in _FORMS or len(values) != _FORMS[verb].count(" "):
        raise IllegalMove(f"An edit is one of: {'; '.join(_FORMS.values())}.", "§11")
    _EDITS[verb](state, *values)
    state.corrections += (f"Round {state.round}, {edit}: {reason}",)
    state.count_reveal()
    state.tell("correction", f"The Game Master makes a correction: {reason}", seat, {})
    state.log_private("correction", f"The correction: {edit}.", seat, {}, [seat])
    offers.lapse_unsignable(state)


def _find(what: str, word: str, known: Sequence[str]) -> int:
    if word not in known:
        raise IllegalMove(unknown(what, word, known))
    return known.index(word)


def _parse_power(state: HelheimState, word: str) -> int:
    seats = sorted(state.alive())
    return seats[_find("power", word, [state.map.nations[state.nation(s)].id for s in seats])]


def _parse_count(word: str, most: int) -> int:
    if not (word.isascii() and word.isdigit() and len(word) < 10 and int(word) <= most):
        raise IllegalMove(f'The count is a whole number from 0 to {most}, not "{word:.20}".')
    return int(word)


def _set_stock(state: HelheimState, nation: str, good: str, count: str) -> None:
    seat, kind = _parse_power(state, nation), _find("good", good, constants.GOODS)
    state.powers[seat].stock[kind] = _parse_count(count, MAX_STOCK)


def _set_stability(state: HelheimState, nation: str, count: str) -> None:
    state.powers[_parse_power(state, nation)].stability = _parse_count(
        count, constants.MOST_STABILITY
    )


def _set_control(state: HelheimState, territory: str, nation: str) -> None:
    land = _find("territory", territory, state.map.ids[: state.map.size])
    state.set_control(land, NONE if nation == "none" else _parse_power(state, nation))
    evict_ships(state)


def _set_units(state: HelheimState, nation: str, where: str, unit: str, count: str) -> None:
    seat, place = _parse_power(state, nation), _find("place", where, state.map.ids)
    kind, wanted, world = (
        _find("unit", unit, constants.UNITS),
        _parse_count(count, MAX_UNITS),
        state.world,
    )
    if state.map.is_land(place) != (kind < constants.GALLEY):
        raise IllegalMove("Armies stand in territories, and ships lie in zones and Ports.")
    if kind < constants.GALLEY:
        others = [army for army in world.armies[place] if (army.seat, army.kind) != (seat, kind)]
        world.set_armies(place, others + [Army(seat, kind) for _ in range(wanted)])
        return
    is_port = not state.map.is_zone(place)
    if is_port and not state.is_shelter(seat, state.map.port_land(place)):
        raise IllegalMove("There is no Port there that shelters that power's ships.")
    # The most heavily loaded are the last to go.
    own = [ship for ship in world.fleet(place, seat) if ship.kind == kind][::-1]
    rest = [ship for ship in world.ships[place] if ship not in own]
    world.set_ships(place, rest + (own + [Ship(seat, kind) for _ in range(wanted)])[:wanted])
    end_lost_blockades(state, state.map.zone_of(place))


_EDITS: dict[str, Callable[..., None]] = {
    "stock": _set_stock,
    "units": _set_units,
    "control": _set_control,
    "stability": _set_stability,
}
