"""Gathers what is in force: fixed effects, and the standing lines of cards."""

from typing import Final, final

from meadhall.games.nordic_glory.model import effects
from meadhall.games.nordic_glory.model.constants import NONE
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.spots import row_of
from meadhall.games.nordic_glory.model.state import GloryState, Piece
from meadhall.games.nordic_glory.rules.script import IN_AURA, Frame, Standing, all_hold, script_of
from meadhall.games.nordic_glory.rules.sources import (
    frame_of,
    has_permanents,
    jarl_frame,
    permanents,
)
from meadhall.kernel.bitsets import only


@final
class Contribution:
    """What one card adds to a number. Behind it is a standing `line` or a fixed `effect`."""

    def __init__(
        self, value: int, frame: Frame, line: Standing | None, effect: Effect | None
    ) -> None:
        self.value: Final = value
        self.frame: Final = frame
        self.line: Final = line
        self.effect: Final = effect


def lines_in_force(state: GloryState, kind: int) -> list[tuple[Frame, Standing]]:
    """The standing lines of one kind whose conditions hold, each with its card's frame."""
    lines: list[tuple[Frame, Standing]] = []
    if not state.has_standing(only(kind)):
        return lines
    for seat in range(2):
        side = state.sides[seat]
        for line in script_of(side.jarl).standing:
            if line.kind == kind and line.level <= side.unlocked:
                _add_if_met(state, lines, jarl_frame(state, seat), line)
    for effect in state.effects:
        if effect.kind in (effects.IN_FORCE, effects.ATTACHED):
            for line in script_of(state.config.cards[effect.card]).standing:
                if line.kind == kind:
                    _add_if_met(state, lines, frame_of(effect), line)
    if not has_permanents(state):
        return lines
    for frame in permanents(state, only(kind)):
        for line in frame.code(state).standing:
            if line.kind == kind:
                _add_if_met(state, lines, frame, line)
    return lines


def _add_if_met(
    state: GloryState, lines: list[tuple[Frame, Standing]], frame: Frame, line: Standing
) -> None:
    if line.kind in (effects.ADD_ATTACK, effects.ADD_DEFENSE):
        frame = frame.at(IN_AURA)
    if all_hold(line.guards, state, frame):
        lines.append((frame, line))


def on_side(state: GloryState, seat: int, kind: int) -> list[Contribution]:
    """What adds to a side's total, dice or allowance, as the board stands (R28)."""
    if not state.may_have(only(kind)):
        return []
    contributions = [
        Contribution(line.amount.value(state, frame), frame, line, None)
        for frame, line in lines_in_force(state, kind)
        if frame.side(line.enemy) == seat
    ]
    for effect in state.effects:
        if effect.kind == kind and effect.seat == seat and effect.since <= state.phase_index():
            contributions.append(Contribution(effect.value, frame_of(effect), None, effect))
    return contributions


def side_sum(state: GloryState, seat: int, kind: int) -> int:
    total = 0
    for contribution in on_side(state, seat, kind):
        total += contribution.value
    return total


def on_shield(state: GloryState, spot: int, kind: int) -> list[Contribution]:
    """The DR, or the granted moves, that cards and Jarls give the shield on a spot."""
    return on_shield_from_lines(state, spot, kind, lines_in_force(state, kind))


def on_shield_from_lines(
    state: GloryState, spot: int, kind: int, lines: list[tuple[Frame, Standing]]
) -> list[Contribution]:
    """Like `on_shield`, for a caller that has gathered the lines once for many shields."""
    contributions: list[Contribution] = []
    if not state.may_have(only(kind)):
        return contributions
    serial, row = state.piece(spot).serial, row_of(spot)
    for frame, line in lines:
        shields = line.shields
        if line.row in (NONE, row) and shields is not None and shields.matches(state, frame, spot):
            contributions.append(Contribution(line.amount.value(state, frame), frame, line, None))
    for effect in state.effects:
        if effect.kind == kind and effect.shield == serial and effect.row in (NONE, row):
            contributions.append(Contribution(effect.value, frame_of(effect), None, effect))
    return contributions


def side_has(state: GloryState, seat: int, kind: int) -> bool:
    """Whether a ban or a changed rule holds for a side."""
    return state.may_have(only(kind)) and len(on_side(state, seat, kind)) > 0


def shield_has(state: GloryState, spot: int, kind: int) -> bool:
    """Whether a ban or a changed rule holds for the shield on a spot."""
    return state.may_have(only(kind)) and len(on_shield(state, spot, kind)) > 0


def aura(state: GloryState, piece: Piece, kind: int) -> int:
    """What standing lines add to a piece's attack or Defense."""
    total, spot = 0, state.find(piece.serial)
    for frame, line in lines_in_force(state, kind):
        if spot != NONE and line.shields is not None and line.shields.matches(state, frame, spot):
            total += line.amount.value(state, frame)
    return total
