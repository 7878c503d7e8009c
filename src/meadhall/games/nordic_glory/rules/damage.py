"""Damage, resistance, caps and healing (§7, R31 to R37)."""

from meadhall.games.nordic_glory.model import effects
from meadhall.games.nordic_glory.model.constants import JARL
from meadhall.games.nordic_glory.model.spots import in_front_row
from meadhall.games.nordic_glory.model.state import GloryState, Piece
from meadhall.games.nordic_glory.rules import modifiers, stats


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
    if front and state.effect_on(state.piece(spot), effects.LOVED) is not None:
        dr += _with_source(sources, "Love", state.config.numbers.love_rune)
    for contribution in modifiers.on_shield(state, spot, effects.DR):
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
        if effect.kind == effects.CAP and effect.shield == piece.serial:
            lowest = effect.value if lowest is None else min(lowest, effect.value)
    return None if lowest is None else max(0, lowest - piece.taken)


def net_damage(state: GloryState, piece: Piece, amount: int, dr: int) -> int:
    """What is left of a hit after DR and any cap."""
    net, allowed = max(0, amount - dr), cap_remaining(state, piece)
    return net if allowed is None else min(net, allowed)


def overflow(state: GloryState, spot: int, excess: int, in_battle: bool) -> int:
    """How much of the damage beyond a shield's Defense reaches its Jarl."""
    is_stopped = in_battle and modifiers.shield_has(state, spot, effects.NO_OVERFLOW)
    return 0 if is_stopped else max(0, excess)
