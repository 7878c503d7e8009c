"""Which dice to reroll, and what to give up."""

from typing import Final, final

from meadhall.games.midgard.ai.odds import Odds
from meadhall.games.midgard.ai.values import Worth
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
from meadhall.games.midgard.rules.voyages import unfed
from meadhall.kernel.bitsets import has


@final
class Tactician:
    """Weighs the dice that are in play."""

    def __init__(self, state: MidgardState, odds: Odds) -> None:
        fight = state.ongoing()
        self._state: Final = state
        self._odds: Final = odds
        self._fight: Final = fight
        self._worth: Final = Worth(state, fight.seat)
        self._edge: Final = state.power(fight.seat, SWORDMAIDEN)
        self._prize: Final = (
            0.0 if fight.post == NONE else self._worth.prize(fight.post, fight.enemy)
        )

    def best_reroll(self) -> int:
        """A bit for each die that is worth a Favor to reroll: the blanks, or all that miss."""
        state, fight = self._state, self._fight
        misses = 0
        for die, face in enumerate(fight.faces):
            misses |= int(state.board.cards.faces[face].damage == 0) << die
        price = self._worth.one_more(FAVOR) - state.power(fight.seat, PIOUS)
        best, best_gain = 0, max(price, 0.01)
        for chosen in (dice.blanks(state), misses):
            gain = self.gain(chosen)
            if gain > best_gain:
                best, best_gain = chosen, gain
        return best

    def gain(self, chosen: int) -> float:
        """What rerolling these dice adds, on average."""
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
                shields += state.board.cards.faces[face].shields
        value = 0.0
        for more_damage, more_shields, chance in self._odds.throws(thrown, self._edge):
            value += chance * self._value(damage + more_damage, shields + more_shields)
        return value

    def _value(self, damage: int, shields: int) -> float:
        state, fight, worth = self._state, self._fight, self._worth
        if fight.post == NONE:
            caught = min(damage, state.board.numbers.hunt_limit)
            return worth.holding(FOOD, state.players[fight.seat].goods[FOOD] + caught)
        enemy = state.enemy(fight.enemy)
        crew = self._odds.thinned(state.posts[fight.post].crew, self._edge, enemy.attack - shields)
        defense = enemy.defense - fight.damage - damage
        prospect = self._odds.fight(crew, self._edge, enemy.attack, defense)
        return prospect.win * self._prize + prospect.survivors * worth.one_more(SWORD)


def sacrifice(state: MidgardState, odds: Odds, post: int, may_lose_food: bool) -> int:
    """The cargo to give up: a warrior who could not fight, spare Food, or the weakest warrior."""
    stand = state.posts[post]
    if post >= FIRST_SHORE:
        for kind in range(WARRIORS):
            if stand.crew[kind] and has(state.enemy(stand.enemy).bans, kind):
                return kind
        if may_lose_food and not unfed(state, post, changed(stand.crew, FOOD, -1)):
            return FOOD
    assert warriors_in(stand.crew)
    return odds.weakest(stand.crew, state.power(stand.seat, SWORDMAIDEN))
