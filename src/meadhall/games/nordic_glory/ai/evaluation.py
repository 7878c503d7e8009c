"""The static evaluation: what a position is worth to a seat, in points of Jarl Defense."""

from typing import Final, final

from meadhall.games.nordic_glory.ai import card_values
from meadhall.games.nordic_glory.model import effects
from meadhall.games.nordic_glory.model.side import ABILITIES
from meadhall.games.nordic_glory.model.spots import SLOTS, in_front_row, seat_of
from meadhall.games.nordic_glory.model.state import GloryState, Piece
from meadhall.games.nordic_glory.rules import damage, modifiers, scoring, stats, trolls
from meadhall.kernel.bitsets import only, set_of
from meadhall.kernel.duel import opponent

WIN: Final = 1000.0
# The scale of the logistic curve from evaluation to win chance, fitted to self-play.
CHANCE_SCALE: Final = 60.0
_DEFENSE_POINT: Final = 0.45
_RESERVE_DEFENSE_POINT: Final = 0.2
_SHIELD_IN_PLAY: Final = 3.0
# A token's loss brings the end of the game no closer, and tokens differ far more in strength.
_TOKEN_IN_PLAY: Final = 0.7
_TOKEN_ATTACK_POINT: Final = 0.2
_DR_POINT: Final = 0.25
# A lasting point of attack also fights in the battles to come.
_LATER_BATTLES: Final = 1.0
_FRONT_ROWS: Final = [[0, 1, 2], [SLOTS, SLOTS + 1, SLOTS + 2]]
_TARGET_RULES: Final = set_of([effects.ANY_ROW, effects.UNTARGETABLE, effects.MUST_TARGET])
_MEAN_DIE: Final = 3.5
# Three equally likely offsets to the margin, with about the variance of six dice.
_DICE_SAMPLES: Final = [-5.0, 0.0, 5.0]


@final
class Evaluation:
    """The terms of an unfinished game's value to a seat."""

    def __init__(self, state: GloryState, seat: int) -> None:
        enemy = opponent(seat)
        self.material = _side_value(state, seat) - _side_value(state, enemy)
        for effect in state.effects:
            self.material += card_values.effect_value(state, effect, seat)
        self.lead: Final = expected_lead(state, seat)
        self.enemy_loss: Final = 0.0 if state.fought else _expected_loss(state, enemy, self.lead)
        self.own_loss: Final = 0.0 if state.fought else _expected_loss(state, seat, -self.lead)
        self.lasting_lead: Final = _lasting_lead(state, seat, self.lead)

    def total(self) -> float:
        battle = self.enemy_loss - self.own_loss
        return self.material + battle + _LATER_BATTLES * self.lasting_lead


def evaluate(state: GloryState, seat: int) -> float:
    """The value of the position to the seat. The other seat's value is its negative."""
    if state.result is not None:
        return WIN * (2 * state.result[seat] - 1)
    return Evaluation(state, seat).total()


def expected_dice(state: GloryState, seat: int) -> float:
    return _MEAN_DIE * scoring.dice_due(state, seat) * scoring.dice_factor(state, seat)


def expected_lead(state: GloryState, seat: int) -> float:
    """The margin of a battle fought on this board with fresh dice."""
    lead = _expected_total(state, seat) - _expected_total(state, opponent(seat))
    return -lead if state.may_have(only(effects.LOWER_WINS)) else lead


def _expected_total(state: GloryState, seat: int) -> float:
    items = scoring.score(state, seat, None)
    return scoring.compared(items) - items[scoring.DICE] + expected_dice(state, seat)


def _lasting_lead(state: GloryState, seat: int, lead: float) -> float:
    """The lead once this turn's effects have ended, and unpaid trolls have gone."""
    in_force, end = state.effects, state.turn_end()
    lasting = tuple([effect for effect in in_force if effect.until > end])
    if len(lasting) < len(in_force):
        state.effects = lasting
        lead = expected_lead(state, seat)
        state.effects = in_force
    for spot in range(2 * SLOTS):
        piece = state.grid[spot]
        if piece is not None and piece.card.is_troll:
            lost = piece.card.attack * (0.3 if trolls.upkeep_refusal(state, spot) is None else 0.8)
            lead += -lost if seat_of(spot) == seat else lost
    return lead


def _expected_loss(state: GloryState, seat: int, margin: float) -> float:
    """The value that the seat can expect to lose in this turn's battle, at its worst target."""
    if margin + _DICE_SAMPLES[-1] <= 0:
        return 0.0
    worst, any_target = 0.0, False
    front = _targets(state, seat) if state.may_have(_TARGET_RULES) else _FRONT_ROWS[seat]
    for spot in front:
        piece = state.shield(spot)
        if piece is None:
            continue
        any_target, loss = True, 0.0
        dr, left = damage.resistance(state, spot, False), stats.defense(state, piece)
        for sample in _DICE_SAMPLES:
            net = damage.net_damage(state, piece, int(margin + sample), dr)
            loss += _DEFENSE_POINT * min(net, left)
            if net >= left:
                excess = damage.overflow(state, spot, net - left, True)
                loss += _piece_value(state, piece) + _jarl_loss(state, seat, excess)
        worst = max(worst, loss / len(_DICE_SAMPLES))
    return worst if any_target else _jarl_loss(state, seat, max(0, int(margin)))


def _targets(state: GloryState, seat: int) -> list[int]:
    """The spots of the seat's shields that the enemy could name, under the bans and musts."""
    reach = SLOTS if modifiers.side_has(state, opponent(seat), effects.ANY_ROW) else 3
    allowed = [
        spot
        for spot in range(seat * SLOTS, seat * SLOTS + reach)
        if state.shield(spot) is not None
        and not modifiers.shield_has(state, spot, effects.UNTARGETABLE)
    ]
    forced = [spot for spot in allowed if modifiers.shield_has(state, spot, effects.MUST_TARGET)]
    return forced or allowed


def _piece_value(state: GloryState, piece: Piece) -> float:
    """The value of having a shield in play, apart from its Defense and its abilities."""
    if state.is_token(piece.serial):
        return _TOKEN_IN_PLAY + _TOKEN_ATTACK_POINT * piece.card.attack
    return _SHIELD_IN_PLAY


def _jarl_loss(state: GloryState, seat: int, amount: int) -> float:
    """The value of damage to the Jarl, with a penalty if that would end the game."""
    return amount + (20.0 if amount >= state.sides[seat].defense else 0.0)


def _side_value(state: GloryState, seat: int) -> float:
    """The value of a side's Jarl, Elements, shields, hand, face-down cards and counters."""
    side = state.sides[seat]
    value = side.defense + card_values.LATER_EFFECT * side.face_down.count()
    for count in side.elements:
        value += card_values.ELEMENT_ON_JARL * min(count, ABILITIES)
    for spot in range(seat * SLOTS, seat * SLOTS + SLOTS):
        piece = state.shield(spot)
        if piece is not None:
            left = stats.defense(state, piece)
            # Damage weighs the same in any row, so that moving a shield never looks like a heal.
            value += _piece_value(state, piece) + _RESERVE_DEFENSE_POINT * piece.card.defense
            value -= _DEFENSE_POINT * piece.damage
            if state.has_permanents:
                value += card_values.abilities_value(state, piece)
            if in_front_row(spot):
                value += 0.1 * min(left, 12) + _DR_POINT * damage.gem_resistance(state, spot)
    return value + card_values.hand_value(state, seat) + card_values.counters_value(state, seat)
