"""A position of the race: the two fleets, whose turn it is, and any throw still to be played."""

from collections import Counter

from meadhall.games.valhalla.model.constants import GEBO, SEAT_NAMES, SHIPS
from meadhall.games.valhalla.model.state import Fleet, ValhallaState
from meadhall.games.valhalla.model.track import GATE
from meadhall.games.valhalla.rules.turn import THROW, Sail, choice_for
from meadhall.games.valhalla.text import log
from meadhall.kernel.bitsets import has, members
from meadhall.packs.positions import format
from meadhall.packs.positions.fields import REQUIRED, Field, ListOf, Problems, Table, Values, Whole

_SEATS = [name.lower() for name in SEAT_NAMES]
_LAST_TURN = 1_000_000


def _fields(state: ValhallaState) -> dict[str, Field]:
    fleet = {
        "ships": ListOf(
            Whole(1, GATE - 1, REQUIRED), SHIPS, "The space of each ship on the track."
        ),
        "damaged": Whole(0, SHIPS, help="How many of those in the shipyard wait for Gebo."),
        "home": Whole(0, SHIPS - 1, help="The ships borne off. The rest are waiting to enter."),
    }
    return {
        "turn": Whole(1, _LAST_TURN, 1, "Red has the odd turns, and Blue the even ones."),
        "throw": Whole(1, GEBO, None, "If the die has been thrown already."),
        "left": Whole(1, GEBO, None, "What bearing off has left of that throw."),
        **dict.fromkeys(_SEATS, Table(fleet, section=True)),
    }


def _arrange(state: ValhallaState, values: Values, problems: Problems) -> None:
    state.fleets[:] = [_fleet(state, seat, values[seat], problems) for seat in _SEATS]
    for space in members(state.fleets[0].held & state.fleets[1].held):
        problems.add("blue, ships", f"Red is on space {space}, and the two never share one.")
    throw, left = values["throw"], values["left"]
    if left and left > (throw or 0):
        problems.add("left", 'It is a part of "throw", so that must be at least as much.')
    state.turn = values["turn"] - (throw is None)
    if throw is None:
        state.push(THROW)
    elif not problems:
        state.face = throw
        if sail := choice_for(state, state.thrower(), left or throw):
            state.push(sail)
        else:
            mover = SEAT_NAMES[state.thrower()]
            problems.add("throw", f"No ship of {mover}'s can move {left or throw}.")


def _fleet(state: ValhallaState, seat: str, given: Values, problems: Problems) -> Fleet:
    config, ships, home = state.config, given["ships"], given["home"]
    fleet = Fleet(SHIPS - len(ships) - home, 0, (), given["damaged"], home)
    for space in ships:
        fleet.add(space)
    if fleet.waiting < 0:
        problems.add(seat, f"A fleet has {SHIPS} ships, not {len(ships) + home}.")
    for space, count in Counter(ships).items():
        if space == config.shoal:
            problems.add(f"{seat}, ships", f"No ship stays on the shoal, which is space {space}.")
        elif count > 1 and not has(config.stackable, space):
            problems.add(f"{seat}, ships", f"Space {space} holds only one ship.")
    if fleet.damaged > fleet.count(config.shipyard):
        problems.add(f"{seat}, damaged", f"A damaged ship lies on space {config.shipyard}.")
    return fleet


def _capture(state: ValhallaState) -> Values:
    values: Values = {
        seat: {"ships": fleet.ships(), "damaged": fleet.damaged, "home": fleet.home}
        for seat, fleet in zip(_SEATS, state.fleets, strict=True)
    }
    step = state.steps[-1]
    if not isinstance(step, Sail):
        return values | {"turn": state.turn + 1}
    left = step.number if step.is_remainder(state) else None
    return values | {"turn": state.turn, "throw": state.face, "left": left}


def _announce(state: ValhallaState) -> None:
    if isinstance(state.steps[-1], Sail):
        log.threw(state, state.thrower())


def can_resume(state: ValhallaState) -> bool:
    """Play resumes at any throw or move."""
    return bool(state.waiting or state.chance)


_FORMAT = format.PositionFormat(_fields, _arrange, _capture, _announce)
Query, answer, lay_out, write = format.Query, _FORMAT.answer, _FORMAT.lay_out, _FORMAT.write
