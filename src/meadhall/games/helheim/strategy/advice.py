"""Turns what a bot wants to do into its next pick."""

from collections.abc import Callable
from typing import Final

from meadhall.games.helheim.rules import keys, words
from meadhall.games.helheim.rules.councils import Council
from meadhall.games.helheim.rules.plans import muster
from meadhall.games.helheim.rules.state import HelheimState
from meadhall.games.helheim.strategy import admiral, ciaro, defaults, envoy, general
from meadhall.games.helheim.strategy.mind import Intent, Mind

# By phase, the habits that are tried in turn. The first that wants something has its way.
Habits = dict[int, list[Callable[[Mind], Intent | None]]]

_CARETAKER: Final[Habits] = {words.CONVOYS: [defaults.escort], words.SUPPLY: [defaults.provision]}
_CIARO: Final[Habits] = {
    words.DIPLOMACY: ciaro.ENVOYS,
    words.CONVOYS: [defaults.escort, defaults.raid],
    words.SUPPLY: [defaults.provision],
    words.MOBILIZATION: ciaro.ORDERS,
}
_NATION: Final[Habits] = {
    words.DIPLOMACY: envoy.ENVOYS,
    words.CONVOYS: [defaults.escort, defaults.raid],
    words.SUPPLY: [defaults.provision],
    words.MOBILIZATION: [
        general.convert,
        general.go_home,
        general.declare,
        general.attack,
        admiral.tend,
        general.expand,
        general.first_recruit,
        admiral.cruise,
        admiral.build,
        general.advance,
        general.recruit,
        general.fortify,
        general.retrench,
    ],
}


def advise(state: HelheimState, seat: int) -> int:
    return _follow(state, seat, _CIARO if seat == state.rules.gm else _NATION)


def hold(state: HelheimState, seat: int) -> int:
    """§13: the defaults; and for Ĉiaro, the automatic Game Master."""
    return _follow(state, seat, _CIARO if seat == state.rules.gm else _CARETAKER)


def _follow(state: HelheimState, seat: int, habits: Habits) -> int:
    council = state.steps[-1]
    if not isinstance(council, Council):
        return _pick_nation(state, seat)
    reading = council.read(state, seat)
    verb, args, intent = reading.verb, reading.args, None
    if council.actions(state, reading.plan) < state.rules.numbers.actions:
        plan = muster(state, seat) if state.phase == words.DIPLOMACY else reading.plan
        intent = _first_wish(Mind(state, plan), habits.get(state.phase, []))
    if verb is None:
        return state.keys.ready if intent is None else intent.verb.option
    slot = verb.slot(state, reading.plan, args)
    if (
        slot is not None
        and intent is not None
        and intent.verb is verb
        and intent.args[: len(args)] == args
    ):
        return state.keys.of(slot.family, intent.args[len(args)])
    # It was begun by another hand, or the world has changed since.
    return state.options(seat)[0]


def _first_wish(mind: Mind, habits: list[Callable[[Mind], Intent | None]]) -> Intent | None:
    for habit in habits:
        intent = habit(mind)
        if intent is not None:
            return intent
    return None


def _pick_nation(state: HelheimState, seat: int) -> int:
    """The first free nation of the quick start, or else the first that is free."""
    options = state.options(seat)
    liked = [state.keys.of(keys.NATION, nation) for nation in state.rules.quick_nations]
    return ([option for option in liked if option in options] + options)[0]
