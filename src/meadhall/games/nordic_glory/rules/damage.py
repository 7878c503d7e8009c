"""Damage, resistance, caps and healing (§7, R31 to R37)."""

from meadhall.games.nordic_glory.model import effects as fx
from meadhall.games.nordic_glory.model.constants import DISCARD, JARL
from meadhall.games.nordic_glory.model.spots import in_front_row, seat_of
from meadhall.games.nordic_glory.model.state import GloryState, Piece
from meadhall.games.nordic_glory.rules import modifiers, stats
from meadhall.games.nordic_glory.rules.grid import leave
from meadhall.games.nordic_glory.text import log


def gem_resistance(state: GloryState, spot: int) -> int:
    """The DR that matching defense gems give the shield on a spot."""
    return state.config.numbers.defense_gems[stats.gem_group(state, spot, False)]


def resistance(
    state: GloryState, spot: int, against_card: bool, sources: list[str] | None = None
) -> int:
    """The sum of a shield's DR. Behind Row 1, only a ritual's counts (R35).

    The name of each thing that adds to it goes into `sources`.
    """
    front = in_front_row(spot)
    if not front and against_card and not state.config.back_row_dr:
        return 0
    dr = _with_source(sources, "defense gems", gem_resistance(state, spot))
    if front and stats.effect_on(state, state.piece(spot), fx.LOVED) is not None:
        dr += _with_source(sources, "Love", state.config.numbers.love_rune)
    for contribution in modifiers.on_shield(state, spot, fx.DR):
        card = contribution.frame.printed(state)
        if front or card.kind != JARL:
            dr += _with_source(sources, card.name, contribution.value)
    return max(0, dr)


def _with_source(sources: list[str] | None, name: str, dr: int) -> int:
    """Return `dr`, and list its source if it adds anything."""
    if sources is not None and dr > 0 and name not in sources:
        sources.append(name)
    return dr


def cap_remaining(state: GloryState, piece: Piece) -> int | None:
    """How much more damage the lowest cap lets through this turn, or None (R36)."""
    lowest: int | None = None
    for effect in state.effects:
        if effect.kind == fx.CAP and effect.shield == piece.serial:
            lowest = effect.value if lowest is None else min(lowest, effect.value)
    return None if lowest is None else max(0, lowest - piece.taken)


def net_damage(state: GloryState, piece: Piece, amount: int, dr: int) -> int:
    """What is left of a hit after DR and any cap."""
    net, allowed = max(0, amount - dr), cap_remaining(state, piece)
    return net if allowed is None else min(net, allowed)


def hit(state: GloryState, spot: int, amount: int, dr: int, dr_sources: list[str]) -> bool:
    """Deal one hit, and say whether it destroyed the shield (R32). The caller settles."""
    piece = state.piece(spot)
    net, left = net_damage(state, piece, amount, dr), stats.defense(state, piece)
    state.grid[spot] = piece.with_damage(
        piece.damage + min(net, left), piece.taken + net, piece.fresh
    )
    log.damaged(state, spot, amount, dr, dr_sources, net)
    if net < left:
        return False
    leave(state, spot, DISCARD)
    change_jarl(state, seat_of(spot), left - net)
    return True


def heal(state: GloryState, spot: int, amount: int) -> None:
    piece = state.piece(spot)
    healed = min(amount, stats.healable(state, piece))
    if healed > 0:
        state.grid[spot] = piece.with_damage(piece.damage - healed, piece.taken, piece.fresh)
        log.healed(state, spot, healed)


def change_jarl(state: GloryState, seat: int, amount: int) -> None:
    """Add to a Jarl's Defense, which stays between 0 and its printed value (R37)."""
    side = state.sides[seat]
    before = side.defense
    side.defense = max(0, min(side.jarl.defense, before + amount))
    if side.defense != before:
        log.jarl_changed(state, seat, side.defense - before)
