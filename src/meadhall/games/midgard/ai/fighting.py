"""Which dice to reroll, and what to give up."""

from typing import Final, final

from meadhall.games.midgard.ai.values import Values
from meadhall.games.midgard.model.constants import (
    FAVOR,
    FIRST_SHORE,
    FOOD,
    NONE,
    PIOUS,
    SWORD,
    SWORDMAIDEN,
    WARRIORS,
    Goods,
    changed,
    warriors_in,
)
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules import dice
from meadhall.games.midgard.rules.odds import Odds
from meadhall.games.midgard.rules.voyages import unfed
from meadhall.kernel.bitsets import has


@final
class RerollEvaluator:
    """Values the dice in play in Glory, to choose rerolls."""

    def __init__(self, state: MidgardState, odds: Odds) -> None:
        fight = state.current_fight()
        self._state: Final = state
        self._odds: Final = odds
        self._fight: Final = fight
        self._values: Final = Values(state, fight.seat)
        self._sword_bonus: Final = state.power(fight.seat, SWORDMAIDEN)
        self._prize: Final = (
            0.0 if fight.post == NONE else self._values.prize(fight.post, fight.enemy)
        )

    def best_reroll(self) -> int:
        """Return the bitset of dice worth a Favor to reroll: the blanks, all misses, or none."""
        state, fight = self._state, self._fight
        misses = 0
        for die, face in enumerate(fight.faces):
            misses |= int(state.config.cards.faces[face].damage == 0) << die
        price = self._values.one_more(FAVOR) - state.power(fight.seat, PIOUS)
        best, best_gain = 0, max(price, 0.01)
        for chosen in (dice.blanks(state), misses):
            gain = self.gain(chosen)
            if gain > best_gain:
                best, best_gain = chosen, gain
        return best

    def gain(self, chosen: int) -> float:
        """Return the expected gain from rerolling these dice."""
        return self._after_rerolling(chosen) - self._after_rerolling(0)

    def _after_rerolling(self, chosen: int) -> float:
        state, fight = self._state, self._fight
        thrown: Goods = (0, 0, 0)
        damage = shields = 0
        for die, face in enumerate(fight.faces):
            if has(chosen, die):
                thrown = changed(thrown, fight.kinds[die], 1)
            else:
                damage += dice.face_damage(state, fight.seat, fight.kinds[die], face)
                shields += state.config.cards.faces[face].shields
        value = 0.0
        for more_damage, more_shields, chance in self._odds.roll_totals(thrown, self._sword_bonus):
            value += chance * self._value(damage + more_damage, shields + more_shields)
        return value

    def _value(self, damage: int, shields: int) -> float:
        state, fight, values = self._state, self._fight, self._values
        if fight.post == NONE:
            caught = min(damage, state.config.numbers.hunt_limit)
            return values.holding(FOOD, state.players[fight.seat].goods[FOOD] + caught)
        enemy = state.enemy(fight.enemy)
        crew = self._odds.after_losses(
            state.posts[fight.post].crew, self._sword_bonus, enemy.attack - shields
        )
        defense = enemy.defense - fight.damage - damage
        fight_odds = self._odds.fight(crew, self._sword_bonus, enemy.attack, defense)
        return fight_odds.win * self._prize + fight_odds.survivors * values.one_more(SWORD)


def choose_loss(state: MidgardState, odds: Odds, post: int, may_lose_food: bool) -> int:
    """Choose the cargo to lose: a banned warrior, spare Food, or the weakest warrior."""
    post_state = state.posts[post]
    if post >= FIRST_SHORE:
        for kind in range(WARRIORS):
            if post_state.crew[kind] and has(state.enemy(post_state.enemy).bans, kind):
                return kind
        if may_lose_food and not unfed(state, post, changed(post_state.crew, FOOD, -1)):
            return FOOD
    assert warriors_in(post_state.crew)
    return odds.weakest(post_state.crew, state.power(post_state.seat, SWORDMAIDEN))
