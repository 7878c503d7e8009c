"""A position as JSON, and back. Every name and order here is part of the snapshot format.

A set of seats or territories is written as a list, because not every reader of JSON keeps a long
integer exact.
"""

from collections.abc import Iterable
from typing import Any

from meadhall.games.helheim.rules import (
    battles,
    convoys,
    diplomacy,
    intel,
    land_combat,
    mobilization,
    opening,
    pending,
    resources,
    rounds,
    sea_combat,
    stability,
    supply,
)
from meadhall.games.helheim.rules.pieces import Agreement, Army, Card, Offer, Ship
from meadhall.games.helheim.rules.powers import Power
from meadhall.games.helheim.rules.state import Battle, HelheimState
from meadhall.games.helheim.rules.words import NONE
from meadhall.games.helheim.shape import check
from meadhall.kernel.bitsets import members, set_of
from meadhall.kernel.codec import step_types

Json = dict[str, Any]

STEP_TYPES = step_types(
    *(battles, convoys, diplomacy, intel, land_combat, mobilization),
    *(opening, pending, resources, rounds, sea_combat, stability, supply),
)

_STATE = (
    *("round", "phase", "initiative", "plot", "mark", "sources", "busy_neutrals", "gm_speaks"),
    *("attempts", "drawing", "corrections"),
)
_POWER = ("nation", "stability", "is_out", "is_merchant", "takes_defaults", "victories", "hostile")
_DEALINGS = (
    *("actions", "approaches", "inbox", "has_brokered", "was_brokered", "has_traded_with_neutral"),
    *(
        "gifted",
        "briefed",
        "ledger",
        "penalties",
        "action_points",
        "stances",
        "blockading",
        "opened",
    ),
)
_SHIP = ("seat", "kind", "damaged", "unfed", "fresh", "entered", "resting")
_DEAL = ("kind", "first", "second", "goods", "route", "zones", "last_round", "broker")
_BATTLE = ("attackers", "volleys", "dice", "rolls", "sunk", "wrecks")


def _listed(value: Any) -> Any:
    return [_listed(part) for part in value] if isinstance(value, tuple | list) else value


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _row(thing: object, names: Iterable[str]) -> list[Any]:
    return [_listed(getattr(thing, name)) for name in names]


def _fill(thing: object, names: Iterable[str], row: Iterable[Any]) -> None:
    for name, value in zip(names, row, strict=True):
        setattr(thing, name, _frozen(value))


def _encode_army(army: Army) -> list[Any]:
    return [army.seat, army.kind, army.unfed, army.origin, army.invading, army.goal]


def encode(state: HelheimState) -> Json:
    world, battle = state.world, state.battle
    return dict(zip(_STATE, _row(state, _STATE), strict=True)) | {
        "powers": [_encode_power(power) for power in state.powers],
        "control": list(world.control),
        "walls": list(world.walls),
        "blockaders": list(world.blockaders),
        "ports": members(world.ports),
        "captured": members(world.captured),
        "armies": [[_encode_army(army) for army in armies] for armies in world.armies],
        "ships": [
            [berth, _row(ship, _SHIP), [_encode_army(army) for army in ship.cargo]]
            for berth, ships in enumerate(world.ships)
            for ship in ships
        ],
        "agreements": [_row(deal, _DEAL) for deal in state.agreements],
        "offers": [
            [o.proposer, _row(o.deal, _DEAL), o.dissolves, o.awaited, list(o.numbers)]
            for o in state.offers
        ],
        "battle": battle and _row(battle, ("place", "is_landing", "sides", "leaders", *_BATTLE)),
    }


def _encode_power(power: Power) -> Json:
    return {name: getattr(power, name) for name in _POWER} | {
        "stock": list(power.stock),
        "surveyed": members(power.surveyed),
        "cards": [[card.kind, card.round, card.subject, list(card.facts)] for card in power.cards],
        "dealings": _row(power.dealings, _DEALINGS),
    }


def decode(state: HelheimState, data: Json) -> HelheimState:
    """Fill in a state that is still blank."""
    check(state, data)
    world = state.world
    _fill(state, _STATE, (data[name] for name in _STATE))
    for power, saved in zip(state.powers, data["powers"], strict=True):
        _decode_power(power, saved)
    for place, seat in enumerate(data["control"]):
        world.control[place] = seat
        if seat != NONE and state.atlas.is_land(place):
            state.powers[seat].lands |= 1 << place
    world.walls[:], world.blockaders[:] = data["walls"], data["blockaders"]
    world.ports, world.captured = set_of(data["ports"]), set_of(data["captured"])
    world.armies[:] = [tuple(map(_decode_army, rows)) for rows in data["armies"]]
    for berth, row, cargo in data["ships"]:
        ship = Ship(row[0], row[1])
        _fill(ship, _SHIP[2:], row[2:])
        ship.cargo = tuple(map(_decode_army, cargo))
        world.ships[berth] += (ship,)
    state.set_agreements([Agreement(*_frozen(row)) for row in data["agreements"]])
    state.offers = tuple(
        Offer(proposer, Agreement(*_frozen(deal)), dissolves, awaited, tuple(numbers))
        for proposer, deal, dissolves, awaited, numbers in data["offers"]
    )
    if row := data["battle"]:
        state.battle = Battle(row[0], row[1], list(row[2]), list(row[3]))
        _fill(state.battle, _BATTLE, row[4:])
    return state


def _decode_power(power: Power, data: Json) -> None:
    _fill(power, _POWER, (data[name] for name in _POWER))
    _fill(power.dealings, _DEALINGS, data["dealings"])
    power.stock[:] = data["stock"]
    power.surveyed = set_of(data["surveyed"])
    power.cards = tuple(Card(*_frozen(row)) for row in data["cards"])


def _decode_army(row: list[Any]) -> Army:
    army = Army(row[0], row[1])
    army.unfed, army.origin, army.invading, army.goal = row[2:]
    return army
