"""A shield's current numbers, worked out from the printed ones on every query (R27)."""

from typing import Final

from meadhall.games.nordic_glory.model import effects
from meadhall.games.nordic_glory.model.constants import ICE, NONE
from meadhall.games.nordic_glory.model.spots import (
    SPOTS,
    facing,
    in_front_row,
    row_of,
    seat_of,
    spot_at,
)
from meadhall.games.nordic_glory.model.state import GloryState, Piece
from meadhall.games.nordic_glory.rules import modifiers
from meadhall.kernel.bitsets import only, set_of

# The kinds of effect that can make each number differ from the printed one.
_ATTACK_KINDS: Final = set_of(
    [
        effects.SET_ATTACK,
        effects.DOUBLE_ATTACK,
        effects.HALVE_ATTACK,
        effects.ADD_ATTACK,
        effects.AT_PEACE,
        effects.EXCHANGED,
    ]
)
_DEFENSE_KINDS: Final = set_of(
    [
        effects.SET_DEFENSE,
        effects.DOUBLE_DEFENSE,
        effects.HALVE_DEFENSE,
        effects.ADD_DEFENSE,
        effects.AT_PEACE,
        effects.EXCHANGED,
    ]
)
_CAGED: Final = only(effects.CAGED)


def _replaced(state: GloryState, piece: Piece, kind: int, printed: int) -> int:
    effect = state.effect_on(piece, kind)
    return printed if effect is None else effect.value


def element(state: GloryState, piece: Piece) -> int:
    return _replaced(state, piece, effects.SET_ELEMENT, piece.card.element)


def second_element(state: GloryState, piece: Piece) -> int:
    return _replaced(state, piece, effects.SECOND_ELEMENT, NONE)


def has_element(state: GloryState, spot: int, wanted: int) -> bool:
    piece = state.piece(spot)
    return element(state, piece) == wanted or second_element(state, piece) == wanted


def enhancement(state: GloryState, piece: Piece) -> int:
    return _replaced(state, piece, effects.SET_ENHANCEMENT, piece.card.enhancement)


def rune(state: GloryState, piece: Piece) -> int:
    return _replaced(state, piece, effects.SET_RUNE, piece.card.rune)


def at_peace(state: GloryState, piece: Piece) -> bool:
    return state.effect_on(piece, effects.AT_PEACE) is not None


def is_caged(state: GloryState, spot: int) -> bool:
    if state.has_standing(_CAGED):
        return modifiers.shield_has(state, spot, effects.CAGED)
    return state.effect_on(state.piece(spot), effects.CAGED) is not None


def is_pinned(state: GloryState, spot: int) -> bool:
    """Whether a shield is in Row 1, across from enemy Ice (R15)."""
    if not in_front_row(spot):
        return False
    enemy = state.shield(facing(spot))
    return enemy is not None and enhancement(state, enemy) == ICE


def activation(state: GloryState, spot: int) -> int:
    """How many Element cards on the shield's Jarl match it. Of two elements, the better (R30)."""
    piece, counts = state.piece(spot), state.sides[seat_of(spot)].elements
    first, second = element(state, piece), second_element(state, piece)
    count = 0 if first == NONE else counts[first]
    return count if second == NONE else max(count, counts[second])


def aligned(state: GloryState, spot: int) -> Piece | None:
    """The piece on a Row 1 spot, unless Peace has taken it out of every group (R22)."""
    piece = state.grid[spot]
    return None if piece is None or at_peace(state, piece) else piece


def gem_group(state: GloryState, spot: int, attacking: bool) -> int:
    """How many Row 1 shields share this one's attack gem or defense gem, itself included."""
    piece = aligned(state, spot) if in_front_row(spot) else None
    if piece is None or piece.card.attack_gem == NONE:  # A troll or a token has no gems.
        return 0
    size = 0
    for column in range(3):
        other = aligned(state, spot_at(seat_of(spot), column))
        if other is None:
            continue
        if attacking:
            size += int(other.card.attack_gem == piece.card.attack_gem)
        else:
            size += int(other.card.defense_gem == piece.card.defense_gem)
    return size


def _layered(state: GloryState, piece: Piece, of_attack: bool, bonus: int, auras: bool) -> int:
    """Apply layers 3 to 6 to a printed number, with `bonus` for alignment. It may go below 0."""
    if of_attack:
        value = _replaced(state, piece, effects.SET_ATTACK, piece.card.attack) + bonus
        double, halve, add = effects.DOUBLE_ATTACK, effects.HALVE_ATTACK, effects.ADD_ATTACK
    else:
        value = _replaced(state, piece, effects.SET_DEFENSE, piece.card.defense) + bonus
        double, halve, add = effects.DOUBLE_DEFENSE, effects.HALVE_DEFENSE, effects.ADD_DEFENSE
    added = modifiers.aura(state, piece, add) if auras and state.has_standing(only(add)) else 0
    for effect in state.effects:
        if effect.shield == piece.serial:
            if effect.kind == double:
                value = min(2 * value, effects.LARGEST)
            elif effect.kind == halve:
                value = (value + 1) // 2
            elif effect.kind == add:
                added += effect.value
    return value + added


def _in_range(value: int) -> int:
    return max(0, min(value, effects.LARGEST))


def _attack_with(
    state: GloryState, piece: Piece, gem_bonus: int, enhanced: int, auras: bool = True
) -> int:
    if not state.may_have(_ATTACK_KINDS):
        return piece.card.attack + gem_bonus + enhanced
    if at_peace(state, piece):
        return piece.card.attack
    of_attack = not _is_exchanged(state, piece)
    return _in_range(_layered(state, piece, of_attack, gem_bonus, auras) + enhanced)


def _is_exchanged(state: GloryState, piece: Piece) -> bool:
    """Whether its attack and Defense have changed places. A second exchange undoes the first."""
    if state.effect_on(piece, effects.EXCHANGED) is None:
        return False
    exchanges = [
        e for e in state.effects if e.kind == effects.EXCHANGED and e.shield == piece.serial
    ]
    return len(exchanges) % 2 == 1


def base_attack(state: GloryState, spot: int, auras: bool = True) -> int:
    """The attack from every layer but the gem and the enhancement (R29)."""
    return _attack_with(state, state.piece(spot), 0, 0, auras)


def _gem_bonus(state: GloryState, spot: int) -> int:
    return state.config.numbers.attack_gems[gem_group(state, spot, True)]


def gem_attack(state: GloryState, spot: int) -> int:
    """What gems add: the attack, less its base and its enhancement (R29).

    It is negative where a penalty that is larger than the base attack takes the enhancement too.
    """
    bonus = _gem_bonus(state, spot)
    if bonus == 0 and not state.may_have(only(effects.ADD_ATTACK)):
        return 0
    enhanced = enhancement_attack(state, spot)
    full_attack = _attack_with(state, state.piece(spot), bonus, enhanced)
    return full_attack - base_attack(state, spot) - enhanced


def enhancement_attack(state: GloryState, spot: int) -> int:
    piece = state.piece(spot)
    works = enhancement(state, piece) == row_of(spot) and not at_peace(state, piece)
    return state.config.numbers.enhancement_attack if works else 0


def attack(state: GloryState, spot: int, auras: bool = True) -> int:
    """The whole attack, which is what a card's check reads (R29)."""
    bonus, enhanced = _gem_bonus(state, spot), enhancement_attack(state, spot)
    return _attack_with(state, state.piece(spot), bonus, enhanced, auras)


def full_defense(state: GloryState, piece: Piece, auras: bool = True) -> int:
    """Defense before damage."""
    if not state.may_have(_DEFENSE_KINDS) or at_peace(state, piece):
        return piece.card.defense
    return _in_range(_layered(state, piece, _is_exchanged(state, piece), 0, auras))


def defense(state: GloryState, piece: Piece, auras: bool = True) -> int:
    """The Defense that is left. Peace alone never destroys, so it leaves at least 1 (R22)."""
    left = full_defense(state, piece, auras) - piece.damage
    return 1 if left < 1 and at_peace(state, piece) else left


def depleted_spots(state: GloryState) -> list[int]:
    """The spots of the shields that have no Defense left."""
    spots: list[int] = []
    is_printed = not state.may_have(_DEFENSE_KINDS)
    for spot in range(SPOTS):
        piece = state.grid[spot]
        if piece is None or piece.card.is_troll:
            continue
        if (piece.card.defense - piece.damage if is_printed else defense(state, piece)) <= 0:
            spots.append(spot)
    return spots


def is_damaged(state: GloryState, piece: Piece, auras: bool = True) -> bool:
    """Whether Defense is below the printed number, even while a card replaces that (R31)."""
    return defense(state, piece, auras) < piece.card.defense


def healable(state: GloryState, piece: Piece) -> int:
    """How much damage a heal could remove before Defense is at the printed number (R31)."""
    surplus = max(0, full_defense(state, piece) - piece.card.defense)
    return max(0, piece.damage - surplus)
