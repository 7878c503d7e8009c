"""The static evaluation: what a position is worth to a seat, in points of Jarl Defense."""

from typing import Final

from meadhall.games.nordic_glory.model import effects as fx
from meadhall.games.nordic_glory.model.constants import ELEMENT, NONE, SHIELD
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.spots import SLOTS, in_front_row, seat_of
from meadhall.games.nordic_glory.model.state import ABILITIES, GloryState
from meadhall.games.nordic_glory.rules import damage, scoring, stats
from meadhall.kernel.bitsets import has, only, set_of
from meadhall.kernel.duel import opponent
from meadhall.kernel.hidden.zones import card_of

WIN: Final = 1000.0
_DEFENSE_POINT: Final = 0.45
_RESERVE_DEFENSE_POINT: Final = 0.2
_SHIELD_IN_PLAY: Final = 3.0
_SHIELD_IN_HAND: Final = 1.5
_RITUAL_IN_HAND: Final = 1.4
_ELEMENT_ON_JARL: Final = 2.5
_DR_POINT: Final = 0.25
# A lasting point of attack also fights in the battles to come.
_LATER_BATTLES: Final = 1.0
# An effect that acts later cannot be read off the board, so it gets a flat value.
_LATER_EFFECT: Final = 2.2
_ABILITY: Final = 1.0
# Changed rules that favour the side which they are on, and bans that hinder it.
_HELPFUL_RULES: Final = set_of([fx.ANY_ROW, fx.KEYWORD])
_BANS: Final = set_of([fx.NO_RITUALS, fx.NO_ELEMENTS, fx.NO_PLACING])
_MEAN_DIE: Final = 3.5
# Three equally likely offsets to the margin, with about the variance of six dice.
_DICE_SAMPLES: Final = [-5.0, 0.0, 5.0]


def evaluate(state: GloryState, seat: int) -> float:
    """The value of the position to the seat. The other seat's value is its negative."""
    if state.result is not None:
        return WIN * (2 * state.result[seat] - 1)
    enemy = opponent(seat)
    value = _side_value(state, seat) - _side_value(state, enemy)
    for effect in state.effects:
        value += _effect_value(state, effect, seat)
    lead = expected_lead(state, seat)
    if not state.fought:
        value += _expected_loss(state, enemy, lead) - _expected_loss(state, seat, -lead)
    return value + _LATER_BATTLES * _lasting_lead(state, seat, lead)


def expected_dice(state: GloryState, seat: int) -> float:
    return _MEAN_DIE * scoring.dice_due(state, seat) * scoring.dice_factor(state, seat)


def expected_lead(state: GloryState, seat: int) -> float:
    """The margin of a battle fought on this board with fresh dice."""
    lead = _expected_total(state, seat) - _expected_total(state, opponent(seat))
    return -lead if state.may_have(only(fx.LOWER_WINS)) else lead


def _expected_total(state: GloryState, seat: int) -> float:
    items = scoring.score(state, seat, None)
    return scoring.compared(items) - items[scoring.DICE] + expected_dice(state, seat)


def _lasting_lead(state: GloryState, seat: int, lead: float) -> float:
    """The lead once this turn's effects have ended, and unpaid trolls have gone."""
    effects, end = state.effects, state.turn_end()
    lasting = tuple([effect for effect in effects if effect.until > end])
    if len(lasting) < len(effects):
        state.effects = lasting
        lead = expected_lead(state, seat)
        state.effects = effects
    for spot in range(2 * SLOTS):
        piece = state.grid[spot]
        if piece is not None and piece.card.is_troll:
            paid = state.sides[seat_of(spot)].elements[piece.card.element] > 0
            lost = piece.card.attack * (0.3 if paid else 0.8)
            lead += -lost if seat_of(spot) == seat else lost
    return lead


def _expected_loss(state: GloryState, seat: int, margin: float) -> float:
    """The value that the seat can expect to lose in this turn's battle, at its worst target."""
    if margin + _DICE_SAMPLES[-1] <= 0:
        return 0.0
    worst, any_target = 0.0, False
    for spot in range(seat * SLOTS, seat * SLOTS + 3):
        piece = state.shield(spot)
        if piece is None:
            continue
        any_target, loss = True, 0.0
        dr, left = damage.resistance(state, spot, False), stats.defense(state, piece)
        for sample in _DICE_SAMPLES:
            net = damage.net_damage(state, piece, int(margin + sample), dr)
            loss += _DEFENSE_POINT * min(net, left)
            if net >= left:
                loss += _SHIELD_IN_PLAY + _jarl_loss(state, seat, net - left)
        worst = max(worst, loss / len(_DICE_SAMPLES))
    return worst if any_target else _jarl_loss(state, seat, max(0, int(margin)))


def _jarl_loss(state: GloryState, seat: int, amount: int) -> float:
    """The value of damage to the Jarl, with a penalty if that would end the game."""
    return amount + (20.0 if amount >= state.sides[seat].defense else 0.0)


def _side_value(state: GloryState, seat: int) -> float:
    """The value of a side's Jarl, Elements, shields and hand."""
    side = state.sides[seat]
    value = side.defense + _LATER_EFFECT * side.face_down.count()
    for count in side.elements:
        value += _ELEMENT_ON_JARL * min(count, ABILITIES)
    for spot in range(seat * SLOTS, seat * SLOTS + SLOTS):
        piece = state.shield(spot)
        if piece is not None:
            left = stats.defense(state, piece)
            # Damage weighs the same in any row, so that moving a shield never looks like a heal.
            value += _SHIELD_IN_PLAY + _RESERVE_DEFENSE_POINT * piece.card.defense
            value -= _DEFENSE_POINT * piece.damage
            if state.has_permanents and state.config.has_abilities[piece.card.number]:
                value += _ABILITY if state.effect_on(piece, fx.SILENCED) is None else 0.0
            if in_front_row(spot):
                value += 0.1 * min(left, 12) + _DR_POINT * damage.gem_resistance(state, spot)
    return value + _hand_value(state, seat)


def _hand_value(state: GloryState, seat: int) -> float:
    """The value of a hand. One card of each kind is played a turn, so later ones count less."""
    side = state.sides[seat]
    value, shield, ritual = 0.0, _SHIELD_IN_HAND, _RITUAL_IN_HAND
    for held in side.hand.held:
        card = state.config.cards[card_of(held)]
        if card.kind == SHIELD:
            value += shield + 0.03 * card.attack
            shield *= 0.7
        elif card.kind == ELEMENT:
            value += 0.5 * _ELEMENT_ON_JARL if side.elements[card.element] < ABILITIES else 0.1
        else:
            value += ritual
            ritual *= 0.85
    return value


def _effect_value(state: GloryState, effect: Effect, seat: int) -> float:
    """The value to the seat of an effect that does not show in the score yet."""
    kind, sign = effect.kind, 1.0 if effect.seat == seat else -1.0
    if kind in (fx.DELAYED, fx.IN_FORCE, fx.ATTACHED):
        script = state.config.cards[effect.card].script
        if kind == fx.DELAYED:
            return sign * _LATER_EFFECT / script.trigger_count()
        return sign * _LATER_EFFECT if script.heard else sign * 0.5 * _LATER_EFFECT
    if kind > fx.DELAYED:
        return sign * _LATER_EFFECT * (int(has(_HELPFUL_RULES, kind)) - int(has(_BANS, kind)))
    if kind in (fx.RITUAL_PLAYS, fx.ELEMENT_PLAYS):
        return sign * _LATER_EFFECT * effect.value
    if kind in (fx.CAGED, fx.CAP, fx.GRANT, fx.DR):
        spot = state.find(effect.shield)
        if spot != NONE and effect.until > state.turn_end():
            helps = (kind != fx.CAGED) == (seat_of(spot) == seat)
            return (0.6 if in_front_row(spot) else 0.3) * (1.0 if helps else -1.0)
    return 0.0
