"""Picks the option that leaves the best position, following a card through to its end."""

from random import Random
from typing import Any, Final

from meadhall.games.nordic_glory.ai.candidates import contenders
from meadhall.games.nordic_glory.ai.evaluation import evaluate, expected_lead
from meadhall.games.nordic_glory.cards.effects.dice import BattleReroll, CardRoll, Prediction
from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.constants import ELEMENT, NONE, RITUAL_DECK, SHIELD_DECK
from meadhall.games.nordic_glory.model.state import ABILITIES, GloryState
from meadhall.games.nordic_glory.rules import scoring
from meadhall.games.nordic_glory.rules.battle import OfferProtection, UseLuck
from meadhall.games.nordic_glory.rules.card_choices import CardChoice
from meadhall.games.nordic_glory.rules.draw import ChooseDeck, DrawCards
from meadhall.games.nordic_glory.rules.grid import ChooseDonor
from meadhall.games.nordic_glory.rules.movement import Movement
from meadhall.games.nordic_glory.rules.rituals import Rituals
from meadhall.games.nordic_glory.rules.runes import UseRunes
from meadhall.kernel.chance import below
from meadhall.kernel.duel import opponent
from meadhall.kernel.steps import Step

# How many follow-up picks are compared. Past that, one is taken at random.
DEPTH: Final = 2
# A move must gain this much to beat doing nothing.
_INERTIA: Final = 0.05
_FULL_ENOUGH: Final = 5
_NARROW: Final = 3


def heuristic_action(state: GloryState, seat: int, rng: Random, depth: int = DEPTH) -> int:
    step, options = state.steps[-1], state.options(seat)
    if len(options) == 1:
        return options[0]
    if isinstance(step, ChooseDeck):
        short = state.filled(seat) + state.held(state.sides[seat].hand, SHIELD_DECK) <= _FULL_ENOUGH
        return keys.DRAW_FROM.at(SHIELD_DECK if short else RITUAL_DECK)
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
    options = contenders(state, seat)
    return options[0] if len(options) == 1 else _best(state, seat, options, rng, depth)[0]


def _best_element(state: GloryState, seat: int, options: list[int]) -> int:
    """An Element that unlocks an ability costs no Ritual play, so it comes first."""
    best, best_value, held = NONE, float("-inf"), state.sides[seat].elements
    cards = [state.config.cards[keys.card_in(option)] for option in options if option != keys.DONE]
    useful = [card for card in cards if card.kind == ELEMENT and held[card.element] < ABILITIES]
    for card in useful:
        option = keys.card_option(card.number, keys.PLAY)
        value = evaluate(_after(state, seat, option), seat) if len(useful) > 1 else 0.0
        if value > best_value:
            best, best_value = option, value
    return best


def _best(
    state: GloryState, seat: int, options: list[int], rng: Random, depth: int
) -> tuple[int, float]:
    """The seat's best option, and what it is worth to that seat."""
    best, best_value = keys.DONE, float("-inf")
    for option in options:
        value = appraise(state, seat, option, rng, depth)
        if value > best_value:
            best, best_value = option, value
    return best, best_value


def appraise(state: GloryState, seat: int, option: int, rng: Random, depth: int) -> float:
    # Passing in these changes nothing, and following it would only compare a later position.
    if option == keys.DONE and isinstance(state.steps[-1], (Movement, Rituals, UseRunes)):
        return evaluate(state, seat) + _INERTIA
    return _outcome(_after(state, seat, option), seat, rng, depth)


def _after(state: GloryState, seat: int, option: int) -> GloryState:
    after = state.clone()
    assert isinstance(after, GloryState)
    after.apply(seat, option)
    return after


def _outcome(state: GloryState, seat: int, rng: Random, depth: int) -> float:
    while not state.over and _follows_on(state.steps[-1]):
        if state.chance is not None:
            state.resolve(state.chance.sample(rng))
            continue
        actor = state.waiting[0]
        options = contenders(state, actor)
        if depth > 0:
            # Picks multiply, so after a wide one the next is not compared as well.
            further = depth - 1 if len(options) <= _NARROW else 0
            value = _best(state, actor, options, rng, further)[1]
            return value if actor == seat else -value
        state.apply(actor, options[below(len(options), rng)])
    return evaluate(state, seat)


def _follows_on(step: Step[Any]) -> bool:
    """Whether a step is part of the move just made, rather than the next thing in the turn."""
    if isinstance(step, BattleReroll):
        return False
    return isinstance(step, (CardChoice, CardRoll, DrawCards, ChooseDonor, OfferProtection))
