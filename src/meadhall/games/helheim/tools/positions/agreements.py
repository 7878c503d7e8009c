"""Converts between an agreement and its table in a position."""

from itertools import pairwise

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import GOLD, GOODS, NEUTRAL, NONE, TRADE, TRIBUTE
from meadhall.games.helheim.model.pieces import Agreement
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules import treaties
from meadhall.games.helheim.tools.positions.intel import seat_of
from meadhall.kernel.errors import InputError
from meadhall.packs.positions.fields import Values


def read_agreement(state: HelheimState, given: Values) -> Agreement:
    """Build an agreement that may join those in the state, or raise `InputError`."""
    kind, first, second = given["kind"], state.party(given["first"]), state.party(given["second"])
    _check_parties(state, kind, first, second)
    if given["last_round"] < state.round:
        raise InputError(f"It ended in round {given['last_round']}, before this one.")
    gives, gets = tuple(given["gives"].values()), tuple(given["gets"].values())
    _check_goods(kind, gives, gets)
    route, zones = given["route"], _route_zones(state, kind, given)
    broker = NONE if given["broker"] == NONE else seat_of(state, given["broker"])
    if broker in (first, second):
        raise InputError("Its broker is a third power.")
    if second < first and kind not in (constants.PASSAGE, TRIBUTE):
        first, second, gives, gets, zones = second, first, gets, gives, zones[::-1]
    return Agreement(kind, first, second, (gives, gets), route, zones, given["last_round"], broker)


def _check_parties(state: HelheimState, kind: int, first: int, second: int) -> None:
    powers = [party for party in (first, second) if party < NEUTRAL]
    if first == second:
        raise InputError("It needs two different nations.")
    if len(powers) < (1 if kind == TRADE else 2):
        raise InputError("A neutral nation only trades, and only with a power.")
    for seat in powers:
        if state.powers[seat].is_out:
            raise InputError(f"{state.name(seat)} is out of the game.")
        if kind == TRADE and (reason := treaties.trade_refusal(state, seat, NONE)):
            raise InputError(f"{state.name(seat)}: {reason.sentence}")
    if kind in (constants.NAP, constants.ALLIANCE) and state.is_hostile(first, second):
        raise InputError("It would end their hostility, so they cannot be enemies too.")
    if reason := treaties.pair_refusal(state, kind, first, second):
        raise InputError(reason.sentence)


def _check_goods(kind: int, gives: tuple[int, ...], gets: tuple[int, ...]) -> None:
    if kind == TRADE and not (any(gives) and any(gets)):
        raise InputError('A trade needs goods in both "gives" and "gets".')
    if kind == TRIBUTE and (any(gets) or not sum(gives) == gives[GOLD] > 0):
        raise InputError('A tribute "gives" Gold, and nothing else changes hands.')
    if kind not in (TRADE, TRIBUTE) and any(gives + gets):
        raise InputError("Only a trade or a tribute has goods.")


def _route_zones(state: HelheimState, kind: int, given: Values) -> tuple[int, ...]:
    """The zones of a sea route, with any that lie between those named."""
    route, named = given["route"], given["zones"]
    if (kind == TRADE) == (route == NONE):
        raise InputError('A trade has a "route", and no other agreement does.')
    if (route == constants.BY_SEA) != bool(named):
        raise InputError('A sea route has "zones", and no other route does.')
    legs = [state.map.chain(start, goal)[1:] for start, goal in pairwise(named)]
    return (*named[:1], *(zone for leg in legs for zone in leg))


def write_agreement(state: HelheimState, agreement: Agreement) -> Values:
    gives, gets = (dict(zip(GOODS, goods, strict=True)) for goods in agreement.goods)
    return {
        "kind": agreement.kind,
        "first": state.nation(agreement.first),
        "second": state.nation(agreement.second),
        "last_round": agreement.last_round,
        "gives": gives,
        "gets": gets,
        "route": agreement.route,
        "zones": list(agreement.zones),
        "broker": NONE if agreement.broker == NONE else state.nation(agreement.broker),
    }
