"""The Game Master's corrections (§11), which are typed as `EDIT: REASON`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import NONE
from meadhall.games.helheim.model.pieces import Army, Ship
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.diplomacy import offers
from meadhall.games.helheim.rules.territory import end_lost_blockades, evict_ships
from meadhall.games.helheim.text import labels, log
from meadhall.games.helheim.text.unit_counts import units_at
from meadhall.kernel.errors import IllegalMove, unknown
from meadhall.kernel.phrases import capital

MAX_LENGTH = 500
MAX_STOCK = 999
MAX_UNITS = 29
_FORMS = {
    "stock": "stock NATION GOOD COUNT",
    "units": "units NATION PLACE KIND COUNT",
    "control": "control TERRITORY NATION",
    "stability": "stability NATION COUNT",
}


class _Change(NamedTuple):
    """An edit in words, with the old value, and the seat that it belongs to: NONE if public."""

    sentence: str
    owner: int


def correct(state: HelheimState, seat: int, correction: str) -> None:
    """Apply a correction.

    Everyone learns the reason now, and the edit when the game ends. Whoever could already see the
    value is told the edit at once.
    """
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
    sentence, owner = _EDITS[verb](state, *values)
    state.corrections += (f"Round {state.round}: {sentence} The reason: {reason}",)
    state.count_reveal()
    log.corrected(state, reason, sentence, owner)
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


def _set_stock(state: HelheimState, nation: str, good: str, count: str) -> _Change:
    seat, kind = _parse_power(state, nation), _find("good", good, constants.GOODS)
    stock = state.powers[seat].stock
    old, stock[kind] = stock[kind], _parse_count(count, MAX_STOCK)
    return _Change(f"{state.name(seat)}'s {capital(good)} goes from {old} to {stock[kind]}.", seat)


def _set_stability(state: HelheimState, nation: str, count: str) -> _Change:
    seat = _parse_power(state, nation)
    power = state.powers[seat]
    old, power.stability = power.stability, _parse_count(count, constants.MOST_STABILITY)
    return _Change(f"{state.name(seat)}'s Stability goes from {old} to {power.stability}.", seat)


def _set_control(state: HelheimState, territory: str, nation: str) -> _Change:
    land = _find("territory", territory, state.map.ids[: state.map.size])
    seats = state.world.control[land], NONE if nation == "none" else _parse_power(state, nation)
    state.set_control(land, seats[1])
    evict_ships(state)
    old, new = ("nobody" if seat == NONE else state.name(seat) for seat in seats)
    return _Change(f"Control of {labels.place(state, land)} goes from {old} to {new}.", NONE)


def _set_units(state: HelheimState, nation: str, where: str, unit: str, count: str) -> _Change:
    seat, place = _parse_power(state, nation), _find("place", where, state.map.ids)
    kind, wanted = _find("unit", unit, constants.UNITS), _parse_count(count, MAX_UNITS)
    old = units_at(state, place).get(str(seat), {}).get(unit, 0)
    _replace_units(state, seat, place, kind, wanted)
    now = f"{state.name(seat)} now has {labels.unit(kind, wanted)} in {labels.place(state, place)}"
    return _Change(f"{now}, where it had {old}.", seat)


def _replace_units(state: HelheimState, seat: int, place: int, kind: int, wanted: int) -> None:
    world = state.world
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


_EDITS: dict[str, Callable[..., _Change]] = {
    "stock": _set_stock,
    "units": _set_units,
    "control": _set_control,
    "stability": _set_stability,
}
