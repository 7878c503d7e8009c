"""Turns what a bot wants to do into its next pick."""

from collections.abc import Callable
from typing import Final

from meadhall.games.helheim.ai import ciaro, defaults, diplomacy, land, naval
from meadhall.games.helheim.ai.context import Intent, Mind
from meadhall.games.helheim.model import constants, keys
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.orders.phase import parser_for
from meadhall.games.helheim.rules.orders.plans import muster
from meadhall.games.helheim.rules.orders.verbs import Reading

# By phase, the habits that are tried in turn. The first that wants something has its way.
Habits = dict[int, list[Callable[[Mind], Intent | None]]]

_CARETAKER: Final[Habits] = {
    constants.CONVOYS: [defaults.escort],
    constants.SUPPLY: [defaults.provision],
}
_CIARO: Final[Habits] = {
    constants.DIPLOMACY: ciaro.ENVOYS,
    constants.CONVOYS: [defaults.escort, defaults.raid],
    constants.SUPPLY: [defaults.provision],
    constants.MOBILIZATION: ciaro.ORDERS,
}
_NATION: Final[Habits] = {
    constants.DIPLOMACY: diplomacy.ENVOYS,
    constants.CONVOYS: [defaults.escort, defaults.raid],
    constants.SUPPLY: [defaults.provision, land.ration],
    constants.MOBILIZATION: [
        land.convert,
        land.go_home,
        land.declare,
        land.attack,
        naval.mend,
        naval.tend,
        land.expand,
        land.first_recruit,
        naval.cruise,
        naval.build,
        land.advance,
        land.recruit,
        land.fortify,
        land.retrench,
    ],
}


def heuristic_action(state: HelheimState, seat: int) -> int:
    return wishes(state, seat, 1)[0]


def wishes(state: HelheimState, seat: int, most: int) -> list[int]:
    """The next picks that the seat's habits would make, the most pressing first."""
    return _follow(state, seat, _CIARO if seat == state.rules.gm else _NATION, most)


def default_action(state: HelheimState, seat: int) -> int:
    """§13: the defaults; and for Ĉiaro, the automatic Game Master."""
    return _follow(state, seat, _CIARO if seat == state.rules.gm else _CARETAKER, 1)[0]


def _follow(state: HelheimState, seat: int, habits: Habits, most: int) -> list[int]:
    parser = parser_for(state, seat)
    if parser is None:
        return [_pick_nation(state, seat)]
    reading = parser.read(state, seat)
    picks: list[int] = []
    if parser.actions(state, reading.plan) < state.rules.numbers.actions:
        plan = muster(state, seat) if state.phase == constants.DIPLOMACY else reading.plan
        mind = Mind(state, plan)
        for habit in habits.get(state.phase, []):
            pick = _toward(state, reading, habit(mind))
            if pick != constants.NONE and pick not in picks:
                picks.append(pick)
            if len(picks) == most:
                break
    if picks:
        return picks
    # An open action was begun by another hand, or the world has changed since.
    return [state.keys.ready if reading.verb is None else state.options(seat)[0]]


def _toward(state: HelheimState, reading: Reading, intent: Intent | None) -> int:
    """The pick that takes the draft toward an intent, unless it has gone another way."""
    if intent is None:
        return constants.NONE
    verb, args = reading.verb, reading.args
    if verb is None:
        return intent.verb.option
    if intent.verb is not verb or intent.args[: len(args)] != args:
        return constants.NONE
    slot = verb.slot(state, reading.plan, args)
    return constants.NONE if slot is None else state.keys.of(slot.domain, intent.args[len(args)])


def _pick_nation(state: HelheimState, seat: int) -> int:
    """The first free nation of the quick start, or else the first that is free."""
    options = state.options(seat)
    liked = [state.keys.of(keys.NATION, nation) for nation in state.rules.quick_nations]
    return ([option for option in liked if option in options] + options)[0]
