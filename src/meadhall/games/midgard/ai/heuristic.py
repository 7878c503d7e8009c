"""The heuristic bot's answer to each question."""

from random import Random

from meadhall.games.midgard.ai.destinies import forecast
from meadhall.games.midgard.ai.fighting import RerollEvaluator, choose_loss
from meadhall.games.midgard.ai.placing import MoveEvaluator
from meadhall.games.midgard.ai.planning import Planner
from meadhall.games.midgard.ai.values import Values
from meadhall.games.midgard.model import constants
from meadhall.games.midgard.model.constants import (
    BLAME,
    CARGO,
    COIN,
    FIRST_SHORE,
    FOOD,
    GLORY,
    NONE,
    NOTHING,
    only,
)
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules import dice
from meadhall.games.midgard.rules.assignment import Assign, crew_for
from meadhall.games.midgard.rules.blame import NameRival
from meadhall.games.midgard.rules.harbour import SetCourse
from meadhall.games.midgard.rules.losses import ChooseLoss
from meadhall.games.midgard.rules.odds import Odds
from meadhall.games.midgard.rules.rerolls import Reroll, pick_of
from meadhall.games.midgard.rules.setup import PickLeader
from meadhall.games.midgard.rules.shops import Pay
from meadhall.kernel.bitsets import has
from meadhall.kernel.chance import below
from meadhall.kernel.guide import by_value
from meadhall.kernel.learning import NO_OPTION
from meadhall.kernel.steps import Choice


def heuristic_action(state: MidgardState, seat: int, odds: Odds, rng: Random) -> int:
    """Return the heuristic bot's pick."""
    question, options = state.choice(seat), state.options(seat)
    assert question is not None
    if isinstance(question, PickLeader):
        # Taking any leader keeps games varied, and the statistics of each leader fair.
        return options[below(len(options), rng)]
    answer = fixed_answer(state, question, odds, options)
    if answer != NO_OPTION:
        return answer
    without_runes = [option for option in options if not state.keys.rune.has(option)]
    return ranked(state, question, odds, without_runes)[0]


def fixed_answer(
    state: MidgardState, question: Choice[MidgardState], odds: Odds, options: list[int]
) -> int:
    """Return the pick that a rule or the exact odds give, or `NO_OPTION` if it takes estimates."""
    seat, keys = question.seat, state.keys
    for option in options:
        if keys.rune.has(option) and _wants_rune(state, seat, odds, keys.rune.index(option)):
            return option
    options = [option for option in options if not keys.rune.has(option)]
    if len(options) == 1:
        return options[0]
    if isinstance(question, Assign):
        return _next_in_order(state, seat, odds, options)
    if isinstance(question, Reroll):
        return _next_reroll(state, odds)
    if isinstance(question, ChooseLoss):
        post = question.loss.post
        return keys.lose.at(choose_loss(state, odds, post, keys.lose.at(FOOD) in options))
    if isinstance(question, NameRival):
        return max([(_blame_priority(state, option), option) for option in options[:-1]])[1]
    return NO_OPTION


def ranked(
    state: MidgardState, question: Choice[MidgardState], odds: Odds, options: list[int]
) -> list[int]:
    """Sort the options by their estimated value, the best first."""
    evaluator = MoveEvaluator(state, question.seat, odds)
    return by_value([(one, estimate(state, question, evaluator, one)) for one in sorted(options)])


def estimate(
    state: MidgardState, question: Choice[MidgardState], evaluator: MoveEvaluator, option: int
) -> float:
    """Estimate what an option adds to the seat's plan, in Glory."""
    keys, seat = state.keys, question.seat
    if keys.place.has(option):
        return evaluator.visit(state.config.cards.locations[keys.place.index(option)])
    if isinstance(question, Pay):
        trade = question.trade(state, option)
        assert trade is not None
        return evaluator.purchase(trade.pay, trade.gain)
    if isinstance(question, SetCourse):
        return evaluator.voyage(question.ship, keys.sail.index(option))
    if keys.buy.has(option) or option == keys.buy_unseen:
        return evaluator.rune(keys.buy.index(option) if keys.buy.has(option) else NONE)
    if keys.build.has(option):
        return evaluator.building(keys.build.index(option))
    if keys.swap.has(option):
        return evaluator.swap(keys.swap.index(option)) - 0.01
    if keys.take.has(option):
        return evaluator.exchange(NOTHING, only(keys.take.index(option), 1))
    if keys.peek.has(option):
        shore = keys.peek.index(option)
        owner = state.posts[FIRST_SHORE + shore].seat
        return float(
            (owner == seat) + (owner in (seat, NONE)) - 3 * state.journeys.is_known(shore, seat)
        )
    if keys.keep.has(option):
        return forecast(state, seat, keys.keep.index(option))
    if keys.show.has(option):
        return Values(state, seat).destiny(keys.show.index(option))
    return 0.0


def _blame_priority(state: MidgardState, option: int) -> int:
    """Rate a rival as a target for Blame, which costs most where there is some already."""
    goods = state.players[state.keys.blame.index(option)].goods
    return goods[GLORY] + 3 * goods[BLAME]


def _next_in_order(state: MidgardState, seat: int, odds: Odds, options: list[int]) -> int:
    """Send the next piece of the planned crews, or confirm the order."""
    planner = Planner(state, seat, odds)
    for post, crew in planner.plan(planner.goods, planner.targets).crews.items():
        sent = crew_for(state, state.draft(seat), post)
        for cargo in range(CARGO):
            option = state.keys.send.at(post * CARGO + cargo)
            if sent[cargo] < crew[cargo] and option in options:
                return option
    return state.keys.confirm


def _next_reroll(state: MidgardState, odds: Odds) -> int:
    fight, chosen = state.current_fight(), RerollEvaluator(state, odds).best_reroll()
    for die in range(len(fight.faces)):
        if has(chosen & ~fight.picked, die):
            return pick_of(state, die)
    return state.keys.reroll if fight.picked else state.keys.stand


def _wants_rune(state: MidgardState, seat: int, odds: Odds, card: int) -> bool:
    """Whether to play a Rune now. The later it is, the less reason there is to save one."""
    rune, player, values = state.config.cards.runes[card], state.players[seat], Values(state, seat)
    is_late, is_last_chance = values.rounds_left == 0, state.phase == constants.CLEAN_UP
    if rune.effect == constants.WEALTH:
        return is_last_chance or player.goods[COIN] >= rune.amount - 1
    if rune.effect == constants.KNOWLEDGE:
        return any(
            post_state.seat == seat and post_state.ship != NONE for post_state in state.posts
        )
    if rune.effect == constants.SUCCESS:
        return is_last_chance or any(values.destiny(one) >= 5 for one in player.destinies.cards())
    if rune.effect == constants.NEW_JOURNEY:
        journey = state.config.cards.journeys[state.journeys.card(state.voyage)]
        return journey.enemy != NONE or journey.food + journey.warriors + journey.items > 0
    if rune.effect == constants.POTENTIAL:
        return RerollEvaluator(state, odds).gain(dice.blanks(state)) > (0.2 if is_late else 1.5)
    if rune.effect == constants.REACTION:
        fight = state.current_fight()
        short = state.enemy(fight.enemy).defense - fight.damage - dice.damage(state)
        return 0 < short <= dice.shields(state) * rune.amount
    if rune.effect == constants.HEALING:
        return is_late or dice.losses(state) >= 2
    if rune.effect == constants.MORE_GLORY:
        return is_late or state.enemy(state.current_fight().enemy).reward[GLORY] >= 8
    return True
