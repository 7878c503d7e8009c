"""Gathers what is in force: fixed effects, and the standing lines of Jarls and rituals."""

from typing import Final, final

from meadhall.games.nordic_glory.rules import effects as fx
from meadhall.games.nordic_glory.rules.effects import Effect
from meadhall.games.nordic_glory.rules.spots import row_of
from meadhall.games.nordic_glory.rules.state import GloryState
from meadhall.games.nordic_glory.rules.words import NONE
from meadhall.games.nordic_glory.verbs.script import Cast, Standing, all_hold


@final
class Share:
    """One card's part in a number. `line` is the standing line behind it, if there is one."""

    def __init__(self, value: int, cast: Cast, line: Standing | None) -> None:
        self.value: Final = value
        self.cast: Final = cast
        self.line: Final = line


def cast_of(effect: Effect) -> Cast:
    return Cast(effect.seat, effect.card, effect.source)


def jarl_cast(state: GloryState, seat: int) -> Cast:
    # A Jarl is never played, so it takes a source that no play can have.
    return Cast(seat, state.sides[seat].jarl.number, -1 - seat)


def _lines_in_force(state: GloryState, kind: int) -> list[tuple[Cast, Standing]]:
    lines: list[tuple[Cast, Standing]] = []
    for seat in range(2):
        side = state.sides[seat]
        for line in side.jarl.script.standing:
            if line.kind == kind and line.level <= side.unlocked:
                lines.append((jarl_cast(state, seat), line))
    for effect in state.effects:
        if effect.kind in (fx.IN_FORCE, fx.ATTACHED):
            for line in state.rules.cards[effect.card].script.standing:
                if line.kind == kind:
                    lines.append((cast_of(effect), line))
    if not lines:
        return lines
    return [(cast, line) for cast, line in lines if all_hold(line.guards, state, cast)]


def on_side(state: GloryState, seat: int, kind: int) -> list[Share]:
    """What adds to a side's total, dice or allowance, as the board stands (R28)."""
    shares = [
        Share(line.amount.value(state, cast), cast, line)
        for cast, line in _lines_in_force(state, kind)
        if cast.side(line.enemy) == seat
    ]
    for effect in state.effects:
        if effect.kind == kind and effect.seat == seat and effect.since <= state.clock():
            shares.append(Share(effect.value, cast_of(effect), None))
    return shares


def side_sum(state: GloryState, seat: int, kind: int) -> int:
    total = 0
    for share in on_side(state, seat, kind):
        total += share.value
    return total


def on_shield(state: GloryState, spot: int, kind: int) -> list[Share]:
    """The DR, or the granted moves, that cards and Jarls give the shield on a spot."""
    shares: list[Share] = []
    serial, row = state.piece(spot).serial, row_of(spot)
    for cast, line in _lines_in_force(state, kind):
        shields = line.shields
        if line.row in (NONE, row) and shields is not None and shields.matches(state, cast, spot):
            shares.append(Share(line.amount.value(state, cast), cast, line))
    for effect in state.effects:
        if effect.kind == kind and effect.shield == serial and effect.row in (NONE, row):
            shares.append(Share(effect.value, cast_of(effect), None))
    return shares


def any_in_force(state: GloryState, kind: int) -> bool:
    for effect in state.effects:
        if effect.kind == kind:
            return True
    return len(_lines_in_force(state, kind)) > 0
