"""The heuristic bot: a greedy search of one move, with the picks that the move leads to."""

from random import Random
from typing import Final

from meadhall.games.nordic_glory.ai.candidates import distinct_options
from meadhall.games.nordic_glory.ai.card_values import activation_cost
from meadhall.games.nordic_glory.ai.evaluation import evaluate, expected_lead
from meadhall.games.nordic_glory.cards.effects.card_moves import RandomCard
from meadhall.games.nordic_glory.cards.effects.dice import (
    BattleReroll,
    CardReroll,
    CardRoll,
    Prediction,
)
from meadhall.games.nordic_glory.cards.effects.picking import RandomShield
from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.constants import ELEMENT, NONE, RITUAL_DECK, SHIELD_DECK
from meadhall.games.nordic_glory.model.side import ABILITIES
from meadhall.games.nordic_glory.model.spots import SLOTS
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import scoring
from meadhall.games.nordic_glory.rules.answers import ResponseWindow
from meadhall.games.nordic_glory.rules.battle import NameTarget, OfferProtection, UseLuck
from meadhall.games.nordic_glory.rules.card_choices import CardChoice
from meadhall.games.nordic_glory.rules.control import ChangeSides
from meadhall.games.nordic_glory.rules.draw import ChooseDeck, DrawCards
from meadhall.games.nordic_glory.rules.grid import ChooseDonor
from meadhall.games.nordic_glory.rules.movement import Movement
from meadhall.games.nordic_glory.rules.rituals import Rituals
from meadhall.games.nordic_glory.rules.runes import UseRunes
from meadhall.kernel.chance import below
from meadhall.kernel.duel import opponent

# How many follow-up picks are compared. Past that, one is taken at random.
DEPTH: Final = 2
# A move must gain this much to beat doing nothing.
_MIN_GAIN: Final = 0.05
_ENOUGH_SHIELDS: Final = 5
_MAX_BRANCHING: Final = 3


def heuristic_action(state: GloryState, seat: int, rng: Random, depth: int = DEPTH) -> int:
    """The bot's option. Simple questions have a rule of thumb, and the rest are evaluated."""
    step, options = state.steps[-1], state.options(seat)
    if len(options) == 1:
        return options[0]
    if isinstance(step, ChooseDeck):
        needs_shields = _shields_at_hand(state, seat) <= _ENOUGH_SHIELDS
        return keys.DRAW_FROM.at(SHIELD_DECK if needs_shields else RITUAL_DECK)
    if isinstance(step, UseLuck):
        lowest = min(state.sides[seat].dice)
        return keys.REROLL.at(lowest - 1) if lowest <= 3 else keys.DONE
    if isinstance(step, BattleReroll):
        lead = scoring.total(state, seat) - scoring.total(state, opponent(seat))
        return keys.REROLL_BATTLE if lead < expected_lead(state, seat) else keys.DONE
    if isinstance(step, Prediction):
        more = scoring.dice_due(state, seat) - scoring.dice_due(state, opponent(seat))
        return keys.PREDICT.at(below(2, rng) if more == 0 else int(more < 0))
    if isinstance(step, Rituals) and (element := _best_element(state, seat, options)) != NONE:
        return element
    options = distinct_options(state, seat)
    return options[0] if len(options) == 1 else _best_option(state, seat, options, rng, depth)[0]


def _shields_at_hand(state: GloryState, seat: int) -> int:
    """The seat's pieces that are not tokens, and the shields in its hand."""
    count = state.count_with_back(state.sides[seat].hand, SHIELD_DECK)
    for spot in range(seat * SLOTS, seat * SLOTS + SLOTS):
        piece = state.grid[spot]
        if piece is not None and not state.is_token(piece.serial):
            count += 1
    return count


def _best_element(state: GloryState, seat: int, options: list[int]) -> int:
    """The best Element play that unlocks an ability, or NONE. It costs no Ritual play."""
    best, best_value, held = NONE, float("-inf"), state.sides[seat].elements
    plays = [option for option in options if keys.use_in(option) == keys.PLAY]
    cards = [state.config.cards[keys.card_in(option)] for option in plays]
    useful = [card for card in cards if card.kind == ELEMENT and held[card.element] < ABILITIES]
    for card in useful:
        option = keys.card_option(card.number, keys.PLAY)
        value = evaluate(_after(state, seat, option), seat) if len(useful) > 1 else 0.0
        if value > best_value:
            best, best_value = option, value
    return best


def _best_option(
    state: GloryState, seat: int, options: list[int], rng: Random, depth: int
) -> tuple[int, float]:
    """The seat's best option, and what it is worth to that seat."""
    best, best_value = keys.DONE, float("-inf")
    for option in options:
        value = option_value(state, seat, option, rng, depth)
        if value > best_value:
            best, best_value = option, value
    return best, best_value


def option_value(state: GloryState, seat: int, option: int, rng: Random, depth: int) -> float:
    """The value to the seat of taking an option, and then its follow-up picks."""
    # Passing in these changes nothing, and following it would only compare a later position.
    step = state.steps[-1]
    if option == keys.DONE and isinstance(step, (Movement, Rituals, UseRunes)):
        return evaluate(state, seat) + _MIN_GAIN
    cost = activation_cost(state, seat, option) if isinstance(step, (Movement, Rituals)) else 0.0
    return _value_after_follow_ups(_after(state, seat, option), seat, rng, depth) - cost


def _after(state: GloryState, seat: int, option: int) -> GloryState:
    after = state.clone()
    assert isinstance(after, GloryState)
    after.apply(seat, option)
    return after


def _value_after_follow_ups(state: GloryState, seat: int, rng: Random, depth: int) -> float:
    """Play the move's remaining picks and chances, and evaluate the result for the seat."""
    while not state.over and _is_follow_up(state):
        if state.chance is not None:
            state.resolve(state.chance.sample(rng))
            continue
        actor = state.waiting[0]
        options = distinct_options(state, actor)
        if isinstance(state.steps[-1], ResponseWindow):  # No answer is assumed, unless one is due.
            state.apply(actor, options[-1])
            continue
        if depth > 0:
            # The tree grows fast, so the search stops below a pick with many options.
            further = depth - 1 if len(options) <= _MAX_BRANCHING else 0
            value = _best_option(state, actor, options, rng, further)[1]
            return value if actor == seat else -value
        state.apply(actor, options[below(len(options), rng)])
    return evaluate(state, seat)


def _is_follow_up(state: GloryState) -> bool:
    """Whether the next step is part of the move just made, not the next thing in the turn."""
    step = state.steps[-1]
    if isinstance(step, BattleReroll):
        return False
    if isinstance(step, NameTarget):  # What cards have done to the margin shows only in the hit.
        return state.work > 0
    if isinstance(step, (CardChoice, CardRoll, DrawCards, ChooseDonor, OfferProtection)):
        return True
    return isinstance(step, (ResponseWindow, ChangeSides, RandomShield, RandomCard, CardReroll))
