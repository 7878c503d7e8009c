"""Flat values for what cards may yet do, which the score does not show. None names a card."""

from typing import Final

from meadhall.games.nordic_glory.cards.effects.counters import AddCounters
from meadhall.games.nordic_glory.model import changes, effects
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import ELEMENT, NONE, SHIELD
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.side import ABILITIES
from meadhall.games.nordic_glory.model.spots import in_front_row, seat_of
from meadhall.games.nordic_glory.model.state import GloryState, Piece
from meadhall.games.nordic_glory.rules import abilities
from meadhall.games.nordic_glory.rules.script import ONCE_A_GAME, script_of
from meadhall.kernel.bitsets import has, set_of
from meadhall.kernel.hidden.zones import card_of

ELEMENT_ON_JARL: Final = 2.5
# An effect that acts later cannot be read off the board. Nor can a card that lies face down.
LATER_EFFECT: Final = 2.2
_SHIELD_IN_HAND: Final = 1.5
_RITUAL_IN_HAND: Final = 1.4
# An answer is held back until it gains this much.
_ANSWER_IN_HAND: Final = 2.0
_ABILITY: Final = 1.0
_ONLY_USE: Final = 3.0
_COUNTER: Final = 0.7
# More counters than this on one card add nothing, so that they are spent and not hoarded.
_USEFUL_COUNTERS: Final = 8
# Changed rules that favour the side which they are on, and bans that hinder it.
_HELPFUL_RULES: Final = set_of([effects.ANY_ROW, effects.KEYWORD])
_BANS: Final = set_of([effects.NO_RITUALS, effects.NO_ELEMENTS, effects.NO_PLACING])


def hand_value(state: GloryState, seat: int) -> float:
    """The value of a hand. One card of each kind is played a turn, so later ones count less."""
    side = state.sides[seat]
    value, shield, ritual = 0.0, _SHIELD_IN_HAND, _RITUAL_IN_HAND
    for held in side.hand.held:
        card = state.config.cards[card_of(held)]
        if card.kind == SHIELD:
            value += shield + 0.03 * card.attack
            value += 0.3 * _ABILITY if state.config.has_abilities[card.number] else 0.0
            shield *= 0.7
        elif card.kind == ELEMENT:
            value += 0.5 * ELEMENT_ON_JARL if side.elements[card.element] < ABILITIES else 0.1
        elif card.script.answered and not card.script.is_laid_face_down:
            value += _ANSWER_IN_HAND  # It needs none of the turn's plays.
        else:
            value += ritual
            ritual *= 0.85
    return value


def abilities_value(state: GloryState, piece: Piece) -> float:
    """The value of a piece's printed lines and keywords, unless it is silenced."""
    if state.effect_on(piece, effects.SILENCED) is not None:
        return 0.0
    return _ABILITY * len(state.config.printed_scripts[piece.card.number])


def activation_cost(state: GloryState, seat: int, option: int) -> float:
    """What an option gives up by using an ability that works only once in a game."""
    if abilities.is_activation(option) and abilities.limit_of(state, seat, option) == ONCE_A_GAME:
        return _ONLY_USE
    return 0.0


def counters_value(state: GloryState, seat: int) -> float:
    """The value of the counters that the seat's cards keep on themselves.

    A counter that only another card puts there may be a harm, so it counts for nothing here.
    """
    value = 0.0
    for entity, name, count in state.counters.rows:
        holder = _own_holder(state, seat, entity) if name >= 0 else None
        if holder is not None and _changes_counter(holder, name):
            value += _COUNTER * min(count, _USEFUL_COUNTERS)
    return value


def _own_holder(state: GloryState, seat: int, entity: int) -> Card | None:
    """The card of the seat's Jarl or piece that an entity stands for, if it stands for one."""
    if entity == changes.jarl_entity(seat):
        return state.sides[seat].jarl
    spot = state.find(entity)
    return state.piece(spot).card if spot != NONE and seat_of(spot) == seat else None


def _changes_counter(card: Card, name: int) -> bool:
    """Whether any of a card's lines puts or removes counters of this name."""
    for routine in script_of(card).routines:
        for line in routine:
            verb = line.verb
            if isinstance(verb, AddCounters) and verb.name == name:
                return True
    return False


def effect_value(state: GloryState, effect: Effect, seat: int) -> float:
    """The value to the seat of an effect that does not show in the score yet."""
    kind, sign = effect.kind, 1.0 if effect.seat == seat else -1.0
    if kind in (effects.DELAYED, effects.IN_FORCE, effects.ATTACHED):
        script = state.config.cards[effect.card].script
        if kind == effects.DELAYED:
            return sign * LATER_EFFECT / script.trigger_count()
        return sign * LATER_EFFECT if script.heard else sign * 0.5 * LATER_EFFECT
    if kind > effects.DELAYED:
        return sign * LATER_EFFECT * (int(has(_HELPFUL_RULES, kind)) - int(has(_BANS, kind)))
    if kind in (effects.RITUAL_PLAYS, effects.ELEMENT_PLAYS):
        return sign * LATER_EFFECT * effect.value
    if kind in (effects.CAGED, effects.CAP, effects.GRANT, effects.DR):
        spot = state.find(effect.shield)
        if spot != NONE and effect.until > state.turn_end():
            helps = (kind != effects.CAGED) == (seat_of(spot) == seat)
            return (0.6 if in_front_row(spot) else 0.3) * (1.0 if helps else -1.0)
    return 0.0
