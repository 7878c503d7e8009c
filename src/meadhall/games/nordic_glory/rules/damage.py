"""Damage, resistance, caps and healing (§7, R31 to R37)."""

from meadhall.games.nordic_glory.model import effects as fx
from meadhall.games.nordic_glory.model.constants import DISCARD, JARL
from meadhall.games.nordic_glory.model.spots import in_front_row, seat_of
from meadhall.games.nordic_glory.model.state import GloryState, Piece
from meadhall.games.nordic_glory.rules import modifiers, stats
from meadhall.games.nordic_glory.rules.grid import leave
from meadhall.games.nordic_glory.text import log


def gem_resistance(state: GloryState, spot: int) -> int:
    return state.config.numbers.defense_gems[stats.gem_group(state, spot, False)]


def resistance(
    state: GloryState, spot: int, against_card: bool, sources: list[str] | None = None
) -> int:
    """R35: the sum of a shield's DR. Behind Row 1, only a ritual's counts.

    The name of each thing that adds to it goes into `sources`.
    """
    front = in_front_row(spot)
    if not front and against_card and not state.config.back_row_dr:
        return 0
    dr = _credited(sources, "defense gems", gem_resistance(state, spot))
    if front and stats.effect_on(state, state.piece(spot), fx.LOVED) is not None:
        dr += _credited(sources, "Love", state.config.numbers.love_rune)
    for share in modifiers.on_shield(state, spot, fx.DR):
        card = share.frame.printed(state)
        if front or card.kind != JARL:
            dr += _credited(sources, card.name, share.value)
    return max(0, dr)


def _credited(sources: list[str] | None, name: str, dr: int) -> int:
    if sources is not None and dr > 0 and name not in sources:
        sources.append(name)
    return dr


def budget(state: GloryState, piece: Piece) -> int | None:
    """R36: how much more damage the lowest cap lets through this turn, if there is a cap."""
    lowest: int | None = None
    for effect in state.effects:
        if effect.kind == fx.CAP and effect.shield == piece.serial:
            lowest = effect.value if lowest is None else min(lowest, effect.value)
    return None if lowest is None else max(0, lowest - piece.taken)


def net_damage(state: GloryState, piece: Piece, amount: int, dr: int) -> int:
    net, allowed = max(0, amount - dr), budget(state, piece)
    return net if allowed is None else min(net, allowed)


def hit(state: GloryState, spot: int, amount: int, dr: int, resisters: list[str]) -> bool:
    """R32: deal one hit, and say whether it destroyed the shield. The caller settles the board."""
    piece = state.piece(spot)
    net, left = net_damage(state, piece, amount, dr), stats.defense(state, piece)
    state.grid[spot] = piece.marked(piece.damage + min(net, left), piece.taken + net, piece.fresh)
    log.damaged(state, spot, amount, dr, resisters, net)
    if net < left:
        return False
    leave(state, spot, DISCARD)
    change_jarl(state, seat_of(spot), left - net)
    return True


def heal(state: GloryState, spot: int, amount: int) -> None:
    piece = state.piece(spot)
    healed = min(amount, stats.healable(state, piece))
    if healed > 0:
        state.grid[spot] = piece.marked(piece.damage - healed, piece.taken, piece.fresh)
        log.healed(state, spot, healed)


def change_jarl(state: GloryState, seat: int, amount: int) -> None:
    """R37: a Jarl's Defense stays between 0 and its printed value."""
    side = state.sides[seat]
    before = side.defense
    side.defense = max(0, min(side.jarl.defense, before + amount))
    if side.defense != before:
        log.jarl_changed(state, seat, side.defense - before)
