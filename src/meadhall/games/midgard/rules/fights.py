"""A fight, round by round (§7)."""

from typing import ClassVar, Final, final

from meadhall.games.midgard.model.constants import (
    AFTER_REROLLS,
    ANY_WARRIOR,
    BERSERKER,
    COIN,
    GLORY,
    JOURNEYS,
    NO_CREW,
    NONE,
    ON_A_WIN,
    WARRIORS,
    changed,
    warriors_in,
)
from meadhall.games.midgard.model.state import Fight, MidgardState
from meadhall.games.midgard.rules import dice
from meadhall.games.midgard.rules.goods import NOTHING, receive
from meadhall.games.midgard.rules.losses import Toll
from meadhall.games.midgard.rules.rerolls import Reroll
from meadhall.games.midgard.rules.runes import PlayRune
from meadhall.games.midgard.text import log
from meadhall.kernel.steps import Rule


class AtPost(Rule[MidgardState]):
    def __init__(self, post: int) -> None:
        self.post: Final = post

    def fields(self) -> tuple[object, ...]:
        return (self.post,)


@final
class Engage(Rule[MidgardState]):
    """An enemy that no warrior faces is not fought."""

    NAME: ClassVar[str] = "engage"

    def __init__(self, post: int, enemy: int) -> None:
        self.post: Final = post
        self.enemy: Final = enemy

    def fields(self) -> tuple[object, ...]:
        return (self.post, self.enemy)

    def run(self, state: MidgardState) -> None:
        stand = state.posts[self.post]
        if warriors_in(stand.crew):
            state.fight = Fight(stand.seat, self.post, self.enemy)
            log.fight_began(state, state.fight)
            _combat_round(state, state.fight)


def _combat_round(state: MidgardState, fight: Fight) -> None:
    state.schedule([Reroll(fight.seat), PlayRune(fight.seat, AFTER_REROLLS), Strike(), Judge()])
    dice.roll(state, state.posts[fight.post].crew)


@final
class Strike(Rule[MidgardState]):
    """Both sides' blows land together, so even a dying enemy takes its toll."""

    NAME: ClassVar[str] = "strike"

    def run(self, state: MidgardState) -> None:
        fight = state.ongoing()
        if dice.shows_double(state):
            glory = state.power(fight.seat, BERSERKER)
            state.players[fight.seat].goods[GLORY] += glory
            log.honoured(state, fight.seat, glory)
        dealt = dice.damage(state)
        fight.damage += dealt
        fight.is_struck = True
        log.struck(state, fight, dealt, dice.shields(state))
        state.push(Toll(fight.post, dice.losses(state), ANY_WARRIOR, log.SLAIN))


@final
class Judge(Rule[MidgardState]):
    """Step 40 and step 41: the fight is won, goes on, or is lost with all its damage."""

    NAME: ClassVar[str] = "judge"

    def run(self, state: MidgardState) -> None:
        fight = state.ongoing()
        if fight.damage >= state.enemy(fight.enemy).defense:
            state.schedule([PlayRune(fight.seat, ON_A_WIN), Reward()])
        elif warriors_in(state.posts[fight.post].crew):
            _combat_round(state, fight)
        else:
            log.settled(state, fight, None)
            state.fight = None


@final
class Reward(Rule[MidgardState]):
    NAME: ClassVar[str] = "reward"

    def run(self, state: MidgardState) -> None:
        fight = state.ongoing()
        enemy = state.enemy(fight.enemy)
        reward = enemy.reward
        if enemy.kind != JOURNEYS:  # R13.
            stand = state.edit(fight.post)
            reward = changed(reward, COIN, stand.coins)
            stand.enemy, stand.coins = NONE, 0
            state.players[fight.seat].defeated += (fight.enemy,)  # Step 42.
        receive(state, fight.seat, NOTHING, reward)
        log.settled(state, fight, reward)
        state.fight = None


@final
class ComeHome(AtPost):
    NAME: ClassVar[str] = "come-home"

    def run(self, state: MidgardState) -> None:
        stand = state.edit(self.post)
        for kind in range(WARRIORS):
            state.players[stand.seat].goods[kind] += stand.crew[kind]
        stand.crew, state.voyage = NO_CREW, NONE
